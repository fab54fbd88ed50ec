// A stay at the card table against the phone's own bots: their answers, Undo, and hints.
//
// A deal's moves are its four calls, and then its cards in the order played. `PLAYER` is the seat
// of the person who plays. `after` is the deal with one more move, and `upTo` is the deal cut back
// to its first moves. A deal `movesByItself` at a bot's turn, and at the player's last card.

import { redraw } from "../../browser/page.ts";
import type { Deal } from "../../cards/deal.ts";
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
import { same } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";
import type { Standing } from "./sitting.ts";
import { Sitting } from "./sitting.ts";
import { hintFor, moveOf } from "./thinking.ts";

export class Practising extends Sitting {
  /** This is called when the bots start to move, and when they stop. */
  onBots: (isMoving: boolean) => void;
  /** The position of the first move that Undo may take back. */
  first: number;
  /** The deal for which a hint is on its way. */
  hinting: Deal | undefined;
  /** Whether the bots are making their moves. */
  isAnswering: boolean;

  constructor(look: () => Standing, onBots: (isMoving: boolean) => void = () => {}, first = 0) {
    super(look);
    this.onBots = onBots;
    this.first = first;
    this.hinting = undefined;
    this.isAnswering = false;
  }

  /** Let the bots move, and set the timer for the screen's next step. */
  goOn() {
    if (this.deal && !document.hidden) this.answer();
    super.goOn();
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
      const { deal, terms, level } = this.look() as Standing & { deal: Deal };
      const move = await moveOf(viewOf(deal, tableOf(deal).turn, terms), level);
      // The deal may have changed while the bot was thinking, as by Undo.
      const now = this.look();
      if (this.isForTheBots && same([deal, terms], [now.deal, now.terms]))
        now.put(after(deal, move, terms.rules));
      // A strong bot's move comes from the server and takes time, so the screen starts on each move
      // without waiting for the rest.
      if (level === "strong") redraw();
    }
    this.isAnswering = false;
    this.onBots(false);
    redraw();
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
}
