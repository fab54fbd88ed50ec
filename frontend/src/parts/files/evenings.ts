// Writing this phone's evenings into a scorebook file, checking those in a file, and taking them
// in. An evening is a series of matches among one group of people, whose money is settled all
// together. A scorebook file is our JSON format for many matches, which a server can import too.
//
// An evening has a "stage" for each match, with one table in it. A stage is `void` if its match,
// stopped early, is left out of the money. `away` lists those who have left, and `paid` the records
// of payments. An evening on the phone is altered only by giving it changes. The `shown` version of
// an evening or a match includes the changes that are not yet sent.
//
// A "person" is a position in the evening's `players`. Each person has a list of `ids`, one from
// each phone that added them. `who` gives a person's name and id, and `find` looks those up in
// another version of the evening, giving -1 if they are not there.
//
// A "player's id" is something else: a number from 0 that a match gives each of its players, and
// that stays when they change seats. A match's `seating` has that id for each seat.

import { reference } from "../../browser/reference.ts";
import { hundredths } from "../../events/account.ts";
import type { Change, Evening, Stage } from "../../events/changes.ts";
import {
  FEWEST_PEOPLE,
  LARGEST_PAYMENT,
  MOST_FROM_TWO_PHONES,
  doubtful,
  find,
  firstRecords,
  paymentId,
  stageOf,
  who,
} from "../../events/changes.ts";
import { reportOf } from "../../phone/evenings/report.ts";
import type { PhoneEvening } from "../../phone/evenings/stored.ts";
import { allEvenings, beginEvening } from "../../phone/evenings/stored.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";
import { same } from "../../scoring/match.ts";
import { tidied } from "../../scoring/text.ts";
import { placesAmong } from "../../scoring/versions.ts";
import { _ } from "../../wording/language.ts";
import { titleOf } from "../../wording/results.ts";
import { ruleValues, underRules } from "../forms/rules.ts";
import { isDay, isFileId } from "./match-file.ts";

/**
 * An evening as a file has it. Unlike on the phone, a table names its match by that match's
 * position in the file, and lists its people by seat and not by the players' ids.
 */
export type SavedEvening = Evening & { id?: string };

/** A file's match, and the same match on this phone if it has that. */
export type Paired = { match: Match; own?: PhoneMatch };

/** A change that the file would make to an evening, and a line that tells the user of it. */
export type Difference = { change: Change; line: string };

/** The id that names an evening in every file. By default it is its id on this phone. */
const fileIdOf = ({ id, about }: PhoneEvening) => about.fileId ?? id;

/** All of this phone's evenings, as a file has them. `matches` are the file's, in its order. */
export const eveningsToSave = (matches: PhoneMatch[]) =>
  allEvenings().map((stored) => {
    // There is a row for each match that is not deleted. `played.people` is by seat.
    const { evening, rows } = reportOf(stored);
    const { name, day, seed, players, ids, away, rules, paid, taken_back, ended } = evening;
    const stages = rows.map(({ match, played }, index) => ({
      tables: [{ people: played.people, match: `${matches.indexOf(match)}` }],
      // As in a tournament's file, the stages before the present one are marked as closed.
      closed: index < rows.length - 1,
      void: Boolean(played.stage.void),
    }));
    const details = { name, day, seed, players, ids, away, rules, paid, taken_back, ended };
    return { id: fileIdOf(stored), kind: "evening", ...details, stages };
  });

/** Whether a text can be the id of a person or of a payment's record. */
const isId = (id: string) => id === id.match(/[\w-]{1,250}/)?.[0];

const isAmount = (amount: number) =>
  amount > 0 && amount <= LARGEST_PAYMENT && hundredths(amount) / 100 === amount;

