// The step that another phone has just entered.
//
// Two scorekeepers who hear the same numbers tap them at about the same moment. The slower one's
// keypad has moved on by then, and their taps must not be counted for the next step.

import type { Count, Field, Match } from "../scoring/match.ts";
import { callingOrder, isAllowed, sum, tricksPerRound } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import type { Cell, State, Value } from "./cells.ts";
import { BLANK, valuesOf } from "./cells.ts";

/** How far apart two scorekeepers' taps of the same numbers may be, in milliseconds. */
export const SAME_MOMENT = 20_000;

export class Arrival {
  match: Match;
  step: { round: number; field: Field };
  time: number;
  /** The players and their numbers, in the order in which the keypad asked for them. */
  players: number[];
  numbers: Value[];

  /** @param state The match with that step in it. */
  constructor(state: State, { round, field }: Step, time: number) {
    const seats = callingOrder(state.match, round);
    const values = valuesOf(state, { round, field });
    this.match = state.match;
    this.step = { round, field };
    this.time = time;
    this.players = seats.map((seat) => state.seating[seat]);
    this.numbers = seats.map((seat) => values[seat]);
  }

  /** How many of the taps equal this step's number in the same place. */
  agreeing(taps: Value[]) {
    return taps.filter((value, place) => value === this.numbers[place]).length;
  }

  /** Whether the taps are this step's first numbers. */
  beginsWith(taps: Value[]) {
    return this.agreeing(taps) === taps.length;
  }

  /** Whether a whole step's taps repeat this step, or are its tricks with one given to someone else. */
  isRepeatedBy(taps: Value[]) {
    const differing = this.numbers.length - this.agreeing(taps);
    const addUpAsTricks = this.step.field === "tricks" && sum(taps) === tricksPerRound(this.match);
    return differing === 0 || (differing === 2 && addUpAsTricks);
  }

  /** Whether taps that the next step cannot take were meant for this one. */
  explains(taps: Count[]) {
    const fits = (value: Count) => isAllowed(this.match, this.step.field, value);
    return taps.length <= this.numbers.length && taps.every(fits) && this.agreeing(taps) > 0;
  }

  /** The taps as cells of this step. */
  cellsFor(taps: Count[]): Cell[] {
    return taps.map((to, place) => ({ ...this.step, player: this.players[place], was: BLANK, to }));
  }
}
