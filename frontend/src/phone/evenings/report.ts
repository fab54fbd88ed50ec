// All that follows from an evening on this phone. Its pages, its sheet and its picture show this.

import type { Played } from "../../events/account.ts";
import { isUntouched, paymentsDue, standings, winnings } from "../../events/account.ts";
import { same } from "../../scoring/match.ts";
import { matchWithId } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { PhoneEvening } from "./stored.ts";

/**
 * A damaged match
 * has only its id and its number.
 */
export type Row = { id: string; number: number; match?: PhoneMatch; played?: Played };

export type SoundRow = Required<Row>;

export type Report = ReturnType<typeof reportOf>;

const ROUNDS_NEVER_ALIKE = 3;

/** A match that begins before six in the morning has the day before. */
export function playingDay() {
  const then = new Date(Date.now() - 6 * 3600_000);
  return new Date(Number(then) - then.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Two phones with no signal may each have kept the score of one match. */
const twins = (rows: SoundRow[]) =>
  rows.flatMap((row, n) => {
    const { rounds } = row.played.result.match;
    const isTwin = ({ played }: SoundRow) =>
      same([played.people, played.result.match.rounds], [row.played.people, rounds]);
    const first = rounds.length >= ROUNDS_NEVER_ALIKE && rows.slice(0, n).find(isTwin);
    return first ? [{ first, row }] : [];
  });

/** Whether it has numbers that the server will not get until the user says what to do. */
const needsADecision = ({ ledger, about }: PhoneMatch) =>
  ledger.aside.length > 0 ||
  ledger.early.length > 0 ||
  Boolean(about.refusal && ledger.ready.length);

export function reportOf(stored: PhoneEvening) {
  const evening = stored.shown;
  const rows: Row[] = evening.stages
    .filter(({ tables }) => !matchWithId(tables[0].match)?.about.deleted)
    .map((stage, n) => {
      const [{ match: id, people }] = stage.tables;
      const match = matchWithId(id);
      if (!match) return { id, number: n + 1 };
      const { result, shown } = match.ledger;
      const played = { stage, result, people: shown.seating.map((player) => people[player]) };
      return { id, number: n + 1, match, played };
    });
  const sound = rows.filter(({ played }) => played) as SoundRow[];
  const played = sound.map((row) => row.played);
  const everyone = standings(evening, played);
  const dayOf = (row: SoundRow) => row.played.result.match.played_on ?? evening.day;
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
