// How a bot counts the tricks in its hand, and turns that count into a call. This is the twin of
// `valuing.py` and `calling.py` in `calculator/cards/bots/`: the same logic, held equal by tests.
//
// Spades are trumps, and the other three are the side suits. A call of 0 is a "nil". A card is its
// rank and then its suit, such as "JS" for the jack of spades. A hand is sorted, highest first.

import { sum } from "../scoring/match.ts";
import type { View } from "./deal.ts";
import { playableCalls } from "./deal.ts";
import type { Card } from "./deck.ts";
import { SEATS, SIDE_SUITS, inSuit, isAbove } from "./deck.ts";

/** How far below its likely tricks a bot calls. A miss costs far more than an overtrick earns. */
export const CAUTION = 0.45;
/** A hand that is worth fewer tricks than this calls nil, where it may. */
const HOPELESS = 1;
/** What the four calls of a round usually add up to. */
const USUAL_SUM = 10;

// The tables below are a least-squares fit to 40,000 rounds played by rule of thumb. Each list is
// indexed by the length of a suit.

/** Most of the lists end at a suit of this length. In those, a longer suit counts as this long. */
const LONGEST = 7;

/**
 * The tricks that a high card takes. It needs low ones to guard it, and is trumped in a long suit.
 */
const SIDE_HONOURS = {
  A: [0, 1, 1, 1, 1, 0.95, 0.9, 0.7],
  K: [0, 0, 0.85, 0.75, 0.65, 0.55, 0.35, 0.1],
  Q: [0, 0, 0.05, 0.25, 0.2, 0.1, 0.05, 0],
};
const SPADE_HONOURS = {
  A: [0, 1, 1, 1, 1, 1, 1, 1],
  K: [0, 0.2, 0.55, 0.7, 0.8, 0.85, 0.95, 1],
  Q: [0, 0.15, 0.35, 0.5, 0.6, 0.65, 0.55, 0.5],
  J: [0, 0.1, 0.2, 0.35, 0.45, 0.45, 0.35, 0.2],
};
/** The tricks that spades take by their number alone. */
const SPADE_LENGTH = [0.05, 0.1, 0.25, 0.5, 0.95, 1.5, 2.1, 2.9, 3.9, 5, 6, 7, 8, 9];
/** The chances to trump that a side suit of no, one or two cards gives. */
const SHORTNESS = [1.5, 1, 0.4];
/** What each of those chances is worth in tricks, by the number of spades held. */
const TO_TRUMP_WITH = [0, 0.55, 0.85, 1, 1.05, 1.1, 1.2, 1.2];

/** The tricks that the high cards of one suit are likely to take. `cards` is the whole suit. */
function honours(cards: Card[], worths: Record<string, number[]>) {
  const length = Math.min(cards.length, LONGEST);
  return sum(cards.map((card) => worths[card[0]]?.[length]));
}

/** How many tricks a hand is likely to take. It is seldom a whole number. */
export function likelyTricks(hand: Card[]) {
  const sides = SIDE_SUITS.map((suit) => inSuit(hand, suit));
  const spades = inSuit(hand, "S");
  const shortness = sum(sides.map((cards) => SHORTNESS[cards.length]));
  return sum([
    ...sides.map((cards) => honours(cards, SIDE_HONOURS)),
    honours(spades, SPADE_HONOURS) + SPADE_LENGTH[spades.length],
    shortness * TO_TRUMP_WITH[Math.min(spades.length, LONGEST)],
  ]);
}

/**
 * The least that a bot should call at a table that deals again if the calls add up to too little.
 *
 * If that table needs more than the usual sum, a bot must "stretch": call more than its hand is
 * worth. Otherwise the cards would be dealt again for ever. It takes its share of what is lacking,
 * but stretches by no more than a third of the excess over the usual sum, rounded up, as there are
 * three bots. The last to call does not stretch if that would not be enough.
 */
function leastCall({ rules, table: { calls }, hand }: View) {
  const needed = rules.min_call_sum ?? 0;
  const excess = needed - USUAL_SUM;
  if (rules.low_round !== "redeal" || excess <= 0) return 0;
  const yetToCall = calls.filter((call) => call === null).length;
  const share = Math.ceil((needed - sum(calls)) / yetToCall);
  const natural = Math.max(Math.trunc(likelyTricks(hand) - CAUTION), rules.min_call);
  const most = natural + Math.ceil(excess / (SEATS - 1));
  if (share > most && yetToCall === 1) return 0;
  return Math.min(share, most);
}

/**
 * The highest allowed call that so many tricks would make, or else the lowest allowed call. A
 * hopeless hand with no spade above the 10 calls nil, where it may.
 */
export function nearestCall(view: View, tricks: number) {
  const playable = playableCalls(view.rules);
  const least = Math.min(leastCall(view), Math.max(...playable));
  const calls = playable.filter((call) => call >= least);
  const [highestSpade] = inSuit(view.hand, "S");
  const isHopeless = likelyTricks(view.hand) < HOPELESS && isAbove("JS", highestSpade);
  if (calls[0] === 0 && isHopeless) return 0;
  const aboveNil = calls.filter((call) => call > 0);
  return aboveNil.filter((call) => call <= tricks).pop() ?? aboveNil[0];
}
