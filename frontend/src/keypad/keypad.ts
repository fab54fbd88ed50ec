// The keypad: which number it asks for, and what a tap does. Nothing here touches the page.
//
// A step is one round's calls, or its tricks, and a cell is a change of one player's number in it.
// A `player` is an id, and a state's `seating` has the id in each seat. A state's `numbering`
// changes when a round is removed or inserted on the score sheet.
//
// The keypad writes cells to the ledger, which holds the changes that wait for the server:
// - `confirmed` is the state that the server last sent;
// - `ready` are the changes that fit it, `shown` is the state with those, and `result` its scores;
// - `open` is the step being entered, which is "overtaken" if another phone enters it first;
// - `early` are the changes for steps that the match has not reached;
// - a change that is `aside` clashes with the match, and waits for the user to decide.
//
// Where the keypad points follows from the ledger. Only a cell that was picked, or a correction
// that is being made, overrides that, and neither outlasts the page.

import type { Rearranging } from "../scoring/editing.ts";
import { changesRounds } from "../scoring/editing.ts";
import type { Count, Field, Match } from "../scoring/match.ts";
import { callingOrder, isAllowed, same, sum, tricksPerRound } from "../scoring/match.ts";
import type { Step } from "../scoring/result.ts";
import { worded } from "../wording/changes.ts";
import { _, joined, showCount } from "../wording/language.ts";
import type { Arrival } from "./arrival.ts";
import { arrivalOf } from "./arrival.ts";
import type { Cell, Place, State } from "./cells.ts";
import {
  attempt,
  cellAt,
  cellsBetween,
  isBlank,
  merged,
  reversed,
  sameStep,
  valueAt,
  valuesOf,
} from "./cells.ts";
import type { Correction } from "./correction.ts";
import { correctionAt, isOrphaned } from "./correction.ts";
import {
  hasPaused,
  isForTheArrival,
  moveToTheArrival,
  recentArrival,
  setAsideAbandonedEcho,
  setAsideIfEcho,
} from "./echoes.ts";
import { editBetween, isEnteredBy, losesItsRound } from "./edits.ts";
import type { Change, Ledger } from "./ledger.ts";
import { applied, insistedOn, isEntry } from "./ledger.ts";
import { describe, enteredElsewhere } from "./news.ts";
import { UndoLog, cannotUndo } from "./undo-log.ts";

/**
 * The number that the keypad asks for. The player is null when the step has all its numbers and
 * they cannot stand, so that the user must pick the wrong one.
 */
export type Question = Step & { player: number | null };

/** Whether the code of a problem says only that some numbers are still to come. */
const lacksNumbers = (code?: string) => code === "incomplete" || code === "no_tricks";

const idsOf = (changes: Change[]) => changes.map(({ id }) => id);

/** A cell of the last step that is blank before and filled in after, if there is such a step. */
function lastEntered(before: State, after: State) {
  if (before.numbering !== after.numbering) return undefined;
  return cellsBetween(before, after)
    .filter(({ was }) => isBlank(was))
    .pop();
}

/**
 * Which number a tap on a player's box on the sheet is taken to mean. It is the call, which is
 * all that a box shows until its tricks are in, unless those are being entered or corrected.
 */
function fieldAt({ correction, ledger }: Keypad, round: number, player: number): Field {
  if (correction?.round === round) return correction.field;
  const entered = ledger.open?.cells.find((cell) => cell.round === round && cell.player === player);
  return entered?.field ?? "calls";
}

export class Keypad {
  /** Whether the page may enter numbers. It is false while the page only watches. */
  keepsScore: boolean;
  /** Whether a game against the bots fills the sheet. No calls are asked for while one does. */
  isDealt: boolean;
  ledger: Ledger;
  log: UndoLog;
  /** The clock, in milliseconds. Tests supply their own. */
  now: () => number;
  /** The place in the open step that the user has chosen to enter next. */
  picked: Place | null;
  /** The change that the user is making to a round already entered, until that is valid again. */
  correction: Correction | null;
  /** What has just happened, and whether it was a correction or an edit that Undo can take back. */
  notice: { text: string; undoable: boolean };
  /** Why the last tap did nothing, and whether the page should offer to allow calls of 1. */
  complaint: { text: string; offersOne: boolean };
  /** The time of the last tap that entered a number. */
  lastTap: number;
  /**
   * The last revision (stored version of the match) in which the server stored this phone's undo as
   * an ordinary change. The server's own Undo must not act on it, as that would redo the change.
   */
  ownUndo: number;
  /** The step that another phone entered last, while this phone's taps may be meant for it. */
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

