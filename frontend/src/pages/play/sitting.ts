// Playing one deal after another at the table: the player's moves, the bots' answers, and showing
// those one by one. A move is stored at once, and the screen catches up at the chosen speed.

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
export type Standing = {
  deal: Deal | undefined;
  isInPlay: boolean;
  terms: Terms;
  game: { level: string };
  put: (deal: Deal) => void;
};

/** How long each lasts, in pauses. */
const PHASES = { dealing: 1.5, whole: 1.6, gathering: 0.6 };

export class Sitting {
  look: () => Standing;
  onBots: (isMoving: boolean) => void;
  first: number;
  deal: Deal | undefined;
  /** How many of its moves are on the screen. */
  shown: number;
  phase: keyof typeof PHASES | "";
  /** A hint, or why a tap did nothing. */
  said: { move?: Move; reason: string } | undefined;
  /** The deal for which a hint is on its way. */
  hinting: Deal | undefined;
  steppedAt: number;
  endedAt: number;
  timer: number;
  isHurried: boolean;
  isAnswering: boolean;
  isLeft: boolean;

  /** @param first No move before it can be taken back. */
  constructor(
    look: () => Standing,
    onBots: (isMoving: boolean) => void = () => {},
    first: number = 0,
  ) {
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

  /** Before each drawing. Another tab or phone may have changed the deal. */
  catchUp() {
    const [{ deal }, before] = [this.look(), this.deal];
    const seen = (it: Deal | undefined) => [it?.hands, it?.moves.slice(0, this.shown)];
    this.deal = deal;
    if (same(seen(deal), seen(before))) return;
    const isNew = deal?.moves.length === 0 && !same(deal.hands, before?.hands);
    this.show(deal?.moves.length ?? 0, isNew ? "dealing" : "");
    if (before) this.said = undefined;
  }

  show(moves: number, phase: Sitting["phase"]) {
    clearTimeout(this.timer);
    Object.assign(this, { shown: moves, phase, timer: 0, steppedAt: performance.now() });
    if (phase && phase !== "whole" && !this.isHurried) sound(phase);
  }

  get isBehind() {
    const { deal, shown, phase } = this;
    return Boolean(deal && (shown < deal.moves.length || (phase && phase !== "dealing")));
  }

  /** Whether the cards are on the table, and not the sheet. */
  get isAtTheTable() {
    return this.deal && isOver(this.deal) ? this.isBehind : this.look().isInPlay;
  }

  get isAsking() {
    return Boolean(this.deal && !this.isBehind && !isOver(this.deal) && !movesByItself(this.deal));
  }

  /** Then a tap was meant to hurry the last trick. */
  hasJustEnded(time: number) {
    return performance.now() < this.endedAt + time;
  }

  /** Where Undo leads. A deal that is over has been shown, and stays. */
  get lastOwnMove() {
    const own = this.deal && this.look().isInPlay ? ownMoves(this.deal).pop() : undefined;
    return Number(own) >= this.first ? own : undefined;
  }

  /** After each drawing. */
  goOn() {
    const { deal, phase } = this;
    if (!deal || this.isLeft) return;
    if (!document.hidden) this.answer();
    if (this.isAsking) this.isHurried = false;
    if (this.timer || !(phase || this.isBehind)) return;
    const due = this.steppedAt + (this.isHurried ? 0 : pause() * (phase ? PHASES[phase] : 1));
    this.timer = window.setTimeout(() => this.step(), due - performance.now());
  }

  step() {
    if (this.phase) this.show(this.shown, this.phase === "whole" ? "gathering" : "");
    else this.showAMove();
    if (!this.isAtTheTable) Object.assign(this, { endedAt: performance.now(), isHurried: false });
    redraw();
  }

  showAMove() {
    const moves = this.shown + 1;
    this.said = undefined;
    this.show(moves, moves > SEATS && moves % SEATS === 0 ? "whole" : "");
    if (!this.isHurried) sound(moves > SEATS ? "card" : "call");
  }

  get isForTheBots() {
    const { deal, isInPlay } = this.look();
    return Boolean(deal && isInPlay && !this.isLeft && movesByItself(deal));
  }

  async answer() {
    if (this.isAnswering || !this.isForTheBots) return;
    this.onBots((this.isAnswering = true));
    while (this.isForTheBots) {
      const { deal, terms, game } = this.look() as Standing & { deal: Deal };
      const move = await moveOf(viewOf(deal, tableOf(deal).turn, terms), game.level);
      const now = this.look();
      if (this.isForTheBots && same([deal, terms], [now.deal, now.terms]))
        now.put(after(deal, move, terms.rules));
      if (game.level === "strong") redraw();
    }
    this.onBots((this.isAnswering = false));
    redraw();
  }

  /** @param move One that is allowed. */
  play(move: Move) {
    const now = this.look();
    if (this.isAsking && now.deal && now.isInPlay && same(now.deal, this.deal)) {
      now.put((this.deal = after(now.deal, move, now.terms.rules)));
      this.showAMove();
    }
    redraw();
  }

  undo() {
    const [now, own] = [this.look(), this.lastOwnMove];
    if (own === undefined || !now.deal) return;
    now.put((this.deal = upTo(now.deal, own)));
    this.show(Math.min(own, this.shown), "");
    this.said = undefined;
    this.hurry();
  }

  /** Leave out the pauses, up to the player's next move. */
  hurry() {
    clearTimeout(this.timer);
    Object.assign(this, { timer: 0, isHurried: true });
    redraw();
  }

  say(said: Sitting["said"]) {
    this.said = said;
    redraw();
  }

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

  leave() {
    this.isLeft = true;
    clearTimeout(this.timer);
  }
}
