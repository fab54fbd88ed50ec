// The rows of the editable sheet, scored as far as they can be: as `web/grid/rows.py` does it.

/** @import {Match} from "../scoring/match.js" */
/** @import {BoxProblem, Boxes} from "../scoring/notation.js" */
/** @import {Score} from "../scoring/result.js" */
import { MOST_ROUNDS } from "../scoring/match.js";
import { readRound } from "../scoring/notation.js";
import { score } from "../scoring/result.js";
import { wordedBox } from "../wording/boxes.js";
import { remarkOn } from "../wording/scores.js";

/**
 * @typedef {Boxes & {hiddenFor?: string, before?: string}} Typed `hiddenFor` is the score that the
 *   count was hidden behind, and `before` the text before a tap on the minus.
 * @typedef {{boxes: Typed[], note: string, origin: string}} Row
 *
 * @typedef {object} Line What a row comes to.
 * @property {(Score | undefined)[]} scores
 * @property {number[] | null} [totals]
 * @property {BoxProblem} [problem]
 * @property {string} said
 */

const MOST_SEATS = 5;

/** @returns {Row} */
export function emptyRow() {
  const boxes = [...Array(MOST_SEATS)].map(() => ({ call: "", won: "", penalty: "" }));
  return { boxes, note: "", origin: "" };
}

/** @param {Row} row @param {number} seats */
export const isEmpty = ({ boxes, note }, seats) =>
  !note && boxes.slice(0, seats).every(({ call, won, penalty }) => !call && !won && !penalty);

/**
 * While a row has a problem, the others are added up, and nobody has won.
 * @param {Match} empty @param {Row[]} rows @param {boolean} scoresOnly
 */
export function tally(empty, rows, scoresOnly) {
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
  /** @type {Line[]} */
  const lines = read.map(({ problem, scores }) => {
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
