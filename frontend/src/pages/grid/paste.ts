// What a block that was copied from a spreadsheet holds, and where its numbers go.

import type { Round } from "../../scoring/match.ts";
import { MOST_ROUNDS } from "../../scoring/match.ts";
import { readTyped } from "../../scoring/notation.ts";
import { nameKey } from "../../scoring/text.ts";
import { showCount } from "../../wording/language.ts";
import type { Row } from "./tally.ts";
import { emptyRow } from "./tally.ts";

/** The sheet, and the box that is pasted into. */
export type Target = {
  seats: number;
  scoresOnly: boolean;
  /** Whether it has no numbers yet. */
  isEmpty: boolean;
  round: number;
  seat: number;
  isWonBox: boolean;
};

export type Block = {
  /** Its numbers: a column for each player, or a call and a count for each. */
  rows: string[][];
  /** From its heading, if that has one for each player. */
  names: string[];
  /** How many play, if it is as wide as a whole sheet; else 0. */
  seats: number;
  /** Whether a column is a player's scores. */
  isScores: boolean;
  /** Rows that are no round, such as the totals. */
  leftOut: string[];
  /** By round and seat. A bonus is above zero. */
  penalties?: number[][];
  /** How the server has read it. */
  said?: string;
};

const SIZES = [3, 4, 5];
const CARDS = 52;

const tenthsIn = (cell: string) => readTyped(cell.replace(/^\((.*)\)$/, "-$1"), 10);

const isNumber = (cell: string) => tenthsIn(cell) !== null;

