// The editable sheet with no server: printing it, keeping it, and editing a match on this phone.

/** @import {State} from "../keypad/cells.js" */
/** @import {Match, Round} from "../scoring/match.js" */
/** @import {Held} from "./shelf.js" */
import { h, startData } from "../common/dom.js";
import { isKeptOffline } from "../common/offline.js";
import { remember } from "../grid/draft.js";
import { all, fillRows, readRows, typedNames } from "../grid/paper.js";
import { emptyRow, tally } from "../grid/tally.js";
import { write } from "../match/store.js";
import { $ } from "../morph.js";
import { same } from "../scoring/match.js";
import { _, showCount } from "../wording/language.js";
import { boxOf, offerRules, readMatch } from "./forms.js";
import { lastPressed, sayInPlace } from "./notices.js";
import { isOnlyHere } from "./shelf.js";
import { pageAddress, shellPage } from "./site.js";
import { cannotKeep, start } from "./starting.js";

export const TO_PRINT = "callbreak:calculator:printed";

const theForm = () => /** @type {HTMLFormElement} */ ($("form"));

/** `grid/main.js` has let the press through, so every row adds up. @param {boolean} stopped */
function typedMatch(stopped = false) {
  const form = theForm();
  return readMatch(form, typedNames(form), (empty) => {
    const { rounds } = tally(empty, readRows(), form.scores_only.checked).result.match;
    return { rounds, stopped, played_on: boxOf(form, "played_on").value || undefined };
  });
}

/** @param {Event} event */
function print(event) {
  event.preventDefault();
  const match = typedMatch();
  if (match && write(TO_PRINT, { match })) location.assign(pageAddress("sheet"));
  else if (match) cannotKeep();
}

/** @param {Event} event */
function keep(event) {
  const [match, scorebook] = [typedMatch(), boxOf(theForm(), "scorebook")?.value];
  const isRefused = match && !start(match, scorebook ? { scorebook } : {});
  if (!isRefused || shellPage) event.preventDefault();
  if (isRefused && shellPage) cannotKeep();
}

export function openCalculator() {
  const isPrinting = () => ["pdf", "page"].includes(lastPressed()?.value ?? "");
  addEventListener("submit", (event) => {
    if (lastPressed()?.value === "keep" && (shellPage || isKeptOffline())) keep(event);
    else if (shellPage && isPrinting()) print(event);
    else if (shellPage) event.preventDefault();
  });
  addEventListener("away", (event) => isPrinting() && print(event));
}

/** @param {Round} round @param {number} index */
function rowOf({ calls, tricks, adjustments, note = "" }, index) {
  const row = { ...emptyRow(), note, origin: `${index + 1}` };
  calls.forEach((call, seat) => {
    const points = adjustments?.[seat];
    const penalty = points ? `${points > 0 ? "+" : ""}${points}` : "";
    row.boxes[seat] = { call: `${call}`, won: tricks ? showCount(tricks[seat]) : "", penalty };
  });
  return row;
}

/** @param {Held} held @param {State} seen @param {Match} mine @returns {Held | void} If it is kept. */
function save(held, seen, mine) {
  const { keypad, store, about } = held;
  store.load();
  const origins = readRows()
    .slice(0, mine.rounds.length)
    .map(({ origin }) => Number(origin));
  const renumbers = seen.match.rounds.some((_round, index) => origins[index] !== index + 1);
  if (renumbers && !isOnlyHere(about)) {
    const link = h("a", { href: `${held.address}/edit` }, _("Try the server"));
    return sayInPlace(_("Removing or inserting a round needs the server."), " ", link);
  }
  if (renumbers && !same(seen.match, held.ledger.shown.match)) {
    return sayInPlace(
      _("That cannot be saved: the match has changed since this sheet was opened."),
    );
  }
  keypad.edit(mine, seen, { renumbers });
  store.save();
  // The server refused the match as it was begun, so it must begin as it is now.
  const kept = held.isUnsent && about.refusal ? held.beginAnew(about.scorebook) : held;
  return kept && !store.refused ? kept : cannotKeep();
}

/** A link may name the box that the user came for. @param {HTMLFormElement} form @param {number} lastRound */
function showWanted(form, lastRound) {
  const name = location.hash.slice(1).replace("penalty", `penalty-${lastRound}-0`);
  const box = all(form, "input").find((each) => name && each.name === name);
  if (box && !name.startsWith("penalty")) form.tools.checked = false;
  box?.closest("details")?.setAttribute("open", "");
  addEventListener("load", () => box?.scrollIntoView({ block: "center" }));
}

/** This runs before `grid/main.js`, and fills the form as the server would. @param {Held} held */
export function openEditor(held) {
  const [form, { shown }] = [theForm(), held.ledger];
  const { players, first_dealer, title = "", played_on = "", stopped, rounds } = shown.match;
  // What the sheet was opened on goes wherever its draft goes.
  const boxes = {
    seats: players.length,
    first_dealer,
    title,
    played_on,
    base_revision: JSON.stringify(shown),
  };
  for (const [name, value] of Object.entries(boxes)) boxOf(form, name).value = `${value}`;
  players.forEach((name, seat) => (boxOf(form, `players-${seat}`).value = name));
  offerRules(form, shown.match);
  fillRows(rounds.map(rowOf));
  if (!isOnlyHere(held.about)) for (const button of all(form, "#rows [name=do]")) button.remove();
  const page = { id: held.id, isOnThePhone: true, revision: 1, stopped, match: shown.match };
  $("start").textContent = JSON.stringify({ ...startData(), ...page });
  showWanted(form, Math.max(rounds.length, 1));
  addEventListener("submit", (event) => {
    event.preventDefault();
    const seen = JSON.parse(boxOf(form, "base_revision").value);
    const mine = lastPressed()?.value === "save" && typedMatch(seen.match.stopped);
    const kept = mine && save(held, seen, { ...seen.match, ...mine });
    if (!kept) return;
    remember(`callbreak:${held.id}:phone:sheet`, null);
    kept.show();
  });
}
