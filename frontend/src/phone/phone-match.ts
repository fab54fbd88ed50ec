// A match as this phone has it, and keeping it in the store.
//
// Each waiting change has a key of its own, and a tab writes only what it has altered. So no tab
// can write over a number that another is just recording.

import type { State } from "../keypad/cells.ts";
import type { Change } from "../keypad/ledger.ts";
import { Keypad } from "../keypad/keypad.ts";
import { Ledger, newId } from "../keypad/ledger.ts";
import { describe } from "../keypad/news.ts";
import { same } from "../scoring/match.ts";
import { store } from "../browser/store.ts";
import { Sync } from "./sync.ts";

/** All that is known of a match but its numbers. */
export type About = {
  /** With its edit key. */
  address?: string;
  /** Its address with its watch key. */
  watch?: string;
  /** Its id in files, unless that is the id that this phone has for it. */
  fileId?: string;
  /** What `address` was, before the links were replaced. */
  former?: string[];
  /** Whether `watch` has been replaced since `address` was learnt. */
  isOutdated?: boolean;
  /** The one that it is listed under. */
  day?: string;
  isExample?: boolean;
  /** Whether a game against the bots fills it. */
  hasCards?: boolean;
  /** Whether `address` is a tournament table's. */
  numbersOnly?: boolean;
  deleted?: boolean;
  /** The id of the request that has yet to tell the server of that. */
  deletion?: string;
  /** Why the server would not take it. */
  refusal?: { code: string; message: string };
  menu?: Menu;
  /** The id of its evening, if this phone has that. */
  evening?: string;
  /**
   * Where its players
   * are now, if its table was seated again.
   *
   * For a match that was begun on this phone:
   */
  moved?: { name: string; where: string; address: string }[] | null;
  /** When. */
  begun?: number;
  /** The id of the request that stores it. */
  secret?: string;
  /** That request may have arrived, with only the answer lost. */
  sent?: boolean;
  /** The id of the one that it goes into, or "new". */
  scorebook?: string;
  /** Whether its evening sends it, as one of its changes. */
  joins?: boolean;
  /** Whether its title is its number in its evening. */
  isNumbered?: boolean;
  /** The id of the match whose rematch it is. */
  follows?: string;
  /** Whether that match was known to have a rematch already. */
  isAnother?: boolean;
  /** Whether another phone had begun that rematch first. */
  hasRival?: boolean;
  /** The id of that phone's rematch, if this one has given way to it. */
  sameAs?: string;
};

/** What only the server can tell about it: see `web/phone/views.py`. */
export type Menu = {
  /** Its evening's address. */
  evening?: string | null;
  blankSheet: string;
  fontNotice: string;
  remarks: string[];
  book: { id: string; name: string; address: string; mayEdit: boolean } | null;
  otherBooks: { id: string; name: string }[];
};

export const aboutOf = (id: string): About => store.get(`${id}:about`) ?? {};

/** Whether no server is known to have it. */
export const isOnlyHere = ({ address, watch }: About) => !address && !watch;

/** A match that came in a file has its position there as `begun`. Any real time is far larger. */
const LAST_POSITION = 1_000_000;

export const cameInAFile = ({ begun }: About) => Number(begun) < LAST_POSITION;

export const isEditLink = ({ address, former = [] }: About, link: string) =>
  [address, ...former].includes(link);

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
