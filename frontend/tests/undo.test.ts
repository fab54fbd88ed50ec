// Tests of Undo and Redo on the keypad, alone and while another phone changes the same match.

import assert from "node:assert/strict";
import { test } from "node:test";

import { can, undoOrRedo } from "../src/keypad/undo.ts";
import { ASHA, BIKASH, DEEPA, FIRST, phone, shown, state, store, tap } from "./table.ts";

const CALLS = { round: 1, field: "calls" };

test("undoing the tap that saved a step withdraws the step, and keeps the other numbers", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  store(keypad, [{ calls: FIRST.calls }]);
  undoOrRedo(keypad, "undo");
  assert.deepEqual([shown(keypad), keypad.values(CALLS)], [[], [4, 3, 2, ""]]);
  assert.deepEqual([keypad.question.player, keypad.ledger.take().direction], [DEEPA, "undo"]);
  undoOrRedo(keypad, "redo");
  assert.deepEqual(shown(keypad), [{ calls: FIRST.calls }]);
});

test("what was never sent is undone without a word to the server", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls, ...FIRST.tricks);
  keypad.pick(1, ASHA);
  tap(keypad, 3);
  for (let count = 0; count < 9; count++) assert.ok(undoOrRedo(keypad, "undo"));
  assert.deepEqual([keypad.ledger.changes, can(keypad, "undo")], [[], false]);
  for (let count = 0; count < 9; count++) assert.ok(undoOrRedo(keypad, "redo"));
  assert.deepEqual(shown(keypad), [{ ...FIRST, calls: [3, 3, 2, 3] }]);
});

test("an undone step that the server then refuses stays undone", () => {
  const keypad = phone([FIRST]);
  tap(keypad, 4, 4, 2, 2);
  const { id } = keypad.ledger.take();
  undoOrRedo(keypad, "undo");
  keypad.ledger.refuse(state([{ calls: FIRST.calls }]), id);
  tap(keypad, ...FIRST.tricks);
  assert.deepEqual(keypad.values({ round: 2, field: "calls" }), ["", 4, 4, 2]);
});

test("undo brings back the calls of a round that was to be dealt again", () => {
  const keypad = phone([], { rules: { min_call_sum: 10 } });
  tap(keypad, 2, 2, 3, 2);
  assert.deepEqual(keypad.values(CALLS), ["", "", "", ""]);
  undoOrRedo(keypad, "undo");
  assert.deepEqual(keypad.values(CALLS), [2, 2, 3, ""]);
});

test("half a moved trick is undone and redone within its correction", () => {
  const keypad = phone([FIRST]);
  keypad.pick(1, ASHA, "tricks");
  tap(keypad, 3);
  undoOrRedo(keypad, "undo");
  assert.deepEqual([keypad.corrected, keypad.question.player], [[], ASHA]);
  undoOrRedo(keypad, "redo");
  keypad.pick(1, BIKASH);
  tap(keypad, 4);
  assert.deepEqual(shown(keypad)[0].tricks, [3, 4, 3, 3]);
});

test("taps that another phone has built on are left, and one message covers them all", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  store(keypad, [{ calls: FIRST.calls }]);
  keypad.receive({ ...state([FIRST]), undoTo: 2 });
  assert.ok(undoOrRedo(keypad, "undo"));
  assert.match(keypad.notice.text, /the match has changed since/);
  assert.deepEqual([shown(keypad), undoOrRedo(keypad, "undo")], [[FIRST], false]);
});

test("Keep theirs can be undone", () => {
  const keypad = phone([FIRST]);
  keypad.pick(1, ASHA);
  tap(keypad, 5);
  keypad.receive(state([{ ...FIRST, calls: [3, 3, 2, 3] }]));
  keypad.discard(keypad.ledger.aside);
  undoOrRedo(keypad, "undo");
  assert.equal(keypad.ledger.aside[0].cells[0].to, 5);
});

test("undo never withdraws a step in which another phone has corrected a number", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  store(keypad, [{ calls: FIRST.calls }]);
  keypad.receive(state([{ calls: [6, 3, 2, 3] }]));
  undoOrRedo(keypad, "undo");
  assert.deepEqual([keypad.ledger.changes, keypad.log.next("undo")], [[], undefined]);
});

test("undo never withdraws a step that another phone entered while this one was tapping it too", () => {
  const keypad = phone();
  tap(keypad, 4);
  keypad.receive(state([{ calls: FIRST.calls }]));
  tap(keypad, 3, 2, 3);
  store(keypad, [{ calls: FIRST.calls }]);
  undoOrRedo(keypad, "undo");
  assert.deepEqual(keypad.ledger.changes, []);
});

test("undo never withdraws a step that could not be entered again, as the match is stopped", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  store(keypad, [{ calls: FIRST.calls }]);
  keypad.receive(state([{ calls: FIRST.calls }], { stopped: true }));
  undoOrRedo(keypad, "undo");
  assert.deepEqual(keypad.ledger.changes, []);
});

test("an undo and a new tap, made offline, do not clash with a change to another cell", () => {
  const keypad = phone();
  tap(keypad, ...FIRST.calls);
  store(keypad, [{ calls: FIRST.calls }]);
  undoOrRedo(keypad, "undo");
  tap(keypad, 5);
  const { id } = keypad.ledger.take();
  keypad.ledger.refuse(state([{ calls: [6, 3, 2, 3] }]), id);
  assert.deepEqual([shown(keypad), keypad.ledger.aside], [[{ calls: [6, 3, 2, 5] }], []]);
});
