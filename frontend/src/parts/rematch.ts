// The match that follows a finished one, with the same players.

import { aboutOf } from "../phone/about.ts";
import { idsWith, matchWithId } from "../phone/matches.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { dealer } from "../scoring/match.ts";
import { go } from "./navigation.ts";
import { start } from "./starting.ts";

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
