// What differs between two states of a match, in a few lines.

import type { Edit } from "../scoring/editing.ts";
import { renumbers } from "../scoring/editing.ts";
import { same, tenths } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import { score } from "../scoring/result.ts";
import { byName, consequence, corrected, removed } from "../wording/changes.ts";
import { _, inRound, isolate, joined, showPoints } from "../wording/language.ts";
import type { Cell, State } from "./cells.ts";
import { cellsBetween, isBlank, sameStep, valuesOf } from "./cells.ts";
import type { Change } from "./ledger.ts";

const MOST_LINES = 4;

/** Such as "Round 1: Asha's call, 4 → 5". */
export function cellLine({ match, seating }: State, { round, field, player, was, to }: Cell) {
  return inRound(round, corrected(match.players[seating.indexOf(player)], field, was, to));
}

function detailLines({ match: old, seating: oldSeating }: State, { match, seating }: State) {
  const dealers = { old: old.players[old.first_dealer], new: match.players[match.first_dealer] };
  const titles = { old: old.title ?? "", new: match.title ?? "" };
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
    !same(old.rules, match.rules) && _("The rules were changed."),
    old.stopped !== match.stopped && (match.stopped ? _("Stopped early") : _("Resumed")),
  ];
}

function adjustmentLines(before: State, after: State) {
  return after.match.rounds.flatMap((_round, index) =>
    after.seating.map((player, seat) => {
      const [was, to] = [before, after].map(({ match, seating }) =>
        showPoints(tenths(match.rounds[index]?.adjustments?.[seating.indexOf(player)] ?? 0), true),
      );
      const name = after.match.players[seat];
      return was !== to && inRound(index + 1, corrected(name, "adjustments", was, to));
    }),
  );
}

/** All that changed but for steps that were entered. */
export function describe(before: State, after: State) {
  const cells = cellsBetween(before, after).filter(({ was }) => !isBlank(was));
  const numberLines = cells.map((cell, index) => {
    if (!isBlank(cell.to)) return cellLine(after, cell);
    if (sameStep(cell, cells[index - 1])) return "";
    return inRound(cell.round, removed(before.match, cell.field, valuesOf(before, cell)));
  });
  const isRenumbered = before.numbering !== after.numbering;
  const rounds = isRenumbered
    ? [_("Rounds were removed or inserted.")]
    : [...numberLines, ...adjustmentLines(before, after)];
  const all = [...detailLines(before, after), ...rounds];
  const lines = all.filter(Boolean);
  const first = joined(lines.slice(0, MOST_LINES), "; ");
  const count = lines.length - MOST_LINES;
  const [was, now] = [before, after].map(({ match }) => score(match));
  const sameWinners = same(
    was.winners.map((seat) => before.seating[seat]).sort(),
    now.winners.map((seat) => after.seating[seat]).sort(),
  );
  return joined(
    [
      count > 0 ? _("%(first)s and %(count)s more", { first, count }) : first,
      consequence(was, now, sameWinners),
      after.rematch && !before.rematch && _("A rematch has begun."),
    ],
    " · ",
  );
}

export function enteredElsewhere(state: State, step: Step) {
  const figures = { round: step.round, numbers: byName(state.match, valuesOf(state, step)) };
  return step.field === "calls"
    ? _("The calls of round %(round)s are already in, from another phone: %(numbers)s.", figures)
    : _("The tricks of round %(round)s are already in, from another phone: %(numbers)s.", figures);
}

/** @param state Any state of its match. */
export function describeEdit(state: State, edit: Edit) {
  const before = { ...state, match: edit.seen, seating: edit.seating };
  const numbering = renumbers(edit) ? 0 : state.numbering;
  const after = { ...state, match: edit.mine, seating: edit.seats ?? edit.seating, numbering };
  const steps = cellsBetween(before, after).filter(({ was }) => isBlank(was));
  const entered = numbering && steps.length && stepsOf(steps.map((cell) => ({ cells: [cell] })));
  return joined([entered, describe(before, after)], "; ") || _("an edit");
}

/** Such as "round 3 calls and 2 more". */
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
