// Drawing the keypad, and whatever of this phone's is not saved.

/** @import {Content} from "../common/dom.js" */
/** @import {Edit} from "../scoring/editing.js" */
/** @import {State} from "../keypad/cells.js" */
/** @import {Keypad, Question} from "../keypad/keypad.js" */
/** @import {Change, Ledger} from "../keypad/ledger.js" */
/** @import {Typing} from "../keypad/readings.js" */
/** @import {Overlay, Page} from "./sheet.js" */
import { classes, fill, h } from "../common/dom.js";
import { $, say } from "../morph.js";
import {
  dealer,
  isAllowed,
  isExact,
  isLow,
  sum,
  tenths,
  tricksPerRound,
} from "../scoring/match.js";
import { isBig, scoreCall } from "../scoring/result.js";
import { entered, worded } from "../wording/changes.js";
import { _, inRound, joined, showCount } from "../wording/language.js";
import { bigCallStakes } from "../wording/scores.js";
import { BLANK, FIELDS, attempt, cellsBetween, isBlank, valueAt, valuesOf } from "../keypad/cells.js";
import { applied, isEntry } from "../keypad/ledger.js";
import { describe } from "../keypad/news.js";
import { addressOf } from "./outcome.js";
import { update } from "./sheet.js";
import { can } from "../keypad/undo.js";

const KEY_ROWS = 3;
const MOST_CHOICES = 4;

/** @param {string} id @param {string} label @param {Record<string, unknown>} more */
const button = (id, label, more = {}) => h("button", { type: "button", id, ...more }, label);

/** The sheet with the numbers being entered, and marks on all that the server lacks. @param {Keypad} keypad @returns {Overlay} */
export function overlay({ ledger, question, unfinished, problem }) {
  const { shown, confirmed, ready } = ledger;
  const { rules } = shown.match;
  // Until the match is on a server, there is nothing to tell its numbers apart from.
  const waiting = (confirmed.revision ? ready : [])
    .flatMap(({ cells, edit }) => (edit ? cellsBetween(confirmed, shown) : cells))
    .filter((c) => valueAt(confirmed, c) !== valueAt(shown, c));
  return (round, cells) => {
    const [typed, unsaved] = [unfinished, waiting].map((all) =>
      all.filter((c) => c.round === round),
    );
    if (!typed.length && !unsaved.length && question?.round !== round) return cells;
    const [calls, tricks] = FIELDS.map((field) => valuesOf(shown, { round, field }, typed));
    const isAwarded = !calls.some(isBlank) && isLow(rules, /** @type {number[]} */ (calls));
    return cells.map((cell, seat) => {
      const isTheirs = (/** @type {{player: number | null}} */ { player }) =>
        player === shown.seating[seat];
      const asks = question?.round === round && isTheirs(question) ? question.field : undefined;
      const wrong = problem?.round === round;
      const marks = classes({
        asked: asks,
        entering: typed.some(isTheirs),
        unsaved: unsaved.some(isTheirs),
        wrong,
      });
      if (!typed.length) return { ...cell, asks, marks };
      const [call, won] = [calls[seat], tricks[seat]];
      const adjustment = tenths(shown.match.rounds[round - 1]?.adjustments?.[seat] ?? 0);
      const isScored = typeof call === "number" && won !== BLANK && !isAwarded;
      const score = isScored
        ? scoreCall(rules, call, won, adjustment, isExact(rules, calls))
        : null;
      return { call, score, deals: cell.deals, asks, marks };
    });
  };
}

/** Such as "round 3 calls and 2 more". @param {Change[]} changes */
export function stepsOf(changes) {
  const named = changes.map(({ cells: [cell] }) => {
    if (!cell) return _("an edit");
    return cell.field === "calls"
      ? _("round %(round)s calls", cell)
      : _("round %(round)s tricks", cell);
  });
  const [first, ...others] = new Set(named);
  if (others.length < 2) return [first, ...others].join(", ");
  return _("%(first)s and %(count)s more", { first, count: others.length });
}

/** @param {State} shown @param {Change} change @param {Edit} edit @returns {Content} */
function editClash(shown, change, { seen, mine, seating }) {
  const [before, after] = [seen, mine].map((match) => ({ ...shown, match, seating }));
  const problem = applied(shown, change).problem ?? { code: "conflict", round: 0 };
  return [
    h("p", { role: "alert" }, change.message || worded(shown.match, problem)),
    h("p", {}, `${_("Mine")}: ${describe(before, after) || _("an edit")}`),
    h("p", {}, `${_("Theirs")}: ${describe(before, shown) || "–"}`),
    h(
      "div",
      { class: "actions" },
      button("insist", _("Keep mine")),
      button("yield", _("Keep theirs")),
    ),
  ];
}

