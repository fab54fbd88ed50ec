// Tests of the ledger, which holds a phone's waiting changes: when one is sent, when it waits for
// the match to catch up (is early), and when it is set aside for the user to decide.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ASHA, BIKASH, CHANDRA, FIRST, SECOND, phone, shown, state, store, tap } from "./table.ts";

/** Correct one player's call in a round. */
function correct(keypad, round, player, call) {
  keypad.pick(round, player, "calls");
  tap(keypad, call);
}

test("a step is ready to send only when it is whole and adds up", () => {
  const keypad = phone([{ calls: FIRST.calls }]);
  tap(keypad, 4, 3, 3, 2);
  assert.deepEqual([keypad.ledger.ready, keypad.problem.code], [[], "tricks_sum"]);
  tap(keypad, 3);
  assert.deepEqual([keypad.ledger.ready.length, shown(keypad)], [1, [FIRST]]);
});

test("waiting numbers follow their players to new seats and new names", () => {
  const keypad = phone([FIRST]);
  correct(keypad, 1, CHANDRA, 5);
  const moved = [{ calls: [2, 3, 4, 3], tricks: [3, 3, 4, 3] }];
  keypad.receive(state(moved, { seating: [2, 1, 0, 3], players: ["C", "B", "A", "D"] }));
  assert.deepEqual(shown(keypad)[0].calls, [5, 3, 4, 3]);
});

test("a change that clashes is set aside, and those behind it are sent", () => {
  const keypad = phone([FIRST]);
  correct(keypad, 1, ASHA, 5);
  correct(keypad, 1, BIKASH, 2);
  keypad.receive(state([{ ...FIRST, calls: [3, 3, 2, 3] }]));
  assert.deepEqual(shown(keypad)[0].calls, [3, 2, 2, 3]);
  assert.deepEqual([keypad.ledger.aside.length, keypad.ledger.take().cells[0].to], [1, 2]);
});

test("a change that was set aside does not land by itself when its cell changes back", () => {
  const keypad = phone([FIRST]);
  correct(keypad, 1, ASHA, 5);
  keypad.receive(state([{ ...FIRST, calls: [3, 3, 2, 3] }]));
  keypad.receive(state([FIRST]));
  assert.deepEqual([shown(keypad), keypad.ledger.aside.length], [[FIRST], 1]);
});

test("of two numbers for one cell, Mine is the newer", () => {
  const keypad = phone([FIRST]);
  correct(keypad, 1, ASHA, 5);
  correct(keypad, 1, ASHA, 6);
  keypad.receive(state([{ ...FIRST, calls: [3, 3, 2, 3] }]));
  keypad.keep(keypad.ledger.aside[0]);
  assert.deepEqual([shown(keypad)[0].calls, keypad.ledger.aside], [[6, 3, 2, 3], []]);
});

test("a round and its correction are early while the round before lacks its tricks", () => {
  const keypad = phone([FIRST]);
  tap(keypad, 4, 4, 2, 3, 6, 3, 2, 2);
  correct(keypad, 2, ASHA, 2);
  keypad.receive(state([{ calls: FIRST.calls }]));
  assert.equal(keypad.ledger.early.length, 3);
  tap(keypad, ...FIRST.tricks);
  assert.deepEqual(shown(keypad), [FIRST, SECOND]);
  assert.equal(keypad.ledger.take().cells[0].round, 1);
});

test("a change whose answer was lost is sent again, though it no longer fits", () => {
  const keypad = phone([FIRST]);
  correct(keypad, 1, ASHA, 5);
  const { id } = keypad.ledger.take();
  keypad.receive(state([{ ...FIRST, calls: [6, 3, 2, 3] }]));
  assert.deepEqual([keypad.ledger.take().id, keypad.ledger.aside], [id, []]);
});

test("a change that the server refuses for a reason of its own is not sent for ever", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  keypad.ledger.refuse(state(), keypad.ledger.take().id, "No.");
  assert.deepEqual([keypad.ledger.take(), keypad.ledger.aside[0].message], [undefined, "No."]);
  keypad.keep(keypad.ledger.aside[0]);
  assert.deepEqual(shown(keypad), [{ calls: FIRST.calls }]);
});

test("this phone's own saves are no news", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  keypad.ledger.take();
  keypad.receive(state([{ calls: FIRST.calls }]));
  store(keypad, [{ calls: FIRST.calls }]);
  assert.deepEqual([keypad.notice.text, keypad.ledger.changes], ["", []]);
});

test("when rounds are renumbered, what waits is set aside and can be kept for the next step", () => {
  const keypad = phone([FIRST, FIRST]);
  tap(keypad, 2, 5);
  keypad.receive({ ...state([FIRST]), numbering: 7 });
  assert.deepEqual(keypad.unfinished, []);
  keypad.keep(keypad.ledger.aside[0]);
  assert.deepEqual(keypad.values({ round: 2, field: "calls" }), ["", "", 2, 5]);
});

test("an awarded round has no tricks to pick", () => {
  const rules = { min_call_sum: 9, low_round: "award" };
  const keypad = phone([{ calls: [2, 2, 2, 2] }], { rules });
  keypad.pick(1, ASHA, "tricks");
  assert.equal(keypad.question.field, "calls");
});
