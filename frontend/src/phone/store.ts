// The one way to keep anything on the phone. It is user data: `docs/offline.md` gives the format,
// which every later release must read.
//
// What the browser refuses to store is held in memory, and lasts until the page is closed.

export const PREFIX = "callbreak:";
const VERSION = 1;

class Store {
  /** @param {"localStorage" | "sessionStorage"} area Even reading that property may throw. */
  constructor(area) {
    this.area = area;
    /** @type {Map<string, string>} */
    this.unwritten = new Map();
  }

  get isFull() {
    return this.unwritten.size > 0;
  }

  /** @param {string} key */
  text(key) {
    try {
      return this.unwritten.get(key) ?? window[this.area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @returns {any} */
  get(key) {
    try {
      return JSON.parse(this.text(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {object} value @returns {boolean} Whether the browser took it. */
  set(key, value) {
    const text = JSON.stringify({ ...value, version: VERSION });
    try {
      window[this.area].setItem(PREFIX + key, text);
      this.unwritten.delete(key);
    } catch {
      this.unwritten.set(key, text);
    }
    return !this.unwritten.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.unwritten.delete(key);
    try {
      window[this.area].removeItem(PREFIX + key);
    } catch {
      // Storage is turned off, so there is nothing to remove.
    }
  }

  /** @param {string} start */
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

  /** There may be room by now. */
  retry() {
    for (const key of [...this.unwritten.keys()]) this.set(key, this.get(key));
  }
}

export const store = new Store("localStorage");
/** For what belongs to one tab, and should outlast a reload. */
export const tabStore = new Store("sessionStorage");
