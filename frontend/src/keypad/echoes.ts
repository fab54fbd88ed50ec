// Noticing an echo: taps that only repeat what another phone has just entered.
//
// Two scorekeepers who hear the same numbers tap them at about the same moment. The faster one's
// step (a round's calls, or its tricks) reaches the other phone as an "arrival", and moves its
// keypad on. The slower one's taps must not then be counted for the next step.
//
// The keypad writes to a ledger, which is the match as this phone has it. `ledger.shown` is its
// present state, and `ledger.step` is the step being asked for. `ledger.open` holds the taps so far
// of a half-entered step, as cells: each says whose number changes, and `to` what. That step is
// "overtaken" if another phone enters it first. A step that is set aside is neither shown nor sent
// until the user decides.

import type { Count } from "../scoring/match.ts";
import { isAllowed } from "../scoring/match.ts";
import type { Arrival } from "./arrival.ts";
import { beginsWith, cellsFor, explains, isRepeatedBy } from "./arrival.ts";
import type { Cell, Place } from "./cells.ts";
import type { Correction } from "./correction.ts";
import type { Change, Ledger } from "./ledger.ts";
import { enteredElsewhere } from "./news.ts";
import type { UndoLog } from "./undo-log.ts";

/** How far apart two scorekeepers' taps of the same numbers may be, in milliseconds. */
const SAME_MOMENT = 20_000;

/** One tap that equals the arrival's first number may well be chance. */
const FEWEST_TAPS_OF_AN_ECHO = 2;

/** The parts of a `Keypad` that this file needs. */
type Tapping = {
  readonly ledger: Ledger;
  readonly log: UndoLog;
  /** The number in the open step that the user has chosen to enter out of turn, if any. */
  readonly picked: Place | null;
  /** The correction that the user is making to a round already entered, if any. */
  readonly correction: Correction | null;
  arrival: Arrival | null;
  /** The time of the last tap that entered a number, in milliseconds. */
  lastTap: number;
  now(): number;
  enter(cell: Cell): void;
  /** Shows a notice to the user. */
  tell(text: string): void;
};

/** The numbers that a change writes, in the order in which they were tapped. */
const tapsOf = (change?: Change) => (change?.cells.map(({ to }) => to) ?? []) as Count[];

/** Whether the keypad simply asks for the next number of a step that the sheet lacks. */
const isAskingInTurn = ({ correction, picked, ledger }: Tapping) =>
  !correction && !picked && !ledger.isOvertaken;

/** Whether the user has tapped nothing for a while. */
export const hasPaused = (keypad: Tapping) => keypad.now() - keypad.lastTap > SAME_MOMENT;

/**
 * The arrival, if this phone's taps may still be meant for it. That is so for a short while after
 * it came. It is also so while a step is open, as the keypad drops an old arrival at the first tap
 * of a step.
 */
export function recentArrival(keypad: Tapping) {
  const { arrival, ledger } = keypad;
  const isRecent = arrival && (ledger.open || keypad.now() - arrival.time < SAME_MOMENT);
  return isRecent ? arrival : null;
}

/** Whether a number cannot be for the step being asked for, but fits as part of an echo. */
export function isForTheArrival(keypad: Tapping, value: Count) {
  const { step, shown, open } = keypad.ledger;
  const arrival = recentArrival(keypad);
  if (!arrival || !step || !isAskingInTurn(keypad)) return false;
  return !isAllowed(shown.match, step.field, value) && explains(arrival, [...tapsOf(open), value]);
}

/**
 * Move the taps so far, and this number, to the arrival's step. There they are compared with the
 * other phone's numbers. Call this only if `isForTheArrival` is true.
 */
export function moveToTheArrival(keypad: Tapping, value: Count) {
  const { ledger, log } = keypad;
  const [first, ...others] = cellsFor(keypad.arrival as Arrival, [...tapsOf(ledger.open), value]);
  // The undo log loses the taps as they were first entered, and gets them again as they are moved.
  if (ledger.open) log.forgetTaps(ledger.open.cells[0]);
  ledger.openInstead(first);
  log.record({ tap: [first] });
  keypad.tell(enteredElsewhere(ledger.shown, first));
  for (const cell of others) keypad.enter(cell);
  keypad.lastTap = keypad.now();
}

/**
 * If the user began to repeat the arrival and stopped halfway a while ago, set those taps aside,
 * so that the page asks what they were for. Returns whether it did so.
 */
export function setAsideAbandonedEcho(keypad: Tapping): boolean {
  const { arrival, ledger } = keypad;
  if (!arrival || !ledger.open || !isAskingInTurn(keypad) || !hasPaused(keypad)) return false;
  const taps = tapsOf(ledger.open);
  if (taps.length < FEWEST_TAPS_OF_AN_ECHO || !beginsWith(arrival, taps)) return false;
  ledger.setAside(ledger.open, "echo");
  keypad.arrival = null;
  return true;
}

/**
 * Set aside a step that this phone has just completed, if it repeats the arrival. The page then
 * asks whether it is meant. Either way, no later tap is compared with that arrival.
 */
export function setAsideIfEcho(keypad: Tapping, entry: Change) {
  const { arrival, ledger } = keypad;
  if (arrival && isRepeatedBy(arrival, tapsOf(entry))) ledger.setAside(entry, "echo");
  keypad.arrival = null;
}
