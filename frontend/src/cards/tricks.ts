// Which cards may be played to a trick, and who takes it.

import type { Card } from "./deck.ts";
import { DECK, JACK, inSuit, isAbove, isSpade, rankOf, suitOf } from "./deck.ts";

export type PlayRules = { must_beat: boolean; trumping: string; redeal: boolean };

export type Duty = "beat" | "follow" | "trump" | "undertrump" | "any";

/** `winning` are the legal cards that would hold the trick so far. */
export type Ruling = { hand: Card[]; trick: Card[]; duty: Duty; legal: Card[]; winning: Card[] };

export const STANDARD_PLAY: PlayRules = { must_beat: false, trumping: "winning", redeal: false };

/** The values that each rule takes. */
export const PLAY_RULES: Record<string, unknown[]> = {
  trumping: ["winning", "always", "free"],
  must_beat: [false, true],
  redeal: [false, true],
};

/** @param best The one that holds the trick. */
const beats = (card: Card, best: Card) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && isAbove(card, best);

/** The highest spade takes a trick, else the highest card of the led suit. */
export const bestOf = (trick: Card[]) =>
  trick.reduce((best, card) => (beats(card, best) ? card : best));

/** Whether this hand has the cards dealt again. */
export const isThrownIn = (hand: Card[], rules: PlayRules) =>
  rules.redeal && !(hand.some(isSpade) && hand.some((card) => rankOf(card) >= JACK));

/** A player does the first of these that they can. */
function duties(trick: Card[], { must_beat, trumping }: PlayRules): [Duty, Card[]][] {
  if (!trick.length) return [["any", DECK]];
  const [led, spades, best] = [inSuit(DECK, suitOf(trick[0])), inSuit(DECK, "S"), bestOf(trick)];
  const better = (cards: Card[]) => cards.filter((card) => beats(card, best));
  return [
    ["beat", must_beat ? better(led) : []],
    ["follow", led],
    ["trump", trumping === "free" ? [] : better(spades)],
    ["undertrump", trumping === "always" ? spades : []],
    ["any", DECK],
  ];
}

export function ruling(hand: Card[], trick: Card[], rules: PlayRules): Ruling {
  const [duty, cards] = duties(trick, rules).find(([, all]) =>
    all.some((card) => hand.includes(card)),
  ) ?? ["any", DECK];
  const legal = hand.filter((card) => cards.includes(card));
  const winning = trick.length ? legal.filter((card) => beats(card, bestOf(trick))) : legal;
  return { hand, trick, duty, legal, winning };
}

/** What a player who plays this card cannot hold. */
export function ruledOut(card: Card, trick: Card[], rules: PlayRules) {
  const all = duties(trick, rules).map(([, cards]) => cards);
  const met = all.findIndex((cards) => cards.includes(card));
  return all.slice(0, met).flat();
}
