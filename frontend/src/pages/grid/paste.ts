// Reading a block of cells that was copied from a spreadsheet, and putting its numbers into the
// editable sheet, which is a grid of text boxes for a whole match.
//
// A player's call is how many tricks they say they will win, and their count is how many they won.
// A score is usually the call plus a tenth for each trick over it, or minus the call for a miss.

import type { Round } from "../../scoring/match.ts";
import { MOST_ROUNDS } from "../../scoring/match.ts";
import { readTyped } from "../../scoring/notation.ts";
import { nameKey } from "../../scoring/text.ts";
import { showCount } from "../../wording/language.ts";
import type { Row } from "./tally.ts";
import { emptyRow, penaltyText } from "./tally.ts";

/** The sheet, and the box that is pasted into. */
export type Target = {
  /** How many players the sheet has. */
  seats: number;
  /** Whether each player has one box for a score, and not two for a call and a count of tricks. */
  scoresOnly: boolean;
  /** Whether the sheet has no numbers yet. */
  isEmpty: boolean;
  /** The box's round, from 1. */
  round: number;
  /** The box's seat, from 0. */
  seat: number;
  /** Whether the box is for the count of tricks, and not for the call. */
  isWonBox: boolean;
};

/** What was pasted, once it has been read. */
export type Block = {
  /** The numbers: a column for each player's score, or two for each player's call and count. */
  rows: string[][];
  /** The names in the heading, if there is one for each player. */
  names: string[];
  /** How many play, if the block is as wide as a whole sheet. Otherwise it is 0. */
  seats: number;
  /** Whether each column is a player's scores. */
  isScores: boolean;
  /** The text of rows that are no round, such as the totals. */
  leftOut: string[];
  /** The penalties, by round and seat. A bonus is above zero. */
  penalties?: number[][];
  /** The server's account of how it read the block, for the user. */
  said?: string;
};

/** The server's answer for a block that it has read. */
type ServersReading = {
  names: string[];
  /** There are no rounds if a number is wrong. `texts` then has the numbers as they were pasted. */
  rounds: Round[];
  texts: string[][];
  hasCalls: boolean;
  /** How the block was read, for the user. */
  said: string;
};

const TABLE_SIZES = [3, 4, 5];
const CARDS = 52;

/**
 * A cell's number in tenths, or null if it is none. A number in brackets is below zero. The 10
 * makes `readTyped` allow one decimal, and answer in tenths.
 */
const tenthsIn = (cell: string) => readTyped(cell.replace(/^\((.*)\)$/, "-$1"), 10);

const isNumber = (cell: string) => tenthsIn(cell) !== null;

