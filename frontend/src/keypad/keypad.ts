// What the keypad asks for, and what a tap does. Nothing here touches the page.
//
// Where it points follows from the ledger. Only a cell that was picked, or a correction that is
// being made, overrides that, and neither outlasts the page.

import type { Edit, Numbering, Rearranging } from "../scoring/editing.ts";
import { changesRounds, renumbers } from "../scoring/editing.ts";
import type { Count, Field, Match } from "../scoring/match.ts";
import { callingOrder, isAllowed, same, sum, tricksPerRound } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import { worded } from "../wording/changes.ts";
import { _, joined, showCount } from "../wording/language.ts";
import { Arrival, SAME_MOMENT } from "./arrival.ts";
import type { Cell, Place, State } from "./cells.ts";
import {
  attempt,
  cellsBetween,
  isBlank,
  merged,
  reversed,
  samePlace,
  sameStep,
  valueAt,
  valuesOf,
} from "./cells.ts";
import type { Change, Ledger } from "./ledger.ts";
import { applied, insistedOn, isEntry, newId } from "./ledger.ts";
import { describe, enteredElsewhere } from "./news.ts";
import { UndoLog, cannotUndo } from "./undo-log.ts";

/** With no player, a wrong number must be picked. */
export type Question = Step & { player: number | null };

export type Correction = Question & { taps: Cell[]; undone: Cell[]; numbering: Numbering };

/** Whether an edit moves or removes the round that a begun step belongs to, or one before it. */
function losesItsRound({ cells: [cell] }: Change, { seen, mine, origins }: Edit) {
  if (origins) return true;
  const hadTricks = ({ rounds }: Match) => Boolean(rounds.slice(-1)[0]?.tricks);
  const isShorter = mine.rounds.length < seen.rounds.length;
  const isReopened =
    mine.rounds.length === seen.rounds.length && hadTricks(seen) && !hadTricks(mine);
  return Boolean(cell) && (isShorter || isReopened);
}

/** Whether an edit fills in the step that was begun. It is then the later word. */
function isEnteredBy({ cells: [cell] }: Change, { seen, mine }: Edit) {
  const has = ({ rounds }: Match) => Boolean(cell && rounds[cell.round - 1]?.[cell.field]);
  return has(mine) && !has(seen);
}

export class Keypad {
  /** False while the page only watches. */
  keepsScore: boolean;
  /** While a game against the bots fills the sheet, no calls are asked for. */
  isDealt: boolean;
  ledger: Ledger;
  log: UndoLog;
  now: () => number;
  /** A cell of the open step. */
  picked: Place | null;
  correction: Correction | null;
  /** What has just happened, and whether it was this phone's correction. */
  notice: { text: string; undoable: boolean };
  /** Why the last tap did nothing, and whether it was a call of 1. */
  complaint: { text: string; offersOne: boolean };
  lastTap: number;
  /** A revision that took back this phone's change. Undoing it would make that change again. */
  ownUndo: number;
  /** The step that another phone entered last, while taps may be meant for it. */
  arrival: Arrival | null;

  constructor(ledger: Ledger, now = Date.now) {
    this.keepsScore = true;
    this.isDealt = false;
    this.ledger = ledger;
    this.log = new UndoLog(ledger);
    this.now = now;
    this.picked = null;
    this.correction = null;
    this.notice = { text: "", undoable: false };
    this.complaint = { text: "", offersOne: false };
    this.lastTap = 0;
    this.ownUndo = 0;
    this.arrival = null;
  }

  tell(text: string, undoable = false) {
    this.notice = { text, undoable };
  }

  complain(text: string, offersOne = false) {
    this.complaint = { text, offersOne };
  }

  /** Words last until the user's next move. */
  hush() {
    this.tell("");
    this.complain("");
  }

  /** The half-made correction. */
  get corrected() {
    return merged(this.correction?.taps ?? []);
  }

  /** The numbers that are on the sheet, but not in the match. */
  get unfinished() {
    const { open, isOvertaken } = this.ledger;
    return [...(open && !isOvertaken ? open.cells : []), ...this.corrected];
  }

  /** By seat, as this phone has entered them. */
  values(step: Step) {
    const { shown, open } = this.ledger;
    if (this.correction || !sameStep(open?.cells[0], step)) {
      return valuesOf(shown, step, this.unfinished);
    }
    return valuesOf({ ...shown, match: { ...shown.match, rounds: [] } }, step, open?.cells);
  }