  /** Clear the notice and the complaint. The page does this before each of the user's moves. */
  hush() {
    this.tell("");
    this.complain("");
  }

  /** The cells that the correction has changed so far. */
  get corrected() {
    return merged(this.correction?.taps ?? []);
  }

  /** The cells that the screen shows but the match lacks: the open step's and the correction's. */
  get unfinished() {
    const { open, isOvertaken } = this.ledger;
    return open && !isOvertaken ? [...open.cells, ...this.corrected] : this.corrected;
  }

  /** A step's numbers by seat, as this phone has entered them. */
  values(step: Step) {
    const { shown, open } = this.ledger;
    if (this.correction || !sameStep(open?.cells[0], step)) {
      return valuesOf(shown, step, this.unfinished);
    }
    // The open step shows only this phone's numbers, even if another phone's are on the sheet.
    const emptySheet = { ...shown, match: { ...shown.match, rounds: [] } };
    return valuesOf(emptySheet, step, open?.cells);
  }

  /** The players who still lack a number in a step, in calling order. */
  waitingPlayers(step: Step) {
    const { match, seating } = this.ledger.shown;
    const values = this.values(step);
    const seats = callingOrder(match, step.round).filter((seat) => isBlank(values[seat]));
    return seats.map((seat) => seating[seat]);
  }

  /** What the keypad asks for now, or null if it asks for nothing. */
  get question(): Question | null {
    if (this.correction) {
      const { round, field, player } = this.correction;
      return { round, field, player };
    }
    const { step } = this.ledger;
    if (!step || (this.isDealt && step.field === "calls")) return null;
    if (sameStep(step, this.picked)) return this.picked;
    return { ...step, player: this.waitingPlayers(step)[0] ?? null };
  }

  /** Why the numbers being entered or corrected cannot be saved, though none is lacking. */
  get problem() {
    const cells = this.correction ? this.corrected : this.unfinished;
    if (!cells.length) return undefined;
    const { problem } = attempt(this.ledger.shown, cells);
    return lacksNumbers(problem?.code) ? undefined : problem;
  }

  /**
   * The count that would make the round's tricks add up, and whose it would be. If the keypad asks
   * for nobody because the sum is wrong, the offer is to the player who was entered last.
   */
  get offer() {
    const { question } = this;
    const { shown, open } = this.ledger;
    if (question?.field !== "tricks") return null;
    const lastCell = this.correction ? undefined : open?.cells.slice(-1)[0];
    const player = question.player ?? lastCell?.player;
    if (player === undefined) return null;
    const others = this.values(question).filter((_value, seat) => shown.seating[seat] !== player);
    const count = tricksPerRound(shown.match) - sum(others);
    const areAllKnown = others.every((value) => typeof value === "number");
    return count >= 0 && areAllKnown ? { player, count } : null;
  }

  /** Point the keypad at a number. Outside the step being entered, that begins a correction. */
  pick(round: number, player: number, field: Field = fieldAt(this, round, player)) {
    const { correction, ledger } = this;
    const isHalfCorrected = this.corrected.length > 0;
    // A round that was awarded for its low calls was never played, so it has no tricks to pick.
    const isAwarded = ledger.result.rounds[round - 1]?.scores?.[0].outcome === "awarded";
    if (isAwarded && !isHalfCorrected) field = "calls";
    const place = { round, field, player };
    const isOpen = sameStep(ledger.step, place);
    const isSameRound = correction?.round === round;
    if (isHalfCorrected && (isOpen || !isSameRound)) {
      this.complain(_("Finish or cancel this correction first."));
    } else if (isOpen) {
      this.correction = null;
      this.picked = place;
    } else if (ledger.shown.match.rounds[round - 1]) {
      this.correction = correctionAt(place, ledger.shown, isSameRound ? correction.taps : []);
      this.picked = null;
    }
  }

