// Sending one match's changes, one at a time, and following what other phones do to it.

/** @import {Answer} from "../app/server.js" */
/** @import {State} from "../keypad/cells.js" */
/** @import {Change, Direction} from "../keypad/ledger.js" */
/** @import {PhoneMatch} from "./phone-match.js" */
import { redraw } from "../app/page.js";
import { ask, oneAtATime } from "../app/server.js";
import { isEntry, newId } from "../keypad/ledger.js";
import { enteredElsewhere } from "../keypad/news.js";
import { askedServer, mayAskServer } from "../keypad/undo.js";
import { same } from "../scoring/match.js";
import { _ } from "../wording/language.js";

// Any other refusal is about the server or the link, and may pass.
const ABOUT_THE_CHANGE = [400, 403, 409, 413, 422];

/** @param {State} state */
const serversNumbering = ({ numbering, storedNumbering }) => storedNumbering ?? numbering;

export class Sync {
  /** @param {PhoneMatch} match */
  constructor(match) {
    this.match = match;
    /** Why the last request failed: "" for no answer, else the server's words. @type {string | null} */
    this.trouble = null;
    /** Whether the match is deleted, or its link replaced. A poll finds out when that ends. */
    this.isGone = false;
    /** Whether something could not be sent. */
    this.stalled = false;
    this.inTurn = oneAtATime();
    /** A flush that has not begun yet. @type {Promise<boolean> | undefined} */
    this.waiting = undefined;
  }

  /** @param {string} path @param {object} [body] */
  ask(path, body, address = this.match.address) {
    return ask(`${address}/live/${path}`, body);
  }

  /** @param {Answer | null} answer */
  note(answer, address = this.match.address) {
    this.trouble = answer?.ok ? null : (answer?.data.error.message ?? "");
    if (!answer || address !== this.match.address) return;
    this.isGone = answer.status === 404;
    this.match.note({ refusal: this.isGone ? answer.data.error : undefined });
  }

  changed() {
    this.match.save();
    redraw();
  }

  /**
   * The state to go on from. One that a newer one has overtaken on its way is of no use. And when
   * this phone has removed or inserted a round, it keeps its own name for the new numbering.
   * @param {State} state @param {Pick<State, "numbering" | "storedNumbering">} named
   */
  usable(state, named = this.match.ledger.confirmed) {
    const { confirmed } = this.match.ledger;
    if (state.revision < confirmed.revision) return confirmed;
    if (state.numbering !== (named.storedNumbering ?? named.numbering)) return state;
    return { ...state, numbering: named.numbering, storedNumbering: state.numbering };
  }

  /** A state that did not come as the answer to a change. @param {State} state */
  receive(state) {
    const { ledger, keypad } = this.match;
    // It may already hold this phone's own renumbering, which would look like another's.
    if (!ledger.changes.some(({ sent, edit }) => sent && edit?.numberings))
      keypad.receive(this.usable(state));
    this.match.save();
  }

  /**
   * @param {string} address The one that the page was opened by.
   * @param {number} [announced] A revision that is known to exist. It may be this phone's own.
   * @returns {Promise<{code: string} | undefined>} Any refusal.
   */
  async poll(address, announced) {
    const { match } = this;
    if (announced) await this.inTurn(async () => {});
    if (announced === match.ledger.confirmed.revision && this.trouble === null) return undefined;
    const [known, { about }, { trouble }] = [match.ledger.confirmed, match, this];
    let answer = announced ? null : await this.ask("poll", undefined, address);
    const { revision, rematch, locked = false } = match.ledger.confirmed;
    const moved =
      announced ||
      (answer?.ok && !same(answer.data, { revision, rematch: Boolean(rematch), locked }));
    if (moved) answer = await this.ask("match", undefined, address);
    if (!(answer?.ok && this.stalled && !this.isGone)) this.note(answer, address);
    const isBack = answer?.ok && about.deleted && !about.deletion && !match.about.deletion;
    if (isBack) match.note({ deleted: false });
    if (moved && answer?.ok) {
      // If nothing came between, even an older revision counts: a backup was restored.
      if (known === match.ledger.confirmed && answer.data.revision < revision)
        match.ledger.confirmed = { ...known, revision: answer.data.revision };
      this.receive(answer.data);
    }
    if (moved || isBack || trouble !== this.trouble) redraw();
    return answer?.data.error;
  }

