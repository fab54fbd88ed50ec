// Beginning a match on the phone. The outbox sends it, at once or whenever it can.

import type { Match } from "../scoring/match.ts";
import type { About, PhoneMatch } from "../phone/phone-match.ts";
import { go } from "./navigation.ts";
import { today } from "../browser/page.ts";
import { server, within } from "../browser/server.ts";
import { dealer } from "../scoring/match.ts";
import { begin, idsWith, matchWithId } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import { aboutOf } from "../phone/phone-match.ts";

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

/** The one that this phone has. */
export function rematchOf({ id, ledger }: PhoneMatch) {
  const own = idsWith("about")
    .map((other) => ({ other, ...aboutOf(other) }))
    .filter(({ follows, deleted, hasRival }) => follows === id && !deleted && !hasRival)
    .sort((one, other) => Number(one.begun) - Number(other.begun));
  const [newest, stored] = [matchWithId(own.pop()?.other), matchWithId(ledger.confirmed.rematch)];
  if (newest?.isOnlyHere || !ledger.confirmed.rematch) return newest;
  return stored?.about.deleted ? undefined : stored;
}

/** The same names and rules, less any "One more round", dealt first by whoever is next. */
export function rematch(played: PhoneMatch) {
  const [{ id, ledger, about }, begun] = [played, rematchOf(played)];
  if (about.hasCards) return import("./starting-a-game.ts").then((it) => it.playAgain(played));
  if (begun?.ledger.result.next) return go(begun.address);
  const { match, counted } = ledger.result;
  const next = {
    ...{ players: match.players, rules: ledger.plannedRules, rounds: [], stopped: false },
    first_dealer: dealer(match, Math.max(counted.length, 1) + 1),
    practice: match.practice,
  };
  return start(next, { follows: id, isAnother: Boolean(begun || ledger.confirmed.rematch) });
}
