// The ledger: one match as this phone has it. It holds the last state that the server confirmed,
// and the changes that were made here and still wait to be stored. From those it works out:
//
//     shown = score(apply(waiting changes, the last match that the server confirmed))
//
// A step is one round's calls, or its tricks. A cell is a change of one player's number in a step.
// A numbering names what the rounds' numbers mean, and changes when a round is removed or inserted.
// A cell holds what the number `was`, and what it is changed `to`. A state is one version of the
// match, whose `seating` has the id of the player in each seat. "The sheet" is the match as it is
// shown.
//
// Each waiting change is in one of four conditions, which `replay` works out anew every time:
//   ready  it fits, and is shown and sent;
//   open   it is the step being entered, and still lacks a number or has a wrong one;
//   early  the match is not at its step. It lands by itself if the match gets there;
//   aside  it clashes with the match as that is now. It stays so until the user decides.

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
  cellAt,
  isBlank,
  merged,
  reversed,
  samePlace,
  sameStep,
  valueAt,
  valuesOf,
} from "./cells.ts";

export type Direction = "undo" | "redo";

/**
 * The codes of the problems that `applied` can find with a change. "conflict" means that someone
 * has changed the same thing, and "gone" that a number to be changed is blank by now. The others
 * each name a rule that the change would break.
 */
type Misfit =
  | "conflict"
  | "gone"
  | "out_of_turn"
  | "incomplete"
  | "finished"
  | "calls_out_of_range"
  | "tricks_out_of_range"
  | "low_round"
  | "no_tricks"
  | "count_needed"
  | "tricks_sum";

/**
 * Why a change is set aside. Apart from a misfit, the reason is one of these:
 *   renumbered  rounds were removed or inserted after it was made;
 *   echo        it may only repeat the step that another phone had just entered;
 *   refused     it fits here, but the server would not take it.
 */
type AsideReason = Misfit | "renumbered" | "echo" | "refused";

/** A change to a match. It is saved whole, or set aside whole. */
export type Change = {
  /** The id of the request that saves it, which makes sending it twice harmless. */
  id: string;
  /** The numbers that it changes, all in one round. The list is empty if there is an `edit`. */
  cells: Cell[];
  /**
   * A change of anything but single numbers: a name, a penalty, a rule, or much at once. It holds
   * the whole match as the user saw it (`seen`), and as they made it (`mine`). If it removes or
   * inserts a round, its `numberings` are those before and after it.
   */
  edit?: Edit;
  /** The match's numbering when the change was made. An edit that changes no round has none. */
  numbering?: Numbering;
  /** The number by which the changes are sorted when they are read back from the store. */
  order?: number;
  /** Which of Undo and Redo made the change, if either did. */
  direction?: Direction;
  /** Whether it has been sent. The server may then have stored it, so it must never be altered. */
  sent?: boolean;
  aside?: AsideReason;
  /** The server's explanation, if the change is aside as "refused". */
  message?: string;
};

/** Make a random id of 32 hex digits. `crypto.randomUUID` does not exist on a plain-http page. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** Whether a change is an entry: it fills blank cells, and corrects no number. */
export const isEntry = ({ cells, edit }: Change) => !edit && cells.every(({ was }) => isBlank(was));

const isEntryOf = (change: Change, step: Step | null) =>
  isEntry(change) && sameStep(change.cells[0], step);

/** Make a change to a state. The result has either the new state, or the problem with it. */
export function applied(
  state: State,
  { cells, edit }: Pick<Change, "cells" | "edit">,
): { state?: State; problem?: Problem } {
  const joined = edit && joinEdit(edit, state.match, state.seating);
  const { match, problem } = joined ?? attempt(state, cells);
  if (problem || !match) return { problem };
  const seating = joined?.seating ?? state.seating;
  const numbering = edit?.numberings?.[1] ?? state.numbering;
  return { state: { ...state, match, seating, numbering } };
}

