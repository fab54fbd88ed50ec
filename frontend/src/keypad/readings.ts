// Turning digits that are typed on a keyboard into taps on the keypad.
//
// A number may have two digits, and nothing need be typed between numbers. So a run of digits can
// have several readings: 12010 is the tricks 1, 2, 0, 10, but also 12, 0, 1, 0.
//
// A step is one round's calls, or its tricks. `keypad.question` says which step and which player
// the keypad asks for. Its player is null if the tricks are all in and do not add up, and
// `keypad.offer` may have a count that would mend that. The keypad asks for a single number while
// the user makes a `correction`, or has `picked` a player out of turn.

import { isAllowed, sum, tricksPerRound } from "../scoring/match.ts";
import { BLANK, attempt } from "./cells.ts";
import { isForTheArrival } from "./echoes.ts";
import type { Keypad } from "./keypad.ts";

/** One way to split a run of digits into numbers. */
type Reading = {
  /** The numbers for the players whom the keypad asks for next. */
  numbers: number[];
  /** The digits left over: those for the following step, or a 1 that waits for its second digit. */
  rest: string;
  /** Whether `rest` is such a 1. */
  waits?: boolean;
};

/** No round has more than 17 tricks, which is what three players have. */
const TWO_DIGIT_NUMBERS = [10, 11, 12, 13, 14, 15, 16, 17];

/** Find every reading of the digits that the rules allow. */
function readings(keypad: Keypad, digits: string): Reading[] {
  const { question, ledger } = keypad;
  if (!question) return [];
  if (question.player === null) {
    // Only the count that is offered can be taken, and it may have two digits.
    return digits === "1" && Number(keypad.offer?.count) > 9
      ? [{ numbers: [], rest: digits, waits: true }]
      : [];
  }
  // The shown state is the match with this phone's unsent changes.
  const { match } = ledger.shown;
  const { round, field } = question;
  const isOneCell = Boolean(keypad.correction || keypad.picked);
  const players = isOneCell ? [question.player] : keypad.waitingPlayers(question);
  const counted = sum(keypad.values(question));

  /** Whether the next players could have these numbers. */
  function fits(numbers: number[]) {
    if (!numbers.every((number) => isAllowed(match, field, number))) return false;
    if (isOneCell || field === "calls") return true;
    // While some are lacking, or if another phone has entered them, just check the upper limit.
    if (numbers.length < players.length || ledger.isOvertaken) {
      return counted + sum(numbers) <= tricksPerRound(match);
    }
    const cells = numbers.map((to, position) => {
      return { round, field, player: players[position], was: BLANK, to };
    });
    // Together with the numbers that were tapped before, they must make a valid round.
    return !attempt(ledger.shown, [...keypad.unfinished, ...cells]).problem;
  }

  /** Find the readings that begin with `numbers`, and go on with the digits in `rest`. */
  function readOn(numbers: number[], rest: string): Reading[] {
    if (!rest || numbers.length === players.length) return [{ numbers, rest }];
    // A head is a candidate for the next number: the first digit, or two digits that start with 1.
    const heads = rest[0] === "1" && rest[1] ? [rest[0], rest.slice(0, 2)] : [rest[0]];
    const found = heads
      .filter((head) => fits([...numbers, Number(head)]))
      .flatMap((head) => readOn([...numbers, Number(head)], rest.slice(head.length)));
    const mayGrow = rest === "1" && TWO_DIGIT_NUMBERS.some((number) => fits([...numbers, number]));
    return mayGrow ? [...found, { numbers, rest, waits: true }] : found;
  }

  const all = readOn([], digits);
  // Nobody types on past a cell that they picked.
  return isOneCell ? all.filter(({ rest, waits }) => !rest || waits) : all;
}

/** The digits that have been typed and not yet entered, because their meaning is still open. */
export class Typing {
  keypad: Keypad;
  digits: string;

  constructor(keypad: Keypad) {
    this.keypad = keypad;
    this.digits = "";
  }

  /** The complete readings, if there are several. The user must choose one, or type on. */
  get choices() {
    const all = this.digits ? readings(this.keypad, this.digits) : [];
    const whole = all.filter(({ waits }) => !waits);
    return whole.length > 1 ? whole : [];
  }

  /** Add a digit, and enter as many numbers as every reading agrees on. */
  type(digit = "") {
    this.digits += digit;
    while (this.digits) {
      // Enter a 1 at once if it can only be meant for the step that another phone has just entered.
      // It would otherwise wait to become a call of 10 or more.
      if (this.digits === "1" && isForTheArrival(this.keypad, 1)) return this.enter(1);
      const firsts = readings(this.keypad, this.digits).map(({ numbers }) => numbers[0]);
      if (firsts.some((first) => first === undefined || first !== firsts[0])) return;
      // If there is no reading at all, the first number is tapped anyway, and the keypad says why.
      const { correction, picked, question } = this.keypad;
      const isOneCell = correction || picked || question?.player === null;
      this.enter(firsts[0] ?? Number(this.digits.slice(0, isOneCell ? 2 : 1)));
    }
  }

  /** Tap a number. If it is refused, drop the other digits: they would go to the wrong players. */
  enter(number: number) {
    this.digits = this.keypad.tap(number) ? this.digits.slice(`${number}`.length) : "";
  }

  /** End the number, as Enter or Space does. Returns whether that settled what the digits mean. */
  end(): boolean {
    if (this.digits.length === 1 || (this.digits.length === 2 && this.choices.length)) {
      this.enter(Number(this.digits));
    } else if (this.digits) {
      const whole = readings(this.keypad, this.digits).filter(({ waits }) => !waits);
      if (whole.length === 1) this.choose(whole[0]);
    }
    return !this.digits;
  }

  /** Enter the numbers of one reading, and go on with any digits that are left. */
  choose({ numbers }: Reading) {
    for (const number of numbers) {
      if (this.digits) this.enter(number);
    }
    this.type();
  }
}
