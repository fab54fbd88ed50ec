// An evening, and what each change makes of it. An evening is a series of matches among one group
// of people, whose money is settled all together. Several phones may change it, even with no
// signal, so a change may arrive late or twice.
//
// This is the twin of the changes in `calculator/events/evenings/`, and tests hold them equal.
//
// A person and a player are not the same. A person belongs to the evening, and has one or more ids,
// which are texts. A player belongs to one match, and is known there by a number that stays the
// same when the seats are moved.

import type { Rules } from "../scoring/match.ts";
import { nameKey, tidy, toldApart } from "../scoring/text.ts";

/** One match of an evening. It has the form of a tournament's stage, but always with one table. */
export type Stage = {
  /** `match` is the match's id. `people[player]` is the person who is that player of the match. */
  tables: { people: number[]; match: string }[];
  /** Whether the match does not count for the money if it is stopped early. */
  void?: boolean;
  /** Whether someone tapped Start for it, so that a phone with no signal may be playing it. */
  started?: boolean;
};

/** An evening, in the form that a scorebook file has. A "person" is a position in `players`. */
export type Evening = {
  name: string;
  day: string;
  /** A random number, drawn when the evening begins. With `day`, it identifies a copy in a file. */
  seed: number;
  players: string[];
  /** Each person's ids: one from each phone that has added them. */
  ids: string[][];
  /** The people who have left. */
  away: number[];
  /** The rules for the matches to come. */
  rules: Rules;
  stages: Stage[];
  paid: Paid[];
  /** The ids of the records of payments that were taken back. */
  taken_back?: string[];
  ended: boolean;
};

/** One phone's record of a payment. Two phones may each record the same payment. */
export type Paid = {
  id: string;
  payer: number;
  payee: number;
  /** The money in whole units, such as 12.5. */
  amount: number;
  /** The id of another phone's record, if this may be the same payment. */
  same_as?: string;
  /** Whether someone has said that it is the same. */
  is_confirmed?: boolean;
};

/** A person as a phone names them in a change. The id still finds them after a new name. */
export type Who = { name: string; id: string };

export type Change =
  // Add a person, or say whether they have left.
  | { do: "person"; who: Who; away?: boolean }
  | { do: "rename"; who: Who; name: string }
  // Take a person off the list, unless they have had a seat or a payment.
  | { do: "strike"; who: Who }
  // Make two people one, as the name of `who` was a misspelling of `into`.
  | { do: "merge"; who: Who; into: Who }
  // Add a match.
  | { do: "match"; match: string; people: Who[] }
  // Take a match out of the evening.
  | { do: "take_out"; match: string }
  // Take a match out only if it has not begun.
  | { do: "drop"; match: string }
  // Say whether a match that was stopped early is left out of the money.
  | { do: "void"; match: string; void: boolean }
  // Say who really was this player of a match. `was` is the person whom the phone had there.
  | { do: "seat"; match: string; player: number; who: Who; was: Who }
  // Record a payment. `seen` has the ids of the records that its phone knew, by default all.
  | { do: "pay"; payment: string; from: Who; to: Who; amount: number; seen?: string[] }
  // Answer whether a doubtful record is the same payment as an earlier one.
  | { do: "decide"; payment: string; isSame: boolean }
  // Take back one record of a payment.
  | { do: "take_back"; payment: string }
  // Change some rules for the matches to come. `was` has the rules as the phone saw them.
  | { do: "rules"; rules: Partial<Rules>; was: Rules }
  // End the evening, or open it again.
  | { do: "end"; ended: boolean };

export const LARGEST_PAYMENT = 10 ** 12;
export const FEWEST_PEOPLE = 3;
export const MOST_PEOPLE = 12;
/** Two phones may each fill the list without knowing of the other, so this many are accepted. */
export const MOST_FROM_TWO_PHONES = 2 * MOST_PEOPLE;

/** A person's name and id, for a change. Any of their ids would find them, so the first is used. */
export const who = ({ players, ids }: Evening, person: number): Who => ({
  name: players[person],
  id: ids[person][0],
});

/** The person with this name, whatever its case and spacing, or -1 if there is none. */
export const personCalled = ({ players }: Evening, name: string): number =>
  players.map(nameKey).indexOf(nameKey(name));

/** The person with this id, or else with this name, or -1 if there is none. */
export function find(evening: Evening, { id, name }: Who) {
  const person = evening.ids.findIndex((ids) => ids.includes(id));
  return person < 0 ? personCalled(evening, name) : person;
}

export const stageOf = ({ stages }: Evening, match: string) =>
  stages.find(({ tables }) => tables[0].match === match);

/** Whether a person has had no seat and no payment. */
export const isUnused = ({ stages, paid }: Evening, person: number) =>
  !stages.some(({ tables }) => tables[0].people.includes(person)) &&
  !paid.some(({ payer, payee }) => payer === person || payee === person);

/** Whether two people have played in one match. */
export const satTogether = ({ stages }: Evening, one: number, other: number) =>
  stages.some(({ tables: [{ people }] }) => people.includes(one) && people.includes(other));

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

