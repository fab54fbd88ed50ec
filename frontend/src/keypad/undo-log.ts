// The undo log: the list of what this phone did, so that each thing can be undone and redone.
//
// It acts on the ledger, which holds the changes that wait for the server. A step is one round's
// calls or its tricks, and a cell is a change of one player's number in it. `ledger.shown` is the
// match's state with the waiting changes applied, and `ledger.replay` works that out again after
// they are altered.

import type { Edit, Numbering } from "../scoring/editing.ts";
import { changesRounds, inverse } from "../scoring/editing.ts";
import { _ } from "../wording/language.ts";
import type { Cell } from "./cells.ts";
import { attempt, reversed, sameStep, valueAt } from "./cells.ts";
import type { Change, Direction, Ledger } from "./ledger.ts";
import { applied } from "./ledger.ts";

/** A tap on the keypad, while a step was being entered. */
type Tap = {
  /** The cells that the tap wrote. */
  tap: Cell[];
  /** All the cells of the step, if the tap completed it. */
  whole?: Cell[];
};

/** What a correction and an edit have in common. */
type Rewriting = {
  /** The id of the ledger's change that last made it, or took it back. */
  id?: string;
  /** The waiting changes that it replaced. Undo brings them back. */
  discarded?: Change[];
};

/** A correction of numbers that were on the sheet. */
type Correcting = Rewriting & { correction: Cell[] };

/** A change of anything but single numbers, such as a name or a rule. */
type Editing = Rewriting & { edit: Edit };

/** The dropping of waiting changes, as when the user prefers another phone's numbers. */
type Discarding = { discarded: Change[] };

/** Something that only the server can undo or redo, such as another phone's work. */
type OnTheServer = {
  /**
   * The revision (stored version of the match) that the server's undo or redo leads to, unless the
   * match has changed since.
   */
  revision: number | null;
};

type AnyKey = keyof (Tap & Correcting & Editing & Discarding & OnTheServer);

/** One kind of action, which lacks the keys of the other kinds. */
type Only<Kind> = Kind & { [Key in Exclude<AnyKey, keyof Kind>]?: undefined };

/** One thing that the user did. Actions are stored, and the kinds are told apart by their keys. */
type Action = (
  Only<Tap> | Only<Correcting> | Only<Editing> | Only<Discarding> | Only<OnTheServer>
) & {
  /** The match's numbering at the time. It changes when a round is removed or inserted. */
  numbering?: Numbering;
};

const MOST_ACTIONS = 120;

/** The cells that Undo or Redo writes, for an action that wrote `cells`. */
export const cellsToWrite = (direction: Direction, cells: Cell[]) =>
  direction === "undo" ? reversed(cells) : cells;

/** Undo or redo an action on a ledger. Returns false if the match has changed too much for that. */
function perform(ledger: Ledger, direction: Direction, action: Action): boolean {
  const { tap, correction, edit, discarded = [] } = action;
  const { shown } = ledger;
  const isUndo = direction === "undo";

  // An edit that removed or inserted a round has two numberings: one before it, and one after.
  const neededNumbering = edit?.numberings?.[isUndo ? 1 : 0] ?? action.numbering;
  const touchesRounds = !edit || changesRounds(edit);
  if (touchesRounds && neededNumbering !== shown.numbering) return false;

  if (tap) return ledger.enter(cellsToWrite(direction, tap), direction, action.whole);

  const unsent = ledger.changes.find(({ id, sent }) => id === action.id && !sent);
  if (unsent) {
    // The server has not heard of the change that is to be reversed, so it is enough to drop it.
    ledger.forget(unsent.id);
    action.id = undefined;
  } else if (correction) {
    const cells = cellsToWrite(direction, correction);
    // Each number must still be the one that its cell replaces, and the round must stay valid.
    const isIntact = cells.every((cell) => valueAt(shown, cell) === cell.was);
    if (!isIntact || attempt(shown, cells).problem) return false;
    action.id = ledger.add({ cells, direction });
  } else if (edit) {
    const change = { cells: [], edit: isUndo ? inverse(edit) : edit, direction };
    if (applied(shown, change).problem) return false;
    action.id = ledger.add({ ...change, numbering: touchesRounds ? shown.numbering : undefined });
  }

  if (isUndo) ledger.changes.push(...discarded.map((change) => ({ ...change })));
  else ledger.forget(...discarded.map(({ id }) => id));
  ledger.replay();
  return true;
}

/** Whether the phone's own undo or redo of an action would fail. It is tried on copies. */
function isBlocked(ledger: Ledger, direction: Direction, action?: Action) {
  if (!action || action.revision !== undefined) return false;
  return !perform(ledger.copy(), direction, { ...action });
}

export class UndoLog {
  ledger: Ledger;
  /** The actions that can be undone, and those that can be redone. The next of each is last. */
  actions: Record<Direction, Action[]>;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
    this.actions = { undo: [], redo: [] };
  }

  /** Add what the user has just done. Nothing can be redone after that. */
  record(action: Action) {
    action.numbering = this.ledger.shown.numbering;
    this.actions = { undo: [...this.actions.undo, action].slice(-MOST_ACTIONS), redo: [] };
  }

  /** Forget the taps in a cell's step. They stored nothing, as another phone had entered it. */
  forgetTaps(cell: Cell) {
    this.actions.undo = this.actions.undo.filter(({ tap }) => !sameStep(tap?.[0], cell));
  }

  /** The action that Undo or Redo would act on. */
  next(direction: Direction): Action | undefined {
    return this.actions[direction].slice(-1)[0];
  }

  /** Take the next action off the list for `direction`, and put `action` on the opposite list. */
  flip(direction: Direction, action: Action) {
    this.actions[direction].pop();
    this.actions[direction === "undo" ? "redo" : "undo"].push(action);
  }

  /**
   * Undo or redo the next action, and return whether that could be done. An action that others have
   * built on since is dropped. So are the actions after it that would fail too, so that the user is
   * told only once.
   */
  step(direction: Direction): boolean {
    const action = this.next(direction);
    if (action && perform(this.ledger, direction, action)) {
      this.flip(direction, action);
      return true;
    }
    do {
      this.actions[direction].pop();
    } while (isBlocked(this.ledger, direction, this.next(direction)));
    return false;
  }
}

export const cannotUndo = () =>
  _("That cannot be taken back or restored: the match has changed since.");
