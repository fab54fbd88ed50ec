// What follows from a match's numbers: scores, totals, ranks, the winner and the payments.
// Points are whole tenths here, and amounts whole hundredths.

import type { Count, Field, Match, Round, Rules } from "./match.ts";
import { dealer, isExact, isLow, isMade, sum, tenths } from "./match.ts";

export type Score = {
  call: number;
  won: Count;
  outcome: "made" | "big_call" | "missed" | "too_many" | "awarded";
  earned: number;
  adjustment: number;
  points: number;
  missed: boolean;
};

export type ScoredRound = {
  number: number;
  dealer: number;
  kind: "regular" | "tie_break" | "not_counted";
  recorded: Round;
  scores: Score[] | null;
  totals: number[] | null;
};

/** The calls, or the tricks, of one round. */
export type Step = { round: number; field: Field };

export type Result = {
  match: Match;
  status: "playing" | "tie_break" | "finished";
  ending: "played_out" | "big_call" | "stopped" | null;
  rounds: ScoredRound[];
  /** The complete rounds that make up the totals. */
  counted: ScoredRound[];
  totals: number[];
  ranks: number[];
  /** The seats from first place to last. */
  standings: number[];
  leaders: number[];
  winners: number[];
  next: Step | null;
};

export type Payment = {
  seat: number;
  amount: number;
  forPlace: number;
  tied: boolean;
  belowZero: boolean;
  highWinner: boolean;
};

export const MOST_SCHEDULED_ROUNDS = 100;

export const isBig = (rules: Rules, call: number) =>
  rules.big_call !== null && call >= rules.big_call;

function earn(
  rules: Rules,
  call: number,
  count: Count,
  exact: boolean,
): [Score["outcome"], number] {
  const won = count === "made" ? call : count;
  if (call === 0) {
    const points = tenths(rules.nil ?? 0);
    return won === 0 ? ["made", points] : ["missed", -points];
  }
  if (won === null || won < call) {
    return ["missed", -10 * (won !== null && rules.miss === "shortfall" ? call - won : call)];
  }
  if (!isMade(rules, call, won, exact)) return ["too_many", -10 * call];
  if (isBig(rules, call) && rules.big_call_reward !== "match") {
    return ["big_call", tenths(rules.big_call_reward)];
  }
  const earned = 10 * call + tenths(rules.overtrick) * (won - call);
  return [isBig(rules, call) ? "big_call" : "made", earned];
}

/**
 * A made call earns the call and its overtricks; a missed call loses the call.
 * @param won Undefined in a round that is awarded without play.
 */
export function scoreCall(
  rules: Rules,
  call: number,
  won: Count | undefined,
  adjustment = 0,
  exact = false,
): Score {
  const [outcome, earned]: [Score["outcome"], number] =
    won === undefined ? ["awarded", 10 * call] : earn(rules, call, won, exact);
  const missed = outcome === "missed" || outcome === "too_many";
  const points = earned + adjustment;
  return { call, won: won ?? null, outcome, earned, adjustment, points, missed };
}

