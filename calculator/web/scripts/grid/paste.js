// What a block that was copied from a spreadsheet holds, and where its numbers go.

/** @import {Row} from "./tally.js" */
import { MOST_ROUNDS } from "../scoring/match.js";
import { readTyped } from "../scoring/notation.js";
import { emptyRow } from "./tally.js";

/**
 * @typedef {object} Target The sheet, and the box that is pasted into.
 * @property {number} seats
 * @property {boolean} scoresOnly
 * @property {boolean} isEmpty Whether it has no numbers yet.
 * @property {number} round
 * @property {number} seat
 * @property {boolean} isWonBox
 *
 * @typedef {object} Block
 * @property {string[][]} rows Its numbers: a column for each player, or a call and a count for each.
 * @property {string[]} names From its heading, if that has one for each player.
 * @property {number} seats How many play, if it is as wide as a whole sheet; else 0.
 * @property {boolean} isScores Whether a column is a player's scores.
 * @property {string[]} leftOut Rows and columns that are no part of a round, such as Total.
 */

const SIZES = [3, 4, 5];
const CARDS = 52;
const ROUND = /^(?:r|rd|round|राउन्ड|राउंड|রাউন্ড)?[\s#.]*(\p{Nd}+)\.?$/iu;
const SUM = /^(?:sum|total|जम्मा|कुल|মোট)$/i;
const HEADING =
  /(?:^|\s)(?:#|r|no\.?|rounds?|calls?|bids?|won|tricks?|hands?|scores?|points|total|राउन्ड|राउंड|कल|कॉल|हात|हाथ|রাউন্ড|ডাক|পিঠ)$/i;

/** @param {string} cell */
const tenthsIn = (cell) => readTyped(cell.replace(/^\((.*)\)$/, "-$1"), 10);

/** @param {string} cell */
const isNumber = (cell) => tenthsIn(cell) !== null;

/** @param {string} cell */
const isMarked = (cell) => isNumber(cell) && /[-−–(.,]/.test(cell);

/** @param {string[]} cells */
const sumOf = (cells) => cells.reduce((sum, cell) => sum + (tenthsIn(cell) ?? 0), 0);

/** @param {string[]} row */
const isFilled = (row) => row.some(Boolean);

/** Rows of one width, with none empty at the foot and no column empty at the right. @param {string} text */
function cellsOf(text) {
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

/** @param {string[][]} header @param {number} seats */
function namesIn(header, seats) {
  const each = header.map((row) =>
    [...new Set(row.map((cell) => cell.replace(HEADING, "").trim()))].filter(Boolean),
  );
  return each.filter((names) => names.length === seats).pop() ?? [];
}

/** The last row, if it adds up those above it. @param {string[][]} rows */
function totalsIn(rows) {
  const above = rows.filter(isFilled);
  const last = above.pop() ?? [];
  const addsUp = (/** @type {string} */ cell, /** @type {number} */ column) =>
    !cell || tenthsIn(cell) === sumOf(above.map((row) => row[column]));
  return above.length > 1 && last.filter(Boolean).length > 2 && last.every(addsUp) ? last : null;
}

/** Whether the first column holds no player's numbers. @param {string[][]} header @param {string[][]} rows @param {Target} target */
function hasMargin(header, rows, { seats, round }) {
  const width = (rows[0] ?? header[0]).length;
  if (namesIn(header, width).length || namesIn(header, width / 2).length) return false;
  const fitsWithout = header.length > 0 || [seats, 2 * seats].includes(width - 1);
  if (rows.every(([first]) => !first)) return fitsWithout;
  const numbers = rows.map(([first]) => readTyped(ROUND.exec(first)?.[1] ?? ""));
  const counts = [1, round].some((from) => numbers.every((number, n) => number === from + n));
  return counts && (fitsWithout || (rows.length > 2 && width > SIZES[0]));
}

/** The heading and the rounds, without margins and totals. @param {string[][]} all @param {Target} target */
function partsOf(all, target) {
  const start = all.findIndex((row) => row.some(isNumber));
  const header = all.slice(0, start < 0 ? undefined : start).filter(isFilled);
  const isLabelled = (/** @type {string[]} */ row) => {
    const first = row.find(Boolean) ?? "";
    return /\p{L}/u.test(first) && !ROUND.test(first);
  };
  const body = start < 0 ? [] : all.slice(header.length ? start : 0);
  const totals = totalsIn(body.filter((row) => !isLabelled(row)));
  let rows = body.filter((row) => !isLabelled(row) && row !== totals);
  const leftOut = body.filter(isLabelled).map((row) => row.find(Boolean) ?? "");
  if (totals) leftOut.push(totals.filter(Boolean).join(" "));
  const sums = header.flat().filter((cell) => SUM.test(cell));
  if (sums.length === 1 && header.some((row) => SUM.test(row[row.length - 1]))) {
    for (const row of all) row.pop();
    leftOut.push(...sums);
  }
  const isAtTheLeft = !target.seat && !target.isWonBox;
  while (isAtTheLeft && rows[0]?.length > 1 && hasMargin(header, rows.filter(isFilled), target)) {
    const wasNumbered = rows.some(([first]) => first);
    rows = rows.map((row) => row.slice(1));
    if (wasNumbered) break;
  }
  return { header, rows, leftOut, isAtTheLeft };
}

/**
 * @param {string} text @param {Target} target
 * @returns {Block | null} Null if it is one value, which the browser pastes as usual.
 */
export function pasted(text, target) {
  if (!/[\t\n;|]/.test(text.trim())) return null;
  const all = cellsOf(text);
  const { header, rows, leftOut, isAtTheLeft } = partsOf(all, target);
  const columns = (rows[0] ?? all[0]).length;
  const filled = rows.filter(isFilled);
  const isScores =
    target.scoresOnly ||
    rows.flat().some(isMarked) ||
    namesIn(header, columns).length > 0 ||
    (SIZES.includes(columns) && filled.every((r) => sumOf(r) === 10 * Math.floor(CARDS / columns)));
  const each = [isScores && 1, 2, isScores && 3].find((n) => n && SIZES.includes(columns / n)) || 0;
  const [seats, names] = [columns / each, namesIn(header, columns / each)];
  const setsSeats = names.length > 0 || (target.isEmpty && filled.length > 1);
  if (!isAtTheLeft || !each || (seats !== target.seats && !setsSeats))
    return { rows, names: [], seats: 0, isScores, leftOut };
  const kept = filled.map((row) => row.filter((_cell, column) => column % each < 2));
  return { rows: kept, names, seats, isScores: each === 1, leftOut };
}

/** Each round's scores, if the block's numbers are running totals. @param {Block} block */
export function asRunningTotals(block) {
  const { rows, seats, isScores } = block;
  if (!seats || !isScores || !rows.flat().every(isNumber)) return null;
  const gain = (/** @type {number} */ round, /** @type {number} */ seat) =>
    (sumOf([rows[round][seat]]) - sumOf([rows[round - 1]?.[seat] ?? ""])) / 10;
  return { ...block, rows: rows.map((row, round) => row.map((_, seat) => `${gain(round, seat)}`)) };
}

/**
 * Put the block's numbers into the rows.
 * @param {Block} block @param {Row[]} rows @param {Target} target @returns {string[]} Those with no box.
 */
export function lay(block, rows, target) {
  const perPlayer = block.isScores ? 1 : 2;
  const left = target.seat * perPlayer + Number(target.isWonBox && !block.isScores);
  return block.rows.flatMap((cells, down) =>
    cells.filter((text, right) => {
      const [index, seat] = [target.round - 1 + down, Math.floor((left + right) / perPlayer)];
      if (seat >= (block.seats || target.seats) || index >= MOST_ROUNDS) return text;
      const boxes = (rows[index] ??= emptyRow()).boxes[seat];
      boxes[(left + right) % perPlayer ? "won" : "call"] = text;
      if (block.isScores) Object.assign(boxes, { won: "", hiddenFor: undefined });
      return false;
    }),
  );
}
