// All that follows from an evening on this phone. Its pages, its sheet and its picture show this.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Played} from "./account.js" */
/** @import {PhoneEvening} from "./stored.js" */
import { matchWithId } from "../phone/matches.js";
import { same } from "../scoring/match.js";
import { isUntouched, paymentsDue, standings, winnings } from "./account.js";

/**
 * @typedef {{id: string, number: number, match?: PhoneMatch, played?: Played}} Row A damaged match
 *   has only its id and its number.
 * @typedef {Required<Row>} SoundRow
 * @typedef {ReturnType<typeof reportOf>} Report
 */

const ROUNDS_NEVER_ALIKE = 3;

/** A match that begins before six in the morning has the day before. */
export function playingDay() {
  const then = new Date(Date.now() - 6 * 3600_000);
  return new Date(Number(then) - then.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Two phones with no signal may each have kept the score of one match. @param {SoundRow[]} rows */
const twins = (rows) =>
  rows.flatMap((row, n) => {
    const { rounds } = row.played.result.match;
    const isTwin = (/** @type {SoundRow} */ { played }) =>
      same([played.people, played.result.match.rounds], [row.played.people, rounds]);
    const first = rounds.length >= ROUNDS_NEVER_ALIKE && rows.slice(0, n).find(isTwin);
    return first ? [{ first, row }] : [];
  });

/** Whether it has numbers that the server will not get until the user says what to do. @param {PhoneMatch} match */
const needsADecision = ({ ledger, about }) =>
  ledger.aside.length > 0 ||
  ledger.early.length > 0 ||
  Boolean(about.refusal && ledger.ready.length);

/** @param {PhoneEvening} stored */
export function reportOf(stored) {
  const evening = stored.shown;
  /** @type {Row[]} */
  const rows = evening.stages
    .filter(({ tables }) => !matchWithId(tables[0].match)?.about.deleted)
    .map((stage, n) => {
      const [{ match: id, people }] = stage.tables;
      const match = matchWithId(id);
      if (!match) return { id, number: n + 1 };
      const { result, shown } = match.ledger;
      const played = { stage, result, people: shown.seating.map((player) => people[player]) };
      return { id, number: n + 1, match, played };
    });
  const sound = /** @type {SoundRow[]} */ (rows.filter(({ played }) => played));
  const played = sound.map((row) => row.played);
  const everyone = standings(evening, played);
  const dayOf = (/** @type {SoundRow} */ row) => row.played.result.match.played_on ?? evening.day;
  const hasWonMoney = played.some((each) => winnings(each).length);
  return {
    ...{ evening, rows: sound, played, standings: everyone, twins: twins(sound) },
    hasMoney: Boolean(evening.rules.stake || evening.paid.length || hasWonMoney),
    payments: paymentsDue(evening, everyone),
    notCounted: rows.filter(
      ({ played }) => !played || (played.result.next && !isUntouched(played.result)),
    ),
    withoutNumbers: sound.filter(({ played }) => isUntouched(played.result)),
    undecided: stored.matches.filter(needsADecision),
    days: [...new Set(sound.map(dayOf))]
      .sort()
      .map((day) => ({ day, rows: sound.filter((row) => dayOf(row) === day) })),
  };
}