  /** Send all that is ready. Resolves to whether all of it has gone. */
  flush() {
    this.waiting ??= this.inTurn(() => {
      this.waiting = undefined;
      return this.sendAll();
    });
    return this.waiting;
  }

  async sendAll() {
    const { match } = this;
    if (!match.about.address) return false;
    for (let send; (send = this.next());) {
      match.save(); // That it is sent must be on record before it is.
      this.stalled = !(await send());
      this.changed();
      if (this.stalled) return false;
    }
    this.stalled = false;
    return true;
  }

  /** A match is brought back before its changes are sent, and deleted after them. */
  next() {
    const { deleted, deletion } = this.match.about;
    const change = (deleted || !deletion) && this.match.ledger.take();
    if (change) return () => this.sendChange(change);
    return deletion && (() => this.sendDeletion(deletion, deleted));
  }

  /** @param {string} id @param {boolean} [deleted] @returns {Promise<boolean>} Whether the server decided on it. */
  async sendDeletion(id, deleted) {
    const { match } = this;
    const answer = await this.ask("deleted", { deleted, request_id: id });
    const isRefused = answer && ABOUT_THE_CHANGE.includes(answer.status);
    if (!isRefused) this.note(answer);
    if (!isRefused && !answer?.ok) return false;
    if (match.about.deletion !== id) return true;
    match.note({ deletion: undefined, deleted: isRefused ? !deleted : deleted });
    if (isRefused) match.keypad.tell(answer.data.error.message);
    return true;
  }

  /** A change as the server reads it. @param {Change} change */
  bodyOf({ id, cells, edit, direction, numbering }) {
    const { confirmed } = this.match.ledger;
    if (numbering === confirmed.numbering) numbering = serversNumbering(confirmed);
    return { cells, edit, direction, numbering, request_id: id };
  }

  /** @param {Change} change @returns {Promise<boolean>} Whether the server decided on it. */
  async sendChange(change) {
    const { keypad, ledger } = this.match;
    const { id, edit, direction, cells } = change;
    const answer = await this.ask("match/cells", this.bodyOf(change));
    const decided = answer && (answer.ok || ABOUT_THE_CHANGE.includes(answer.status));
    const fresh = decided && !answer.ok ? await this.ask("match") : answer;
    this.note(fresh);
    if (!answer || !fresh?.ok) return false;
    const { savedNumbering, unchanged, ...data } = fresh.data;
    const named = edit?.numberings &&
      answer.ok && { numbering: edit.numberings[1], storedNumbering: savedNumbering };
    const state = this.usable(data, named || undefined);
    keypad.receive(state, () =>
      answer.ok ? ledger.confirm(state, id) : ledger.refuse(state, id, answer.data.error.message),
    );
    if (!answer.ok && keypad.notice.undoable) keypad.tell(""); // It told of this as done.
    if (answer.ok && direction === "undo" && state.redoTo === null) keypad.ownUndo = state.revision;
    if (unchanged && isEntry(change)) {
      keypad.log.forgetTaps(cells[0]);
      keypad.tell(enteredElsewhere(state, cells[0]));
    }
    return true;
  }

  /** The server's undo or redo, once everything that waits has gone. @param {Direction} direction */
  request(direction) {
    const { keypad, ledger } = this.match;
    return this.inTurn(async () => {
      if (!(await this.sendAll())) keypad.tell(_("That needs the server."));
      else if (mayAskServer(keypad, direction)) {
        const body = { base_revision: ledger.confirmed.revision, request_id: newId() };
        const answer = await this.ask(`match/${direction}`, body);
        if (answer?.ok) {
          keypad.receive(this.usable(answer.data));
          askedServer(keypad, direction, answer.data);
        }
        const lost = _("The server did not answer. Check the sheet before you go on.");
        keypad.tell(answer ? (answer.data.notice ?? answer.data.error.message) : lost);
      }
      this.changed();
    });
  }
}