  /** Drop the correction or the picked place, so that the keypad asks for the next number again. */
  cancel() {
    this.correction = null;
    this.picked = null;
  }

  /** Enter a tapped number where the keypad points. If it cannot be, complain and return false. */
  tap(value: Count): boolean {
    const { question, offer } = this;
    const { match, seating } = this.ledger.shown;
    const number = showCount(value);
    // While nobody is asked for, only the count that is on offer can be taken.
    const player = question?.player ?? (value === offer?.count ? offer.player : null);
    if (!question || player === null) {
      this.complain(_("%(number)s was not entered. First tap the number to change.", { number }));
      return false;
    }
    // Two scorekeepers may tap the same numbers at once. The slower one's taps are an "echo" of the
    // arrival, and must not be counted for the next step. A doubtful echo is put to the user.
    if (isForTheArrival(this, value)) {
      moveToTheArrival(this, value);
      return true;
    }
    if (setAsideAbandonedEcho(this)) {
      this.complain(_("%(number)s was not entered. First answer the question.", { number }));
      return false;
    }

    const { round, field } = question;
    const seat = seating.indexOf(player);
    const call = this.values({ round, field: "calls" })[seat];
    if (!isAllowed(match, field, value, call)) {
      const code =
        field === "tricks" && typeof value !== "number" ? "count_needed" : `${field}_out_of_range`;
      this.complain(worded(match, { code, round, seat, value }), value === 1);
      return false;
    }

    const cell = { round, field, player, was: this.values(question)[seat], to: value };
    this.arrival = recentArrival(this);
    this.picked = null;
    this.lastTap = this.now();
    if (this.correction) this.correct(this.correction, [cell]);
    else if (cell.was !== value) this.enter(cell);
    return true;
  }

  /** Write one number into the step being entered, and record that for Undo. */
  enter(cell: Cell) {
    const { ledger } = this;
    const wasOvertaken = ledger.isOvertaken;
    ledger.enter([cell]);

    const { problem } = this;
    if (problem?.code === "low_round" && ledger.open) {
      // The calls are too low, and the cards are dealt again. Rub them out, as part of this tap.
      const rubbingOut = reversed(ledger.open.cells);
      ledger.enter(rubbingOut);
      this.complain(worded(ledger.shown.match, problem));
      this.log.record({ tap: merged([cell, ...rubbingOut]) });
      return;
    }

    const entry = ledger.changes.filter(({ cells }) => cellAt(cells, cell)).pop();
    const isWhole = !wasOvertaken && entry?.cells.length === ledger.shown.seating.length;
    this.log.record({ tap: [cell], whole: isWhole ? entry.cells : undefined });
    if (wasOvertaken) this.tell(enteredElsewhere(ledger.shown, cell));
    if (isWhole) setAsideIfEcho(this, entry);
  }

  /**
   * Add taps to the correction. Once its round is valid, hand it to the ledger as one change.
   * @param discarded The changes that were aside, and that this correction replaces.
   */
  private correct(correction: Correction, taps: Cell[], discarded: Change[] = []) {
    const { ledger } = this;
    const before = ledger.shown;
    correction.taps = [...correction.taps, ...taps];
    correction.undone = [];
    const cells = this.corrected;
    if (!cells.length) return this.cancel();

    const code = attempt(before, cells).problem?.code;
    if (lacksNumbers(code)) {
      // The new calls are high enough for the round to be played, so it needs tricks.
      correction.field = "tricks";
      correction.player = this.waitingPlayers(correction)[0];
    } else if (code && code !== "conflict") {
      // The round is not valid yet. If its tricks are wrong, the user picks the next to change.
      if (correction.field === "tricks") correction.player = null;
    } else {
      // A conflict is handed over too: the ledger sets it aside, and the page asks about it.
      this.cancel();
      ledger.forget(...idsOf(discarded));
      const id = ledger.add({ cells });
      this.log.record({ correction: cells, id, discarded });
      this.tell(describe(before, ledger.shown), true);
    }
  }