/** Whether a file's evening is valid, and as this program writes it. `matches` are the file's. */
export function isSoundEvening(data: any, matches: { players: string[] }[]) {
  try {
    const { players, name, rules, ids, away, paid, taken_back = [], stages } = data as Evening;
    // The names and the rules are checked as a match's are, by putting them into the sample match.
    const { match, problem } = tidied({ ...reference.example, players, title: name });
    const rulesReadBack = underRules(ruleValues(rules), reference.example).match?.rules;
    /** Whether these are different people, all on the list. */
    const arePeople = (people: number[]) =>
      people.every((person) => Number.isInteger(person) && players[person]) &&
      new Set(people).size === people.length;

    const hasSoundDetails =
      data.kind === "evening" &&
      isFileId(data.id) &&
      isDay(data.day) &&
      Number.isInteger(data.seed) &&
      !problem &&
      same(rulesReadBack, rules);
    // Two phones may each have filled the list, so a file can hold twice the usual limit.
    const hasSoundPeople =
      match.players.every(Boolean) &&
      players.length >= FEWEST_PEOPLE &&
      players.length <= MOST_FROM_TWO_PHONES &&
      players.every((player, person) => player && ids[person].length && ids[person].every(isId)) &&
      arePeople(away);
    const hasSoundPayments =
      taken_back.every(isId) &&
      paid.every(({ same_as }) => same_as === undefined || isId(same_as)) &&
      paid.every(
        ({ id, payer, payee, amount }) => isId(id) && arePeople([payer, payee]) && isAmount(amount),
      );
    const hasSoundStages = stages.every(
      ({ tables: [{ people, match: position }] }) =>
        arePeople(people) && people.length === matches[Number(position)].players.length,
    );
    return hasSoundDetails && hasSoundPeople && hasSoundPayments && hasSoundStages;
  } catch {
    return false; // A part is missing, or of another type.
  }
}

/**
 * This phone's copy of a file's evening, if it has one. An evening from before files had ids is
 * known by its day and its random seed.
 */
const ownEvening = ({ id, day, seed }: SavedEvening) =>
  allEvenings().find((stored) => fileIdOf(stored) === id) ??
  allEvenings().find(({ shown }) => same([shown.day, shown.seed], [day, seed]));

/** The change that puts a match into the evening, with the people that the file gives it. */
function joiningOf(
  saved: SavedEvening,
  { tables: [{ people }] }: Stage,
  { match, own }: Paired & { own: PhoneMatch },
): Change & { do: "match" } {
  const { match: ours, seating } = own.ledger.shown;
  // For each seat here, this has the seat in the file of the player with that name.
  const seatsInTheFile = placesAmong(ours.players, match.players);
  // The change lists people by the players' ids. An id gives a seat here, that gives a seat in the
  // file, and that gives the person.
  const byPlayer = seating.map((_id, player) => {
    const seatHere = seating.indexOf(player);
    return people[seatsInTheFile[seatHere]];
  });
  return { do: "match", match: own.id, people: byPlayer.map((person) => who(saved, person)) };
}

/** The differences in people whom both evenings have: their names, and whether they have left. */
function ofThePeople(saved: SavedEvening, ours: Evening): Difference[] {
  return saved.players.flatMap((name, place) => {
    const person = find(ours, who(saved, place));
    if (person < 0) return [];
    const someone = who(ours, person);
    const old = ours.players[person];
    const away = saved.away.includes(place);
    const found: Difference[] = [];
    if (name !== old)
      found.push({
        change: { do: "rename", who: someone, name },
        line: _("%(old)s is now called %(name)s.", { old, name }),
      });
    if (away !== ours.away.includes(person)) {
      const line = away ? _("%(name)s has left.", { name }) : _("%(name)s is back.", { name });
      found.push({ change: { do: "person", who: someone, away }, line });
    }
    return found;
  });
}

/**
 * The differences in one match that this phone has: whether it is part of the evening, who played
 * it, and whether it counts for the money. `position` is its position in the file.
 */
function ofAMatch(
  saved: SavedEvening,
  ours: Evening,
  { match, own }: Paired,
  position: number,
): Difference[] {
  if (!own) return [];
  const theirStage = saved.stages.find(({ tables }) => tables[0].match === `${position}`);
  const ourStage = stageOf(ours, own.id);
  const words = { match: titleOf(match) };
  if (!theirStage) {
    const line = _("%(match)s is not part of the evening.", words);
    return ourStage ? [{ change: { do: "take_out", match: own.id }, line }] : [];
  }
  const joining = joiningOf(saved, theirStage, { match, own });
  const found: Difference[] = [];
  if (!ourStage)
    found.push({ change: joining, line: _("%(match)s is part of the evening.", words) });
  ourStage?.tables[0].people.forEach((person, player) => {
    const someone = joining.people[player];
    const was = who(ours, person);
    if (find(ours, someone) === person) return;
    const line = _("%(name)s played %(match)s, not %(other)s.", {
      ...words,
      name: someone.name,
      other: was.name,
    });
    // `was` is what this phone saw. A server says so if another phone has changed that meanwhile.
    found.push({ change: { do: "seat", match: own.id, player, who: someone, was }, line });
  });
  const isVoid = Boolean(theirStage.void);
  if (isVoid !== Boolean(ourStage?.void)) {
    const line = isVoid
      ? _("%(match)s does not count for the money.", words)
      : _("%(match)s counts for the money.", words);
    found.push({ change: { do: "void", match: own.id, void: isVoid }, line });
  }
  return found;
}

