// What the editable sheet's buttons and a paste do. The editable sheet is a grid of text boxes for
// a whole match. No action changes the `Sheet` that it is given: each returns a new one.
//
// A `Sheet` has `rows` for the rounds, and `values` for the texts of all its other boxes. If it is
// of a stored match, `seen` is that match. `workOut` scores it, and gives its match without the
// rounds (`empty`) and its scores (`scored`). Both are missing while a rule is wrong.

import { reference } from "../../browser/reference.ts";
import { nameValues, seated } from "../../parts/forms/seats.tsx";
import { MOST_ROUNDS, same } from "../../scoring/match.ts";
import { MOST_SCHEDULED_ROUNDS, withOneMoreRound } from "../../scoring/result.ts";
import { _, joined } from "../../wording/language.ts";
import type { Block, Target } from "./paste.ts";
import { asRunningTotals, inOrderOf, lay } from "./paste.ts";
import type { Sheet } from "./sheet.ts";
import { inNotation, lastFilled, playersOf, sheetOf, withValues, workOut } from "./sheet.ts";
import type { Row } from "./tally.ts";
import { emptyRow, tally } from "./tally.ts";

/** What an action returns: the new sheet, and a notice for the user. */
type Done = [sheet: Sheet, notice: string];

/** The most pasted values that are quoted as left out. */
const MOST_LEFT_OUT = 8;

/** The number of rounds in the sheet's preset of rules, as the text of its box. */
const presetRounds = ({ values }: Sheet) =>
  `${(reference.presets[values.preset] ?? reference.presets.standard).rules.rounds}`;

/**
 * Fill in the worked example, a ready-made match. The stake, the title, the date and the two
 * switches stay as they are. The switch `tools` shows the penalties, and `scores_only` gives each
 * player one box for a score, in place of two for the call and the tricks.
 */
export function fillInTheExample({ values }: Sheet): Done {
  const { tools, stake, currency, title, played_on } = values;
  const example = withValues(sheetOf(reference.example), {
    tools,
    stake,
    currency,
    title,
    played_on,
  });
  const sheet = inNotation(example, Boolean(values.scores_only));
  return [withValues(sheet, { from_example: "y" }), _("This is the worked example.")];
}

/** Whether the sheet was filled in with the example, and still has its players. */
export const isTheExample = (sheet: Sheet) =>
  Boolean(sheet.values.from_example) && same(playersOf(sheet), reference.example.players);

/**
 * Empty the sheet. Only the number of players, the switches, the currency and the house rules are kept. The
 * number of rounds goes back to the preset's.
 */
export function clear(sheet: Sheet): Done {
  const values = {
    ...nameValues([]),
    ...seated(Number(sheet.values.seats)),
    title: "",
    played_on: "",
    stake: "",
    rounds: presetRounds(sheet),
    from_example: "",
  };
  return [{ ...withValues(sheet, values), rows: [] }, _("The sheet is cleared.")];
}

/** Remove a round's row. Rounds are counted from 1. */
export const remove = (sheet: Sheet, round: number): Done => [
  { ...sheet, rows: sheet.rows.filter((_row, index) => index !== round - 1) },
  _("Round %(round)s is removed.", { round }),
];

/** Insert an empty row above a round. */
export function insert(sheet: Sheet, round: number): Done {
  if (lastFilled(sheet) === MOST_ROUNDS)
    return [sheet, _("A match can have %(most)s rounds at most.", { most: MOST_ROUNDS })];
  const rows = [...sheet.rows.slice(0, round - 1), emptyRow(), ...sheet.rows.slice(round - 1)];
  return [
    { ...sheet, rows: rows.slice(0, MOST_ROUNDS) },
    _("Round %(round)s is inserted.", { round }),
  ];
}

/** The sheet with its rules set to this many rounds, or to no fixed number if that is too many. */
const scheduled = (sheet: Sheet, count: number) =>
  withValues(sheet, { rounds: count > MOST_SCHEDULED_ROUNDS ? "" : `${count}` });

