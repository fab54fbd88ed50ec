// Choosing a card by rule of thumb, as the steady bot does. This is the twin of
// `calculator/cards/bots/thumb.py`: the same logic, held equal by tests.
//
// Every list of cards is sorted with the highest first. Spades are trumps. These names recur:
// - `rest`: the cards that the other three players still hold between them.
// - `toCome`: how many players have yet to play to the trick after this one.
// - `trumped`: the suits that a player still to come has run out of, while they may hold a spade.
// - A "master" is a card that no card of its suit in `rest` can beat.
// - A "side suit" is any suit but spades.
// - A `Ruling` has the `trick` so far, the `legal` cards, and those that would be `winning` so far.
// - `isAbove(a, b)` says whether `a` outranks `b` in one suit. Any card is above a missing one, and
//   a missing card is above none.

import type { Card } from "./deck.ts";
import { SIDE_SUITS, inSuit, isAbove, isSpade, lowest, rankOf, suitOf, without } from "./deck.ts";
import type { Ruling } from "./tricks.ts";

/**
 * The fewest cards of a suit that the others must hold for all of them to be likely to have one.
 */
const ENOUGH_TO_FOLLOW = 4;

/** A card that could be led, and how good a lead it is. Merits serve only to rank the leads. */
type Lead = { card: Card; merit: number };

const NO_LEAD: Lead = { card: "", merit: -99 };

/** The item with the least cost. Of several such items, it is the first. */
export const cheapest = <T>(items: T[], cost: (item: T) => number) =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/** The cards split into these suits, leaving out any suit of which there are none. */
const bySuit = (cards: Card[], suits = SIDE_SUITS) =>
  suits.map((suit) => inSuit(cards, suit)).filter((own) => own.length);

/** Choose the card that begins a trick. */
export function lead(hand: Card[], rest: Card[], trumped: string[]) {
  const spades = inSuit(hand, "S");
  const theirSpades = inSuit(rest, "S");

  /** The best lead from the cards that are held in one side suit. */
  function fromSuit(mine: Card[]): Lead {
    const [high] = mine;
    const low = lowest(mine);
    const suit = suitOf(high);
    const theirs = inSuit(rest, suit);
    const isSafe =
      !theirSpades.length || (theirs.length >= ENOUGH_TO_FOLLOW && !trumped.includes(suit));
    // Lead a master while it still wins.
    if (isAbove(high, theirs[0])) return { card: high, merit: isSafe ? 90 - theirs.length : 30 };
    // The suit may be trumped, so lead low and make them spend a spade.
    if (!isSafe) return { card: low, merit: 35 };
    // Run out of the suit, to trump it later.
    if (mine.length === 1 && spades.length) return { card: high, merit: 50 };
    // They hold the best two, so there is nothing to lose here.
    if (isAbove(theirs[1], high))
      return { card: low, merit: spades.length ? 44 - mine.length : 40 };
    // This hand has the second and third best, so lead one to drive out their master.
    if (isAbove(mine[1], theirs[1])) return { card: high, merit: 55 };
    // Keep the second best, which is worth more if another player leads the suit.
    return { card: low, merit: 20 + mine.length };
  }

  const leads = [NO_LEAD, ...bySuit(hand).map(fromSuit)];
  const { card, merit } = cheapest(leads, (each) => -each.merit);
  if (!spades.length) return card;
  // Leading a master spade draws out their trumps. But a safe master of a side suit (merit 70 and
  // up) is led first. With few spades, so is any side lead but the poorest (merit under 30).
  const isMaster = isAbove(spades[0], theirSpades[0]);
  // The spades are long if they are at least half as many as the other three hold together.
  const isLong = spades.length * 2 >= theirSpades.length;
  if (isMaster && theirSpades.length && (isLong || merit < 30) && merit < 70) return spades[0];
  if (card) return card;
  return isMaster ? spades[0] : lowest(spades);
}

/** Choose a card for a trick that cannot be won: low, from a short suit, and guarding nothing. */
function thrown(legal: Card[], rest: Card[]) {
  /**
   * How much the lowest card of one suit would be missed. The figure only ranks the suits: 200 is
   * added for a master, and 100 for a card that guards the second best from their master.
   */
  function loss(mine: Card[]) {
    const theirs = inSuit(rest, suitOf(mine[0]));
    const card = lowest(mine);
    const plainLoss = 16 * mine.length + rankOf(card); // The length outweighs any rank.
    const isMaster = isAbove(card, theirs[0]);
    if (isMaster) return plainLoss + 200;
    const guardsSecondBest =
      mine.length === 2 && isAbove(mine[0], theirs[1]) && isAbove(theirs[0], mine[0]);
    return guardsSecondBest ? plainLoss + 100 : plainLoss;
  }
  return lowest(legal.every(isSpade) ? legal : cheapest(bySuit(legal), loss));
}

/** Choose a card for a trick that another player has begun. */
export function follow(ruling: Ruling, rest: Card[], toCome: number, trumped: string[]) {
  const { legal, winning, trick } = ruling; // `winning` would hold the trick so far.
  if (!winning.length) return thrown(legal, rest);
  if (!toCome) return lowest(winning);
  const led = suitOf(trick[0]);
  const theirs = inSuit(rest, led);
  const [theirBestSpade] = inSuit(rest, "S");
  const isTrumped = trumped.includes(led);
  const isTrumping = !inSuit(winning, led).length;
  if (isTrumping) {
    // If another may trump too, trump high. But keep a master spade, which wins at any time.
    const mayBeOvertrumped = isTrumped || !theirs.length;
    // This is the highest winning spade that is no master. If they have none, only the ace is kept.
    const modest = winning.find((card) => isAbove(theirBestSpade ?? "AS", card));
    return mayBeOvertrumped && modest ? modest : lowest(winning);
  }
  if (isTrumped && theirBestSpade) return lowest(legal);
  const masters = winning.filter((card) => isAbove(card, theirs[0]));
  if (masters.length) return lowest(masters);
  // The second player plays low. The third plays high, but keeps a guarded second best.
  if (toCome > 1) return lowest(legal);
  if (isAbove(theirs[1], winning[0])) return winning[0];
  return winning[1] ?? winning[0];
}

/**
 * Choose a card for a player whom another trick would cost points. They shed their most dangerous
 * card that loses. If every card would win so far, they play the safest and hope that it is beaten;
 * the last to play cannot be beaten, and sheds the most dangerous.
 */
export function duck({ legal, winning }: Ruling, rest: Card[], toCome: number) {
  const losing = without(legal, winning);
  const suits = [...SIDE_SUITS, "S"];
  /** Roughly the share of the others' cards in its suit that a card beats. A spade counts more. */
  function danger(card: Card) {
    const theirs = inSuit(rest, suitOf(card));
    const beaten = theirs.filter((other) => isAbove(card, other)).length;
    // One is added to both counts, as they may hold none of the suit.
    return (beaten + 1) / (theirs.length + 1) + (isSpade(card) ? 0.25 : 0);
  }
  if (toCome && !losing.length) return cheapest(bySuit(legal, suits).map(lowest), danger);
  const highest = bySuit(losing.length ? losing : legal, suits).map(([card]) => card);
  return cheapest(highest, (card) => -danger(card));
}
