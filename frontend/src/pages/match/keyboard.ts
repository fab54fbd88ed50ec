// Working the match page's keypad from a laptop's keyboard.
//
// `ledger.shown` is the match as the screen shows it, and its `seating` has the id of the player in
// each seat. The keypad names a player by that id. A `field` is "calls" or "tricks". `ledger.step`
// is the round and field that are to be entered now, and `ledger.open` holds their numbers so far.

import { Typing } from "../../keypad/readings.ts";
import { callingOrder } from "../../scoring/match.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

/**
 * The ten digits in Latin, Devanagari and Bengali script. A digit's value is its index modulo 10.
 */
const DIGITS = [..."0123456789०१२३४५६७८९০১২৩৪৫৬৭৮৯"];
/** The keys that end a typed number. */
const ENDING_KEYS = ["Enter", " "];
/** How far each arrow key moves on the sheet: rounds down, and seats to the right. */
const MOVES: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Make the function that handles the match page's key presses. */
export function keyListener(scorekeeper: Scorekeeper): (event: KeyboardEvent) => void {
  const { keypad } = scorekeeper;
  // Digits wait in `typing` until it is clear what they mean: a 1 may be the start of 10.
  scorekeeper.typing ??= new Typing(keypad);
  const { typing } = scorekeeper;
  const { ledger } = keypad;
  let isAfterADigit = false;

  /**
   * End the number that is being typed, and return whether its meaning is settled. If it is not,
   * the first of the choices takes the focus, so that Enter or Tab decides.
   */
  function endNumber() {
    if (typing.end()) return true;
    document.querySelector<HTMLElement>("#choices button")?.focus();
    return false;
  }

  /** Make an action that first ends the typed number, and goes on only if that is settled. */
  const afterTheNumber = (action: () => void) => () => {
    if (endNumber()) action();
  };

  /** Point the keypad at a neighbouring cell of the sheet. Left and right wrap round. */
  function move([down, right]: number[]) {
    const { match, seating } = ledger.shown;
    const { round, field, player } = keypad.question ?? { round: match.rounds.length + 1 };
    const seat = seating.indexOf(player ?? seating[0]) + right + seating.length;
    // In the round that is being entered, go to whichever of calls and tricks is being asked for.
    const reachesOpenRound = down !== 0 && round + down === ledger.step?.round;
    const newField = reachesOpenRound ? ledger.step?.field : field;
    keypad.pick(round + down, seating[seat % seating.length], newField);
  }

  /**
   * Take back the last digit, or else the last unsaved number. If there is neither, open the last
   * saved number for correction. A number is unsaved while its correction is unfinished, or while
   * the other calls or tricks of its round are still being entered.
   */
  function backspace() {
    const { match, seating } = ledger.shown;
    const round = match.rounds.length;
    if (typing.digits) typing.digits = typing.digits.slice(0, -1);
    else if (keypad.corrected.length || (ledger.open && keypad.log.next("undo")?.tap)) {
      scorekeeper.undoOrRedo("undo");
    } else if (round) {
      const [seat] = callingOrder(match, round).slice(-1);
      keypad.pick(round, seating[seat], match.rounds[round - 1].tricks ? "tricks" : "calls");
    }
  }

  /** Drop the typed digits, or else cancel the correction. */
  function cancel() {
    if (typing.digits) typing.digits = "";
    else keypad.cancel();
  }

  /** What a key press does, or undefined if the key is left to the browser. */
  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { key = "", ctrlKey, metaKey, shiftKey, altKey } = event;
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return undefined;
      const direction = key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo";
      return () => scorekeeper.undoOrRedo(direction);
    }
    if (DIGITS.includes(key)) return () => typing.type(`${DIGITS.indexOf(key) % 10}`);
    if (key in MOVES) return afterTheNumber(() => move(MOVES[key]));
    if (key === "?") return afterTheNumber(() => keypad.tap(null)); // Missed, count unknown.
    if (key === "+") return afterTheNumber(() => keypad.tap("made")); // Made, count unknown.
    if (key === "Backspace") return backspace;
    if (key === "Escape") return cancel;
    const isChoosing = document.activeElement?.closest("#choices");
    if (ENDING_KEYS.includes(key) && typing.digits && !isChoosing) return endNumber;
    return undefined;
  }

  return (event) => {
    const action = actionFor(event);
    // After a number that needed no ending, Enter and Space must not press the focused button.
    if (action || (isAfterADigit && ENDING_KEYS.includes(event.key))) event.preventDefault();
    isAfterADigit = DIGITS.includes(event.key);
    if (action && !event.repeat) scorekeeper.act(action);
  };
}
