// The match as this phone has it:
//
//     shown = score(apply(waiting changes, the last match that the server confirmed))
//
// Each waiting change is in one of four conditions, which `replay` works out anew every time:
//   ready  it fits, and is shown and sent;
//   open   it is the step being entered, and still lacks a number or has a wrong one;
//   early  the match is not at its step. It lands by itself if the match gets there;
//   aside  its cells hold other numbers by now. It stays so until the user decides.

import type { Edit, Numbering } from "../scoring/editing.ts";
import { followingItsRounds, joinEdit } from "../scoring/editing.ts";
import type { Problem } from "../scoring/match.ts";
import { same } from "../scoring/match.ts";
import type { Result, Step } from "../scoring/result.ts";
import { canGoOn, score, withOneMoreRound } from "../scoring/result.ts";
import type { Cell, State } from "./cells.ts";
import {
  BLANK,
  attempt,
  isBlank,
  merged,
  reversed,
  samePlace,
  sameStep,
  valueAt,
  valuesOf,
} from "./cells.ts";

export type Direction = "undo" | "redo";

/** The unit of saving, and of a clash. Its cells are of one round. */
export type Change = {
  /** It makes sending twice harmless. */
  id: string;
  cells: Cell[];
  /** In place of cells: a name, a penalty, a rule, or much at once. */
  edit?: Edit;
  /** That of the match when it was made, unless it changes no round. */
  numbering?: Numbering;
  /** Its place among the changes in the store. */
  order?: number;
  /** Whether Undo or Redo made it. */
  direction?: Direction;
  /** It may be stored, with only the answer lost, so it must not be altered. */
  sent?: boolean;
  /** The code of the reason. */
  aside?: string;
  /** The server's reason, if the phone knows of none. */
  message?: string;
};

// crypto.randomUUID does not exist on a plain-http page.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((n) => n.toString(16).padStart(2, "0"))
    .join("");

/** Whether it enters a step, as against correcting one. */
export const isEntry = ({ cells, edit }: Change) => !edit && cells.every(({ was }) => isBlank(was));

/** The match with a change made, or why it cannot be. */
export function applied(
  state: State,
  { cells, edit }: Pick<Change, "cells" | "edit">,
): { state?: State; problem?: Problem } {
  const joined = edit && joinEdit(edit, state.match, state.seating);
  const { match, problem } = joined ?? attempt(state, cells);
  if (problem || !match) return { problem };
  const [seating, numbering] = [
    joined?.seating ?? state.seating,
    edit?.numberings?.[1] ?? state.numbering,
  ];
  return { state: { ...state, match, seating, numbering } };
}

/** An edit that is aside, laid over what stands. Undefined if that cannot be done. */
export function insistedOn({ match, seating }: State, { edit, aside }: Change) {
  const fitting = edit && aside === "renumbered" ? followingItsRounds(edit, match, seating) : edit;
  const joined = fitting && joinEdit(fitting, match, seating);
  return joined && (joined.problem?.code ?? "conflict") === "conflict" && aside !== "refused"
    ? joined
    : undefined;
}

const isOfItsNumbering = (state: State, { numbering = state.numbering }: Change) =>
  numbering === state.numbering;

export class Ledger {
  confirmed: State;
  changes: Change[];
  shown: State;
  result: Result;
  /** In the order of sending. */
  ready: Change[];
  open: Change | undefined;
  early: Change[];
  /** Whether an undo had to be dropped. Whoever tells the user resets it. */
  undoFailed: boolean;

  /** @param changes Oldest first. */
  constructor(confirmed: State, changes: Change[] = []) {
    this.confirmed = confirmed;
    this.changes = changes;
    this.shown = confirmed;
    this.result = score(confirmed.match);
    this.ready = [];
    this.open = undefined;
    this.early = [];
    this.undoFailed = false;
    this.replay();
  }

  copy() {
    return new Ledger(this.confirmed, JSON.parse(JSON.stringify(this.changes)));
  }

  get aside() {
    return this.changes.filter((change) => change.aside);
  }