  /** The players who still lack a number, in calling order. */
  waitingPlayers(step: Step) {
    const [{ match, seating }, values] = [this.ledger.shown, this.values(step)];
    const seats = callingOrder(match, step.round).filter((seat) => isBlank(values[seat]));
    return seats.map((seat) => seating[seat]);
  }

  get question(): Question | null {
    const { step } = this.ledger;
    if (this.correction) {
      const { round, field, player } = this.correction;
      return { round, field, player };
    }
    if (this.isDealt && step?.field === "calls") return null;
    if (!step || sameStep(step, this.picked)) return step && this.picked;
    return { ...step, player: this.waitingPlayers(step)[0] ?? null };
  }

  /** Why the numbers being entered cannot be saved, though none is lacking. */
  get problem() {
    const { shown, open, isOvertaken } = this.ledger;
    const cells = this.correction ? this.corrected : isOvertaken ? [] : (open?.cells ?? []);
    const problem = cells.length ? attempt(shown, cells).problem : undefined;
    return ["incomplete", "no_tricks"].includes(problem?.code ?? "") ? undefined : problem;
  }

  /** The count that would complete the tricks, and whose it would be. */
  get offer() {
    const { question, ledger } = this;
    if (question?.field !== "tricks") return null;
    const last = this.correction ? undefined : ledger.open?.cells.slice(-1)[0];
    const player = question.player ?? last?.player;
    if (player === undefined) return null;
    const others = this.values(question).filter(
      (_n, seat) => ledger.shown.seating[seat] !== player,
    );
    const count = tricksPerRound(ledger.shown.match) - sum(others);
    return count >= 0 && others.every((n) => typeof n === "number") ? { player, count } : null;
  }

  /**
   * What a tap on a cell is taken to mean. It is the call, which is all that a cell shows until its
   * tricks are in, unless the tricks of its round are being entered or corrected.
   */
  fieldAt(round: number, player: number): Field {
    const { correction, ledger } = this;
    if (correction?.round === round) return correction.field;
    const entered = ledger.open?.cells.find(
      (cell) => cell.round === round && cell.player === player,
    );
    return entered?.field ?? "calls";
  }

  /** Point the keypad at a cell. */
  pick(round: number, player: number, field: Field = this.fieldAt(round, player)) {
    const { correction, ledger } = this;
    const isAwarded = ledger.result.rounds[round - 1]?.scores?.[0].outcome === "awarded";
    if (isAwarded && !this.corrected.length) field = "calls";
    const isOpen = sameStep(ledger.step, { round, field });
    if (this.corrected.length && (isOpen || correction?.round !== round)) {
      this.complain(_("Finish or cancel this correction first."));
    } else if (isOpen) {
      [this.correction, this.picked] = [null, { round, field, player }];
    } else if (ledger.shown.match.rounds[round - 1]) {
      const taps = correction?.round === round ? correction.taps : [];
      [this.correction, this.picked] = [
        { round, field, player, taps, undone: [], numbering: ledger.shown.numbering },
        null,
      ];
    }
  }

  cancel() {
    this.correction = this.picked = null;
  }

  /** @returns Whether it was entered. */
  tap(value: Count): boolean {
    const { question, offer } = this;
    const { match, seating } = this.ledger.shown;
    const player = question?.player ?? (value === offer?.count ? offer.player : null);
    if (!question || player === null) {
      const number = showCount(value);
      this.complain(_("%(number)s was not entered. First tap the number to change.", { number }));
      return false;
    }
    if (this.isForTheArrival(value)) return this.checkTheArrival(value);
    if (this.hasLeftAnEcho()) return this.askAboutTheEcho(value);
    const { round, field } = question;
    const seat = seating.indexOf(player);
    if (!isAllowed(match, field, value, this.values({ round, field: "calls" })[seat])) {
      const code =
        field === "tricks" && typeof value !== "number" ? "count_needed" : `${field}_out_of_range`;
      this.complain(worded(match, { code, round, seat, value }), value === 1);
      return false;
    }
    const cell = { round, field, player, was: this.values(question)[seat], to: value };
    this.arrival = this.recentArrival;
    [this.picked, this.lastTap] = [null, this.now()];
    if (this.correction) this.correct(this.correction, [cell]);
    else if (cell.was !== value) this.enter(cell);
    return true;
  }

