// What this phone keeps of a match across a reload, and shares among its tabs.
//
// The server's match and the phone's own changes are under two keys. A tab that only follows then
// never writes the second, and so cannot undo a tap that another tab is just recording.

/** @import {Keypad} from "./keypad.js" */
import { cellLine } from "./news.js";

const VERSION = 1;
const KEPT_FOR = 30 * 24 * 3600 * 1000;

/** @param {string} key @param {"localStorage" | "sessionStorage"} storage @returns {any} */
function read(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Matches that were not opened for long, and of which nothing waits, would fill the storage. */
export function forgetOldMatches() {
  for (const key of Object.keys(localStorage)) {
    const prefix = /^(callbreak:\w+:)match$/.exec(key)?.[1];
    if (!prefix || read(key)?.time > Date.now() - KEPT_FOR) continue;
    if (read(`${prefix}own`)?.changes.length) continue;
    localStorage.removeItem(key);
    localStorage.removeItem(`${prefix}own`);
  }
}

export class Store {
  /** @param {string} id The match's, which outlasts its links. @param {Keypad} keypad */
  constructor(id, keypad) {
    this.prefix = `callbreak:${id}:`;
    this.keypad = keypad;
    /** Whether the browser refuses to store. The numbers then last until the page is closed. */
    this.refused = false;
    this.unfinished = "";
    /** @type {{own: string, confirmed: unknown}} */
    this.written = { own: "", confirmed: null };
  }

  own() {
    const { ledger, log } = this.keypad;
    return { version: VERSION, changes: ledger.changes, actions: log.actions };
  }

  /** A correction and waiting digits end with the page. The tab keeps them in words, to say so. @param {string} digits */
  noteUnfinished(digits) {
    const { ledger, corrected } = this.keypad;
    const what = corrected.map((cell) => cellLine(ledger.shown, cell)).join("; ");
    const text = JSON.stringify({ round: corrected[0]?.round, what, digits });
    try {
      if (text !== this.unfinished)
        sessionStorage.setItem(`${this.prefix}unfinished`, (this.unfinished = text));
    } catch {
      // `save` notices that the browser refuses.
    }
  }

  /** @returns {{round?: number, what?: string, digits?: string}} */
  leftUnfinished() {
    return read(`${this.prefix}unfinished`, "sessionStorage") ?? {};
  }

  /** Take in what an earlier page, or another tab, has kept. */
  load() {
    const { keypad } = this;
    const { ledger } = keypad;
    const [own, kept] = [read(`${this.prefix}own`), read(`${this.prefix}match`)?.state];
    if (own && !this.refused) [ledger.changes, keypad.log.actions] = [own.changes, own.actions];
    if (kept?.revision > ledger.confirmed.revision)
      this.written.confirmed = ledger.confirmed = kept;
    this.written.own = JSON.stringify(this.own());
    ledger.replay();
    keypad.endOrphanedCorrection();
  }

  save() {
    const [own, { confirmed }] = [JSON.stringify(this.own()), this.keypad.ledger];
    try {
      if (confirmed !== this.written.confirmed) {
        const kept = { version: VERSION, time: Date.now(), state: confirmed };
        localStorage.setItem(`${this.prefix}match`, JSON.stringify(kept));
      }
      if (own !== this.written.own) localStorage.setItem(`${this.prefix}own`, own);
      [this.written, this.refused] = [{ own, confirmed }, false];
    } catch {
      this.refused = true;
    }
  }
}
