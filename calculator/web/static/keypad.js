// The scorekeeper's page: it joins the taps, the outbox, the server and the drawing.

import { BLANK, Entry, UNKNOWN } from "./entry.js";
import { listen } from "./keyboard.js";
import { Live, ask } from "./live.js";
import { newId } from "./memory.js";
import { $ } from "./morph.js";
import { Outbox, STEPS } from "./outbox.js";
import { lowText, paint, text } from "./paint.js";

const extras = { notice: $("notice").textContent };
const live = new Live(["heading", "sheet", "aside", "outcome"], redraw);
const outbox = new Outbox((save, answer) => {
  outbox.cause = outbox.stalled ? answer?.data.error?.message : "";
  if (answer?.data.state) live.accept(answer.data.state);
  if (answer?.ok) {
    entry.follow(save, answer.data.revision);
    extras.notice = answer.data.notice || extras.notice;
  }
  redraw();
});
const entry = new Entry(live, outbox);

function redraw() {
  entry.settle();
  entry.store();
  paint(entry, extras);
}

// Whatever the user does waits its turn here. Most of it takes no time; an undo waits for the
// server, and the taps after it must land on the match as it then is.
const waiting = [];

async function act(action) {
  if (waiting.push(action) > 1) return;
  while (waiting.length) {
    try {
      Object.assign(extras, { notice: "", complaint: "", offersOne: false });
      const outcome = waiting[0]();
      if (outcome instanceof Promise) await outcome;
    } finally {
      waiting.shift();
    }
    redraw();
  }
}

function tap(number) {
  const { edit, state } = entry;
  if (!edit || (entry.provisional && outbox.stalled)) return;
  if (number === UNKNOWN && (edit.step === "calls" || !state.mayBeUnknown)) return;
  if (edit.step === "calls" && !state.previews[number]) {
    const calls = Object.keys(state.previews);
    const name = state.players[edit.seat];
    extras.complaint = text("outOfRange", {
      name,
      low: calls[0],
      high: calls.at(-1),
      value: number,
    });
    extras.offersOne = number === 1;
    return;
  }
  const lowCalls = entry.tap(number);
  if (lowCalls) extras.complaint = lowText(entry, lowCalls);
  entry.settle();
}

/** Ask the server for something that cannot be queued, once the outbox has gone. */
async function request(path) {
  while (outbox.sending) await new Promise((resume) => setTimeout(resume, 20));
  const body = { base_revision: live.state.revision, request_id: newId() };
  const answer = outbox.saves.length ? null : await ask(path, body);
  if (answer?.ok) live.accept(answer.data.state);
  extras.notice = answer ? (answer.data.notice ?? answer.data.error.message) : text("needsServer");
  return answer?.ok;
}

function travel(direction) {
  entry.cancel();
  if (outbox.stalled && outbox.saves.length) extras.notice = text("needsServer");
  else return request(direction);
}

const undo = () => entry.undoTap() || travel("undo");
const redo = () => entry.redoTap() || travel("redo");

function discardRefused() {
  outbox.remove(outbox.saves[0]?.id);
  outbox.send();
}

const buttons = {
  undo,
  redo,
  cancel: () => entry.cancel(),
  discard: () => (entry.draft = null),
  insist: () => outbox.insist(live.state.revision),
  retry: () => outbox.insist(outbox.saves[0].base),
  yield: discardRefused,
  drop: discardRefused,
  "allow-one": async () => (await request("allow-one")) && tap(1),
};
for (const step of STEPS) {
  buttons[`to-${step}`] = () => entry.pick(entry.edit.round, entry.edit.seat, step);
}

addEventListener("click", (event) => {
  const key = event.target.closest("[data-number]");
  const cell = event.target.closest("a.cell")?.parentElement;
  const button = buttons[event.target.closest("button")?.id];
  if (key) act(() => tap(JSON.parse(key.dataset.number)));
  else if (cell) act(() => entry.pick(+cell.parentElement.dataset.round, cell.cellIndex - 1));
  else if (button) act(button);
  else return;
  event.preventDefault();
});

// Another tab of this match has changed what the phone remembers.
addEventListener("storage", () => {
  entry.load();
  entry.settle();
  paint(entry, extras);
  outbox.send();
});

/** A draft from before a reload is dropped if the match already has those very numbers. */
function dropDraftIfEntered() {
  const { draft } = entry;
  const stored = draft && entry.rounds()[draft.round - 1]?.[draft.step];
  const agrees = (number, seat) => number === BLANK || number === stored[seat];
  if (stored && draft[draft.step].every(agrees)) entry.draft = null;
}

listen({ entry, act, tap, undo, redo, extras });
$("step")?.remove();
dropDraftIfEntered();
redraw();
outbox.send();
