// What the editable sheet's buttons and a paste do. Each gives the new sheet, and what to say of it.

/** @import {Block, Target} from "./paste.js" */
/** @import {Sheet} from "./sheet.js" */
import { reference } from "../app/reference.js";
import { nameValues, seated } from "../forms/seats.jsx";
import { MOST_ROUNDS, same } from "../scoring/match.js";
import { MOST_SCHEDULED_ROUNDS, withOneMoreRound } from "../scoring/result.js";
import { _, joined } from "../wording/language.js";
import { asRunningTotals, inOrderOf, lay } from "./paste.js";
import { inNotation, lastFilled, playersOf, sheetOf, withValues, workOut } from "./sheet.js";
import { emptyRow, tally } from "./tally.js";

/** @typedef {[Sheet, string]} Done */

/** @param {Sheet} sheet */
const presetRounds = ({ values }) =>
  `${(reference.presets[values.preset] ?? reference.presets.standard).rules.rounds}`;

/** @param {Sheet} sheet @returns {Done} */
export function fillInTheExample({ values }) {
  const { tools, stake, title, played_on } = values;
  const example = withValues(sheetOf(reference.example), { tools, stake, title, played_on });
  const sheet = inNotation(example, Boolean(values.scores_only));
  return [withValues(sheet, { from_example: "y" }), _("This is the worked example.")];
}

/** Whether the sheet was filled in with the example, and still has its players. @param {Sheet} sheet */
export const isTheExample = (sheet) =>
  Boolean(sheet.values.from_example) && same(playersOf(sheet), reference.example.players);

/** Only the number of players and the house rules stay, and those are in view. @param {Sheet} sheet @returns {Done} */
export function clear(sheet) {
  const details = { title: "", played_on: "", stake: "", rounds: presetRounds(sheet) };
  const values = {
    ...nameValues([]),
    ...seated(Number(sheet.values.seats)),
    ...details,
    from_example: "",
  };
  return [{ ...withValues(sheet, values), rows: [] }, _("The sheet is cleared.")];
}

/** @param {Sheet} sheet @param {number} round @returns {Done} */
export const remove = (sheet, round) => [
  { ...sheet, rows: sheet.rows.filter((_row, index) => index !== round - 1) },
  _("Round %(round)s is removed.", { round }),
];

/** @param {Sheet} sheet @param {number} round @returns {Done} */
export function insert(sheet, round) {
  if (lastFilled(sheet) === MOST_ROUNDS)
    return [sheet, _("A match can have %(most)s rounds at most.", { most: MOST_ROUNDS })];
  const rows = [...sheet.rows.slice(0, round - 1), emptyRow(), ...sheet.rows.slice(round - 1)];
  return [
    { ...sheet, rows: rows.slice(0, MOST_ROUNDS) },
    _("Round %(round)s is inserted.", { round }),
  ];
}

/** @param {Sheet} sheet @param {number} count */
const scheduled = (sheet, count) =>
  withValues(sheet, { rounds: count > MOST_SCHEDULED_ROUNDS ? "" : `${count}` });

/** It goes on from the tie-breaks, if any were played. @param {Sheet} sheet @returns {Done} */
export function oneMoreRound(sheet) {
  const { empty, scored } = workOut(sheet);
  const planned = empty?.rules.rounds;
  if (!planned || !scored) return [sheet, ""];
  const count = Math.max(planned + 1, Number(withOneMoreRound(scored.result.match).rules.rounds));
  return [scheduled(sheet, count), _("One more round")];
}

/** Whether each of its rows is a round that can be played. @param {Sheet} sheet @param {Block} block @param {Target} target */
function addsUp(sheet, block, target) {
  const [{ empty }, rows] = [workOut(sheet), [emptyRow()]];
  lay(block, rows, target);
  return Boolean(empty && tally(empty, rows, true).isWhole);
}

/** @param {Sheet} sheet @param {Block} block @param {Target} target @returns {Done} */
export function paste(sheet, block, target) {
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
  sheet = { ...sheet, rows: Array.from(rows, (row) => row ?? emptyRow()) };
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
