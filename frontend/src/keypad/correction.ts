// A correction: changing numbers of a round that is already on the score sheet.
//
// It can take several taps, as when a trick is moved from one player to another. Until the round is
// valid again, its taps are held here. They are not stored, and do not outlast the page.
//
// A step names a round and a `field`, which is "calls" or "tricks". A place is one player's number
// in a step, and a cell is a change at one place.

import type { Numbering } from "../scoring/editing.ts";
import type { Step } from "../scoring/result.ts";
import type { Cell, Place, State } from "./cells.ts";
import { merged } from "./cells.ts";

/** A correction that is being made. Its round, field and player say where the keypad points. */
export type Correction = Step & {
  /** The player's id. It is null while the tricks do not add up, until the user picks a player. */
  player: number | null;
  /** What each tap changed, oldest first. */
  taps: Cell[];
  /** The taps that Undo has taken back, for Redo. */
  undone: Cell[];
  /** The match's numbering at the start. It changes if a round is removed or inserted. */
  numbering: Numbering;
};

/** Make a correction that points at a place, and has these taps already. */
export function correctionAt(
  { round, field, player }: Place,
  { numbering }: State,
  taps: Cell[] = [],
): Correction {
  return { round, field, player, taps, undone: [], numbering };
}

/** Whether the numbers that are being corrected have left the sheet, or their round has moved. */
export function isOrphaned(correction: Correction, { match, numbering }: State) {
  const round = match.rounds[correction.round - 1];
  if (!round || correction.numbering !== numbering) return true;
  // A round whose calls add up to too little is not played, and has no tricks. A correction that
  // raises those calls goes on to ask for tricks, so it is no fault that the sheet lacks them.
  const changesCalls = merged(correction.taps).some(({ field }) => field === "calls");
  return !round[correction.field] && !changesCalls;
}
