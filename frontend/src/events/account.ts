// An evening's standings, who should pay whom, and whose turn it is to play. An evening is a series
// of matches among one group of people, whose money is settled all together. A "person" is a
// position in the evening's list of players.
//
// Amounts of money are whole hundredths here, but for the stored ones in `Paid`. This is the twin
// of `calculator/events/evenings/standings.py` and `payments.py`: the same logic, held equal by tests. It
// touches no page.
//
// A match's `Stage` is its entry in the evening, which is marked `void` if the match does not count
// for the money when it is stopped early. In a `Result`, `next` is null once the match is finished,
// and `standings` are the seats from first place to last.

import { sum } from "../scoring/match.ts";
import type { Result } from "../scoring/result.ts";
import { settle } from "../scoring/result.ts";
import type { Evening, Paid, Stage } from "./changes.ts";
import { firstRecords } from "./changes.ts";

/** One match of an evening: its entry there, its result, and the person in each seat. */
export type Played = { stage: Stage; result: Result; people: number[] };

/** A payment from one person to another, either made or proposed. */
export type Transfer = { payer: number; payee: number; amount: number };

/** One person's line in the evening's standings. `points` are in tenths. */
export type Standing = {
  person: number;
  rank: number;
  matches: number;
  wins: number;
  points: number;
  /** The money that they have won. It is below zero if they have lost. */
  balance: number;
  /** The money that they have still to receive. It is below zero if they owe. */
  due: number;
};

/** An exact amount of money: `whole` hundredths, and so many `parts` of one more. */
type Exact = { whole: number; parts: number };

/** A standing, with its balance before rounding. */
type Tally = Standing & Exact;

/** A hundredth has so many parts, which two, three, four or five winners can share exactly. */
const PARTS = 60;
/** The most people for whom the fewest payments are searched for. More would take too long. */
const MOST_TO_SEARCH = 12;

/** A stored amount of money, such as 12.5, in whole hundredths. */
export const hundredths = (amount: number) => Math.round(amount * 100);

/** The cash that has changed hands. A payment that two phones have both recorded counts once. */
export const cashOf = (evening: Evening): Transfer[] => firstRecords(evening).map(transferOf);

export const transferOf = ({ payer, payee, amount }: Paid): Transfer => ({
  payer,
  payee,
  amount: hundredths(amount),
});

/** Whether a match is still open, and has no round yet. */
export const isUntouched = ({ match, next }: Result) => !match.rounds.length && Boolean(next);

/**
 * What each seat won or lost in a match, with a shared pot divided exactly. The list is empty if no
 * money was won, or if the match was stopped early and is marked as not counting.
 */
export function winnings({ stage, result }: Played): Exact[] {
  if (stage.void && result.ending === "stopped") return [];
  const settlement = settle(result);
  if (!settlement) return [];
  const { winners } = result;
  // `payments` are what the losers pay. `amounts` are what each seat receives, rounded.
  const pot = sum(settlement.payments.map(({ amount }) => amount));
  const whole = Math.floor(pot / winners.length);
  const parts = ((pot % winners.length) * PARTS) / winners.length;
  return settlement.amounts.map((amount, seat) =>
    winners.includes(seat) ? { whole, parts } : { whole: amount, parts: 0 },
  );
}

/** Add a finished match to the tallies of those who played it. */
function addMatch(everyone: Tally[], played: Played) {
  const { winners, totals } = played.result;
  const money = winnings(played);
  played.people.forEach((person, seat) => {
    const own = everyone[person];
    const parts = own.parts + (money[seat]?.parts ?? 0);
    own.matches += 1;
    if (winners.includes(seat)) own.wins += 1;
    own.points += totals[seat];
    own.whole += (money[seat]?.whole ?? 0) + Math.floor(parts / PARTS);
    own.parts = parts % PARTS;
  });
}

/**
 * Round the balances to whole hundredths that still add up to zero. The hundredths left over go to
 * those who are nearest to one more, and among those to the earliest on the list.
 */
function roundBalances(everyone: Tally[]) {
  const leftOver = -sum(everyone.map(({ whole }) => whole));
  const nearestFirst = [...everyone].sort((one, other) => other.parts - one.parts);
  nearestFirst.forEach((own, place) => {
    own.balance = own.whole + (place < leftOver ? 1 : 0);
  });
}

/** Compare two people for sorting. The result is above zero if `one` ranks behind `other`. */
const behind = (one: Tally, other: Tally) =>
  other.whole - one.whole ||
  other.parts - one.parts ||
  other.wins - one.wins ||
  other.points - one.points;

/** Everyone's standing over the finished matches, best first: by balance, wins and then points. */
export function standings(evening: Evening, all: Played[]): Standing[] {
  const everyone: Tally[] = evening.players.map((_name, person) => ({
    person,
    rank: 1,
    matches: 0,
    wins: 0,
    points: 0,
    whole: 0,
    parts: 0,
    balance: 0,
    due: 0,
  }));
  for (const played of all) if (played.result.winners.length) addMatch(everyone, played);
  roundBalances(everyone);
  for (const own of everyone) {
    own.rank += everyone.filter((other) => behind(own, other) > 0).length;
    own.due = own.balance;
  }
  for (const { payer, payee, amount } of cashOf(evening)) {
    everyone[payer].due += amount;
    everyone[payee].due -= amount;
  }
  return everyone.sort(behind);
}

