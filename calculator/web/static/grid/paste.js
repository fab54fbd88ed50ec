// What a block that was copied from a spreadsheet holds.

import { readTyped } from "../scoring/notation.js";

/**
 * @typedef {object} Block
 * @property {string[][]} rows Its numbers: a column for each player, or a call and a count for each.
 * @property {string[]} names From its heading, if that has one for each player.
 * @property {number} seats How many play, if it is as wide as a whole sheet; else 0.
 * @property {boolean} isScores Whether a column is a player's scores.
 * @property {string[]} leftOut The labels of rows that are no round, such as Total.
 */

const SIZES = [3, 4, 5];
const ROUND = /^(?:r|rd|round|राउन्ड|राउंड|রাউন্ড)?[\s#.]*(\p{Nd}+)\.?$/iu;
const HEADING =
  /(?:^|\s)(?:#|r|no\.?|rounds?|calls?|bids?|won|tricks?|hands?|scores?|points|total|राउन्ड|राउंड|कल|कॉल|हात|हाथ|রাউন্ড|ডাক|পিঠ)$/i;

/** @param {string} cell */
const isNumber = (cell) => readTyped(cell.replace(/^\((.*)\)$/, "$1"), 10) !== null;

/** @param {string} cell */
const isMarked = (cell) => isNumber(cell) && /[-−–(.,]/.test(cell);

/** @param {string} text */
function cellsOf(text) {
  const separator =
    ["\t", ";", "|"].find((mark) => text.includes(mark)) ?? (/,.*,/.test(text) ? "," : / +/);
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.split(separator).map((cell) => cell.trim().replace(/^'/, "")));
  const rows = lines.filter((line) => line.some(Boolean));
  const used = (/** @type {number} */ column) => rows.some((row) => row[column]);
  const columns = [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];
  const [first, last] = [columns.findIndex(used), columns.map(used).lastIndexOf(true)];
  return rows.map((row) => columns.slice(first, last + 1).map((column) => row[column] ?? ""));
}

/** @param {string[][]} header @param {number} seats */
function namesIn(header, seats) {
  const each = header.map((row) =>
    [...new Set(row.map((cell) => cell.replace(HEADING, "").trim()))].filter(Boolean),
  );
  return each.filter((names) => names.length === seats).pop() ?? [];
}

/**
 * @param {string} text @param {{seats: number, scoresOnly: boolean, isAtTheLeft: boolean}} sheet
 * @returns {Block | null} Null if it is one value, which the browser pastes as usual.
 */
export function pasted(text, sheet) {
  const all = /[\t\n;|]/.test(text.trim()) ? cellsOf(text) : [];
  if (!all.length) return null;
  const start = all.findIndex((row) => row.some(isNumber));
  const [header, body] = start < 0 ? [all, []] : [all.slice(0, start), all.slice(start)];
  const isLabelled = (/** @type {string[]} */ [first]) =>
    /\p{L}/u.test(first) && !ROUND.test(first);
  let rows = body.filter((row) => !isLabelled(row) && row.some(isNumber));
  const leftOut = body.filter((row) => !rows.includes(row)).map((row) => row.find(Boolean) ?? "");
  const counts = rows.every(
    ([first], index) => readTyped(ROUND.exec(first)?.[1] ?? "") === index + 1,
  );
  const width = all[0].length;
  const fitsWithout = width - 1 === 2 * sheet.seats || header.length > 0;
  if (sheet.isAtTheLeft && rows.length && counts && (rows.length > 1 || fitsWithout))
    rows = rows.map((row) => row.slice(1));
  const columns = rows[0]?.length ?? width;
  const isScores =
    sheet.scoresOnly || rows.flat().some(isMarked) || namesIn(header, columns).length > 0;
  const each = [isScores && 1, 2, isScores && 3].find(
    (count) => count && SIZES.includes(columns / count),
  );
  const isPart =
    !sheet.isAtTheLeft ||
    !each ||
    (columns / each < sheet.seats && !header.length && rows.length < 2);
  if (isPart) return { rows, names: [], seats: 0, isScores: false, leftOut };
  if (each === 3) rows = rows.map((row) => row.filter((_cell, column) => column % 3 < 2));
  return {
    rows,
    names: namesIn(header, columns / each),
    seats: columns / each,
    isScores: each === 1,
    leftOut,
  };
}
