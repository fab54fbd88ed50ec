// What the server lists on Home for this browser. The last answer is kept, for when none comes.

/** @import {PhoneMatch} from "./phone-match.js" */
import { speakInstead } from "../app/frame.jsx";
import { navigation } from "../app/navigation.js";
import { redraw, startData } from "../app/page.js";
import { ask } from "../app/server.js";
import { idsWith, matchWithId, noteScorebook, takeIn } from "./matches.js";
import { lastDelivery } from "./outbox.js";
import { aboutOf, isOnlyHere } from "./phone-match.js";
import { store } from "./store.js";

/**
 * @typedef {object} Listing See `web/home/listing.py`.
 * @property {number} time When it was asked for.
 * @property {string[]} ids Of its matches.
 * @property {string[]} others Those of them that are not in the present scorebook.
 * @property {{id: string, name: string, address: string} | null} book
 * @property {boolean} isBookLost Whether someone has replaced the link of the scorebook in use.
 * @property {{id?: string, address: string, title: string, day: string, players: number, isGoingOn?: boolean, isHere?: boolean, isWaiting?: boolean}[]} events
 * @property {string[]} toKeep A mark for each scorebook in which this browser keeps score.
 */

const EMPTY = {
  time: 0,
  ids: [],
  others: [],
  book: null,
  isBookLost: false,
  events: [],
  toKeep: [],
};

/** @returns {Listing} */
export const listing = () => ({ ...EMPTY, ...store.get("home") });

/** A scorebook that this browser has forgotten leaves no link behind. @param {string[]} remembered */
function dropOtherBooks(remembered) {
  for (const id of idsWith("about")) {
    const { menu } = aboutOf(id);
    if (menu?.book && !remembered.includes(menu.book.id))
      matchWithId(id)?.note({ menu: { ...menu, book: null } });
  }
}

/** @param {any} answer @param {number} time */
function keep({ matches, said, language, bookIds, ...rest }, time) {
  dropOtherBooks(bookIds);
  const ids = matches.map((/** @type {any} */ record) => takeIn(record).id);
  store.set("home", { ...rest, ids, time });
  noteScorebook(rest.book?.id ?? (rest.isBookLost ? "new" : undefined));
  navigation.alert ||= said;
  return language;
}

/** A page that the server has drawn comes with it. @returns {boolean} Whether this one did. */
export function takeInFirstListing() {
  const { home } = startData;
  delete startData.home;
  return Boolean(home && keep(home, Date.now()));
}

/** @returns {Promise<boolean>} Whether it is up to date. */
export async function fetchListing() {
  const [time, delivery, chosen] = [Date.now(), lastDelivery(), store.text("language")];
  const answer = await ask("/offline/home");
  if (!answer?.ok || delivery !== lastDelivery()) return false;
  const language = keep(answer.data, time);
  redraw();
  const isSettled = chosen === store.text("language") && !store.get("language")?.isUnsent;
  if (isSettled && language !== document.documentElement.lang) speakInstead(language);
  return true;
}

/** Those that had changes waiting stay listed once those are sent. @type {Set<string>} */
const waiting = new Set();

/** The server's, and ahead of them those that it may not know of. @returns {PhoneMatch[]} */
export function listedMatches() {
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
