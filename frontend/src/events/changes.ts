// An evening, and what a change makes of it: the twin of `events/evening_changes.py`.

import type { Rules } from "../scoring/match.ts";
import { nameKey, tidy, toldApart } from "../scoring/text.ts";

/** One match. Its `people` are by the players' ids. */
export type Stage = {
  tables: { people: number[]; match: string }[];
  void?: boolean;
  started?: boolean;
};

/** As a scorebook file has it. A person is their place in `players`. */
export type Evening = {
  name: string;
  day: string;
  seed: number;
  players: string[];
  /** For each person, one from each phone that has added them. */
  ids: string[][];
  away: number[];
  /** For the matches to come. */
  rules: Rules;
  stages: Stage[];
  paid: Paid[];
  /** The ids of the records that were taken back. */
  taken_back?: string[];
  ended: boolean;
};

/** One phone's record of a payment. */
export type Paid = {
  id: string;
  payer: number;
  payee: number;
  amount: number;
  /** The id of another phone's record, if this may be the same payment. */
  same_as?: string;
  /** Whether someone has said that it is the same. */
  is_confirmed?: boolean;
};

/** A person as this phone knows them. */
export type Who = { name: string; id: string };

/** To "drop" a match takes it out only if it has not begun. */
export type Change =
  | { do: "person"; who: Who; away?: boolean }
  | { do: "rename"; who: Who; name: string }
  | { do: "strike"; who: Who }
  | { do: "match"; match: string; people: Who[] }
  | { do: "take_out"; match: string }
  | { do: "drop"; match: string }
  | { do: "void"; match: string; void: boolean }
  | { do: "seat"; match: string; player: number; who: Who; was: Who }
  | { do: "pay"; payment: string; from: Who; to: Who; amount: number; seen?: string[] }
  | { do: "decide"; payment: string; isSame: boolean }
  | { do: "take_back"; payment: string }
  | { do: "rules"; rules: Partial<Rules>; was: Rules }
  | { do: "end"; ended: boolean };

export const [FEWEST_PEOPLE, MOST_PEOPLE, LARGEST_PAYMENT] = [3, 12, 10 ** 12];
export const MOST_FROM_TWO_PHONES = 2 * MOST_PEOPLE;

export const who = ({ players, ids }: Evening, person: number): Who => ({
  name: players[person],
  id: ids[person][0],
});

/** @returns Below zero for nobody. */
export const personCalled = ({ players }: Evening, name: string): number =>
  players.map(nameKey).indexOf(nameKey(name));

export function find(evening: Evening, { id, name }: Who) {
  const person = evening.ids.findIndex((ids) => ids.includes(id));
  return person < 0 ? personCalled(evening, name) : person;
}

export const stageOf = ({ stages }: Evening, match: string) =>
  stages.find(({ tables }) => tables[0].match === match);

/** Whether they have had no seat and no payment. */
export const isUnused = ({ stages, paid }: Evening, person: number) =>
  !stages.some(({ tables }) => tables[0].people.includes(person)) &&
  !paid.some(({ payer, payee }) => payer === person || payee === person);

/** The id that all the records of one payment share. */
export const paymentId = (record: Paid) => record.same_as ?? record.id;

/** The evening's payments: the first record of each. */
export const firstRecords = ({ paid }: Evening) =>
  paid.filter((record) => paid.find((each) => paymentId(each) === paymentId(record)) === record);

/** The records that may repeat another, and that nobody has decided on. */
export function doubtful(evening: Evening) {
  const counted = firstRecords(evening);
  return evening.paid.filter((record) => !counted.includes(record) && !record.is_confirmed);
}

/** Whether two records are of the same amount between the same people. */
export const isAlike = (one: Omit<Paid, "id">, other: Omit<Paid, "id">) =>
  one.payer === other.payer && one.payee === other.payee && one.amount === other.amount;

/** Put someone on the list, unless they are. One name is one person. */
function enlist(evening: Evening, someone: Who) {
  const person = find(evening, someone);
  if (person < 0) {
    evening.ids.push([someone.id]);
    return evening.players.push(someone.name) - 1;
  }
  if (!evening.ids[person].includes(someone.id)) evening.ids[person].push(someone.id);
  return person;
}

