// A match file, and what makes one valid. This folder is the phone's copy of `calculator.scoring`,
// and tests hold the two equal. It touches no page.

/** As a match file has them: in points, not tenths. */
export type Rules = {
  min_call: number;
  max_call: number | null;
  rounds: number | null;
  target_score: number | null;
  tie: "play_on" | "share";
  overtrick: number;
  miss: "call" | "shortfall";
  too_many: "never" | "two_over" | "double_call";
  min_call_sum: number | null;
  low_round: "redeal" | "award";
  big_call: number | null;
  big_call_reward: number | "match";
  stake: number | null;
  double_if_negative: boolean;
  double_at: number | null;
  nil: number | null;
  exact_under: number | null;
  qualify: number | null;
};

/** Tricks won. Where that is unknown, "made", or null for a miss. */
export type Count = number | "made" | null;

export type Round = { calls: number[]; tricks?: Count[]; adjustments?: number[]; note?: string };

export type Field = "calls" | "tricks";

export type Match = {
  players: string[];
  first_dealer: number;
  rules: Rules;
  rounds: Round[];
  stopped: boolean;
  practice?: boolean;
  title?: string;
  played_on?: string;
};

/** Why numbers cannot stand. The codes are those of Python's `Refusal`. */
export type Problem = {
  code: string;
  round: number;
  seat?: number;
  /** The number at fault, or the sum. */
  value?: Count;
  /** What that sum is, among those that unknown counts allow. */
  bound?: "least" | "most" | "nearest";
};

export const MOST_ROUNDS = 200;

export const tenths = (points: number) => Math.round(points * 10);

/** Whether two JSON values are equal, in any order of keys. */
export function same(one: any, other: any): boolean {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** Whatever is no number counts as 0. */
export function sum(values: unknown[]) {
  let total = 0;
  for (const value of values) if (typeof value === "number") total += value;
  return total;
}

export const tricksPerRound = ({ players }: Match) => [17, 13, 10][players.length - 3];

export function highestCall(match: Match) {
  return Math.min(match.rules.max_call ?? Infinity, tricksPerRound(match));
}

export const dealer = (match: Match, round: number) =>
  (match.first_dealer + round - 1) % match.players.length;

/** The dealer calls last. */
export function callingOrder(match: Match, round: number) {
  return match.players.map((_, step) => dealer(match, round + 1 + step));
}

export const isLow = (rules: Rules, calls: number[]) => sum(calls) < (rules.min_call_sum ?? 0);

/** Whether an overtrick is a miss. */
export const isExact = (rules: Rules, calls: unknown[]) => sum(calls) < (rules.exact_under ?? 0);

export function isMade(rules: Rules, call: number, won: number, exact: boolean) {
  if (exact || call === 0) return won === call;
  return (
    won >= call &&
    won < { never: Infinity, two_over: call + 2, double_call: 2 * call }[rules.too_many]
  );
}

/**
 * Whether one number could stand, whatever the others are.
 * @param call Of a count.
 */
export function isAllowed(match: Match, field: Field, value: Count, call?: unknown) {
  const { rules } = match;
  if (value === null) return field === "tricks" && rules.miss !== "shortfall" && call !== 0;
  if (value === "made") return field === "tricks" && !rules.overtrick;
  if (field === "tricks") return value >= 0 && value <= tricksPerRound(match);
  if (value === 0) return rules.nil !== null;
  return value >= rules.min_call && value <= highestCall(match);
}

/** Some counts that fit the unknown ones must bring the tricks to their number. */
function countProblem(match: Match, round: number, tricks: Count[]): Problem | null {
  const { calls } = match.rounds[round - 1];
  const [whole, exact] = [tricksPerRound(match), isExact(match.rules, calls)];
  let sums = [0];
  for (const [seat, won] of tricks.entries()) {
    if (!isAllowed(match, "tricks", won, calls[seat]))
      return { code: "count_needed", round, seat, value: won };
    const fits = (count: number) =>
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

/** @param round From 1. */
export function roundProblem(match: Match, round: number): Problem | null {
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
