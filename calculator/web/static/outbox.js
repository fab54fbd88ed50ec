// Saves that the server has not acknowledged. They are sent one at a time, in order, each under
// an id that makes a repeat harmless. A refused one waits at the front for the user to decide.
//
// A save is {id, round, players, layout, seen, calls?, tricks?, at, tried?, refusal?}. `seen` has,
// for each of its steps, the revision that this phone was looking at when the step was begun.

import { ask } from "./live.js";
import { newId, recall, remember } from "./memory.js";

const RETRY_AFTER = 1000;
export const STEPS = ["calls", "tricks"];

export const sharedSteps = (one, other) =>
  STEPS.filter((step) => one?.round === other.round && one[step] && other[step]);

/** Only a step that this phone has itself just saved moves on to that save's revision. The rest
 * keep what the phone had seen, so that they cannot overwrite what others did meanwhile. */
export function follow(edit, done, revision) {
  for (const step of sharedSteps(edit, done)) edit.seen[step] = Math.max(edit.seen[step], revision);
}

export class Outbox {
  /** `onAnswer(save, answer)` is called after every attempt. */
  constructor(onAnswer) {
    Object.assign(this, { onAnswer, saves: [], stalled: false });
    this.adopt();
  }

  /** Take on what an earlier page left unsent. If that is still open, both send, to no harm. */
  adopt() {
    const left = recall("save:").filter(({ id }) => !this.saves.some((save) => save.id === id));
    this.saves = [...this.saves, ...left].sort((one, other) => one.at - other.at);
  }

  amend(save, fields) {
    remember(`save:${save.id}`, null);
    Object.assign(save, fields);
    remember(`save:${save.id}`, save);
  }

  remove(id) {
    this.saves = this.saves.filter((save) => save.id !== id);
    remember(`save:${id}`, null);
  }

  add(save) {
    const [first] = this.saves;
    // Correcting the numbers that were refused mends that save. A clash still needs deciding.
    if (first?.refusal && sharedSteps(first, save).length) {
      this.amend(first, { ...save, seen: { ...save.seen, ...first.seen }, refusal: null });
    } else {
      this.amend(save, { at: Math.max(Date.now(), (this.saves.at(-1)?.at ?? 0) + 1) });
      this.saves.push(save);
    }
    this.send();
  }

  /** One that has been tried may be stored already, with only the answer lost. */
  canWithdraw(id) {
    return this.saves.some((save) => save.id === id && (!save.tried || save.refusal));
  }

  /** Send the refused save again; with a `revision`, as made in the knowledge of that. */
  insist(revision) {
    const [save] = this.saves;
    const seen = revision ? { calls: revision, tricks: revision } : save.seen;
    this.amend(save, { id: newId(), seen, refusal: null });
    this.send();
  }

  async send() {
    const [save] = this.saves;
    if (this.sending || !save || save.refusal) return;
    clearTimeout(this.timer);
    this.sending = true;
    this.amend(save, { tried: true });
    const { calls, tricks, id, seen } = save;
    const base = Math.min(...STEPS.filter((step) => save[step]).map((step) => seen[step]));
    const body = { calls, tricks, request_id: id, base_revision: base };
    let answer = await ask(`rounds/${save.round}`, body);
    const passing = !answer || answer.status >= 500 || answer.status === 429;
    // Both versions of a clash are shown, so the other one must be here first.
    const fresh = !passing && !answer.ok ? await ask("state") : null;
    this.stalled = passing || (!answer.ok && !fresh);
    this.cause = this.stalled ? answer?.data.error?.message : "";
    if (answer?.ok) {
      this.remove(id);
      for (const later of this.saves) {
        follow(later, save, answer.data.revision);
        this.amend(later, {});
      }
    } else if (!this.stalled) {
      this.amend(save, { refusal: answer.data.error });
      answer = { data: { state: fresh.ok ? fresh.data : null } };
    }
    this.sending = false;
    this.onAnswer(save, answer);
    if (this.stalled) this.timer = setTimeout(() => this.send(), RETRY_AFTER);
    else this.send();
  }
}