/**
 * Find a person, adding them to the list if they are new, and return their position. One name is
 * one person, so a known name with a new id only gains that id.
 */
function enlist(evening: Evening, someone: Who) {
  const person = find(evening, someone);
  if (person < 0) {
    evening.ids.push([someone.id]);
    evening.players.push(someone.name);
    return evening.players.length - 1;
  }
  if (!evening.ids[person].includes(someone.id)) evening.ids[person].push(someone.id);
  return person;
}

/**
 * Take a person off the list. Those after them move up, so every mention of those is renumbered.
 */
function strikeOff(evening: Evening, person: number) {
  const moved = (other: number) => (other > person ? other - 1 : other);
  evening.players.splice(person, 1);
  evening.ids.splice(person, 1);
  evening.away = evening.away.filter((other) => other !== person).map(moved);
  for (const { tables } of evening.stages) tables[0].people = tables[0].people.map(moved);
  for (const record of evening.paid) {
    record.payer = moved(record.payer);
    record.payee = moved(record.payee);
  }
}

/**
 * Make two people one, with one balance. If they ever sat at one table, it now has the same person
 * twice, and `isSound` refuses that.
 */
function merge(evening: Evening, change: Change & { do: "merge" }) {
  const gone = enlist(evening, change.who);
  const staying = enlist(evening, change.into);
  if (gone === staying) return; // Another phone has merged them already.
  const merged = (person: number) => (person === gone ? staying : person);
  for (const { tables } of evening.stages) tables[0].people = tables[0].people.map(merged);
  for (const record of evening.paid) {
    record.payer = merged(record.payer);
    record.payee = merged(record.payee);
    // A payment from one of the two to the other would now be from a person to themselves.
    if (record.payer === record.payee) takeBack(evening, record);
  }
  evening.ids[staying].push(...evening.ids[gone]);
  // The merged person is here if either of the two is.
  if (!evening.away.includes(gone)) evening.away = evening.away.filter((each) => each !== staying);
  strikeOff(evening, gone);
}

/**
 * Give a seat to whoever really sat there. If they have another seat of that match, the two swap.
 */
function giveSeat(evening: Evening, stage: Stage, player: number, someone: Who) {
  const [table] = stage.tables;
  const person = enlist(evening, someone);
  const replaced = table.people[player];
  if (replaced === undefined) return; // The match has no such player.
  table.people = table.people.map((each) => {
    if (each === replaced) return person;
    return each === person ? replaced : each;
  });
}

/** Apply a change to one match. Adding a match twice, or changing a missing one, does nothing. */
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
  if (change.do === "seat") giveSeat(evening, stage, change.player, change.who);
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

/**
 * Record a payment. If the evening has one just like it, of which the sending phone knew nothing,
 * two phones have probably recorded one payment. The new record is then marked `same_as` that one.
 */
function pay(evening: Evening, { payment: id, from, to, amount, seen }: Change & { do: "pay" }) {
  const payer = enlist(evening, from);
  const payee = enlist(evening, to);
  const isRecorded = evening.paid.some((each) => each.id === id);
  // A repeat changes nothing. But a payment to oneself goes on, so that `isSound` refuses it.
  if (isRecorded && payer !== payee) return;
  const record = { id, payer, payee, amount };
  const known = evening.paid.filter((each) => !seen || seen.includes(each.id)).map(paymentId);
  const unseen = firstRecords(evening).find(
    (each) => isAlike(each, record) && !known.includes(paymentId(each)),
  );
  evening.paid.push(unseen ? { ...record, same_as: paymentId(unseen) } : record);
  evening.taken_back = evening.taken_back?.filter((other) => other !== id);
}

function takeBack(evening: Evening, record: Paid) {
  evening.paid = evening.paid.filter((other) => other !== record);
  evening.taken_back = [...(evening.taken_back ?? []), record.id];
}

function changeRecord(evening: Evening, change: Change & { do: "decide" | "take_back" }) {
  const record = evening.paid.find(({ id }) => id === change.payment);
  if (!record) return;
  if (change.do === "take_back") {
    takeBack(evening, record);
  } else if (record.same_as) {
    record.is_confirmed = change.isSame;
    if (!change.isSame) delete record.same_as;
  }
}

/** Whether the server would accept an evening in this state. */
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

/**
 * The evening after a change, as a copy. If the server would refuse the change, the result is
 * `before` itself.
 * @param hasBegun Says whether the match with this id has begun.
 */
export function applied(
  before: Evening,
  change: Change,
  hasBegun: (match: string) => boolean,
): Evening {
  const evening: Evening = JSON.parse(JSON.stringify(before));
  if ("match" in change) changeMatch(evening, change, hasBegun);
  else if (change.do === "merge") merge(evening, change);
  else if ("who" in change) changePerson(evening, change);
  else if (change.do === "rules") Object.assign(evening.rules, change.rules);
  else if (change.do === "end") evening.ended = change.ended;
  else if (change.do === "pay") pay(evening, change);
  else changeRecord(evening, change);
  // Tidy the names as the server does. `toldApart` numbers any that differ only invisibly.
  evening.players = toldApart(evening.players).map(tidy);
  return isSound(evening) ? evening : before;
}