/** Both versions of the oldest change that is aside. @param {Ledger} ledger @returns {Content} */
function clash({ aside: [change], shown, result }) {
  if (!change) return null;
  if (change.edit) return editClash(shown, change, change.edit);
  const { aside } = change;
  // If rounds have moved, numbers that were being entered are for the step that is next now.
  const moves =
    aside === "renumbered" && isEntry(change) && result.next?.field === change.cells[0].field;
  const cells = change.cells.map((cell) => ({ ...cell, ...(moves && result.next) }));
  const { round } = cells[0];
  const over = cells.map((cell) => ({ ...cell, was: valueAt(shown, cell) }));
  const isEcho = aside === "echo";
  const hasTheirs = !isBlank(over[0].was);
  const problem = attempt(shown, cells).problem ?? { code: "conflict", round };
  const why = isEcho
    ? _("Another phone has just entered these very numbers. Are they new ones?")
    : inRound(
        round,
        (aside === "renumbered" &&
          _("Rounds were removed or inserted. Are these numbers for this one?")) ||
          change.message ||
          worded(shown.match, problem),
      );
  const line = (/** @type {string} */ label, /** @type {unknown[]} */ texts, tag = "td") =>
    h(
      "tr",
      {},
      h("th", {}, label),
      texts.map((text) => h(tag, {}, `${text}` || "–")),
    );
  const lines = FIELDS.filter((field) => cells.some((cell) => cell.field === field)).map(
    (field) => [
      line(field === "calls" ? _("Calls") : _("Tricks won"), shown.match.players, "th"),
      line(_("Mine"), valuesOf(shown, { round, field }, over).map(showCount)),
      hasTheirs && line(_("Theirs"), valuesOf(shown, { round, field }).map(showCount)),
    ],
  );
  const choices = [
    (hasTheirs || isEntry(change)) && button("insist", _("Keep mine")),
    button("yield", hasTheirs ? _("Keep theirs") : _("Discard")),
  ];
  const table = h("table", {}, h("tbody", {}, lines));
  return [h("p", { role: "alert" }, why), table, h("div", { class: "actions" }, choices)];
}

/** @param {Ledger} ledger @returns {Content} */
function held({ held, shown }) {
  if (!held.length) return null;
  const [{ cells }] = held;
  const { round, field } = cells[0];
  const numbers = valuesOf({ ...shown, match: { ...shown.match, rounds: [] } }, cells[0], cells);
  const what =
    held.length > 1 ? stepsOf(held) : inRound(round, entered(shown.match, field, numbers));
  const text = _("Kept on this phone until the match gets there: %(what)s.", { what });
  return [h("p", {}, text), button("discard", _("Discard"))];
}

/** @param {Page} page @param {Keypad} keypad @param {Question} question @returns {Content} */
function tabs(page, keypad, { round, field, player }) {
  const { match, seating } = keypad.ledger.shown;
  const [calls, tricks] = FIELDS.map((field) => keypad.values({ round, field }));
  const seat = player === null ? -1 : seating.indexOf(player);
  const isPlayed = !isLow(match.rules, /** @type {number[]} */ (calls));
  const hasTricks =
    isPlayed && (tricks.some((won) => won !== BLANK) || keypad.ledger.step?.round === round);
  const pressed = (/** @type {string} */ tab) => ({ "aria-pressed": `${tab === field}` });
  const [call, won] = [calls, tricks].map((values) => (seat < 0 ? "" : showCount(values[seat])));
  return [
    button("to-calls", _("Call %(call)s", { call }), pressed("calls")),
    hasTricks && button("to-tricks", _("Won %(won)s", { won }), pressed("tricks")),
    h(
      "a",
      { class: "button", id: "whole-round", href: addressOf(page, `rounds/${round}`) },
      _("Whole round"),
    ),
    button("cancel", _("Cancel")),
  ];
}

/** @param {Keypad} keypad @param {Question} question */
function hint(keypad, question) {
  const { match, seating } = keypad.ledger.shown;
  const { offer } = keypad;
  const total = sum(keypad.values(question));
  if (keypad.correction) return _("Correcting round %(round)s", question);
  if (question.player === null) {
    const name = offer && match.players[seating.indexOf(offer.player)];
    return offer && _("Or tap %(count)s for %(name)s", { count: offer.count, name });
  }
  if (keypad.ledger.isOvertaken) return _("Round %(round)s", question);
  const [name, tricks] = [match.players[dealer(match, question.round)], tricksPerRound(match)];
  if (question.field === "calls") return _("%(sum)s called · %(name)s deals", { sum: total, name });
  return _("%(left)s of %(tricks)s tricks left", { left: Math.max(0, tricks - total), tricks });
}