  enter(cell: Cell) {
    const { ledger } = this;
    const { isOvertaken } = ledger;
    ledger.enter([cell]);
    const { problem } = this;
    if (problem?.code === "low_round" && ledger.open) {
      const all = ledger.open.cells;
      ledger.enter(reversed(all));
      this.complain(worded(ledger.shown.match, problem));
      return this.log.record({ tap: merged([cell, ...reversed(all)]) });
    }
    const entry = ledger.changes.filter(({ cells }) => cells.some((c) => samePlace(c, cell))).pop();
    const isWhole = !isOvertaken && entry?.cells.length === ledger.shown.seating.length;
    this.log.record({ tap: [cell], whole: isWhole ? entry?.cells : undefined });
    if (isOvertaken) this.tell(enteredElsewhere(ledger.shown, cell));
    else if (entry && isWhole) {
      if (this.arrival?.isRepeatedBy(entry.cells.map(({ to }) => to)))
        ledger.setAside(entry, "echo");
      this.arrival = null;
    }
  }

  /** Another phone's step, if this phone's next step was begun, or is being begun, just after it. */
  get recentArrival() {
    const { arrival, ledger } = this;
    const isRecent = arrival && (ledger.open || this.now() - arrival.time < SAME_MOMENT);
    return isRecent ? arrival : null;
  }

  /** The numbers of the open step, in the order of their taps. */
  get taps() {
    return (this.ledger.open?.cells.map(({ to }) => to) ?? []) as Count[];
  }

  /** Whether a number cannot be for the open step, and goes on repeating another phone's. */
  isForTheArrival(value: Count) {
    const { ledger, recentArrival } = this;
    if (!ledger.step || this.correction || this.picked || ledger.isOvertaken) return false;
    const isRefused = !isAllowed(ledger.shown.match, ledger.step.field, value);
    return isRefused && Boolean(recentArrival?.explains([...this.taps, value]));
  }

  /** Move the taps so far to the step that another phone entered, to be compared with it. */
  checkTheArrival(value: Count) {
    const { ledger, log } = this;
    const [first, ...others] = this.arrival?.cellsFor([...this.taps, value]) ?? [];
    if (ledger.open) log.forgetTaps(ledger.open.cells[0]);
    ledger.openInstead(first);
    log.record({ tap: [first] });
    this.tell(enteredElsewhere(ledger.shown, first));
    for (const cell of others) this.enter(cell);
    this.lastTap = this.now();
    return true;
  }

  /** Whether someone began to repeat another phone's step, and stopped halfway a while ago. */
  hasLeftAnEcho() {
    const { arrival, ledger, taps } = this;
    if (this.correction || this.picked || ledger.isOvertaken || taps.length < 2) return false;
    return this.now() - this.lastTap > SAME_MOMENT && Boolean(arrival?.beginsWith(taps));
  }

  /** Set the half-made repeat aside as a question, and refuse this tap. */
  askAboutTheEcho(value: Count) {
    const { ledger } = this;
    if (ledger.open) ledger.setAside(ledger.open, "echo");
    this.arrival = null;
    const number = showCount(value);
    this.complain(_("%(number)s was not entered. First answer the question.", { number }));
    return false;
  }

  correct(correction: Correction, taps: Cell[], discarded: Change[] = []) {
    const { ledger } = this;
    const before = ledger.shown;
    Object.assign(correction, { taps: [...correction.taps, ...taps], undone: [] });
    const cells = this.corrected;
    const code = cells.length ? attempt(before, cells).problem?.code : undefined;
    if (code === "incomplete" || code === "no_tricks") {
      correction.field = "tricks";
      [correction.player] = this.waitingPlayers(correction);
    } else if (code && code !== "conflict") {
      if (correction.field === "tricks") correction.player = null;
    } else {
      this.cancel();
      if (!cells.length) return;
      ledger.forget(...discarded.map(({ id }) => id));
      this.log.record({ correction: cells, id: ledger.add({ cells }), discarded });
      this.tell(describe(before, ledger.shown), true);
    }
  }

