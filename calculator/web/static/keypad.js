// The scorekeeper's page: it joins the taps, the outbox, the server and the drawing.

import { BLANK, Entry, UNKNOWN, isBegun } from "./entry.js";
import { listen } from "./keyboard.js";
import { Live, ask, start } from "./live.js";
import { newId } from "./memory.js";
import { $ } from "./morph.js";
import { Outbox, STEPS, follow, sharedSteps } from "./outbox.js";
import { lowText, paint, text } from "./paint.js";

const SLOW_AFTER = 400;

const extras = { notice: $("notice").textContent };
let noticeAbout = start.state.revision;

const live = new Live(["heading", "sheet", "aside", "outcome"], () => {
  if (live.state.revision > noticeAbout) extras.notice = "";
  redraw();
});
const outbox = new Outbox((save, answer) => {
  if (answer?.data.state) live.accept(answer.data.state);
  if (answer?.ok) {
    for (const edit of [entry.draft, entry.fix]) follow(edit, save, answer.data.revision);
    tell(answer.data.notice || extras.notice);
  }
  redraw();
  if (!document.hidden) entry.store();
});
const entry = new Entry(live, outbox);

/** A notice lasts until the next tap, or until another phone changes the match. */
function tell(notice) {
  extras.notice = notice;
  noticeAbout = live.state.revision;
}

function redraw() {
  entry.settle();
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
    entry.settle();
    entry.store();
    paint(entry, extras);
  }
}

function tap(number) {
  const { edit, state } = entry;
  if (!edit || !entry.accepts(number) || (entry.provisional && outbox.stalled)) return;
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

function pick(round, seat, step) {
  if (!entry.pick(round, seat, step)) extras.complaint = text("finishFirst");
}

/** Ask the server for something that cannot be queued, once the outbox has gone. */
async function request(path) {
  const slow = setTimeout(() => (tell(text("saving")), redraw()), SLOW_AFTER);
  while (outbox.sending && !outbox.stalled) await new Promise((resume) => setTimeout(resume, 20));
  const [unsaved] = outbox.saves;
  const body = { base_revision: live.state.revision, request_id: newId() };
  const answer = unsaved ? null : await ask(path, body);
  clearTimeout(slow);
  if (answer?.ok) live.accept(answer.data.state);
  else waiting.splice(1); // They were meant for a match that this would have changed.
  const failure = unsaved?.refusal ? "decideFirst" : unsaved ? "needsServer" : "noAnswer";
  tell(answer ? (answer.data.notice ?? answer.data.error.message) : text(failure));
  return answer?.ok;
}

function travel(direction) {
  entry.cancel();
  return request(direction);
}

const undo = () => entry.undoTap() || travel("undo");
const redo = () => entry.redoTap() || isBegun(entry.draft) || travel("redo");

function discardRefused() {
  if (sharedSteps(entry.fix, outbox.saves[0]).length) entry.cancel();
  outbox.remove(outbox.saves[0].id);
  outbox.send();
}

const buttons = {
  undo,
  redo,
  cancel: () => entry.cancel(),
  discard: () => (entry.draft = null),
  insist: () => outbox.insist(live.state.revision),
  retry: () => outbox.insist(),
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
  else if (cell) act(() => pick(+cell.parentElement.dataset.round, cell.cellIndex - 1));
  else if (button) act(button);
  else return;
  event.preventDefault();
});

// Another tab of this match may have been closed with saves unsent.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  outbox.adopt();
  outbox.send();
});

/** A draft from before a reload is dropped if the match already has those very numbers. */
function dropDraftIfEntered() {
  const { draft } = entry;
  const stored = draft && entry.rounds()[draft.round - 1]?.[draft.step];
  const agrees = (number, seat) => number === BLANK || number === stored[seat];
  if (stored && draft[draft.step].every(agrees)) entry.draft = null;
}

listen({ entry, act, tap, pick, undo, redo, extras });
$("step")?.remove();
dropDraftIfEntered();
redraw();
outbox.send();
