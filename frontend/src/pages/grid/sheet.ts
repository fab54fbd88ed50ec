// All that is typed on the editable sheet, as one value, and what it comes to. It touches no page.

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
import { emptyRow, isEmpty, tally } from "./tally.ts";

/** `seen` is the stored match that the typing began on. */
export type Sheet = { values: Values; rows: Row[]; seen?: State };

function rowOf({ calls, tricks, adjustments, note = "" }: Round, index: number): Row {
  const row = { ...emptyRow(), note, origin: `${index + 1}` };
  calls.forEach((call, seat) => {
    const points = adjustments?.[seat];
    const penalty = points ? `${points > 0 ? "+" : ""}${points}` : "";
    row.boxes[seat] = { call: `${call}`, won: tricks ? showCount(tricks[seat]) : "", penalty };
  });
  return row;
}

export const sheetOf = (match: Match): Sheet => ({
  values: { ...detailValues(match), ...ruleValues(match.rules) },
  rows: match.rounds.map(rowOf),
});

export const playersOf = ({ values }: Sheet) =>
  withUnnamed(namesIn(values).map((name) => name.trim()));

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

/** `empty` is the match without its rounds. It and `scored` are missing while a rule is wrong. */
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

/** Hide the won boxes, or bring them back. */
export function inNotation(sheet: Sheet, scoresOnly: boolean): Sheet {
  const { empty, rows } = workOut(sheet);
  if (!empty || scoresOnly === Boolean(sheet.values.scores_only)) return sheet;
  function rewritten(row: Row) {
    const seated = row.boxes.slice(0, Number(sheet.values.seats));
    const boxes = row.boxes.map((each) => {
      const { call, won, penalty } = (scoresOnly ? asAScore : asACall)(
        empty as Match,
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
