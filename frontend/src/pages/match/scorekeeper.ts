// What a tap or a key press on the match page does. Each goes through `Scorekeeper.act`, which
// stores the change, draws the page again and sends the change to the server.
//
// A cell is a change of one player's call or tricks, from the value that `was` there. The keypad's
// `question` is the round, field and player that it asks for. `keypad.ledger.shown` is the match as
// the screen shows it, and its `seating` has the id of the player in each seat.

import { redraw } from "../../browser/page.ts";
import { tabStore } from "../../browser/store.ts";
import type { Cell } from "../../keypad/cells.ts";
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
import { keepScreenOn } from "../../browser/wake-lock.ts";

/** How long a double tap can take, in milliseconds. */
const DOUBLE_TAP = 700;

/** Cover where a key was for a moment, so that a second tap presses nothing. */
function cover({ left, top, width, height }: DOMRect) {
  const shield = document.createElement("div");
  shield.className = "shield";
  shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

/** Joins the match page to its keypad, which decides what is asked and touches no page itself. */
export class Scorekeeper {
  match: PhoneMatch;
  keypad: Keypad;
  /** Digits from a keyboard that wait to be understood. It is set by the first key press. */
  typing?: Typing;
  /** What was being asked when the waiting digits were typed. */
  typedFor: unknown;
  /** An undo or a redo that the server is working on. The next press waits for it. */
  serverUndo: Promise<void> | null;
  /** The key under which this tab's store holds `unfinished`. */
  unfinishedKey: string;
  /** The half-made correction and the waiting digits, as they were last stored. */
  unfinished: object;

  constructor(match: PhoneMatch) {
    this.match = match;
    this.keypad = match.keypad;
    this.typedFor = null;
    this.serverUndo = null;
    this.unfinishedKey = `${match.id}:unfinished`;
    this.unfinished = {};
    this.nameWhatWasUnfinished();
  }

  /**
   * Tell the user of a correction or of typed digits that were lost when the page was last left.
   */
  nameWhatWasUnfinished() {
    const { keypad } = this;
    const { cells = [], what, digits } = tabStore.get(this.unfinishedKey) ?? {};
    // The user may have left for the round's own form. If none of the numbers is as it was, that
    // form has finished the correction.
    const isFinished = cells.every((cell: Cell) => valueAt(keypad.ledger.shown, cell) !== cell.was);
    const dropped = joined([
      !isFinished && _("This correction was not finished, and is not saved: %(what)s.", { what }),
      digits && _("What was typed, %(digits)s, is not entered.", { digits }),
    ]);
    if (dropped) keypad.tell(joined([keypad.notice.text, dropped]));
  }

  /** Clear the last messages and run the action. Then store, draw and send what it changed. */
  act(action: () => unknown) {
    this.keypad.hush();
    action();
    this.typedFor = this.keypad.question;
    this.match.save();
    redraw();
    this.match.sync.flush();
    navigation.fetchAhead();
  }

  /**
   * Run a button's action with `act`, and guard against a double tap. The keys give way to buttons
   * when the match ends, and the buttons to keys when it goes on, so a second tap could press
   * something else.
   */
  actInPlace({ target }: Event, action: () => unknown) {
    const wasAsking = Boolean(this.keypad.question);
    const box = (target as Element).closest("button")?.getBoundingClientRect();
    this.act(action);
    if (box && wasAsking !== Boolean(this.keypad.question)) cover(box);
  }

  /** The typed digits that have not been entered yet. */
  get digits() {
    return this.typing?.digits ?? "";
  }

  clearDigits() {
    if (this.typing) this.typing.digits = "";
  }

  /** Clear the typed digits, and tell the user that they were not entered. */
  dropDigits() {
    const { digits } = this;
    this.clearDigits();
    if (digits) this.keypad.complain(_("What was typed, %(digits)s, is not entered.", { digits }));
  }

  /**
   * Drop the digits if the question has changed, as they belong to the cell that was asked for when
   * they were typed. Call this before each drawing of the keypad.
   */
  dropStaleDigits() {
    if (!same(this.typedFor, this.keypad.question)) this.dropDigits();
  }

  /**
   * Store what is unfinished, and keep the screen on. Call this after each drawing: the drawing
   * that follows a tap is the only time that WebKit grants a wake lock. The screen is kept on only
   * until the match is over.
   */
  drawn() {
    // `corrected` is what a half-made correction has changed so far.
    const { ledger, corrected: cells } = this.keypad;
    const what = cells.map((cell) => cellLine(ledger.shown, cell)).join("; ");
    const unfinished = { cells, what, digits: this.digits };
    if (!same(unfinished, this.unfinished)) tabStore.set(this.unfinishedKey, unfinished);
    this.unfinished = unfinished;
    keepScreenOn(Boolean(ledger.result.next));
  }

  /** Enter the value of a key that was tapped. */
  tap(tap: Event, value: Count) {
    this.actInPlace(tap, () => {
      this.dropDigits();
      this.keypad.tap(value);
    });
  }

  /** Point the keypad at a player's number on the score sheet. Any typed number is ended first. */
  pick(round: number, seat: number) {
    this.act(() => {
      if (!this.typing?.end()) this.dropDigits();
      this.keypad.pick(round, this.keypad.ledger.shown.seating[seat]);
    });
  }

  /**
   * Undo or redo one thing. If digits are waiting, they are cleared instead. If this phone has
   * nothing of its own left, the server is asked to undo or redo the match's last change.
   */
  undoOrRedo(direction: Direction) {
    if (this.serverUndo) this.serverUndo.then(() => this.act(() => this.undoOrRedo(direction)));
    else if (this.digits) this.clearDigits();
    else if (!undoOrRedo(this.keypad, direction)) {
      this.serverUndo = this.match.sync.request(direction).then(() => {
        this.serverUndo = null;
      });
    }
  }

  /** Change the rules to allow calls of 1, and enter a 1. */
  allowOne() {
    const { keypad } = this;
    this.clearDigits();
    keypad.edit(allowCallsOfOne(keypad.ledger.shown.match));
    keypad.hush();
    keypad.tap(1);
  }
}
