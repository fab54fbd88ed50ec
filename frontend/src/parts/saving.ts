// Saving what a form or a button has made of a match, and going back to its page.

import type { State } from "../keypad/cells.ts";
import type { Rearranging } from "../scoring/editing.ts";
import type { Match } from "../scoring/match.ts";
import { go } from "./navigation.ts";
import type { Opened } from "./opening.tsx";

/** Whether a save is under way, so that a double tap saves only once. */
let isSaving = false;

/**
 * Store an edited match on the phone, begin sending it, and go back to the match's page.
 * @param mine The match as it should now be.
 * @param seen The state that the edit was made from. By default it is the present one.
 * @param how How the edit moves seats or rounds, if it does.
 */
export async function saveEdit(
  { match, address }: Opened,
  mine: Match,
  seen?: State,
  how?: Rearranging,
) {
  if (isSaving) return;
  isSaving = true;
  // The keypad makes every change to a match, also a form's, so that Undo can take it back.
  match.keypad.edit(mine, seen, how);
  match.save();
  match.sync.flush();
  await go(address).finally(() => (isSaving = false));
}
