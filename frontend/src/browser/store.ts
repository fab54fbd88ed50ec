// The store: the one way to keep anything on the phone. It holds JSON objects under text keys.
// This is user data. `docs/offline.md` gives the format, which every later release must read.
//
// What the browser refuses to store is held in memory, and lasts until the page is closed.

/** Each of our keys begins with this in the browser. The store's callers leave it out. */
export const PREFIX = "callbreak:";
/** The version of the format, which is added to every object that is stored. */
const VERSION = 1;

class Store {
  /** The name of the browser's storage. Even reading `window.localStorage` may throw. */
  area: "localStorage" | "sessionStorage";
  /** The texts that the browser has refused to store, by key. */
  unwritten: Map<string, string>;

  constructor(area: "localStorage" | "sessionStorage") {
    this.area = area;
    this.unwritten = new Map();
  }

  /** Whether the browser has refused something, because its storage is full or turned off. */
  get isFull() {
    return this.unwritten.size > 0;
  }

  /** Read the text under a key, or null if there is none. */
  text(key: string) {
    try {
      return this.unwritten.get(key) ?? window[this.area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Read the object under a key, or null if there is none or it is not JSON. */
  get(key: string): any {
    try {
      return JSON.parse(this.text(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Store an object under a key, and return whether the browser took it. */
  set(key: string, value: object): boolean {
    const text = JSON.stringify({ ...value, version: VERSION });
    try {
      window[this.area].setItem(PREFIX + key, text);
      this.unwritten.delete(key);
    } catch {
      this.unwritten.set(key, text);
    }
    return !this.unwritten.has(key);
  }

  remove(key: string) {
    this.unwritten.delete(key);
    try {
      window[this.area].removeItem(PREFIX + key);
    } catch {
      // Storage is turned off, so there is nothing to remove.
    }
  }

  /** List the keys that begin with `start`. */
  keys(start = "") {
    const all = new Set(this.unwritten.keys());
    try {
      for (const key of Object.keys(window[this.area]))
        if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
    } catch {
      // Storage is turned off.
    }
    return [...all].filter((key) => key.startsWith(start));
  }

  /** Try again to store what the browser has refused, as there may be room by now. */
  retry() {
    for (const key of [...this.unwritten.keys()]) this.set(key, this.get(key));
  }
}

export const store = new Store("localStorage");
/** The store for what belongs to one tab, and should outlast a reload. */
export const tabStore = new Store("sessionStorage");
