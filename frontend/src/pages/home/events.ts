// The events that Home lists: this phone's evenings as it has them, and the server's others.

import { hasServer } from "../../browser/page.ts";
import { listing } from "../../parts/listing.ts";
import { allEvenings } from "../../phone/evenings/stored.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";

const LEFT_AFTER = 10 * 24 * 3600 * 1000;

export function listedEvents(): ReturnType<typeof listing>["events"] {
  const { events, time: listedAt } = listing();
  const own = allEvenings().flatMap(({ id, address, about, shown, changes }) => {
    const listed = events.find((each) => each.id === id);
    const isWaiting = Boolean(about.secret || changes.length);
    // The server's list is the later word on one that was removed, or ended on another phone.
    const isNewer = !hasServer || isWaiting || about.time > listedAt;
    if (!isNewer) return listed ? { ...listed, isHere: listed.address === address } : [];
    const isGoingOn = !shown.ended && about.time > Date.now() - LEFT_AFTER;
    const details = { title: eveningTitle(shown), day: shown.day, players: shown.players.length };
    return { id, address, ...details, isGoingOn, isWaiting, isHere: true };
  });
  return [...own, ...events.filter(({ id }) => !own.some((each) => each.id === id))];
}
