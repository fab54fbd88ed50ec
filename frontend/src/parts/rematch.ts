// The rematch: the match that follows a finished one, with the same players. It may have been begun
// on this phone or on another. A match's `ledger.confirmed` is what the server last said of it.
//
// Every match on this phone has a record, `about`, so `idsWith("about")` lists them all. A
// rematch's record has the id of the match that it `follows`, and the time when it was `begun`.

import { aboutOf } from "../phone/about.ts";
import { idsWith, matchWithId } from "../phone/matches.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { dealer } from "../scoring/match.ts";
import { go } from "./navigation.ts";
import { start } from "./starting.ts";

/**
 * The rematch of a match, if this phone has one. The newest that was begun here counts if the
 * server has yet to store it, or knows of no rematch. Otherwise the one that the server names does.
 */
export function rematchOf({ id, ledger }: PhoneMatch) {
  // One that `hasRival` is left out, as another phone had begun the same rematch first.
  const begunHere = idsWith("about")
    .map((rematchId) => ({ rematchId, ...aboutOf(rematchId) }))
    .filter(({ follows, deleted, hasRival }) => follows === id && !deleted && !hasRival)
    .sort((one, other) => Number(one.begun) - Number(other.begun));
  const newest = matchWithId(begunHere.pop()?.rematchId);
  const stored = matchWithId(ledger.confirmed.rematch);
  if (newest?.isOnlyHere || !ledger.confirmed.rematch) return newest;
  return stored?.about.deleted ? undefined : stored;
}

/**
 * Go to a match's unfinished rematch, or else begin one. A new one has the same names and rules,
 * less any rounds that were added with "One more round", and is dealt first by whoever is next.
 * After a game against the bots, it is another such game.
 */
export function rematch(played: PhoneMatch) {
  const { id, ledger, about } = played;
  const begun = rematchOf(played);
  // A match `hasCards` if it was played against the bots. A result has a `next` until it is over.
  if (about.hasCards) return import("./starting-a-game.ts").then((it) => it.playAgain(played));
  if (begun?.ledger.result.next) return go(begun.address);
  const { match, counted } = ledger.result;
  const next = {
    players: match.players,
    rules: ledger.plannedRules,
    rounds: [],
    stopped: false,
    // Take the dealer of the round after those `counted`. The deal moves on even if there are none.
    first_dealer: dealer(match, Math.max(counted.length, 1) + 1),
    practice: match.practice,
  };
  // `isAnother` tells the server that this phone knew of an earlier rematch.
  return start(next, { follows: id, isAnother: Boolean(begun || ledger.confirmed.rematch) });
}
