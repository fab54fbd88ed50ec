// Cells, and what changing some of them does to a match.
//
// A step is one round's calls, or its tricks. A place is one player's number in a step. A cell is a
// change at one place, such as "round 2, calls, Asha: 4 → 3". "The sheet" is the match's score
// sheet. Rounds count from 1, and seats from 0.

import type { Numbering } from "../scoring/editing.ts";
import type { Count, Field, Match, Problem } from "../scoring/match.ts";
import { MOST_ROUNDS, roundProblem } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import { score } from "../scoring/result.ts";

/** One revision (stored version) of a match: see `state` in `calculator/web/common/records.py`. */
export type State = {
  /** The revision's number. It is 0 for a match as it was begun on this phone. */
  revision: number;
  match: Match;
  /** The id of the player in each seat. A player's id outlasts names and seats. */
  seating: number[];
  /**
   * A name for what the rounds' numbers mean, which changes when rounds are removed or inserted.
   * When this phone does that, it makes up the new name itself, as the server may be away.
   */
  numbering: Numbering;
  /** The server's name for the numbering, where this phone may have made up its own. */
  storedNumbering?: Numbering;
  /** The number of rounds that was agreed, if "One more round" has extended the match since. */
  plannedRounds?: number | null;
  /** The id of the match's rematch, if one has begun. */
  rematch: string | null;
  /**
   * The kind of event that the match is part of. An evening is a series of matches with one account
   * of money. A league counts as a tournament here.
   */
  event?: "evening" | "tournament" | null;
  /** Whether the match can no longer be changed, because its stage of a tournament is closed. */
  locked?: boolean;
  /** The revision that the server's undo would bring back. */
  undoTo: number | null;
  /** The revision that the server's redo would bring back. */
  redoTo: number | null;
};

/**
 * What a place holds: a call, a count of tricks, or `BLANK`. A count that is not known is "made",
 * or null for a miss.
 */
export type Value = Count | "";

/** Where one number is on the sheet. `player` is the player's id, and not their seat. */
export type Place = Step & { player: number };

/** A change of one number, from the value that it `was` to a new one. */
export type Cell = Place & { was: Value; to: Value };

export const BLANK = "" as const;
export const FIELDS: Field[] = ["calls", "tricks"];

export const isBlank = (value: Value) => value === BLANK;

export const sameStep = (one: Step | null | undefined, other: Step | null | undefined) =>
  Boolean(one && other && one.round === other.round && one.field === other.field);

export const samePlace = (one: Place, other: Place) =>
  sameStep(one, other) && one.player === other.player;

/** Find the cell that changes a place. */
export const cellAt = (cells: Cell[], place: Place) => cells.find((cell) => samePlace(cell, place));

/** The cells that would take these back. */
export const reversed = (cells: Cell[]): Cell[] =>
  cells.map((cell) => ({ ...cell, was: cell.to, to: cell.was }));

/** A step's numbers by seat, with `cells` laid over them. */
export function valuesOf({ match, seating }: State, step: Step, cells: Cell[] = []): Value[] {
  const onTheSheet = match.rounds[step.round - 1]?.[step.field];
  const values: Value[] = onTheSheet ? [...onTheSheet] : seating.map(() => BLANK);
  for (const cell of cells) {
    if (sameStep(cell, step)) values[seating.indexOf(cell.player)] = cell.to;
  }
  return values;
}

export const valueAt = (state: State, place: Place) =>
  valuesOf(state, place)[state.seating.indexOf(place.player)];

/**
 * Combine a series of cells into one for each place, from its first value to its last. A place
 * that ends as it began is left out. The place that was changed last comes last.
 */
export function merged(cells: Cell[]) {
  let combined: Cell[] = [];
  for (const cell of cells) {
    const { was } = cellAt(combined, cell) ?? cell;
    combined = combined.filter((earlier) => !samePlace(earlier, cell));
    combined.push({ ...cell, was });
  }
  return combined.filter(({ was, to }) => was !== to);
}

/** The cells for every number that differs between two states, in the order of the sheet. */
export function cellsBetween(before: State, after: State) {
  const cells: Cell[] = [];
  const last = Math.max(before.match.rounds.length, after.match.rounds.length);
  for (let round = 1; round <= last; round++) {
    for (const field of FIELDS) {
      for (const player of after.seating) {
        const place = { round, field, player };
        const was = valueAt(before, place);
        const to = valueAt(after, place);
        if (was !== to) cells.push({ ...place, was, to });
      }
    }
  }
  return cells;
}

/**
 * Change some cells of one round. The result has either the new match, or the problem with it.
 * The server decides in the same way, in `calculator/scoring/cells.py`.
 *
 * A problem's code is that of a broken rule, or one of these:
 *   conflict     a place holds another number by now;
 *   gone         a place whose number was to be changed is blank by now;
 *   out_of_turn  the round cannot be added or removed at this point of the match;
 *   incomplete   a step would lack some of its numbers.
 */
export function attempt(
  state: State,
  cells: Cell[],
): { match: Match; problem?: undefined } | { match?: undefined; problem: Problem } {
  const { match } = state;
  const { round } = cells[0];
  const refused = (code: string) => ({ problem: { code, round } });

  const effective = cells.filter((cell) => valueAt(state, cell) !== cell.to);
  if (!effective.length) return { match };
  const overtaken = effective.find((cell) => valueAt(state, cell) !== cell.was);
  if (overtaken) return refused(isBlank(valueAt(state, overtaken)) ? "gone" : "conflict");

  const old = match.rounds[round - 1];
  const [calls, tricks] = FIELDS.map((field) => valuesOf(state, { round, field }, cells));
  const isPlayed = !tricks.every(isBlank);
  if (calls.every(isBlank)) {
    // Rubbing out its calls removes a round, if it is the last and holds nothing else.
    const mayGo = round === match.rounds.length && !isPlayed && !old.adjustments && !old.note;
    if (!mayGo) return refused("out_of_turn");
    return { match: { ...match, rounds: match.rounds.slice(0, -1) } };
  }
  // A new round must be the one that the match is waiting for.
  if (!old && (score(match).next?.round !== round || round > MOST_ROUNDS)) {
    return refused("out_of_turn");
  }
  if (calls.some(isBlank) || (isPlayed && tricks.some(isBlank))) return refused("incomplete");

  const rounds = [...match.rounds];
  rounds[round - 1] = {
    ...old,
    calls: calls as number[],
    tricks: isPlayed ? (tricks as Count[]) : undefined,
  };
  const changed = { ...match, rounds };
  const problem = roundProblem(changed, round);
  return problem ? { problem } : { match: changed };
}
