// Saving what a form or a button has made of a match, and going back to its page.

/** @import {Opened} from "../app/opening.jsx" */
/** @import {State} from "../keypad/cells.js" */
/** @import {Rearranging} from "../scoring/editing.js" */
/** @import {Match} from "../scoring/match.js" */
import { go } from "../app/navigation.js";

/** A double tap saves once. */
let isSaving = false;

/** @param {Opened} opened @param {Match} mine @param {State} [seen] What it was made from. @param {Rearranging} [how] */
export async function saveEdit({ match, address }, mine, seen, how) {
  if (isSaving) return;
  isSaving = true;
  match.keypad.edit(mine, seen, how);
  match.save();
  match.sync.flush();
  await go(address).finally(() => (isSaving = false));
}
