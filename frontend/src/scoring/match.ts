// A match file, and what makes one valid. This folder is the phone's copy of `calculator.scoring`,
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
 * @property {number | null} nil
 * @property {number | null} exact_under
 * @property {number | null} qualify
 *
 * @typedef {number | "made" | null} Count Tricks won. Where that is unknown, "made", or null for a miss.
 * @typedef {{calls: number[], tricks?: Count[], adjustments?: number[], note?: string}} Round
 * @typedef {"calls" | "tricks"} Field
 *
 * @typedef {object} Match
 * @property {string[]} players
 * @property {number} first_dealer
 * @property {Rules} rules
 * @property {Round[]} rounds
 * @property {boolean} stopped
 * @property {boolean} [practice]
 * @property {string} [title]
 * @property {string} [played_on]
 *
 * @typedef {object} Problem Why numbers cannot stand. The codes are those of Python's `Refusal`.
 * @property {string} code
 * @property {number} round
 * @property {number} [seat]
 * @property {Count} [value] The number at fault, or the sum.
 * @property {"least" | "most" | "nearest"} [bound] What that sum is, among those that unknown counts allow.
 */

export const MOST_ROUNDS = 200;

/** @param {number} points */
export const tenths = (points) => Math.round(points * 10);

/** Whether two JSON values are equal, in any order of keys. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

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

/** Whether an overtrick is a miss. @param {Rules} rules @param {unknown[]} calls */
export const isExact = (rules, calls) => sum(calls) < (rules.exact_under ?? 0);

/** @param {Rules} rules @param {number} call @param {number} won @param {boolean} exact */
export function isMade(rules, call, won, exact) {
  if (exact || call === 0) return won === call;
  return (
    won >= call &&
    won < { never: Infinity, two_over: call + 2, double_call: 2 * call }[rules.too_many]
  );
}

/**
 * Whether one number could stand, whatever the others are.
 * @param {Match} match @param {Field} field @param {Count} value @param {unknown} [call] Of a count.
 */
export function isAllowed(match, field, value, call) {
  const { rules } = match;
  if (value === null) return field === "tricks" && rules.miss !== "shortfall" && call !== 0;
  if (value === "made") return field === "tricks" && !rules.overtrick;
  if (field === "tricks") return value >= 0 && value <= tricksPerRound(match);
  if (value === 0) return rules.nil !== null;
  return value >= rules.min_call && value <= highestCall(match);
}

/**
 * Some counts that fit the unknown ones must bring the tricks to their number.
 * @param {Match} match @param {number} round @param {Count[]} tricks @returns {Problem | null}
 */
function countProblem(match, round, tricks) {
  const { calls } = match.rounds[round - 1];
  const [whole, exact] = [tricksPerRound(match), isExact(match.rules, calls)];
  let sums = [0];
  for (const [seat, won] of tricks.entries()) {
    if (!isAllowed(match, "tricks", won, calls[seat]))
      return { code: "count_needed", round, seat, value: won };
    const fits = (/** @type {number} */ count) =>
      isMade(match.rules, calls[seat], count, exact) === (won === "made");
    const counts = typeof won === "number" ? [won] : [...Array(whole + 1).keys()].filter(fits);
    sums = [...new Set(sums.flatMap((total) => counts.map((count) => total + count)))];
  }
  if (sums.includes(whole)) return null;
  const [value] = sums.sort(
    (one, other) => Math.abs(one - whole) - Math.abs(other - whole) || one - other,
  );
  const [problem, anyMade] = [{ code: "tricks_sum", round, value }, tricks.includes("made")];
  if (Math.min(...sums) > whole) return anyMade ? { ...problem, bound: "least" } : problem;
  if (Math.max(...sums) > whole || anyMade) return { ...problem, bound: "nearest" };
  return tricks.includes(null) ? { ...problem, bound: "most" } : problem;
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
  seat = tricks.findIndex((won) => typeof won === "number" && !isAllowed(match, "tricks", won));
  if (seat >= 0) return { code: "tricks_out_of_range", round, seat, value: tricks[seat] };
  return low ? null : countProblem(match, round, tricks);
}