/**
 * Where the file says something else about an evening that this phone has. New people, matches and
 * payments are not among these, as they are simply added.
 */
export function eveningDifferences(saved: SavedEvening, matches: Paired[]): Difference[] {
  const ours = ownEvening(saved)?.shown;
  if (!ours) return [];
  const found = [
    ...ofThePeople(saved, ours),
    ...matches.flatMap((paired, position) => ofAMatch(saved, ours, paired, position)),
  ];
  if (!same(saved.rules, ours.rules))
    found.push({
      change: { do: "rules", rules: saved.rules, was: ours.rules },
      line: _("The stake or the rules were changed."),
    });
  if (saved.ended !== ours.ended) {
    const line = saved.ended ? _("This evening has ended.") : _("This evening goes on.");
    found.push({ change: { do: "end", ended: saved.ended }, line });
  }
  return found;
}

/**
 * Add the file's records of payments to the evening, but for those that either side took back.
 *
 * Two phones may each have recorded one payment. So each record is added with the ids of those that
 * it had `seen`, and is taken for a possible repeat only of a like record that it had not.
 */
function openPayments(stored: PhoneEvening, saved: SavedEvening) {
  for (const payment of saved.taken_back ?? []) stored.change({ do: "take_back", payment });
  for (const { id, payer, payee, amount, same_as, is_confirmed } of saved.paid) {
    if (stored.shown.taken_back?.includes(id)) continue;
    // A record that repeats another was made without seeing that one.
    // Its `same_as` is the id that all the records of that payment share, their `paymentId`.
    const unseen = saved.paid
      .filter((other) => same_as && paymentId(other) === same_as)
      .map((other) => other.id);
    const seen = saved.paid.map((other) => other.id).filter((other) => !unseen.includes(other));
    const from = who(saved, payer);
    const to = who(saved, payee);
    stored.change({ do: "pay", payment: id, from, to, amount, seen });
    // A record is confirmed if someone has said that it is indeed a repeat.
    if (is_confirmed) stored.change({ do: "decide", payment: id, isSame: true });
  }
  // If this phone doubts whether two records are one payment, and the file has them as two, they
  // are two. `firstRecords` gives one record for each payment, and `doubtful` the undecided
  // repeats.
  const separate = firstRecords(saved).map(({ id }) => id);
  for (const { id, same_as = "" } of doubtful(stored.shown))
    if (separate.includes(id) && separate.includes(same_as))
      stored.change({ do: "decide", payment: id, isSame: false });
}

/**
 * Add a file's evening to this phone, or add to the copy that the phone has.
 * @param added The matches that are new on this phone, by their position in the file.
 * @param accepted The differences in which the user has chosen the file's side.
 */
export function openEvening(
  saved: SavedEvening,
  added: (PhoneMatch | undefined)[],
  accepted: Difference[],
) {
  const { id, name, day, seed, players, ids, rules } = saved;
  const known = ownEvening(saved);
  const stored = known ?? beginEvening({ name, day, seed, players, ids, rules }, { fileId: id });
  stored.change(...accepted.map(({ change }) => change));
  // Adding a match reopens an evening, so whether it has ended is noted now and restored below.
  const { ended } = known?.shown ?? saved;
  for (const person of players.keys()) {
    const someone = who(saved, person);
    const isNew = !known || find(stored.shown, someone) < 0;
    if (isNew) stored.change({ do: "person", who: someone, away: saved.away.includes(person) });
  }
  for (const stage of saved.stages) {
    const own = added[Number(stage.tables[0].match)];
    if (!own) continue;
    stored.change(joiningOf(saved, stage, { match: own.ledger.shown.match, own }));
    stored.change({ do: "void", match: own.id, void: Boolean(stage.void) });
  }
  openPayments(stored, saved);
  stored.change({ do: "end", ended });
}