/**
 * Split amounts that add up to zero into as many "circles" as possible, each of which adds up to
 * zero by itself. A circle of n people needs n - 1 payments, so the most circles need the fewest.
 * Each circle is a list of positions in `amounts`.
 */
function circles(amounts: number[]) {
  // Every group of members is tried. A group is a number, whose bit n is set if n is a member.
  // `less` gives a group without one of its members.
  const has = (group: number, member: number) => Boolean(group & (1 << member));
  const less = (group: number, member: number) => group ^ (1 << member);
  const sums = [0]; // For each group, what its amounts add up to.
  const most = [0]; // For each group, the most circles that can be made within it.

  /** The member without whom a group still has the most circles. */
  function bestToDrop(group: number) {
    let best = -1;
    for (let member = 0; member < amounts.length; member++) {
      if (!has(group, member)) continue;
      if (best < 0 || most[less(group, member)] > most[less(group, best)]) best = member;
    }
    return best;
  }

  const everyone = 2 ** amounts.length - 1;
  for (let group = 1; group <= everyone; group++) {
    const member = bestToDrop(group);
    const others = less(group, member);
    sums[group] = sums[others] + amounts[member];
    most[group] = most[others] + (sums[group] ? 0 : 1);
  }

  // Drop the members one by one. Whenever those who remain add up to zero, a new circle begins.
  const found: number[][] = [];
  let remaining = everyone;
  while (remaining) {
    if (!sums[remaining]) found.unshift([]);
    const member = bestToDrop(remaining);
    found[0].push(member);
    remaining = less(remaining, member);
  }
  return found;
}

/**
 * The fewest payments that clear what is due, the largest first. With too many people to search,
 * they are at most one fewer than the people.
 * @param dues What each person has still to receive. These add up to zero.
 */
function fewestPayments(dues: number[]): Transfer[] {
  const people = [...dues.keys()].filter((person) => dues[person]);
  const amounts = people.map((person) => dues[person]);
  const groups = people.length > MOST_TO_SEARCH ? [[...people.keys()]] : circles(amounts);
  const left = [...dues];
  const transfers: Transfer[] = [];
  for (const group of groups) {
    const members = people.filter((_person, index) => group.includes(index));
    // Whoever owes the most pays whoever is owed the most, until all in the group are clear.
    while (members.some((person) => left[person])) {
      const payer = members.reduce((best, each) => (left[each] < left[best] ? each : best));
      const payee = members.reduce((best, each) => (left[each] > left[best] ? each : best));
      const amount = Math.min(-left[payer], left[payee]);
      transfers.push({ payer, payee, amount });
      left[payer] += amount;
      left[payee] -= amount;
    }
  }
  return transfers.sort(
    (one, other) => other.amount - one.amount || one.payer - other.payer || one.payee - other.payee,
  );
}

/**
 * The fewest payments for what is still due after those in `paid`.
 *
 * Several sets of payments are often as few. If the last payment was one of those proposed before
 * it, the others stay, as people may already be counting out their cash.
 */
function proposals(dues: number[], paid: Transfer[]): Transfer[] {
  const fresh = fewestPayments(dues);
  const last = paid[paid.length - 1];
  if (!last) return fresh;
  const before = [...dues]; // What was due before the last payment.
  before[last.payer] -= last.amount;
  before[last.payee] += last.amount;
  // A payment that was proposed leaves exactly one fewer to make.
  if (fewestPayments(before).length !== fresh.length + 1) return fresh;
  const earlier = proposals(before, paid.slice(0, -1));
  const others = earlier.filter(
    ({ payer, payee, amount }) =>
      payer !== last.payer || payee !== last.payee || amount !== last.amount,
  );
  return others.length < earlier.length ? others : fresh;
}

/** The payments that would clear all that is still due. */
export function paymentsDue(evening: Evening, everyone: Standing[]) {
  const byPerson = [...everyone].sort((one, other) => one.person - other.person);
  const dues = byPerson.map(({ due }) => due);
  return proposals(dues, cashOf(evening));
}

/** The people who have not left. */
const present = ({ players, away }: Evening) =>
  [...players.keys()].filter((person) => !away.includes(person));

/**
 * Everyone who is present, in the order of their claim to a seat: first those who have played the
 * fewest matches, and among them those who have sat out the longest.
 */
export function queue(evening: Evening, all: Played[]) {
  const begun = all.filter(({ result }) => !isUntouched(result));
  // For each person, the positions of the matches that they have played.
  const turns = evening.players.map((_name, person) =>
    [...begun.keys()].filter((position) => begun[position].people.includes(person)),
  );
  const last = (person: number) => Math.max(-1, ...turns[person]);
  return present(evening).sort(
    (one, other) => turns[one].length - turns[other].length || last(one) - last(other),
  );
}

/**
 * Another order of claim to a seat: the players of the last match stay, but whoever came last in it
 * goes to the back, behind those who were waiting.
 * @param fair The order that `queue` gives.
 */
export function withLastMakingWay(fair: number[], { result, people }: Played) {
  const stay = result.standings.map((seat) => people[seat]);
  const out = stay.splice(-1);
  const waiting = fair.filter((person) => !people.includes(person));
  return [...stay, ...waiting, ...out].filter((person) => fair.includes(person));
}
