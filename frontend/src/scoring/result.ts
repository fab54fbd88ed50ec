// What follows from a match's numbers: scores, totals, ranks, the winner and the payments. Points
// are whole tenths here, and amounts of money whole hundredths.
//
// This is the twin of `calls.py`, `result.py` and `settlement.py` in `calculator/scoring/`: the
// same logic, held equal by tests. The type `Rules` explains each house rule.
//
// `Rules` and a match's recorded rounds have points as decimals, which `tenths` converts. A call of
// 4 is worth 4 points, so `10 * call` is a call's worth in tenths. A `Count` of tricks that is not
// known is "made" for a made call, and null for a miss.

import type { Count, Field, Match, Round, Rules } from "./match.ts";
import { dealer, isExact, isLow, isMade, sum, tenths } from "./match.ts";

/** What one player scores in one round. */
export type Score = {
  call: number;
  won: Count;
  /** A call is "awarded" without play if the round's calls add up to too little. */
  outcome: "made" | "big_call" | "missed" | "too_many" | "awarded";
  /** The points for the call and its tricks. */
  earned: number;
  /** A penalty or a bonus. */
  adjustment: number;
  /** The sum of `earned` and `adjustment`. */
  points: number;
  /** Whether the call was lost, by too few tricks or too many. */
  missed: boolean;
};

type Earning = [outcome: Score["outcome"], earned: number];

export type ScoredRound = {
  number: number;
  dealer: number;
  /** A round is "not_counted" if the match was decided before it. */
  kind: "regular" | "tie_break" | "not_counted";
  recorded: Round;
  /** Each seat's score, or null while the round waits for its tricks. */
  scores: Score[] | null;
  /** Each seat's total after this round, or null if the round is incomplete or not counted. */
  totals: number[] | null;
};

/** One half of a round: its calls, or its tricks. */
export type Step = { round: number; field: Field };

export type Result = {
  match: Match;
  status: "playing" | "tie_break" | "finished";
  /**
   * Why the match ended: by its rounds or target, by a big call that wins it, or by the players.
   */
  ending: "played_out" | "big_call" | "stopped" | null;
  rounds: ScoredRound[];
  /** The complete rounds that make up the totals. */
  counted: ScoredRound[];
  totals: number[];
  /** Each seat's place, from 1. */
  ranks: number[];
  /** The seats from first place to last. */
  standings: number[];
  /** The seats in first place. There are none until a round is complete. */
  leaders: number[];
  /** The leaders, once the match is finished. */
  winners: number[];
  /** What is to be entered next, or null if the match is finished. */
  next: Step | null;
};

/** What one loser pays, and why. */
export type Payment = {
  seat: number;
  amount: number;
  /** The amount before any doubling. */
  forPlace: number;
  /** Whether the place is shared. */
  tied: boolean;
  /** Whether the amount is doubled because the payer's total is below zero. */
  belowZero: boolean;
  /** Whether the amount is doubled because the winner's total is high. */
  highWinner: boolean;
};

type Settlement = {
  payments: Payment[];
  /** What each seat receives. It is below zero for those who pay. */
  amounts: number[];
};

export const MOST_SCHEDULED_ROUNDS = 100;

/** Whether a call is high enough to earn the rules' special reward if it is made. */
export const isBig = (rules: Rules, call: number) =>
  rules.big_call !== null && call >= rules.big_call;

/** How a call came out, and what it earns. `exact` is whether an overtrick is a miss. */
function earn(rules: Rules, call: number, count: Count, exact: boolean): Earning {
  const won = count === "made" ? call : count;
  if (call === 0) {
    // `nil` is the points that a call of 0 wins or loses.
    const points = tenths(rules.nil ?? 0);
    return won === 0 ? ["made", points] : ["missed", -points];
  }
  if (won === null || won < call) {
    // Under "shortfall", a miss loses only the tricks that it lacks.
    const lost = won !== null && rules.miss === "shortfall" ? call - won : call;
    return ["missed", -10 * lost];
  }
  if (!isMade(rules, call, won, exact)) return ["too_many", -10 * call];
  if (isBig(rules, call) && rules.big_call_reward !== "match") {
    return ["big_call", tenths(rules.big_call_reward)];
  }
  const earned = 10 * call + tenths(rules.overtrick) * (won - call);
  return [isBig(rules, call) ? "big_call" : "made", earned];
}

/**
 * Score one call. A made call earns the call and its overtricks; a missed call loses the call.
 * @param won The tricks won, or undefined in a round that is awarded without play.
 * @param adjustment A penalty or a bonus, in tenths.
 * @param exact Whether an overtrick is a miss in this round.
 */
export function scoreCall(
  rules: Rules,
  call: number,
  won: Count | undefined,
  adjustment = 0,
  exact = false,
): Score {
  const [outcome, earned]: Earning =
    won === undefined ? ["awarded", 10 * call] : earn(rules, call, won, exact);
  const missed = outcome === "missed" || outcome === "too_many";
  const points = earned + adjustment;
  return { call, won: won ?? null, outcome, earned, adjustment, points, missed };
}

/** Each seat's score in a round, or null while the round waits for its tricks. */
function scoreRound(rules: Rules, { calls, tricks, adjustments }: Round) {
  const played = !isLow(rules, calls); // Calls that add up to too little are awarded instead.
  if (played && !tricks) return null;
  return calls.map((call, seat) =>
    scoreCall(
      rules,
      call,
      played ? tricks?.[seat] : undefined,
      tenths(adjustments?.[seat] ?? 0),
      isExact(rules, calls),
    ),
  );
}