  /**
   * Change anything but single numbers.
   * @param from What it was made from.
   */
  edit(
    mine: Match,
    from: State = this.ledger.shown,
    { discarded = [], seats, origins }: Rearranging & { discarded?: Change[] } = {},
  ) {
    const { ledger } = this;
    const [before, { match: seen, seating, numbering }] = [ledger.shown, from];
    const edit: Edit = { seen, mine, seating, ...(seats && !same(seats, seating) && { seats }) };
    if (renumbers({ seen, mine, origins }))
      Object.assign(edit, { origins, numberings: [numbering, newId()] });
    if (same(seen, mine)) return;
    const waiting = [...(ledger.open ? [ledger.open] : []), ...ledger.early];
    const lost = waiting.filter((change) => losesItsRound(change, edit));
    const begun = waiting.filter((change) => lost.includes(change) || isEnteredBy(change, edit));
    ledger.forget(...[...discarded, ...begun].map(({ id }) => id));
    const id = ledger.add({ edit, numbering: changesRounds(edit) ? numbering : undefined });
    this.log.record({ edit, id, discarded: [...discarded, ...begun] });
    const dropped = lost.length && _("What was begun of the next step is dropped.");
    this.tell(joined([describe(before, ledger.shown), dropped]), true);
  }

  /** Put a change that is aside on the sheet, over what stands there. */
  keep(change: Change) {
    const { ledger } = this;
    if (change.edit) {
      const { match, seating: seats, origins } = insistedOn(ledger.shown, change) ?? {};
      return match && this.edit(match, ledger.shown, { seats, origins, discarded: [change] });
    }
    const { next } = ledger.result;
    if (change.aside === "renumbered" && isEntry(change) && next?.field === change.cells[0].field) {
      change.cells = change.cells.map((cell) => ({ ...cell, round: next.round }));
    }
    if (isEntry(change) && isBlank(valueAt(ledger.shown, change.cells[0]))) {
      Object.assign(change, { aside: undefined, numbering: ledger.shown.numbering });
      return ledger.replay();
    }
    if (this.corrected.length) return this.complain(_("Finish or cancel this correction first."));
    const taps = change.cells.map((cell) => ({ ...cell, was: valueAt(ledger.shown, cell) }));
    const { round, field, player } = taps[0];
    this.correction = {
      round,
      field,
      player,
      taps: [],
      undone: [],
      numbering: ledger.shown.numbering,
    };
    this.correct(this.correction, taps, [change]);
  }

  discard(changes: Change[]) {
    this.ledger.forget(...changes.map(({ id }) => id));
    this.ledger.replay();
    this.log.record({ discarded: changes });
  }

  /** Stop checking an overtaken step against the other phone's. */
  skip() {
    this.ledger.close();
  }

  /**
   * Take in the server's match, and say what others changed.
   * @param confirm Gives it to the ledger.
   */
  receive(state: State, confirm: () => void = () => this.ledger.confirm(state)) {
    const { ledger } = this;
    const sent = ledger.changes.find((change) => change.sent);
    let [before, after] = [ledger.confirmed, state];
    if (ledger.isOvertaken && this.now() - this.lastTap > SAME_MOMENT) this.skip();
    confirm();
    // This phone's own change is no news, whether or not the server's match has it yet.
    if (sent && (!ledger.changes.includes(sent) || ledger.ready.includes(sent))) {
      before = applied(before, sent).state ?? before;
      if (ledger.ready.includes(sent)) after = applied(after, sent).state ?? after;
    }
    const step = (before.numbering === after.numbering ? cellsBetween(before, after) : [])
      .filter(({ was }) => isBlank(was))
      .pop();
    if (step) this.arrival = new Arrival(after, step, this.now());
    const news = joined([
      describe(before, after),
      this.keepsScore && step && enteredElsewhere(after, step),
      ledger.undoFailed && cannotUndo(),
    ]);
    ledger.undoFailed = false;
    // A watcher makes no move, so there the next step ends the last words.
    if (news || step) this.tell(news);
    this.endOrphanedCorrection();
  }

  /** If its numbers have left the sheet, what was tapped of it is set aside. */
  endOrphanedCorrection() {
    const { correction, corrected, ledger } = this;
    if (!correction) return;
    const round = ledger.shown.match.rounds[correction.round - 1];
    const isLifted = corrected.some(({ field }) => field === "calls");
    const isThere = round && (round[correction.field] || isLifted);
    if (isThere && correction.numbering === ledger.shown.numbering) return;
    this.cancel();
    if (corrected.length) ledger.add({ cells: corrected, numbering: correction.numbering });
  }
}
