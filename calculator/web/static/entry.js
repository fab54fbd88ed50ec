// What the keypad is asking for, and what a tap does. Nothing here touches the page.
//
// An edit is {id, round, step, seat, players, layout, seen, calls?, tricks?}. The `draft` is the edit of
// the step being played; a `fix` is that of a correction, and sets the draft aside while it lasts.

import { copy, newId, recall, remember } from "./memory.js";
import { STEPS } from "./outbox.js";

export const BLANK = "";
export const UNKNOWN = null;
const TAPS_REMEMBERED = 80;

export const sum = (numbers) => numbers.reduce((total, number) => total + (number || 0), 0);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isBegun = (edit) => edit?.[edit.step].some((number) => number !== BLANK);

export class Entry {
  constructor(live, outbox) {
    Object.assign(this, { live, outbox, undone: [] });
    Object.assign(this, { draft: null, fix: null, taps: [] }, ...recall("entry"));
  }

  get state() {
    return this.live.state;
  }

  get edit() {
    return this.fix ?? this.draft;
  }

  /** The rounds as they will be once the outbox is empty; with `edits`, once those are made. */
  rounds(...edits) {
    const rounds = copy(this.state.rounds);
    for (const edit of [...this.outbox.saves, ...edits].filter(Boolean)) {
      while (rounds.length < edit.round) rounds.push({ calls: this.blanks(), counts: true });
      for (const step of STEPS) {
        if (edit[step]) rounds[edit.round - 1][step] = edit[step];
      }
    }
    return rounds;
  }

  blanks() {
    return this.state.players.map(() => BLANK);
  }

  order(round) {
    const { players, firstDealer } = this.state;
    return players.map((_, step) => (firstDealer + round + step) % players.length);
  }

  isLow(calls) {
    return !calls.includes(BLANK) && sum(calls) < this.state.lowUnder;
  }

  isAwarded({ calls }) {
    return this.state.lowIsAwarded && this.isLow(calls);
  }

  /** The round and step that the game has reached. */
  position() {
    if (this.state.finished) return null;
    const rounds = this.rounds();
    const last = rounds.at(-1);
    if (last && !last.tricks && !this.isAwarded(last)) {
      return { round: rounds.length, step: "tricks" };
    }
    return { round: rounds.length + 1, step: "calls" };
  }

  /** Whether the match has moved on from the step that this phone is halfway through. */
  get overtaken() {
    const { draft } = this;
    return Boolean(draft) && !same(this.position(), { round: draft.round, step: draft.step });
  }

  /** Whether the keys are taking a round that only the server can say will be played. */
  get provisional() {
    return !this.fix && this.draft?.round > this.state.lastRound && !this.overtaken;
  }

  firstBlank(edit) {
    return this.order(edit.round).find((seat) => edit[edit.step][seat] === BLANK);
  }

  begin(fields) {
    const { players, layout } = this.state;
    return { id: newId(), players, layout, seen: {}, ...fields };
  }

  /** If the seats have been reordered, numbers that are not saved yet move with their players. */
  reseated(edit) {
    const { players, layout } = this.state;
    const seats = players.map((name) => edit.players.indexOf(name));
    if (layout === edit.layout || seats.includes(-1)) return { ...edit, players };
    const moved = { ...edit, players, layout, seat: seats.indexOf(edit.seat) };
    for (const step of STEPS) moved[step] &&= seats.map((seat) => edit[step][seat]);
    return moved;
  }

  /** Bring the edits up to date with the match, after anything has happened. */
  settle() {
    const isStale = (edit) => edit && !same(edit.players, this.state.players);
    for (const save of this.outbox.saves.filter(isStale)) {
      this.outbox.amend(save, this.reseated(save));
    }
    if (isStale(this.fix)) this.fix = this.reseated(this.fix);
    if (isStale(this.draft)) {
      this.draft = this.reseated(this.draft);
      this.unpick();
    }
    if (this.fix?.round > this.rounds().length) this.fix = null;
    // An overtaken draft stays only if its round is there, and so it could still be saved.
    const isGone = this.draft?.round > this.rounds().length;
    if (this.overtaken && (isGone || !isBegun(this.draft))) this.draft = null;
    const position = this.position();
    if (!this.draft && position) {
      const seat = this.order(position.round)[0];
      this.draft = this.begin({ ...position, seat, [position.step]: this.blanks() });
    }
    if (this.draft) {
      if (!isBegun(this.draft)) this.draft.seen[this.draft.step] = this.state.revision;
      if (!isBegun(this.draft) && !this.draft.picked) this.draft.seat = this.firstBlank(this.draft);
    }
  }

  store() {
    const { fix, draft } = this;
    const taps = (this.taps = this.taps
      .filter((tap) => this.isUnsaved(tap))
      .slice(-TAPS_REMEMBERED));
    remember("entry", fix || taps.length || isBegun(draft) ? { fix, draft, taps } : null);
  }

  /** Let a fix change a step. If it starts from numbers that are still in the outbox, it has
   * seen no more of the match than they had. */
  open(fix, step) {
    fix.step = step;
    if (fix[step]) return;
    const unsaved = this.outbox.saves.find((save) => save.round === fix.round && save[step]);
    fix.seen[step] = unsaved?.seen[step] ?? this.state.revision;
    fix[step] = [...(this.rounds()[fix.round - 1][step] ?? this.blanks())];
  }

