// What this phone remembers of a match across a reload. While a tab is open, its own variables are
// the truth, so that a second tab of the match cannot disturb it.

import { start } from "./live.js";

// crypto.randomUUID does not exist on a plain-http page.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const copy = (value) => JSON.parse(JSON.stringify(value));

const keyFor = (name) => `callbreak:${start.id}:${name}`;

/** Everything remembered under a name that starts so. */
export function recall(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyFor(prefix)));
    return keys.map((key) => JSON.parse(localStorage.getItem(key)));
  } catch {
    return [];
  }
}

/** A null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyFor(name));
    else localStorage.setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // The browser refuses storage. The numbers then last until the page is closed.
  }
}
