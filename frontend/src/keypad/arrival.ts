// An arrival: the step (one round's calls, or its tricks) that another phone has just entered.
// `echoes.ts` compares this phone's taps with it, to notice when they are meant for the same step.
// A tap is given here as the number that was tapped.

import type { Count, Match } from "../scoring/match.ts";
import { callingOrder, isAllowed, sum, tricksPerRound } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import type { Cell, State, Value } from "./cells.ts";
import { BLANK, valuesOf } from "./cells.ts";

export type Arrival = {
  match: Match;
  step: Step;
  /** When this phone heard of it, in milliseconds. */
  time: number;
  /** The players' ids, in the order in which a keypad asks for their numbers. */
  players: number[];
  /** The numbers that were entered, in that same order. */
  numbers: Value[];
};

/**
 * Make the arrival of a step, from a state that has the step's numbers. A state is one version of a
 * match, and its `seating` has the id of the player in each seat.
 */
export function arrivalOf(state: State, { round, field }: Step, time: number): Arrival {
  const { match, seating } = state;
  const step = { round, field };
  const seats = callingOrder(match, round);
  const values = valuesOf(state, step);
  const players = seats.map((seat) => seating[seat]);
  const numbers = seats.map((seat) => values[seat]);
  return { match, step, time, players, numbers };
}

/** Count the taps that equal the arrival's number in the same position. */
const countAgreeing = ({ numbers }: Arrival, taps: Value[]) =>
  taps.filter((value, position) => value === numbers[position]).length;

/** Whether the taps are the arrival's first numbers. */
export const beginsWith = (arrival: Arrival, taps: Value[]) =>
  countAgreeing(arrival, taps) === taps.length;

/**
 * Whether a whole step's taps repeat the arrival. Tricks also count as a repeat if the two phones
 * disagree only on which of two players won some of them.
 */
export function isRepeatedBy(arrival: Arrival, taps: Value[]) {
  const { match, step, numbers } = arrival;
  const differing = numbers.length - countAgreeing(arrival, taps);
  const addUpAsTricks = step.field === "tricks" && sum(taps) === tricksPerRound(match);
  // Giving one player's trick to another changes two numbers.
  return differing === 0 || (differing === 2 && addUpAsTricks);
}

/** Whether the taps could be meant for the arrival: its step allows them all, and one agrees. */
export function explains(arrival: Arrival, taps: Count[]) {
  const { match, step, numbers } = arrival;
  const areAllowed = taps.every((value) => isAllowed(match, step.field, value));
  return taps.length <= numbers.length && areAllowed && countAgreeing(arrival, taps) > 0;
}

/**
 * The cells that would enter the taps in the arrival's step. A cell is a change of one player's
 * number, from what it `was` to a new value.
 */
export const cellsFor = ({ step, players }: Arrival, taps: Count[]): Cell[] =>
  taps.map((to, position) => ({ ...step, player: players[position], was: BLANK, to }));
