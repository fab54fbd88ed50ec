// Taking over what earlier releases left on this phone.

import { store } from "../browser/store.ts";
import { idsWith, matchWithId } from "./matches.ts";

/**
 * Release 1.1 kept all of a match's changes, and its Undo, under one key. An edit that removed or
 * inserted a round did not say which, and the numbering stayed the same.
 */
function splitOwn(key: string) {
  const [[id], { changes = [], actions = {} }] = [key.split(":"), store.get(key) ?? {}];
  /** @param item A change, or something that can be undone. */
  function upgraded({ numbering = 1, edit, ...rest }: any) {
    const origins = edit?.renumbers && edit.mine.rounds.map(() => null);
    const more = origins && { origins, numberings: [numbering, numbering] };
    return { ...rest, numbering, edit: edit && { ...edit, ...more } };
  }
  for (const [order, change] of changes.entries())
    store.set(`${id}:change:${change.id}`, { ...upgraded(change), order });
  store.remove(key);
  store.retry();
  const [undo, redo] = [actions.undo ?? [], actions.redo ?? []].map((list) => list.map(upgraded));
  store.set(`${id}:undo`, { actions: { undo, redo } });
}

export function upgrade() {
  for (const key of store.keys()) if (key.endsWith(":own")) splitOwn(key);
  const speed = store.text("speed");
  if (speed && !store.get("speed")) store.set("speed", { name: speed });
}

/** Release 1.0's numbers can be read only with the server's help, once their match is opened. */
export async function adoptFirstRelease() {
  const keys = store.keys().filter((key) => /^\w+:(entry$|save:)/.test(key));
  for (const id of keys.length ? idsWith("about") : []) {
    const own = keys.filter((key) => key.startsWith(`${id}:`));
    const match = own.length > 0 && matchWithId(id);
    if (match && match.about.address)
      await (await import("./first-release.ts").catch(() => null))?.adoptOldEdits(match, own);
  }
}
