// One match's line to the server: its changes for the sender, and news of what other phones do.
//
// The changes wait in the match's ledger, beside the last state that the server `confirmed`. A
// state is one revision (stored version) of the match. A change is either some `cells`, which are
// single numbers, or an `edit` of the whole match.
//
// A numbering names what the rounds' numbers mean, and changes when a round is removed or inserted.
// An edit that does so has `numberings`: the one before it, and a name that this phone made up for
// the one after. The server's name for that comes only with the answer.

import { redraw } from "../browser/page.ts";
import type { Answer } from "../browser/server.ts";
import { ask, oneAtATime } from "../browser/server.ts";
import type { State } from "../keypad/cells.ts";
import type { Keypad } from "../keypad/keypad.ts";
import type { Change, Direction, Ledger } from "../keypad/ledger.ts";
import { isEntry, newId } from "../keypad/ledger.ts";
import { enteredElsewhere } from "../keypad/news.ts";
import { askedServer, mayAskServer } from "../keypad/undo.ts";
import { same } from "../scoring/match.ts";
import { _ } from "../wording/language.ts";
import type { About, Refusal } from "./about.ts";
import type { Parcel } from "./sender.ts";
import { held, sendAll } from "./sender.ts";

/** This phone's name for a numbering, and the server's name for it if that may differ. */
type NumberingNames = Pick<State, "numbering" | "storedNumbering">;

const serversNumbering = (names: NumberingNames) => names.storedNumbering ?? names.numbering;

/** The parts of a `PhoneMatch` that sending and polling need. */
type SyncedMatch = {
  readonly id: string;
  readonly ledger: Ledger;
  /** The keypad passes new states on to the ledger, and its `tell` shows the user a notice. */
  readonly keypad: Keypad;
  /**
   * The match's record on the phone. `address` there is the edit link, if the phone has it.
   * `deletion` is the id of a request that has yet to tell the server that `deleted` has changed.
   */
  readonly about: About;
  /** The address of the match's page, such as /m/KEY. */
  readonly address: string;
  /** Stores new values for some fields of `about`. */
  note(news: About): void;
  save(): void;
};

export class Sync {
  match: SyncedMatch;
  /** Why the last request failed: the server's words, or "" for no answer. Null if it did not. */
  trouble: string | null;
  /** Whether the match is deleted, or its link replaced. A poll finds out when that ends. */
  isGone: boolean;
  /** Whether something could not be sent. */
  stalled: boolean;
  /** Runs a piece of work once this match's earlier requests have ended. */
  inTurn: <T>(work: () => Promise<T>) => Promise<T>;
  /** A flush that has not begun yet. */
  waiting: Promise<boolean> | undefined;

  constructor(match: SyncedMatch) {
    this.match = match;
    this.trouble = null;
    this.isGone = false;
    this.stalled = false;
    this.inTurn = oneAtATime();
    this.waiting = undefined;
  }

  /** Make a request under the match's address, such as /m/KEY/live/poll. */
  ask(path: string, body?: object, address = this.match.address) {
    return ask(`${address}/live/${path}`, body);
  }

  /**
   * Remember how a request went. An answer through a link that has been replaced since does not
   * show whether the match is gone.
   */
  note(answer: Answer | null, address = this.match.address) {
    this.trouble = answer?.ok ? null : (answer?.data.error.message ?? "");
    if (!answer || address !== this.match.address) return;
    if (answer.status === 404) this.isGone = true;
    else this.noteFound();
    this.match.note({ refusal: this.isGone ? answer.data.error : undefined });
  }

  /** Remember that the match's link works, so that its changes can be sent. */
  noteFound() {
    if (this.isGone) held.delete(this.match.id);
    this.isGone = false;
  }

  /** Store the match and draw the page again. */
  changed() {
    this.match.save();
    redraw();
  }

  /**
   * Make a state from the server fit to go on from. If a newer one has overtaken it on its way, the
   * result is that newer one. If this phone has its own name for the numbering, it keeps that name.
   */
  usable(state: State, names: NumberingNames = this.match.ledger.confirmed) {
    const { confirmed } = this.match.ledger;
    if (state.revision < confirmed.revision) return confirmed;
    if (state.numbering !== serversNumbering(names)) return state;
    return { ...state, numbering: names.numbering, storedNumbering: state.numbering };
  }

  /** Take in a state that did not come as the answer to a change. */
  receive(state: State) {
    const { ledger, keypad } = this.match;
    // The state may already hold this phone's own renumbering, which would look like another's.
    const isRenumbering = ledger.changes.some(({ sent, edit }) => sent && edit?.numberings);
    if (!isRenumbering) keypad.receive(this.usable(state));
    this.match.save();
  }