const isMarked = (cell: string) => isNumber(cell) && /[-−–(.,]/.test(cell);

const sumOf = (cells: string[]) => cells.reduce((sum, cell) => sum + (tenthsIn(cell) ?? 0), 0);

const isFilled = (row: string[]) => row.some(Boolean);

/** Rows of one width, with none empty at the foot and no column empty at the right. */
function cellsOf(text: string) {
  const hasCommas = /,.*,/.test(text) && !/[\d)] +[-−–(]?\d/.test(text);
  const separator = ["\t", ";", "|"].find((mark) => text.includes(mark)) ?? (hasCommas ? "," : "");
  const rows = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (separator ? line.split(separator) : line.trim().split(/ +/)))
    .map((row) => row.map((cell) => cell.trim().replace(/^'/, "")));
  const width = Math.max(...rows.map((row) => row.map(Boolean).lastIndexOf(true) + 1));
  return rows.map((row) => [...Array(width).keys()].map((column) => row[column] ?? ""));
}

/** The last row, if it adds up those above it. */
function totalsIn(rows: string[][]) {
  const above = rows.filter(isFilled);
  const last = above.pop() ?? [];
  const addsUp = (cell: string, column: number) =>
    !cell || tenthsIn(cell) === sumOf(above.map((row) => row[column]));
  return above.length > 1 && last.filter(Boolean).length > 2 && last.every(addsUp) ? last : null;
}

/** Whether the first column holds no player's numbers. */
function hasMargin(rows: string[][], { seats, round }: Target) {
  const width = rows[0].length;
  const fitsWithout = [seats, 2 * seats].includes(width - 1);
  if (rows.every(([first]) => !first)) return fitsWithout;
  const counts = [1, round].some((from) => rows.every(([n], down) => readTyped(n) === from + down));
  return counts && (fitsWithout || (rows.length > 2 && width > SIZES[0]));
}

/** @param text Unless it is one value, which the browser pastes as usual. */
export const isABlock = (text: string) => /[\t\n;|]/.test(text.trim());

/** Whether it holds more than numbers. */
export const hasWords = (text: string) => /[\p{L}/]/u.test(text);

/** A grid of numbers, with or without a row of names. All else is for `importing/pasted.py`. */
export function plainGrid(text: string, target: Target): Block | null {
  const all = cellsOf(text);
  const heading = all[0].some(hasWords) ? (all.shift() ?? []).filter(Boolean) : [];
  if (all.flat().some(hasWords) || heading.some((cell) => !/\p{L}/u.test(cell))) return null;
  const totals = totalsIn(all);
  const isAtTheLeft = !target.seat && !target.isWonBox;
  let rows = all.filter((row) => row !== totals);
  const isNumbered = rows.some(isFilled) && hasMargin(rows.filter(isFilled), target);
  if (isAtTheLeft && isNumbered && !heading.length) rows = rows.map((row) => row.slice(1));
  const [columns, filled] = [rows[0]?.length ?? heading.length, rows.filter(isFilled)];
  const leftOut = totals ? [totals.filter(Boolean).join(" ")] : [];
  const isScores =
    heading.length === columns ||
    target.scoresOnly ||
    rows.flat().some(isMarked) ||
    (SIZES.includes(columns) && filled.every((r) => sumOf(r) === 10 * Math.floor(CARDS / columns)));
  const each = [isScores && 1, 2, isScores && 3].find((n) => n && SIZES.includes(columns / n)) || 0;
  const seats = columns / each;
  const hasEmptyColumn = filled.length && heading.some((_, n) => filled.every((row) => !row[n]));
  if (heading.length && (heading.length !== seats || isNumbered || hasEmptyColumn)) return null;
  const setsSeats = heading.length > 0 || (target.isEmpty && filled.length > 1);
  if (!isAtTheLeft || !each || (seats !== target.seats && !setsSeats))
    return { rows, names: [], seats: 0, isScores, leftOut };
  const kept = filled.map((row) => row.filter((_cell, column) => column % each < 2));
  return { rows: kept, names: heading, seats, isScores: each === 1, leftOut };
}

/** @param read By the server. */
export function blockOf({
  names,
  rounds,
  hasCalls,
  said,
}: {
  names: string[];
  rounds: Round[];
  hasCalls: boolean;
  said: string;
}): Block {
  const cells = ({ calls, tricks }: Round) =>
    calls.flatMap((call, seat) => {
      const won = tricks?.[seat];
      if (hasCalls) return [`${call}`, tricks ? showCount(tricks[seat]) : ""];
      if (typeof won !== "number") return [won ? `${call}` : `-${call}`];
      return [`${(9 * call + won) / 10}`];
    });
  const [rows, seats] = [rounds.map(cells), rounds[0].calls.length];
  const penalties = rounds.map(({ adjustments = [] }) => adjustments);
  return { rows, names, seats, isScores: !hasCalls, leftOut: [], penalties, said };
}

/** Its columns in the order of the sheet's players, as far as it names them. */
export function inOrderOf(block: Block, players: string[]) {
  const [keys, wanted] = [block.names.map(nameKey), players.map(nameKey)];
  const spare = [...keys.keys()].filter((seat) => !wanted.includes(keys[seat]));
  const order = wanted.map((key) =>
    keys.includes(key) ? keys.indexOf(key) : (spare.shift() ?? 0),
  );
  const moved = <T>(row: T[], each = 1): T[] =>
    order.flatMap((n) => row.slice(n * each, (n + 1) * each));
  return {
    ...block,
    names: moved(block.names),
    rows: block.rows.map((row) => moved(row, block.isScores ? 1 : 2)),
    penalties: block.penalties?.map((row) => moved(row)),
  };
}

/** Each round's scores, if the block's numbers are running totals. */
export function asRunningTotals(block: Block) {
  const { rows, seats, isScores } = block;
  if (!seats || !isScores || !rows.flat().every(isNumber)) return null;
  const gain = (round: number, seat: number) =>
    (sumOf([rows[round][seat]]) - sumOf([rows[round - 1]?.[seat] ?? ""])) / 10;
  return { ...block, rows: rows.map((row, round) => row.map((_, seat) => `${gain(round, seat)}`)) };
}

/**
 * Put the block's numbers into the rows.
 * @returns Those with no box.
 */
export function lay(block: Block, rows: Row[], target: Target): string[] {
  const perPlayer = block.isScores ? 1 : 2;
  const left = target.seat * perPlayer + Number(target.isWonBox && !block.isScores);
  return block.rows.flatMap((cells, down) =>
    cells.filter((text, right) => {
      const [index, seat] = [target.round - 1 + down, Math.floor((left + right) / perPlayer)];
      if (seat >= (block.seats || target.seats) || index >= MOST_ROUNDS) return text;
      const boxes = (rows[index] ??= emptyRow()).boxes[seat];
      boxes[(left + right) % perPlayer ? "won" : "call"] = text;
      const points = block.penalties?.[down][seat];
      if (points) boxes.penalty = `${points > 0 ? "+" : ""}${points}`;
      if (block.isScores) Object.assign(boxes, { won: "", hiddenFor: undefined });
      return false;
    }),
  );
}
