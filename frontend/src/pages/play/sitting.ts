// Playing one deal after another at the table: the player's moves, the bots' answers, and showing
// those one by one. A move is stored at once, and the screen catches up at the chosen speed.
//
// A deal's moves are its four calls, and then its cards in the order played.
//
// `PLAYER` is the seat of the person who plays. `tableOf` gives what everyone can see of a deal,
// and `viewOf` adds one seat's hand. `after` is the deal with one more move, and `upTo` is the deal
// cut back to its first moves. A deal `movesByItself` at a bot's turn, and at the player's last
// card.

import { redraw } from "../../browser/page.ts";
import type { Deal, Move, Terms } from "../../cards/deal.ts";
import {
  PLAYER,
  after,
  isOver,
  movesByItself,
  ownMoves,
  tableOf,
  upTo,
  viewOf,
} from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { same } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";
import { pause, sound } from "./settings.ts";
import { hintFor, moveOf } from "./thinking.ts";

/** How things stand: in a stored game, or in a deal that is tried again. */
type Standing = {
  /** The latest deal, if any has been dealt. */
  deal: Deal | undefined;
  /** Whether moves can be made in that deal. */
  isInPlay: boolean;
  /** The rules and the totals, which the bots play by. */
  terms: Terms;
  /** The level is how well the bots play: "easy", "steady" or "strong". */
  game: { level: string };
  /** Store the deal after a move. */
  put: (deal: Deal) => void;
};

/**
 * What the table shows between moves, and for how many pauses: the cards being dealt, a whole trick
 * lying there, and that trick being gathered. A pause is the time between two moves at the chosen
 * speed.
 */
const PHASES = { dealing: 1.5, whole: 1.6, gathering: 0.6 };

/**
 * One stay at the card table. The page calls `catchUp` before each drawing, and `goOn` after it.
 */
export class Sitting {
  /** This reads how things stand now. Another tab or phone may change that at any time. */
  look: () => Standing;
  /** This is called when the bots start to move, and when they stop. */
  onBots: (isMoving: boolean) => void;
  /** The position of the first move that Undo may take back. */
  first: number;
  /** The deal that is on the screen. */
  deal: Deal | undefined;
  /** How many of the deal's moves are on the screen. */
  shown: number;
  /** What the table is showing between two moves, or "" for nothing special. */
  phase: keyof typeof PHASES | "";
  /** A hint, or why a tap did nothing. */
  said: { move?: Move; reason: string } | undefined;
  /** The deal for which a hint is on its way. */
  hinting: Deal | undefined;
  /** When the screen last moved on, by `performance.now()`. */
  steppedAt: number;
  /** When the last deal left the screen, by the same clock. */
  endedAt: number;
  /** The timer that will show the next move or phase, or 0. */
  timer: number;
  /** Whether pauses and sounds are left out, up to the player's next move. */
  isHurried: boolean;
  /** Whether the bots are making their moves. */
  isAnswering: boolean;
  /** Whether the page has been left. */
  isLeft: boolean;

  constructor(look: () => Standing, onBots: (isMoving: boolean) => void = () => {}, first = 0) {
    this.look = look;
    this.onBots = onBots;
    this.first = first;
    this.deal = undefined;
    this.shown = 0;
    this.phase = "";
    this.said = undefined;
    this.hinting = undefined;
    this.steppedAt = 0;
    this.endedAt = -Infinity;
    this.timer = 0;
    this.isHurried = false;
    this.isAnswering = false;
    this.isLeft = false;
  }

  /**
   * Take in the stored deal. If it does not go on from what is on the screen, as after a new deal
   * or a change in another tab or phone, the screen jumps to it.
   */
  catchUp() {
    const { deal } = this.look();
    const before = this.deal;
    const shownPart = (whole: Deal | undefined) => [
      whole?.hands,
      whole?.moves.slice(0, this.shown),
    ];
    this.deal = deal;
    if (same(shownPart(deal), shownPart(before))) return;
    const isNew = deal?.moves.length === 0 && !same(deal.hands, before?.hands);
    this.show(deal?.moves.length ?? 0, isNew ? "dealing" : "");
    if (before) this.said = undefined;
  }

