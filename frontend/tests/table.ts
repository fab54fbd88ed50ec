// Helpers for the keypad's tests: a phone with no page and no server. Each test writes out the
// states that the server would confirm.

import { Keypad } from "../src/keypad/keypad.ts";
import { Ledger } from "../src/keypad/ledger.ts";

// The players' ids.
export const ASHA = 0;
export const BIKASH = 1;
export const CHANDRA = 2;
export const DEEPA = 3;

// Two rounds, by seat.
export const FIRST = { calls: [4, 3, 2, 3], tricks: [4, 3, 3, 3] };
export const SECOND = { calls: [2, 4, 4, 2], tricks: [2, 6, 3, 2] };

const STANDARD_RULES = {
  min_call: 2,
  max_call: null,
  rounds: 5,
  target_score: null,
  tie: "play_on",
  overtrick: 0.1,
  miss: "call",
  too_many: "never",
  min_call_sum: null,
  low_round: "redeal",
  big_call: null,
  big_call_reward: 13,
  stake: null,
  double_if_negative: false,
  double_at: null,
  nil: null,
  exact_under: null,
  qualify: null,
};

let revision = 0;

/** Make a state as the server sends it, newer than any made before it. Deepa deals first. */
export function state(rounds = [], { rules, seating = [0, 1, 2, 3], ...details } = {}) {
  const match = {
    players: seating.map((player) => ["Asha", "Bikash", "Chandra", "Deepa"][player]),
    first_dealer: seating.indexOf(DEEPA),
    rules: { ...STANDARD_RULES, ...rules },
    stopped: false,
    rounds,
    ...details,
  };
  revision += 1;
  return { revision, match, seating, undoTo: null, redoTo: null, rematch: null, numbering: 1 };
}

/** Make the keypad of a phone that has just opened a match. It takes the arguments of `state`. */
export const phone = (...given) => new Keypad(new Ledger(state(...given)));

/** Tap numbers one by one, clearing the messages before each as the page does. */
export function tap(keypad, ...numbers) {
  for (const number of numbers) {
    keypad.hush();
    keypad.tap(number);
  }
}

/** The rounds that the phone shows, without their undefined fields. */
export const shown = (keypad) => JSON.parse(JSON.stringify(keypad.ledger.shown.match.rounds));

/** Send the phone's next change, and answer as a server that stored it and now has these rounds. */
export function store(keypad, rounds) {
  const { id } = keypad.ledger.take();
  const stored = state(rounds);
  keypad.receive(stored, () => keypad.ledger.confirm(stored, id));
}