/** Whether this round brings the match to its end, unless there is a tie to break. */
function isDueToEnd(rules: Rules, round: number, totals: number[]) {
  if (rules.target_score !== null && Math.max(...totals) >= tenths(rules.target_score)) return true;
  return round === rules.rounds;
}

/**
 * Each seat's place, from 1. Equal totals share a place.
 * @param outright The seat that has won by a big call, or -1. It is first whatever its total.
 */
function rank(totals: number[], outright = -1) {
  const merits = totals.map((total, seat) => (seat === outright ? Infinity : total));
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

/**
 * The seats that are tied for the win, or in a tournament for the last place that goes through.
 * There are none if that place is clear.
 */
export function levelAtTheCut(rules: Rules, totals: number[]) {
  const highestFirst = [...totals].sort((one, other) => other - one);
  // `qualify` is how many go through from a tournament's table. Otherwise only first place counts.
  const [lastIn, firstOut] = highestFirst.slice((rules.qualify ?? 1) - 1);
  return [...totals.keys()].filter((seat) => totals[seat] === lastIn && lastIn === firstOut);
}

/** Work out the whole result of a match from its recorded numbers. */
export function score(match: Match): Result {
  const { rules, players } = match;
  let totals = match.final_totals?.map(tenths) ?? players.map(() => 0);
  let isDue = false; // Once the match is due to end, any further round is a tie-break.
  let outright = -1; // The seat that has won the match by a big call, if any has.
  let ending: Result["ending"] = match.final_totals ? "played_out" : null;
  const rounds: ScoredRound[] = [];
  for (const recorded of match.rounds) {
    const number = rounds.length + 1;
    let kind: ScoredRound["kind"] = isDue ? "tie_break" : "regular";
    if (ending) kind = "not_counted";
    const scores = scoreRound(rules, recorded);
    let running = null;
    if (scores && !ending) {
      totals = totals.map((total, seat) => total + scores[seat].points);
      running = totals;
      isDue ||= isDueToEnd(rules, number, totals);
      if (rules.big_call_reward === "match") {
        outright = scores.findIndex(({ outcome }) => outcome === "big_call");
      }
      if (outright >= 0) ending = "big_call";
      else if (isDue && (rules.tie === "share" || !levelAtTheCut(rules, totals).length))
        ending = "played_out";
    }
    rounds.push({ number, dealer: dealer(match, number), kind, recorded, scores, totals: running });
  }
  if (match.stopped) ending ??= "stopped";

  const ranks = rank(totals, outright);
  const counted = rounds.filter((round) => round.totals);
  const standings = [...players.keys()].sort((one, other) => ranks[one] - ranks[other]);
  const hasScores = counted.length || match.final_totals;
  const leaders = hasScores ? standings.filter((seat) => ranks[seat] === 1) : [];
  const waitsForTricks = rounds[rounds.length - 1]?.scores === null;
  const next: Step = waitsForTricks
    ? { round: rounds.length, field: "tricks" }
    : { round: rounds.length + 1, field: "calls" };
  const statusIfOpen = isDue ? "tie_break" : "playing";
  return {
    match,
    ending,
    rounds,
    counted,
    totals,
    ranks,
    standings,
    leaders,
    status: ending ? "finished" : statusIfOpen,
    winners: ending ? leaders : [],
    next: ending ? null : next,
  };
}

/** The match, with its rules changed so that it lasts one round more than has been played. */
export function withOneMoreRound(match: Match): Match {
  const played = score(match).rounds.filter((round) => round.scores).length;
  const rounds = Math.min(played + 1, MOST_SCHEDULED_ROUNDS);
  return { ...match, rules: { ...match.rules, rounds } };
}

/** The numbers of the rounds that are expected and not begun. */
export function toCome({ next, status, match }: Result) {
  const scheduled = status === "playing" ? (match.rules.rounds ?? 0) : 0;
  const count = next ? Math.max(next.round, scheduled) - match.rounds.length : 0;
  return [...Array(count).keys()].map((n) => match.rounds.length + 1 + n);
}

/** Whether the match ended on its number of rounds, so that one more round would reopen it. */
export const canGoOn = ({ match, next }: Result) =>
  !next && score(withOneMoreRound(match)).next !== null;

/**
 * Who pays what, or null if there is no stake or no winner. Second place pays one stake, third
 * place two, and so on. The winners split the pot.
 */
export function settle(result: Result): Settlement | null {
  const { match, totals, ranks, standings, winners } = result;
  const { stake, double_at, double_if_negative } = match.rules;
  if (stake === null || !winners.length) return null;
  const highWinner = double_at !== null && totals[winners[0]] >= tenths(double_at);
  const amounts = ranks.map(() => 0);
  const payments = standings.slice(winners.length).map((seat) => {
    // Players who share a place each pay the average of the places that they fill.
    const sharing = ranks.filter((other) => other === ranks[seat]).length;
    const stakes = ranks[seat] - 1 + (sharing - 1) / 2;
    const forPlace = 100 * stake * stakes; // The rules have the stake in whole units of money.
    const belowZero = double_if_negative && totals[seat] < 0;
    const amount = forPlace * (belowZero ? 2 : 1) * (highWinner ? 2 : 1);
    amounts[seat] = -amount;
    return { seat, amount, forPlace, tied: sharing > 1, belowZero, highWinner };
  });
  const pot = sum(payments.map(({ amount }) => amount));
  for (const seat of winners) amounts[seat] = Math.floor(pot / winners.length);
  amounts[winners[0]] += pot % winners.length; // The first winner gets the odd hundredths.
  return { payments, amounts };
}
