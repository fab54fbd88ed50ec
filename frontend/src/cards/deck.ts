// The 52 cards. This folder is the phone's twin of `calculator.cards`, less the strong bot and the
// coach, and tests hold the two equal. It touches no page.

/** Its rank and suit, such as "10H". */
export type Card = string;

export const [SEATS, TRICKS] = [4, 13];
export const [JACK, QUEEN, KING] = [11, 12, 13];
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SIDE_SUITS = ["D", "C", "H"];
/** As a hand is held: the colours alternate. */
export const SUITS = ["S", "H", "C", "D"];
/** From the ace of spades down. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit).reverse());

export const suitOf = (card: Card) => card.slice(-1);

/** From 2 to 14. */
export const rankOf = (card: Card) => RANKS.indexOf(card.slice(0, -1)) + 2;

export const isSpade = (card: Card) => suitOf(card) === "S";

export const inSuit = (cards: Card[], suit: string) =>
  cards.filter((card) => suitOf(card) === suit);

/** Hands and other sets of cards are always in this order, the highest first. */
export const sorted = (cards: Card[]) => DECK.filter((card) => cards.includes(card));

export const lowest = (cards: Card[]) => cards[cards.length - 1];

export const without = (cards: Card[], others: Card[]) =>
  cards.filter((card) => !others.includes(card));

/** Whether a card stands higher in the deck than another. Any card is above none. */
export const isAbove = (card: Card | undefined, other: Card | undefined) =>
  card !== undefined && (other === undefined || DECK.indexOf(card) < DECK.indexOf(other));

/** Four hands. */
export function shuffled() {
  const lots = crypto.getRandomValues(new Uint32Array(DECK.length));
  const pack = [...DECK.keys()].sort((one, other) => lots[one] - lots[other]).map((n) => DECK[n]);
  return SUITS.map((_suit, seat) => sorted(pack.slice(seat * TRICKS, (seat + 1) * TRICKS)));
}
