// A phone's ledger and keypad, with no page. What the server confirms is written out by each test.

import { Keypad } from "../src/keypad/keypad.ts";
import { Ledger } from "../src/keypad/ledger.ts";

export const [ASHA, BIKASH, CHANDRA, DEEPA] = [0, 1, 2, 3];
export const FIRST = { calls: [4, 3, 2, 3], tricks: [4, 3, 3, 3] };
export const SECOND = { calls: [2, 4, 4, 2], tricks: [2, 6, 3, 2] };

const STANDARD = {
  ...{ min_call: 2, max_call: null, rounds: 5, target_score: null, tie: "play_on" },
  ...{ overtrick: 0.1, miss: "call", too_many: "never", min_call_sum: null, low_round: "redeal" },
  ...{ big_call: null, big_call_reward: 13, stake: null, double_if_negative: false },
  ...{ double_at: null, nil: null, exact_under: null, qualify: null },
};
let revision = 0;

export function state(rounds = [], { rules, seating = [0, 1, 2, 3], ...details } = {}) {
  const players = seating.map((player) => ["Asha", "Bikash", "Chandra", "Deepa"][player]);
  const first_dealer = seating.indexOf(DEEPA);
  const match = { players, first_dealer, rules: { ...STANDARD, ...rules }, stopped: false, rounds };
  const pointers = { undoTo: null, redoTo: null, rematch: false, numbering: 1 };
  return { revision: ++revision, match: { ...match, ...details }, seating, ...pointers };
}

export const phone = (...given) => new Keypad(new Ledger(state(...given)));

export function tap(keypad, ...numbers) {
  for (const number of numbers) {
    keypad.hush();
    keypad.tap(number);
  }
}

export const shown = (keypad) => JSON.parse(JSON.stringify(keypad.ledger.shown.match.rounds));

/** The server stores the next change, and then has these rounds. */
export function store(keypad, rounds) {
  const [{ id }, stored] = [keypad.ledger.take(), state(rounds)];
  keypad.receive(stored, () => keypad.ledger.confirm(stored, id));
}
