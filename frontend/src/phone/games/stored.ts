// A practice match's game as this phone has it, and putting its rounds on the score sheet.
//
// The game is the cards: a list of deals, each with its hands and moves. It is kept beside its
// match, which has only the numbers. A finished deal becomes a round of that match. "The sheet" is
// that match's score sheet.

import { store } from "../../browser/store.ts";
import type { Deal, Terms } from "../../cards/deal.ts";
import { ALL_SEATS, asARound, fits, isOver } from "../../cards/deal.ts";
import type { Game } from "../../cards/game.ts";
import { dealsOfRounds, dealtAgain } from "../../cards/game.ts";
import { reseated } from "../../scoring/editing.ts";
import { MOST_ROUNDS, dealer, same } from "../../scoring/match.ts";
import type { Result } from "../../scoring/result.ts";
import { score } from "../../scoring/result.ts";
import type { Refusal } from "../about.ts";
import type { PhoneMatch } from "../phone-match.ts";

/**
 * Read a match's game from the store (localStorage), with the number of the server's version that
 * it went on from. That is 0 if the server has none.
 */
export const kept = ({ id }: PhoneMatch): { game?: Game; revision: number } =>
  store.get(`${id}:game`) ?? { revision: 0 };

/** The mark that the server lacks some of a game. */
export type Unsent = {
  /** The request that is on its way, or that got no answer. */
  request?: { game: Game; base_revision: number; request_id: string };
  /** Why the server refused the game when it was last sent. */
  refusal?: Refusal;
  /** Whether the game is still as it was refused, and so is not sent again. */
  isSetAside?: boolean;
};

export const unsent = ({ id }: PhoneMatch): Unsent | null => store.get(`${id}:move`);

export const noteUnsent = ({ id }: PhoneMatch, mark: Unsent) => store.set(`${id}:move`, mark);

/** Store a match's game, and mark it as waiting to be sent to the server. */
export function putGame(match: PhoneMatch, game: Game) {
  noteUnsent(match, { ...unsent(match), isSetAside: undefined });
  store.set(`${match.id}:game`, { ...kept(match), game });
  match.note({ hasCards: true });
}

/**
 * A game with its sheet, as they are at one moment. All of it goes by the game's own seats, which
 * stay the same even if the user reorders the sheet's columns.
 */
export class Practice {
  match: PhoneMatch;
  game: Game;
  /** This lists the sheet's column for each of the game's seats. */
  columns: number[];
  /**
   * The sheet's scores, in the order of the game's seats. Its `next` says which round's calls or
   * tricks are to be entered, and is null once the match is finished.
   */
  result: Result;
  /** The newest deal, which may be over. */
  deal: Deal | undefined;

  /** The match must have its game on this phone. */
  constructor(match: PhoneMatch) {
    // This is the match with its unsent changes. Its `seating` has the id of the player in each
    // column, and the game's `players` has the same ids by the game's seats.
    const { shown } = match.ledger;
    this.match = match;
    this.game = kept(match).game as Game;
    this.columns = this.game.players.map((id) => shown.seating.indexOf(id));
    this.result = score(reseated(shown.match, this.columns));
    this.deal = this.game.deals[this.game.deals.length - 1];
  }

  get id() {
    return this.match.id;
  }

  /** How well the bots play. */
  get level() {
    return this.game.level;
  }

  /** What the deal is played under: the rules, the totals so far and the round's number. */
  get terms(): Terms {
    const { match, totals, next } = this.result;
    return { rules: match.rules, play_rules: this.game.play_rules, totals, round: next?.round };
  }

  /**
   * Whether the sheet is ready for a new round. Calls that someone has typed on the sheet hold the
   * game up, so that no deal takes their place.
   */
  get takesARound() {
    const { next } = this.result;
    return next?.field === "calls" && next.round <= MOST_ROUNDS;
  }

  /** Whether the newest deal is unfinished, and can go on under the match's present rules. */
  get isInPlay() {
    const { deal, terms } = this;
    return Boolean(deal && this.takesARound && !isOver(deal) && fits(deal, terms.rules));
  }

  /**
   * The deals whose cards may all be seen, by round. A round that was typed in has undefined. A
   * deal whose calls added up to too little (`is_low`) may have made no round. If it is the newest,
   * it then stands in the place of the round to come.
   */
  get shown() {
    const deals = dealsOfRounds(this.game.deals, this.result.match);
    return this.deal?.is_low && !deals.includes(this.deal) ? [...deals, this.deal] : deals;
  }

  /** Deal the cards for the next round, unless a deal is in play or the sheet takes no round. */
  dealAgain() {
    const { match, next } = this.result;
    if (next && this.takesARound && !this.isInPlay)
      putGame(this.match, dealtAgain(this.game, match, dealer(match, next.round)));
  }

  /** Store the deal in play, after a move. If the move has ended it, add its round to the sheet. */
  put(deal: Deal) {
    const { match, game, columns } = this;
    const sheet = this.result.match;
    const round = asARound(deal, this.terms.rules);
    // Another phone may have finished this deal, and its round have come before its cards. The
    // sheet then ends with the same numbers, in a round that has no deal.
    const isOnTheSheet = () => same(sheet.rounds.slice(-1), [round]) && !this.shown.pop();
    if (round && (deal.is_low || !isOnTheSheet())) {
      const extended = { ...sheet, rounds: [...sheet.rounds, round] };
      const seatOfEachColumn = ALL_SEATS.map((column) => columns.indexOf(column));
      match.keypad.edit(reseated(extended, seatOfEachColumn));
      // Clear the notice that tells of the edit.
      match.keypad.hush();
      match.save();
    }
    putGame(match, { ...game, deals: [...game.deals.slice(0, -1), deal] });
  }
}
