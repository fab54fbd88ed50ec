// Drawing the keypad, and the numbers that are not saved yet on top of the server's sheet.

import { BLANK, UNKNOWN, isBegun, sum } from "./entry.js";
import { speak, start } from "./live.js";
import { $, morph, parse, say } from "./morph.js";
import { STEPS } from "./outbox.js";

const KEY_ROWS = 3;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

const fenced = (value) => (RIGHT_TO_LEFT.test(value) ? `\u200e${value}\u200e` : value);
export const text = (name, values) =>
  start.texts[name].replace(/%\((\w+)\)s/g, (_, key) => fenced(values[key]));
const points = (tenths) => (tenths / 10).toFixed(1).replace("-", "−");
const count = (number) => (number === UNKNOWN ? "?" : (number ?? BLANK));

function element(tag, content = [], attributes = {}) {
  const made = document.createElement(tag);
  made.append(...[content].flat());
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** A seat's points, looked up in the server's table; undefined until its numbers are in. */
function preview(entry, round, seat) {
  const row = entry.state.previews[round.calls[seat]];
  const won = round.tricks?.[seat];
  const earned = entry.isAwarded(round)
    ? row?.awarded
    : won === UNKNOWN
      ? row?.unknown
      : row?.won[won];
  if (earned === undefined) return undefined;
  return { total: earned + (round.adjustments?.[seat] ?? 0), missed: earned < 0 };
}

function cellContent(entry, round, number, seat, asked) {
  const call = round.calls[seat];
  const score = preview(entry, round, seat);
  if (score) {
    const won = count(round.tricks?.[seat]);
    const how = text(entry.isAwarded(round) ? "called" : "calledWon", { call, won });
    return [element("b", points(score.total), score.missed ? { class: "missed" } : {}), how];
  }
  if (call === BLANK) {
    const deals = seat === entry.order(number).at(-1);
    return [element("b", asked ? "?" : ""), deals ? text("deals") : ""];
  }
  if (asked && entry.edit.step === "tricks") return [element("b", "?"), text("called", { call })];
  return [element("b", `${call}`), text("call")];
}

function drawRow(sheet, entry, round, number) {
  const { edit, state } = entry;
  let row = sheet.querySelector(`[data-round="${number}"]`);
  if (!row) {
    const cells = state.players.map(() => element("td"));
    row = element("tr", [element("th", `${number}`, { scope: "row" }), ...cells]);
    row.dataset.round = number;
    sheet.querySelector("tbody").append(row);
  }
  const unsaved = entry.outbox.saves.some((save) => save.round === number);
  const wrong = edit?.round === number && entry.problem();
  state.players.forEach((name, seat) => {
    const asked = edit?.round === number && edit.seat === seat;
    const [big, small] = cellContent(entry, round, number, seat, asked);
    const label = element("span", `${text("edit", { round: number, name })} `, { class: "unseen" });
    const cell = element("a", [label, big, " ", element("small", small)], {
      href: `${start.address}/rounds/${number}`,
      class: ["cell", asked && "asked", unsaved && "unsaved", wrong && "wrong"]
        .filter(Boolean)
        .join(" "),
    });
    row.cells[seat + 1].replaceChildren(cell);
  });
}

/** Totals with what waits in the outbox. Ranks are the server's to give, so they go. */
function drawTotals(sheet, entry) {
  const counted = entry.rounds().filter((round) => round.counts);
  sheet.querySelectorAll("tfoot td").forEach((cell, seat) => {
    const total = sum(counted.map((round) => preview(entry, round, seat)?.total));
    cell.className = "";
    cell.replaceChildren(element("b", points(total)), " ", element("small"));
  });
}

function drawSheet(entry) {
  const { fix, outbox, state } = entry;
  const draft = entry.provisional ? null : entry.draft;
  const sheet = parse(state.html.sheet);
  const rounds = entry.rounds(draft, fix);
  const edited = [...outbox.saves, draft, fix].filter(Boolean).map((edit) => edit.round);
  for (const number of [...new Set(edited)].sort((a, b) => a - b)) {
    drawRow(sheet, entry, rounds[number - 1], number);
  }
  if (
    outbox.saves.some(
      (save) => save.tricks || save.round <= state.rounds.length || entry.isAwarded(save),
    )
  ) {
    drawTotals(sheet, entry);
  }
  morph($("sheet"), sheet);
}

function drawKeys(entry, enabled) {
  const { edit, state } = entry;
  const calling = edit.step === "calls";
  const { offered } = entry;
  const keys = Array.from({ length: state.tricks + 1 }, (_, number) => {
    const key = element("button", `${number}`, { type: "button", "data-number": number });
    if (calling && !state.previews[number]) key.className = "absent";
    if (number === offered) key.className = "offered";
    return key;
  });
  const unknown = element("button", "?", { type: "button", "data-number": "null" });
  unknown.title = unknown.ariaLabel = text("unknown");
  if (calling || !state.mayBeUnknown) unknown.className = "absent";
  keys.push(unknown);
  for (const key of keys) key.disabled = !enabled || !entry.accepts(JSON.parse(key.dataset.number));
  $("keys").style.setProperty("--columns", Math.ceil(keys.length / KEY_ROWS));
  morph($("keys"), element("div", keys));
}

function drawQuestion(entry, round, typed) {
  const { edit, state } = entry;
  const [before, after] = start.texts[edit.step].split("%(name)s");
  const name = element("b", element("bdi", state.players[edit.seat]));
  const question = [before, name, after, typed ? ` ${typed}…` : ""];
  const left = Math.max(0, state.tricks - sum(round.tricks ?? []));
  const dealer = state.players[entry.order(edit.round).at(-1)];
  let hint = text(`${edit.step}Hint`, {
    sum: sum(round.calls),
    name: dealer,
    left,
    tricks: state.tricks,
  });
  if (edit.isFix || entry.overtaken) hint = text("round", edit);
  const waiting = entry.provisional && text(entry.outbox.stalled ? "waiting" : "saving");
  morph($("question"), element("p", waiting || question));
  say($("hint"), !waiting && hint);
}

function drawTabs(entry, round) {
  const { edit } = entry;
  $("tabs").hidden = !(edit.isFix || (edit.picked && edit.step === "tricks"));
  say($("to-calls"), text("callTab", { call: round.calls[edit.seat] }));
  const wasPlayed = round.tricks && !entry.isAwarded(round);
  say($("to-tricks"), wasPlayed && text("wonTab", { won: count(round.tricks[edit.seat]) }));
  for (const step of STEPS) $(`to-${step}`).setAttribute("aria-pressed", step === edit.step);
  $("whole-round").href = `${start.address}/rounds/${edit.round}`;
}

export function lowText(entry, calls) {
  const name = entry.state.players[entry.order(entry.edit.round).at(-1)];
  return text("low", { sum: sum(calls), least: entry.state.lowUnder, name });
}

function problemText(entry, round) {
  const { state, edit } = entry;
  const problem = entry.problem();
  if (problem === "low") return lowText(entry, round.calls);
  if (problem) {
    const total = sum(round.tricks);
    const figures = { sum: total, tricks: state.tricks, count: Math.abs(total - state.tricks) };
    return `${text(problem, figures)} ${text("tapToChange")}`;
  }
  if (edit.isFix) return "";
  if (entry.overtaken) return text("overtaken");
  // Once the calls are saved, the sheet itself points out a big one.
  return edit.calls?.some((call) => state.previews[call]?.big) && state.bigCall;
}

function drawRefusal({ outbox, state }) {
  const [save] = outbox.saves;
  $("refused").hidden = !save?.refusal;
  if (!save?.refusal) return;
  const clash = save.refusal.code === "conflict";
  say($("refused").firstElementChild, save.refusal.message);
  const line = (label, cells, tag) =>
    element("tr", [element("th", label), ...cells.map((cell) => element(tag, `${count(cell)}`))]);
  const lines = STEPS.filter((step) => save[step]).flatMap((step) => {
    const theirs = state.rounds[save.round - 1]?.[step] ?? state.players.map(() => "–");
    const mine = line(text("mine"), save[step], "td");
    const head = line(
      text(step === "calls" ? "callTab" : "wonTab", { call: "", won: "" }),
      state.players,
      "th",
    );
    return clash ? [head, mine, line(text("theirs"), theirs, "td")] : [head, mine];
  });
  morph($("refused").querySelector("table"), element("table", element("tbody", lines)));
  $("insist").hidden = $("yield").hidden = !clash;
  $("retry").hidden = $("drop").hidden = clash;
}

function connectionText({ outbox, live }) {
  const { saves, stalled } = outbox;
  if (saves[0]?.refusal?.message === live.trouble) return "";
  if (!stalled || !saves.length) return live.trouble;
  const steps = saves.map((save) => text(`unsaved_${save.calls ? "calls" : "tricks"}`, save));
  const more = text("andMore", { first: steps[0], count: steps.length - 1 });
  const cause = live.trouble === start.texts.offline ? "" : live.trouble;
  return `${text("unsaved", { what: steps.length > 2 ? more : steps.join(", ") })} ${outbox.cause || cause}`;
}

let lastPlace;

/** `extras` is what the keypad itself has to say: {notice, complaint, offersOne, typed}. */
export function paint(entry, extras) {
  const { edit, state, outbox } = entry;
  drawSheet(entry);
  $("outcome").hidden = Boolean(edit) && (state.finished || Boolean(edit.isFix));
  for (const id of ["heading", "aside", "outcome"]) morph($(id), parse(state.html[id]));
  if (outbox.stalled && entry.draft && !entry.provisional) {
    $("heading").firstChild.data = text("round", entry.draft);
  }
  $("pad").hidden = !edit;
  if (edit) {
    const round = entry.rounds(entry.draft, entry.fix)[edit.round - 1];
    drawQuestion(entry, round, extras.typed);
    drawTabs(entry, round);
    drawKeys(entry, !(entry.provisional && outbox.stalled));
    say($("problem"), extras.complaint || problemText(entry, round));
    $("allow-one").hidden = !extras.offersOne;
    $("discard").hidden = Boolean(edit.isFix) || !entry.overtaken;
    $("offers").hidden = $("allow-one").hidden && $("discard").hidden;
  }
  drawRefusal(entry);
  say($("notice"), extras.notice);
  say($("connection"), connectionText(entry));
  speak(state);
  $("undo").disabled = !(state.canUndo || entry.taps.length || outbox.saves.length);
  $("redo").disabled = !(entry.redoable || (state.canRedo && !isBegun(entry.draft)));
  $("actions").elements.base_revision.value = state.revision;
  // Only when the keypad moves on or the room changes: someone may be reading an earlier round.
  const place = `${edit?.round} ${edit?.step} ${edit?.seat} ${$("sheet").clientHeight}`;
  const last = $("sheet").querySelector("tbody").lastElementChild;
  const row = $("sheet").querySelector(".asked") ?? last;
  if (place !== lastPlace) row?.scrollIntoView({ block: "nearest" });
  lastPlace = place;
}
