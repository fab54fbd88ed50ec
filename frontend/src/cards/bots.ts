// The easy bot and the steady one.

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

/** Whether one more trick would cost points, for the first time. */
function hasEnough({ rules, table, seat }: View) {
  const calls = heard(table);
  const points = (won: number) =>
    scoreCall(rules, calls[seat], won, 0, isExact(rules, calls)).points;
  return table.won[seat] === [...Array(TRICKS).keys()].find((n) => points(n + 1) < points(n));
}

function easyCall(view: View) {
  const high = view.hand.filter((card) => rankOf(card) >= KING).length;
  return nearestCall(view, high + Math.max(inSuit(view.hand, "S").length - 4, 0));
}

function easyCard(view: View, lot: number) {
  const { legal, winning, trick } = rulingIn(view);
  const least = cheapest(legal, (card) => 100 * Number(isSpade(card)) + rankOf(card));
  if (hasEnough(view) || !winning.length) return least;
  if (!trick.length) {
    const suits = SIDE_SUITS.map((suit) => inSuit(legal, suit)).filter((cards) => cards.length);
    const cards = suits[lot % suits.length] ?? legal;
    return rankOf(cards[0]) >= QUEEN ? cards[0] : lowest(cards);
  }
  const isCheapEnough =
    trick.length === 3 || rankOf(winning[0]) < JACK || (isSpade(winning[0]) && !isSpade(trick[0]));
  return isCheapEnough ? lowest(winning) : winning[0];
}

function steadyCall(view: View) {
  const { rules, table, hand } = view;
  const guessed = table.calls.map((call) => call ?? 3);
  const isPunished = rules.too_many !== "never" || isExact(rules, guessed);
  return nearestCall(view, likelyTricks(hand) + (isPunished ? 0.2 : -CAUTION));
}

/** The suits that a seat has shown that it lacks. */
function voidsOf({ table, play_rules }: View, seat: number) {
  const lacking = [...table.tricks, table.trick].flatMap(({ leader, cards }) => {
    const place = (seat - leader + SEATS) % SEATS;
    return cards[place] ? ruledOut(cards[place], cards.slice(0, place), play_rules) : [];
  });
  return SUITS.filter((suit) => !without(inSuit(DECK, suit), lacking).length);
}

function steadyCard(view: View) {
  const [ruling, rest] = [rulingIn(view), without(DECK, [...view.hand, ...view.table.played])];
  const toCome = SEATS - 1 - ruling.trick.length;
  if (hasEnough(view)) return duck(ruling, rest, toCome);
  const trumped = [...Array(toCome).keys()]
    .map((step) => voidsOf(view, (view.seat + step + 1) % SEATS))
    .filter((voids) => !voids.includes("S"))
    .flat();
  return toCome === SEATS - 1
    ? lead(view.hand, rest, trumped)
    : follow(ruling, rest, toCome, trumped);
}

/**
 * A call if the seat has not called, and otherwise a card.
 * @param level Any but "easy" plays as "steady".
 * @param lot A whole number, which stands for chance.
 */
export function botMove(view: View, level: string, lot: number): Move {
  if (view.table.isCalling) return level === "easy" ? easyCall(view) : steadyCall(view);
  return level === "easy" ? easyCard(view, lot) : steadyCard(view);
}
