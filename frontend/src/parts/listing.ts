// What the server lists on Home for this browser. The last answer is kept, for when none comes.

import { redraw, startData } from "../browser/page.ts";
import { ask } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { aboutOf, isOnlyHere } from "../phone/about.ts";
import { lastDelivery } from "../phone/deliveries.ts";
import { idsWith, matchWithId, noteScorebook, takeIn } from "../phone/matches.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { speakInstead } from "./frame.tsx";
import { navigation } from "./navigation.ts";

/** See `web/home/listing.py`. */
export type Listing = {
  /** When it was asked for. */
  time: number;
  /** Of its matches. */
  ids: string[];
  /** Those of them that are not in the present scorebook. */
  others: string[];
  book: { id: string; name: string; address: string } | null;
  /** Whether someone has replaced the link of the scorebook in use. */
  isBookLost: boolean;
  events: {
    id?: string;
    address: string;
    title: string;
    day: string;
    players: number;
    isGoingOn?: boolean;
    isHere?: boolean;
    isWaiting?: boolean;
  }[];
  /** A mark for each scorebook in which this browser keeps score. */
  toKeep: string[];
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

/** A scorebook that this browser has forgotten leaves no link behind. */
function dropOtherBooks(remembered: string[]) {
  for (const id of idsWith("about")) {
    const { menu } = aboutOf(id);
    if (menu?.book && !remembered.includes(menu.book.id))
      matchWithId(id)?.note({ menu: { ...menu, book: null } });
  }
}

function keep({ matches, said, language, bookIds, ...rest }: any, time: number) {
  dropOtherBooks(bookIds);
  const ids = matches.map((record: any) => takeIn(record).id);
  store.set("home", { ...rest, ids, time });
  noteScorebook(rest.book?.id ?? (rest.isBookLost ? "new" : undefined));
  navigation.alert ||= said;
  return language;
}

/**
 * A page that the server has drawn comes with it.
 * @returns Whether this one did.
 */
export function takeInFirstListing(): boolean {
  const { home } = startData;
  delete startData.home;
  return Boolean(home && keep(home, Date.now()));
}

/** @returns Whether it is up to date. */
export async function fetchListing(): Promise<boolean> {
  const [time, delivery, chosen] = [Date.now(), lastDelivery(), store.text("language")];
  const answer = await ask("/offline/home");
  if (!answer?.ok || delivery !== lastDelivery()) return false;
  const language = keep(answer.data, time);
  redraw();
  const isSettled = chosen === store.text("language") && !store.get("language")?.isUnsent;
  if (isSettled && language !== document.documentElement.lang) speakInstead(language);
  return true;
}

/** Those that had changes waiting stay listed once those are sent. */
const waiting: Set<string> = new Set();

/** The server's, and ahead of them those that it may not know of. */
export function listedMatches(): PhoneMatch[] {
  const { ids, time } = listing();
  for (const id of idsWith("change")) waiting.add(id);
  const more = idsWith("about")
    .map((id) => ({ id, about: aboutOf(id), opened: store.get(`${id}:match`)?.time ?? 0 }))
    .filter(
      ({ id, about, opened }) =>
        !about.sameAs && (opened > time || isOnlyHere(about) || about.deletion || waiting.has(id)),
    )
    .sort((one, other) => other.opened - one.opened);
  return [...new Set([...more.map(({ id }) => id), ...ids])].flatMap((id) => matchWithId(id) ?? []);
}

/** Those against the bots, the last opened first. */
export const practiceMatches = () =>
  [...new Set([...listing().ids, ...idsWith("about")])]
    .flatMap((id) => (aboutOf(id).hasCards && !aboutOf(id).deleted && matchWithId(id)) || [])
    .sort((one, other) => other.openedAt - one.openedAt);