/**
 * Lay an edit that is aside over the match, so that the edit wins wherever the two conflict.
 * The result is undefined if the server refused the edit, or if it has any other problem.
 */
export function insistedOn({ match, seating }: State, { edit, aside }: Change) {
  if (!edit || aside === "refused") return undefined;
  // If rounds have moved, each round that the edit changed is first found again by its contents.
  const fitting = aside === "renumbered" ? followingItsRounds(edit, match, seating) : edit;
  const joined = fitting && joinEdit(fitting, match, seating);
  if (joined?.problem && joined.problem.code !== "conflict") return undefined;
  return joined;
}

/** Whether a change's round numbers mean the same rounds in this state as when it was made. */
const isOfItsNumbering = (state: State, { numbering = state.numbering }: Change) =>
  numbering === state.numbering;

/**
 * Apply as many of the changes as will fit. Those that were sent go first, and then the oldest.
 * Returns the state that results, the changes that were applied in their order, and the rest.
 */
function applyWhatFits(confirmed: State, changes: Change[]) {
  const rest = [...changes.filter(({ sent }) => sent), ...changes.filter(({ sent }) => !sent)];
  const ready: Change[] = [];
  let shown = confirmed;
  let index = 0;
  while (index < rest.length) {
    const change = rest[index];
    const next = isOfItsNumbering(shown, change) && applied(shown, change).state;
    if (next) {
      shown = next;
      ready.push(change);
      rest.splice(index, 1);
      index = 0; // A change that was passed over may fit now.
    } else {
      index++;
    }
  }
  return { shown, ready, rest };
}

/**
 * Whether a change that cannot be applied now might apply once the match has caught up.
 * An entry might, unless its cells hold other numbers. A correction might if its numbers are
 * missing from the sheet only because an earlier entry of its round is waiting too.
 */
function mayFitLater(change: Change, misfit: Misfit, changes: Change[]) {
  if (isEntry(change)) return misfit !== "conflict";
  const earlier = changes.slice(0, changes.indexOf(change));
  const restsOnAnEntry = earlier.some(
    (other) => isEntry(other) && !other.aside && other.cells[0].round === change.cells[0]?.round,
  );
  return misfit === "gone" && restsOnAnEntry;
}

/** The cells that would enter a step as the sheet has it. There are none if the step is blank. */
function cellsOnTheSheet(state: State, { round, field }: Step): Cell[] {
  return valuesOf(state, { round, field })
    .map((to, seat) => ({ round, field, player: state.seating[seat], was: BLANK, to }))
    .filter(({ to }) => !isBlank(to));
}

/**
 * Whether a step may be taken off the sheet. It must be just as this phone entered it, and the
 * keypad must then ask for it again.
 * @param written The step as the sheet has it.
 * @param own The step as this phone completed it. It is empty if this phone did not.
 */
function mayWithdraw(state: State, written: Cell[], own: Cell[]) {
  const isOwn = own.length > 0 && own.every((cell) => valueAt(state, cell) === cell.to);
  const { match } = attempt(state, reversed(written));
  return isOwn && match && sameStep(score(match).next, written[0]);
}

/** Whether one change puts back just the numbers that another replaced. */
const takesBack = (undo: Change, { cells }: Change) =>
  undo.cells.length === cells.length &&
  cells.every((cell) => cellAt(undo.cells, cell)?.to === cell.was);

/**
 * Drop an undo that no longer fits. If it withdrew a step that was then entered anew, what
 * differs between the old numbers and the new is kept, as a correction.
 */
function abandon(ledger: Ledger, undo: Change) {
  const isWithdrawal = undo.cells.every(({ to }) => isBlank(to));
  const later = ledger.changes.slice(ledger.changes.indexOf(undo) + 1);
  const entry = later.find((change) => isEntryOf(change, undo.cells[0]));
  let cells: Cell[] = [];
  if (isWithdrawal && entry) {
    const enteredAgain = undo.cells.filter((cell) => cellAt(entry.cells, cell));
    cells = merged([...enteredAgain, ...entry.cells]);
    ledger.forget(entry.id);
  }
  ledger.forget(undo.id);
  if (cells.length) ledger.changes.push({ id: newId(), cells, numbering: undo.numbering });
  else ledger.undoFailed = true;
  ledger.replay();
}

