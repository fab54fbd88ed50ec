// Which cards may be played to a trick, and who takes it.

/** @import {Card} from "./deck.js" */
import { DECK, JACK, inSuit, isAbove, isSpade, rankOf, suitOf } from "./deck.js";

/**
 * @typedef {{must_beat: boolean, trumping: string, redeal: boolean}} PlayRules
 * @typedef {"beat" | "follow" | "trump" | "undertrump" | "any"} Duty
 * @typedef {{hand: Card[], trick: Card[], duty: Duty, legal: Card[], winning: Card[]}} Ruling
 *   `winning` are the legal cards that would hold the trick so far.
 */

/** @type {PlayRules} */
export const STANDARD_PLAY = { must_beat: false, trumping: "winning", redeal: false };

/** The values that each rule takes. @type {Record<string, unknown[]>} */
export const PLAY_RULES = {
  trumping: ["winning", "always", "free"],
  must_beat: [false, true],
  redeal: [false, true],
};

/** @param {Card} card @param {Card} best The one that holds the trick. */
const beats = (card, best) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && isAbove(card, best);

/** The highest spade takes a trick, else the highest card of the led suit. @param {Card[]} trick */
export const bestOf = (trick) => trick.reduce((best, card) => (beats(card, best) ? card : best));

/** Whether this hand has the cards dealt again. @param {Card[]} hand @param {PlayRules} rules */
export const isThrownIn = (hand, rules) =>
  rules.redeal && !(hand.some(isSpade) && hand.some((card) => rankOf(card) >= JACK));

/** A player does the first of these that they can. @param {Card[]} trick @param {PlayRules} rules @returns {[Duty, Card[]][]} */
function duties(trick, { must_beat, trumping }) {
  if (!trick.length) return [["any", DECK]];
  const [led, spades, best] = [inSuit(DECK, suitOf(trick[0])), inSuit(DECK, "S"), bestOf(trick)];
  const better = (/** @type {Card[]} */ cards) => cards.filter((card) => beats(card, best));
  return [
    ["beat", must_beat ? better(led) : []],
    ["follow", led],
    ["trump", trumping === "free" ? [] : better(spades)],
    ["undertrump", trumping === "always" ? spades : []],
    ["any", DECK],
  ];
}

/** @param {Card[]} hand @param {Card[]} trick @param {PlayRules} rules @returns {Ruling} */
export function ruling(hand, trick, rules) {
  const [duty, cards] = duties(trick, rules).find(([, all]) =>
    all.some((card) => hand.includes(card)),
  ) ?? ["any", DECK];
  const legal = hand.filter((card) => cards.includes(card));
  const winning = trick.length ? legal.filter((card) => beats(card, bestOf(trick))) : legal;
  return { hand, trick, duty, legal, winning };
}

/** What a player who plays this card cannot hold. @param {Card} card @param {Card[]} trick @param {PlayRules} rules */
export function ruledOut(card, trick, rules) {
  const all = duties(trick, rules).map(([, cards]) => cards);
  const met = all.findIndex((cards) => cards.includes(card));
  return all.slice(0, met).flat();
}
