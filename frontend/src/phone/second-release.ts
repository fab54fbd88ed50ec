// Converting what release 1.1 left on this phone: unsent changes, undo logs, and one setting.
//
// That release kept all of a match's waiting changes and its undo log under one key, `ID:own`.
// Today each change has a key of its own, and so has the log.

import { store } from "../browser/store.ts";
import type { Edit, Numbering } from "../scoring/editing.ts";

/** A change, or an action of the undo log. Its other fields are the same today. */
type OldItem = { id?: string; numbering?: Numbering; edit?: Edit & { renumbers?: boolean } };

type Own = { changes?: OldItem[]; actions?: { undo?: OldItem[]; redo?: OldItem[] } };

/**
 * Give an item the fields that it has today. An old edit that removed or inserted a round did not
 * say which, so all its rounds count as new. Nor did it change the numbering, which is today's name
 * for what the rounds' numbers mean.
 */
function upgraded({ numbering = 1, edit, ...rest }: OldItem) {
  if (edit?.renumbers) {
    const origins = edit.mine.rounds.map(() => null);
    edit = { ...edit, origins, numberings: [numbering, numbering] };
  }
  return { ...rest, numbering, edit };
}

/** Move what an `ID:own` key holds to today's keys. */
function splitOwn(key: string) {
  const [id] = key.split(":");
  const { changes = [], actions = {} }: Own = store.get(key) ?? {};
  for (const [order, change] of changes.entries()) {
    store.set(`${id}:change:${change.id}`, { ...upgraded(change), order });
  }
  store.remove(key);
  store.retry(); // If the store was too full for the changes, it may have room now.
  const undo = (actions.undo ?? []).map(upgraded);
  const redo = (actions.redo ?? []).map(upgraded);
  store.set(`${id}:undo`, { actions: { undo, redo } });
}

/** Convert all that the store has from release 1.1. Doing so again changes nothing. */
export function adopt() {
  for (const key of store.keys()) {
    if (key.endsWith(":own")) splitOwn(key);
  }
  // The card table's speed was kept as a bare word, which is not JSON.
  const speed = store.text("speed");
  if (speed && !store.get("speed")) store.set("speed", { name: speed });
}
