// Tests of pasting a block of cells from a spreadsheet into the editable sheet.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inOrderOf, isABlock, lay, plainGrid } from "../src/pages/grid/paste.ts";

/** Where a block is pasted: by default, into the first box of an empty sheet for four. */
const EMPTY = { seats: 4, scoresOnly: false, isEmpty: true, round: 1, seat: 0, isWonBox: false };
const FILLED = { isEmpty: false };
const NAMES = "A B C D";
const ROUNDS = "4 3 2.1 3 / 2 4.2 -4 2";

/** Make what a spreadsheet copies, from rows parted by " / " and cells by a space. _ is empty. */
const copied = (text) =>
  text.replaceAll(" / ", "\r\n").replaceAll(" ", "\t").replaceAll("_", "") + "\r\n";

/**
 * Paste a text, and return the sheet's rounds, its names, and what was left out. The rounds are
 * written as for `copied`, with "4:3" for a call of 4 and 3 tricks won.
 */
function landed(text, where) {
  const target = { ...EMPTY, ...where };
  const rows = [];
  const block = plainGrid(text, target);
  const leftOut = [...block.leftOut, ...lay(block, rows, target)];
  const shown = ({ call, won }) => (won ? `${call}:${won}` : call || "_");
  const seated = (row) =>
    row?.boxes
      .slice(0, block.seats || target.seats)
      .map(shown)
      .join(" ");
  return [[...rows].map((row) => seated(row) ?? "_").join(" / "), block.names.join(" "), leftOut];
}

for (const [what, text, where, rounds, names = "", leftOut = []] of [
  ["scores", ROUNDS, {}, ROUNDS],
  ["calls and counts", "4 4 3 3 2 3 3 3", {}, "4:4 3:3 2:3 3:3"],
  ["scores with no marks", "3 3 3 4 / 4 3 3 3", {}, "3 3 3 4 / 4 3 3 3"],
  ["names that end like headings", `Amit.R Amit R D / ${ROUNDS}`, {}, ROUNDS, "Amit.R Amit R D"],
  ["totals with none", `${ROUNDS} / 6 7.2 -1.9 5`, {}, ROUNDS, "", ["6 7.2 -1.9 5"]],
  ["one numbered round", "1 4 3 2.1 3", {}, "4 3 2.1 3"],
  ["later numbered rounds", "2 4 3 2.1 3 / 3 2 4.2 -4 2", { ...FILLED, round: 2 }, `_ / ${ROUNDS}`],
  [
    "a first player who scores 1 and 2",
    `${NAMES} / 1 3 2.1 3 / 2 4.2 -4 2`,
    {},
    "1 3 2.1 3 / 2 4.2 -4 2",
    NAMES,
  ],
  [
    "five players",
    "A B C D E / 2 2 2 2 2 / 2 2 2.1 -2 2",
    FILLED,
    "2 2 2 2 2 / 2 2 2.1 -2 2",
    "A B C D E",
  ],
  ["a column with a gap", "3 / _ / 4", {}, "3 _ _ _ / _ _ _ _ / 4 _ _ _"],
  ["a column that counts", "1 / 2", {}, "1 _ _ _ / 2 _ _ _"],
  ["a column of counts", "1 / 2", { seat: 1, isWonBox: true }, "_ :1 _ _ / _ :2 _ _"],
  ["no scores for the first player", "_ 3 2.1 3 / _ 4.2 -4 2", {}, "_ 3 2.1 3 / _ 4.2 -4 2"],
  ["three players of four", "4 3 2.1 / 2 4.2 -4", FILLED, "4 3 2.1 _ / 2 4.2 -4 _"],
  ["scores in the middle", "3 2.1 / 4.2 -4", { seat: 1 }, "_ 3 2.1 _ / _ 4.2 -4 _"],
  ["more than fits", "3 2.1 / 4.2 -4", { seat: 3 }, "_ _ _ 3 / _ _ _ 4.2", "", ["2.1", "-4"]],
]) {
  test(`pasting ${what}`, () =>
    assert.deepEqual(landed(copied(text), where), [rounds, names, leftOut]));
}

test("a comma parts cells, unless spaces do", () => {
  assert.equal(landed("4,3,2.1,3\n2, 4.2, -4, 2")[0], ROUNDS);
  assert.equal(landed("4,0 3,0 2,1 3,0\n2 4,2 -4 2")[0], "4,0 3,0 2,1 3,0 / 2 4,2 -4 2");
});

test("one value is left to the browser", () => assert.equal(isABlock("4.2\r\n"), false));

for (const text of [
  `S.N. ${NAMES} / 1 4 3 2.1 3 / 2 2 4.2 -4 2`,
  `${NAMES} Notes / ${ROUNDS}`,
  "1st 4 3 2.1 3 / 2nd 2 4.2 -4 2",
  "4/4 3/3 2/3 3/3",
])
  test(`“${text}” is left to the server`, () => assert.equal(plainGrid(copied(text), EMPTY), null));

test("columns follow their names, and a new name takes the seat that is left", () => {
  const { names, rows } = inOrderOf(plainGrid(copied("b X A D / 4 3 2.1 3"), EMPTY), [..."ABCD"]);
  assert.deepEqual([names, rows], [["A", "b", "X", "D"], [["2.1", "4", "3", "3"]]]);
});
