// Joining an edit with what others have saved meanwhile. An edit is any change to a match other
// than a tap on the keypad: it holds the whole match as this phone saw it, and as this phone made
// it. This is the twin of `calculator/scoring/changes.py`: the same logic, held equal by tests.
//
// A "seating" lists the id of the player in each seat. An id outlasts new names and new seats.

import type { Match, Problem } from "./match.ts";
import { roundProblem, same } from "./match.ts";
import { score } from "./result.ts";

/**
 * A token that changes whenever a round is removed or inserted. "Round 3" means the same round in
 * two versions of a match only if their numberings are equal.
 */
export type Numbering = number | string;

/** How an edit moves the seats or the rounds, if it does. */
export type Rearranging = {
  /** The seating after the edit, if that is new. */
  seats?: number[];
  /**
   * For each round after the edit, the number that it had before, or null for a new round. It is
   * given only if a round is removed or inserted.
   */
  origins?: (number | null)[];
};

type Versions = {
  /** The match before the edit. */
  seen: Match;
  /** The match after the edit. */
  mine: Match;
  /** The seating before the edit. */
  seating: number[];
  /** The numberings before and after the edit. They are given together with `origins`. */
  numberings?: Numbering[];
};

export type Edit = Versions & Rearranging;

type EditedRounds = Pick<Edit, "seen" | "mine" | "origins">;

/** What comes of joining an edit with another version of its match. */
type Joined = {
  match: Match;
  seating: number[];
  /** For each round of `match`, its number in the other version, or null if it is new. */
  origins: (number | null)[];
  /** Why `match` cannot be saved, if it cannot. */
  problem?: Problem;
};

/** The match with its lowest allowed call set to 1. */
export const allowCallsOfOne = (match: Match): Match => ({
  ...match,
  rules: { ...match.rules, min_call: 1 },
});

/**
 * The match with its players in other seats. Their numbers and the first deal move with them.
 * @param order The present seats, in their new order.
 */
export function reseated(match: Match, order: number[]): Match {
  /** A match or a round, with each of its lists put into the new order. */
  const moved = (part: object): any =>
    Object.fromEntries(
      Object.entries(part).map(([key, value]) => [
        key,
        Array.isArray(value) ? order.map((seat) => value[seat]) : value,
      ]),
    );
  const first_dealer = order.indexOf(match.first_dealer);
  return { ...moved(match), first_dealer, rounds: match.rounds.map(moved) };
}

/** The match, moved from the seating `from` to the seating `to`. */
const seatedAs = (match: Match, from: number[], to: number[]) =>
  reseated(
    match,
    to.map((player) => from.indexOf(player)),
  );

/**
 * A number for each round of `mine`, by which it is paired with the rounds of other versions.
 *
 * A round of `seen` keeps its number. New rounds at the end follow on, so that they meet those that
 * others have played meanwhile. An inserted round gets a number below zero, which no other has.
 */
function roundNumbers({ seen, mine, origins }: EditedRounds) {
  if (!origins) return mine.rounds.map((_round, index) => index + 1);
  const afterLastOld = origins.map(Boolean).lastIndexOf(true) + 1;
  return origins.map((origin, index) => {
    if (index < afterLastOld) return origin ?? -index - 1;
    return seen.rounds.length + index - afterLastOld + 1;
  });
}

/** Whether an edit removes or inserts a round. */
export function renumbers(edit: EditedRounds) {
  if (!edit.origins) return false;
  const numbers = roundNumbers(edit);
  return edit.seen.rounds.some((_round, index) => numbers[index] !== index + 1);
}

/** The edit that takes this one back. */
export function inverse({ seen, mine, seating, seats, origins, numberings }: Edit): Edit {
  return {
    seen: mine,
    mine: seen,
    seating: seats ?? seating,
    seats: seats && seating,
    // Each round of `seen` gets the number that it has in `mine`. A round that the edit removed has
    // none there, and so is null: a new round.
    origins: origins && seen.rounds.map((_round, index) => origins.indexOf(index + 1) + 1 || null),
    numberings: numberings && [numberings[1], numberings[0]],
  };
}

/** Whether an edit changes the rounds. Moving players to other seats does not count. */
export const changesRounds = ({ seen, mine, seating, seats = seating, origins }: Edit) =>
  Boolean(origins) || !same(seen.rounds, seatedAs(mine, seats, seating).rounds);

/**
 * Lay an edit over `other`, a version of its match that others have saved. This is a three-way
 * merge: whatever only one side has changed is kept. Where both have changed the same thing, the
 * edit's value is used, and the problem is a "conflict".
 */
