// Choosing a card by rule of thumb. `cards/bots/thumb.py` gives the reasons.
//
// `rest` is the cards that the other three still hold. `trumped` has the suits that a player still
// to come has run out of, who may hold a spade.

import type { Card } from "./deck.ts";
import { SIDE_SUITS, inSuit, isAbove, isSpade, lowest, rankOf, suitOf, without } from "./deck.ts";
import type { Ruling } from "./tricks.ts";

const ENOUGH_TO_FOLLOW = 4;

/** The first of those with the least cost. */
export const cheapest = <T>(items: T[], cost: (item: T) => number) =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

const bySuit = (cards: Card[], suits = SIDE_SUITS) =>
  suits.map((suit) => inSuit(cards, suit)).filter((own) => own.length);

export function lead(hand: Card[], rest: Card[], trumped: string[]) {
  const [spades, theirSpades] = [inSuit(hand, "S"), inSuit(rest, "S")];
  /** @returns With its merit. */
  function fromSuit(mine: Card[]): [Card, number] {
    const [suit, { length }] = [suitOf(mine[0]), mine];
    const theirs = inSuit(rest, suit);
    const isSafe =
      !theirSpades.length || (theirs.length >= ENOUGH_TO_FOLLOW && !trumped.includes(suit));
    if (isAbove(mine[0], theirs[0])) return [mine[0], isSafe ? 90 - theirs.length : 30];
    if (!isSafe) return [lowest(mine), 35];
    if (length === 1 && spades.length) return [mine[0], 50];
    if (isAbove(theirs[1], mine[0])) return [lowest(mine), spades.length ? 44 - length : 40];
    return isAbove(mine[1], theirs[1]) ? [mine[0], 55] : [lowest(mine), 20 + length];
  }
  const [choice, merit] = cheapest([["", -99], ...bySuit(hand).map(fromSuit)], ([, it]) => -it);
  if (!spades.length) return choice;
  const [isMaster, isLong] = [
    isAbove(spades[0], theirSpades[0]),
    spades.length * 2 >= theirSpades.length,
  ];
  if (isMaster && theirSpades.length && (isLong || merit < 30) && merit < 70) return spades[0];
  return choice || (isMaster ? spades[0] : lowest(spades));
}

/** The card that is least missed. */
function thrown(legal: Card[], rest: Card[]) {
  function loss(mine: Card[]) {
    const theirs = inSuit(rest, suitOf(mine[0]));
    const guards = mine.length === 2 && isAbove(mine[0], theirs[1]) && isAbove(theirs[0], mine[0]);
    const more = isAbove(lowest(mine), theirs[0]) ? 200 : guards ? 100 : 0;
    return 16 * mine.length + rankOf(lowest(mine)) + more;
  }
  return lowest(legal.every(isSpade) ? legal : cheapest(bySuit(legal), loss));
}

export function follow(
  { legal, winning, trick }: Ruling,
  rest: Card[],
  toCome: number,
  trumped: string[],
) {
  if (!winning.length) return thrown(legal, rest);
  if (!toCome) return lowest(winning);
  const led = suitOf(trick[0]);
  const [theirs, [theirSpade], isTrumped] = [
    inSuit(rest, led),
    inSuit(rest, "S"),
    trumped.includes(led),
  ];
  if (!inSuit(winning, led).length) {
    const modest = winning.find((card) => isAbove(theirSpade ?? "AS", card));
    return ((isTrumped || !theirs.length) && modest) || lowest(winning);
  }
  if (isTrumped && theirSpade) return lowest(legal);
  const masters = winning.filter((card) => isAbove(card, theirs[0]));
  if (masters.length) return lowest(masters);
  if (toCome > 1) return lowest(legal);
  return isAbove(theirs[1], winning[0]) ? winning[0] : (winning[1] ?? winning[0]);
}

/** For a player whom another trick would cost points. */
export function duck({ legal, winning }: Ruling, rest: Card[], toCome: number) {
  const [losing, suits] = [without(legal, winning), [...SIDE_SUITS, "S"]];
  function danger(card: Card) {
    const theirs = inSuit(rest, suitOf(card));
    const beaten = theirs.filter((other) => isAbove(card, other)).length;
    return (beaten + 1) / (theirs.length + 1) + Number(isSpade(card)) / 4;
  }
  if (toCome && !losing.length) return cheapest(bySuit(legal, suits).map(lowest), danger);
  const highest = bySuit(losing.length ? losing : legal, suits).map(([card]) => card);
  return cheapest(highest, (card) => -danger(card));
}
