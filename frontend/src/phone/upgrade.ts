// Noticing data that earlier releases left in this phone's store, which is localStorage.
//
// Few phones have any, so the code that converts it is fetched only when some is found.

import { store } from "../browser/store.ts";

/** Convert what release 1.1 left. If the code cannot be fetched, this fails and the data stays. */
export async function upgrade() {
  // It kept a match's unsent changes under `ID:own`, and the bots' speed as a word that is no JSON.
  const hasOldChanges = store.keys().some((key) => key.endsWith(":own"));
  const hasOldSpeed = store.text("speed") && !store.get("speed");
  if (!hasOldChanges && !hasOldSpeed) return;
  const converter = await import("./second-release.ts");
  converter.adopt();
}

/**
 * Convert the unsent numbers that release 1.0 left under `ID:entry` and `ID:save:…`. That needs the
 * server's help, so the code that sends what waits calls this again and again.
 */
export async function adoptFirstRelease() {
  const keys = store.keys().filter((key) => /^\w+:(entry$|save:)/.test(key));
  if (!keys.length) return;
  const converter = await import("./first-release.ts").catch(() => null);
  await converter?.adopt(keys);
}
