// What this phone did, so that it can be taken back and done again.

import type { Edit, Numbering } from "../scoring/editing.ts";
import type { Cell, State } from "./cells.ts";
import type { Keypad } from "./keypad.ts";
import type { Change, Direction, Ledger } from "./ledger.ts";
import { changesRounds, inverse } from "../scoring/editing.ts";
import { _ } from "../wording/language.ts";
import { attempt, reversed, sameStep, valueAt } from "./cells.ts";
import { applied } from "./ledger.ts";
import { cellLine, describe } from "./news.ts";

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

export function can(keypad: Keypad, direction: Direction) {
  const { correction, log, ledger } = keypad;
  if (direction === "undo") {
    return Boolean(correction?.taps.length || log.next("undo") || ledger.confirmed.undoTo);
  }
  if (correction?.taps.length || correction?.undone.length) return correction.undone.length > 0;
  const isIdle = !ledger.open && !ledger.ready.length;
  return Boolean(log.next("redo") || (isIdle && ledger.confirmed.redoTo));
}

/** @returns False if it takes the server. */
export function undoOrRedo(keypad: Keypad, direction: Direction): boolean {
  const { correction, log, ledger } = keypad;
  if (!can(keypad, direction)) return true;
  const [from, to] = direction === "undo" ? ["taps", "undone"] : ["undone", "taps"];
  const tap = correction?.[from as "taps"].pop();
  if (correction && tap) {
    correction[to as "taps"].push(tap);
    Object.assign(correction, { field: tap.field, player: tap.player });
    return true;
  }
  keypad.cancel();
  const [action, before] = [log.next(direction), ledger.shown];
  if (!action || action.revision !== undefined) return false;
  const done = direction === "undo" ? _("Undo.") : _("Redo.");
  if (!log.step(direction)) keypad.tell(cannotUndo());
  else if (!action.tap || !sameStep(action.tap[0], ledger.step)) {
    const cells = action.correction ?? (direction === "undo" ? action.tap : null) ?? [];
    const lines = (direction === "undo" ? reversed(cells) : cells).map((c) => cellLine(before, c));
    const what = describe(before, ledger.shown) || lines.join("; ");
    keypad.tell(what && `${done} ${what}`);
  }
  return true;
}

/** Whether the server's undo or redo would act on what this phone means it to. If not, it says so. */
export function mayAskServer(keypad: Keypad, direction: Direction) {
  const action = keypad.log.next(direction);
  if (!action && direction === "undo" && keypad.ledger.confirmed.revision === keypad.ownUndo) {
    keypad.tell(_("There is nothing to undo."));
    return false;
  }
  if (!action || action.revision === keypad.ledger.confirmed[`${direction}To`]) return true;
  keypad.log.actions[direction].pop();
  keypad.tell(cannotUndo());
  return false;
}

/** The server has undone or redone. */
export function askedServer(keypad: Keypad, direction: Direction, state: State) {
  const { log } = keypad;
  const action = { revision: direction === "undo" ? state.redoTo : state.undoTo };
  if (log.next(direction)?.revision === undefined) log.actions[direction].push(action);
  log.flip(direction, action);
}
