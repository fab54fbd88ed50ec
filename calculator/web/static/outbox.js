// Saves that the server has not acknowledged. They are sent one at a time, in order, each under
// an id that makes a repeat harmless. A refused one waits at the front for the user to decide.
//
// A save is {id, round, players, layout, base, calls?, tricks?, tried?, refusal?}.

import { ask } from "./live.js";
import { newId, recall, remember } from "./memory.js";

const RETRY_AFTER = 1000;
export const STEPS = ["calls", "tricks"];

export const overlaps = (one, other) =>
  one.round === other.round && STEPS.some((step) => one[step] && other[step]);

export class Outbox {
  /** `onAnswer(save, answer)` is called after every attempt. */
  constructor(onAnswer) {
    this.onAnswer = onAnswer;
    this.stalled = false;
  }

  get saves() {
    return recall("outbox", []);
  }

  change(edit) {
    const saves = edit(this.saves);
    remember("outbox", saves.length ? saves : null);
  }

  amend(id, fields) {
    this.change((saves) => saves.map((save) => (save.id === id ? { ...save, ...fields } : save)));
  }

  remove(id) {
    this.change((saves) => saves.filter((save) => save.id !== id));
  }

  add(save) {
    const [first] = this.saves;
    // Correcting the numbers that were refused mends that save. A clash still needs deciding.
    if (first?.refusal && overlaps(first, save)) {
      this.amend(first.id, { ...save, base: first.base, refusal: null, tried: false });
    } else this.change((saves) => [...saves, save]);
    this.send();
  }

  /** One that has been tried may be stored already, with only the answer lost. */
  canWithdraw(id) {
    return this.saves.some((save) => save.id === id && (!save.tried || save.refusal));
  }

  /** Send the refused save again, as made in the knowledge of `revision`. */
  insist(revision) {
    this.amend(this.saves[0].id, { id: newId(), base: revision, refusal: null });
    this.send();
  }

  async send() {
    const [save] = this.saves;
    if (this.sending || !save || save.refusal) return;
    clearTimeout(this.timer);
    this.sending = true;
    this.amend(save.id, { tried: true });
    const { calls, tricks, id, base } = save;
    const body = { calls, tricks, request_id: id, base_revision: base };
    let answer = await ask(`rounds/${save.round}`, body);
    const passing = !answer || answer.status >= 500 || answer.status === 429;
    // Both versions of a clash are shown, so the other one must be here first.
    const fresh = !passing && !answer.ok ? await ask("state") : null;
    this.stalled = passing || (!answer.ok && !fresh);
    if (answer?.ok) this.acknowledge(save, answer.data.revision);
    else if (!this.stalled) {
      this.amend(id, { refusal: answer.data.error });
      answer = { ...answer, data: { state: fresh.ok ? fresh.data : null } };
    }
    this.sending = false;
    this.onAnswer(save, answer);
    if (this.stalled) this.timer = setTimeout(() => this.send(), RETRY_AFTER);
    else this.send();
  }

  /** Only a save to the same part moves on to this one's revision. The rest keep what this
   * phone had seen, so that they cannot overwrite what others did meanwhile. */
  acknowledge(done, revision) {
    this.remove(done.id);
    for (const save of this.saves.filter((later) => overlaps(later, done))) {
      this.amend(save.id, { base: Math.max(save.base, revision) });
    }
  }
}