  /**
   * Ask whether the match has changed on the server, and fetch it if so. Returns any refusal.
   * @param address The address that the page was opened by.
   * @param announced A revision that the server's stream has told of. It may be this phone's own.
   */
  async poll(address: string, announced?: number): Promise<Refusal | undefined> {
    const { match } = this;
    // Wait for the answer to any change on its way, which may bring the announced revision.
    if (announced) await this.inTurn(async () => {});
    if (announced === match.ledger.confirmed.revision && this.trouble === null) return undefined;
    const stateBefore = match.ledger.confirmed;
    const aboutBefore = match.about;
    const troubleBefore = this.trouble;

    let answer = announced ? null : await this.ask("poll", undefined, address);
    // A poll's answer is only these three values. A match is locked once its tournament moves on.
    const { revision, rematch, locked = false } = match.ledger.confirmed;
    const expected = { revision, rematch: Boolean(rematch), locked };
    const hasChanged = announced || (answer?.ok && !same(answer.data, expected));
    if (hasChanged) answer = await this.ask("match", undefined, address);

    // A good answer here must not hide the reason why a change could not be sent.
    const wouldHideTrouble = answer?.ok && this.stalled && !this.isGone;
    if (!wouldHideTrouble) this.note(answer, address);
    // The server answers only for a match that is not deleted, so another phone brought it back.
    const isBack =
      answer?.ok && aboutBefore.deleted && !aboutBefore.deletion && !match.about.deletion;
    if (isBack) match.note({ deleted: false });
    if (hasChanged && answer?.ok) {
      // If nothing came between, even an older revision counts: a backup was restored.
      if (stateBefore === match.ledger.confirmed && answer.data.revision < revision) {
        match.ledger.confirmed = { ...stateBefore, revision: answer.data.revision };
      }
      this.receive(answer.data);
    }
    if (hasChanged || isBack || troubleBefore !== this.trouble) redraw();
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

  /** Send the requests one by one, and return whether all have gone. Call this only in turn. */
  async sendAll() {
    const { id, about } = this.match;
    if (!about.address) return false;
    const wasStalled = this.stalled;
    const stopped = (answer: Answer | null) => this.note(answer);
    this.stalled = !(await sendAll({ id, next: () => this.next(), stopped }));
    if (this.stalled !== wasStalled) redraw();
    return !this.stalled;
  }

  /** Choose the next request. A match is brought back before its changes, and deleted after them. */
  next() {
    const { deleted, deletion } = this.match.about;
    const isComingBack = deletion && !deleted;
    // `take` chooses the next change, and marks it as sent.
    const change = !isComingBack && this.match.ledger.take();
    this.match.save(); // The change must be stored as sent before it goes out.
    if (change) return this.changeParcel(change);
    return deletion ? this.deletionParcel(deletion, deleted) : undefined;
  }

  /** Remember that a request has gone through. */
  noteStored() {
    this.note({ ok: true, status: 200, data: {} });
  }

  /** The request that tells the server that the match is deleted, or is back. */
  deletionParcel(id: string, deleted?: boolean): Parcel {
    const { match } = this;
    function settle(isDeleted?: boolean) {
      // If the request's id is another by now, the user has changed their mind meanwhile.
      if (match.about.deletion === id) match.note({ deletion: undefined, deleted: isDeleted });
    }
    return {
      address: `${match.address}/live/deleted`,
      body: { deleted, request_id: id },
      stored: () => {
        this.noteStored();
        settle(deleted);
      },
      setAside: ({ message }) => {
        settle(!deleted);
        match.keypad.tell(message);
      },
    };
  }

  /** Make the body of a change's request, in which the numbering has the server's name. */
  bodyOf({ id, cells, edit, direction, numbering }: Change) {
    const { confirmed } = this.match.ledger;
    if (numbering === confirmed.numbering) numbering = serversNumbering(confirmed);
    return { cells, edit, direction, numbering, request_id: id };
  }

  changeParcel(change: Change): Parcel {
    return {
      address: `${this.match.address}/live/match/cells`,
      body: this.bodyOf(change),
      stored: (data) => this.confirm(change, data),
      setAside: (refusal) => this.setAside(change, refusal),
    };
  }

  /** Take in the server's answer to a change that it has stored. */
  confirm(change: Change, { savedNumbering, unchanged, ...data }: Answer["data"]) {
    const { keypad, ledger } = this.match;
    const { id, edit, direction, cells } = change;
    this.noteStored();
    // `savedNumbering` is the server's name for the numbering that this change left.
    const names = edit?.numberings && {
      numbering: edit.numberings[1],
      storedNumbering: savedNumbering,
    };
    const state = this.usable(data, names);
    keypad.receive(state, () => ledger.confirm(state, id));
    // With nothing to redo, the server has stored this undo as an ordinary change. Remember its
    // revision, so that the server's own Undo is not asked to reverse it.
    if (direction === "undo" && state.redoTo === null) keypad.ownUndo = state.revision;
    // An entry fills blank cells. If it changed nothing, another phone had made it first, and there
    // is nothing for this phone to undo.
    if (unchanged && isEntry(change)) {
      keypad.log.forgetTaps(cells[0]);
      keypad.tell(enteredElsewhere(state, cells[0]));
    }
    this.match.save();
  }

  /** Set a refused change aside. That needs the server's match, and gives false without it. */
  async setAside({ id }: Change, { message }: Refusal) {
    const { keypad, ledger } = this.match;
    const answer = await this.ask("match");
    this.note(answer);
    if (!answer?.ok) return false;
    const state = this.usable(answer.data);
    keypad.receive(state, () => ledger.refuse(state, id, message));
    // Clear the notice, which has told the user that the refused change was made.
    if (keypad.notice.undoable) keypad.tell("");
    this.match.save();
    return true;
  }

  /** Ask the server to undo or redo, once everything that waits has gone. */
  request(direction: Direction) {
    const { keypad, ledger } = this.match;
    return this.inTurn(async () => {
      const isAllSent = await this.sendAll();
      if (!isAllSent) {
        keypad.tell(_("That needs the server."));
      } else if (mayAskServer(keypad, direction)) {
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
