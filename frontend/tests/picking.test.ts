// Tests of going back to a number in the round that is being played, and of removing a round while
// a step (a round's calls, or its tricks) is half entered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ASHA, BIKASH, FIRST, phone, shown, tap } from "./table.ts";

test("a tap on a call, and then a number, changes that call", () => {
  const keypad = phone([]);
  tap(keypad, 4, 3, 2, 3);
  keypad.pick(1, BIKASH);
  tap(keypad, 5);
  assert.deepEqual(shown(keypad), [{ calls: [4, 5, 2, 3] }]);
  assert.deepEqual(keypad.unfinished, []);
  assert.deepEqual(keypad.question, { round: 1, field: "tricks", player: ASHA });
});

test("a tap on tricks that were just entered changes those tricks", () => {
  const keypad = phone([{ calls: [4, 3, 2, 3] }]);
  tap(keypad, 3, 5);
  keypad.pick(1, ASHA);
  tap(keypad, 4, 1, 3);
  assert.deepEqual(shown(keypad), [{ calls: [4, 3, 2, 3], tricks: [4, 5, 1, 3] }]);
});

for (const [removal, before, taps, after] of [
  ["its round", [FIRST, { calls: [2, 4, 4, 2] }], [2, 6], [FIRST]],
  ["the round before it", [FIRST], [2, 4], []],
  ["the tricks before it", [FIRST], [2, 4], [{ calls: FIRST.calls }]],
]) {
  test(`a step that was begun does not come back after removing ${removal}`, () => {
    const keypad = phone(before);
    tap(keypad, ...taps);
    keypad.edit({ ...keypad.ledger.shown.match, rounds: after });
    assert.match(keypad.notice.text, /What was begun of the next step is dropped/);
    tap(keypad, 4, 3, 3, 3);
    assert.deepEqual([keypad.unfinished, keypad.ledger.early], [[], []]);
  });
}