/** Add a round to the rules. If any tie-breaks were played, the new round comes after them. */
export function oneMoreRound(sheet: Sheet): Done {
  const { empty, scored } = workOut(sheet);
  const planned = empty?.rules.rounds;
  if (!planned || !scored) return [sheet, ""];
  const count = Math.max(planned + 1, Number(withOneMoreRound(scored.result.match).rules.rounds));
  return [scheduled(sheet, count), _("One more round")];
}

/** Whether each row of a block of scores, read on its own, is a round that can be played. */
function addsUp(sheet: Sheet, block: Block, target: Target) {
  const { empty } = workOut(sheet);
  const rows = [emptyRow()];
  lay(block, rows, target);
  // The `true` reads the boxes as scores. The tally `isWhole` if no row has a problem.
  return Boolean(empty && tally(empty, rows, true).isWhole);
}

/**
 * Paste a block of cells from a spreadsheet. A block that is as wide as a whole sheet can also set
 * the names and, unless the sheet is of a stored match, the number of players and of rounds.
 * `target` describes the sheet and the box that is pasted into.
 */
export function paste(sheet: Sheet, block: Block, target: Target): Done {
  const isStored = Boolean(sheet.seen);
  // `block.seats` is the block's number of players, or 0 if it is not as wide as a whole sheet.
  const count = block.seats || target.seats;
  if (isStored && count !== target.seats)
    return [sheet, _("That is for %(count)s players, so it is not pasted.", { count })];
  if (isStored && block.names.length) block = inOrderOf(block, playersOf(sheet));

  // Make the sheet fit the block. Whole rounds with names, from round 1 on, replace a typed sheet.
  const isFromTheTop = block.seats > 0 && block.rows.length > 0 && target.round === 1;
  if (isFromTheTop && block.names.length && !isStored && !target.isEmpty)
    sheet = { ...withValues(sheet, { rounds: presetRounds(sheet) }), rows: [] };
  if (isFromTheTop) sheet = withValues(sheet, { from_example: "" });
  if (count !== target.seats) sheet = withValues(sheet, seated(count));
  if (block.names.length) sheet = withValues(sheet, nameValues(block.names));
  if (block.rows.length) sheet = inNotation(sheet, block.isScores);

  // Numbers that make no sense as scores may be running totals.
  const differences = isFromTheTop && !addsUp(sheet, block, target) && asRunningTotals(block);
  const isRunning = differences && addsUp(sheet, differences, target);

  // `lay` writes into the rows, so it gets a copy. It may leave gaps above the block.
  const rows: Row[] = JSON.parse(JSON.stringify(sheet.rows));
  const unplaced = lay(isRunning ? differences : block, rows, target);
  sheet = { ...sheet, rows: Array.from(rows, (row) => row ?? emptyRow()) };

  const leftOut = [...block.leftOut, ...unplaced];
  const firstKeptRound = block.rows.length + 1;
  const played = workOut(sheet).scored?.result.rounds ?? [];
  // A round is "not_counted" if the rules end the match before it.
  const isLonger = played.some(({ kind }) => kind === "not_counted") && !isStored;
  const said = joined([
    count === target.seats ? _("Pasted.") : _("Pasted, for %(count)s players.", { count }),
    block.said,
    isRunning && _("The numbers are running totals; each round's score is the difference."),
    isLonger && _("The match now has %(count)s rounds.", { count: played.length }),
    isFromTheTop &&
      lastFilled(sheet) >= firstKeptRound &&
      _("From round %(round)s on, the earlier numbers remain.", { round: firstKeptRound }),
    leftOut.length &&
      _("“%(value)s” is left out.", { value: leftOut.slice(0, MOST_LEFT_OUT).join(", ") }),
  ]);
  return [isLonger ? scheduled(sheet, played.length) : sheet, said];
}
