// A correction: changing numbers of a round that is already on the sheet.
//
// It can take several taps, as when a trick is moved from one player to another. Until the round
// is valid again, its taps are held here. They are not stored, and do not outlast the page.

import type { Numbering } from "../scoring/editing.ts";
import type { Step } from "../scoring/result.ts";
import type { Cell, Place, State } from "./cells.ts";
import { merged } from "./cells.ts";

/** A correction that is being made. Its round, field and player say where the keypad points. */
export type Correction = Step & {
  /** The player is null while the tricks do not add up, and the user must pick one to change. */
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
  // Raising the calls of a round that was too low to be played asks for tricks that it never had.
  const changesCalls = merged(correction.taps).some(({ field }) => field === "calls");
  return !round[correction.field] && !changesCalls;
}
