// A match as this phone has it, and keeping it in the store.
//
// Each waiting change has a key of its own, and a tab writes only what it has altered. So no tab
// can write over a number that another is just recording.

/** @import {State} from "../keypad/cells.js" */
/** @import {Change} from "../keypad/ledger.js" */
import { Keypad } from "../keypad/keypad.js";
import { Ledger, newId } from "../keypad/ledger.js";
import { describe } from "../keypad/news.js";
import { same } from "../scoring/match.js";
import { store } from "./store.js";
import { Sync } from "./sync.js";

/**
 * @typedef {object} About All that is known of a match but its numbers.
 * @property {string} [address] With its edit key.
 * @property {string} [watch] Its address with its watch key.
 * @property {string} [fileId] Its id in files, unless that is the id that this phone has for it.
 * @property {string[]} [former] What `address` was, before the links were replaced.
 * @property {boolean} [isOutdated] Whether `watch` has been replaced since `address` was learnt.
 * @property {string} [day] The one that it is listed under.
 * @property {boolean} [isExample]
 * @property {boolean} [hasCards] Whether a game against the bots fills it.
 * @property {boolean} [numbersOnly] Whether `address` is a tournament table's.
 * @property {boolean} [deleted]
 * @property {string} [deletion] The id of the request that has yet to tell the server of that.
 * @property {{code: string, message: string}} [refusal] Why the server would not take it.
 * @property {Menu} [menu]
 * @property {string} [evening] The id of its evening, if this phone has that.
 * @property {{name: string, where: string, address: string}[] | null} [moved] Where its players
 *   are now, if its table was seated again.
 *
 * For a match that was begun on this phone:
 * @property {number} [begun] When.
 * @property {string} [secret] The id of the request that stores it.
 * @property {boolean} [sent] That request may have arrived, with only the answer lost.
 * @property {string} [scorebook] The id of the one that it goes into, or "new".
 * @property {boolean} [joins] Whether its evening sends it, as one of its changes.
 * @property {boolean} [isNumbered] Whether its title is its number in its evening.
 * @property {string} [follows] The id of the match whose rematch it is.
 * @property {boolean} [isAnother] Whether that match was known to have a rematch already.
 * @property {boolean} [hasRival] Whether another phone had begun that rematch first.
 * @property {string} [sameAs] The id of that phone's rematch, if this one has given way to it.
 *
 * @typedef {object} Menu What only the server can tell about it: see `web/phone/views.py`.
 * @property {string | null} [evening] Its evening's address.
 * @property {string} blankSheet
 * @property {string} fontNotice
 * @property {string[]} remarks
 * @property {{id: string, name: string, address: string, mayEdit: boolean} | null} book
 * @property {{id: string, name: string}[]} otherBooks
 */

/** @param {string} id @returns {About} */
export const aboutOf = (id) => store.get(`${id}:about`) ?? {};

/** Whether no server is known to have it. @param {About} about */
export const isOnlyHere = ({ address, watch }) => !address && !watch;

/** A match that came in a file has its position there as `begun`. Any real time is far larger. */
const LAST_POSITION = 1_000_000;

/** @param {About} about */
export const cameInAFile = ({ begun }) => Number(begun) < LAST_POSITION;

/** @param {About} about @param {string} link */
export const isEditLink = ({ address, former = [] }, link) => [address, ...former].includes(link);

export class PhoneMatch {
  /** @param {string} id It outlasts the match's links. @param {State} state */
  constructor(id, state) {
    this.id = id;
    this.ledger = new Ledger(state);
    this.keypad = new Keypad(this.ledger);
    this.keypad.keepsScore = false; // Until its page says so.
    this.sync = new Sync(this);
    /** What the store holds, as far as this tab knows. */
    this.stored = { state, undo: "", changes: /** @type {Map<string, Change>} */ (new Map()) };
    this.load();
  }

  get about() {
    return aboutOf(this.id);
  }

  /** @param {About} news */
  note(news) {
    const { about } = this;
    if (!same({ ...about, ...news }, about)) store.set(`${this.id}:about`, { ...about, ...news });
  }

  get isOnlyHere() {
    return isOnlyHere(this.about);
  }

  /** Whether the server no longer knows this phone's link: it was replaced, or the match erased. */
  get isUnknown() {
    return !this.isOnlyHere && this.about.refusal?.code === "unknown_key";
  }

  /** Whether its money is settled with an evening's. */
  get isCarried() {
    return this.ledger.confirmed.event === "evening";
  }

  /** Of its page, with the most access that this phone has. */
  get address() {
    const { address, watch } = this.about;
    return address ?? watch ?? `/phone/${this.id}`;
  }

  /** With its game's play rules. */
  get refereeAddress() {
    return `/legal?${new URLSearchParams(store.get(`${this.id}:game`)?.game.play_rules)}`;
  }

  /** When it was last opened or begun. 0 if it has only been listed. @returns {number} */
  get openedAt() {
    return store.get(`${this.id}:match`)?.time ?? 0;
  }

  noteOpened() {
    store.set(`${this.id}:match`, { time: Date.now(), state: this.ledger.confirmed });
  }

  /** @param {boolean} deleted */
  setDeleted(deleted) {
    this.note({ deleted, deletion: newId(), refusal: undefined });
    this.sync.isGone = false;
  }

  /** Take in what an earlier page, or another tab, has kept. */
  load() {
    const { id, ledger, keypad, stored } = this;
    const changes = store.keys(`${id}:change:`).flatMap((key) => store.get(key) ?? []);
    changes.sort((one, other) => one.order - other.order);
    stored.changes = new Map(changes.map((change) => [change.id, change]));
    ledger.changes = JSON.parse(JSON.stringify(changes));
    keypad.log.actions = store.get(`${id}:undo`)?.actions ?? { undo: [], redo: [] };
    stored.undo = JSON.stringify(keypad.log.actions);
    const state = store.get(`${id}:match`)?.state;
    if (state?.revision >= ledger.confirmed.revision) stored.state = ledger.confirmed = state;
    ledger.replay();
    keypad.endOrphanedCorrection();
  }

  /** As `load`, and say what another tab has changed. */
  reload() {
    const { ledger, keypad } = this;
    const [before, last] = [ledger.shown, keypad.log.next("undo")];
    this.load();
    const news = describe(before, ledger.shown);
    if (news) keypad.tell(news);
    if (!same(last, keypad.log.next("undo"))) keypad.notice.undoable = false;
  }

  /** New changes go in first and old ones go out last, so that a crash between loses nothing. */
  save() {
    const { id, ledger, keypad, stored } = this;
    let last = -1;
    for (const change of ledger.changes) {
      const { order = -1 } = change;
      change.order = last = order > last ? order : Math.max(last + 1, Date.now());
      if (same({ ...change, version: 0 }, { ...stored.changes.get(change.id), version: 0 }))
        continue;
      store.set(`${id}:change:${change.id}`, change);
      stored.changes.set(change.id, JSON.parse(JSON.stringify(change)));
    }
    if (stored.state !== ledger.confirmed)
      store.set(`${id}:match`, { time: this.openedAt, state: (stored.state = ledger.confirmed) });
    for (const gone of stored.changes.keys()) {
      if (ledger.changes.some((change) => change.id === gone)) continue;
      store.remove(`${id}:change:${gone}`);
      stored.changes.delete(gone);
    }
    const { actions } = keypad.log;
    if (stored.undo !== (stored.undo = JSON.stringify(actions)))
      store.set(`${id}:undo`, { actions });
  }
}
