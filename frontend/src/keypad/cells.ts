// A cell of the sheet, and what changing some cells does to a match.

import type { Numbering } from "../scoring/editing.ts";
import type { Count, Field, Match, Problem } from "../scoring/match.ts";
import { MOST_ROUNDS, roundProblem } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import { score } from "../scoring/result.ts";

/** A match as the server sends it. */
export type State = {
  revision: number;
  match: Match;
  /** The player in each seat. A player's id outlasts names and seats. */
  seating: number[];
  /**
   * It changes when rounds are removed or inserted. When this phone
   * does that, it names the new one itself, as the server may be away.
   */
  numbering: Numbering;
  /** The server's name for it. */
  storedNumbering?: Numbering;
  /** The rounds before any "One more round". */
  plannedRounds?: number | null;
  /** Its id. */
  rematch: string | null;
  /** What the match is part of. */
  event?: "evening" | "tournament" | null;
  /** Whether its stage is closed. */
  locked?: boolean;
  /** The revision that the server's undo would bring back. */
  undoTo: number | null;
  redoTo: number | null;
};

export type Value = Count | "";

export type Place = Step & { player: number };

/** A change of one number. */
export type Cell = Place & { was: Value; to: Value };

export const BLANK = "" as const;
export const FIELDS: Field[] = ["calls", "tricks"];

export const isBlank = (value: Value) => value === BLANK;

export const sameStep = (one: Step | null | undefined, other: Step | null | undefined) =>
  Boolean(one && other && one.round === other.round && one.field === other.field);

export const samePlace = (one: Place, other: Place) =>
  sameStep(one, other) && one.player === other.player;

/** The cells that would take these back. */
export const reversed = (cells: Cell[]): Cell[] =>
  cells.map((cell) => ({ ...cell, was: cell.to, to: cell.was }));

/** A step's numbers by seat, with `cells` laid over them. */
export function valuesOf({ match, seating }: State, step: Step, cells: Cell[] = []): Value[] {
  const values: Value[] = [
    ...(match.rounds[step.round - 1]?.[step.field] ?? seating.map(() => BLANK)),
  ];
  for (const cell of cells)
    if (sameStep(cell, step)) values[seating.indexOf(cell.player)] = cell.to;
  return values;
}

export const valueAt = (state: State, place: Place) =>
  valuesOf(state, place)[state.seating.indexOf(place.player)];

/** One cell a place, from its first value to its last. */
export function merged(cells: Cell[]) {
  let each: Cell[] = [];
  for (const cell of cells) {
    const { was } = each.find((earlier) => samePlace(earlier, cell)) ?? cell;
    each = [...each.filter((earlier) => !samePlace(earlier, cell)), { ...cell, was }];
  }
  return each.filter(({ was, to }) => was !== to);
}

/** Every number that differs between two states. */
export function cellsBetween(before: State, after: State) {
  const cells: Cell[] = [];
  const last = Math.max(before.match.rounds.length, after.match.rounds.length);
  for (let round = 1; round <= last; round++) {
    for (const field of FIELDS) {
      for (const player of after.seating) {
        const place = { round, field, player };
        const [was, to] = [valueAt(before, place), valueAt(after, place)];
        if (was !== to) cells.push({ ...place, was, to });
      }
    }
  }
  return cells;
}

/**
 * The match with some cells of one round changed, or why they cannot be. Beside the codes of the
 * rules, a problem is `conflict` (a cell holds something else by now), `gone` (it holds nothing),
 * `out_of_turn` or `incomplete`. The server's `calculator.scoring.cells` decides in the same way.
 */
export function attempt(
  state: State,
  cells: Cell[],
): { match: Match; problem?: undefined } | { match?: undefined; problem: Problem } {
  const { match } = state;
  const { round } = cells[0];
  const refused = (code: string) => ({ problem: { code, round } });
  const news = cells.filter((cell) => valueAt(state, cell) !== cell.to);
  if (!news.length) return { match };
  const overtaken = news.find((cell) => valueAt(state, cell) !== cell.was);
  if (overtaken) return refused(isBlank(valueAt(state, overtaken)) ? "gone" : "conflict");
  const old = match.rounds[round - 1];
  const [calls, tricks] = FIELDS.map((field) => valuesOf(state, { round, field }, cells));
  const played = !tricks.every(isBlank);
  if (calls.every(isBlank)) {
    const isBare = round === match.rounds.length && !played && !old.adjustments && !old.note;
    if (!isBare) return refused("out_of_turn");
    return { match: { ...match, rounds: match.rounds.slice(0, -1) } };
  }
  if (!old && (score(match).next?.round !== round || round > MOST_ROUNDS)) {
    return refused("out_of_turn");
  }
  if (calls.some(isBlank) || (played && tricks.some(isBlank))) return refused("incomplete");
  const rounds = [...match.rounds];
  rounds[round - 1] = {
    ...old,
    calls: calls as number[],
    tricks: played ? (tricks as Count[]) : undefined,
  };
  const problem = roundProblem({ ...match, rounds }, round);
  return problem ? { problem } : { match: { ...match, rounds } };
}
