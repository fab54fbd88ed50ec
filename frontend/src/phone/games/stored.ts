// A practice match's game as this phone has it, and putting its rounds on the sheet.

import { store } from "../../browser/store.ts";
import type { Deal, Terms } from "../../cards/deal.ts";
import { ALL_SEATS, asARound, fits, isOver } from "../../cards/deal.ts";
import type { Game } from "../../cards/game.ts";
import { dealsOfRounds, dealtAgain } from "../../cards/game.ts";
import { reseated } from "../../scoring/editing.ts";
import { MOST_ROUNDS, dealer, same } from "../../scoring/match.ts";
import type { Result } from "../../scoring/result.ts";
import { score } from "../../scoring/result.ts";
import type { PhoneMatch } from "../phone-match.ts";

/** `revision` is the server's, from which the game went on. */
export const kept = ({ id }: PhoneMatch): { game?: Game; revision: number } =>
  store.get(`${id}:game`) ?? { revision: 0 };

/** The outbox sends it. */
export function putGame(match: PhoneMatch, game: Game) {
  if (!store.get(`${match.id}:move`)) store.set(`${match.id}:move`, {});
  store.set(`${match.id}:game`, { ...kept(match), game });
  match.note({ hasCards: true });
}

/** A game with its sheet, as they are at one moment. All of it goes by the game's own seats. */
export class Practice {
  match: PhoneMatch;
  game: Game;
  columns: number[];
  result: Result;
  deal: Deal | undefined;

  /** @param match It must have its game on this phone. */
  constructor(match: PhoneMatch) {
    const { shown } = match.ledger;
    this.match = match;
    this.game = kept(match).game as Game;
    this.columns = this.game.players.map((id) => shown.seating.indexOf(id));
    this.result = score(reseated(shown.match, this.columns));
    this.deal = this.game.deals[this.game.deals.length - 1];
  }

  get terms(): Terms {
    const { match, totals, next } = this.result;
    return { rules: match.rules, play_rules: this.game.play_rules, totals, round: next?.round };
  }

  /** Calls that someone has typed on the sheet hold the game up, so that no deal takes their place. */
  get takesARound() {
    const { next } = this.result;
    return next?.field === "calls" && next.round <= MOST_ROUNDS;
  }

  get isInPlay() {
    const { deal, terms } = this;
    return Boolean(deal && this.takesARound && !isOver(deal) && fits(deal, terms.rules));
  }

  /** The deals whose cards may all be seen, by round. One with low calls is the round to come. */
  get shown() {
    const deals = dealsOfRounds(this.game.deals, this.result.match);
    return this.deal?.is_low && !deals.includes(this.deal) ? [...deals, this.deal] : deals;
  }

  /** The last round whose cards are shown, or 0. */
  lastRound(counts: (deal: Deal) => boolean = () => true) {
    return this.shown.map((deal) => Boolean(deal && counts(deal))).lastIndexOf(true) + 1;
  }

  dealAgain() {
    const { match, next } = this.result;
    if (next && this.takesARound && !this.isInPlay)
      putGame(this.match, dealtAgain(this.game, match, dealer(match, next.round)));
  }

  /** The deal in play, after a move. If that ends it, it lands on the sheet. */
  put(deal: Deal) {
    const [{ match, game, columns }, round] = [this, asARound(deal, this.terms.rules)];
    // Another phone may have finished this deal, and its round have come before its cards.
    const isThere = () => same(this.result.match.rounds.slice(-1), [round]) && !this.shown.pop();
    if (round && (deal.is_low || !isThere())) {
      const own = { ...this.result.match, rounds: [...this.result.match.rounds, round] };
      match.keypad.edit(
        reseated(
          own,
          ALL_SEATS.map((column) => columns.indexOf(column)),
        ),
      );
      match.keypad.hush();
      match.save();
    }
    putGame(match, { ...game, deals: [...game.deals.slice(0, -1), deal] });
  }
}
