// The rows of the editable sheet, scored as far as they can be: as `web/grid/rows.py` does it.

import type { Match } from "../../scoring/match.ts";
import { MOST_ROUNDS } from "../../scoring/match.ts";
import type { BoxProblem, Boxes } from "../../scoring/notation.ts";
import { readRound } from "../../scoring/notation.ts";
import type { Score } from "../../scoring/result.ts";
import { score } from "../../scoring/result.ts";
import { wordedBox } from "../../wording/boxes.ts";
import { remarkOn } from "../../wording/scores.ts";

/**
 * `hiddenFor` is the score that the
 * count was hidden behind, and `before` the text before a tap on the minus.
 */
export type Typed = Boxes & { hiddenFor?: string; before?: string };

export type Row = { boxes: Typed[]; note: string; origin: string };

/** What a row comes to. */
export type Line = {
  scores: (Score | undefined)[];
  totals?: number[] | null;
  problem?: BoxProblem;
  said: string;
};

const MOST_SEATS = 5;

export function emptyRow(): Row {
  const boxes = [...Array(MOST_SEATS)].map(() => ({ call: "", won: "", penalty: "" }));
  return { boxes, note: "", origin: "" };
}

export const isEmpty = ({ boxes, note }: Row, seats: number) =>
  !note && boxes.slice(0, seats).every(({ call, won, penalty }) => !call && !won && !penalty);

/** While a row has a problem, the others are added up, and nobody has won. */
export function tally(empty: Match, rows: Row[], scoresOnly: boolean) {
  const seats = empty.players.length;
  const last = rows.map((row) => isEmpty(row, seats)).lastIndexOf(false) + 1;
  const read = rows.slice(0, last).map((row, index) => {
    const round = index + 1;
    if (isEmpty(row, seats)) return { problem: { code: "empty", round }, scores: [] };
    return readRound(empty, round, row.boxes.slice(0, seats), {
      note: row.note,
      scoresOnly,
      isLast: round === last,
    });
  });
  const isWhole = read.every(({ problem }) => !problem);
  const rounds = read.flatMap((each) => ("recorded" in each && each.recorded) || []);
  const endless = { rules: { ...empty.rules, rounds: null, target_score: null }, stopped: false };
  const result = score({ ...empty, rounds, ...(isWhole ? {} : endless) });
  const scored = [...result.rounds];
  const lines: Line[] = read.map(({ problem, scores }) => {
    const round = problem ? undefined : scored.shift();
    if (!round) return { scores, problem, said: problem ? wordedBox(empty, problem) : "" };
    return { scores: round.scores ?? [], totals: round.totals, said: remarkOn(result, round) };
  });
  const upcoming = (isWhole && result.next?.round) || 0;
  const rowsNeeded = Math.min(
    Math.max(last, upcoming, empty.rules.rounds ?? last + 1),
    MOST_ROUNDS,
  );
  return { result, lines, rowsNeeded, isWhole };
}
