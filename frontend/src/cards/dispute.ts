// A case for the referee: the cards on the table, one player's hand, and the card in question.

import { _, joined, listed } from "../wording/language.ts";
import type { Card } from "./deck.ts";
import { SEATS, TRICKS, sorted, without } from "./deck.ts";
import type { PlayRules, Ruling } from "./tricks.ts";
import { ruling } from "./tricks.ts";
import { short, whoTakes, why } from "./words.ts";

export type Dispute = {
  /** In the order played. A card that was taken off leaves a `GAP`. */
  trick: Card[];
  /** What the player in question still holds. */
  hand: Card[];
  /** The place of the card in question, from 1. With 0 it is the next card. */
  asked: number;
  rules: PlayRules;
};

export const GAP = "_";

/** A whole trick has no next card. */
export const askedPlace = ({ trick, asked }: Dispute) =>
  trick[asked - 1] ? asked : trick.length === SEATS ? SEATS : 0;

export const hasTooMany = (dispute: Dispute) =>
  dispute.hand.length + Number(askedPlace(dispute) > 0) > TRICKS;

export function rulingOn(dispute: Dispute): Ruling | undefined {
  const [{ trick, hand, rules }, place] = [dispute, askedPlace(dispute)];
  if (trick.includes(GAP) || !hand.length) return undefined;
  return ruling(
    sorted([...hand, trick[place - 1]]),
    place ? trick.slice(0, place - 1) : trick,
    rules,
  );
}

/** A card that is taken off the table keeps its place for the right one. */
export function toggled(dispute: Dispute, card: Card, isForTheHand: boolean): Dispute {
  const { trick, hand } = dispute;
  const swapped: (old: Card, put: Card) => Dispute = (old, put) => ({
    ...dispute,
    trick: trick.map((it, n) => (n === trick.indexOf(old) ? put : it)),
  });
  if (hand.includes(card)) return { ...dispute, hand: without(hand, [card]) };
  if (trick.includes(card)) return swapped(card, GAP);
  if (trick.includes(GAP)) return swapped(GAP, card);
  if (isForTheHand || trick.length === SEATS) return { ...dispute, hand: sorted([...hand, card]) };
  return { ...dispute, trick: [...trick, card] };
}

/** @param place That of a gap. */
export const closedUp = (dispute: Dispute, place: number): Dispute => ({
  ...dispute,
  trick: dispute.trick.filter((_card, n) => n !== place - 1),
  asked: dispute.asked === place ? 0 : dispute.asked - Number(dispute.asked > place),
});

export const withoutGaps = (dispute: Dispute): Dispute =>
  dispute.trick.includes(GAP)
    ? withoutGaps(closedUp(dispute, dispute.trick.indexOf(GAP) + 1))
    : dispute;

/** Whose the hand is taken to be, or else how to choose. */
export function whoseHand(dispute: Dispute) {
  const disputed = dispute.trick[askedPlace(dispute) - 1];
  if (disputed && rulingOn(dispute))
    return _(
      "The hand must be that of whoever played the %(card)s. To judge another card, tap it.",
      { card: short(disputed) },
    );
  return dispute.trick.length > 1 ? _("To judge a card that was played, tap it on the table.") : "";
}

function prospects({ trick, winning }: Ruling) {
  const [cards, isLast] = [listed(winning.map(short)), trick.length === SEATS - 1];
  if (!trick.length) return "";
  if (!winning.length) return whoTakes(trick, isLast);
  return isLast
    ? _("Would take the trick: %(cards)s.", { cards })
    : _("Would hold the trick so far: %(cards)s.", { cards });
}

/** The answer, and then the rest. */
export function verdict(dispute: Dispute): [string, string] {
  const [{ trick }, found] = [dispute, rulingOn(dispute)];
  const disputed = trick[askedPlace(dispute) - 1];
  if (trick.includes(GAP))
    return ["", _("Tap the card that belongs in the empty place, or tap that place to close it.")];
  const taken = trick.length ? whoTakes(trick, trick.length === SEATS) : "";
  if (found && !disputed) return [why(found), prospects(found)];
  if (!disputed)
    return [
      "",
      taken
        ? joined([taken, _("Then choose “In the hand”, and tap the next player’s cards.")])
        : _("Tap the cards on the table, in the order played. A second tap takes one away."),
    ];
  const card = short(disputed);
  if (!found)
    return [taken, _("To check the %(card)s, tap what that player still holds.", { card })];
  return found.legal.includes(disputed)
    ? [_("The %(card)s was legal.", { card }), joined([why(found), taken])]
    : [_("The %(card)s was not legal.", { card }), why(found)];
}
