// A match file, and what makes one valid. This folder is the phone's copy of `calculator.game`,
// and tests hold the two equal. It touches no page.

/**
 * @typedef {object} Rules As a match file has them: in points, not tenths.
 * @property {number} min_call
 * @property {number | null} max_call
 * @property {number | null} rounds
 * @property {number | null} target_score
 * @property {"play_on" | "share"} tie
 * @property {number} overtrick
 * @property {"call" | "shortfall"} miss
 * @property {"never" | "two_over" | "double_call"} too_many
 * @property {number | null} min_call_sum
 * @property {"redeal" | "award"} low_round
 * @property {number | null} big_call
 * @property {number | "match"} big_call_reward
 * @property {number | null} stake
 * @property {boolean} double_if_negative
 * @property {number | null} double_at
 *
 * @typedef {number | null} Count Tricks won. A null is "missed, count unknown".
 * @typedef {{calls: number[], tricks?: Count[], adjustments?: number[], note?: string}} Round
 * @typedef {"calls" | "tricks"} Field
 *
 * @typedef {object} Match
 * @property {string[]} players
 * @property {number} first_dealer
 * @property {Rules} rules
 * @property {Round[]} rounds
 * @property {boolean} stopped
 * @property {string} [title]
 * @property {string} [played_on]
 *
 * @typedef {object} Problem Why numbers cannot stand. The codes are those of Python's `Refusal`.
 * @property {string} code
 * @property {number} round
 * @property {number} [seat]
 * @property {Count} [value] The number at fault, or the sum.
 * @property {boolean} [atMost] Whether that sum is only the most that unknown counts allow.
 */

export const MOST_ROUNDS = 200;

/** @param {number} points */
export const tenths = (points) => Math.round(points * 10);

/** Whatever is no number counts as 0. @param {unknown[]} values */
export function sum(values) {
  let total = 0;
  for (const value of values) if (typeof value === "number") total += value;
  return total;
}

/** @param {Match} match */
export const tricksPerRound = ({ players }) => [17, 13, 10][players.length - 3];

/** @param {Match} match */
export function highestCall(match) {
  return Math.min(match.rules.max_call ?? Infinity, tricksPerRound(match));
}

/** @param {Match} match @param {number} round */
export const dealer = (match, round) => (match.first_dealer + round - 1) % match.players.length;

/** The dealer calls last. @param {Match} match @param {number} round */
export function callingOrder(match, round) {
  return match.players.map((_, step) => dealer(match, round + 1 + step));
}

/** @param {Rules} rules @param {number[]} calls */
export const isLow = (rules, calls) => sum(calls) < (rules.min_call_sum ?? 0);

/**
 * Whether one number could stand, whatever the others are.
 * @param {Match} match @param {Field} field @param {Count} value
 */
export function isAllowed(match, field, value) {
  if (value === null) return field === "tricks" && match.rules.miss !== "shortfall";
  if (field === "tricks") return value >= 0 && value <= tricksPerRound(match);
  return value >= match.rules.min_call && value <= highestCall(match);
}

/** @param {Match} match @param {number} round @param {Count[]} tricks @returns {Problem | null} */
function countProblem(match, round, tricks) {
  const { calls } = match.rounds[round - 1];
  const unknown = tricks.indexOf(null);
  if (unknown >= 0 && !isAllowed(match, "tricks", null)) {
    return { code: "count_needed", round, seat: unknown };
  }
  const least = sum(tricks);
  const most = sum(tricks.map((won, seat) => won ?? calls[seat] - 1));
  if (least > tricksPerRound(match)) return { code: "tricks_sum", round, value: least };
  if (most >= tricksPerRound(match)) return null;
  return { code: "tricks_sum", round, value: most, atMost: unknown >= 0 };
}

/** @param {Match} match @param {number} round From 1. @returns {Problem | null} */
export function roundProblem(match, round) {
  const { calls, tricks } = match.rounds[round - 1];
  let seat = calls.findIndex((call) => !isAllowed(match, "calls", call));
  if (seat >= 0) return { code: "calls_out_of_range", round, seat, value: calls[seat] };
  const low = isLow(match.rules, calls);
  if (low && match.rules.low_round === "redeal") {
    return { code: "low_round", round, value: sum(calls) };
  }
  if (!tricks) return low || round === match.rounds.length ? null : { code: "no_tricks", round };
  seat = tricks.findIndex((won) => won !== null && !isAllowed(match, "tricks", won));
  if (seat >= 0) return { code: "tricks_out_of_range", round, seat, value: tricks[seat] };
  return low ? null : countProblem(match, round, tricks);
}