export function joinEdit(edit: Edit, other: Match, itsSeating: number[]): Joined {
  // All three versions are put into one seating, so that they can be compared seat by seat.
  const seating = edit.seats ?? itsSeating;
  const seen = seatedAs(edit.seen, edit.seating, seating);
  const mine = seatedAs(edit.mine, edit.seats ?? edit.seating, seating);
  const theirs = seatedAs(other, itsSeating, seating);

  let problem: Problem | undefined;
  /** Note a conflict, unless a problem is noted already. Round 0 stands for no round. */
  function clash(round = 0) {
    problem ??= { code: "conflict", round };
  }
  if (!same(itsSeating, seating) && !same(itsSeating, edit.seating)) clash();

  /** Merge one value. A list is merged seat by seat. */
  function mergeValue(old: any, own: any, saved: any, round?: number): unknown {
    if (same(own, old)) return saved;
    if (same(saved, old) || same(saved, own)) return own;
    if ([old, own, saved].every(Array.isArray))
      return seating.map((_player, seat) => mergeValue(old[seat], own[seat], saved[seat], round));
    clash(round);
    return own;
  }

  /** Merge the three versions of a match or a round, field by field. */
  function mergeFields([old, own, saved]: any[], round?: number): any {
    const keys = Object.keys({ ...own, ...saved });
    return Object.fromEntries(
      keys.map((key) => [key, mergeValue(old[key], own[key], saved[key], round)]),
    );
  }

  // Merge everything but the rounds. The 0 stands in for them, and is the same in all three.
  const match = mergeFields([seen, mine, theirs].map((version) => ({ ...version, rounds: 0 })));

  // Merge the edit's rounds into theirs, as far as the last one that the edit has changed.
  const numbers = roundNumbers(edit);
  const rounds = new Map(theirs.rounds.map((round, index) => [index + 1, round]));
  const lastEdited = Math.max(
    ...numbers.map((number, index) =>
      same(mine.rounds[index], seen.rounds[number - 1]) ? 0 : Math.abs(number),
    ),
  );
  // Adjustments are penalties and bonuses. A round with none gets zeros, to merge seat by seat.
  const noAdjustments = { adjustments: seating.map(() => 0) };
  numbers.forEach((number, index) => {
    if (number > lastEdited) return;
    const old = seen.rounds[number - 1];
    const own = mine.rounds[index];
    const saved = rounds.get(number);
    if (old && !saved) clash(number); // They have removed it.
    const versions = [old, own, saved ?? own].map((round) => ({ ...noAdjustments, ...round }));
    const { adjustments, ...round } = saved ? mergeFields(versions, number) : versions[1];
    rounds.set(number, adjustments.some(Boolean) ? { ...round, adjustments } : round);
  });

  // Drop the rounds that the edit has removed.
  seen.rounds.forEach((old, index) => {
    const number = index + 1;
    if (numbers.includes(number)) return;
    if (!same({ ...old, ...rounds.get(number) }, old)) clash(number); // They have changed it.
    rounds.delete(number);
    // Taking back the last round must not move up one that was played since.
    if (!edit.origins && theirs.rounds.length > seen.rounds.length) clash(number);
  });

  // The rounds stand in the edit's order, followed by any that only they have.
  const order = [...new Set([...numbers, ...rounds.keys()])].filter((number) => rounds.has(number));
  match.rounds = order.map((number) => rounds.get(number));

  // One side has entered the final totals, and the other a round.
  if (match.final_totals && order.length) clash();

  // An edit that only adds a round must add the one that their version is waiting for.
  const isOneNewRound =
    same(mine.rounds.slice(0, -1), seen.rounds) && !theirs.rounds[lastEdited - 1];
  if (lastEdited > 0 && isOneNewRound && !edit.origins) {
    // `next` has the round that is to be entered next. It is null if the match is finished.
    const { next } = score({ ...match, rounds: theirs.rounds });
    if (next?.round !== lastEdited)
      problem ??= { code: next ? "out_of_turn" : "finished", round: lastEdited };
  }
  problem ??=
    order.map((_number, index) => roundProblem(match, index + 1)).find(Boolean) ?? undefined;
  const origins = order.map((number) => (theirs.rounds[number - 1] ? number : null));
  return { match, seating, origins, problem };
}

/**
 * The same edit, made anew on `other`, a version in which rounds have been removed or inserted.
 * Each round that the edit changed is found there by its contents.
 *
 * The result is undefined if such a round is not there exactly once, or if the edit itself removes
 * or inserts rounds.
 */
export function followingItsRounds(
  edit: Edit,
  other: Match,
  itsSeating: number[],
): Edit | undefined {
  const { seen, mine, seating } = edit;
  if (edit.origins || mine.rounds.length < seen.rounds.length) return undefined;
  const moved = seatedAs(other, itsSeating, seating).rounds;
  const rounds = [...moved, ...mine.rounds.slice(seen.rounds.length)];
  for (const [index, old] of seen.rounds.entries()) {
    if (same(old, mine.rounds[index])) continue;
    const found = moved.filter((round) => same(round, old));
    if (found.length !== 1) return undefined;
    rounds[moved.indexOf(found[0])] = mine.rounds[index];
  }
  return { seating, seen: { ...seen, rounds: moved }, mine: { ...mine, rounds } };
}
