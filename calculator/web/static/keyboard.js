// The keypad from a laptop's keys.

import { UNKNOWN, sum } from "./entry.js";

// A 1 waits this long for a second digit, where one could follow.
const SECOND_DIGIT_WITHIN = 600;
const DIGITS = "0123456789०१२३४५६७८९০১২৩৪৫৬৭৮৯";
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** `keypad` is {entry, act, tap, pick, undo, redo, extras}. */
export function listen({ entry, act, tap, pick, undo, redo, extras }) {
  let timer;

  /** The highest number that fits. If 12 does not, "1" then "2" are two players' numbers. */
  function highest() {
    const { edit, state } = entry;
    if (edit.step === "calls") return Math.max(...Object.keys(state.previews));
    if (edit.isFix || entry.problem()) return state.tricks;
    return state.tricks - sum(edit.tricks.filter((_, seat) => seat !== edit.seat));
  }

  function dropOne() {
    const { typed } = extras;
    clearTimeout(timer);
    extras.typed = "";
    return Boolean(typed);
  }

  /** If the tricks run over, a typed 13 was a 1 and a 3. */
  function type(number) {
    const { id } = entry.draft ?? {};
    tap(number);
    const { edit } = entry;
    const numbers = entry.taps.filter((made) => made.edit.id === id).map((made) => made.number);
    const joined = numbers.findIndex((each) => each >= 10);
    const isOver = edit && edit.id === id && sum(edit.tricks ?? []) > entry.state.tricks;
    if (!isOver || joined < 0 || numbers.length >= edit.tricks.length) return;
    const [pair, ...after] = numbers.slice(joined);
    for (const _ of [pair, ...after]) entry.undoTap();
    for (const each of [1, pair - 10, ...after]) tap(each);
  }

  function takeOne() {
    if (dropOne()) type(1);
  }

  function digit(number) {
    if (extras.typed && 10 + number <= highest()) return dropOne() && type(10 + number);
    takeOne();
    if (!entry.edit || number !== 1 || highest() < 10) return type(number);
    extras.typed = "1";
    timer = setTimeout(() => act(takeOne), SECOND_DIGIT_WITHIN);
  }

  function move([down, right]) {
    takeOne();
    const seats = entry.state.players.length;
    const { round, seat, step } = entry.edit ?? { round: entry.rounds().length + 1, seat: 0 };
    const asked = entry.draft?.round === round + down ? entry.draft.step : step;
    pick(round + down, (seat + right + seats) % seats, down ? asked : step);
  }

  /** With nothing unsaved to take back, it opens the last number entered for correction. */
  function backspace() {
    if (dropOne() || entry.undoTap()) return;
    const rounds = entry.rounds();
    const step = rounds.at(-1)?.tricks ? "tricks" : "calls";
    pick(rounds.length, entry.order(rounds.length).at(-1), step);
  }

  function actionFor({ key, ctrlKey, metaKey, shiftKey, altKey }) {
    if (altKey || !key) return null;
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() === "z" && !shiftKey) return () => dropOne() || undo();
      return ["z", "y"].includes(key.toLowerCase()) ? redo : null;
    }
    if (DIGITS.includes(key)) return () => digit(DIGITS.indexOf(key) % 10);
    if (key in MOVES) return () => move(MOVES[key]);
    if (key === "?") return () => (takeOne(), tap(UNKNOWN));
    if (key === "Backspace") return backspace;
    if (key === "Escape") return () => dropOne() || entry.cancel();
    return extras.typed && ["Enter", " "].includes(key) ? takeOne : null;
  }

  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) act(action);
  });
  addEventListener("click", () => extras.typed && act(takeOne), { capture: true });
}
