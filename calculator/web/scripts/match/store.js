// What this phone keeps of a match across a reload, and shares among its tabs. It is user data:
// `docs/offline.md` gives the format, which every later release must read.
//
// The server's match and the phone's own changes are under two keys. A tab that only follows then
// never writes the second, and so cannot undo a tap that another tab is just recording.

/** @import {Cell} from "../keypad/cells.js" */
/** @import {Keypad} from "../keypad/keypad.js" */
import { cellLine } from "../keypad/news.js";

const VERSION = 1;

/**
 * @typedef {object} About Where a match is, and how it gets to the server if it was begun here.
 * @property {string} [address] With its edit key.
 * @property {string} [watch] Its address with its watch key.
 * @property {boolean} [isExample]
 * @property {number} [begun] When, if on this phone.
 * @property {string} [secret] The id of the request that stores it.
 * @property {boolean} [sent] That request may have arrived, with only the answer lost.
 * @property {string} [scorebook] The id of the one that it goes into, or "new".
 * @property {string} [follows] The id of the match whose rematch it is.
 * @property {{code: string, message: string}} [refusal] Why the server would not take it.
 * @property {boolean} [deleted]
 */

/** @param {string} key @param {"localStorage" | "sessionStorage"} storage @returns {any} */
export function read(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {object} value @returns {boolean} Whether the browser took it. */
export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...value, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @returns {About} */
export const about = (id) => read(`callbreak:${id}:about`) ?? {};

/** @param {string} id @param {About} news */
export const note = (id, news) => write(`callbreak:${id}:about`, { ...about(id), ...news });

export class Store {
  /** @param {string} id The match's, which outlasts its links. @param {Keypad} keypad */
  constructor(id, keypad) {
    this.prefix = `callbreak:${id}:`;
    this.keypad = keypad;
    /** Whether the browser refuses to store. The numbers then last until the page is closed. */
    this.refused = false;
    this.unfinished = "";
    /** @type {{own: string, confirmed: unknown}} */
    this.written = { own: JSON.stringify(this.own()), confirmed: null };
  }

  own() {
    const { ledger, log } = this.keypad;
    return { changes: ledger.changes, actions: log.actions };
  }

  /** A correction and waiting digits end with the page. The tab keeps them in words, to say so. @param {string} digits */
  noteUnfinished(digits) {
    const { ledger, corrected } = this.keypad;
    const what = corrected.map((cell) => cellLine(ledger.shown, cell)).join("; ");
    const text = JSON.stringify({ cells: corrected, what, digits });
    try {
      if (text !== this.unfinished)
        sessionStorage.setItem(`${this.prefix}unfinished`, (this.unfinished = text));
    } catch {
      // `save` notices that the browser refuses.
    }
  }

  /** @returns {{cells?: Cell[], what?: string, digits?: string, said?: string, undoable?: boolean}} */
  leftUnfinished() {
    return read(`${this.prefix}unfinished`, "sessionStorage") ?? {};
  }

  /** Take in what an earlier page, or another tab, has kept. */
  load() {
    const { keypad } = this;
    const { ledger } = keypad;
    const [own, kept] = [read(`${this.prefix}own`), read(`${this.prefix}match`)?.state];
    if (own && !this.refused) [ledger.changes, keypad.log.actions] = [own.changes, own.actions];
    // A match that is only on this phone has revision 0, and what is kept is the only truth.
    if (kept && (kept.revision > ledger.confirmed.revision || !ledger.confirmed.revision))
      this.written.confirmed = ledger.confirmed = kept;
    this.written.own = JSON.stringify(this.own());
    ledger.replay();
    keypad.endOrphanedCorrection();
  }

  save() {
    const [own, { confirmed }, { prefix, written }] = [this.own(), this.keypad.ledger, this];
    const text = JSON.stringify(own);
    this.refused = !(
      (confirmed === written.confirmed ||
        write(`${prefix}match`, { time: Date.now(), state: confirmed })) &&
      (text === written.own || write(`${prefix}own`, own))
    );
    if (!this.refused) this.written = { own: text, confirmed };
  }
}