/** @param {Keypad} keypad @param {Question} question @param {string} digits @returns {Content} */
function asking({ ledger: { shown } }, { field, player }, digits) {
  if (player === null) return _("Which number is wrong?");
  const mark = { name: "\n" };
  const [before, after] = (
    field === "calls" ? _("%(name)s calls", mark) : _("%(name)s won", mark)
  ).split("\n");
  const name = h("b", {}, h("bdi", {}, shown.match.players[shown.seating.indexOf(player)]));
  return [before, name, after, digits && ` ${digits}…`];
}

/** A number keeps its place for calls and for tricks. @param {Keypad} keypad @param {Question} question */
function drawKeys({ ledger, offer }, { field, player }) {
  const { match } = ledger.shown;
  /** @type {import("../scoring/match.js").Count[]} */
  const values = [...Array(tricksPerRound(match) + 1).keys(), null];
  if (isAllowed(match, "tricks", "made")) values.push("made");
  const marks = values.map((value) => {
    const offered = value === offer?.count;
    return classes({
      absent: !isAllowed(match, field, value),
      offered,
      idle: player === null && !offered,
    });
  });
  update($("keys"), marks, () => {
    $("keys").style.setProperty("--columns", `${Math.ceil(values.length / KEY_ROWS)}`);
    const keys = values.map((value, index) => {
      const key = { type: "button", class: marks[index], "data-number": `${value}` };
      if (typeof value === "number") return h("button", key, `${value}`);
      const [label, word] = value
        ? [_("Made, count unknown"), _("Made")]
        : [_("Missed, count unknown"), _("Missed")];
      return h("button", { ...key, "aria-label": label }, showCount(value), h("small", {}, word));
    });
    return h("div", {}, keys);
  });
}

/** @param {Keypad} keypad */
function problemText({ ledger, complaint, problem, correction }) {
  const { match } = ledger.shown;
  const advice = problem?.code === "tricks_sum" && _("Tap a player’s number to change it.");
  if (complaint.text || problem) {
    return joined([problem && worded(match, problem), complaint.text || advice]);
  }
  // Once the calls are in, the sheet itself points out a big one.
  const calls = ledger.open?.cells.filter(({ field }) => field === "calls") ?? [];
  return (
    !correction &&
    calls.some(({ to }) => isBig(match.rules, Number(to))) &&
    bigCallStakes(match.rules)
  );
}

/** @param {Typing} typing @returns {Content} */
function choices({ choices, digits }) {
  if (!choices.length) return digits && h("p", {}, _("Enter or Space ends a number."));
  const each = choices.slice(0, MOST_CHOICES).map(({ numbers, rest }, index) => {
    const label = joined([numbers.join(", "), rest && `(${rest}…)`]);
    return h("button", { type: "button", "data-reading": index }, label);
  });
  return [h("p", {}, _("Which do you mean?")), h("div", { class: "actions" }, each)];
}

/** Fill an element, or hide it. @param {string} id @param {Content} content */
function show(id, content) {
  $(id).hidden = !content;
  fill(id, content);
}

/** @param {Page} page @param {Typing} typing */
export function drawDesk(page, typing) {
  const { keypad } = typing;
  const { ledger, question, correction, picked } = keypad;
  show("refused", clash(ledger));
  show("held", held(ledger));
  $("outcome").hidden = Boolean(correction || (question && !ledger.result.next));
  $("pad").hidden = !question;
  for (const direction of /** @type {const} */ (["undo", "redo"])) {
    $(direction).toggleAttribute("disabled", !can(keypad, direction));
  }
  $("pad").className = correction ? "correcting" : "";
  if (!question) return;
  say($("problem"), problemText(keypad));
  const offers = [
    (keypad.complaint.offersOne ||
      (typing.digits === "1" && !isAllowed(ledger.shown.match, question.field, 1))) &&
      button("allow-one", _("Allow calls of 1")),
    ledger.isOvertaken && !correction && button("skip", _("Skip the rest of mine")),
  ].filter(Boolean);
  show("offers", offers.length > 0 && offers);
  show("choices", choices(typing));
  show("tabs", Boolean(correction || picked?.field === "tricks") && tabs(page, keypad, question));
  fill("question", asking(keypad, question, typing.digits));
  say($("hint"), hint(keypad, question) ?? "");
  drawKeys(keypad, question);
}
