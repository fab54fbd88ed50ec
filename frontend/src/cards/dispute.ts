// A dispute for the referee, the page that settles "may that card be played?" at a real table. The
// user taps in the cards on the table and one player's hand. This file applies those taps, and
// words the answer.
//
// A "place" is a position in the trick, counted from 1. A `Ruling` has the `legal` cards of a hand,
// and those of them that would be `winning` the trick so far. `why` gives its reason as a sentence,
// and `short` writes a card as "9♠".

import { _, joined, listed } from "../wording/language.ts";
import type { Card } from "./deck.ts";
import { SEATS, TRICKS, sorted, without } from "./deck.ts";
import type { PlayRules, Ruling } from "./tricks.ts";
import { ruling } from "./tricks.ts";
import { short, whoTakes, why } from "./words.ts";

export type Dispute = {
  /** The cards on the table, in the order played. A card that was taken off leaves a `GAP`. */
  trick: Card[];
  /** What the player in question still holds. */
  hand: Card[];
  /** The place of the card in question, or 0 to ask which card may be played next. */
  asked: number;
  rules: PlayRules;
};

/** What stands in `trick` for a card that was taken off the table. */
export const GAP = "_";

/**
 * The place of the card to be judged, or 0 for the card to be played next. A whole trick has no
 * next card, so its last card is judged unless another is chosen.
 */
export function askedPlace({ trick, asked }: Dispute) {
  if (trick[asked - 1]) return asked;
  return trick.length === SEATS ? SEATS : 0;
}

/** Whether the hand, with the card in question if that was played from it, has too many cards. */
export function hasTooMany(dispute: Dispute) {
  const played = askedPlace(dispute) > 0 ? 1 : 0;
  return dispute.hand.length + played > TRICKS;
}

/**
 * Which cards the player in question could play at their turn, and why. There is no ruling while
 * the trick has a gap or the hand is empty.
 */
export function rulingOn(dispute: Dispute): Ruling | undefined {
  const { trick, hand, rules } = dispute;
  if (trick.includes(GAP) || !hand.length) return undefined;
  const place = askedPlace(dispute);
  if (!place) return ruling(sorted(hand), trick, rules);
  // Go back to just before the card was played.
  const handBefore = sorted([...hand, trick[place - 1]]);
  return ruling(handBefore, trick.slice(0, place - 1), rules);
}

/**
 * The dispute after a tap on a card of the deck. A card that is in use is taken away; on the table
 * it leaves a gap, which keeps its place for the right card. Any other card fills a gap if there is
 * one. Otherwise it goes into the hand if that is chosen or the trick is full, and else on the
 * table.
 */
export function toggled(dispute: Dispute, card: Card, isForTheHand: boolean): Dispute {
  const { trick, hand } = dispute;
  const swapped = (old: Card, put: Card): Dispute => ({
    ...dispute,
    trick: trick.map((each, index) => (index === trick.indexOf(old) ? put : each)),
  });
  if (hand.includes(card)) return { ...dispute, hand: without(hand, [card]) };
  if (trick.includes(card)) return swapped(card, GAP);
  if (trick.includes(GAP)) return swapped(GAP, card);
  if (isForTheHand || trick.length === SEATS) return { ...dispute, hand: sorted([...hand, card]) };
  return { ...dispute, trick: [...trick, card] };
}

/**
 * The dispute without the gap at this place. The question stays with the card that it was about.
 */
export function closedUp(dispute: Dispute, place: number): Dispute {
  const trick = dispute.trick.filter((_card, index) => index !== place - 1);
  let { asked } = dispute;
  if (asked === place) asked = 0;
  else if (asked > place) asked -= 1;
  return { ...dispute, trick, asked };
}

export const withoutGaps = (dispute: Dispute): Dispute =>
  dispute.trick.includes(GAP)
    ? withoutGaps(closedUp(dispute, dispute.trick.indexOf(GAP) + 1))
    : dispute;

/** A hint that says whose the hand is taken to be, or else how to choose a card to judge. */
export function whoseHand(dispute: Dispute) {
  const disputed = dispute.trick[askedPlace(dispute) - 1];
  if (disputed && rulingOn(dispute))
    return _(
      "The hand must be that of whoever played the %(card)s. To judge another card, tap it.",
      { card: short(disputed) },
    );
  return dispute.trick.length > 1 ? _("To judge a card that was played, tap it on the table.") : "";
}

/** A sentence on which legal cards would win the trick, or on which card wins if none would. */
function prospects({ trick, winning }: Ruling) {
  const cards = listed(winning.map(short));
  const isLast = trick.length === SEATS - 1;
  if (!trick.length) return "";
  if (!winning.length) return whoTakes(trick, isLast);
  return isLast
    ? _("Would take the trick: %(cards)s.", { cards })
    : _("Would hold the trick so far: %(cards)s.", { cards });
}

/** What the referee says: the answer, and then its reason or what to tap next. Either may be "". */
export function verdict(dispute: Dispute): [answer: string, more: string] {
  const { trick } = dispute;
  if (trick.includes(GAP))
    return ["", _("Tap the card that belongs in the empty place, or tap that place to close it.")];
  const found = rulingOn(dispute);
  const disputed = trick[askedPlace(dispute) - 1];
  const taken = trick.length ? whoTakes(trick, trick.length === SEATS) : "";
  if (!disputed) {
    if (found) return [why(found), prospects(found)];
    const nextTap = taken
      ? joined([taken, _("Then choose “In the hand”, and tap the next player’s cards.")])
      : _("Tap the cards on the table, in the order played. A second tap takes one away.");
    return ["", nextTap];
  }
  const card = short(disputed);
  if (!found)
    return [taken, _("To check the %(card)s, tap what that player still holds.", { card })];
  return found.legal.includes(disputed)
    ? [_("The %(card)s was legal.", { card }), joined([why(found), taken])]
    : [_("The %(card)s was not legal.", { card }), why(found)];
}
