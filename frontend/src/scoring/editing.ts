// A whole match that was edited, joined with what others have saved: as `scoring/changes.py` does it.

import type { Match, Problem } from "./match.ts";
import { roundProblem, same } from "./match.ts";
import { score } from "./result.ts";

/** It names what the rounds' numbers mean. */
export type Numbering = number | string;

export type Rearranging = {
  /** The seating of `mine`, if that is new. */
  seats?: number[];
  /**
   * If a round is removed or inserted: the number that each
   * round of `mine` had in `seen`, or null for a new one.
   */
  origins?: (number | null)[];
};

export type Versions = {
  seen: Match;
  mine: Match;
  /** Of `seen`. */
  seating: number[];
  /** With `origins`: that of `seen`, and that of `mine`. */
  numberings?: Numbering[];
};

/** Any change but of single numbers. */
export type Edit = Versions & Rearranging;

export const allowCallsOfOne = (match: Match): Match => ({
  ...match,
  rules: { ...match.rules, min_call: 1 },
});

/** @param order The present seats, in their new order. */
export function reseated(match: Match, order: number[]): Match {
  const moved: (part: object) => any = (part) =>
    Object.fromEntries(
      Object.entries(part).map(([key, value]) => [
        key,
        Array.isArray(value) ? order.map((seat) => value[seat]) : value,
      ]),
    );
  const first_dealer = order.indexOf(match.first_dealer);
  return { ...moved(match), first_dealer, rounds: match.rounds.map(moved) };
}

/** @param to Two seatings. */
const seatedAs = (match: Match, from: number[], to: number[]) =>
  reseated(
    match,
    to.map((player) => from.indexOf(player)),
  );

/**
 * What to call each round of an edited sheet. New rounds at the end follow on, so that they meet
 * those that others have played meanwhile. An inserted round gets a number below zero.
 */
function roundNumbers({ seen, mine, origins }: Pick<Edit, "seen" | "mine" | "origins">) {
  if (!origins) return mine.rounds.map((_round, index) => index + 1);
  const end = origins.map(Boolean).lastIndexOf(true) + 1;
  return origins.map((origin, n) =>
    n < end ? (origin ?? -n - 1) : seen.rounds.length + n - end + 1,
  );
}

/** Whether it removes or inserts a round. */
export function renumbers(edit: Pick<Edit, "seen" | "mine" | "origins">) {
  const numbers = edit.origins && roundNumbers(edit);
  return Boolean(numbers && edit.seen.rounds.some((_round, index) => numbers[index] !== index + 1));
}

/** The edit that takes this one back. */
export function inverse({ seen, mine, seating, seats, origins, numberings }: Edit): Edit {
  return {
    ...{ seen: mine, mine: seen, seating: seats ?? seating, seats: seats && seating },
    origins: origins && seen.rounds.map((_round, index) => origins.indexOf(index + 1) + 1 || null),
    numberings: numberings && [numberings[1], numberings[0]],
  };
}

export const changesRounds = ({ seen, mine, seating, seats = seating, origins }: Edit) =>
  Boolean(origins) || !same(seen.rounds, seatedAs(mine, seats, seating).rounds);

/**
 * Where both changed one thing, `match` has the edit's, and the problem is a `conflict`.
 * @param other What others have saved.
 * @returns `origins` are by the rounds of `other`.
 */
export function joinEdit(
  edit: Edit,
  other: Match,
  itsSeating: number[],
): { match: Match; seating: number[]; origins: (number | null)[]; problem?: Problem } {
  const seating = edit.seats ?? itsSeating;
  const seen = seatedAs(edit.seen, edit.seating, seating);
  const mine = seatedAs(edit.mine, edit.seats ?? edit.seating, seating);
  const theirs = seatedAs(other, itsSeating, seating);
  let problem: Problem | undefined;
  const clash = (round = 0) => (problem ??= { code: "conflict", round });
  if (!same(itsSeating, seating) && !same(itsSeating, edit.seating)) clash();

  const either: (old: any, own: any, other: any, round?: number) => any = (
    old,
    own,
    other,
    round,
  ) => {
    if (same(own, old)) return other;
    if (same(other, old) || same(other, own)) return own;
    if ([old, own, other].every(Array.isArray))
      return seating.map((_player, n) => either(old[n], own[n], other[n], round));
    clash(round);
    return own;
  };
  const fields: (parts: any[], round?: number) => any = ([old, own, other], round) =>
    Object.fromEntries(
      Object.keys({ ...own, ...other }).map((key) => [
        key,
        either(old[key], own[key], other[key], round),
      ]),
    );

  const match = fields([seen, mine, theirs].map((each) => ({ ...each, rounds: 0 })));
  const [numbers, zeros] = [roundNumbers(edit), { adjustments: seating.map(() => 0) }];
  const rounds = new Map(theirs.rounds.map((round, index) => [index + 1, round]));
  const edited = Math.max(
    ...numbers.map((number, n) =>
      same(mine.rounds[n], seen.rounds[number - 1]) ? 0 : Math.abs(number),
    ),
  );
  numbers.forEach((number, n) => {
    if (number > edited) return;
    const [old, own, saved] = [seen.rounds[number - 1], mine.rounds[n], rounds.get(number)];
    if (old && !saved) clash(number);
    const each = [old, own, saved ?? own].map((round) => ({ ...zeros, ...round }));
    const { adjustments, ...round } = saved ? fields(each, number) : each[1];
    rounds.set(number, adjustments.some(Boolean) ? { ...round, adjustments } : round);
  });
  seen.rounds.forEach((old, index) => {
    if (numbers.includes(index + 1)) return;
    if (!same({ ...old, ...rounds.get(index + 1) }, old)) clash(index + 1);
    rounds.delete(index + 1);
    // Taking back the last round must not move up one that was played since.
    if (!edit.origins && theirs.rounds.length > seen.rounds.length) clash(index + 1);
  });
  const order = [...new Set([...numbers, ...rounds.keys()])].filter((number) => rounds.has(number));
  match.rounds = order.map((number) => rounds.get(number));
  const isOneNewRound = same(mine.rounds.slice(0, -1), seen.rounds) && !theirs.rounds[edited - 1];
  if (edited > 0 && isOneNewRound && !edit.origins) {
    const { next } = score({ ...match, rounds: theirs.rounds });
    if (next?.round !== edited)
      problem ??= { code: next ? "out_of_turn" : "finished", round: edited };
  }
  problem ??= order.map((_number, n) => roundProblem(match, n + 1)).find(Boolean) ?? undefined;
  const origins = order.map((number) => (theirs.rounds[number - 1] ? number : null));
  return { match, seating, origins, problem };
}

/**
 * The same edit, made on a match whose rounds have moved. Each edited round is known by its numbers.
 * @returns Undefined if one of them is not there just once.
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
