// The boxes of the editable sheet: reading them, filling them, and showing what they come to.
// The server's first row is the pattern for any other.

/** @import {Result} from "../scoring/result.js" */
/** @import {Line, Row} from "./tally.js" */
import { classes } from "../common/dom.js";
import { $, say } from "../morph.js";
import { _, showCount, showPoints } from "../wording/language.js";
import { place } from "../wording/results.js";
import { emptyRow } from "./tally.js";

/** @param {ParentNode} within @param {string} selector */
export const all = (within, selector) =>
  /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const rounds = () => all($("rows"), ".round");

/** @param {HTMLFormElement} form */
export const typedNames = (form) =>
  all($("names"), "input")
    .slice(0, Number(form.seats.value))
    .map(({ value }, seat) => value.trim() || _("Player %(number)s", { number: seat + 1 }));

/** @param {Element} round @returns {Row} */
function readRow(round) {
  const values = (/** @type {string} */ box) =>
    all(round, `[name^=${box}]`).map(({ value }) => value.trim());
  const [calls, won, penalties, [note], [origin]] = [
    "call",
    "won",
    "penalty",
    "note",
    "origin",
  ].map(values);
  return {
    boxes: calls.map((call, seat) => ({ call, won: won[seat], penalty: penalties[seat] })),
    note,
    origin,
  };
}

export const readRows = () => rounds().map(readRow);

/** @param {Element} round @param {Row} row */
function fillRow(round, { boxes, note, origin }) {
  for (const box of /** @type {const} */ (["call", "won", "penalty"])) {
    all(round, `[name^=${box}]`).forEach((input, seat) => (input.value = boxes[seat][box]));
  }
  [all(round, "[name^=note]")[0].value, all(round, "[name^=origin]")[0].value] = [note, origin];
}

/** Rows are added and taken at the foot, so that none changes its number. @param {number} count */
export function resize(count) {
  const present = rounds();
  for (const extra of present.slice(count)) extra.remove();
  for (let number = present.length + 1; number <= count; number++) {
    const round = /** @type {Element} */ (present[0].cloneNode(true));
    for (const box of all(round, "input")) box.name = box.name.replace("-1", `-${number}`);
    for (const button of all(round, "[name=do]"))
      button.value = button.value.replace("-1", `-${number}`);
    fillRow(round, emptyRow());
    $("rows").append(round);
  }
}

/** @param {Row[]} rows */
export function fillRows(rows) {
  resize(Math.max(rows.length, 1));
  rounds().forEach((round, index) => fillRow(round, rows[index] ?? emptyRow()));
}

/** @type {WeakMap<Element, string>} */
const labelledFor = new WeakMap();

/** @param {Element} element @param {number} round @param {string[]} players */
function label(element, round, players) {
  if (labelledFor.get(element) === `${players}`) return;
  labelledFor.set(element, `${players}`);
  write(all(element, "h2")[0], _("Round %(round)s", { round }));
  players.forEach((name, seat) => {
    const labels = {
      "[name^=call]": _("Round %(round)s, %(name)s, call", { round, name }),
      "[name^=won]": _("Round %(round)s, %(name)s, won", { round, name }),
      "[name^=penalty]": _("Round %(round)s, %(name)s, penalty", { round, name }),
      ".miss": _("Round %(round)s, %(name)s, missed", { round, name }),
    };
    for (const [selector, text] of Object.entries(labels))
      all(element, selector)[seat].setAttribute("aria-label", text);
  });
  const others = [
    _("Round %(round)s, note", { round }),
    _("Insert a round above round %(round)s", { round }),
    _("Remove round %(round)s", { round }),
  ];
  all(element, "[name^=note], [name=do]").forEach((control, n) =>
    control.setAttribute("aria-label", others[n]),
  );
}

/** @param {HTMLElement} round @param {Line} line */
function showLine(round, { scores, totals, problem, said }) {
  // A row that is being typed is incomplete as a matter of course.
  const isBegun = problem?.code === "incomplete" && round.contains(document.activeElement);
  round.className = classes({ round: true, wrong: problem && !isBegun, unfinished: problem });
  write(all(round, ".said")[0], isBegun ? "" : said);
  all(round, ".entry").forEach((entry, seat) => {
    const [call, won, miss, points, total] = all(entry, "input, button, b, small");
    const score = scores[seat];
    write(points, score ? showPoints(score.points) : "");
    write(total, totals ? showPoints(totals[seat]) : "");
    points.className = score?.missed ? "missed" : "";
    won.placeholder = score && score.outcome !== "awarded" ? showCount(score.won) : "";
    miss.setAttribute("aria-pressed", `${/^[-−–(]/.test(call.value.trim())}`);
    for (const box of [call, won]) {
      const isAtFault = !isBegun && problem?.seat === seat && box.name.startsWith(`${problem.box}`);
      if (isAtFault) box.setAttribute("aria-invalid", "true");
      else box.removeAttribute("aria-invalid");
    }
  });
}

/** @param {string[]} players @param {Line[]} lines @param {Result} [result] Missing while a rule is wrong. */
export function showScores(players, lines, result) {
  rounds().forEach((round, index) => {
    label(round, index + 1, players);
    showLine(round, lines[index] ?? { scores: [], said: "" });
  });
  all($("totals"), ".total").forEach((cell, seat) => {
    const isRanked = result?.leaders.length && seat < players.length;
    cell.classList.toggle("leader", Boolean(result?.leaders.includes(seat)));
    write(
      all(cell, "b")[0],
      result && seat < players.length ? showPoints(result.totals[seat]) : "",
    );
    write(all(cell, "small")[0], isRanked ? place(result.ranks[seat]) : "");
  });
}

/** @param {string} text @param {boolean} mayUndo */
export function tell(text, mayUndo) {
  say($("notice"), text);
  $("take-back").hidden = !mayUndo;
}
