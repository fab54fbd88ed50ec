// What the editable sheet's buttons and a paste do. Each gives the new sheet, and what to say of it.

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

export type Done = [Sheet, string];

const presetRounds = ({ values }: Sheet) =>
  `${(reference.presets[values.preset] ?? reference.presets.standard).rules.rounds}`;

export function fillInTheExample({ values }: Sheet): Done {
  const { tools, stake, title, played_on } = values;
  const example = withValues(sheetOf(reference.example), { tools, stake, title, played_on });
  const sheet = inNotation(example, Boolean(values.scores_only));
  return [withValues(sheet, { from_example: "y" }), _("This is the worked example.")];
}

/** Whether the sheet was filled in with the example, and still has its players. */
export const isTheExample = (sheet: Sheet) =>
  Boolean(sheet.values.from_example) && same(playersOf(sheet), reference.example.players);

/** Only the number of players and the house rules stay, and those are in view. */
export function clear(sheet: Sheet): Done {
  const details = { title: "", played_on: "", stake: "", rounds: presetRounds(sheet) };
  const values = {
    ...nameValues([]),
    ...seated(Number(sheet.values.seats)),
    ...details,
    from_example: "",
  };
  return [{ ...withValues(sheet, values), rows: [] }, _("The sheet is cleared.")];
}

export const remove = (sheet: Sheet, round: number): Done => [
  { ...sheet, rows: sheet.rows.filter((_row, index) => index !== round - 1) },
  _("Round %(round)s is removed.", { round }),
];

export function insert(sheet: Sheet, round: number): Done {
  if (lastFilled(sheet) === MOST_ROUNDS)
    return [sheet, _("A match can have %(most)s rounds at most.", { most: MOST_ROUNDS })];
  const rows = [...sheet.rows.slice(0, round - 1), emptyRow(), ...sheet.rows.slice(round - 1)];
  return [
    { ...sheet, rows: rows.slice(0, MOST_ROUNDS) },
    _("Round %(round)s is inserted.", { round }),
  ];
}

const scheduled = (sheet: Sheet, count: number) =>
  withValues(sheet, { rounds: count > MOST_SCHEDULED_ROUNDS ? "" : `${count}` });

/** It goes on from the tie-breaks, if any were played. */
export function oneMoreRound(sheet: Sheet): Done {
  const { empty, scored } = workOut(sheet);
  const planned = empty?.rules.rounds;
  if (!planned || !scored) return [sheet, ""];
  const count = Math.max(planned + 1, Number(withOneMoreRound(scored.result.match).rules.rounds));
  return [scheduled(sheet, count), _("One more round")];
}

/** Whether each of its rows is a round that can be played. */
function addsUp(sheet: Sheet, block: Block, target: Target) {
  const [{ empty }, rows] = [workOut(sheet), [emptyRow()]];
  lay(block, rows, target);
  return Boolean(empty && tally(empty, rows, true).isWhole);
}

export function paste(sheet: Sheet, block: Block, target: Target): Done {
  const [isStored, count] = [Boolean(sheet.seen), block.seats || target.seats];
  if (isStored && count !== target.seats)
    return [sheet, _("That is for %(count)s players, so it is not pasted.", { count })];
  if (isStored && block.names.length) block = inOrderOf(block, playersOf(sheet));
  const isFromTheTop = block.seats > 0 && block.rows.length > 0 && target.round === 1;
  if (isFromTheTop && block.names.length && !isStored && !target.isEmpty)
    sheet = { ...withValues(sheet, { rounds: presetRounds(sheet) }), rows: [] };
  if (isFromTheTop) sheet = withValues(sheet, { from_example: "" });
  if (count !== target.seats) sheet = withValues(sheet, seated(count));
  if (block.names.length) sheet = withValues(sheet, nameValues(block.names));
  if (block.rows.length) sheet = inNotation(sheet, block.isScores);
  const [rows, round] = [JSON.parse(JSON.stringify(sheet.rows)), block.rows.length + 1];
  const gains = isFromTheTop && !addsUp(sheet, block, target) && asRunningTotals(block);
  const isRunning = gains && addsUp(sheet, gains, target);
  const leftOut = [...block.leftOut, ...lay(isRunning ? gains : block, rows, target)];
  sheet = { ...sheet, rows: Array.from<Row, Row>(rows, (row) => row ?? emptyRow()) };
  const played = workOut(sheet).scored?.result.rounds ?? [];
  const isLonger = played.some(({ kind }) => kind === "not_counted") && !isStored;
  const said = joined([
    count === target.seats ? _("Pasted.") : _("Pasted, for %(count)s players.", { count }),
    block.said,
    isRunning && _("The numbers are running totals; each round's score is the difference."),
    isLonger && _("The match now has %(count)s rounds.", { count: played.length }),
    isFromTheTop &&
      lastFilled(sheet) >= round &&
      _("From round %(round)s on, the earlier numbers remain.", { round }),
    leftOut.length && _("“%(value)s” is left out.", { value: leftOut.slice(0, 8).join(", ") }),
  ]);
  return [isLonger ? scheduled(sheet, played.length) : sheet, said];
}
