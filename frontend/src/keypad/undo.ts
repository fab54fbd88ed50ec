// What the Undo and Redo buttons do: on the phone where they can, and otherwise by the server.
//
// They act first on the taps of a half-made correction, and then on the keypad's log of what this
// phone did. When that has nothing left, the server can undo the match's last change.
//
// The keypad's ledger is the match as this phone has it. `confirmed` is the state that the server
// last sent, and its `undoTo` and `redoTo` are the revisions (stored versions) that the server's
// undo and redo would bring back, or null. `shown` is that state with this phone's changes. An
// action in the log has a `revision` only if it is the server that must undo or redo it.

import { _ } from "../wording/language.ts";
import type { State } from "./cells.ts";
import { sameStep } from "./cells.ts";
import type { Correction } from "./correction.ts";
import type { Keypad } from "./keypad.ts";
import type { Direction } from "./ledger.ts";
import { cellLine, describe } from "./news.ts";
import { cannotUndo, cellsToWrite } from "./undo-log.ts";

/** Whether there is anything to undo, or to redo. */
export function can(keypad: Keypad, direction: Direction) {
  const { correction, log, ledger } = keypad;
  if (direction === "undo") {
    return Boolean(correction?.taps.length || log.next("undo") || ledger.confirmed.undoTo);
  }
  if (correction?.taps.length || correction?.undone.length) return correction.undone.length > 0;
  // The server can redo only while no calls or tricks are half entered, and no change waits for it.
  const isIdle = !ledger.open && !ledger.ready.length;
  return Boolean(log.next("redo") || (isIdle && ledger.confirmed.redoTo));
}

/** Undo or redo one tap of a correction, and point at its place. Returns whether there was one. */
function moveATap(correction: Correction, direction: Direction) {
  const { taps, undone } = correction;
  const [from, to] = direction === "undo" ? [taps, undone] : [undone, taps];
  const tap = from.pop();
  if (!tap) return false;
  to.push(tap);
  correction.field = tap.field;
  correction.player = tap.player;
  return true;
}

/** Undo or redo on the phone. Returns false if it is the server that must be asked to do it. */
export function undoOrRedo(keypad: Keypad, direction: Direction): boolean {
  const { correction, log, ledger } = keypad;
  if (!can(keypad, direction)) return true;
  if (correction && moveATap(correction, direction)) return true;

  keypad.cancel();
  const action = log.next(direction);
  if (!action || action.revision !== undefined) return false;
  const before = ledger.shown;
  // `step` undoes or redoes the action. It fails if the match has changed too much since.
  if (!log.step(direction)) {
    keypad.tell(cannotUndo());
    return true;
  }

  // A tap in the calls or tricks now being asked for needs no words, as the user sees it come or
  // go. `action.tap` and `action.correction` list the numbers that the action changed.
  if (sameStep(action.tap?.[0], ledger.step)) return true;
  const undoneTap = direction === "undo" ? action.tap : undefined;
  const cells = cellsToWrite(direction, action.correction ?? undoneTap ?? []);
  const lines = cells.map((cell) => cellLine(before, cell));
  const what = describe(before, ledger.shown) || lines.join("; ");
  const done = direction === "undo" ? _("Undo.") : _("Redo.");
  keypad.tell(what ? `${done} ${what}` : "");
  return true;
}

/** Whether the server's undo or redo would act on what the user means. If not, tell the user. */
export function mayAskServer(keypad: Keypad, direction: Direction) {
  const { log, ledger } = keypad;
  const action = log.next(direction);
  // `ownUndo` is the revision that this phone's last undo made. Undoing it would redo the change.
  if (!action && direction === "undo" && ledger.confirmed.revision === keypad.ownUndo) {
    keypad.tell(_("There is nothing to undo."));
    return false;
  }
  if (!action || action.revision === ledger.confirmed[`${direction}To`]) return true;
  log.actions[direction].pop();
  keypad.tell(cannotUndo());
  return false;
}

/** Record that the server has undone or redone, so that the other button can reverse that. */
export function askedServer(keypad: Keypad, direction: Direction, state: State) {
  const { log } = keypad;
  const action = { revision: direction === "undo" ? state.redoTo : state.undoTo };
  // `flip` takes the last action off this direction's list, and puts `action` on the opposite one.
  // So give it one to take if the log had none for the server's work.
  if (log.next(direction)?.revision === undefined) log.actions[direction].push(action);
  log.flip(direction, action);
}
