// One match on this phone, and keeping it in the store (localStorage).
//
// A match has three working parts. Its ledger holds the last state that the server `confirmed`, the
// `changes` that still wait, and the state that is `shown` with those applied. Its keypad turns
// taps into changes, and keeps the log for Undo. Its sync sends the changes.
//
// Each waiting change has a key of its own, and a tab writes only what it has altered. So no tab
// can write over a number that another is just recording. `docs/offline.md` lists the keys.

import { store } from "../browser/store.ts";
import type { State } from "../keypad/cells.ts";
import { Keypad } from "../keypad/keypad.ts";
import type { Change } from "../keypad/ledger.ts";
import { Ledger, newId } from "../keypad/ledger.ts";
import { describe } from "../keypad/news.ts";
import { same } from "../scoring/match.ts";
import type { About } from "./about.ts";
import { aboutOf, isOnlyHere, progressOf } from "./about.ts";
import { Sync } from "./sync.ts";

/** What the store holds of a match, as far as this tab knows. `save` writes only what differs. */
type Stored = {
  state: State;
  /** The undo log's actions, as JSON. */
  undo: string;
  /** A copy of each waiting change, by its id. */
  changes: Map<string, Change>;
};

const deepCopy = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Read a match's waiting changes from the store, oldest first. */
function readChanges(id: string): Change[] {
  const changes = store.keys(`${id}:change:`).flatMap((key) => store.get(key) ?? []);
  return changes.sort((one, other) => one.order - other.order);
}

/**
 * Give each change an `order` above that of the change before it, unless it has one. A new order
 * is the time if possible, so that the changes of two tabs fall into place.
 */
function putInOrder(changes: Change[]) {
  let previous = -1;
  for (const change of changes) {
    const { order = -1 } = change;
    change.order = order > previous ? order : Math.max(previous + 1, Date.now());
    previous = change.order;
  }
}

/** Whether a change equals its stored copy, apart from the `version` that the store adds. */
const isUnaltered = (change: Change, copy?: Change) =>
  same({ ...change, version: 0 }, { ...copy, version: 0 });

export class PhoneMatch {
  /** The match's id, which stays the same when its links are replaced. */
  id: string;
  ledger: Ledger;
  keypad: Keypad;
  sync: Sync;
  private stored: Stored;

  constructor(id: string, state: State) {
    this.id = id;
    this.ledger = new Ledger(state);
    this.keypad = new Keypad(this.ledger);
    this.keypad.keepsScore = false; // The match's page turns this on.
    this.sync = new Sync(this);
    this.stored = { state, undo: "", changes: new Map() };
    this.load();
  }

  /** All that is known of the match but its numbers. It is read from the store each time. */
  get about() {
    return aboutOf(this.id);
  }

  /** Store new values for some fields of `about`. A field that is given as undefined is removed. */
  note(news: About) {
    const { about } = this;
    const updated = { ...about, ...news };
    if (!same(updated, about)) store.set(`${this.id}:about`, updated);
  }

  /** Whether no server is known to have the match. */
  get isOnlyHere() {
    return isOnlyHere(this.about);
  }

  /** Whether the server no longer knows this phone's link: it was replaced, or the match erased. */
  get isUnknown() {
    return progressOf(this.about).is === "unknown";
  }

  /**
   * Whether the match is part of an evening: a series of matches whose money is carried into one
   * account, and settled there.
   */
  get isCarried() {
    return this.ledger.confirmed.event === "evening";
  }

  /**
   * The address of the match's page, with the most access that this phone has: its link for
   * editing, or else its link for watching, or else a page that only this phone has.
   */
  get address() {
    const { address, watch } = this.about;
    return address ?? watch ?? `/phone/${this.id}`;
  }

  /**
   * The address of the page "Was that card legal?". If the match was played against the bots, it
   * carries that game's rules on which cards may be played.
   */
  get refereeAddress() {
    const playRules = store.get(`${this.id}:game`)?.game.play_rules;
    return `/legal?${new URLSearchParams(playRules)}`;
  }

  /** When the match was last opened or begun. It is 0 if the match has only been listed. */
  get openedAt(): number {
    return store.get(`${this.id}:match`)?.time ?? 0;
  }

  noteOpened() {
    store.set(`${this.id}:match`, { time: Date.now(), state: this.ledger.confirmed });
  }

  /** Delete the match or bring it back. The outbox then tells the server. */
  setDeleted(deleted: boolean) {
    this.note({ deleted, deletion: newId(), refusal: undefined });
    this.sync.noteFound();
  }

  /** Read from the store what an earlier page, or another tab, has kept of the match. */
  load() {
    const { id, ledger, keypad, stored } = this;
    const changes = readChanges(id);
    stored.changes = new Map(changes.map((change) => [change.id, change]));
    ledger.changes = deepCopy(changes);

    keypad.log.actions = store.get(`${id}:undo`)?.actions ?? { undo: [], redo: [] };
    stored.undo = JSON.stringify(keypad.log.actions);

    const state: State | undefined = store.get(`${id}:match`)?.state;
    if (state && state.revision >= ledger.confirmed.revision) {
      stored.state = state;
      ledger.confirmed = state;
    }
    ledger.replay();
    // The user may be halfway through correcting numbers that the match no longer has.
    keypad.endOrphanedCorrection();
  }

  /** Read the match from the store again, and tell the user what another tab has changed. */
  reload() {
    const { ledger, keypad } = this;
    const before = ledger.shown;
    const lastAction = keypad.log.next("undo");
    this.load();
    const news = describe(before, ledger.shown);
    if (news) keypad.tell(news);
    // The Undo beside the notice would now take back something else than the notice tells of.
    if (!same(lastAction, keypad.log.next("undo"))) keypad.notice.undoable = false;
  }

  /**
   * Write to the store whatever this tab has altered. New changes go in before the confirmed state,
   * and old ones go out after it, so that a crash in between loses nothing.
   */
  save() {
    const { id, ledger, keypad, stored } = this;
    putInOrder(ledger.changes);
    for (const change of ledger.changes) {
      if (isUnaltered(change, stored.changes.get(change.id))) continue;
      store.set(`${id}:change:${change.id}`, change);
      stored.changes.set(change.id, deepCopy(change));
    }

    if (stored.state !== ledger.confirmed) {
      stored.state = ledger.confirmed;
      store.set(`${id}:match`, { time: this.openedAt, state: ledger.confirmed });
    }

    for (const changeId of stored.changes.keys()) {
      if (ledger.changes.some((change) => change.id === changeId)) continue;
      store.remove(`${id}:change:${changeId}`);
      stored.changes.delete(changeId);
    }

    const { actions } = keypad.log;
    const undo = JSON.stringify(actions);
    if (stored.undo !== undo) {
      stored.undo = undo;
      store.set(`${id}:undo`, { actions });
    }
  }
}