  /** The rules without any "One more round": as `planned_rounds` in `scoring/cells.py`. */
  get plannedRules() {
    let planned = this.confirmed.plannedRounds;
    for (const { seen, mine } of this.ready.flatMap(({ edit }) => edit ?? [])) {
      if (seen.rules.rounds === mine.rules.rounds) continue;
      const isExtended = canGoOn(score(seen)) && same(withOneMoreRound(seen).rules, mine.rules);
      planned = isExtended ? (planned ?? seen.rules.rounds) : null;
    }
    const { rules } = this.shown.match;
    return { ...rules, rounds: planned ?? rules.rounds };
  }

  /** The step that the keypad is at. */
  get step(): Step | null {
    const [cell] = this.open?.cells ?? [];
    return cell ? { round: cell.round, field: cell.field } : this.result.next;
  }

  /** Whether another phone has entered the open step meanwhile. */
  get isOvertaken() {
    return Boolean(this.open && !isBlank(valueAt(this.shown, this.open.cells[0])));
  }

  replay(): void {
    // A step that was begun stays open even if it is overtaken: its next tap may be on the way.
    let begun = this.changes.find(
      ({ id, cells, aside }) =>
        id === this.open?.id && !aside && cells.length < this.shown.seating.length,
    );
    let left = this.changes.filter((change) => !change.aside && change !== begun);
    left.sort((one, other) => Number(other.sent ?? 0) - Number(one.sent ?? 0));
    [this.shown, this.ready] = [this.confirmed, []];
    for (let index = 0; index < left.length; index++) {
      const state =
        isOfItsNumbering(this.shown, left[index]) && applied(this.shown, left[index]).state;
      if (!state) continue;
      this.shown = state;
      this.ready.push(...left.splice(index, 1));
      index = -1; // One that was passed over may fit now.
    }
    this.result = score(this.shown.match);
    for (const change of this.changes) {
      const isOutdated =
        !change.sent && !this.ready.includes(change) && !isOfItsNumbering(this.shown, change);
      if (isOutdated) change.aside = "renumbered";
    }
    [left, begun] = [left.filter(({ aside }) => !aside), begun?.aside ? undefined : begun];
    const failed = left.find(({ direction, sent }) => direction === "undo" && !sent);
    if (failed) return this.abandon(failed);
    const unfit = [...(begun ? [begun] : []), ...left.filter((change) => !change.sent)];
    this.open = begun;
    if (!this.isOvertaken) {
      this.open = unfit.find((c) => isEntry(c) && sameStep(c.cells[0], this.result.next));
    }
    this.early = unfit.filter((change) => change !== this.open && this.holds(change));
    this.updateAside();
  }

  /** Whether a change that does not fit may yet. If not, it is set aside. */
  holds(change: Change) {
    const { code = "" } = applied(this.shown, change).problem ?? {};
    const earlier = this.changes.slice(0, this.changes.indexOf(change));
    const restsOnAnEntry = earlier.some(
      (other) => isEntry(other) && !other.aside && other.cells[0].round === change.cells[0]?.round,
    );
    if (isEntry(change) ? code !== "conflict" : code === "gone" && restsOnAnEntry) return true;
    change.aside = code;
    return false;
  }

  /**
   * An undo that no longer fits is dropped. If it withdrew a step that was then entered anew, what
   * differs between the two is left, as a correction.
   */
  abandon(undo: Change) {
    const later = this.changes.slice(this.changes.indexOf(undo) + 1);
    const entry = later.find(
      (change) => isEntry(change) && sameStep(change.cells[0], undo.cells[0]),
    );
    const isWithdrawal = undo.cells.every(({ to }) => isBlank(to));
    const again = (cell: Cell) => entry?.cells.some((other) => samePlace(other, cell));
    const cells = isWithdrawal
      ? merged([...undo.cells.filter(again), ...(entry?.cells ?? [])])
      : [];
    this.forget(undo.id, (isWithdrawal && entry?.id) || "");
    if (cells.length) this.changes.push({ id: newId(), cells, numbering: undo.numbering });
    else this.undoFailed = true;
    this.replay();
  }

