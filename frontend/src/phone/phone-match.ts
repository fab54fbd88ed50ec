// A match as this phone has it, and keeping it in the store.
//
// Each waiting change has a key of its own, and a tab writes only what it has altered. So no tab
// can write over a number that another is just recording.

import { store } from "../browser/store.ts";
import type { State } from "../keypad/cells.ts";
import { Keypad } from "../keypad/keypad.ts";
import type { Change } from "../keypad/ledger.ts";
import { Ledger, newId } from "../keypad/ledger.ts";
import { describe } from "../keypad/news.ts";
import { same } from "../scoring/match.ts";
import type { About } from "./about.ts";
import { aboutOf, isOnlyHere } from "./about.ts";
import { Sync } from "./sync.ts";

export class PhoneMatch {
  id: string;
  ledger: Ledger;
  keypad: Keypad;
  sync: Sync;
  /** What the store holds, as far as this tab knows. */
  stored: { state: State; undo: string; changes: Map<string, Change> };

  /** @param id It outlasts the match's links. */
  constructor(id: string, state: State) {
    this.id = id;
    this.ledger = new Ledger(state);
    this.keypad = new Keypad(this.ledger);
    this.keypad.keepsScore = false; // Until its page says so.
    this.sync = new Sync(this);
    this.stored = { state, undo: "", changes: new Map() as Map<string, Change> };
    this.load();
  }

  get about() {
    return aboutOf(this.id);
  }

  note(news: About) {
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

  /** When it was last opened or begun. 0 if it has only been listed. */
  get openedAt(): number {
    return store.get(`${this.id}:match`)?.time ?? 0;
  }

  noteOpened() {
    store.set(`${this.id}:match`, { time: Date.now(), state: this.ledger.confirmed });
  }

  setDeleted(deleted: boolean) {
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
