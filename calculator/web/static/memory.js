// What this phone remembers of a match across a reload. Other tabs of the match share it.

import { start } from "./live.js";

// crypto.randomUUID does not exist on a plain-http page.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const copy = (value) => JSON.parse(JSON.stringify(value));

const keyFor = (name) => `callbreak:${start.id}:${name}`;
// Where the browser refuses storage, this lasts until the page is closed.
const unstored = new Map();

export function recall(name, otherwise) {
  if (unstored.has(name)) return copy(unstored.get(name)) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(keyFor(name))) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** A null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyFor(name));
    else localStorage.setItem(keyFor(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
