// Sending the ledger's changes, one at a time, and following what other phones do.

/** @import {Answer} from "../common/http.js" */
/** @import {Keypad} from "../keypad/keypad.js" */
/** @import {Change, Direction} from "../keypad/ledger.js" */
/** @import {Page} from "./sheet.js" */
import { ask } from "../common/http.js";
import { _ } from "../wording/language.js";
import { isEntry, newId } from "../keypad/ledger.js";
import { enteredElsewhere } from "../keypad/news.js";
import { askedServer, mayAskServer } from "../keypad/undo.js";

const RETRY_AFTER = 1000;
// Any other refusal is about the server or the link, and may pass.
const ABOUT_THE_CHANGE = [400, 403, 409, 413, 422];

export class Sync {
  /** @param {Keypad} keypad @param {Pick<Page, "address" | "onThePhone">} page @param {() => void} changed */
  constructor(keypad, page, changed, request = ask) {
    this.page = page;
    this.keypad = keypad;
    this.ledger = keypad.ledger;
    this.changed = changed;
    /** @param {string} path @param {object} [body] */
    this.ask = (path, body) => request(`${page.address}/live/${path}`, body);
    /** Why the last request failed: "" for no answer, else the server's words. @type {string | null} */
    this.trouble = null;
    /** Whether the match is deleted, or its link replaced. A poll finds out when that ends. */
    this.isGone = false;
    /** Whether a change could not be sent. */
    this.stalled = false;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.retry = undefined;
  }

  /** @param {Answer | null} answer */
  note(answer) {
    this.isGone = answer?.status === 404;
    this.trouble = answer?.ok ? null : (answer?.data.error.message ?? "");
  }

  /** A state that a newer one has overtaken on its way is of no use. @param {any} state */
  newest(state) {
    const { confirmed } = this.ledger;
    return state.revision >= confirmed.revision ? state : confirmed;
  }

  async poll() {
    if (!this.page.address) return;
    const [known, trouble] = [this.ledger.confirmed, this.trouble];
    let answer = await this.ask("poll");
    const { revision, rematch } = this.ledger.confirmed;
    const moved =
      answer?.ok && (answer.data.revision !== revision || answer.data.rematch !== rematch);
    if (moved) answer = await this.ask("match");
    if (!(answer?.ok && this.stalled)) this.note(answer);
    if (moved && answer?.ok) {
      // If nothing came between, even an older revision counts: a backup was restored.
      this.keypad.receive(known === this.ledger.confirmed ? answer.data : this.newest(answer.data));
    }
    if (moved || trouble !== this.trouble) this.changed();
    if (answer?.ok) this.flush();
  }

  /** @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Send all that is ready. Resolves to whether all of it has gone. */
  flush() {
    if (this.stalled && this.waiting) return this.waiting;
    /** @type {Promise<boolean> | undefined} */
    this.waiting = this.inTurn(() => {
      this.waiting = undefined;
      return this.sendAll();
    });
    return this.waiting;
  }

  async sendAll() {
    clearTimeout(this.retry);
    if (!this.page.address) return false;
    for (let change; (change = this.ledger.take());) {
      this.changed(); // That it is sent must be on record before it is.
      this.stalled = !(await this.send(change));
      this.changed();
      if (this.stalled) {
        if (!this.isGone) this.retry = setTimeout(() => this.flush(), RETRY_AFTER);
        return false;
      }
    }
    this.stalled = false;
    return true;
  }

  /** @param {Change} change @returns {Promise<boolean>} Whether the server decided on it. */
  async send(change) {
    const { keypad, ledger } = this;
    const { id, cells, edit, direction, numbering = 1 } = change;
    const body = { cells, edit, direction, numbering, request_id: id };
    const answer = await this.ask("match/cells", body);
    const decided = answer && (answer.ok || ABOUT_THE_CHANGE.includes(answer.status));
    const fresh = decided && !answer.ok ? await this.ask("match") : answer;
    this.note(fresh);
    if (!answer || !fresh?.ok) return false;
    const state = this.newest(fresh.data);
    keypad.receive(state, () =>
      answer.ok ? ledger.confirm(state, id) : ledger.refuse(state, id, answer.data.error.message),
    );
    if (answer.ok && direction === "undo" && state.redoTo === null) keypad.ownUndo = state.revision;
    if (answer.data.unchanged && isEntry(change)) {
      keypad.log.forgetTaps(cells[0]);
      keypad.tell(enteredElsewhere(state, cells[0]));
    }
    return true;
  }

  /** The server's undo or redo, once everything that waits has gone. @param {Direction} direction */
  request(direction) {
    const { keypad, ledger } = this;
    return this.inTurn(async () => {
      if (!(await this.sendAll())) keypad.tell(_("That needs the server."));
      else if (mayAskServer(keypad, direction)) {
        const body = { base_revision: ledger.confirmed.revision, request_id: newId() };
        const answer = await this.ask(`match/${direction}`, body);
        if (answer?.ok) {
          keypad.receive(this.newest(answer.data));
          askedServer(keypad, direction, answer.data);
        }
        const lost = _("The server did not answer. Check the sheet before you go on.");
        keypad.tell(answer ? (answer.data.notice ?? answer.data.error.message) : lost);
      }
      this.changed();
    });
  }
}
