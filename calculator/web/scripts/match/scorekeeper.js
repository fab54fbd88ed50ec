// The scorekeeper's side of the page: taps and keys, what is kept on the phone, and the screen.

/** @import {State} from "../keypad/cells.js" */
/** @import {Direction} from "../keypad/ledger.js" */
/** @import {Page} from "./sheet.js" */
/** @import {Store} from "./store.js" */
/** @import {Sync} from "./sync.js" */
import { h } from "../common/dom.js";
import { $ } from "../morph.js";
import { BUTTON_EDITS } from "../scoring/editing.js";
import { same } from "../scoring/match.js";
import { _, joined, keepsNothing } from "../wording/language.js";
import { cellsBetween, samePlace } from "../keypad/cells.js";
import { drawDesk, stepsOf } from "./desk.js";
import { listenToKeys } from "./keyboard.js";
import { Typing } from "../keypad/readings.js";
import { adopt, undoOrRedo } from "../keypad/undo.js";

const DOUBLE_TAP = 700;

/** For a moment, cover where a key was, so that a second tap presses nothing. @param {DOMRect} box */
function cover({ left, top, width, height }) {
  const shield = h("div", { class: "shield" });
  shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

export class Scorekeeper {
  /** @param {Page} page @param {Sync} sync @param {Store} store @param {() => void} redraw */
  constructor(page, sync, store, redraw) {
    this.page = page;
    this.sync = sync;
    this.keypad = sync.keypad;
    this.redraw = redraw;
    this.store = store;
    this.typing = new Typing(this.keypad);
    /** What was being asked when the waiting digits were typed. @type {unknown} */
    this.typedFor = null;
    /** The server's undo or redo. The next press waits for it. @type {Promise<void> | null} */
    this.asking = null;
  }

  /** @param {State | undefined} before The match before a form on this phone changed it. */
  async resume(before) {
    const { store, keypad } = this;
    store.load();
    if (before) adopt(keypad, before);
    const { cells, what, digits, said, undoable } = store.leftUnfinished();
    if (said) keypad.tell(said, undoable);
    // If the form of its round has set the same cells, that has finished the correction.
    const saved = before ? cellsBetween(before, keypad.ledger.confirmed) : [];
    const isFinished = cells?.every((cell) => saved.some((other) => samePlace(cell, other)));
    const dropped = joined([
      what &&
        !isFinished &&
        _("This correction was not finished, and is not saved: %(what)s.", { what }),
      digits && _("What was typed, %(digits)s, is not entered.", { digits }),
    ]);
    if (dropped) keypad.tell(joined([keypad.notice.text, dropped]));
    store.save();
    if (store.refused) return;
    const isOld = new RegExp(`^${store.prefix}(entry$|save:)`);
    const keys = Object.keys(localStorage).filter((key) => isOld.test(key));
    if (keys.length)
      await (await import("../match/upgrade.js")).adoptOldEdits(store, this.sync, keys);
  }

  /** Whatever the user does goes through here. @param {() => unknown} action */
  act(action) {
    this.keypad.hush();
    action();
    this.typedFor = this.keypad.question;
    this.redraw();
    this.sync.flush();
  }

  /** Digits belong to the cell that was asked for when they were typed. */
  dropDigits() {
    const { digits } = this.typing;
    this.typing.digits = "";
    if (digits) this.keypad.complain(_("What was typed, %(digits)s, is not entered.", { digits }));
  }

  draw() {
    if (!same(this.typedFor, this.keypad.question)) this.dropDigits();
    this.store.save();
    this.store.noteUnfinished(this.typing.digits);
    drawDesk(this.page, this.typing);
    const isStuck = this.sync.isGone && this.keypad.ledger.ready.length;
    $("choose").hidden = !(isStuck || this.page.isRefused);
    const { revision } = this.keypad.ledger.confirmed;
    /** @type {HTMLFormElement} */ ($("actions")).base_revision.value = revision;
  }

  /** What the server lacks, and why. */
  get connection() {
    const { stalled, trouble } = this.sync;
    const { ready } = this.keypad.ledger;
    const kept = this.store.refused && keepsNothing();
    if (!this.page.address) return kept || this.page.whereabouts;
    if (stalled && ready.length) {
      const what = stepsOf(ready);
      if (this.sync.isGone) {
        return joined([
          trouble,
          _(
            "Not saved: %(what)s. It is kept on this phone, for when the match can be opened here again.",
            { what },
          ),
          kept,
        ]);
      }
      return joined([
        _("Not saved yet: %(what)s. It is sent when the server is back.", { what }),
        trouble,
        kept,
      ]);
    }
    if (trouble !== "") return joined([trouble, kept]);
    return joined([_("No connection. Carry on: your numbers are kept on this phone."), kept]);
  }

  /** @param {Direction} direction */
  undoOrRedo(direction) {
    if (this.asking) this.asking.then(() => this.act(() => this.undoOrRedo(direction)));
    else if (this.typing.digits) this.typing.digits = "";
    else if (!undoOrRedo(this.keypad, direction)) {
      this.asking = this.sync.request(direction).then(() => void (this.asking = null));
    }
  }

  allowOne() {
    const { keypad } = this;
    this.typing.digits = "";
    keypad.edit(BUTTON_EDITS["allow-one"](keypad.ledger.shown.match));
    keypad.hush();
    keypad.tap(1);
  }

  /** @param {string} id @returns {(() => unknown) | undefined} */
  buttonAction(id) {
    const { keypad } = this;
    const { ledger, question } = keypad;
    const tab = (/** @type {"calls" | "tricks"} */ field) => () =>
      question && keypad.pick(question.round, question.player ?? ledger.shown.seating[0], field);
    return {
      undo: () => this.undoOrRedo("undo"),
      redo: () => this.undoOrRedo("redo"),
      "undo-correction": () => this.undoOrRedo("undo"),
      "allow-one": () => this.allowOne(),
      "to-calls": tab("calls"),
      "to-tricks": tab("tricks"),
      cancel: () => keypad.cancel(),
      skip: () => keypad.skip(),
      insist: () => keypad.keep(ledger.aside[0]),
      yield: () => keypad.discard(ledger.aside.slice(0, 1)),
      discard: () => keypad.discard(ledger.held),
    }[id];
  }

  /** @param {HTMLElement} control @returns {(() => unknown) | undefined} */
  actionFor(control) {
    const { keypad, typing } = this;
    const { number, reading } = control.dataset;
    if (number) {
      return () => {
        this.dropDigits();
        keypad.tap(number === "made" ? number : JSON.parse(number));
      };
    }
    if (reading) return () => typing.choose(typing.choices[Number(reading)]);
    const edited = BUTTON_EDITS[control.getAttribute("formaction")?.split("/").pop() ?? ""];
    if (edited) return () => keypad.edit(edited(keypad.ledger.shown.match));
    const cell = control.closest("td");
    if (!cell || !control.matches(".cell")) return this.buttonAction(control.id);
    const player = keypad.ledger.shown.seating[cell.cellIndex - 1];
    return () => {
      if (!typing.end()) this.dropDigits();
      keypad.pick(Number(cell.parentElement?.dataset.round), player);
    };
  }

  /** @param {MouseEvent} event */
  click(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button");
    if (!(control instanceof HTMLElement)) return;
    const action = this.actionFor(control);
    if (!action) return;
    event.preventDefault();
    // The keys give way to buttons when the match ends, and those to the keys when it goes on.
    const isKey = "number" in control.dataset;
    const box = (isKey || control.closest("#outcome")) && control.getBoundingClientRect();
    this.act(action);
    if (box && isKey === !this.keypad.question) cover(box);
  }

  /** The browser lets go of the lock whenever the page is hidden. */
  async keepScreenOn() {
    const wanted = this.keypad.ledger.result.next && !document.hidden;
    if (Boolean(wanted) === Boolean(this.wakeLock)) return;
    const held = this.wakeLock;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    // eslint-disable-next-line compat/compat -- Used only where it exists.
    this.wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
    (await held)?.release();
  }

  listen() {
    const { keypad, store } = this;
    const reload = () => {
      const last = keypad.log.next("undo");
      store.load();
      if (!same(last, keypad.log.next("undo"))) keypad.notice.undoable = false;
      this.redraw();
    };
    addEventListener("click", (event) => this.click(event));
    addEventListener("storage", ({ key }) => key?.startsWith(store.prefix) && reload());
    addEventListener("pageshow", async ({ persisted }) => {
      if (!persisted) return;
      keypad.cancel();
      await this.resume(undefined);
      this.redraw();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) keypad.skip();
      this.redraw();
    });
    const act = (/** @type {() => unknown} */ action) => this.act(action);
    listenToKeys(this.typing, act, (direction) => this.undoOrRedo(direction));
  }
}