  /** Point the keypad at a cell. It asks for `step`, or else for the number that the cell shows.
   * Returns false if a correction of another round is half made, and so comes first. */
  pick(round, seat, step) {
    const { draft, fix } = this;
    if (fix && fix.round !== round && this.taps.some((tap) => tap.edit.id === fix.id)) return false;
    const known = this.rounds(fix)[round - 1];
    const inDraft = draft?.round === round;
    const showsCall = inDraft && draft.tricks?.[seat] === BLANK && seat !== draft.seat;
    step ??= fix?.round === round ? fix.step : inDraft && !showsCall ? draft.step : "calls";
    if (inDraft && step === draft.step) {
      this.fix = null;
      Object.assign(draft, { seat, picked: true });
    } else if (known) {
      if (fix?.round !== round) this.fix = this.begin({ round, isFix: true });
      this.open(this.fix, step);
      Object.assign(this.fix, { seat, picked: true });
      this.unpick();
    }
    return true;
  }

  unpick() {
    const { draft } = this;
    if (draft) Object.assign(draft, { seat: this.firstBlank(draft) ?? draft.seat, picked: false });
  }

  cancel() {
    this.fix = null;
    this.unpick();
  }

  /** Why a round that has all its numbers cannot be saved: "low", "missing" or "over". */
  problem(edit = this.edit) {
    if (!edit) return null;
    const round = this.rounds(edit)[edit.round - 1];
    if (this.isLow(round.calls)) return this.state.lowIsAwarded ? null : "low";
    const { tricks } = edit;
    if (!tricks || tricks.includes(BLANK) || sum(tricks) === this.state.tricks) return null;
    if (sum(tricks) > this.state.tricks) return "over";
    return tricks.includes(UNKNOWN) ? null : "missing";
  }

  /** The count that would complete the tricks, once all the others are in. */
  get offered() {
    const { step, seat, tricks } = this.edit;
    const others = step === "tricks" && tricks.filter((_, other) => other !== seat);
    const known = others && !others.includes(BLANK) && !others.includes(UNKNOWN);
    return known ? this.state.tricks - sum(others) : undefined;
  }

  /** After a wrong sum the numbers stay until one is chosen: a quick thumb is already at the
   * next round's calls, and one of those might make the sum right by chance. */
  accepts(number) {
    const isWrong = ["missing", "over"].includes(this.problem());
    return !isWrong || this.edit.picked || this.edit.step === "calls" || number === this.offered;
  }

  /** Record a number and move on. Returns the calls of a round that must be dealt again. */
  tap(number) {
    const { edit } = this;
    this.taps.push({ edit: copy(edit), number });
    this.undone = [];
    edit[edit.step][edit.seat] = number;
    const round = this.rounds(edit)[edit.round - 1];
    const isEarlier = edit.round < this.rounds().length;
    if (edit.isFix && isEarlier && !round.tricks && !this.isLow(round.calls)) {
      this.open(edit, "tricks");
    }
    edit.picked = false;
    const blank = this.firstBlank(edit);
    const problem = this.problem(edit);
    if (blank !== undefined) edit.seat = blank;
    else if (!problem) this.commit(edit);
    else if (problem === "low" && !edit.isFix) {
      edit.calls = this.blanks();
      return round.calls;
    }
    return null;
  }

  commit(edit) {
    const { id, round, players, layout, seen } = edit;
    const known = this.rounds()[round - 1];
    const isNews = (step) => !edit.isFix || !same(edit[step], known[step]);
    const steps = STEPS.filter((step) => edit[step] && !edit[step].includes(BLANK) && isNews(step));
    this[edit.isFix ? "fix" : "draft"] = null;
    const numbers = Object.fromEntries(steps.map((step) => [step, edit[step]]));
    if (steps.length) this.outbox.add({ id, round, players, layout, seen, ...numbers });
  }

  isUnsaved({ edit: { id } }) {
    return id === this.draft?.id || id === this.fix?.id || this.outbox.canWithdraw(id);
  }

  restore(edit) {
    this.outbox.remove(edit.id);
    this.fix = null;
    this[edit.isFix ? "fix" : "draft"] = this.reseated(copy(edit));
  }

  /** Take back the newest tap that is not saved. False if there is none. */
  undoTap() {
    this.taps = this.taps.filter((tap) => this.isUnsaved(tap));
    const tap = this.taps.pop();
    if (tap) {
      this.undone.push(tap);
      this.restore(tap.edit);
    }
    return Boolean(tap);
  }

  /** The newest tap that was taken back, if the game is still where it belongs. */
  get redoable() {
    const edit = this.undone.at(-1)?.edit;
    const { draft } = this;
    return edit && (edit.isFix || (edit.round === draft?.round && edit.step === draft.step));
  }

  redoTap() {
    if (!this.redoable) return false;
    const { edit, number } = this.undone.pop();
    const { undone } = this;
    this.restore(edit.isFix ? edit : { ...edit, seen: this.draft.seen });
    this.tap(number);
    this.undone = undone;
    return true;
  }
}