  /**
   * Change anything but single numbers, by giving `mine`, the whole match as it should be.
   * @param from The state that the user saw when they made `mine`.
   * @param options How seats or rounds were moved, and the changes that this edit replaces.
   */
  edit(
    mine: Match,
    from: State = this.ledger.shown,
    options: Rearranging & { discarded?: Change[] } = {},
  ) {
    if (same(from.match, mine)) return;
    const { ledger } = this;
    const before = ledger.shown;
    const edit = editBetween(from, mine, options);

    const begun = ledger.open ? [ledger.open, ...ledger.early] : ledger.early;
    const lost = begun.filter((change) => losesItsRound(change, edit));
    const replaced = begun.filter((change) => lost.includes(change) || isEnteredBy(change, edit));
    const discarded = [...(options.discarded ?? []), ...replaced];
    ledger.forget(...idsOf(discarded));

    const id = ledger.add({ edit, numbering: changesRounds(edit) ? from.numbering : undefined });
    this.log.record({ edit, id, discarded });
    const warning = lost.length > 0 && _("What was begun of the next step is dropped.");
    this.tell(joined([describe(before, ledger.shown), warning]), true);
  }

  /** "Keep mine": put a change that was set aside on the sheet, over whatever stands there. */
  keep(change: Change) {
    const { ledger } = this;
    const { shown } = ledger;
    if (change.edit) {
      // Lay the edit over the present match, letting the edit win wherever the two conflict.
      const { match, seating: seats, origins } = insistedOn(shown, change) ?? {};
      if (match) this.edit(match, shown, { seats, origins, discarded: [change] });
      return;
    }

    // An entry is a change that only fills blank cells. If rounds have moved since it was made, its
    // numbers are for the step that is next now.
    const { next } = ledger.result;
    if (change.aside === "renumbered" && isEntry(change) && next?.field === change.cells[0].field) {
      change.cells = change.cells.map((cell) => ({ ...cell, round: next.round }));
    }

    if (isEntry(change) && isBlank(valueAt(shown, change.cells[0]))) {
      // Nothing stands in its way, so it can wait as an ordinary entry again.
      change.aside = undefined;
      change.numbering = shown.numbering;
      ledger.replay();
    } else if (this.corrected.length) {
      this.complain(_("Finish or cancel this correction first."));
    } else {
      const taps = change.cells.map((cell) => ({ ...cell, was: valueAt(shown, cell) }));
      this.correction = correctionAt(taps[0], shown);
      this.correct(this.correction, taps, [change]);
    }
  }

  /** Drop some waiting changes, in a way that Undo can take back. */
  discard(changes: Change[]) {
    this.ledger.forget(...idsOf(changes));
    this.ledger.replay();
    this.log.record({ discarded: changes });
  }

  /** Stop checking an overtaken step against the other phone's, and go on to the next step. */
  skip() {
    this.ledger.close();
  }

  /**
   * Take in the server's state of the match, and say what other phones have changed.
   * @param confirm Gives the state to the ledger. The answer to a change also settles that change.
   */
  receive(state: State, confirm: () => void = () => this.ledger.confirm(state)) {
    const { ledger } = this;
    const sent = ledger.changes.find((change) => change.sent);
    let before = ledger.confirmed;
    let after = state;
    if (ledger.isOvertaken && hasPaused(this)) this.skip();
    confirm();

    // This phone's own change is no news, so both sides of the comparison must have it.
    if (sent) {
      const isSettled = !ledger.changes.includes(sent);
      const isStillReady = ledger.ready.includes(sent);
      if (isSettled || isStillReady) before = applied(before, sent).state ?? before;
      if (isStillReady) after = applied(after, sent).state ?? after;
    }

    const step = lastEntered(before, after);
    if (step) this.arrival = arrivalOf(after, step, this.now());
    const news = joined([
      describe(before, after),
      this.keepsScore && step && enteredElsewhere(after, step),
      ledger.undoFailed && cannotUndo(),
    ]);
    ledger.undoFailed = false;
    // Someone who only watches makes no move to clear the last notice, so each new step clears it.
    if (news || step) this.tell(news);
    this.endOrphanedCorrection();
  }

  /** End the correction if its numbers have left the sheet. Its taps go to the ledger, to wait. */
  endOrphanedCorrection() {
    const { correction, corrected, ledger } = this;
    if (!correction || !isOrphaned(correction, ledger.shown)) return;
    this.cancel();
    if (corrected.length) ledger.add({ cells: corrected, numbering: correction.numbering });
  }
}
