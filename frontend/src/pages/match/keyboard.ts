// The keypad from a laptop's keys.

import { Typing } from "../../keypad/readings.ts";
import { callingOrder } from "../../scoring/match.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

const DIGITS = [..."0123456789०१२३४५६७८९০১২৩৪৫৬৭৮৯"];
const MOVES: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export function keyListener(scorekeeper: Scorekeeper): (event: KeyboardEvent) => void {
  const { keypad } = scorekeeper;
  const typing = (scorekeeper.typing ??= new Typing(keypad));
  const { ledger } = keypad;
  let afterDigit = false;

  /** The first choice takes the focus, so that Enter or Tab decides. */
  function end() {
    if (typing.end()) return true;
    (document.querySelector("#choices button") as HTMLElement | null)?.focus();
    return false;
  }

  function move([down, right]: number[]) {
    const { match, seating } = ledger.shown;
    const { round, field, player } = keypad.question ?? { round: match.rounds.length + 1 };
    const seat = seating.indexOf(player ?? seating[0]) + right + seating.length;
    const isOpen = down && round + down === ledger.step?.round;
    keypad.pick(round + down, seating[seat % seating.length], isOpen ? ledger.step?.field : field);
  }

  /** With nothing unsaved to take back, it opens the last number entered for correction. */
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

  function actionFor({
    key = "",
    ctrlKey,
    metaKey,
    shiftKey,
    altKey,
  }: KeyboardEvent): (() => unknown) | false {
    if (altKey) return false;
    if (ctrlKey || metaKey) {
      const direction = key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo";
      return /^[zy]$/i.test(key) && (() => scorekeeper.undoOrRedo(direction));
    }
    if (DIGITS.includes(key)) return () => typing.type(`${DIGITS.indexOf(key) % 10}`);
    if (key in MOVES) return () => end() && move(MOVES[key]);
    if (key === "?") return () => end() && keypad.tap(null);
    if (key === "+") return () => end() && keypad.tap("made");
    if (key === "Backspace") return backspace;
    if (key === "Escape") return () => (typing.digits ? (typing.digits = "") : keypad.cancel());
    const isChoosing = document.activeElement?.closest("#choices");
    return ["Enter", " "].includes(key) && Boolean(typing.digits) && !isChoosing && end;
  }

  return (event) => {
    const action = actionFor(event);
    // After a number that needed no ending, these must not press the button that has the focus.
    if (action || (afterDigit && ["Enter", " "].includes(event.key))) event.preventDefault();
    afterDigit = DIGITS.includes(event.key);
    if (action && !event.repeat) scorekeeper.act(action);
  };
}
