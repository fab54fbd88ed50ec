// An evening, and what a change makes of it: the twin of `events/evening_changes.py`.

/** @import {Rules} from "../scoring/match.js" */
import { nameKey, tidy, toldApart } from "../scoring/text.js";

/**
 * @typedef {{tables: {people: number[], match: string}[], void?: boolean, started?: boolean}} Stage
 *   One match. Its `people` are by the players' ids.
 *
 * @typedef {object} Evening As a scorebook file has it. A person is their place in `players`.
 * @property {string} name
 * @property {string} day
 * @property {number} seed
 * @property {string[]} players
 * @property {string[][]} ids For each person, one from each phone that has added them.
 * @property {number[]} away
 * @property {Rules} rules For the matches to come.
 * @property {Stage[]} stages
 * @property {Paid[]} paid
 * @property {string[]} [taken_back] The ids of the records that were taken back.
 * @property {boolean} ended
 *
 * @typedef {object} Paid One phone's record of a payment.
 * @property {string} id
 * @property {number} payer
 * @property {number} payee
 * @property {number} amount
 * @property {string} [same_as] The id of another phone's record, if this may be the same payment.
 * @property {boolean} [is_confirmed] Whether someone has said that it is the same.
 *
 * @typedef {{name: string, id: string}} Who A person as this phone knows them.
 *
 * @typedef {{do: "person", who: Who, away?: boolean}
 *   | {do: "rename", who: Who, name: string}
 *   | {do: "strike", who: Who}
 *   | {do: "match", match: string, people: Who[]}
 *   | {do: "take_out", match: string}
 *   | {do: "drop", match: string}
 *   | {do: "void", match: string, void: boolean}
 *   | {do: "seat", match: string, player: number, who: Who, was: Who}
 *   | {do: "pay", payment: string, from: Who, to: Who, amount: number, seen?: string[]}
 *   | {do: "decide", payment: string, isSame: boolean}
 *   | {do: "take_back", payment: string}
 *   | {do: "rules", rules: Partial<Rules>, was: Rules}
 *   | {do: "end", ended: boolean}} Change To "drop" a match takes it out only if it has not begun.
 */

export const [FEWEST_PEOPLE, MOST_PEOPLE, LARGEST_PAYMENT] = [3, 12, 10 ** 12];
export const MOST_FROM_TWO_PHONES = 2 * MOST_PEOPLE;

/** @param {Evening} evening @param {number} person @returns {Who} */
export const who = ({ players, ids }, person) => ({ name: players[person], id: ids[person][0] });

/** @param {Evening} evening @param {string} name @returns {number} Below zero for nobody. */
export const personCalled = ({ players }, name) => players.map(nameKey).indexOf(nameKey(name));

/** @param {Evening} evening @param {Who} someone */
export function find(evening, { id, name }) {
  const person = evening.ids.findIndex((ids) => ids.includes(id));
  return person < 0 ? personCalled(evening, name) : person;
}

/** @param {Evening} evening @param {string} match */
export const stageOf = ({ stages }, match) =>
  stages.find(({ tables }) => tables[0].match === match);

/** Whether they have had no seat and no payment. @param {Evening} evening @param {number} person */
export const isUnused = ({ stages, paid }, person) =>
  !stages.some(({ tables }) => tables[0].people.includes(person)) &&
  !paid.some(({ payer, payee }) => payer === person || payee === person);

/** The id that all the records of one payment share. @param {Paid} record */
export const paymentId = (record) => record.same_as ?? record.id;

/** The evening's payments: the first record of each. @param {Evening} evening */
export const firstRecords = ({ paid }) =>
  paid.filter((record) => paid.find((each) => paymentId(each) === paymentId(record)) === record);

/** The records that may repeat another, and that nobody has decided on. @param {Evening} evening */
export function doubtful(evening) {
  const counted = firstRecords(evening);
  return evening.paid.filter((record) => !counted.includes(record) && !record.is_confirmed);
}

/** Whether two records are of the same amount between the same people. @param {Omit<Paid, "id">} one @param {Omit<Paid, "id">} other */
export const isAlike = (one, other) =>
  one.payer === other.payer && one.payee === other.payee && one.amount === other.amount;

/** Put someone on the list, unless they are. One name is one person. @param {Evening} evening @param {Who} someone */
function enlist(evening, someone) {
  const person = find(evening, someone);
  if (person < 0) {
    evening.ids.push([someone.id]);
    return evening.players.push(someone.name) - 1;
  }
  if (!evening.ids[person].includes(someone.id)) evening.ids[person].push(someone.id);
  return person;
}

/** Those after them move up the list. @param {Evening} evening @param {number} person */
function strikeOff(evening, person) {
  const moved = (/** @type {number} */ other) => other - Number(other > person);
  for (const list of [evening.players, evening.ids]) list.splice(person, 1);
  evening.away = evening.away.filter((other) => other !== person).map(moved);
  for (const { tables } of evening.stages) tables[0].people = tables[0].people.map(moved);
  for (const each of evening.paid) [each.payer, each.payee] = [each.payer, each.payee].map(moved);
}

/** @param {Evening} evening @param {Change & {match: string}} change @param {(match: string) => boolean} hasBegun */
function changeMatch(evening, change, hasBegun) {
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

/** @param {Evening} evening @param {Change & {who: Who}} change */
function changePerson(evening, change) {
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

/** @param {Evening} evening @param {Change & {do: "pay"}} change */
function pay(evening, { payment: id, from, to, amount, seen }) {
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

/** @param {Evening} evening @param {Change & {do: "decide" | "take_back"}} change */
function changeRecord(evening, change) {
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

/** @param {Evening} evening */
function isSound({ players, stages, paid }) {
  const hasNoRepeat = (/** @type {unknown[]} */ list) => new Set(list).size === list.length;
  return (
    players.length >= FEWEST_PEOPLE &&
    players.length <= MOST_FROM_TWO_PHONES &&
    hasNoRepeat(players.map(nameKey)) &&
    paid.every(({ payer, payee }) => payer !== payee) &&
    stages.every(({ tables }) => hasNoRepeat(tables[0].people))
  );
}

/**
 * @param {Evening} before @param {Change} change @param {(match: string) => boolean} hasBegun
 * @returns {Evening} `before` itself, if the server would refuse the change.
 */
export function applied(before, change, hasBegun) {
  /** @type {Evening} */
  const evening = JSON.parse(JSON.stringify(before));
  if ("match" in change) changeMatch(evening, change, hasBegun);
  else if ("who" in change) changePerson(evening, change);
  else if (change.do === "rules") Object.assign(evening.rules, change.rules);
  else if (change.do === "end") evening.ended = change.ended;
  else if (change.do === "pay") pay(evening, change);
  else changeRecord(evening, change);
  evening.players = toldApart(evening.players).map(tidy);
  return isSound(evening) ? evening : before;
}
