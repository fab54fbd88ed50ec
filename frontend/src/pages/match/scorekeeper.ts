// What a tap or a key on the match page does. Everything goes through `act`.

import { redraw } from "../../browser/page.ts";
import { tabStore } from "../../browser/store.ts";
import { valueAt } from "../../keypad/cells.ts";
import type { Keypad } from "../../keypad/keypad.ts";
import type { Direction } from "../../keypad/ledger.ts";
import { cellLine } from "../../keypad/news.ts";
import type { Typing } from "../../keypad/readings.ts";
import { undoOrRedo } from "../../keypad/undo.ts";
import { navigation } from "../../parts/navigation.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { allowCallsOfOne } from "../../scoring/editing.ts";
import type { Count } from "../../scoring/match.ts";
import { same } from "../../scoring/match.ts";
import { _, joined } from "../../wording/language.ts";
import { keepScreenOn } from "./wake-lock.ts";

const DOUBLE_TAP = 700;

/** For a moment, cover where a key was, so that a second tap presses nothing. */
function cover({ left, top, width, height }: DOMRect) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

export class Scorekeeper {
  match: PhoneMatch;
  keypad: Keypad;
  /** Digits from a keyboard that wait to be understood. It is set by the first key press. */
  typing?: Typing;
  /** What was being asked when the waiting digits were typed. */
  typedFor: unknown;
  /** The server's undo or redo. The next press waits for it. */
  asking: Promise<void> | null;
  unfinishedKey: string;
  unfinished: object;

  constructor(match: PhoneMatch) {
    this.match = match;
    this.keypad = match.keypad;
    this.typedFor = null;
    this.asking = null;
    this.unfinishedKey = `${match.id}:unfinished`;
    this.unfinished = {};
    this.nameWhatWasUnfinished();
  }

  /** A correction and waiting digits end with the page. The next page says so. */
  nameWhatWasUnfinished() {
    const { keypad } = this;
    const { cells = [], what, digits } = tabStore.get(this.unfinishedKey) ?? {};
    // If the form of its round has changed the same cells, that has finished the correction.
    const isFinished = cells.every((cell: any) => valueAt(keypad.ledger.shown, cell) !== cell.was);
    const dropped = joined([
      !isFinished && _("This correction was not finished, and is not saved: %(what)s.", { what }),
      digits && _("What was typed, %(digits)s, is not entered.", { digits }),
    ]);
    if (dropped) keypad.tell(joined([keypad.notice.text, dropped]));
  }

  act(action: () => unknown) {
    this.keypad.hush();
    action();
    this.typedFor = this.keypad.question;
    this.match.save();
    redraw();
    this.match.sync.flush();
    navigation.fetchAhead();
  }

  /** The keys give way to buttons when the match ends, and those to the keys when it goes on. */
  actInPlace({ target }: Event, action: () => unknown) {
    const wasAsking = Boolean(this.keypad.question);
    const box = (target as Element).closest("button")?.getBoundingClientRect();
    this.act(action);
    if (box && wasAsking !== Boolean(this.keypad.question)) cover(box);
  }

  get digits() {
    return this.typing?.digits ?? "";
  }

  clearDigits() {
    if (this.typing) this.typing.digits = "";
  }

  /** Digits belong to the cell that was asked for when they were typed. */
  dropDigits() {
    const { digits } = this;
    this.clearDigits();
    if (digits) this.keypad.complain(_("What was typed, %(digits)s, is not entered.", { digits }));
  }

  /** Called before each drawing of the keypad. */
  dropStaleDigits() {
    if (!same(this.typedFor, this.keypad.question)) this.dropDigits();
  }

  /** Called after each drawing. In a tap, that is the only time that WebKit grants a wake lock. */
  drawn() {
    const { ledger, corrected: cells } = this.keypad;
    const what = cells.map((cell) => cellLine(ledger.shown, cell)).join("; ");
    const unfinished = { cells, what, digits: this.digits };
    if (!same(unfinished, this.unfinished)) tabStore.set(this.unfinishedKey, unfinished);
    this.unfinished = unfinished;
    keepScreenOn(Boolean(ledger.result.next));
  }

  tap(tap: Event, value: Count) {
    this.actInPlace(tap, () => {
      this.dropDigits();
      this.keypad.tap(value);
    });
  }

  pick(round: number, seat: number) {
    this.act(() => {
      if (!this.typing?.end()) this.dropDigits();
      this.keypad.pick(round, this.keypad.ledger.shown.seating[seat]);
    });
  }

  undoOrRedo(direction: Direction) {
    if (this.asking) this.asking.then(() => this.act(() => this.undoOrRedo(direction)));
    else if (this.digits) this.clearDigits();
    else if (!undoOrRedo(this.keypad, direction)) {
      this.asking = this.match.sync.request(direction).then(() => void (this.asking = null));
    }
  }

  allowOne() {
    const { keypad } = this;
    this.clearDigits();
    keypad.edit(allowCallsOfOne(keypad.ledger.shown.match));
    keypad.hush();
    keypad.tap(1);
  }
}
