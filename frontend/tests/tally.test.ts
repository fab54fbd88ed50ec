// How the editable sheet reads and scores what is typed. Each expected value is worked out by hand.

import assert from "node:assert/strict";
import { test } from "node:test";

import { tally } from "../src/pages/grid/tally.ts";
import { asACall, asAScore } from "../src/scoring/notation.ts";
import { state } from "./table.ts";

const emptyMatch = (rules = {}) => state([], { rules }).match;

/** Reads a row in which each player's boxes are written call/won/penalty. */
function row(text) {
  const boxes = text.split(" ").map((player) => {
    const [call, won = "", penalty = ""] = player.split("/");
    return { call, won, penalty };
  });
  return { boxes, note: "", origin: "" };
}

function tallied(texts, { rules = {}, scoresOnly = false } = {}) {
  return tally(emptyMatch(rules), texts.map(row), scoresOnly);
}

const FIRST = "4/4 3/3 2/3 3/3";
const SECOND = "2/2 4/6 4/3 2/2";
const THIRD = "4/2 2/2 2/8 2/1";
const EMPTY = "/ / / /";
const SCORES_ONLY = { scoresOnly: true };

// The totals are in tenths.
for (const [what, text, totals, how] of [
  ["calls and counts", SECOND, [20, 42, -40, 20]],
  ["Devanagari digits", "२/२ ४/६ ४/३ २/२", [20, 42, -40, 20]],
  ["scores in place of calls", "2.0 4.2 -4 2.0", [20, 42, -40, 20]],
  ["a decimal comma and a real minus", "2,0 4,2 −4 2,0", [20, 42, -40, 20]],
  ["a circled miss", "2/2 4/6 (4) 2/2", [20, 42, -40, 20]],
  ["a miss with decimals", "2/2 4/6 -4.0 2/2", [20, 42, -40, 20]],
  ["a score beside its count", "2/2 4.2/6 -4/3 2/2", [20, 42, -40, 20]],
  ["an unknown count as ?", "2/2 4/6 4/? 2/2", [20, 42, -40, 20]],
  ["an unknown count as x", "2/2 4/6 4/X 2/2", [20, 42, -40, 20]],
  ["whole numbers as scores", "2 4.2 -4 2", [20, 42, -40, 20], SCORES_ONLY],
  ["a score over a hidden count", "2.1/2 4.1/6 -4/3 2/2", [21, 41, -40, 20], SCORES_ONLY],
  ["calls that wait for their tricks", "2 4 4 2", [0, 0, 0, 0]],
  ["a penalty", "2/2/2 4/6 4/3 2/2", [0, 42, -40, 20]],
  ["a penalty with a minus", "2/2/-2 4/6 4/3 2/2", [0, 42, -40, 20]],
  ["a bonus", "2/2/+1,5 4/6 4/3 2/2", [35, 42, -40, 20]],
  ["a penalty of a thousand", "2/2/1,000 4/6 4/3 2/2", [-9980, 42, -40, 20]],
  ["a tick for a made call", "2/✓ 4/made 4/? 2/2", [20, 40, -40, 20], { rules: { overtrick: 0 } }],
  [
    "scores with no overtricks",
    "2 4 -4 2",
    [20, 40, -40, 20],
    { rules: { overtrick: 0 }, scoresOnly: true },
  ],
  ["a nil", "0/0 4/6 0/1 4/6", [50, 42, -50, 42], { rules: { nil: 5 } }],
  ["a miss that loses the shortfall", SECOND, [20, 42, -10, 20], { rules: { miss: "shortfall" } }],
  [
    "a round in which calls must be exact",
    SECOND,
    [20, -40, -40, 20],
    { rules: { exact_under: 13 } },
  ],
]) {
  test(`the sheet reads ${what}`, () => {
    const { result, isWhole } = tallied([text], how);
    assert.deepEqual([isWhole, result.totals], [true, totals]);
  });
}

for (const [text, words] of [
  ["2/1 4/6 4/3 2/2", "1 missing"],
  ["2 4/6 4/3 2/2", "Enter Asha's tricks"],
  ["2 4 4 2", "Enter Asha's tricks"],
  ["/2 4/6 4/3 2/2", "Enter Asha's call."],
  ["two/2 4/6 4/3 2/2", "“two” cannot be read as a number for Asha."],
  ["2/2 4.25/6 4/3 2/2", "“4.25” cannot be read as a number for Bikash."],
  ["-/2 4/6 4/3 2/2", "“-” cannot be read"],
  ["(/2 4/6 4/3 2/2", "“(” cannot be read"],
  ["2/four 4/6 4/3 2/2", "“four” cannot be read"],
  ["2/.5 4/6 4/3 2/2", "“.5” cannot be read"],
  ["2/2/1.000 4/6 4/3 2/2", "“1.000” cannot be read"],
  ["2.3/2 4/6 4/3 2/2", "cannot give “2.3”"],
  ["-2/2 4/6 4/3 2/2", "cannot give “-2”"],
  ["14/2 4/6 4/3 2/2", "2 to 13"],
  ["1/2 4/6 4/3 2/2", "2 to 13"],
  ["2/14 4/6 4/3 2/2", "0 to 13"],
  ["2/2/1001 4/6 4/3 2/2", "1000 points at most"],
  [EMPTY, "This round is empty"],
]) {
  test(`the row ${text} is refused, and the other rows score`, () => {
    const { result, lines, isWhole } = tallied([FIRST, text, THIRD]);
    assert.ok(lines[1].said.includes(words), lines[1].said);
    assert.deepEqual([isWhole, result.totals], [false, [0, 50, 47, 10]]);
  });
}

test("nobody has won while a row is wrong", () => {
  const oneRound = { rules: { rounds: 1 } };
  assert.deepEqual(tallied([FIRST], oneRound).result.winners, [0]);
  assert.deepEqual(tallied([FIRST, "two 4 4 2"], oneRound).result.winners, []);
});

test("there is a row for each planned round, for a tie-break, and for all that is typed", () => {
  assert.equal(tallied([FIRST, EMPTY]).rowsNeeded, 5);
  assert.equal(tallied(["4/4 4/4 2/2 3/3"], { rules: { rounds: 1 } }).rowsNeeded, 2);
  assert.equal(tallied(Array(6).fill(FIRST)).rowsNeeded, 6);
  assert.equal(tallied([FIRST, SECOND], { rules: { rounds: null } }).rowsNeeded, 3);
});

test("Scores only shows scores, keeps the counts that it hides, and gives them back", () => {
  const match = emptyMatch();
  const { boxes } = row(SECOND);
  const scores = boxes.map((each) => asAScore(match, each, boxes));
  assert.deepEqual(scores, row("2/2 4.2/6 -4/3 2/2").boxes);
  assert.deepEqual(
    scores.map((each) => asACall(match, each, scores)),
    boxes,
  );
});
