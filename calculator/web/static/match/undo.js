// What this phone did, so that it can be taken back and done again.

/** @import {Edit} from "../scoring/editing.js" */
/** @import {Cell} from "./cells.js" */
/** @import {Change, Direction, Ledger} from "./ledger.js" */
import { attempt, reversed, sameStep, valueAt } from "./cells.js";
import { applied } from "./ledger.js";

/**
 * @typedef {object} Action One thing that the user did.
 * @property {Cell[]} [tap] What a tap wrote into the step being entered.
 * @property {Cell[]} [whole] That step, if the tap completed it.
 * @property {Cell[]} [correction]
 * @property {Edit} [edit]
 * @property {string} [id] The change that last made, or took back, that correction or edit.
 * @property {Change[]} [discarded]
 * @property {number} [numbering] That of the match at the time.
 * @property {number | null} [revision] For what only the server can undo or redo, such as a
 *   form's work: where its undo or redo must lead, if nobody has changed the match since.
 */

const MOST_ACTIONS = 120;

export class UndoLog {
  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.ledger = ledger;
    /** What each direction would act on next is last. @type {Record<Direction, Action[]>} */
    this.actions = { undo: [], redo: [] };
  }

  /** @param {Action} action */
  record(action) {
    action.numbering = this.ledger.confirmed.numbering;
    this.actions = { undo: [...this.actions.undo, action].slice(-MOST_ACTIONS), redo: [] };
  }

  /** Another phone had entered this step, so these taps stored nothing. @param {Cell} step */
  forgetTaps(step) {
    this.actions.undo = this.actions.undo.filter(({ tap }) => !sameStep(tap?.[0], step));
  }

  /** @param {Direction} direction @returns {Action | undefined} */
  next(direction) {
    return this.actions[direction].slice(-1)[0];
  }

  /** Move an action to the other list. @param {Direction} direction @param {Action} action */
  flip(direction, action) {
    this.actions[direction].pop();
    this.actions[direction === "undo" ? "redo" : "undo"].push(action);
  }

  /** @param {Direction} direction @param {Action} action @returns {boolean} Whether it could be. */
  perform(direction, action) {
    const { ledger } = this;
    const { tap, correction, edit, discarded = [] } = action;
    const cells = (/** @type {Cell[]} */ made) => (direction === "undo" ? reversed(made) : made);
    if (action.numbering !== ledger.confirmed.numbering) return false;
    if (tap) return ledger.enter(cells(tap), direction, action.whole);
    if (ledger.changes.some(({ id, sent }) => id === action.id && !sent)) {
      ledger.forget(action.id ?? "");
      action.id = undefined;
    } else if (correction) {
      const isIntact = cells(correction).every((cell) => valueAt(ledger.shown, cell) === cell.was);
      if (!isIntact || attempt(ledger.shown, cells(correction)).problem) return false;
      action.id = ledger.add({ cells: cells(correction), direction });
    } else if (edit) {
      const back = direction === "undo" && { seen: edit.mine, mine: edit.seen };
      const change = { cells: [], edit: { ...edit, ...back }, direction };
      if ((back && edit.renumbers) || applied(ledger.shown, change).problem) return false;
      action.id = ledger.add(change);
    }
    if (direction === "undo") ledger.changes.push(...discarded.map((change) => ({ ...change })));
    else ledger.forget(...discarded.map(({ id }) => id));
    ledger.replay();
    return true;
  }

  /**
   * Undo or redo the next action. One that others have built on since is dropped, with those
   * behind it that are in the same case, so that saying so once is enough.
   * @param {Direction} direction @returns {boolean} Whether it could be done.
   */
  step(direction) {
    const action = this.next(direction);
    if (action && this.perform(direction, action)) {
      this.flip(direction, action);
      return true;
    }
    do this.actions[direction].pop();
    while (this.isBlocked(direction));
    return false;
  }

  /** Tries the next action on a copy of everything. @param {Direction} direction */
  isBlocked(direction) {
    const action = this.next(direction);
    if (!action || action.revision !== undefined) return false;
    return !new UndoLog(this.ledger.copy()).perform(direction, { ...action });
  }
}