  /** What is aside has this phone's newest numbers, and goes once the sheet has them all. */
  updateAside() {
    for (const change of this.aside) {
      if (same(change.edit?.mine, this.shown.match)) this.forget(change.id);
      if (!this.changes.includes(change) || change.aside === "renumbered") continue;
      for (const later of this.changes.slice(this.changes.indexOf(change) + 1)) {
        if (later.edit) continue;
        const repeats = later.cells.filter((cell) => change.cells.some((c) => samePlace(c, cell)));
        change.cells = change.cells.map((cell) => {
          const { to } = repeats.find((c) => samePlace(c, cell) && !isBlank(c.to)) ?? cell;
          return { ...cell, to };
        });
        if (later.aside && repeats.length === later.cells.length) this.forget(later.id);
      }
      if (same(applied(this.shown, change).state?.match, this.shown.match)) this.forget(change.id);
    }
  }

  forget(...ids: string[]) {
    this.changes = this.changes.filter(({ id }) => !ids.includes(id));
  }

  /** @returns Its id. */
  add(change: Partial<Change>): string {
    const id = newId();
    this.changes.push({ id, cells: [], numbering: this.shown.numbering, ...change });
    this.replay();
    return id;
  }

  setAside(change: Change, reason: string) {
    change.aside = reason;
    this.replay();
  }

  /**
   * Drop the open step, and begin one that is already on the sheet.
   * @param cell Its first number.
   */
  openInstead(cell: Cell) {
    this.forget(this.open?.id ?? "");
    this.open = { id: newId(), cells: [cell], numbering: this.shown.numbering };
    this.changes.push(this.open);
    this.replay();
  }

  /** Stop asking for the rest of an overtaken step. */
  close() {
    this.open = undefined;
    this.replay();
  }

  /**
   * Write numbers into the step being entered, or rub them out. If that step has gone to the
   * server, it is withdrawn and opened again.
   * @param cells Of one step.
   * @param whole The step as this phone completed it. No other may be withdrawn.
   * @returns False if the step no longer holds what they were made for.
   */
  enter(cells: Cell[], direction?: Direction, whole: Cell[] = []): boolean {
    const [{ round, field }, { numbering }] = [cells[0], this.shown];
    const own = this.changes.filter(
      (c) => !c.sent && c.numbering === numbering && isEntry(c) && sameStep(c.cells[0], cells[0]),
    );
    const entry = direction ? own.pop() : this.open;
    const saved = valuesOf(this.shown, { round, field }).map((to, seat) => {
      return {
        round,
        field,
        player: this.shown.seating[seat],
        was: BLANK,
        to,
      } as Cell;
    });
    const written = entry?.cells ?? merged(saved);
    const holds = (cell: Cell) =>
      (written.find((other) => samePlace(other, cell)) ?? { to: BLANK }).to === cell.was;
    if (!cells.every(holds)) return false;
    if (!entry && written.length) {
      const isOwn = whole.length && whole.every((cell) => valueAt(this.shown, cell) === cell.to);
      const { match } = attempt(this.shown, reversed(written));
      if (!isOwn || !match || !sameStep(score(match).next, cells[0])) return false;
      this.changes.push({ id: newId(), cells: reversed(written), direction: "undo", numbering });
    }
    const changed = entry ?? { id: newId(), cells, numbering };
    if (!entry) this.changes.push(changed);
    changed.cells = merged([...written, ...cells]);
    changed.direction = direction === "redo" ? direction : undefined;
    if (!changed.cells.length) this.forget(changed.id);
    this.replay();
    return true;
  }

  /** The change to send now. It is marked as sent. */
  take() {
    const change = this.changes.find(({ sent }) => sent) ?? this.ready[0];
    if (change) change.sent = true;
    return change;
  }

  /** @param stored The id of a change that the server now has. */
  confirm(state: State, stored: string = "") {
    this.confirmed = state;
    this.forget(stored);
    this.replay();
  }

  /** The server would not take a change. */
  refuse(state: State, id: string, message = "") {
    const change = this.changes.find((other) => other.id === id);
    if (!change) return this.confirm(state);
    const text = (cells: Cell[]) =>
      cells.map(({ round, field, player, to }) => `${round} ${field} ${player} ${to}`).sort();
    const back = `${text(reversed(change.cells))}`;
    const undo = this.changes.find((other) => other.direction && `${text(other.cells)}` === back);
    if (undo && !change.edit) this.forget(id, undo.id);
    change.sent = false;
    this.confirm(state);
    if (this.ready[0] !== change) return;
    // It fits here, and would be refused for ever.
    Object.assign(change, { aside: "refused", message });
    this.replay();
  }
}