/** Null while the round waits for its tricks. */
function scoreRound(rules: Rules, { calls, tricks, adjustments }: Round) {
  const played = !isLow(rules, calls);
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

function isDue(rules: Rules, number: number, totals: number[]) {
  if (rules.target_score !== null && Math.max(...totals) >= tenths(rules.target_score)) return true;
  return number === rules.rounds;
}

/** Equal totals share a rank. A big call that wins the match ranks first on any total. */
function rank(totals: number[], outright = -1) {
  const merits = totals.map((total, seat) => (seat === outright ? Infinity : total));
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

/** The seats that are tied for the win, or for the last place that goes through. */
export function levelAtTheCut(rules: Rules, totals: number[]) {
  const [lastIn, firstOut] = [...totals]
    .sort((one, other) => other - one)
    .slice((rules.qualify ?? 1) - 1);
  return [...totals.keys()].filter((seat) => totals[seat] === lastIn && lastIn === firstOut);
}

export function score(match: Match): Result {
  const { rules, players } = match;
  let totals = players.map(() => 0);
  let [due, outright] = [false, -1];
  let ending: Result["ending"] = null;
  const rounds: ScoredRound[] = [];
  for (const recorded of match.rounds) {
    const number = rounds.length + 1;
    const kind = ending ? "not_counted" : due ? "tie_break" : "regular";
    const scores = scoreRound(rules, recorded);
    let running = null;
    if (scores && !ending) {
      running = totals = totals.map((total, seat) => total + scores[seat].points);
      due ||= isDue(rules, number, totals);
      if (rules.big_call_reward === "match") {
        outright = scores.findIndex(({ outcome }) => outcome === "big_call");
      }
      if (outright >= 0) ending = "big_call";
      else if (due && (rules.tie === "share" || !levelAtTheCut(rules, totals).length))
        ending = "played_out";
    }
    rounds.push({ number, dealer: dealer(match, number), kind, recorded, scores, totals: running });
  }
  if (match.stopped) ending ??= "stopped";
  const ranks = rank(totals, outright);
  const counted = rounds.filter((round) => round.totals);
  const standings = [...players.keys()].sort((one, other) => ranks[one] - ranks[other]);
  const leaders = counted.length ? standings.filter((seat) => ranks[seat] === 1) : [];
  const next: Step =
    rounds[rounds.length - 1]?.scores === null
      ? { round: rounds.length, field: "tricks" }
      : { round: rounds.length + 1, field: "calls" };
  return {
    ...{ match, ending, rounds, counted, totals, ranks, standings, leaders },
    status: ending ? "finished" : due ? "tie_break" : "playing",
    winners: ending ? leaders : [],
    next: ending ? null : next,
  };
}

export function withOneMoreRound(match: Match): Match {
  const played = score(match).rounds.filter((round) => round.scores).length;
  const rounds = Math.min(played + 1, MOST_SCHEDULED_ROUNDS);
  return { ...match, rules: { ...match.rules, rounds } };
}

/** The numbers of the rounds that are expected and not begun. */
export function toCome({ next, status, match }: Result) {
  const scheduled = (status === "playing" && match.rules.rounds) || 0;
  const count = next ? Math.max(next.round, scheduled) - match.rounds.length : 0;
  return [...Array(count).keys()].map((n) => match.rounds.length + 1 + n);
}

/** Whether the match ended on its round count, so that raising it reopens it. */
export const canGoOn = ({ match, next }: Result) =>
  !next && score(withOneMoreRound(match)).next !== null;

/**
 * Second place pays one stake, third two, and so on; the winners split the pot.
 * @returns `amounts` are by seat.
 */
export function settle({
  match: { rules },
  totals,
  ranks,
  standings,
  winners,
}: Result): { payments: Payment[]; amounts: number[] } | null {
  const { stake } = rules;
  if (stake === null || !winners.length) return null;
  const highWinner = rules.double_at !== null && totals[winners[0]] >= tenths(rules.double_at);
  const amounts = ranks.map(() => 0);
  const payments = standings.slice(winners.length).map((seat) => {
    const level = ranks.filter((other) => other === ranks[seat]).length;
    const forPlace = 100 * stake * (ranks[seat] - 1) + 50 * stake * (level - 1);
    const belowZero = rules.double_if_negative && totals[seat] < 0;
    const amount = forPlace * (belowZero ? 2 : 1) * (highWinner ? 2 : 1);
    amounts[seat] = -amount;
    return { seat, amount, forPlace, tied: level > 1, belowZero, highWinner };
  });
  const pot = sum(payments.map(({ amount }) => amount));
  for (const seat of winners) amounts[seat] = Math.floor(pot / winners.length);
  amounts[winners[0]] += pot % winners.length;
  return { payments, amounts };
}
