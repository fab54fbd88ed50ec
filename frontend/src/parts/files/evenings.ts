// The evenings in the file that a phone saves. It is a scorebook file, which a server can import.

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
 * Its tables name matches by their position in the
 * file, and have their people by seat.
 */
export type SavedEvening = Evening & { id?: string };

/** A file's match, and the same one on this phone. */
export type Paired = { match: Match; own?: PhoneMatch };

/** A change that the file would make, and its words. */
export type Difference = { change: Change; line: string };

const fileIdOf = ({ id, about }: PhoneEvening) => about.fileId ?? id;

/** @param matches Those of the file, in its order. */
export const eveningsToSave = (matches: PhoneMatch[]) =>
  allEvenings().map((stored) => {
    const { evening, rows } = reportOf(stored);
    const { name, day, seed, players, ids, away, rules, paid, taken_back, ended } = evening;
    const stages = rows.map(({ match, played }, n) => ({
      tables: [{ people: played.people, match: `${matches.indexOf(match)}` }],
      closed: n < rows.length - 1,
      void: Boolean(played.stage.void),
    }));
    const details = { name, day, seed, players, ids, away, rules, paid, taken_back, ended };
    return { id: fileIdOf(stored), kind: "evening", ...details, stages };
  });

/** Whether it is as this program writes it. */
export function isSoundEvening(data: any, matches: { players: string[] }[]) {
  try {
    const { players, name, rules, ids, away, paid, taken_back = [], stages } = data as Evening;
    const { match, problem } = tidied({ ...reference.example, players, title: name });
    const arePeople = (people: number[]) =>
      people.every((person) => Number.isInteger(person) && players[person]) &&
      new Set(people).size === people.length;
    const isId = (id: string) => id === id.match(/[\w-]{1,250}/)?.[0];
    const isAmount = (amount: number) =>
      amount > 0 && amount <= LARGEST_PAYMENT && hundredths(amount) / 100 === amount;
    return Boolean(
      data.kind === "evening" &&
      isFileId(data.id) &&
      taken_back.every(isId) &&
      paid.every(({ same_as }) => same_as === undefined || isId(same_as)) &&
      isDay(data.day) &&
      Number.isInteger(data.seed) &&
      !problem &&
      match.players.every(Boolean) &&
      players.length >= FEWEST_PEOPLE &&
      players.length <= MOST_FROM_TWO_PHONES &&
      players.every((player, person) => player && ids[person].length && ids[person].every(isId)) &&
      same(underRules(ruleValues(rules), reference.example).match?.rules, rules) &&
      arePeople(away) &&
      paid.every(
        ({ id, payer, payee, amount }) => isId(id) && arePeople([payer, payee]) && isAmount(amount),
      ) &&
      stages.every(
        ({ tables: [{ people, match: position }] }) =>
          arePeople(people) && people.length === matches[Number(position)].players.length,
      ),
    );
  } catch {
    return false; // A part is missing, or of another type.
  }
}

/** The same evening on this phone. One from before files had ids is known by its day and seed. */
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
  const seatsInTheFile = placesAmong(ours.players, match.players);
  const byPlayer = seating.map((_id, player) => people[seatsInTheFile[seating.indexOf(player)]]);
  return { do: "match", match: own.id, people: byPlayer.map((person) => who(saved, person)) };
}

function ofThePeople(saved: SavedEvening, ours: Evening): Difference[] {
  return saved.players.flatMap((name, place) => {
    const person = find(ours, who(saved, place));
    if (person < 0) return [];
    const [someone, old, away] = [
      who(ours, person),
      ours.players[person],
      saved.away.includes(place),
    ];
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
  const found: Difference[] = ourStage
    ? []
    : [{ change: joining, line: _("%(match)s is part of the evening.", words) }];
  ourStage?.tables[0].people.forEach((person, player) => {
    const [someone, was] = [joining.people[player], who(ours, person)];
    if (find(ours, someone) === person) return;
    const line = _("%(name)s played %(match)s, not %(other)s.", {
      ...words,
      name: someone.name,
      other: was.name,
    });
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

/** The evening gains the file's records of payments, but for those that either side took back. */
function openPayments(stored: PhoneEvening, saved: SavedEvening) {
  for (const payment of saved.taken_back ?? []) stored.change({ do: "take_back", payment });
  const [seen, separate] = [saved.paid, firstRecords(saved)].map((list) =>
    list.map(({ id }) => id),
  );
  for (const { id, payer, payee, amount, same_as, is_confirmed } of saved.paid) {
    if (stored.shown.taken_back?.includes(id)) continue;
    const [from, to] = [who(saved, payer), who(saved, payee)];
    // A record that repeats another was made without seeing that one.
    const unseen = saved.paid
      .filter((other) => same_as && paymentId(other) === same_as)
      .map((other) => other.id);
    stored.change({
      do: "pay",
      payment: id,
      from,
      to,
      amount,
      seen: seen.filter((other) => !unseen.includes(other)),
    });
    if (is_confirmed) stored.change({ do: "decide", payment: id, isSame: true });
  }
  for (const { id, same_as = "" } of doubtful(stored.shown))
    if (separate.includes(id) && separate.includes(same_as))
      stored.change({ do: "decide", payment: id, isSame: false });
}

/**
 * Add a file's evening to this phone, or add to the one that it has.
 * @param added By their position in the file, the matches that are new here.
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
