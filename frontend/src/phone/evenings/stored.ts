// The evenings on this phone. As with a match:
//
//     shown = apply(waiting changes, the last evening that the server confirmed)
//
// Everything is read from the store each time, and each change has a key of its own, so tabs need
// no lock.

import { hasServer, redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Change, Evening } from "../../events/changes.ts";
import { applied, stageOf } from "../../events/changes.ts";
import { newId } from "../../keypad/ledger.ts";
import { same } from "../../scoring/match.ts";
import { _, joined } from "../../wording/language.ts";
import { aboutOf } from "../about.ts";
import { idsWith, matchWithId, takeIn } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { eveningAddress, eveningIdAt, eveningIds } from "./addresses.ts";
import { mark, unmark } from "./marks.ts";
import { matchName, news } from "./words.ts";

export type About = {
  /** As the server confirmed it, or as it was begun here. */
  event: Evening;
  /** When it was last opened or changed. */
  time: number;
  /** Its id in files, unless that is the id that this phone has for it. */
  fileId?: string;
  revision?: number;
  /** It changes with the evening, or with any of its matches. */
  pulse?: string;
  /** With its edit key. */
  address?: string;
  watch?: string;
  /** Every address that it has had. */
  links?: string[];
  /** Those of them that had its edit key. */
  own?: string[];
  /** What the page has yet to say. */
  notes?: string[];
  /**
   * Why the server takes nothing for it.
   *
   * For one that was begun on this phone:
   */
  refusal?: { code: string; message: string };
  /** The id of the request that stores it, until that is answered. */
  secret?: string;
  scorebook?: string;
  /** The id of the match that it goes on from. */
  first?: string;
  /** The id of the evening that another phone made of that match first. */
  sameAs?: string;
};

export type Waiting = Change & { id: string; order: number };

export type Record = About & { id: string; matches: Parameters<typeof takeIn>[0][] };

const MOST_NOTES = 6;
const KEPT_FOR = 30 * 24 * 3600 * 1000;

const hasBegun = (id: string) => matchWithId(id)?.ledger.shown.match.rounds.length !== 0;

/** Only what the screen shows: the server makes the same change, and then confirms it. */
function relabel(match: PhoneMatch, event: "evening" | null, details = {}) {
  const { ledger } = match;
  const state = { ...ledger.confirmed, event, match: { ...ledger.confirmed.match, ...details } };
  if (same(state, ledger.confirmed)) return;
  ledger.confirm(state);
  match.save();
}

export class PhoneEvening {
  id: string;
  key: string;

  constructor(id: string) {
    this.id = id;
    this.key = `evening:${id}`;
  }

  get about(): About {
    return store.get(this.key);
  }

  note(more: Partial<About>) {
    store.set(this.key, { ...this.about, ...more });
  }

  tell(...lines: string[]) {
    this.note({ notes: [...(this.about.notes ?? []), ...lines].slice(-MOST_NOTES) });
  }

  /** Of its page, with the most access that this phone has. */
  get address() {
    return this.about.address ?? this.about.watch ?? eveningAddress(this.id);
  }

  get mayEdit() {
    return Boolean(this.about.address || !this.about.watch);
  }

  /** The oldest first. */
  get changes(): Waiting[] {
    const changes = store.keys(`${this.key}:change:`).flatMap((key) => store.get(key) ?? []);
    return changes.sort((one, other) => one.order - other.order);
  }

  get shown() {
    return this.changes.reduce((before, each) => applied(before, each, hasBegun), this.about.event);
  }

  /** With no server, nothing waits. */
  change(...changes: Change[]) {
    let order = Math.max(Date.now(), ...this.changes.map((each) => each.order));
    for (const change of changes) {
      const [id, match] = [newId(), "match" in change && matchWithId(change.match)];
      if (match && change.do === "match" && match.isOnlyHere && !match.about.sent)
        match.note({ joins: hasServer });
      if (match && change.do === "drop" && !hasBegun(match.id)) match.note({ deleted: true });
      if (hasServer) store.set(`${this.key}:change:${id}`, { ...change, id, order: ++order });
      else this.note({ event: applied(this.about.event, change, hasBegun) });
    }
    this.note({ time: Date.now(), notes: [] });
    this.labelMatches();
    redraw();
  }

