// The evenings on this phone. An evening is a series of matches among a group of people, with one
// account of who owes what. Each of its stages is one match. As with a match:
//
//     shown = apply(waiting changes, the last evening that the server confirmed)
//
// Everything is read from the store each time, and each change has a key of its own, so tabs need
// no lock.
//
// A "person" is a position in the evening's `players`. A match has an `about` record of its own,
// and a `ledger` with its `confirmed` and `shown` states. It `isOnlyHere` until a server has it.
// `idsWith("about")` lists the ids of all the matches in the store, which is localStorage.

import { hasServer, redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Change, Evening } from "../../events/changes.ts";
import { applied, stageOf } from "../../events/changes.ts";
import { newId } from "../../keypad/ledger.ts";
import type { Match } from "../../scoring/match.ts";
import { hasNumbers, same } from "../../scoring/match.ts";
import { _, joined } from "../../wording/language.ts";
import type { Refusal } from "../about.ts";
import { aboutOf, progressOf } from "../about.ts";
import type { MatchRecord } from "../matches.ts";
import { KEPT_FOR, idsWith, matchWithId, takeIn } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { eveningAddress, eveningIdAt, eveningIds } from "./addresses.ts";
import { mark, unmark } from "./marks.ts";
import { matchName, news } from "./words.ts";

/** What the evening is, as far as this phone knows. */
type Contents = {
  /** The evening as the server last confirmed it, or as it was begun here. */
  event: Evening;
  /** When it was last opened or changed. */
  time: number;
  /** The id that names the evening in saved files. If there is none, files use the phone's id. */
  fileId?: string;
  /** The number of the server's stored version of `event`. */
  revision?: number;
  /** A mark from the server that changes with the evening, or with any of its matches. */
  pulse?: string;
  /** The messages that the evening's page has yet to show. */
  notes?: string[];
};

/** The evening's links. It has none until a server has stored it. */
type Links = {
  /** The evening's address with its edit key, such as /e/KEY. */
  address?: string;
  /** The evening's address with its key for watching. */
  watch?: string;
  /** Every address that the evening has had, as its links can be replaced. */
  links?: string[];
  /** Every address that it has had with an edit key. */
  own?: string[];
  /** Why the server would not store the evening, or no longer takes changes through its link. */
  refusal?: Refusal;
};

/** How the evening was begun on this phone, and the request that is to store it. */
type Beginning = {
  /** The id of the request that is to store the evening. It is removed once the server has that. */
  secret?: string;
  /** The id of the scorebook (collection of matches) that the evening goes into, or "new". */
  scorebook?: string;
  /** The id of the evening's first match, if the evening was begun from a match already played. */
  first?: string;
  /**
   * The id of the evening that took this one's place, as another phone had begun it from the same
   * match and reached the server first.
   */
  sameAs?: string;
};

/** An evening's record in the store, under the key `evening:ID`. */
type About = Contents & Links & Beginning;

/** A change that waits for the server, with the id of its request and its place in the queue. */
export type Waiting = Change & { id: string; order: number };

/** A change that the server has refused. It is kept until the user tries again, or discards it. */
export type Refused = Waiting & { refusal: Refusal };

/** What the server says of an evening: see `calculator/web/common/records.py`. */
export type EveningRecord = Pick<About, "event" | "fileId" | "revision" | "pulse" | "watch"> & {
  id: string;
  /** The edit link. It is null if the evening was asked for by its link for watching. */
  address: string | null;
  matches: MatchRecord[];
};

const MOST_NOTES = 6;
const LONGEST_TITLE = 120;

/** Whether the match with this id has any round. A match that this phone lacks counts as begun. */
function hasBegun(id: string) {
  const match = matchWithId(id)?.ledger.shown.match;
  return !match || hasNumbers(match);
}

/**
 * Mark a match as part of an evening or of none, and give it new names or a title. This is only for
 * the screen, and is not sent: the server makes the same change by itself, and then confirms it.
 */
function relabel(match: PhoneMatch, event: "evening" | null, details: Partial<Match> = {}) {
  const { ledger } = match;
  const state = { ...ledger.confirmed, event, match: { ...ledger.confirmed.match, ...details } };
  if (same(state, ledger.confirmed)) return;
  ledger.confirm(state);
  match.save();
}

/**
 * If a change adds or drops a match, note in that match's own record what follows for it. To drop a
 * match is to delete it, but only if it has not begun.
 */
