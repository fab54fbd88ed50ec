// What this phone keeps of a match across a reload, and shares among its tabs.
//
// The server's match and the phone's own changes are under two keys. A tab that only follows then
// never writes the second, and so cannot undo a tap that another tab is just recording.

/** @import {Keypad} from "./keypad.js" */
import { cellLine } from "./news.js";

const VERSION = 1;
const KEPT_FOR = 30 * 24 * 3600 * 1000;

/** @param {string} key @returns {any} */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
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
    /** @type {{own: string, confirmed: unknown}} */
    this.written = { own: "", confirmed: null };
  }

  /** A correction ends with its page. If one is half made, it is kept in words, to say so. */
  own() {
    const { ledger, log, corrected } = this.keypad;
    const unfinished = corrected.map((cell) => cellLine(ledger.shown, cell)).join("; ");
    return { version: VERSION, changes: ledger.changes, actions: log.actions, unfinished };
  }

  /** Take in what an earlier page, or another tab, has kept. @returns {string} What it left unfinished. */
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
    return own?.unfinished ?? "";
  }

  save(always = false) {
    const [own, { confirmed }] = [JSON.stringify(this.own()), this.keypad.ledger];
    try {
      if (confirmed !== this.written.confirmed) {
        const kept = { version: VERSION, time: Date.now(), state: confirmed };
        localStorage.setItem(`${this.prefix}match`, JSON.stringify(kept));
      }
      if (always || own !== this.written.own) localStorage.setItem(`${this.prefix}own`, own);
      [this.written, this.refused] = [{ own, confirmed }, false];
    } catch {
      this.refused = true;
    }
  }
}
