// All that is typed on the editable sheet, as one value, and what it comes to. It touches no page.

/** @import {Values} from "../forms/form.jsx" */
/** @import {State} from "../keypad/cells.js" */
/** @import {Match, Round} from "../scoring/match.js" */
/** @import {Row} from "./tally.js" */
import { ruleValues, underRules } from "../forms/rules.js";
import { detailValues, detailsIn, namesIn } from "../forms/seats.jsx";
import { withUnnamed } from "../forms/unnamed.js";
import { asACall, asAScore } from "../scoring/notation.js";
import { showCount } from "../wording/language.js";
import { withFittingCounts } from "./hidden-counts.js";
import { emptyRow, isEmpty, tally } from "./tally.js";

/** @typedef {{values: Values, rows: Row[], seen?: State}} Sheet `seen` is the stored match that the typing began on. */

/** @param {Round} round @param {number} index @returns {Row} */
function rowOf({ calls, tricks, adjustments, note = "" }, index) {
  const row = { ...emptyRow(), note, origin: `${index + 1}` };
  calls.forEach((call, seat) => {
    const points = adjustments?.[seat];
    const penalty = points ? `${points > 0 ? "+" : ""}${points}` : "";
    row.boxes[seat] = { call: `${call}`, won: tricks ? showCount(tricks[seat]) : "", penalty };
  });
  return row;
}

/** @param {Match} match @returns {Sheet} */
export const sheetOf = (match) => ({
  values: { ...detailValues(match), ...ruleValues(match.rules) },
  rows: match.rounds.map(rowOf),
});

/** @param {Sheet} sheet */
export const playersOf = ({ values }) => withUnnamed(namesIn(values).map((name) => name.trim()));

/** @param {Sheet} sheet */
export const lastFilled = ({ values, rows }, seats = Number(values.seats)) =>
  rows.map((row) => isEmpty(row, seats)).lastIndexOf(false) + 1;

/** @param {Row} row @returns {Row} */
const trimmed = (row) => ({
  ...row,
  note: row.note.trim(),
  boxes: row.boxes.map((each) => ({
    ...each,
    call: each.call.trim(),
    won: each.won.trim(),
    penalty: each.penalty.trim(),
  })),
});

/** `empty` is the match without its rounds. It and `scored` are missing while a rule is wrong. @param {Sheet} sheet */
export function workOut(sheet) {
  const { values, seen } = sheet;
  const rest = {
    stopped: false,
    ...seen?.match,
    ...detailsIn(values),
    rounds: [],
  };
  const { match: empty, fault } = underRules(values, rest);
  const scoresOnly = Boolean(values.scores_only);
  const rows = sheet.rows
    .map(trimmed)
    .map((row) => (empty && scoresOnly ? withFittingCounts(empty, row) : row));
  return { empty, fault, rows, scored: empty && tally(empty, rows, scoresOnly) };
}

/** Hide the won boxes, or bring them back. @param {Sheet} sheet @param {boolean} scoresOnly @returns {Sheet} */
export function inNotation(sheet, scoresOnly) {
  const { empty, rows } = workOut(sheet);
  if (!empty || scoresOnly === Boolean(sheet.values.scores_only)) return sheet;
  /** @param {Row} row */
  function rewritten(row) {
    const seated = row.boxes.slice(0, Number(sheet.values.seats));
    const boxes = row.boxes.map((each) => {
      const { call, won, penalty } = (scoresOnly ? asAScore : asACall)(
        /** @type {Match} */ (empty),
        each,
        seated,
      );
      return { call, won, penalty, ...(scoresOnly && won && { hiddenFor: call }) };
    });
    return { ...row, boxes };
  }
  return {
    ...sheet,
    values: { ...sheet.values, scores_only: scoresOnly ? "y" : "" },
    rows: rows.map(rewritten),
  };
}

/** @param {Sheet} sheet @param {number} index @param {(row: Row) => Row} change @returns {Sheet} */
export function withRow(sheet, index, change) {
  const rows = [...sheet.rows];
  while (rows.length <= index) rows.push(emptyRow());
  rows[index] = change(rows[index]);
  return { ...sheet, rows };
}

/** @param {Sheet} sheet @param {Values} news @returns {Sheet} */
export const withValues = (sheet, news) => ({ ...sheet, values: { ...sheet.values, ...news } });
