// What differs between two states of a match, in a few lines.

/** @import {Cell, State} from "../keypad/cells.js" */
import { same, tenths } from "../scoring/match.js";
import { score } from "../scoring/result.js";
import { byName, consequence, corrected, removed } from "../wording/changes.js";
import { _, inRound, isolate, joined, showPoints } from "../wording/language.js";
import { cellsBetween, isBlank, sameStep, valuesOf } from "../keypad/cells.js";

const MOST_LINES = 4;

/** Such as "Round 1: Asha's call, 4 → 5". @param {State} state @param {Cell} cell */
export function cellLine({ match, seating }, { round, field, player, was, to }) {
  return inRound(round, corrected(match.players[seating.indexOf(player)], field, was, to));
}

/** @param {State} before @param {State} after */
function detailLines({ match: old, seating: oldSeating }, { match, seating }) {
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
    !same(old.rules, match.rules) && _("The rules were changed."),
    old.stopped !== match.stopped && (match.stopped ? _("Stopped early") : _("Resumed")),
  ];
}

/** @param {State} before @param {State} after */
function adjustmentLines(before, after) {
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

/** All that changed but for steps that were entered. @param {State} before @param {State} after */
export function describe(before, after) {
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

/** @param {State} state @param {import("../scoring/result.js").Step} step */
export function enteredElsewhere(state, step) {
  const figures = { round: step.round, numbers: byName(state.match, valuesOf(state, step)) };
  return step.field === "calls"
    ? _("The calls of round %(round)s are already in, from another phone: %(numbers)s.", figures)
    : _("The tricks of round %(round)s are already in, from another phone: %(numbers)s.", figures);
}
