// The matches on this phone: those begun here, and those of the server that were opened here.

/** @import {State} from "../keypad/cells.js" */
/** @import {About} from "../match/store.js" */
/** @import {Match} from "../scoring/match.js" */
import { Keypad } from "../keypad/keypad.js";
import { Ledger } from "../keypad/ledger.js";
import { Store, about, note, read, write } from "../match/store.js";
import { standIn } from "./addresses.js";
import { pageAddress } from "./site.js";

const KEPT_FOR = 30 * 24 * 3600 * 1000;
const SCOREBOOK = "callbreak:scorebook";

const randomHex = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((n) => n.toString(16).padStart(2, "0"))
    .join("");

/** @param {string} id @returns {number} When it was last opened or begun. */
export const lastOpened = (id) => read(`callbreak:${id}:match`)?.time ?? 0;

/** The latest first. */
export function ids() {
  try {
    const found = Object.keys(localStorage).flatMap(
      (key) => /^callbreak:(\w+):about$/.exec(key)?.[1] ?? [],
    );
    const timed = found.map((id) => ({ id, time: lastOpened(id) })).filter(({ time }) => time);
    return timed.sort((one, other) => other.time - one.time).map(({ id }) => id);
  } catch {
    return [];
  }
}

/** @param {string} address Such as /m/KEY. */
export const idAt = (address) =>
  ids().find((id) => [about(id).address, about(id).watch].includes(address));

/** Whether no server is known to have it. @param {About} about */
export const isOnlyHere = ({ address, watch }) => !address && !watch;

/** @param {string} id */
export const hasChanges = (id) => read(`callbreak:${id}:own`)?.changes.length > 0;

/** A match on this phone, as it stands now. */
export class Held {
  /** @param {string} id @param {State} state */
  constructor(id, state) {
    this.id = id;
    this.ledger = new Ledger(state);
    this.keypad = new Keypad(this.ledger);
    this.store = new Store(id, this.keypad);
    this.store.written.confirmed = state;
    this.store.load();
  }

  /** @param {string | null | undefined} id */
  static open(id) {
    const state = read(`callbreak:${id}:match`)?.state;
    return id && state ? new Held(id, state) : null;
  }

  /** The one that this page is about. */
  static here() {
    const { address } = standIn(location.pathname);
    return Held.open(new URLSearchParams(location.search).get("match") ?? idAt(address));
  }

  get about() {
    return about(this.id);
  }

  get mayEdit() {
    return Boolean(this.about.address) || isOnlyHere(this.about);
  }

  /** Whether the server cannot have it, so that anything about it can still be changed here. */
  get isUnsent() {
    return isOnlyHere(this.about) && !this.about.sent;
  }

  /** Of its match page. */
  get address() {
    return this.about.address ?? this.about.watch ?? pageAddress("match", this.id);
  }

  /** Go to its page, which says this. */
  show({ text, undoable } = this.keypad.notice) {
    const said = JSON.stringify({ said: text, undoable });
    try {
      if (text) sessionStorage.setItem(`${this.store.prefix}unfinished`, said);
    } finally {
      location.assign(this.address);
    }
  }

  /** It becomes a new match, with all its numbers. @param {string | undefined} scorebook */
  beginAnew(scorebook, deleted = false) {
    const about = { scorebook, deleted, isExample: this.about.isExample };
    const id = begin(this.ledger.shown.match, about, this.leftOver);
    if (id) forget(this.id);
    return Held.open(id);
  }

  /** The changes that do not fit yet, for a match that starts from the one that is shown. */
  get leftOver() {
    const { changes, ready, shown } = this.ledger;
    const seat = (/** @type {number} */ player) => shown.seating.indexOf(player);
    return changes
      .filter((change) => !ready.includes(change))
      .map(({ id, cells, edit, aside }) => ({
        id,
        aside,
        cells: cells.map((cell) => ({ ...cell, player: seat(cell.player) })),
        edit: edit && { ...edit, seating: edit.seating.map(seat) },
      }));
  }
}

/** Make this the match that changes start from. @param {string} id @param {Match} match @param {object[]} changes */
function settle(id, match, changes = [], time = Date.now()) {
  const pointers = { numbering: 1, rematch: false, undoTo: null, redoTo: null, fontNotice: "" };
  const file = { format: "callbreak-match", version: 1, ...match };
  const state = { revision: 0, match: file, seating: [...match.players.keys()], ...pointers };
  return (
    write(`callbreak:${id}:match`, { time, state }) &&
    write(`callbreak:${id}:own`, { changes, actions: { undo: [], redo: [] } })
  );
}

/** @param {string} id */
export function forget(id) {
  const prefix = `callbreak:${id}:`;
  for (const key of Object.keys(localStorage))
    if (key.startsWith(prefix)) localStorage.removeItem(key);
}

/** @param {string | undefined} id Of the scorebook that this browser's new matches go into. */
export const noteScorebook = (id) => id && write(SCOREBOOK, { id });

/**
 * @param {Match} match @param {About} more @param {object[]} [changes]
 * @returns {string} Its id; "" if the browser would not keep it.
 */
export function begin(match, more = {}, changes = []) {
  const id = randomHex();
  const about = { begun: Date.now(), secret: randomHex(), scorebook: read(SCOREBOOK)?.id, ...more };
  return settle(id, match, changes) && note(id, about) ? id : "";
}

/** Make room. After a month, what the server has goes, and the rest loses its undo. */
export function tidyShelf() {
  for (const id of ids()) {
    const [time, known] = [lastOpened(id), about(id)];
    if (time > Date.now() - KEPT_FOR) continue;
    if (isOnlyHere(known) ? known.deleted : !hasChanges(id)) forget(id);
    const held = hasChanges(id) && Held.open(id);
    if (held && held.isUnsent) settle(id, held.ledger.shown.match, held.leftOver, time);
  }
}