/**
 * Give each change that is aside the newest numbers that this phone has entered in its cells.
 * Drop it once the sheet has all that it would write, as there is then nothing to decide.
 */
function updateAside(ledger: Ledger) {
  for (const change of ledger.aside) {
    if (same(change.edit?.mine, ledger.shown.match)) ledger.forget(change.id);
    if (!ledger.changes.includes(change) || change.aside === "renumbered") continue;
    for (const later of ledger.changes.slice(ledger.changes.indexOf(change) + 1)) {
      if (later.edit) continue;
      change.cells = change.cells.map((cell) => {
        const newer = later.cells.find((other) => samePlace(other, cell) && !isBlank(other.to));
        return newer ? { ...cell, to: newer.to } : cell;
      });
      const isAbsorbed = later.cells.every((cell) => cellAt(change.cells, cell));
      if (later.aside && isAbsorbed) ledger.forget(later.id);
    }
    if (same(applied(ledger.shown, change).state?.match, ledger.shown.match))
      ledger.forget(change.id);
  }
}

export class Ledger {
  /** The last state that the server confirmed, or the state in which the match was begun here. */
  confirmed: State;
  /** All the waiting changes, oldest first. Whoever alters them must call `replay`. */
  changes: Change[];
  /** Whether an undo had to be dropped. Whoever tells the user resets it. */
  undoFailed: boolean;

  // `replay` works out the fields below from those above.

  /** The confirmed state with the ready changes applied. */
  shown!: State;
  /** The scores of the shown match. */
  result!: Result;
  /** The changes that fit, in the order in which they are to be sent. */
  ready!: Change[];
  open: Change | undefined;
  early!: Change[];

  constructor(confirmed: State, changes: Change[] = []) {
    this.confirmed = confirmed;
    this.changes = changes;
    this.undoFailed = false;
    this.replay();
  }

  /** Make a ledger on which something can be tried without altering this one. */
  copy() {
    return new Ledger(this.confirmed, JSON.parse(JSON.stringify(this.changes)));
  }

  /** The changes that wait for the user's decision. */
  get aside() {
    return this.changes.filter((change) => change.aside);
  }

  /**
   * The match's rules, with the number of rounds that was agreed before any "One more round", the
   * button that extends a finished match. The server works that out in the same way, in
   * `calculator/scoring/cells.py`.
   */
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

  /** The step that the keypad is at: the open one, or else the next. Null if the match is over. */
  get step(): Step | null {
    const cell = this.open?.cells[0];
    return cell ? { round: cell.round, field: cell.field } : this.result.next;
  }

  /** Whether another phone has entered the open step meanwhile. */
  get isOvertaken() {
    return Boolean(this.open && !isBlank(valueAt(this.shown, this.open.cells[0])));
  }

  /** Work out the shown match, and the condition of each change, from the confirmed state. */
  replay(): void {
    // A step that was begun stays open even if it is overtaken: its next tap may be on the way.
    let begun = this.changes.find(
      ({ id, cells, aside }) =>
        id === this.open?.id && !aside && cells.length < this.shown.seating.length,
    );
    const others = this.changes.filter((change) => !change.aside && change !== begun);
    const { shown, ready, rest } = applyWhatFits(this.confirmed, others);
    this.shown = shown;
    this.ready = ready;
    this.result = score(shown.match);

    for (const change of this.changes) {
      const isOutdated =
        !change.sent && !ready.includes(change) && !isOfItsNumbering(shown, change);
      if (isOutdated) change.aside = "renumbered";
    }
    if (begun?.aside) begun = undefined;

    // A change that was sent is for the server to decide on, even if it does not fit here.
    const unfit = rest.filter(({ aside, sent }) => !aside && !sent);
    const failedUndo = unfit.find(({ direction }) => direction === "undo");
    if (failedUndo) return abandon(this, failedUndo);

    if (begun) unfit.unshift(begun);
    this.open = begun;
    if (!this.isOvertaken) this.open = unfit.find((change) => isEntryOf(change, this.result.next));

    this.early = [];
    for (const change of unfit) {
      if (change === this.open) continue;
      const misfit = applied(shown, change).problem?.code as Misfit;
      if (mayFitLater(change, misfit, this.changes)) this.early.push(change);
      else change.aside = misfit;
    }
    updateAside(this);
  }