function markItsMatch(change: Change) {
  const match = "match" in change && matchWithId(change.match);
  if (!match) return;
  // A new match travels with this change, unless its own request has gone out already. `joins`
  // keeps it from being sent by itself.
  const mayJoin = match.isOnlyHere && progressOf(match.about).is !== "being sent";
  if (change.do === "match" && mayJoin) match.note({ joins: hasServer });
  if (change.do === "drop" && !hasBegun(match.id)) match.note({ deleted: true });
}

/** A handle on one evening in the store. It holds no data itself. */
export class PhoneEvening {
  id: string;
  /** The key of its record in the store. */
  key: string;

  constructor(id: string) {
    this.id = id;
    this.key = `evening:${id}`;
  }

  get about(): About {
    return store.get(this.key);
  }

  /** Store new values for some fields of `about`. A field that is given as undefined is removed. */
  note(more: Partial<About>) {
    store.set(this.key, { ...this.about, ...more });
  }

  /** Keep some messages for the evening's page to show. */
  tell(...lines: string[]) {
    this.note({ notes: [...(this.about.notes ?? []), ...lines].slice(-MOST_NOTES) });
  }

  /** The address of the evening's page, with the most access that this phone has. */
  get address() {
    return this.about.address ?? this.about.watch ?? eveningAddress(this.id);
  }

  /** Whether this phone may change the evening: it has the edit link, or no server has it yet. */
  get mayEdit() {
    return Boolean(this.about.address || !this.about.watch);
  }

  /** The changes that wait for the server, oldest first. */
  get changes(): Waiting[] {
    const changes = store.keys(`${this.key}:change:`).flatMap((key) => store.get(key) ?? []);
    return changes.sort((one, other) => one.order - other.order);
  }

  /** The changes that the server has refused, oldest first. */
  get refused(): Refused[] {
    const changes = store.keys(`${this.key}:aside:`).flatMap((key) => store.get(key) ?? []);
    return changes.sort((one, other) => one.order - other.order);
  }

  /** The evening with its waiting changes applied. */
  get shown() {
    return this.changes.reduce((before, each) => applied(before, each, hasBegun), this.about.event);
  }

  /** Make some changes. They wait for the server, or are applied at once if the site has none. */
  change(...changes: Change[]) {
    let order = Math.max(Date.now(), ...this.changes.map((each) => each.order));
    for (const change of changes) {
      // A refused attempt to add the same match is now out of date.
      for (const each of this.refused)
        if (each.do === "match" && change.do === "match" && each.match === change.match)
          this.discard(each);
      markItsMatch(change);
      if (hasServer) {
        const id = newId();
        order += 1;
        store.set(`${this.key}:change:${id}`, { ...change, id, order });
      } else {
        this.note({ event: applied(this.about.event, change, hasBegun) });
      }
    }
    this.note({ time: Date.now(), notes: [] });
    this.labelMatches();
    redraw();
  }

  /** Stop a change from waiting, as when the server has stored or refused it. */
  settle(change: Waiting) {
    store.remove(`${this.key}:change:${change.id}`);
    if (change.do === "match") matchWithId(change.match)?.note({ joins: undefined });
  }

  /** Keep a refused change apart from those that wait, and take back what it did to the matches. */
  setAside(change: Waiting, refusal: Refusal) {
    store.set(`${this.key}:aside:${change.id}`, { ...change, refusal });
    this.settle(change);
    this.labelMatches();
  }

  /** Throw a refused change away. */
  discard({ id }: Refused) {
    store.remove(`${this.key}:aside:${id}`);
    redraw();
  }

  /**
   * Mark the evening's matches as part of it, and give them its names for their players. Take the
   * mark off any match that has left it.
   */
  labelMatches() {
    const { shown } = this;
    let number = 0;
    for (const { match: id, people } of shown.stages.map(({ tables }) => tables[0])) {
      const match = matchWithId(id);
      if (!match || match.about.deleted) continue;
      // `seating` has the id of the player in each seat, and `people` has the person for each id.
      const players = match.ledger.confirmed.seating.map((player) => shown.players[people[player]]);
      number += 1;
      const title = joined([matchName(number), shown.name], " · ").slice(0, LONGEST_TITLE);
      // A match `isNumbered` if its title is its number here. Once stored, the server titles it.
      const isNumbered = match.isOnlyHere && match.about.isNumbered;
      relabel(match, "evening", isNumbered ? { players, title } : { players });
      match.note({ evening: this.id });
    }
    for (const match of this.matches) {
      if (match.about.deleted || stageOf(shown, match.id)) continue;
      // Another match now has its number. The server takes that title off a stored match.
      const isNumbered = match.isOnlyHere && match.about.isNumbered;
      relabel(match, null, isNumbered ? { title: undefined } : {});
      match.note({ evening: undefined });
    }
  }

