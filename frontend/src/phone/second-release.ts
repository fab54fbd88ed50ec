// Converting what release 1.1 left on this phone: unsent changes, undo logs, and one setting.
//
// That release kept all of a match's waiting changes and its undo log under one key of
// localStorage, `ID:own`, where ID is the match's id. Today each change has a key of its own, and
// so has the log.

import { store } from "../browser/store.ts";
import type { Edit, Numbering } from "../scoring/editing.ts";

/** A change, or an action of the undo log. Its other fields are the same today. */
type OldItem = { id?: string; numbering?: Numbering; edit?: Edit & { renumbers?: boolean } };

type Own = { changes?: OldItem[]; actions?: { undo?: OldItem[]; redo?: OldItem[] } };

/**
 * Give an item the fields that it has today. A numbering is a name that starts at 1, and today
 * changes whenever a round is removed or inserted. An old edit that did so (`renumbers`) kept the
 * numbering, and did not say which round it was. So each round of the edited match (`mine`) gets
 * null for its origin, which means that it is new.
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
  // The speed of games against the bots was kept as a bare word, which is not JSON.
  const speed = store.text("speed");
  if (speed && !store.get("speed")) store.set("speed", { name: speed });
}
