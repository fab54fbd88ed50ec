// A test of an evening that an earlier release left on a phone, whose names differ only invisibly.

import assert from "node:assert/strict";
import { test } from "node:test";

import { applied } from "../src/events/changes.ts";

test("an evening with two names that look alike still takes a payment between them", () => {
  const players = ["Asha", "Asha\ufe0f", "\u3164"];
  const evening = { players, ids: [["a"], ["b"], ["c"]], away: [], stages: [], paid: [] };
  const from = { name: players[1], id: "b" };
  const to = { name: players[0], id: "a" };
  const after = applied(evening, { do: "pay", payment: "p", from, to, amount: 5 }, () => false);
  assert.deepEqual(after.players, ["Asha", "Asha (2)", "?"]);
  assert.deepEqual(after.paid, [{ id: "p", payer: 1, payee: 0, amount: 5 }]);
});
