// The two bots that run on the phone: the easy one and the steady one. The strong bot runs only on
// the server. This is the twin of `easy.py` and `steady.py` in `calculator/cards/bots/`: the same
// logic, held equal by tests.
//
// A bot is given a `View`, which is all that its seat may know. Every hand is sorted, highest
// first.
//
// Spades are trumps, and "S" is their suit. `table` is what everyone can see. A ruling has the
// `trick` so far, the `legal` cards of the hand, and those of them that would be `winning` the
// trick so far. In an "exact" round (`isExact`), an overtrick is a miss.

import { isExact } from "../scoring/match.ts";
import { scoreCall } from "../scoring/result.ts";
import { CAUTION, likelyTricks, nearestCall } from "./calling.ts";
import type { Move, View } from "./deal.ts";
import { heard, rulingIn } from "./deal.ts";
import {
  DECK,
  JACK,
  KING,
  QUEEN,
  SEATS,
  SIDE_SUITS,
  SUITS,
  TRICKS,
  inSuit,
  isSpade,
  lowest,
  rankOf,
  without,
} from "./deck.ts";
import { cheapest, duck, follow, lead } from "./thumb.ts";
import { ruledOut } from "./tricks.ts";

/** What a player who has yet to call is expected to call. */
const USUAL_CALL = 3;
/** What the steady bot adds to its likely tricks where a trick too many is a miss. */
const BOLDNESS = 0.2;

/** Whether the bot has just reached the number of tricks at which one more would cost points. */
function hasEnough({ rules, table, seat }: View) {
  const calls = heard(table); // Each seat's call.
  // The 0 is the adjustment: there is no penalty or bonus.
  const points = (won: number) =>
    scoreCall(rules, calls[seat], won, 0, isExact(rules, calls)).points;
  // The brink is the first count of tricks after which the points fall. Standard rules have none.
  const brink = [...Array(TRICKS).keys()].find((won) => points(won + 1) < points(won));
  return table.won[seat] === brink;
}

/** The easy bot counts a trick for each ace and king, and for each spade after the fourth. */
function easyCall(view: View) {
  const high = view.hand.filter((card) => rankOf(card) >= KING).length;
  return nearestCall(view, high + Math.max(inSuit(view.hand, "S").length - 4, 0));
}

/** The easy bot takes what it can, and remembers nothing. `lot` chooses the suit that it leads. */
function easyCard(view: View, lot: number) {
  const { legal, winning, trick } = rulingIn(view);
  // Any spade is worth more than any other card.
  const least = cheapest(legal, (card) => rankOf(card) + (isSpade(card) ? 100 : 0));
  if (hasEnough(view) || !winning.length) return least;
  if (!trick.length) {
    const suits = SIDE_SUITS.map((suit) => inSuit(legal, suit)).filter((cards) => cards.length);
    const cards = suits[lot % suits.length] ?? legal;
    return rankOf(cards[0]) >= QUEEN ? cards[0] : lowest(cards);
  }
  const [highest] = winning;
  const isLast = trick.length === SEATS - 1;
  const isTrumping = isSpade(highest) && !isSpade(trick[0]);
  return isLast || isTrumping || rankOf(highest) < JACK ? lowest(winning) : highest;
}

/**
 * The steady bot calls a little below its likely tricks, as a miss costs much. Where a trick too
 * many is a miss too, it is no safer to call low.
 */
function steadyCall(view: View) {
  const { rules, table, hand } = view;
  const guessed = table.calls.map((call) => call ?? USUAL_CALL);
  // `too_many` is the house rule on when overtricks lose the call.
  const isPunished = rules.too_many !== "never" || isExact(rules, guessed);
  return nearestCall(view, likelyTricks(hand) + (isPunished ? BOLDNESS : -CAUTION));
}

/** The suits that a seat has shown that it lacks. */
function voidsOf({ table, play_rules }: View, seat: number) {
  const lacking = [...table.tricks, table.trick].flatMap(({ leader, cards }) => {
    const place = (seat - leader + SEATS) % SEATS;
    // `ruledOut` gives the cards that the seat would have had to play instead, had it held them.
    return cards[place] ? ruledOut(cards[place], cards.slice(0, place), play_rules) : [];
  });
  return SUITS.filter((suit) => !without(inSuit(DECK, suit), lacking).length);
}

/** The steady bot remembers the cards that have been played, and goes by rule of thumb. */
function steadyCard(view: View) {
  const ruling = rulingIn(view);
  const rest = without(DECK, [...view.hand, ...view.table.played]); // The others hold these.
  const toCome = SEATS - 1 - ruling.trick.length; // So many players follow this one.
  // To duck is to try to lose the trick.
  if (hasEnough(view)) return duck(ruling, rest, toCome);
  // These suits may be trumped: a player still to come lacks them, and may hold a spade.
  const trumped = [...Array(toCome).keys()]
    .map((step) => voidsOf(view, (view.seat + step + 1) % SEATS))
    .filter((voids) => !voids.includes("S"))
    .flat();
  if (toCome === SEATS - 1) return lead(view.hand, rest, trumped);
  return follow(ruling, rest, toCome, trumped);
}

/**
 * A bot's next move: a call while the table is calling, and after that a card.
 * @param level The bot's level. Any but "easy" plays as "steady".
 * @param lot A whole number that stands in for chance, so that the same lot gives the same move.
 */
export function botMove(view: View, level: string, lot: number): Move {
  if (view.table.isCalling) return level === "easy" ? easyCall(view) : steadyCall(view);
  return level === "easy" ? easyCard(view, lot) : steadyCard(view);
}