  /** Drop the changes with these ids. The caller must then call `replay`. */
  forget(...ids: string[]) {
    this.changes = this.changes.filter(({ id }) => !ids.includes(id));
  }

  /** Add a change, and return its id. Unless it says otherwise, it has the shown numbering. */
  add(change: Partial<Change>): string {
    const id = newId();
    this.changes.push({ id, cells: [], numbering: this.shown.numbering, ...change });
    this.replay();
    return id;
  }

  setAside(change: Change, reason: AsideReason) {
    change.aside = reason;
    this.replay();
  }

  /** Drop the open step. Open in its place a step that is on the sheet already, with one cell. */
  openInstead(cell: Cell) {
    if (this.open) this.forget(this.open.id);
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
   * @param cells The numbers to write, all in one step.
   * @param direction Which of Undo and Redo is writing them, if either is.
   * @param whole The step as this phone completed it. No other may be withdrawn.
   * @returns False, with nothing changed, if the step no longer holds what the cells replace.
   */
  enter(cells: Cell[], direction?: Direction, whole: Cell[] = []): boolean {
    const [step] = cells;
    const { numbering } = this.shown;
    // Undo and Redo can also reach a step that is no longer open, as long as it is unsent.
    const unsentEntries = this.changes.filter(
      (change) => !change.sent && change.numbering === numbering && isEntryOf(change, step),
    );
    let entry = direction ? unsentEntries.pop() : this.open;

    const written = entry?.cells ?? cellsOnTheSheet(this.shown, step);
    for (const cell of cells) {
      const { to: present } = cellAt(written, cell) ?? { to: BLANK };
      if (present !== cell.was) return false;
    }
    if (!entry && written.length) {
      if (!mayWithdraw(this.shown, written, whole)) return false;
      this.changes.push({ id: newId(), cells: reversed(written), direction: "undo", numbering });
    }
    if (!entry) {
      entry = { id: newId(), cells, numbering };
      this.changes.push(entry);
    }
    entry.cells = merged([...written, ...cells]);
    entry.direction = direction === "redo" ? direction : undefined;
    if (!entry.cells.length) this.forget(entry.id);
    this.replay();
    return true;
  }

  /** Choose the change to send now, and mark it as sent. An unanswered one goes again first. */
  take() {
    const change = this.changes.find(({ sent }) => sent) ?? this.ready[0];
    if (change) change.sent = true;
    return change;
  }

  /**
   * Take a state from the server as the confirmed one.
   * @param stored The id of a change that the server now has, and that therefore waits no longer.
   */
  confirm(state: State, stored = "") {
    this.confirmed = state;
    this.forget(stored);
    this.replay();
  }

  /** Take in that the server would not store the change `id`, and that its match is now `state`. */
  refuse(state: State, id: string, message = "") {
    const change = this.changes.find((other) => other.id === id);
    if (!change) return this.confirm(state);

    // If the user has taken the change back meanwhile, neither it nor its undo is needed.
    const undo = this.changes.find((other) => other.direction && takesBack(other, change));
    if (undo && !change.edit) this.forget(id, undo.id);
    change.sent = false;
    this.confirm(state);

    // If the change still fits here, it would be sent and refused for ever.
    if (this.ready[0] === change) {
      change.message = message;
      this.setAside(change, "refused");
    }
  }
}
