// Tests of two people keeping score, where the slower one taps numbers that have just arrived from
// the other's phone. Those taps must not be counted for the next round.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Keypad } from "../src/keypad/keypad.ts";
import { Ledger } from "../src/keypad/ledger.ts";
import { Typing } from "../src/keypad/readings.ts";
import { BIKASH, shown, state, tap } from "./table.ts";

const CALLS = [4, 3, 2, 3];
const ROUND_TWO = { round: 2, field: "calls", player: BIKASH };

/** Make a phone that was about to enter round 1's tricks when they arrived, two seconds ago. */
function overtaken(tricks) {
  const clock = { time: 0 };
  const keypad = new Keypad(new Ledger(state([{ calls: CALLS }])), () => clock.time);
  keypad.receive(state([{ calls: CALLS, tricks }]));
  clock.time += 2000;
  return { keypad, clock };
}

for (const tricks of [
  [4, 5, 1, 3],
  [1, 5, 4, 3],
  [4, 5, 4, 0],
  [0, 0, 13, 0],
]) {
  test(`the tricks ${tricks}, tapped on both phones, are entered once`, () => {
    const { keypad } = overtaken(tricks);
    tap(keypad, ...tricks);
    assert.deepEqual(shown(keypad), [{ calls: CALLS, tricks }]);
    assert.deepEqual([keypad.question, keypad.unfinished], [ROUND_TWO, []]);
    assert.deepEqual(keypad.ledger.aside, []);
    assert.match(keypad.notice.text, /tricks of round 1 are already in/);
  });
}

test("typed on a keyboard, the 1 and the 3 do not become a call of 13", () => {
  const { keypad } = overtaken([4, 5, 1, 3]);
  const typing = new Typing(keypad);
  for (const digit of "4513") typing.type(digit);
  assert.deepEqual([keypad.question, keypad.unfinished, typing.digits], [ROUND_TWO, [], ""]);
});

test("tricks that were heard differently are a clash in their own round", () => {
  const { keypad } = overtaken([4, 5, 1, 3]);
  tap(keypad, 4, 6, 0, 3);
  const [{ aside, cells }] = keypad.ledger.aside;
  assert.deepEqual([aside, cells[0].round, cells[0].field], ["conflict", 1, "tricks"]);
  assert.deepEqual(keypad.question, ROUND_TWO);
});

for (const taps of [
  [4, 4, 2, 3],
  [4, 3, 3, 3],
]) {
  test(`after the tricks 4,4,2,3, the taps ${taps} count as calls only if the user says so`, () => {
    const { keypad } = overtaken([4, 4, 2, 3]);
    tap(keypad, ...taps);
    assert.equal(shown(keypad).length, 1);
    keypad.keep(keypad.ledger.aside[0]);
    assert.deepEqual(shown(keypad)[1].calls, [taps[3], ...taps.slice(0, 3)]);
  });
}

test("a repeat that was given up halfway is not finished by the next round's calls", () => {
  const { keypad, clock } = overtaken([4, 5, 1, 3]);
  tap(keypad, 4, 5);
  clock.time += 60_000;
  assert.equal(keypad.tap(2), false);
  keypad.discard(keypad.ledger.aside);
  tap(keypad, 2, 3, 4, 3);
  assert.deepEqual(shown(keypad)[1].calls, [3, 2, 3, 4]);
});

test("other numbers, or the same ones a minute later, are the next round's calls", () => {
  for (const [pause, taps] of [
    [0, [2, 3, 4, 3]],
    [60_000, [4, 4, 2, 3]],
  ]) {
    const { keypad, clock } = overtaken([4, 4, 2, 3]);
    clock.time += pause;
    tap(keypad, ...taps);
    assert.deepEqual(shown(keypad)[1].calls, [taps[3], ...taps.slice(0, 3)]);
  }
});
