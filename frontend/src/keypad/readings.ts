// What a run of typed digits can mean: 12010 is the tricks 1, 2, 0, 10, but also 12, 0, 1, 0.

import { isAllowed, sum, tricksPerRound } from "../scoring/match.ts";
import { BLANK, attempt } from "./cells.ts";
import type { Keypad } from "./keypad.ts";

export type Reading = {
  /** For the cells that the keypad asks for next. */
  numbers: number[];
  /** Digits for the step after, or a 1 that waits for its second digit. */
  rest: string;
  /** Whether it is the latter. */
  waits?: boolean;
};

/** Every way to take the digits that the rules allow. */
export function readings(keypad: Keypad, digits: string) {
  const { question, ledger } = keypad;
  if (!question) return [];
  if (question.player === null) {
    // Only the count that is offered can be taken, and it may have two digits.
    return digits === "1" && Number(keypad.offer?.count) > 9
      ? [{ numbers: [], rest: digits, waits: true }]
      : [];
  }
  const { match } = ledger.shown;
  const { round, field } = question;
  const isOneCell = Boolean(keypad.correction || keypad.picked);
  const players = isOneCell ? [question.player] : keypad.waitingPlayers(question);
  const counted = sum(keypad.values(question));

  function fits(numbers: number[]) {
    if (!numbers.every((number) => isAllowed(match, field, number))) return false;
    if (isOneCell || field === "calls") return true;
    if (numbers.length < players.length || ledger.isOvertaken) {
      return counted + sum(numbers) <= tricksPerRound(match);
    }
    const cells = numbers.map((to, n) => ({ round, field, player: players[n], was: BLANK, to }));
    return !attempt(ledger.shown, [...keypad.unfinished, ...(cells as any[])]).problem;
  }

  function after(numbers: number[], rest: string): Reading[] {
    if (!rest || numbers.length === players.length) return [{ numbers, rest }];
    const heads = rest[0] === "1" && rest[1] ? [rest[0], rest.slice(0, 2)] : [rest[0]];
    const found = heads
      .filter((head) => fits([...numbers, Number(head)]))
      .flatMap((head) => after([...numbers, Number(head)], rest.slice(head.length)));
    const mayGrow = rest === "1" && [...Array(8).keys()].some((n) => fits([...numbers, 10 + n]));
    return mayGrow ? [...found, { numbers, rest, waits: true }] : found;
  }

  const all = after([], digits);
  // Nobody types on past a cell that they picked.
  return isOneCell ? all.filter(({ rest, waits }) => !rest || waits) : all;
}

/** Digits that wait to be understood. */
export class Typing {
  keypad: Keypad;
  digits: string;

  constructor(keypad: Keypad) {
    this.keypad = keypad;
    this.digits = "";
  }

  /** What the user must choose from, or type on to settle. */
  get choices() {
    const all = this.digits ? readings(this.keypad, this.digits) : [];
    const whole = all.filter(({ waits }) => !waits);
    return whole.length > 1 ? whole : [];
  }

  /** Enter as many numbers as every reading agrees on. */
  type(digit = "") {
    this.digits += digit;
    while (this.digits) {
      // A 1 would otherwise wait to become a call of 10 or more.
      if (this.digits === "1" && this.keypad.isForTheArrival(1)) return this.enter(1);
      const firsts = readings(this.keypad, this.digits).map(({ numbers }) => numbers[0]);
      if (firsts.some((first) => first === undefined || first !== firsts[0])) return;
      const { correction, picked, question } = this.keypad;
      const isOneCell = correction || picked || question?.player === null;
      this.enter(firsts[0] ?? Number(this.digits.slice(0, isOneCell ? 2 : 1)));
    }
  }

  /** The digits after one that is refused would go to the wrong players. */
  enter(number: number) {
    this.digits = this.keypad.tap(number) ? this.digits.slice(`${number}`.length) : "";
  }

  /**
   * Enter or Space.
   * @returns Whether that settled what the digits mean.
   */
  end(): boolean {
    if (this.digits.length === 1 || (this.digits.length === 2 && this.choices.length)) {
      this.enter(Number(this.digits));
    } else if (this.digits) {
      const whole = readings(this.keypad, this.digits).filter(({ waits }) => !waits);
      if (whole.length === 1) this.choose(whole[0]);
    }
    return !this.digits;
  }

  choose({ numbers }: Reading) {
    for (const number of numbers) if (this.digits) this.enter(number);
    this.type();
  }
}
