// What a tap or a key on the match page does. Everything goes through `act`.

/** @import {Count} from "../scoring/match.js" */
/** @import {Direction} from "../keypad/ledger.js" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
import { navigation } from "../app/navigation.js";
import { redraw } from "../app/page.js";
import { valueAt } from "../keypad/cells.js";
import { cellLine } from "../keypad/news.js";
import { Typing } from "../keypad/readings.js";
import { undoOrRedo } from "../keypad/undo.js";
import { tabStore } from "../phone/store.js";
import { allowCallsOfOne } from "../scoring/editing.js";
import { same } from "../scoring/match.js";
import { _, joined } from "../wording/language.js";
import { keyListener } from "./keyboard.js";
import { keepScreenOn } from "./wake-lock.js";

const DOUBLE_TAP = 700;

/** For a moment, cover where a key was, so that a second tap presses nothing. @param {DOMRect} box */
function cover({ left, top, width, height }) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

export class Scorekeeper {
  /** @param {PhoneMatch} match */
  constructor(match) {
    this.match = match;
    this.keypad = match.keypad;
    this.typing = new Typing(this.keypad);
    /** What was being asked when the waiting digits were typed. @type {unknown} */
    this.typedFor = null;
    /** The server's undo or redo. The next press waits for it. @type {Promise<void> | null} */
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
    const isFinished = cells.every(
      (/** @type {any} */ cell) => valueAt(keypad.ledger.shown, cell) !== cell.was,
    );
    const dropped = joined([
      !isFinished && _("This correction was not finished, and is not saved: %(what)s.", { what }),
      digits && _("What was typed, %(digits)s, is not entered.", { digits }),
    ]);
    if (dropped) keypad.tell(joined([keypad.notice.text, dropped]));
  }

  /** @param {() => unknown} action */
  act(action) {
    this.keypad.hush();
    action();
    this.typedFor = this.keypad.question;
    this.match.save();
    redraw();
    this.match.sync.flush();
    navigation.fetchAhead();
  }

  /** The keys give way to buttons when the match ends, and those to the keys when it goes on. @param {Event} tap @param {() => unknown} action */
  actInPlace({ target }, action) {
    const wasAsking = Boolean(this.keypad.question);
    const box = /** @type {Element} */ (target).closest("button")?.getBoundingClientRect();
    this.act(action);
    if (box && wasAsking !== Boolean(this.keypad.question)) cover(box);
  }

  /** Digits belong to the cell that was asked for when they were typed. */
  dropDigits() {
    const { digits } = this.typing;
    this.typing.digits = "";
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
    const unfinished = { cells, what, digits: this.typing.digits };
    if (!same(unfinished, this.unfinished)) tabStore.set(this.unfinishedKey, unfinished);
    this.unfinished = unfinished;
    keepScreenOn(Boolean(ledger.result.next));
  }

  /** @param {Event} tap @param {Count} value */
  tap(tap, value) {
    this.actInPlace(tap, () => {
      this.dropDigits();
      this.keypad.tap(value);
    });
  }

  /** @param {number} round @param {number} seat */
  pick(round, seat) {
    this.act(() => {
      if (!this.typing.end()) this.dropDigits();
      this.keypad.pick(round, this.keypad.ledger.shown.seating[seat]);
    });
  }

  /** @param {Direction} direction */
  undoOrRedo(direction) {
    if (this.asking) this.asking.then(() => this.act(() => this.undoOrRedo(direction)));
    else if (this.typing.digits) this.typing.digits = "";
    else if (!undoOrRedo(this.keypad, direction)) {
      this.asking = this.match.sync.request(direction).then(() => void (this.asking = null));
    }
  }

  allowOne() {
    const { keypad } = this;
    this.typing.digits = "";
    keypad.edit(allowCallsOfOne(keypad.ledger.shown.match));
    keypad.hush();
    keypad.tap(1);
  }

  /** @returns {() => void} To call when the page is left. */
  listen() {
    const { keypad } = this;
    const onKey = keyListener(this);
    function onHiding() {
      if (document.hidden) keypad.skip();
      redraw();
    }
    addEventListener("keydown", onKey);
    document.addEventListener("visibilitychange", onHiding);
    return () => {
      removeEventListener("keydown", onKey);
      document.removeEventListener("visibilitychange", onHiding);
      keypad.cancel();
      keypad.skip();
      keypad.hush();
      keepScreenOn(false);
    };
  }
}
