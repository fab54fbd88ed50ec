// Telling whether a match in a file is a version of one on this phone. `calculator/club/twins.py`
// does the same for a server, and tests hold the two equal.
//
// Names are compared by `nameKey`, which ignores case, spacing and invisible characters. `same`
// compares two values by their contents. A round has no `tricks` until they are entered.

import type { Match, Round } from "./match.ts";
import { hasNumbers, same } from "./match.ts";
import { nameKey } from "./text.ts";

/**
 * For each of `names`, its position among `others`. A name that is not there is taken to have been
 * corrected, and gets the next position that no other name has.
 */
export function placesAmong(names: string[], others: string[]) {
  const ownKeys = names.map(nameKey);
  const otherKeys = others.map(nameKey);
  const unclaimed = [...otherKeys.keys()].filter((place) => !ownKeys.includes(otherKeys[place]));
  return ownKeys.map((key) =>
    otherKeys.includes(key) ? otherKeys.indexOf(key) : Number(unclaimed.shift()),
  );
}

/** Whether `later` is the very same match, with more numbers and nothing else changed. */
export function continues(later: Match, earlier: Match) {
  // Cut `later` back to the calls and tricks that `earlier` has reached.
  const rounds = earlier.rounds.map(({ tricks }, index) =>
    tricks ? later.rounds[index] : { ...later.rounds[index], tricks },
  );
  const final_totals = hasNumbers(earlier) ? later.final_totals : undefined;
  return same({ ...later, rounds, final_totals }, earlier);
}

/** Each call of a round with its tricks, in an order that does not depend on the seats. */
const results = ({ calls, tricks }: Round) =>
  calls.map((call, seat) => `${call} ${tricks?.[seat]}`).sort();

/** Whether two matches have a round in common. Two versions of one match do. */
function shareARound(one: Match, other: Match) {
  // A match of one round has no other round to be known by, once that one is corrected.
  const isTheOnlyRound = one.rounds.length === 1 || other.rounds.length === 1;
  return one.rounds.some((ours, index) => {
    const theirs = other.rounds[index];
    if (theirs && same(results(ours), results(theirs))) return true;
    // Half of a round is its calls, or its tricks.
    const sharesHalf =
      theirs && (same(ours.calls, theirs.calls) || same(ours.tricks, theirs.tricks));
    if (isTheOnlyRound && sharesHalf) return true;
    return other.rounds.some(({ calls, tricks }) =>
      same([calls, tricks], [ours.calls, ours.tricks]),
    );
  });
}

/**
 * Whether two matches that have the same id are nevertheless different matches. That happens when a
 * file is copied as a template.
 */
export function isAnotherMatch(one: Match, other: Match) {
  if (one.players.length !== other.players.length) return true;
  if (one.final_totals && other.final_totals)
    return !one.final_totals.some((total) => other.final_totals?.includes(total));
  return one.rounds.length > 0 && other.rounds.length > 0 && !shareARound(one, other);
}

/** Whether two matches may be the same one, where there is no id to go by. One name may differ. */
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
