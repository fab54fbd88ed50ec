// What the Undo and Redo buttons do: on the phone where they can, and otherwise by the server.

import { _ } from "../wording/language.ts";
import type { State } from "./cells.ts";
import { reversed, sameStep } from "./cells.ts";
import type { Keypad } from "./keypad.ts";
import type { Direction } from "./ledger.ts";
import { cellLine, describe } from "./news.ts";
import { cannotUndo } from "./undo-log.ts";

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
