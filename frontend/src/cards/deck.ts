// The 52 cards, of which spades are trumps. This folder is the phone's twin of `calculator/cards/`,
// less the strong bot and the coach: the same logic, held equal by tests. It touches no page.

/** A card's rank and then its suit, such as "10H" or "AS". */
export type Card = string;

export const SEATS = 4;
export const TRICKS = 13;

// These are ranks as `rankOf` gives them.
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/** The suits that are not trumps. */
export const SIDE_SUITS = ["D", "C", "H"];
/** The suits in the order in which a hand is held, so that the colours alternate. */
export const SUITS = ["S", "H", "C", "D"];
/** All the cards, suit by suit, with each suit running from its ace down. Spades come first. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit).reverse());

export const suitOf = (card: Card) => card.slice(-1);

/** A card's rank as a number, from 2 up to 14 for an ace. */
export const rankOf = (card: Card) => RANKS.indexOf(card.slice(0, -1)) + 2;

export const isSpade = (card: Card) => suitOf(card) === "S";

export const inSuit = (cards: Card[], suit: string) =>
  cards.filter((card) => suitOf(card) === suit);

/** The cards in the order of `DECK`, highest first. Every hand is kept in this order. */
export const sorted = (cards: Card[]) => DECK.filter((card) => cards.includes(card));

/** The lowest of some sorted cards. */
export const lowest = (cards: Card[]) => cards[cards.length - 1];

export const without = (cards: Card[], others: Card[]) =>
  cards.filter((card) => !others.includes(card));

/**
 * Whether `card` comes before `other` in `DECK`. Within one suit, that means a higher rank. Either
 * may be missing, as when a player has none of a suit. Any card is above a missing one.
 */
export const isAbove = (card: Card | undefined, other: Card | undefined) =>
  card !== undefined && (other === undefined || DECK.indexOf(card) < DECK.indexOf(other));

/** Shuffle the deck, and deal it into four sorted hands. */
export function shuffled() {
  const lots = crypto.getRandomValues(new Uint32Array(DECK.length));
  const order = [...DECK.keys()].sort((one, other) => lots[one] - lots[other]);
  const pack = order.map((index) => DECK[index]);
  return Array.from({ length: SEATS }, (_hand, seat) =>
    sorted(pack.slice(seat * TRICKS, (seat + 1) * TRICKS)),
  );
}
