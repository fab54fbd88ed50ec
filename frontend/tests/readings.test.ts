// Tests of typing numbers on a keyboard, where a run of digits may be read in more than one way.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Typing } from "../src/keypad/readings.ts";
import { ASHA, FIRST, phone, shown } from "./table.ts";

const CALLED = [{ calls: FIRST.calls }];

/** Type these keys. A space ends a number, as it does on the page. */
function typed(keypad, keys) {
  const typing = new Typing(keypad);
  for (const key of keys) {
    if (key === " ") typing.end();
    else typing.type(key);
  }
  return typing;
}

for (const [keys, tricks] of Object.entries({
  1345: [1, 3, 4, 5],
  10201: [10, 2, 0, 1],
  13000: [13, 0, 0, 0],
  4441: [4, 4, 4, 1],
  "1 2 0 10": [1, 2, 0, 10],
  "12 0 1 0 ": [12, 0, 1, 0],
})) {
  test(`the tricks typed as “${keys}” have one reading`, () => {
    const keypad = phone(CALLED);
    assert.equal(typed(keypad, keys).digits, "");
    assert.deepEqual(shown(keypad)[0].tricks, tricks);
  });
}

test("digits with two readings enter nothing, and those typed on are kept", () => {
  const keypad = phone(CALLED);
  const typing = typed(keypad, "12010 45");
  const choices = typing.choices.map(({ numbers }) => `${numbers}`);
  assert.deepEqual([choices, keypad.ledger.changes], [["1,2,0,10", "12,0,1,0"], []]);
  typing.choose(typing.choices[0]);
  assert.deepEqual(shown(keypad)[0].tricks, [1, 2, 0, 10]);
  assert.deepEqual(keypad.values({ round: 2, field: "calls" }), ["", 4, 5, ""]);
});

test("where a call of 1 is allowed, 1234 may be three calls or four", () => {
  const typing = typed(phone([], { rules: { min_call: 1 } }), "1234 ");
  assert.deepEqual(
    typing.choices.map(({ numbers }) => `${numbers}`),
    ["1,2,3,4", "12,3,4"],
  );
});

test("digits after a refused call do not slide to the next player", () => {
  const keypad = phone();
  typed(keypad, "15");
  assert.deepEqual([keypad.ledger.changes, keypad.complaint.offersOne], [[], true]);
});

test("in a correction, two digits are one number", () => {
  const keypad = phone([FIRST], { rules: { min_call: 1 } });
  keypad.pick(1, ASHA);
  typed(keypad, "12");
  assert.deepEqual([shown(keypad)[0].calls, keypad.ledger.open], [[12, 3, 2, 3], undefined]);
});

test("in a correction, a number that is too high does not spill into the round in play", () => {
  const keypad = phone([FIRST], { rules: { min_call: 1 } });
  keypad.pick(1, ASHA);
  typed(keypad, "14");
  assert.deepEqual(keypad.ledger.changes, []);
  assert.match(keypad.complaint.text, /not 14/);
});

test("after a wrong sum, an offered count of two digits can be typed", () => {
  const keypad = phone(CALLED);
  typed(keypad, "1 1 1 9 10");
  assert.deepEqual(shown(keypad)[0].tricks, [1, 1, 1, 10]);
});
