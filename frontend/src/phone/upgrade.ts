// Noticing data that earlier releases left in this phone's store.
//
// Few phones have any, so the code that converts it is fetched only when some is found.

import { store } from "../browser/store.ts";

/** Convert what release 1.1 left. If the code cannot be fetched, this fails and the data stays. */
export async function upgrade() {
  // The card table's speed was once kept as a bare word, which is not JSON.
  const speed = store.text("speed");
  if (speed && !store.get("speed")) store.set("speed", { name: speed });

  const keys = store.keys().filter((key) => key.endsWith(":own"));
  if (!keys.length) return;
  const { splitOwn } = await import("./second-release.ts");
  keys.forEach(splitOwn);
}

/** Convert what release 1.0 left. That needs the server's help, so the outbox keeps trying it. */
export async function adoptFirstRelease() {
  const keys = store.keys().filter((key) => /^\w+:(entry$|save:)/.test(key));
  if (!keys.length) return;
  const converter = await import("./first-release.ts").catch(() => null);
  await converter?.adopt(keys);
}
