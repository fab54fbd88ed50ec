// An evening's report: its matches, standings and payments, worked out from what this phone has.
// The evening's pages, its printed sheet and its picture all show this report.
//
// An evening is a series of matches with one account. A person is a position in its list of
// players. The `shown` version of an evening or of a match includes this phone's unsent changes.

import { localDay } from "../../browser/page.ts";
import type { Played } from "../../events/account.ts";
import { isUntouched, paymentsDue, standings, winnings } from "../../events/account.ts";
import type { Evening } from "../../events/changes.ts";
import { same } from "../../scoring/match.ts";
import { matchWithId } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { PhoneEvening } from "./stored.ts";

/**
 * One match of the evening, numbered from 1. A damaged one has only its id and its number. `played`
 * has the match's entry in the evening, its scores, and the person in each seat.
 */
export type Row = { id: string; number: number; match?: PhoneMatch; played?: Played };

/** A row whose match can be read. */
export type SoundRow = Required<Row>;

export type Report = ReturnType<typeof reportOf>;

/** Two matches with this many rounds never have the same numbers by chance. */
const ROUNDS_NEVER_ALIKE = 3;

/** Six hours, in milliseconds. */
const NIGHT = 6 * 3600_000;

/** Today's date as YYYY-MM-DD, except that until six in the morning it is still the day before. */
export const playingDay = () => localDay(new Date(Date.now() - NIGHT));

/**
 * Find the twins: each row that has the same people and numbers as an earlier one. Two phones with
 * no signal may each have kept the score of one match.
 */
function twins(rows: SoundRow[]) {
  return rows.flatMap((row, index) => {
    const { people, result } = row.played;
    const { rounds } = result.match;
    if (rounds.length < ROUNDS_NEVER_ALIKE) return [];
    const isTwin = ({ played }: SoundRow) =>
      same(played.people, people) && same(played.result.match.rounds, rounds);
    const first = rows.slice(0, index).find(isTwin);
    return first ? [{ first, row }] : [];
  });
}

/**
 * Whether a match has numbers that the server will not get until the user says what to do. Those
 * are changes that clash with the match (`aside`), that are for a round it has not reached
 * (`early`), or that are `ready` to be sent while the server refuses the match.
 */
const needsADecision = ({ ledger, about }: PhoneMatch) =>
  ledger.aside.length > 0 ||
  ledger.early.length > 0 ||
  Boolean(about.refusal && ledger.ready.length);

/** Make a row for each match that is not deleted. Each stage of an evening is one match. */
function rowsOf({ stages }: Evening): Row[] {
  return stages
    .filter(({ tables }) => !matchWithId(tables[0].match)?.about.deleted)
    .map((stage, index) => {
      const { match: id, people } = stage.tables[0];
      const number = index + 1;
      const match = matchWithId(id);
      if (!match) return { id, number };
      const { result, shown } = match.ledger;
      // `seating` has the id of the player in each seat, and `people` has the person for each id.
      const played = { stage, result, people: shown.seating.map((player) => people[player]) };
      return { id, number, match, played };
    });
}

export function reportOf(stored: PhoneEvening) {
  const evening = stored.shown;
  const rows = rowsOf(evening);
  const sound = rows.filter(({ played }) => played) as SoundRow[];
  const played = sound.map((row) => row.played);
  const everyone = standings(evening, played);
  const dayOf = (row: SoundRow) => row.played.result.match.played_on ?? evening.day;
  const hasWonMoney = played.some((each) => winnings(each).length);
  return {
    evening,
    rows: sound,
    played,
    standings: everyone,
    twins: twins(sound),
    hasMoney: Boolean(evening.rules.stake || evening.paid.length || hasWonMoney),
    /** The payments that would settle what is still owed. */
    payments: paymentsDue(evening, everyone),
    /**
     * The matches that the standings leave out, because they are half played or cannot be read. A
     * result has a `next` until its match is finished, and is untouched until its first calls.
     */
    notCounted: rows.filter(
      ({ played }) => !played || (played.result.next && !isUntouched(played.result)),
    ),
    withoutNumbers: sound.filter(({ played }) => isUntouched(played.result)),
    undecided: stored.matches.filter(needsADecision),
    /** Whether the server has refused a change, which the user has yet to deal with. */
    hasRefused: stored.refused.length > 0,
    /** The rows again, grouped by the day on which they were played. */
    days: [...new Set(sound.map(dayOf))]
      .sort()
      .map((day) => ({ day, rows: sound.filter((row) => dayOf(row) === day) })),
  };
}
