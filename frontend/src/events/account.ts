// An evening's standings, payments and turns: the twin of `calculator.events`, which a test holds
// equal. It touches no page. Amounts are whole hundredths, but for those that a file holds.

import { sum } from "../scoring/match.ts";
import type { Result } from "../scoring/result.ts";
import { settle } from "../scoring/result.ts";
import type { Evening, Paid, Stage } from "./changes.ts";
import { firstRecords } from "./changes.ts";

/** `people` are by seat. */
export type Played = { stage: Stage; result: Result; people: number[] };

export type Transfer = { payer: number; payee: number; amount: number };

export type Standing = {
  person: number;
  rank: number;
  matches: number;
  wins: number;
  points: number;
  /** What they have won or lost. */
  balance: number;
  /** What they have still to receive. */
  due: number;
};

/** Any number of winners divides a hundredth into so many parts. */
const PARTS = 60;
/** With more people, finding the fewest payments would take too long. */
const MOST_TO_SEARCH = 12;

/** @param amount As a file has it. */
export const hundredths = (amount: number) => Math.round(amount * 100);

/** The cash that has changed hands, each payment once. */
export const cashOf = (evening: Evening): Transfer[] => firstRecords(evening).map(transferOf);

export const transferOf = ({ payer, payee, amount }: Paid): Transfer => ({
  payer,
  payee,
  amount: hundredths(amount),
});

export const isUntouched = ({ match, next }: Result) => !match.rounds.length && Boolean(next);

/** By seat: whole hundredths, and the parts of one that a shared pot leaves. */
export function winnings({ stage, result }: Played) {
  const settlement = !(stage.void && result.ending === "stopped") && settle(result);
  if (!settlement) return [];
  const [pot, { winners }] = [sum(settlement.payments.map(({ amount }) => amount)), result];
  const [whole, parts] = [Math.floor(pot / winners.length), pot % winners.length];
  return settlement.amounts.map((amount, seat) =>
    winners.includes(seat)
      ? { whole, parts: (parts * PARTS) / winners.length }
      : { whole: amount, parts: 0 },
  );
}

/** Over the finished matches: by balance, then wins, then points. */
export function standings(evening: Evening, all: Played[]): Standing[] {
  const nothing = { rank: 1, matches: 0, wins: 0, points: 0, whole: 0, parts: 0 };
  const everyone = evening.players.map((_name, person) => ({
    person,
    ...nothing,
    balance: 0,
    due: 0,
  }));
  for (const played of all.filter(({ result }) => result.winners.length)) {
    const [{ winners, totals }, money] = [played.result, winnings(played)];
    played.people.forEach((person, seat) => {
      const own = everyone[person];
      const parts = own.parts + (money[seat]?.parts ?? 0);
      own.matches += 1;
      own.wins += Number(winners.includes(seat));
      own.points += totals[seat];
      own.whole += (money[seat]?.whole ?? 0) + Math.floor(parts / PARTS);
      own.parts = parts % PARTS;
    });
  }
  // The hundredths left over go to the nearest, and among those to the earliest on the list.
  const leftOver = -sum(everyone.map(({ whole }) => whole));
  [...everyone]
    .sort((one, other) => other.parts - one.parts)
    .forEach((own, place) => (own.due = own.balance = own.whole + Number(place < leftOver)));
  for (const { payer, payee, amount } of cashOf(evening)) {
    everyone[payer].due += amount;
    everyone[payee].due -= amount;
  }
  const behind: (one: (typeof everyone)[0], other: (typeof everyone)[0]) => number = (one, other) =>
    other.whole - one.whole ||
    other.parts - one.parts ||
    other.wins - one.wins ||
    other.points - one.points;
  for (const own of everyone) own.rank += everyone.filter((other) => behind(own, other) > 0).length;
  return everyone.sort(behind);
}

/** The most groups that each add up to zero. A group of n then needs n - 1 payments. */
function circles(amounts: number[]) {
  const [sums, most] = [[0], [0]];
  function bestToDrop(group: number) {
    let best = -1;
    for (let n = 0; n < amounts.length; n++)
      if ((group >> n) & 1 && (best < 0 || most[group ^ (1 << n)] > most[group ^ (1 << best)]))
        best = n;
    return best;
  }
  for (let group = 1; group < 1 << amounts.length; group++) {
    const member = bestToDrop(group);
    sums[group] = sums[group ^ (1 << member)] + amounts[member];
    most[group] = most[group ^ (1 << member)] + Number(!sums[group]);
  }
  const found: number[][] = [];
  for (let group = sums.length - 1; group;) {
    if (!sums[group]) found.unshift([]);
    const member = bestToDrop(group);
    found[0].push(member);
    group ^= 1 << member;
  }
  return found;
}

/** @param dues By person. They add up to zero. */
function fewestPayments(dues: number[]): Transfer[] {
  const [people, left] = [[...dues.keys()].filter((n) => dues[n]), [...dues]];
  const transfers: Transfer[] = [];
  const amounts = people.map((person) => dues[person]);
  for (const circle of people.length > MOST_TO_SEARCH ? [[...people.keys()]] : circles(amounts)) {
    const members = people.filter((_person, n) => circle.includes(n));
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

/** If the last payment was one of the proposals before it, the others stay. */
function proposals(dues: number[], paid: Transfer[]): Transfer[] {
  const [fresh, last, before] = [fewestPayments(dues), paid[paid.length - 1], [...dues]];
  if (!last) return fresh;
  before[last.payer] -= last.amount;
  before[last.payee] += last.amount;
  if (fewestPayments(before).length !== fresh.length + 1) return fresh;
  const earlier = proposals(before, paid.slice(0, -1));
  const others = earlier.filter(
    ({ payer, payee, amount }) =>
      payer !== last.payer || payee !== last.payee || amount !== last.amount,
  );
  return others.length < earlier.length ? others : fresh;
}

/** Those that would clear what is due. */
export function paymentsDue(evening: Evening, everyone: Standing[]) {
  const byPerson = [...everyone].sort((one, other) => one.person - other.person);
  return proposals(
    byPerson.map(({ due }) => due),
    cashOf(evening),
  );
}

export const present = ({ players, away }: Evening) =>
  [...players.keys()].filter((person) => !away.includes(person));

/** All who are present: first those who have played fewest, then who have sat out longest. */
export function queue(evening: Evening, all: Played[]) {
  const begun = all.filter(({ result }) => !isUntouched(result));
  const turns = evening.players.map((_name, person) =>
    [...begun.keys()].filter((n) => begun[n].people.includes(person)),
  );
  const last = (person: number) => Math.max(-1, ...turns[person]);
  return present(evening).sort(
    (one, other) => turns[one].length - turns[other].length || last(one) - last(other),
  );
}

/** The last match's players stay, but for the one who came last. */
export function withLastMakingWay(fair: number[], { result, people }: Played) {
  const stay = result.standings.map((seat) => people[seat]);
  const out = stay.splice(-1);
  const waiting = fair.filter((person) => !people.includes(person));
  return [...stay, ...waiting, ...out].filter((person) => fair.includes(person));
}
