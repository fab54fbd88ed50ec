// The 52 cards. This folder is the phone's twin of `calculator.cards`, less the strong bot and the
// coach, and tests hold the two equal. It touches no page.

/** @typedef {string} Card Its rank and suit, such as "10H". */

export const [SEATS, TRICKS] = [4, 13];
export const [JACK, QUEEN, KING] = [11, 12, 13];
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SIDE_SUITS = ["D", "C", "H"];
/** As a hand is held: the colours alternate. */
export const SUITS = ["S", "H", "C", "D"];
/** From the ace of spades down. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit).reverse());

/** @param {Card} card */
export const suitOf = (card) => card.slice(-1);

/** From 2 to 14. @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card.slice(0, -1)) + 2;

/** @param {Card} card */
export const isSpade = (card) => suitOf(card) === "S";

/** @param {Card[]} cards @param {string} suit */
export const inSuit = (cards, suit) => cards.filter((card) => suitOf(card) === suit);

/** Hands and other sets of cards are always in this order, the highest first. @param {Card[]} cards */
export const sorted = (cards) => DECK.filter((card) => cards.includes(card));

/** @param {Card[]} cards */
export const lowest = (cards) => cards[cards.length - 1];

/** @param {Card[]} cards @param {Card[]} others */
export const without = (cards, others) => cards.filter((card) => !others.includes(card));

/** Whether a card stands higher in the deck than another. Any card is above none. @param {Card | undefined} card @param {Card | undefined} other */
export const isAbove = (card, other) =>
  card !== undefined && (other === undefined || DECK.indexOf(card) < DECK.indexOf(other));

/** Four hands. */
export function shuffled() {
  const lots = crypto.getRandomValues(new Uint32Array(DECK.length));
  const pack = [...DECK.keys()].sort((one, other) => lots[one] - lots[other]).map((n) => DECK[n]);
  return SUITS.map((_suit, seat) => sorted(pack.slice(seat * TRICKS, (seat + 1) * TRICKS)));
}
