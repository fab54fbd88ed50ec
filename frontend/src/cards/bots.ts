// The easy bot and the steady one.

/** @import {Move, View} from "./deal.js" */
import { isExact } from "../scoring/match.js";
import { scoreCall } from "../scoring/result.js";
import { CAUTION, likelyTricks, nearestCall } from "./calling.js";
import { heard, rulingIn } from "./deal.js";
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
} from "./deck.js";
import { cheapest, duck, follow, lead } from "./thumb.js";
import { ruledOut } from "./tricks.js";

/** Whether one more trick would cost points, for the first time. @param {View} view */
function hasEnough({ rules, table, seat }) {
  const calls = heard(table);
  const points = (/** @type {number} */ won) =>
    scoreCall(rules, calls[seat], won, 0, isExact(rules, calls)).points;
  return table.won[seat] === [...Array(TRICKS).keys()].find((n) => points(n + 1) < points(n));
}

/** @param {View} view */
function easyCall(view) {
  const high = view.hand.filter((card) => rankOf(card) >= KING).length;
  return nearestCall(view, high + Math.max(inSuit(view.hand, "S").length - 4, 0));
}

/** @param {View} view @param {number} lot */
function easyCard(view, lot) {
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

/** @param {View} view */
function steadyCall(view) {
  const { rules, table, hand } = view;
  const guessed = table.calls.map((call) => call ?? 3);
  const isPunished = rules.too_many !== "never" || isExact(rules, guessed);
  return nearestCall(view, likelyTricks(hand) + (isPunished ? 0.2 : -CAUTION));
}

/** The suits that a seat has shown that it lacks. @param {View} view @param {number} seat */
function voidsOf({ table, play_rules }, seat) {
  const lacking = [...table.tricks, table.trick].flatMap(({ leader, cards }) => {
    const place = (seat - leader + SEATS) % SEATS;
    return cards[place] ? ruledOut(cards[place], cards.slice(0, place), play_rules) : [];
  });
  return SUITS.filter((suit) => !without(inSuit(DECK, suit), lacking).length);
}

/** @param {View} view */
function steadyCard(view) {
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
 * @param {View} view @param {string} level Any but "easy" plays as "steady".
 * @param {number} lot A whole number, which stands for chance.
 * @returns {Move}
 */
export function botMove(view, level, lot) {
  if (view.table.isCalling) return level === "easy" ? easyCall(view) : steadyCall(view);
  return level === "easy" ? easyCard(view, lot) : steadyCard(view);
}
