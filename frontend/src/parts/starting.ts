// Beginning a match on the phone. The outbox sends it, at once or whenever it can.

import { today } from "../browser/page.ts";
import { server, within } from "../browser/server.ts";
import type { About } from "../phone/about.ts";
import { begin, matchWithId } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import type { Match } from "../scoring/match.ts";
import { go } from "./navigation.ts";

// With a server this quick, the match opens at the address that it will keep.
const A_MOMENT = 400;

// A double tap begins one match.
let isStarting = false;

/** @param make A match or an evening. */
export async function enter(make: () => { id?: string; address: string }, replace?: boolean) {
  if (isStarting) return;
  isStarting = true;
  try {
    const { id, address } = make();
    await within(server.isAway ? 0 : A_MOMENT, flush());
    await go(matchWithId(id)?.address ?? address, { replace });
  } finally {
    isStarting = false;
  }
}

export const start = (match: Match, about?: About) =>
  enter(() => begin({ ...match, played_on: match.played_on ?? today() }, about));
