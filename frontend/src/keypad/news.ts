// Saying in a few words what has changed in a match, for the notices under the score sheet.
//
// A step is one round's calls, or its tricks. A cell is a change of one player's number in a step.
// A state is one version of a match. Its `seating` has the id of the player in each seat, and a
// `player` here is such an id. Its `numbering` changes when a round is removed or inserted.

import type { Edit } from "../scoring/editing.ts";
import { renumbers } from "../scoring/editing.ts";
import type { Match } from "../scoring/match.ts";
import { same, tenths } from "../scoring/match.ts";
import type { Result, Step } from "../scoring/result.ts";
import { score } from "../scoring/result.ts";
import { byName, consequence, corrected, removed } from "../wording/changes.ts";
import { _, inRound, isolate, joined, showPoints } from "../wording/language.ts";
import type { Cell, State } from "./cells.ts";
import { cellsBetween, isBlank, sameStep, valuesOf } from "./cells.ts";
import type { Change } from "./ledger.ts";

/** A notice names this many changes, and only counts the rest. */
const MOST_LINES = 4;

/**
 * A numbering that no real state has. A state is given it so that `describe` will say that rounds
 * were removed or inserted.
 */
const ANOTHER_NUMBERING = 0;

/** Describe one cell, such as "Round 1: Asha's call, 4 → 5". */
export function cellLine({ match, seating }: State, { round, field, player, was, to }: Cell) {
  return inRound(round, corrected(match.players[seating.indexOf(player)], field, was, to));
}

const totalsOf = (match: Match) =>
  match.final_totals?.map((total) => showPoints(tenths(total))).join(", ") ?? "–";

/**
 * A line for each change outside the rounds. What has not changed gives false in its place.
 * `isolate` keeps a right-to-left name from reordering the text around it.
 */
function detailLines({ match: old, seating: oldSeating }: State, { match, seating }: State) {
  const dealers = { old: old.players[old.first_dealer], new: match.players[match.first_dealer] };
  const titles = { old: old.title ?? "", new: match.title ?? "" };
  const totals = { old: totalsOf(old), new: totalsOf(match) };
  return [
    ...seating.map((player, seat) => {
      const names = { old: old.players[oldSeating.indexOf(player)], new: match.players[seat] };
      return names.old !== names.new && _("Name: %(old)s → %(new)s", names);
    }),
    !same(oldSeating, seating) &&
      _("Seats: %(names)s", { names: match.players.map(isolate).join(", ") }),
    oldSeating[old.first_dealer] !== seating[match.first_dealer] &&
      _("First dealer: %(old)s → %(new)s", dealers),
    titles.old !== titles.new && _("Title: “%(old)s” → “%(new)s”", titles),
    old.played_on !== match.played_on &&
      _("Date: %(old)s → %(new)s", { old: old.played_on ?? "–", new: match.played_on ?? "–" }),
    totals.old !== totals.new &&
      same(oldSeating, seating) &&
      (old.final_totals ? _("Totals: %(old)s → %(new)s", totals) : `${_("Total")}: ${totals.new}`),
    !same(old.rules, match.rules) && _("The rules were changed."),
    old.stopped !== match.stopped && (match.stopped ? _("Stopped early") : _("Resumed")),
  ];
}

/** A line for each penalty or bonus that has changed, and false for each that has not. */
function adjustmentLines(before: State, after: State) {
  return after.match.rounds.flatMap((_round, index) =>
    after.seating.map((player, seat) => {
      const [was, to] = [before, after].map(({ match, seating }) =>
        // With `true`, a bonus is written with a plus sign.
        showPoints(tenths(match.rounds[index]?.adjustments?.[seating.indexOf(player)] ?? 0), true),
      );
      const name = after.match.players[seat];
      return was !== to && inRound(index + 1, corrected(name, "adjustments", was, to));
    }),
  );
}

/** A line for each number that was corrected, and one for each step that was rubbed out. */
function numberLines(before: State, after: State) {
  const cells = cellsBetween(before, after).filter(({ was }) => !isBlank(was));
  return cells.map((cell, index) => {
    if (!isBlank(cell.to)) return cellLine(after, cell);
    if (sameStep(cell, cells[index - 1])) return "";
    return inRound(cell.round, removed(before.match, cell.field, valuesOf(before, cell)));
  });
}

/** The ids of the winners, which can be compared even if the players have changed seats. */
const winnerIds = ({ winners }: Result, { seating }: State) =>
  winners.map((seat) => seating[seat]).sort();

/**
 * Describe what differs between two states. Steps that were merely entered are left out.
 * `consequence` adds what the changes did to the outcome, such as "That changes the winner."
 */
export function describe(before: State, after: State) {
  const roundLines =
    before.numbering === after.numbering
      ? [...numberLines(before, after), ...adjustmentLines(before, after)]
      : [_("Rounds were removed or inserted.")];
  const lines = [...detailLines(before, after), ...roundLines].filter(Boolean);
  const first = joined(lines.slice(0, MOST_LINES), "; ");
  const count = lines.length - MOST_LINES;
  const oldResult = score(before.match);
  const newResult = score(after.match);
  const sameWinners = same(winnerIds(oldResult, before), winnerIds(newResult, after));
  return joined(
    [
      count > 0 ? _("%(first)s and %(count)s more", { first, count }) : first,
      consequence(oldResult, newResult, sameWinners),
      after.rematch && !before.rematch && _("A rematch has begun."),
    ],
    " · ",
  );
}

/** Say that another phone has entered a step already, and with which numbers. */
export function enteredElsewhere(state: State, step: Step) {
  const figures = { round: step.round, numbers: byName(state.match, valuesOf(state, step)) };
  return step.field === "calls"
    ? _("The calls of round %(round)s are already in, from another phone: %(numbers)s.", figures)
    : _("The tricks of round %(round)s are already in, from another phone: %(numbers)s.", figures);
}

/**
 * Describe an edit, with the steps that it enters. An edit holds the whole match as the user saw it
 * (`seen`, seated as in `seating`), and as they made it (`mine`, seated as in `seats` if that is
 * given). `state` may be any state of its match.
 */
export function describeEdit(state: State, edit: Edit) {
  const before = { ...state, match: edit.seen, seating: edit.seating };
  const numbering = renumbers(edit) ? ANOTHER_NUMBERING : state.numbering;
  const after = { ...state, match: edit.mine, seating: edit.seats ?? edit.seating, numbering };
  const filled = cellsBetween(before, after).filter(({ was }) => isBlank(was));
  const entersSteps = numbering !== ANOTHER_NUMBERING && filled.length > 0;
  const entered = entersSteps && stepsOf(filled.map((cell) => ({ cells: [cell] })));
  return joined([entered, describe(before, after)], "; ") || _("an edit");
}

/**
 * Name the steps that some changes belong to, such as "round 3 calls and 2 more". A change's cells
 * are all in one round, and a change with no cells is an edit.
 */
export function stepsOf(changes: Pick<Change, "cells">[]) {
  const named = changes.map(({ cells: [cell] }) => {
    if (!cell) return _("an edit");
    return cell.field === "calls"
      ? _("round %(round)s calls", cell)
      : _("round %(round)s tricks", cell);
  });
  const [first, ...others] = new Set(named);
  if (others.length < 2) return [first, ...others].join(", ");
  return _("%(first)s and %(count)s more", { first, count: others.length });
}
