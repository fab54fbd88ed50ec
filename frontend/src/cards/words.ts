// Cards, the rules of a trick and the bots, in words. `calculator/wording/cards.py` words the cards
// and the rulings for the server, and tests hold the two equal.
//
// A `Ruling` says which cards of a `hand` are `legal` in a `trick`. Its `duty` is what the player
// must do: "beat" the best card of the suit led, "follow" suit, "trump" with a spade that wins so
// far, "undertrump" with one that does not, or play "any" card. A hand is sorted, highest first.

import { isExact, sum } from "../scoring/match.ts";
import { _, listed, ngettext } from "../wording/language.ts";
import type { View } from "./deal.ts";
import type { Card } from "./deck.ts";
import { inSuit, isAbove, isSpade, suitOf } from "./deck.ts";
import type { PlayRules, Ruling } from "./tricks.ts";
import { STANDARD_PLAY, bestOf } from "./tricks.ts";

const SIGNS: Record<string, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };
/** An invisible character that stops a phone from drawing the suit's sign as an emoji. */
const AS_TEXT = "\ufe0e";

export const suitName = (suit: string) =>
  ({ S: _("spades"), H: _("hearts"), C: _("clubs"), D: _("diamonds") })[suit];

/** A card as it is written, such as "9♠". */
export const short = (card: Card) => card.slice(0, -1) + SIGNS[suitOf(card)] + AS_TEXT;

/** A card as it is said, such as "queen of hearts". */
export function spoken(card: Card) {
  const rank = card.slice(0, -1);
  const face = { A: _("ace"), K: _("king"), Q: _("queen"), J: _("jack") }[rank];
  return _("%(rank)s of %(suit)s", { rank: face ?? rank, suit: suitName(suitOf(card)) });
}

/** A sentence on why a ruling's legal cards may be played, and no others. */
export function why({ hand, trick, duty, legal }: Ruling) {
  if (!trick.length) return _("Any card may be led.");
  const best = bestOf(trick);
  const [highestSpade] = inSuit(hand, "S");
  const cards = listed(legal.map(short));
  const figures = { suit: suitName(suitOf(trick[0])), best: short(best), cards };
  if (duty === "beat")
    return ngettext(
      "The suit led is %(suit)s, and the %(cards)s beats the %(best)s, so it must be played.",
      "The suit led is %(suit)s, and the %(cards)s beat the %(best)s, so one must be played.",
      legal.length,
      figures,
    );
  if (duty === "trump" && isSpade(best))
    return ngettext(
      "No %(suit)s, and the %(cards)s beats the %(best)s, so it must be played.",
      "No %(suit)s, and the %(cards)s beat the %(best)s, so one must be played.",
      legal.length,
      figures,
    );
  if (duty === "follow") return _("The suit led is %(suit)s, and it must be followed.", figures);
  if (duty === "trump") return _("No %(suit)s, so a spade must be played.", figures);
  if (duty === "undertrump")
    return _(
      "No %(suit)s, so at this table a spade must be played, though none beats the %(best)s.",
      figures,
    );
  if (isSpade(trick[0])) return _("No spades, so any card may be played.");
  if (!highestSpade) return _("No %(suit)s and no spades, so any card may be played.", figures);
  if (isAbove(best, highestSpade))
    return _("No %(suit)s, and no spade beats the %(best)s, so any card may be played.", figures);
  return _("No %(suit)s, and this table forces no trump, so any card may be played.", figures);
}

/**
 * A sentence on which card takes a trick, or holds it so far.
 * @param isSure Whether no card that is still to come can change that.
 */
export function whoTakes(trick: Card[], isSure: boolean) {
  const best = bestOf(trick);
  const card = short(best);
  if (!isSure) return _("The %(card)s holds the trick so far.", { card });
  if (isSpade(best)) return _("The %(card)s takes the trick: it is the highest spade.", { card });
  return _(
    "The %(card)s takes the trick: it is the highest of the suit led, and no spade was played.",
    { card },
  );
}

/** The name and a short description of each level of bot. */
export const levelWords = (): Record<string, [string, string]> => ({
  easy: [_("Easy bots"), _("For a first game.")],
  steady: [_("Steady bots"), _("They remember the cards, and play by rule of thumb.")],
  strong: [_("Strong bots"), _("They think ahead, and try to break your call.")],
});

/** Each play rule's label, and the words for each of its values. */
export const playRuleWords = (): Record<string, [string, Record<string, string>]> => ({
  trumping: [
    _("With none of the suit led"),
    {
      winning: _("trump if that takes the trick so far"),
      always: _("always trump, even with a lower spade"),
      free: _("play any card"),
    },
  ],
  must_beat: [
    _("When following suit"),
    { false: _("play any card of it"), true: _("beat the best card if you can") },
  ],
  redeal: [
    _("A hand with no spade, or no card above 10"),
    { false: _("is played"), true: _("is dealt again") },
  ],
});

/** A line for each play rule that differs from the standard one. */
export const playRulesInForce = (rules: PlayRules) =>
  Object.entries(playRuleWords())
    .filter(([key]) => Object(rules)[key] !== Object(STANDARD_PLAY)[key])
    .map(([key, [label, values]]) => `${label}: ${values[Object(rules)[key]]}`);

/** A reminder of a house rule that bears on the next move, or "" if none does. */
export function reminder({ rules, table: { calls, isCalling } }: View) {
  // A round whose calls add up to under `least` is not played. One whose calls add up to less than
  // `under` is "exact": an overtrick is a miss. `too_many` says when overtricks lose any other
  // call.
  const { min_call_sum: least, exact_under: under, too_many } = rules;
  if (isCalling && least)
    return _("Calls so far: %(sum)s. A round needs %(least)s.", { sum: sum(calls), least });
  if (isCalling && under)
    return _("If the calls add up to under %(under)s, an overtrick loses the call.", { under });
  if (isExact(rules, calls)) return _("In this round an overtrick loses the call.");
  if (too_many === "never") return "";
  return too_many === "two_over"
    ? _("Two over loses the call.")
    : _("Winning twice the call loses it.");
}

/**
 * The bots' names. They are birds, so that nobody takes them for people. The fourth is a spare, in
 * case the player has one of the other three names.
 */
export const botNames = () => [_("Myna"), _("Koel"), _("Bulbul"), _("Shikra")];