  /** Set how many moves and which phase are on the screen, and play the phase's sound. */
  show(moves: number, phase: Sitting["phase"]) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.shown = moves;
    this.phase = phase;
    this.steppedAt = performance.now();
    if (phase && phase !== "whole" && !this.isHurried) sound(phase);
  }

  /** Whether the screen has yet to show some move, or to clear a trick away. */
  get isBehind() {
    const { deal, shown, phase } = this;
    if (!deal) return false;
    return shown < deal.moves.length || phase === "whole" || phase === "gathering";
  }

  /** Whether the page shows the card table, and not what comes between deals. */
  get isAtTheTable() {
    return this.deal && isOver(this.deal) ? this.isBehind : this.look().isInPlay;
  }

  /** Whether the table waits for the player to call or to play a card. */
  get isAsking() {
    return Boolean(this.deal && !this.isBehind && !isOver(this.deal) && !movesByItself(this.deal));
  }

  /**
   * Whether the deal left the screen less than `time` milliseconds ago. A tap that comes so soon
   * was meant to hurry the last trick.
   */
  hasJustEnded(time: number) {
    return performance.now() < this.endedAt + time;
  }

  /**
   * The position of the move that Undo would take back, if any. Nothing can be taken back once the
   * deal is over.
   */
  get lastOwnMove() {
    if (!this.deal || !this.look().isInPlay) return undefined;
    const own = ownMoves(this.deal).pop();
    return own !== undefined && own >= this.first ? own : undefined;
  }

  /** Let the bots move, and set the timer for the screen's next step. */
  goOn() {
    const { deal, phase } = this;
    if (!deal || this.isLeft) return;
    if (!document.hidden) this.answer();
    if (this.isAsking) this.isHurried = false;
    if (this.timer || !(phase || this.isBehind)) return;
    const pauses = phase ? PHASES[phase] : 1;
    const due = this.steppedAt + (this.isHurried ? 0 : pause() * pauses);
    this.timer = window.setTimeout(() => this.step(), due - performance.now());
  }

  /** Move the screen on by one phase, or by one move. */
  step() {
    if (this.phase) this.show(this.shown, this.phase === "whole" ? "gathering" : "");
    else this.showAMove();
    if (!this.isAtTheTable) {
      this.endedAt = performance.now();
      this.isHurried = false;
    }
    redraw();
  }

  /** Show the next move, with its sound. */
  showAMove() {
    const moves = this.shown + 1;
    this.said = undefined;
    const isACard = moves > SEATS;
    const endsATrick = isACard && moves % SEATS === 0;
    this.show(moves, endsATrick ? "whole" : "");
    if (!this.isHurried) sound(isACard ? "card" : "call");
  }

  /**
   * Whether the stored deal's next move needs no choice by the player: it is a bot's, or it is the
   * player's last card.
   */
  get isForTheBots() {
    const { deal, isInPlay } = this.look();
    return Boolean(deal && isInPlay && !this.isLeft && movesByItself(deal));
  }

  /** Make and store moves until it is the player's turn. The screen shows them later. */
  async answer() {
    if (this.isAnswering || !this.isForTheBots) return;
    this.isAnswering = true;
    this.onBots(true);
    while (this.isForTheBots) {
      const { deal, terms, game } = this.look() as Standing & { deal: Deal };
      const move = await moveOf(viewOf(deal, tableOf(deal).turn, terms), game.level);
      // The deal may have changed while the bot was thinking, as by Undo.
      const now = this.look();
      if (this.isForTheBots && same([deal, terms], [now.deal, now.terms]))
        now.put(after(deal, move, terms.rules));
      // A strong bot's move comes from the server and takes time, so the screen starts on each move
      // without waiting for the rest.
      if (game.level === "strong") redraw();
    }
    this.isAnswering = false;
    this.onBots(false);
    redraw();
  }

  /**
   * Make the player's move, which the caller must have checked. It is ignored unless the screen is
   * asking for it, and shows the deal as it is stored.
   */
  play(move: Move) {
    const now = this.look();
    if (this.isAsking && now.deal && now.isInPlay && same(now.deal, this.deal)) {
      this.deal = after(now.deal, move, now.terms.rules);
      now.put(this.deal);
      this.showAMove();
    }
    redraw();
  }

  /** Take back the player's last move, and the bots' moves after it. */
  undo() {
    const now = this.look();
    const own = this.lastOwnMove;
    if (own === undefined || !now.deal) return;
    this.deal = upTo(now.deal, own);
    now.put(this.deal);
    this.show(Math.min(own, this.shown), "");
    this.said = undefined;
    this.hurry();
  }

  /** Leave out the pauses, up to the player's next move. */
  hurry() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.isHurried = true;
    redraw();
  }

  say(said: Sitting["said"]) {
    this.said = said;
    redraw();
  }

  /**
   * Show a hint for the player's move. The screen first catches up with any moves not yet shown.
   */
  async hint() {
    const { deal, terms } = this.look();
    if (!deal || isOver(deal) || movesByItself(deal)) return;
    if (this.said?.move !== undefined || same(this.hinting, deal)) return;
    this.hurry();
    while (this.isBehind) this.step();
    this.hinting = deal;
    this.say({ reason: _("Thinking…") });
    const hint = await hintFor(viewOf(deal, PLAYER, terms));
    if (this.hinting === deal) this.hinting = undefined;
    if (same(deal, this.look().deal)) this.say(hint);
  }

  /** Stop the bots and the timer, as the page is being left. */
  leave() {
    this.isLeft = true;
    clearTimeout(this.timer);
  }
}
