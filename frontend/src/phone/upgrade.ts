// Noticing data that earlier releases left in this phone's store.
//
// Few phones have any, so the code that converts it is fetched only when some is found.

import { store } from "../browser/store.ts";

/** Convert what release 1.1 left. If the code cannot be fetched, this fails and the data stays. */
export async function upgrade() {
  const hasOldChanges = store.keys().some((key) => key.endsWith(":own"));
  const hasOldSpeed = store.text("speed") && !store.get("speed");
  if (!hasOldChanges && !hasOldSpeed) return;
  const converter = await import("./second-release.ts");
  converter.adopt();
}

/** Convert what release 1.0 left. That needs the server's help, so the outbox keeps trying it. */
export async function adoptFirstRelease() {
  const keys = store.keys().filter((key) => /^\w+:(entry$|save:)/.test(key));
  if (!keys.length) return;
  const converter = await import("./first-release.ts").catch(() => null);
  await converter?.adopt(keys);
}
