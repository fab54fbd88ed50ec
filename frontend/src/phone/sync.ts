// Sending one match's changes, one at a time, and following what other phones do to it.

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
import type { About } from "./about.ts";

// Any other refusal is about the server or the link, and may pass.
const ABOUT_THE_CHANGE = [400, 403, 409, 413, 422];

const serversNumbering = ({ numbering, storedNumbering }: State) => storedNumbering ?? numbering;

/** The parts of a `PhoneMatch` that sending and polling need. */
type SyncedMatch = {
  readonly ledger: Ledger;
  readonly keypad: Keypad;
  readonly about: About;
  readonly address: string;
  note(news: About): void;
  save(): void;
};

export class Sync {
  match: SyncedMatch;
  /** Why the last request failed: "" for no answer, else the server's words. */
  trouble: string | null;
  /** Whether the match is deleted, or its link replaced. A poll finds out when that ends. */
  isGone: boolean;
  /** Whether something could not be sent. */
  stalled: boolean;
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

  ask(path: string, body?: object, address = this.match.address) {
    return ask(`${address}/live/${path}`, body);
  }

  note(answer: Answer | null, address = this.match.address) {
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
   */
  usable(
    state: State,
    named: Pick<State, "numbering" | "storedNumbering"> = this.match.ledger.confirmed,
  ) {
    const { confirmed } = this.match.ledger;
    if (state.revision < confirmed.revision) return confirmed;
    if (state.numbering !== (named.storedNumbering ?? named.numbering)) return state;
    return { ...state, numbering: named.numbering, storedNumbering: state.numbering };
  }

  /** A state that did not come as the answer to a change. */
  receive(state: State) {
    const { ledger, keypad } = this.match;
    // It may already hold this phone's own renumbering, which would look like another's.
    if (!ledger.changes.some(({ sent, edit }) => sent && edit?.numberings))
      keypad.receive(this.usable(state));
    this.match.save();
  }

  /**
   * @param address The one that the page was opened by.
   * @param announced A revision that is known to exist. It may be this phone's own.
   * @returns Any refusal.
   */
  async poll(address: string, announced?: number): Promise<{ code: string } | undefined> {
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

  /** @returns Whether the server decided on it. */
  async sendDeletion(id: string, deleted?: boolean): Promise<boolean> {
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

  /** A change as the server reads it. */
  bodyOf({ id, cells, edit, direction, numbering }: Change) {
    const { confirmed } = this.match.ledger;
    if (numbering === confirmed.numbering) numbering = serversNumbering(confirmed);
    return { cells, edit, direction, numbering, request_id: id };
  }

  /** @returns Whether the server decided on it. */
  async sendChange(change: Change): Promise<boolean> {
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

  /** The server's undo or redo, once everything that waits has gone. */
  request(direction: Direction) {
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
