// The events that Home lists, which are evenings, tournaments and leagues. The phone stores its own
// evenings, and knows of all other events only from the server's last list.
//
// An evening is a series of matches among friends. For each of this phone's, `shown` is the evening
// with its unsent `changes` applied, and `about.time` is when it was last opened or changed here.

import { hasServer } from "../../browser/page.ts";
import type { Listing } from "../../parts/listing.ts";
import { listing } from "../../parts/listing.ts";
import { allEvenings } from "../../phone/evenings/stored.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";

/** An evening that nobody opens here for ten days is no longer listed as going on. */
const LEFT_AFTER = 10 * 24 * 3600 * 1000;

/**
 * This phone's evenings, and then the server's other events. An event `isHere` if it opens without
 * the server, and `isWaiting` if the server lacks it or some change to it.
 */
export function listedEvents(): Listing["events"] {
  const { events, time: listedAt } = listing();
  const own = allEvenings().flatMap(({ id, address, about, shown, changes }) => {
    const listed = events.find((each) => each.id === id);
    // An evening has a `secret` until the server has stored it.
    const isWaiting = Boolean(about.secret || changes.length);
    // The phone's copy is listed only if it may be newer than the server's list. Otherwise that
    // list decides, as the evening may have been removed or ended on another phone.
    const isNewer = !hasServer || isWaiting || about.time > listedAt;
    if (!isNewer) return listed ? { ...listed, isHere: listed.address === address } : [];
    const isGoingOn = !shown.ended && about.time > Date.now() - LEFT_AFTER;
    return {
      id,
      address,
      title: eveningTitle(shown),
      day: shown.day,
      players: shown.players.length,
      isGoingOn,
      isWaiting,
      isHere: true,
    };
  });
  return [...own, ...events.filter(({ id }) => !own.some((each) => each.id === id))];
}
