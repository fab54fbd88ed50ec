// The one way to keep anything on the phone. It is user data: `docs/offline.md` gives the format,
// which every later release must read.
//
// What the browser refuses to store is held in memory, and lasts until the page is closed.

export const PREFIX = "callbreak:";
const VERSION = 1;

class Store {
  area: "localStorage" | "sessionStorage";
  unwritten: Map<string, string>;

  /** @param area Even reading that property may throw. */
  constructor(area: "localStorage" | "sessionStorage") {
    this.area = area;
    this.unwritten = new Map();
  }

  get isFull() {
    return this.unwritten.size > 0;
  }

  text(key: string) {
    try {
      return this.unwritten.get(key) ?? window[this.area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  get(key: string): any {
    try {
      return JSON.parse(this.text(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @returns Whether the browser took it. */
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

  keys(start: string = "") {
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