/** Whether a number has a minus, brackets or decimals, as only a score can. */
const looksLikeAScore = (cell: string) => isNumber(cell) && /[-−–(.,]/.test(cell);

/** The sum of some cells, in tenths. */
const sumOf = (cells: string[]) => cells.reduce((sum, cell) => sum + (tenthsIn(cell) ?? 0), 0);

const isFilled = (row: string[]) => row.some(Boolean);

/** The mark between the cells of a line, or "" if they are parted by spaces. */
function separatorOf(text: string) {
  const mark = ["\t", ";", "|"].find((each) => text.includes(each));
  if (mark) return mark;
  // Where spaces part the numbers, any commas are decimal commas.
  const hasSpacedNumbers = /[\d)] +[-−–(]?\d/.test(text);
  return /,.*,/.test(text) && !hasSpacedNumbers ? "," : "";
}

/**
 * Split a text into rows of one width, with no empty row at the foot and no empty column at the
 * right. The apostrophe with which a spreadsheet marks a cell as text is taken off.
 */
function cellsOf(text: string) {
  const separator = separatorOf(text);
  const rows = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (separator ? line.split(separator) : line.trim().split(/ +/)))
    .map((row) => row.map((cell) => cell.trim().replace(/^'/, "")));
  const width = Math.max(...rows.map((row) => row.map(Boolean).lastIndexOf(true) + 1));
  return rows.map((row) => [...Array(width).keys()].map((column) => row[column] ?? ""));
}

/**
 * The last row, if it adds up those above it. Fewer than two rounds or three totals could add up by
 * chance, so they do not count.
 */
function totalsIn(rows: string[][]) {
  const above = rows.filter(isFilled);
  const last = above.pop() ?? [];
  if (above.length < 2 || last.filter(Boolean).length < 3) return null;
  const addsUp = (cell: string, column: number) =>
    !cell || tenthsIn(cell) === sumOf(above.map((row) => row[column]));
  return last.every(addsUp) ? last : null;
}

/** Whether the first column is a margin: it is empty or numbers the rounds, and is no player's. */
function hasMargin(rows: string[][], { seats, round }: Target) {
  const width = rows[0].length;
  // Each player has either one column or two.
  const restFitsTheSheet = [seats, 2 * seats].includes(width - 1);
  if (rows.every(([first]) => !first)) return restFitsTheSheet;
  const countsUpFrom = (start: number) =>
    rows.every(([first], index) => readTyped(first) === start + index);
  if (!countsUpFrom(1) && !countsUpFrom(round)) return false;
  // A player could score 1 and then 2, but a longer run is taken for the rounds' numbers.
  return restFitsTheSheet || (rows.length > 2 && width > TABLE_SIZES[0]);
}

/** Whether there is a column for each player, and each row adds up to the tricks of a round. */
function addUpToTheTricks(rows: string[][], columns: number) {
  const tricks = Math.floor(CARDS / columns);
  // `sumOf` counts in tenths.
  return TABLE_SIZES.includes(columns) && rows.every((row) => sumOf(row) === 10 * tricks);
}

/**
 * How many columns each player has in a block that is as wide as a whole sheet: one for a score,
 * two for a call and a count, or three for all of those. It is 0 for a block of any other width.
 */
function columnsPerPlayer(columns: number, hasScores: boolean) {
  const possible = hasScores ? [1, 2, 3] : [2];
  return possible.find((each) => TABLE_SIZES.includes(columns / each)) ?? 0;
}

/** Whether a text is several cells. A single value is pasted by the browser, as usual. */
export const isABlock = (text: string) => /[\t\n;|]/.test(text.trim());

/** Whether a text holds more than numbers: a letter, or a slash. */
export const hasWords = (text: string) => /[\p{L}/]/u.test(text);

/**
 * Read a grid of numbers, with or without a row of names. The result is null for anything else,
 * which the server must read with `calculator/importing/pasted.py`.
 */
export function plainGrid(text: string, target: Target): Block | null {
  const all = cellsOf(text);
  const hasHeading = all[0].some(hasWords);
  const heading = hasHeading ? all[0].filter(Boolean) : [];
  const body = hasHeading ? all.slice(1) : all;
  const isAName = (cell: string) => /\p{L}/u.test(cell);
  if (body.flat().some(hasWords) || !heading.every(isAName)) return null;

  // Take off any row of totals, and any margin.
  const totals = totalsIn(body);
  const leftOut = totals ? [totals.filter(Boolean).join(" ")] : [];
  let rows = body.filter((row) => row !== totals);
  const isAtTheLeft = !target.seat && !target.isWonBox;
  const isNumbered = rows.some(isFilled) && hasMargin(rows.filter(isFilled), target);
  if (isAtTheLeft && isNumbered && !hasHeading) rows = rows.map((row) => row.slice(1));

  // Work out what the columns are.
  const columns = rows[0]?.length ?? heading.length;
  const filled = rows.filter(isFilled);
  const isScores =
    heading.length === columns ||
    target.scoresOnly ||
    rows.flat().some(looksLikeAScore) ||
    addUpToTheTricks(filled, columns);
  const perPlayer = columnsPerPlayer(columns, isScores);
  const seats = perPlayer ? columns / perPlayer : 0;

  // A heading that is not simply the players' names is left to the server.
  const hasEmptyColumn =
    filled.length > 0 && heading.some((_name, column) => filled.every((row) => !row[column]));
  if (hasHeading && (heading.length !== seats || isNumbered || hasEmptyColumn)) return null;

  const maySetSeats = hasHeading || (target.isEmpty && filled.length > 1);
  const isWholeRounds = isAtTheLeft && seats > 0 && (seats === target.seats || maySetSeats);
  if (!isWholeRounds) return { rows, names: [], seats: 0, isScores, leftOut };
  // A player's third column is the score, which follows from the other two.
  const kept = filled.map((row) => row.filter((_cell, column) => column % perPlayer < 2));
  return { rows: kept, names: heading, seats, isScores: perPlayer === 1, leftOut };
}

/**
 * Turn the rounds that the server has read into a block. If the pasted text had no calls, the block
 * has scores, as that text did.
 */
export function blockOf({ names, rounds, texts, hasCalls, said }: ServersReading): Block {
  const cells = ({ calls, tricks }: Round) =>
    calls.flatMap((call, seat) => {
      if (hasCalls) return [`${call}`, tricks ? showCount(tricks[seat]) : ""];
      const won = tricks?.[seat];
      // An unknown count is "made" if the call was made, and null if it was missed.
      if (won === "made") return [`${call}`];
      if (typeof won !== "number") return [`-${call}`];
      const overtricks = won - call;
      return [`${(10 * call + overtricks) / 10}`];
    });
  const rows = rounds.length ? rounds.map(cells) : texts;
  return {
    rows,
    names,
    seats: rows[0].length / (hasCalls ? 2 : 1),
    isScores: !hasCalls,
    leftOut: [],
    penalties: rows.map((_row, index) => rounds[index]?.adjustments ?? []),
    said,
  };
}

/**
 * The block with its columns in the order of the sheet's players. Columns with other names fill the
 * seats that are left, in their own order.
 */
export function inOrderOf(block: Block, players: string[]) {
  const pasted = block.names.map(nameKey);
  const wanted = players.map(nameKey);
  const spare = [...pasted.keys()].filter((seat) => !wanted.includes(pasted[seat]));
  const order = wanted.map((name) =>
    pasted.includes(name) ? pasted.indexOf(name) : (spare.shift() ?? 0),
  );
  const moved = <T>(row: T[], perPlayer = 1): T[] =>
    order.flatMap((seat) => row.slice(seat * perPlayer, (seat + 1) * perPlayer));
  return {
    ...block,
    names: moved(block.names),
    rows: block.rows.map((row) => moved(row, block.isScores ? 1 : 2)),
    penalties: block.penalties?.map((row) => moved(row)),
  };
}

/**
 * Take the block's numbers for running totals, and return the block of each round's scores. The
 * result is null unless the block is whole rounds of scores, with no cell empty.
 */
export function asRunningTotals(block: Block) {
  const { rows, seats, isScores } = block;
  if (!seats || !isScores || !rows.flat().every(isNumber)) return null;
  const totalAt = (round: number, seat: number) => tenthsIn(rows[round]?.[seat] ?? "") ?? 0;
  const scoreAt = (round: number, seat: number) =>
    (totalAt(round, seat) - totalAt(round - 1, seat)) / 10;
  const scores = rows.map((row, round) => row.map((_total, seat) => `${scoreAt(round, seat)}`));
  return { ...block, rows: scores };
}

/**
 * Write the block's numbers into `rows`, from the target's box on. Returns the numbers that fall
 * outside the sheet.
 */
export function lay(block: Block, rows: Row[], target: Target): string[] {
  const seats = block.seats || target.seats;
  const perPlayer = block.isScores ? 1 : 2;
  const startsAtACount = target.isWonBox && !block.isScores;
  const firstColumn = target.seat * perPlayer + (startsAtACount ? 1 : 0);
  const leftOut: string[] = [];
  for (const [down, cells] of block.rows.entries()) {
    const index = target.round - 1 + down;
    for (const [right, text] of cells.entries()) {
      const column = firstColumn + right;
      const seat = Math.floor(column / perPlayer);
      if (seat >= seats || index >= MOST_ROUNDS) {
        if (text) leftOut.push(text);
        continue;
      }
      rows[index] ??= emptyRow();
      const boxes = rows[index].boxes[seat];
      if (column % perPlayer === 0) boxes.call = text;
      else boxes.won = text;
      const points = block.penalties?.[down][seat];
      if (points) boxes.penalty = penaltyText(points);
      if (block.isScores) {
        // The count that was hidden behind the old score does not belong to the new one.
        boxes.won = "";
        boxes.hiddenFor = undefined;
      }
    }
  }
  return leftOut;
}
