// Which cards may be played to a trick, and which card takes it. Spades are trumps. This is the
// twin of `calculator/cards/tricks.py`: the same logic, held equal by tests.
//
// A `trick` is its cards so far, in the order played. A card is its rank and then its suit, and "S"
// is spades. `isAbove` orders the whole deck: by rank within a suit, with spades above all the
// rest.

import type { Card } from "./deck.ts";
import { DECK, JACK, inSuit, isAbove, isSpade, rankOf, suitOf } from "./deck.ts";

/** The house rules about playing the cards. They change no score. */
export type PlayRules = {
  /** Whether a player who follows suit must beat the best card so far, if they can. */
  must_beat: boolean;
  /**
   * When a player who lacks the suit led must play a spade: if it would be "winning" so far,
   * "always", or never ("free").
   */
  trumping: string;
  /** Whether the cards are dealt again if a hand has no spade, or no card above 10. */
  redeal: boolean;
};

/**
 * What a player must do at their turn: beat the best card in the suit led, follow suit, play a
 * winning spade, play a spade that cannot win, or nothing in particular.
 */
export type Duty = "beat" | "follow" | "trump" | "undertrump" | "any";

/** Which cards of a hand may be played to a trick, and the duty that decides it. */
export type Ruling = {
  hand: Card[];
  trick: Card[];
  duty: Duty;
  legal: Card[];
  /** The legal cards that would hold the trick so far. */
  winning: Card[];
};

export const STANDARD_PLAY: PlayRules = { must_beat: false, trumping: "winning", redeal: false };

/** The values that each rule takes. */
export const PLAY_RULES: Record<string, unknown[]> = {
  trumping: ["winning", "always", "free"],
  must_beat: [false, true],
  redeal: [false, true],
};

/** Whether a card beats `best`, the card that holds the trick so far. */
const beats = (card: Card, best: Card) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && isAbove(card, best);

/** The card that takes a trick: the highest spade, or else the highest card of the suit led. */
export const bestOf = (trick: Card[]) =>
  trick.reduce((best, card) => (beats(card, best) ? card : best));

/** Whether a hand is so poor that, under these rules, the cards are dealt again. */
export const isThrownIn = (hand: Card[], rules: PlayRules) =>
  rules.redeal && !(hand.some(isSpade) && hand.some((card) => rankOf(card) >= JACK));

/**
 * Each duty with all the cards of the deck that would meet it. A player must meet the first duty
 * that they can. A duty that the rules leave out has no cards.
 */
function duties(trick: Card[], { must_beat, trumping }: PlayRules): [Duty, Card[]][] {
  if (!trick.length) return [["any", DECK]];
  const led = inSuit(DECK, suitOf(trick[0]));
  const spades = inSuit(DECK, "S");
  const best = bestOf(trick);
  const better = (cards: Card[]) => cards.filter((card) => beats(card, best));
  return [
    ["beat", must_beat ? better(led) : []],
    ["follow", led],
    ["trump", trumping === "free" ? [] : better(spades)],
    ["undertrump", trumping === "always" ? spades : []],
    ["any", DECK],
  ];
}

/** Work out which cards of a hand may be played to a trick. */
export function ruling(hand: Card[], trick: Card[], rules: PlayRules): Ruling {
  const holdsAny = (cards: Card[]) => cards.some((card) => hand.includes(card));
  const firstMet = duties(trick, rules).find(([, cards]) => holdsAny(cards));
  const [duty, cards] = firstMet ?? ["any", DECK]; // An empty hand meets no duty.
  const legal = hand.filter((card) => cards.includes(card));
  const winning = trick.length ? legal.filter((card) => beats(card, bestOf(trick))) : legal;
  return { hand, trick, duty, legal, winning };
}

/**
 * The cards that a player cannot hold, given that they played `card` to this trick. Any of them
 * would have met an earlier duty, and so would have had to be played.
 */
export function ruledOut(card: Card, trick: Card[], rules: PlayRules) {
  const all = duties(trick, rules).map(([, cards]) => cards);
  const met = all.findIndex((cards) => cards.includes(card));
  return all.slice(0, met).flat();
}
