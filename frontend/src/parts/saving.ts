// Saving what a form or a button has made of a match, and going back to its page.

import type { State } from "../keypad/cells.ts";
import type { Rearranging } from "../scoring/editing.ts";
import type { Match } from "../scoring/match.ts";
import { go } from "./navigation.ts";
import type { Opened } from "./opening.tsx";

/** A double tap saves once. */
let isSaving = false;

/** @param seen What it was made from. */
export async function saveEdit(
  { match, address }: Opened,
  mine: Match,
  seen?: State,
  how?: Rearranging,
) {
  if (isSaving) return;
  isSaving = true;
  match.keypad.edit(mine, seen, how);
  match.save();
  match.sync.flush();
  await go(address).finally(() => (isSaving = false));
}
