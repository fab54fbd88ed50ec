// Scoring the rows of the editable sheet, a grid of text boxes for a whole match, as far as they
// can be scored.

import type { Match } from "../../scoring/match.ts";
import { MOST_ROUNDS } from "../../scoring/match.ts";
import type { BoxProblem, Boxes } from "../../scoring/notation.ts";
import { readRound } from "../../scoring/notation.ts";
import type { Score } from "../../scoring/result.ts";
import { score } from "../../scoring/result.ts";
import { wordedBox } from "../../wording/boxes.ts";
import { remarkOn } from "../../wording/scores.ts";

/**
 * What is typed for one player in one round: `call`, `won` (the tricks) and `penalty`. Under the
 * switch "Scores only", `call` holds the score and `won` is hidden.
 */
export type Typed = Boxes & {
  /** The score that the count of tricks was hidden behind, when "Scores only" was switched on. */
  hiddenFor?: string;
  /** The text of `call` before a tap on the minus button, which a second tap brings back. */
  before?: string;
};

/** What is typed for one round. */
export type Row = {
  /** The boxes of all five seats, however many are in use. */
  boxes: Typed[];
  note: string;
  /** The number that the round has in the stored match, or "" for a new round. */
  origin: string;
};

/** What a row comes to. */
export type Line = {
  /** Each seat's score, where that can be told already. */
  scores: (Score | undefined)[];
  /** Each seat's total after this round, in tenths of a point. */
  totals?: number[] | null;
  problem?: BoxProblem;
  /** The problem in words, or else any remark on the round. */
  said: string;
};

const MOST_SEATS = 5;

export function emptyRow(): Row {
  const boxes = [...Array(MOST_SEATS)].map(() => ({ call: "", won: "", penalty: "" }));
  return { boxes, note: "", origin: "" };
}

/** The text of a penalty box. A bonus has a plus, as a bare number there is a penalty. */
export const penaltyText = (points: number) => (points > 0 ? `+${points}` : `${points}`);

/** Whether a row has no note, and nothing typed in its first `seats` seats. */
export const isEmpty = ({ boxes, note }: Row, seats: number) =>
  !note && boxes.slice(0, seats).every(({ call, won, penalty }) => !call && !won && !penalty);

/**
 * Score the rows as the rounds of `empty`, a match that has none. The answer has the match's
 * `result`, one of `lines` for each row up to the last filled one, and the number of rows to show.
 * `isWhole` says that no row has a problem. While one has, the others are added up, and nobody has
 * won.
 */
export function tally(empty: Match, rows: Row[], scoresOnly: boolean) {
  const seats = empty.players.length;
  const last = rows.map((row) => isEmpty(row, seats)).lastIndexOf(false) + 1;
  const read = rows.slice(0, last).map((row, index): ReturnType<typeof readRound> => {
    const round = index + 1;
    if (isEmpty(row, seats)) return { problem: { code: "empty", round }, scores: [] };
    return readRound(empty, round, row.boxes.slice(0, seats), {
      note: row.note,
      scoresOnly,
      isLast: round === last,
    });
  });
  const isWhole = read.every(({ problem }) => !problem);
  // A row that has no problem is read as a `recorded` round.
  const rounds = read.flatMap(({ recorded }) => recorded ?? []);
  // A match with no end has no winner.
  const endless = { rules: { ...empty.rules, rounds: null, target_score: null }, stopped: false };
  // Rounds that are typed take the place of any final totals.
  const typed = last ? { ...empty, rounds, final_totals: undefined } : empty;
  const result = score(isWhole ? typed : { ...typed, ...endless });
  // The result has a round for each row that has no problem, in order.
  const scored = [...result.rounds];
  const lines: Line[] = read.map(({ problem, scores }) => {
    const round = problem ? undefined : scored.shift();
    if (!round) return { scores, problem, said: problem ? wordedBox(empty, problem) : "" };
    return { scores: round.scores ?? [], totals: round.totals, said: remarkOn(result, round) };
  });
  // `result.next` names the round to be entered next, and is null once the match is over.
  const upcoming = isWhole && result.next ? result.next.round : 0;
  // With no fixed number of rounds, there is always one empty row.
  const planned = empty.rules.rounds ?? last + 1;
  const rowsNeeded = Math.min(Math.max(last, upcoming, planned), MOST_ROUNDS);
  return { result, lines, rowsNeeded, isWhole };
}