  /** The matches that are marked as this evening's, including deleted ones. */
  get matches() {
    const ids = idsWith("about").filter((id) => aboutOf(id).evening === this.id);
    return ids.flatMap((id) => matchWithId(id) ?? []);
  }

  /** Remove the evening from this phone. Its matches stay, and new ones are sent on their own. */
  forget() {
    for (const change of this.changes) this.settle(change);
    for (const change of this.refused) this.discard(change);
    for (const match of this.matches) {
      if (match.isOnlyHere) relabel(match, null);
      match.note({ evening: undefined });
    }
    // The service worker must no longer open these addresses from the phone.
    this.about.links?.forEach(unmark);
    store.remove(this.key);
  }
}

/** Find the evening with an id, or the evening that has taken its place. */
export function eveningWithId(id: unknown): PhoneEvening | undefined {
  const about: About | null = store.get(`evening:${id}`);
  if (!about) return undefined;
  return about.sameAs ? eveningWithId(about.sameAs) : new PhoneEvening(`${id}`);
}

/** Find the evening that an address leads to, such as /e/KEY. */
export const eveningAt = (address: string) => eveningWithId(eveningIdAt(address));

/** All the evenings on this phone, the most recently used first. */
export const allEvenings = () =>
  eveningIds()
    .map((id) => new PhoneEvening(id))
    .filter(({ about }) => !about.sameAs)
    .sort((one, other) => other.about.time - one.about.time);

/**
 * Remove each evening that the server has in full, and that was not opened for a month. An evening
 * has a `watch` link only once the server has stored it.
 */
export function dropOldEvenings() {
  for (const evening of allEvenings()) {
    const { time, watch } = evening.about;
    const isStored = watch && !evening.changes.length && !evening.refused.length;
    if (isStored && time < Date.now() - KEPT_FOR) evening.forget();
  }
}

/** Begin an evening on this phone. The outbox sends it to the server later. */
export function beginEvening(
  details: Pick<Evening, "name" | "day" | "players" | "rules"> & Partial<Evening>,
  more: Partial<About> = {},
) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  // Each person has a list of ids, as every phone that adds the same name gives it another.
  const ids = details.players.map(() => [newPersonId()]);
  // `away` lists the people who have left, and `paid` the payments.
  const event = { seed, ids, ...details, away: [], stages: [], paid: [], ended: false };
  const evening = new PhoneEvening(newId());
  const secret = hasServer ? newId() : undefined;
  const scorebook = store.get("scorebook")?.id;
  evening.note({ event, time: Date.now(), secret, scorebook, ...more });
  return evening;
}

export const newPersonId = () => newId().slice(0, 8);

/**
 * Keep what the server says of an evening and its matches, and note what other phones have done.
 * @param answered The change that the record is the answer to, if any.
 */
export function takeInEvening(
  { id, fileId, address, watch, revision, pulse, event, matches }: EveningRecord,
  answered?: Waiting,
) {
  const evening = new PhoneEvening(id);
  const known: About | null = evening.about;
  const before = known ? evening.shown : undefined;
  const begunBefore = before?.stages.map(({ tables }) => tables[0].match).filter(hasBegun) ?? [];
  for (const record of matches) takeIn(record).note({ evening: id });

  const time = known?.time ?? Date.now();
  const update: Partial<About> = { event, fileId, revision, pulse, watch, time };
  // A record for watchers does not show that a refused edit link works again.
  if (address || !known?.address) update.refusal = undefined;
  if (address) {
    update.address = address;
    update.secret = undefined;
    update.own = [...new Set([...(known?.own ?? []), address])];
  }
  const links = [address, watch].flatMap((link) => link ?? []);
  update.links = [...new Set([...(known?.links ?? []), ...links])];
  evening.note(update);
  if (answered) evening.settle(answered);
  evening.labelMatches();
  // Tell the service worker that it may open these addresses from the phone.
  links.forEach(mark);

  const { shown } = evening;
  const hasLostOne = begunBefore.some((id) => !stageOf(shown, id) && !aboutOf(id).deleted);
  if (hasLostOne) evening.tell(_("A match was taken out of the evening."));
  if (before) evening.tell(...news(before, shown));
  return evening;
}
