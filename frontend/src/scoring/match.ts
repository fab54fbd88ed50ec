// A match as its file holds it, and what makes one valid. In each round every player "calls" how
// many tricks they will win, and then the tricks are counted. A call is "made" or "missed", and a
// trick beyond it is an "overtrick". Seats count from 0, and rounds from 1.
//
// This folder is the phone's twin of `calculator/scoring/`: the same logic, held equal by tests. It
// touches no page.

/** The house rules. Scores are in points here, not in tenths. A rule that is null is turned off. */
export type Rules = {
  min_call: number;
  max_call: number | null;
  /** The match ends after this many rounds. */
  rounds: number | null;
  /** The match ends when a total reaches this. */
  target_score: number | null;
  /** Whether a tie for the win is settled by more rounds, or shared. */
  tie: "play_on" | "share";
  /** The points for each trick beyond the call. */
  overtrick: number;
  /** Whether a miss loses the whole call, or only the tricks that are lacking. */
  miss: "call" | "shortfall";
  /** When winning too many tricks loses the call: at two overtricks, or at twice the call. */
  too_many: "never" | "two_over" | "double_call";
  /** A round whose calls add up to less than this is "low", and is not played. */
  min_call_sum: number | null;
  /** Whether a low round is dealt again, or gives everyone their call. */
  low_round: "redeal" | "award";
  /** A call of this or more is "big". */
  big_call: number | null;
  /** What making a big call wins: so many points, or the match. */
  big_call_reward: number | "match";
  /** The money that second place pays. Third place pays twice that, and so on. */
  stake: number | null;
  /** Whether a player whose total is below zero pays double. */
  double_if_negative: boolean;
  /** Everyone pays double if the winner's total reaches this. */
  double_at: number | null;
  /** The points that a call of 0 wins or loses. */
  nil: number | null;
  /** If a round's calls add up to less than this, an overtrick is a miss. */
  exact_under: number | null;
  /** How many players go through from this table of a tournament. */
  qualify: number | null;
  /** The sign that is shown with amounts, such as Rs. What an earlier release stored lacks it. */
  currency?: string | null;
};

/** The tricks that a player won. If the number is unknown, it is "made", or null for a miss. */
export type Count = number | "made" | null;

/** One round. Its lists are by seat. `adjustments` are penalties and bonuses, in points. */
export type Round = { calls: number[]; tricks?: Count[]; adjustments?: number[]; note?: string };

/** The two halves of a round, which are entered one after the other. */
export type Field = "calls" | "tricks";

export type Match = {
  players: string[];
  first_dealer: number;
  rules: Rules;
  rounds: Round[];
  /** Whether the players ended the match themselves. */
  stopped: boolean;
  /** Whether it was played against the bots. */
  practice?: boolean;
  title?: string;
  played_on?: string;
  /** Each seat's total in points, if nothing else is known of the match. It then has no rounds. */
  final_totals?: number[];
};

/** Why a round's numbers cannot stand. The codes are those of Python's `Refusal`. */
export type Problem = {
  code: string;
  round: number;
  seat?: number;
  /** The number at fault, or the sum. */
  value?: Count;
  /** Unknown counts allow several sums of tricks. This says which of them `value` is. */
  bound?: "least" | "most" | "nearest";
};

export const MOST_ROUNDS = 200;

/** Whether any calls or totals have been entered. */
export const hasNumbers = (match: Match) => Boolean(match.rounds.length || match.final_totals);

/** Points as whole tenths, which add up with no rounding errors. */
export const tenths = (points: number) => Math.round(points * 10);

/**
 * Whether two JSON values are equal, in any order of keys. A missing `currency` equals null, as the
 * rules that an earlier release stored on the phone lack that key.
 */
export function same(one: any, other: any): boolean {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every(
    (key) => same(one[key], other[key]) || (key === "currency" && !one[key] && !other[key]),
  );
}

/** The sum of the numbers among `values`. Anything else counts as 0. */
export function sum(values: unknown[]) {
  let total = 0;
  for (const value of values) if (typeof value === "number") total += value;
  return total;
}

/** A round has 17 tricks with three players, 13 with four, and 10 with five. */
export const tricksPerRound = ({ players }: Match) => [17, 13, 10][players.length - 3];

export function highestCall(match: Match) {
  return Math.min(match.rules.max_call ?? Infinity, tricksPerRound(match));
}

/** The seat that deals a round. */
export const dealer = (match: Match, round: number) =>
  (match.first_dealer + round - 1) % match.players.length;

/** The seats in the order in which they call. The dealer calls last. */
export function callingOrder(match: Match, round: number) {
  // The deal moves on one seat each round, so the next round's dealer is the first to call.
  return match.players.map((_, step) => dealer(match, round + 1 + step));
}

/** Whether the calls add up to too little for the round to be played. */
export const isLow = (rules: Rules, calls: number[]) => sum(calls) < (rules.min_call_sum ?? 0);

/** Whether the calls add up to so little that an overtrick is a miss. */
export const isExact = (rules: Rules, calls: unknown[]) => sum(calls) < (rules.exact_under ?? 0);

/** Whether winning so many tricks makes the call. In an `exact` round, an overtrick is a miss. */
export function isMade(rules: Rules, call: number, won: number, exact: boolean) {
  if (exact || call === 0) return won === call;
  const tooMany = { never: Infinity, two_over: call + 2, double_call: 2 * call }[rules.too_many];
  return won >= call && won < tooMany;
}

/**
 * Whether one call or one count of tricks could stand, whatever the round's other numbers are. An
 * unknown count stands only where the score does not depend on it.
 * @param call The same player's call, if `value` is a count.
 */
export function isAllowed(match: Match, field: Field, value: Count, call?: unknown) {
  const { rules } = match;
  if (value === null) return field === "tricks" && rules.miss !== "shortfall" && call !== 0;
  if (value === "made") return field === "tricks" && !rules.overtrick;
  if (field === "tricks") return value >= 0 && value <= tricksPerRound(match);
  if (value === 0) return rules.nil !== null;
  return value >= rules.min_call && value <= highestCall(match);
}

/**
 * What is wrong with a round's tricks, if they cannot add up to the number that a round has. An
 * unknown count may be any number that fits its mark of made or missed.
 */
function countProblem(match: Match, round: number, tricks: Count[]): Problem | null {
  const { calls } = match.rounds[round - 1];
  const needed = tricksPerRound(match);
  const exact = isExact(match.rules, calls);
  let sums = [0]; // Every sum that the seats so far can have.
  for (const [seat, won] of tricks.entries()) {
    if (!isAllowed(match, "tricks", won, calls[seat]))
      return { code: "count_needed", round, seat, value: won };
    const fits = (count: number) =>
      isMade(match.rules, calls[seat], count, exact) === (won === "made");
    const counts = typeof won === "number" ? [won] : [...Array(needed + 1).keys()].filter(fits);
    sums = [...new Set(sums.flatMap((total) => counts.map((count) => total + count)))];
  }
  if (sums.includes(needed)) return null;
  const [nearest] = sums.sort(
    (one, other) => Math.abs(one - needed) - Math.abs(other - needed) || one - other,
  );
  const problem = { code: "tricks_sum", round, value: nearest };
  const anyMade = tricks.includes("made");
  if (Math.min(...sums) > needed) return anyMade ? { ...problem, bound: "least" } : problem;
  if (Math.max(...sums) > needed || anyMade) return { ...problem, bound: "nearest" };
  return tricks.includes(null) ? { ...problem, bound: "most" } : problem;
}

/**
 * The first thing that is wrong with a round, or null. Only a low round or the last round may be
 * without tricks.
 */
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
