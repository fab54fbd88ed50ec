// Showing one deal after another at the card table, and taking the player's moves. A move is stored
// at once, and the screen catches up with the others' moves one by one, at the chosen speed. It
// makes no difference here whether those come from the phone's own bots or from friends.
//
// A deal's moves are its four calls, and then its cards in the order played. `PLAYER` is the seat
// of the person who plays. `after` is the deal with one more move. A deal `movesByItself` at
// another seat's turn, and at the player's last card.

import { redraw } from "../../browser/page.ts";
import type { Deal, Move, Terms } from "../../cards/deal.ts";
import { PLAYER, after, isOver, movesByItself } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { same } from "../../scoring/match.ts";
import type { Sitter } from "./played.ts";
import { pause, sound } from "./settings.ts";

/** How things stand: in a stored game, in a deal that is tried again, or in a room. */
export type Standing = {
  /** The latest deal, if any has been dealt. Only the player's own hand need be known. */
  deal: Deal | undefined;
  /** Whether moves can be made in that deal. */
  isInPlay: boolean;
  /** The rules and the totals, which the bots play by. */
  terms: Terms;
  /** The level is how well the bots play: "easy", "steady" or "strong". */
  level: string;
  /** Who is in each seat. Without this, the other three are bots. */
  sitters?: Sitter[];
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
  /** The deal that is on the screen. */
  deal: Deal | undefined;
  /** How many of the deal's moves are on the screen. */
  shown: number;
  /** What the table is showing between two moves, or "" for nothing special. */
  phase: keyof typeof PHASES | "";
  /** A hint, or why a tap did nothing. */
  said: { move?: Move; reason: string } | undefined;
  /** When the screen last moved on, by `performance.now()`. */
  steppedAt: number;
  /** When the last deal left the screen, by the same clock. */
  endedAt: number;
  /** The timer that will show the next move or phase, or 0. */
  timer: number;
  /** Whether pauses and sounds are left out, up to the player's next move. */
  isHurried: boolean;
  /** Whether the page has been left. */
  isLeft: boolean;

  constructor(look: () => Standing) {
    this.look = look;
    this.deal = undefined;
    this.shown = 0;
    this.phase = "";
    this.said = undefined;
    this.steppedAt = 0;
    this.endedAt = -Infinity;
    this.timer = 0;
    this.isHurried = false;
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
      whole?.hands[PLAYER],
      whole?.moves.slice(0, this.shown),
    ];
    this.deal = deal;
    if (same(shownPart(deal), shownPart(before))) return;
    const moves = deal?.moves.length ?? 0;
    // Friends may have begun to call by the time that this screen goes on to their deal.
    const isFresh = deal && (moves === 0 || (before && moves < SEATS));
    if (isFresh && !same(deal.hands[PLAYER], before?.hands[PLAYER])) this.show(0, "dealing");
    else this.show(moves, "");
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

  /** Set the timer for the screen's next step. */
  goOn() {
    const { deal, phase } = this;
    if (!deal || this.isLeft) return;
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

  /** Stop the timer, as the page is being left. */
  leave() {
    this.isLeft = true;
    clearTimeout(this.timer);
  }
}
