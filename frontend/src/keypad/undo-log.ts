// The list of what this phone did, so that each thing can be taken back and done again.

import type { Edit, Numbering } from "../scoring/editing.ts";
import { changesRounds, inverse } from "../scoring/editing.ts";
import { _ } from "../wording/language.ts";
import type { Cell } from "./cells.ts";
import { attempt, reversed, sameStep, valueAt } from "./cells.ts";
import type { Change, Direction, Ledger } from "./ledger.ts";
import { applied } from "./ledger.ts";

/** One thing that the user did. */
export type Action = {
  /** What a tap wrote into the step being entered. */
  tap?: Cell[];
  /** That step, if the tap completed it. */
  whole?: Cell[];
  correction?: Cell[];
  edit?: Edit;
  /** The change that last made, or took back, that correction or edit. */
  id?: string;
  discarded?: Change[];
  /** That of the match at the time. */
  numbering?: Numbering;
  /**
   * For what only the server can undo or redo, such as
   * another phone's work: where its undo or redo must lead, if nobody has changed the match since.
   */
  revision?: number | null;
};

const MOST_ACTIONS = 120;

export class UndoLog {
  ledger: Ledger;
  /** What each direction would act on next is last. */
  actions: Record<Direction, Action[]>;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
    this.actions = { undo: [], redo: [] };
  }

  record(action: Action) {
    action.numbering = this.ledger.shown.numbering;
    this.actions = { undo: [...this.actions.undo, action].slice(-MOST_ACTIONS), redo: [] };
  }

  /** Another phone had entered this step, so these taps stored nothing. */
  forgetTaps(step: Cell) {
    this.actions.undo = this.actions.undo.filter(({ tap }) => !sameStep(tap?.[0], step));
  }

  next(direction: Direction): Action | undefined {
    return this.actions[direction].slice(-1)[0];
  }

  /** Move an action to the other list. */
  flip(direction: Direction, action: Action) {
    this.actions[direction].pop();
    this.actions[direction === "undo" ? "redo" : "undo"].push(action);
  }

  /** @returns Whether it could be. */
  perform(direction: Direction, action: Action): boolean {
    const { ledger } = this;
    const { tap, correction, edit, discarded = [] } = action;
    const cells = (made: Cell[]) => (direction === "undo" ? reversed(made) : made);
    const { numbering } = ledger.shown;
    const needed = edit?.numberings?.[direction === "undo" ? 1 : 0] ?? action.numbering;
    if (needed !== numbering && !(edit && !changesRounds(edit))) return false;
    if (tap) return ledger.enter(cells(tap), direction, action.whole);
    if (ledger.changes.some(({ id, sent }) => id === action.id && !sent)) {
      ledger.forget(action.id ?? "");
      action.id = undefined;
    } else if (correction) {
      const isIntact = cells(correction).every((cell) => valueAt(ledger.shown, cell) === cell.was);
      if (!isIntact || attempt(ledger.shown, cells(correction)).problem) return false;
      action.id = ledger.add({ cells: cells(correction), direction });
    } else if (edit) {
      const change = { cells: [], edit: direction === "undo" ? inverse(edit) : edit, direction };
      if (applied(ledger.shown, change).problem) return false;
      action.id = ledger.add({ ...change, numbering: changesRounds(edit) ? numbering : undefined });
    }
    if (direction === "undo") ledger.changes.push(...discarded.map((change) => ({ ...change })));
    else ledger.forget(...discarded.map(({ id }) => id));
    ledger.replay();
    return true;
  }

  /**
   * Undo or redo the next action. One that others have built on since is dropped, with those
   * behind it that are in the same case, so that saying so once is enough.
   * @returns Whether it could be done.
   */
  step(direction: Direction): boolean {
    const action = this.next(direction);
    if (action && this.perform(direction, action)) {
      this.flip(direction, action);
      return true;
    }
    do this.actions[direction].pop();
    while (this.isBlocked(direction));
    return false;
  }

  /** Tries the next action on a copy of everything. */
  isBlocked(direction: Direction) {
    const action = this.next(direction);
    if (!action || action.revision !== undefined) return false;
    return !new UndoLog(this.ledger.copy()).perform(direction, { ...action });
  }
}

export const cannotUndo = () =>
  _("That cannot be taken back or restored: the match has changed since.");
