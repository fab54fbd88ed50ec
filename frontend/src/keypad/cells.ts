// A cell of the sheet, and what changing some cells does to a match.

/** @import {Numbering} from "../scoring/editing.js" */
/** @import {Count, Field, Match, Problem} from "../scoring/match.js" */
/** @import {Step} from "../scoring/result.js" */
import { MOST_ROUNDS, roundProblem } from "../scoring/match.js";
import { score } from "../scoring/result.js";

/**
 * @typedef {object} State A match as the server sends it.
 * @property {number} revision
 * @property {Match} match
 * @property {number[]} seating The player in each seat. A player's id outlasts names and seats.
 * @property {Numbering} numbering It changes when rounds are removed or inserted. When this phone
 *   does that, it names the new one itself, as the server may be away.
 * @property {Numbering} [storedNumbering] The server's name for it.
 * @property {number | null} [plannedRounds] The rounds before any "One more round".
 * @property {string | null} rematch Its id.
 * @property {"evening" | "tournament" | null} [event] What the match is part of.
 * @property {boolean} [locked] Whether its stage is closed.
 * @property {number | null} undoTo The revision that the server's undo would bring back.
 * @property {number | null} redoTo
 *
 * @typedef {Count | ""} Value
 * @typedef {Step & {player: number}} Place
 * @typedef {Place & {was: Value, to: Value}} Cell A change of one number.
 */

export const BLANK = /** @type {const} */ ("");
/** @type {Field[]} */
export const FIELDS = ["calls", "tricks"];

/** @param {Value} value */
export const isBlank = (value) => value === BLANK;

/** @param {Step | null | undefined} one @param {Step | null | undefined} other */
export const sameStep = (one, other) =>
  Boolean(one && other && one.round === other.round && one.field === other.field);

/** @param {Place} one @param {Place} other */
export const samePlace = (one, other) => sameStep(one, other) && one.player === other.player;

/** The cells that would take these back. @param {Cell[]} cells @returns {Cell[]} */
export const reversed = (cells) => cells.map((cell) => ({ ...cell, was: cell.to, to: cell.was }));

/**
 * A step's numbers by seat, with `cells` laid over them.
 * @param {State} state @param {Step} step @param {Cell[]} cells @returns {Value[]}
 */
export function valuesOf({ match, seating }, step, cells = []) {
  /** @type {Value[]} */
  const values = [...(match.rounds[step.round - 1]?.[step.field] ?? seating.map(() => BLANK))];
  for (const cell of cells)
    if (sameStep(cell, step)) values[seating.indexOf(cell.player)] = cell.to;
  return values;
}

/** @param {State} state @param {Place} place */
export const valueAt = (state, place) =>
  valuesOf(state, place)[state.seating.indexOf(place.player)];

/** One cell a place, from its first value to its last. @param {Cell[]} cells */
export function merged(cells) {
  /** @type {Cell[]} */
  let each = [];
  for (const cell of cells) {
    const { was } = each.find((earlier) => samePlace(earlier, cell)) ?? cell;
    each = [...each.filter((earlier) => !samePlace(earlier, cell)), { ...cell, was }];
  }
  return each.filter(({ was, to }) => was !== to);
}

/** Every number that differs between two states. @param {State} before @param {State} after */
export function cellsBetween(before, after) {
  /** @type {Cell[]} */
  const cells = [];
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
 * @param {State} state @param {Cell[]} cells
 * @returns {{match: Match, problem?: undefined} | {match?: undefined, problem: Problem}}
 */
export function attempt(state, cells) {
  const { match } = state;
  const { round } = cells[0];
  const refused = (/** @type {string} */ code) => ({ problem: { code, round } });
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
    calls: /** @type {number[]} */ (calls),
    tricks: played ? /** @type {Count[]} */ (tricks) : undefined,
  };
  const problem = roundProblem({ ...match, rounds }, round);
  return problem ? { problem } : { match: { ...match, rounds } };
}