/** Those after them move up the list. */
function strikeOff(evening: Evening, person: number) {
  const moved = (other: number) => other - Number(other > person);
  for (const list of [evening.players, evening.ids]) list.splice(person, 1);
  evening.away = evening.away.filter((other) => other !== person).map(moved);
  for (const { tables } of evening.stages) tables[0].people = tables[0].people.map(moved);
  for (const each of evening.paid) [each.payer, each.payee] = [each.payer, each.payee].map(moved);
}

function changeMatch(
  evening: Evening,
  change: Change & { match: string },
  hasBegun: (match: string) => boolean,
) {
  const stage = stageOf(evening, change.match);
  if (!stage && change.do === "match") {
    const people = change.people.map((someone) => enlist(evening, someone));
    evening.stages.push({ tables: [{ people, match: change.match }], started: true });
    evening.ended = false;
  }
  if (!stage) return;
  if (change.do === "take_out" || (change.do === "drop" && !hasBegun(change.match)))
    evening.stages = evening.stages.filter((other) => other !== stage);
  if (change.do === "void") stage.void = change.void;
  if (change.do !== "seat") return;
  const [table] = stage.tables;
  const [person, before] = [enlist(evening, change.who), table.people[change.player]];
  table.people = table.people.map((each) => ({ [person]: before, [before]: person })[each] ?? each);
}

function changePerson(evening: Evening, change: Change & { who: Who }) {
  if (change.do === "strike") {
    const person = find(evening, change.who);
    if (person >= 0 && isUnused(evening, person)) strikeOff(evening, person);
    return;
  }
  const person = enlist(evening, change.who);
  if (change.do === "rename") evening.players[person] = change.name;
  if (change.do !== "person") return;
  const others = evening.away.filter((other) => other !== person);
  evening.away = change.away ? [...others, person].sort((one, other) => one - other) : others;
}

function pay(evening: Evening, { payment: id, from, to, amount, seen }: Change & { do: "pay" }) {
  const [payer, payee] = [from, to].map((someone) => enlist(evening, someone));
  const isRecorded = evening.paid.some((each) => each.id === id);
  if (isRecorded && payer !== payee) return; // A payment to oneself is refused, even as a repeat.
  const record = { id, payer, payee, amount };
  const known = evening.paid.filter((each) => !seen || seen.includes(each.id)).map(paymentId);
  const twin = firstRecords(evening).find(
    (each) => isAlike(each, record) && !known.includes(paymentId(each)),
  );
  evening.paid.push(twin ? { ...record, same_as: paymentId(twin) } : record);
  evening.taken_back = evening.taken_back?.filter((other) => other !== id);
}

function changeRecord(evening: Evening, change: Change & { do: "decide" | "take_back" }) {
  const record = evening.paid.find(({ id }) => id === change.payment);
  if (!record) return;
  if (change.do === "take_back") {
    evening.paid = evening.paid.filter((other) => other !== record);
    evening.taken_back = [...(evening.taken_back ?? []), record.id];
  } else if (record.same_as) {
    record.is_confirmed = change.isSame;
    if (!change.isSame) delete record.same_as;
  }
}

function isSound({ players, stages, paid }: Evening) {
  const hasNoRepeat = (list: unknown[]) => new Set(list).size === list.length;
  return (
    players.length >= FEWEST_PEOPLE &&
    players.length <= MOST_FROM_TWO_PHONES &&
    hasNoRepeat(players.map(nameKey)) &&
    paid.every(({ payer, payee }) => payer !== payee) &&
    stages.every(({ tables }) => hasNoRepeat(tables[0].people))
  );
}

/** @returns `before` itself, if the server would refuse the change. */
export function applied(
  before: Evening,
  change: Change,
  hasBegun: (match: string) => boolean,
): Evening {
  const evening: Evening = JSON.parse(JSON.stringify(before));
  if ("match" in change) changeMatch(evening, change, hasBegun);
  else if ("who" in change) changePerson(evening, change);
  else if (change.do === "rules") Object.assign(evening.rules, change.rules);
  else if (change.do === "end") evening.ended = change.ended;
  else if (change.do === "pay") pay(evening, change);
  else changeRecord(evening, change);
  evening.players = toldApart(evening.players).map(tidy);
  return isSound(evening) ? evening : before;
}
