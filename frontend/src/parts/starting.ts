// Beginning a match on the phone, and opening it. The outbox, which sends all that the server
// lacks, sends the match at once or whenever it can.

import { today } from "../browser/page.ts";
import { server, within } from "../browser/server.ts";
import type { About } from "../phone/about.ts";
import { begin, matchWithId } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import type { Match } from "../scoring/match.ts";
import { go } from "./navigation.ts";

/**
 * The longest wait, in milliseconds, for the server to store a new match. With a server this quick,
 * the match opens at the address that it will keep.
 */
const A_MOMENT = 400;

/** Whether something is being begun, so that a double tap begins only one. */
let isStarting = false;

/**
 * Begin a match, a game against the bots or an evening (a series of matches), and open its page.
 * @param make Stores the new thing on the phone, and returns its address, and a match's id.
 * @param replace Whether its page takes the place of this one in the history.
 */
export async function enter(make: () => { id?: string; address: string }, replace?: boolean) {
  if (isStarting) return;
  isStarting = true;
  try {
    const { id, address } = make();
    // `flush` runs the outbox. It is not waited for if no answer can be expected in time.
    const mayBeQuick = !server.isAway && server.quickest < A_MOMENT;
    await within(mayBeQuick ? A_MOMENT : 0, flush());
    await go(matchWithId(id)?.address ?? address, { replace });
  } finally {
    isStarting = false;
  }
}

/**
 * Begin a match and open it. It is dated today, unless it has a date. `about` is what else to
 * record of it, such as the match whose rematch it is.
 */
export const start = (match: Match, about?: About) =>
  enter(() => begin({ ...match, played_on: match.played_on ?? today() }, about));
