// A whole match that was edited, joined with what others have saved: as `game/cells.py` does it.

/** @import {Match, Problem, Round} from "./match.js" */
import { roundProblem, same } from "./match.js";
import { score, withOneMoreRound } from "./result.js";

/**
 * @typedef {object} Edit Any change but of single numbers.
 * @property {Match} seen
 * @property {Match} mine
 * @property {number[]} seating Of those two.
 * @property {boolean} [renumbers] It removes or inserts a round, and so joins with nothing. Only a
 *   match that is on no other phone yet can have such an edit.
 */

/** The edits that a button makes, by the end of its address. @type {Record<string, (match: Match) => Match>} */
export const BUTTON_EDITS = {
  "allow-one": (match) => ({ ...match, rules: { ...match.rules, min_call: 1 } }),
  "one-more": withOneMoreRound,
  stop: (match) => ({ ...match, stopped: true }),
  resume: (match) => ({ ...match, stopped: false }),
};

/** @param {Match} match @param {number[]} order The present seats, in their new order. @returns {Match} */
function reseated(match, order) {
  /** @type {(part: object) => any} */
  const moved = (part) =>
    Object.fromEntries(
      Object.entries(part).map(([key, value]) => [
        key,
        Array.isArray(value) ? order.map((seat) => value[seat]) : value,
      ]),
    );
  const first_dealer = order.indexOf(match.first_dealer);
  return { ...moved(match), first_dealer, rounds: match.rounds.map(moved) };
}

/**
 * Where both changed one thing, `match` has the edit's, and the problem is a `conflict`.
 * @param {Edit} edit @param {Match} theirs @param {number[]} seating Of `theirs`.
 * @returns {{match: Match, problem?: Problem}}
 */
export function joinEdit(edit, theirs, seating) {
  const order = seating.map((player) => edit.seating.indexOf(player));
  const [seen, mine] = [reseated(edit.seen, order), reseated(edit.mine, order)];
  if (edit.renumbers) {
    const fits = same(theirs, seen) || same(theirs, mine);
    return { match: mine, problem: fits ? undefined : { code: "conflict", round: 0 } };
  }
  /** @type {Problem | undefined} */
  let problem;
  const clash = (round = 0) => (problem ??= { code: "conflict", round });

  /** @type {(old: any, own: any, other: any, round?: number) => any} */
  const either = (old, own, other, round) => {
    if (same(own, old)) return other;
    if (same(other, old) || same(other, own)) return own;
    if ([old, own, other].every(Array.isArray))
      return order.map((_seat, n) => either(old[n], own[n], other[n], round));
    clash(round);
    return own;
  };
  /** @type {(parts: any[], round?: number) => any} */
  const fields = ([old, own, other], round) =>
    Object.fromEntries(
      Object.keys({ ...own, ...other }).map((key) => [
        key,
        either(old[key], own[key], other[key], round),
      ]),
    );

  const match = fields([seen, mine, theirs].map((each) => ({ ...each, rounds: 0 })));
  /** @type {Round[]} */
  const rounds = (match.rounds = [...theirs.rounds]);
  const edited = mine.rounds.map((round, n) => same(round, seen.rounds[n])).lastIndexOf(false) + 1;
  mine.rounds.slice(0, edited).forEach((own, n) => {
    const [old, other] = [seen.rounds[n], rounds[n]];
    if (old && !other) clash(n + 1);
    const zeros = { adjustments: order.map(() => 0) };
    const each = [old, own, other ?? own].map((round) => ({ ...zeros, ...round }));
    const { adjustments, ...round } = other ? fields(each, n + 1) : each[1];
    rounds[n] = adjustments.some(Boolean) ? { ...round, adjustments } : round;
  });
  if (mine.rounds.length < seen.rounds.length) clash();
  const isOneNewRound = same(mine.rounds.slice(0, -1), seen.rounds) && !theirs.rounds[edited - 1];
  if (edited && isOneNewRound) {
    const { next } = score({ ...match, rounds: theirs.rounds });
    if (next?.round !== edited)
      problem ??= { code: next ? "out_of_turn" : "finished", round: edited };
  }
  problem ??= rounds.map((_round, n) => roundProblem(match, n + 1)).find(Boolean) ?? undefined;
  return { match, problem };
}
