// Comparing a file's match with one on this phone. `club/twins.py` does the same for a server.

import type { Match, Round } from "./match.ts";
import { same } from "./match.ts";
import { nameKey } from "./text.ts";

/** Where each name is among the others. A corrected name has a place that is left. */
export function placesAmong(names: string[], others: string[]) {
  const [own, keys] = [names.map(nameKey), others.map(nameKey)];
  const left = [...keys.keys()].filter((place) => !own.includes(keys[place]));
  return own.map((key) => (keys.includes(key) ? keys.indexOf(key) : Number(left.shift())));
}

/** Whether `later` is the very same match, with more numbers and nothing else changed. */
export function continues(later: Match, earlier: Match) {
  const rounds = earlier.rounds.map(({ tricks }, index) =>
    tricks ? later.rounds[index] : { ...later.rounds[index], tricks },
  );
  return same({ ...later, rounds }, earlier);
}

/** Each call of a round with its tricks, in an order that does not depend on the seats. */
const results = ({ calls, tricks }: Round) =>
  calls.map((call, seat) => `${call} ${tricks?.[seat]}`).sort();

/** Whether two matches have a round in common. Two versions of one match do. */
export function shareARound(one: Match, other: Match) {
  // A match of one round has no other round to be known by, once that one is corrected.
  const isTheOnlyRound = one.rounds.length === 1 || other.rounds.length === 1;
  return one.rounds.some((ours, index) => {
    const theirs = other.rounds[index];
    if (theirs && same(results(ours), results(theirs))) return true;
    if (
      theirs &&
      isTheOnlyRound &&
      (same(ours.calls, theirs.calls) || same(ours.tricks, theirs.tricks))
    )
      return true;
    return other.rounds.some(({ calls, tricks }) =>
      same([calls, tricks], [ours.calls, ours.tricks]),
    );
  });
}

/** Whether two matches with one id cannot be two versions, as when a file was copied as a template. */
export const isAnotherMatch = (one: Match, other: Match) =>
  one.players.length !== other.players.length ||
  (one.rounds.length > 0 && other.rounds.length > 0 && !shareARound(one, other));

/** Whether two matches may be one, where there is no id to go by. */
export function areAlike(one: Match, other: Match) {
  const keys = other.players.map(nameKey);
  const strangers = one.players.filter((name) => !keys.includes(nameKey(name)));
  return (
    one.players.length === keys.length &&
    strangers.length <= 1 &&
    one.played_on === other.played_on &&
    shareARound(one, other)
  );
}
