// All that is typed on the editable sheet, as one value, and what it comes to. The editable sheet
// is a grid of text boxes for a whole match. Nothing here touches the page.
//
// A player has three boxes in a round: `call`, `won` for the tricks, and `penalty`.

import type { State } from "../../keypad/cells.ts";
import type { Values } from "../../parts/forms/form.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { detailValues, detailsIn, namesIn } from "../../parts/forms/seats.tsx";
import { withUnnamed } from "../../parts/forms/unnamed.ts";
import type { Match, Round } from "../../scoring/match.ts";
import { asACall, asAScore } from "../../scoring/notation.ts";
import { showCount } from "../../wording/language.ts";
import { withFittingCounts } from "./hidden-counts.ts";
import type { Row } from "./tally.ts";
import { emptyRow, isEmpty, penaltyText, tally } from "./tally.ts";

export type Sheet = {
  /**
   * The texts of all but the rounds, by their boxes' names: the players, their number (`seats`),
   * the title, the rules, and two switches that are "y" when on. With `scores_only`, the call box
   * holds a score and the won box is hidden. With `tools`, the penalties and each round's buttons
   * show.
   */
  values: Values;
  rows: Row[];
  /** The stored match that the typing began on. The sheet at `/calculator` has none. */
  seen?: State;
};

/** A stored round as the texts of its boxes. `origin` remembers the round's number in its match. */
function rowOf({ calls, tricks, adjustments, note = "" }: Round, index: number): Row {
  const row = { ...emptyRow(), note, origin: `${index + 1}` };
  calls.forEach((call, seat) => {
    const points = adjustments?.[seat];
    const penalty = points ? penaltyText(points) : "";
    row.boxes[seat] = { call: `${call}`, won: tricks ? showCount(tricks[seat]) : "", penalty };
  });
  return row;
}

/** The sheet that shows a match. */
export const sheetOf = (match: Match): Sheet => ({
  values: { ...detailValues(match), ...ruleValues(match.rules) },
  rows: match.rounds.map(rowOf),
});

/** The players' names, with "Player 2" and the like for those left empty. */
export const playersOf = ({ values }: Sheet) =>
  withUnnamed(namesIn(values).map((name) => name.trim()));

/** The number of the last round that has anything typed in its first `seats` seats, or 0. */
export const lastFilled = ({ values, rows }: Sheet, seats = Number(values.seats)) =>
  rows.map((row) => isEmpty(row, seats)).lastIndexOf(false) + 1;

const trimmed = (row: Row): Row => ({
  ...row,
  note: row.note.trim(),
  boxes: row.boxes.map((each) => ({
    ...each,
    call: each.call.trim(),
    won: each.won.trim(),
    penalty: each.penalty.trim(),
  })),
});

/**
 * Score the sheet. `empty` is its match without the rounds, `rows` are its rows tidied, and
 * `scored` is what they come to. While a rule is wrong, `fault` says why, and `empty` and `scored`
 * are missing.
 */
export function workOut(sheet: Sheet) {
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

/**
 * Rewrite the sheet's boxes as scores alone, or as calls with their counts of tricks. While a rule
 * is wrong, the sheet stays as it is.
 */
export function inNotation(sheet: Sheet, scoresOnly: boolean): Sheet {
  const { empty, rows } = workOut(sheet);
  if (!empty || scoresOnly === Boolean(sheet.values.scores_only)) return sheet;
  const convert = scoresOnly ? asAScore : asACall;
  const rewritten = (row: Row): Row => {
    const seated = row.boxes.slice(0, Number(sheet.values.seats));
    const boxes = row.boxes.map((each) => {
      const { call, won, penalty } = convert(empty, each, seated);
      // `hiddenFor` remembers the score, so that a hidden count can be dropped if that is retyped.
      const hidesACount = scoresOnly && won;
      return hidesACount ? { call, won, penalty, hiddenFor: call } : { call, won, penalty };
    });
    return { ...row, boxes };
  };
  return {
    ...sheet,
    values: { ...sheet.values, scores_only: scoresOnly ? "y" : "" },
    rows: rows.map(rewritten),
  };
}

/** The sheet with one row changed. Empty rows are added if it has too few. */
export function withRow(sheet: Sheet, index: number, change: (row: Row) => Row): Sheet {
  const rows = [...sheet.rows];
  while (rows.length <= index) rows.push(emptyRow());
  rows[index] = change(rows[index]);
  return { ...sheet, rows };
}

export const withValues = (sheet: Sheet, news: Values): Sheet => ({
  ...sheet,
  values: { ...sheet.values, ...news },
});
