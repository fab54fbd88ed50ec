// The matches and events that the home page lists. The server says which belong to this browser,
// and its last answer is stored, for when none comes. A scorebook is a collection of matches on the
// server. An event is an evening (a series of matches), a tournament or a league.
//
// Every match on this phone has a record, which `aboutOf` reads. So `idsWith("about")` lists them
// all, and `idsWith("change")` those with unsent changes.

import { redraw, startData } from "../browser/page.ts";
import { ask } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { aboutOf, isOnlyHere } from "../phone/about.ts";
import { lastDelivery } from "../phone/deliveries.ts";
import { idsWith, matchWithId, noteScorebook, takeIn } from "../phone/matches.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { speakInstead } from "./frame.tsx";
import { navigation } from "./navigation.ts";

/** The server's last answer, as it is stored. `calculator/web/home/listing.py` makes the answer. */
export type Listing = {
  /** When the listing was asked for. */
  time: number;
  /** The ids of the listed matches. */
  ids: string[];
  /** The ids of those listed matches that are not in the present scorebook. */
  others: string[];
  /** The present scorebook, into which new matches go. */
  book: { id: string; name: string; address: string } | null;
  /** Whether someone has replaced the link of the scorebook in use. */
  isBookLost: boolean;
  events: ListedEvent[];
  /** A mark that stands for the link of each scorebook in which this browser keeps score. */
  toKeep: string[];
};

/** An evening, a tournament or a league on Home. */
type ListedEvent = {
  id?: string;
  address: string;
  title: string;
  day: string;
  /** How many people take part. */
  players: number;
  isGoingOn?: boolean;
  /** Whether this phone has the event, and so can open it without the server. */
  isHere?: boolean;
  /** Whether the event, or a change to it, has yet to be sent to the server. */
  isWaiting?: boolean;
};

const EMPTY = {
  time: 0,
  ids: [],
  others: [],
  book: null,
  isBookLost: false,
  events: [],
  toKeep: [],
};

export const listing = (): Listing => ({ ...EMPTY, ...store.get("home") });

/**
 * Remove each match's link to its scorebook, if this browser has forgotten that scorebook. A match
 * keeps that link in `menu.book`, with the rest that the server gave for its menu.
 * @param remembered The ids of the scorebooks that it still knows.
 */
function dropOtherBooks(remembered: string[]) {
  for (const id of idsWith("about")) {
    const { menu } = aboutOf(id);
    if (menu?.book && !remembered.includes(menu.book.id))
      matchWithId(id)?.note({ menu: { ...menu, book: null } });
  }
}

/**
 * Store the server's answer and its matches, and show any message that it `said`.
 * @returns The language that the server has for this browser.
 */
function keep({ matches, said, language, bookIds, ...rest }: any, time: number) {
  dropOtherBooks(bookIds);
  // `takeIn` stores what the server says of a match.
  const ids = matches.map((record: any) => takeIn(record).id);
  store.set("home", { ...rest, ids, time });
  // If the scorebook's link is lost and there is no other, matches go into a new scorebook.
  noteScorebook(rest.book?.id ?? (rest.isBookLost ? "new" : undefined));
  navigation.alert ||= said;
  return language;
}

/** Store the listing that came with the page, if the server drew it. Returns whether one came. */
export function takeInFirstListing(): boolean {
  const { home } = startData;
  delete startData.home;
  return Boolean(home && keep(home, Date.now()));
}

/** Ask the server for the listing, store it and draw it. Returns whether it is now up to date. */
export async function fetchListing(): Promise<boolean> {
  const time = Date.now();
  // This mark changes whenever any tab gives the server a match or an evening, or deletes a match.
  const deliveryBefore = lastDelivery();
  const languageBefore = store.text("language");
  const answer = await ask("/offline/home");
  // If a tab has sent or deleted a match meanwhile, the answer may be stale already.
  if (!answer?.ok || deliveryBefore !== lastDelivery()) return false;
  const language = keep(answer.data, time);
  redraw();
  // Follow the server's language, unless this phone has made a choice that the server lacked.
  const isSettled = languageBefore === store.text("language") && !store.get("language")?.isUnsent;
  if (isSettled && language !== document.documentElement.lang) speakInstead(language);
  return true;
}

/** The ids of the matches that have had unsent changes. They stay listed once those are sent. */
const waiting: Set<string> = new Set();

/**
 * The matches for Home. First come those that the server's listing may lack, the last opened first,
 * and then the server's own.
 */
export function listedMatches(): PhoneMatch[] {
  const { ids, time } = listing();
  for (const id of idsWith("change")) waiting.add(id);
  const newer = idsWith("about")
    .map((id) => ({ id, about: aboutOf(id), opened: store.get(`${id}:match`)?.time ?? 0 }))
    .filter(({ id, about, opened }) => {
      if (about.sameAs) return false; // It has given way to another phone's copy.
      // The listing may lack a match that was opened since it was asked for, that no server has, or
      // whose deletion or return has yet to be sent.
      return opened > time || isOnlyHere(about) || about.deletion || waiting.has(id);
    })
    .sort((one, other) => other.opened - one.opened);
  const allIds = new Set([...newer.map(({ id }) => id), ...ids]);
  return [...allIds].flatMap((id) => matchWithId(id) ?? []);
}

/** The matches against the bots, the last opened first. */
export const practiceMatches = () =>
  [...new Set([...listing().ids, ...idsWith("about")])]
    .filter((id) => aboutOf(id).hasCards && !aboutOf(id).deleted)
    .flatMap((id) => matchWithId(id) ?? [])
    .sort((one, other) => other.openedAt - one.openedAt);