  /** The server has decided on it. */
  settle(change: Waiting) {
    store.remove(`${this.key}:change:${change.id}`);
    if (change.do === "match") matchWithId(change.match)?.note({ joins: undefined });
  }

  /** Its matches have its names, and know that they are part of it. */
  labelMatches() {
    const { shown } = this;
    let number = 0;
    for (const { match: id, people } of shown.stages.map(({ tables }) => tables[0])) {
      const match = matchWithId(id);
      if (!match || match.about.deleted) continue;
      const players = match.ledger.confirmed.seating.map((player) => shown.players[people[player]]);
      const title = joined([matchName(++number), shown.name], " · ").slice(0, 120);
      const isNumbered = match.isOnlyHere && match.about.isNumbered;
      relabel(match, "evening", isNumbered ? { players, title } : { players });
      match.note({ evening: this.id });
    }
    for (const match of this.matches.filter((it) => !it.about.deleted && !stageOf(shown, it.id))) {
      relabel(match, null);
      match.note({ evening: undefined });
    }
  }

  /** With those that are deleted. */
  get matches() {
    const ids = idsWith("about").filter((id) => aboutOf(id).evening === this.id);
    return ids.flatMap((id) => matchWithId(id) ?? []);
  }

  /** Its matches stay, and those that the server lacks are sent on their own. */
  forget() {
    for (const change of this.changes) this.settle(change);
    for (const match of this.matches) {
      if (match.isOnlyHere) relabel(match, null);
      match.note({ evening: undefined });
    }
    this.about.links?.forEach(unmark);
    store.remove(this.key);
  }
}

export function eveningWithId(id: unknown): PhoneEvening | undefined {
  const about = store.get(`evening:${id}`);
  return about?.sameAs
    ? eveningWithId(about.sameAs)
    : about
      ? new PhoneEvening(`${id}`)
      : undefined;
}

export const eveningAt = (address: string) => eveningWithId(eveningIdAt(address));

/** The last used first. */
export const allEvenings = () =>
  eveningIds()
    .map((id) => new PhoneEvening(id))
    .filter(({ about }) => !about.sameAs)
    .sort((one, other) => other.about.time - one.about.time);

/** After a month unopened, one that the server has in full goes. */
export function dropOldEvenings() {
  for (const evening of allEvenings()) {
    const { time, watch } = evening.about;
    if (watch && time < Date.now() - KEPT_FOR && !evening.changes.length) evening.forget();
  }
}

export function beginEvening(
  details: Pick<Evening, "name" | "day" | "players" | "rules"> & Partial<Evening>,
  more: Partial<About> = {},
) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const ids = details.players.map(() => [newPersonId()]);
  const event = { seed, ids, ...details, away: [], stages: [], paid: [], ended: false };
  const evening = new PhoneEvening(newId());
  const [secret, scorebook] = [hasServer ? newId() : undefined, store.get("scorebook")?.id];
  evening.note({ event, time: Date.now(), secret, scorebook, ...more });
  return evening;
}

export const newPersonId = () => newId().slice(0, 8);

/**
 * Keep what the server says of an evening: `evening_record` in `web/common/records.py`.
 * @param answered The change that it is the answer to.
 */
export function takeInEvening(
  { id, fileId, address, watch, revision, pulse, event, matches }: Record,
  answered?: Waiting,
) {
  const evening = new PhoneEvening(id);
  const [known, before] = [evening.about, evening.about && evening.shown];
  const counted = before?.stages.map(({ tables }) => tables[0].match).filter(hasBegun) ?? [];
  const links = [address, watch].flatMap((link) => link ?? []);
  for (const record of matches) takeIn(record).note({ evening: id });
  evening.note({
    ...{ event, fileId, revision, pulse, watch, time: known?.time ?? Date.now() },
    ...((address || !known?.address) && { refusal: undefined }),
    ...(address && {
      address,
      secret: undefined,
      own: [...new Set([...(known?.own ?? []), address])],
    }),
    links: [...new Set([...(known?.links ?? []), ...links])],
  });
  if (answered) evening.settle(answered);
  evening.labelMatches();
  links.forEach(mark);
  const { shown } = evening;
  const hasLostOne = counted.some((id) => !stageOf(shown, id) && !aboutOf(id).deleted);
  if (hasLostOne) evening.tell(_("A match was taken out of the evening."));
  if (before) evening.tell(...news(before, shown));
  return evening;
}
