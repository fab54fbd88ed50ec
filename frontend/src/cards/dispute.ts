// A case for the referee: the cards on the table, one player's hand, and the card in question.

/** @import {Card} from "./deck.js" */
/** @import {PlayRules, Ruling} from "./tricks.js" */
import { _, joined, listed } from "../wording/language.js";
import { SEATS, TRICKS, sorted, without } from "./deck.js";
import { ruling } from "./tricks.js";
import { short, whoTakes, why } from "./words.js";

/**
 * @typedef {object} Dispute
 * @property {Card[]} trick In the order played. A card that was taken off leaves a `GAP`.
 * @property {Card[]} hand What the player in question still holds.
 * @property {number} asked The place of the card in question, from 1. With 0 it is the next card.
 * @property {PlayRules} rules
 */

export const GAP = "_";

/** A whole trick has no next card. @param {Dispute} dispute */
export const askedPlace = ({ trick, asked }) =>
  trick[asked - 1] ? asked : trick.length === SEATS ? SEATS : 0;

/** @param {Dispute} dispute */
export const hasTooMany = (dispute) =>
  dispute.hand.length + Number(askedPlace(dispute) > 0) > TRICKS;

/** @param {Dispute} dispute @returns {Ruling | undefined} */
export function rulingOn(dispute) {
  const [{ trick, hand, rules }, place] = [dispute, askedPlace(dispute)];
  if (trick.includes(GAP) || !hand.length) return undefined;
  return ruling(
    sorted([...hand, trick[place - 1]]),
    place ? trick.slice(0, place - 1) : trick,
    rules,
  );
}

/** A card that is taken off the table keeps its place for the right one. @param {Dispute} dispute @param {Card} card @param {boolean} isForTheHand @returns {Dispute} */
export function toggled(dispute, card, isForTheHand) {
  const { trick, hand } = dispute;
  /** @type {(old: Card, put: Card) => Dispute} */
  const swapped = (old, put) => ({
    ...dispute,
    trick: trick.map((it, n) => (n === trick.indexOf(old) ? put : it)),
  });
  if (hand.includes(card)) return { ...dispute, hand: without(hand, [card]) };
  if (trick.includes(card)) return swapped(card, GAP);
  if (trick.includes(GAP)) return swapped(GAP, card);
  if (isForTheHand || trick.length === SEATS) return { ...dispute, hand: sorted([...hand, card]) };
  return { ...dispute, trick: [...trick, card] };
}

/** @param {Dispute} dispute @param {number} place That of a gap. @returns {Dispute} */
export const closedUp = (dispute, place) => ({
  ...dispute,
  trick: dispute.trick.filter((_card, n) => n !== place - 1),
  asked: dispute.asked === place ? 0 : dispute.asked - Number(dispute.asked > place),
});

/** @param {Dispute} dispute @returns {Dispute} */
export const withoutGaps = (dispute) =>
  dispute.trick.includes(GAP)
    ? withoutGaps(closedUp(dispute, dispute.trick.indexOf(GAP) + 1))
    : dispute;

/** Whose the hand is taken to be, or else how to choose. @param {Dispute} dispute */
export function whoseHand(dispute) {
  const disputed = dispute.trick[askedPlace(dispute) - 1];
  if (disputed && rulingOn(dispute))
    return _(
      "The hand must be that of whoever played the %(card)s. To judge another card, tap it.",
      { card: short(disputed) },
    );
  return dispute.trick.length > 1 ? _("To judge a card that was played, tap it on the table.") : "";
}

/** @param {Ruling} ruling */
function prospects({ trick, winning }) {
  const [cards, isLast] = [listed(winning.map(short)), trick.length === SEATS - 1];
  if (!trick.length) return "";
  if (!winning.length) return whoTakes(trick, isLast);
  return isLast
    ? _("Would take the trick: %(cards)s.", { cards })
    : _("Would hold the trick so far: %(cards)s.", { cards });
}

/** The answer, and then the rest. @param {Dispute} dispute @returns {[string, string]} */
export function verdict(dispute) {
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
