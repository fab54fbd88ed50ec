// What the pages about finished rounds are given. They serve a game against the bots and a game
// with friends alike. In both, the seats are counted from the player's own, which is seat 0.

import type { Deal, Terms } from "../../cards/deal.ts";
import type { Result } from "../../scoring/result.ts";

/** Who is in a seat. A person is "away" while a bot plays for them. */
export type Sitter = "bot" | "person" | "away";

/** A game as far as it has been played. */
export type Played = {
  /** This names the game in the phone's store. */
  id: string;
  result: Result;
  terms: Terms;
  /** How well the bots play: "easy", "steady" or "strong". */
  level: string;
  /** The deals whose cards may all be seen, by round. A round that was typed in has undefined. */
  shown: (Deal | undefined)[];
  /** Who is in each seat. Without this, the other three are bots. */
  sitters?: Sitter[];
};

/** What each page about one deal is given. */
export type OfADeal = {
  game: Played;
  /** The address of the game's card table. */
  home: string;
  deal: Deal;
  /** The deal's number on the score sheet. */
  round: number;
};

/** The number of the last round whose deal is shown and passes the test `counts`, or 0. */
export const lastRound = ({ shown }: Played, counts: (deal: Deal) => boolean = () => true) =>
  shown.map((deal) => Boolean(deal && counts(deal))).lastIndexOf(true) + 1;
