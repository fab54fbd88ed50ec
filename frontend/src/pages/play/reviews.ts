// The coach's reviews of a game. A review is the list of the player's
// mistakes in one deal, which is one round's hands and moves. Each review is asked of the server
// once, and then kept on the phone.

import { redraw } from "../../browser/page.ts";
import { server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import type { Deal } from "../../cards/deal.ts";
import { digest, isPlayedOut, ownMoves } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { _ } from "../../wording/language.ts";
import type { Played } from "./played.ts";
import type { GoodChoice, Mistake } from "./thinking.ts";
import { askTheCoach } from "./thinking.ts";

/** How long to wait before asking again for a review that was refused, in milliseconds. */
const AGAIN_AFTER = 10_000;

/** The server's reason for each review that it refused, and when that was. */
const refusals = new Map<number, { message: string; time: number }>();

/**
 * The key of a deal's review: a hash of the deal, the scoring rules and the language, as other
 * rules or another language need another review.
 */
const keyOf = ({ terms }: Played, deal: Deal) =>
  digest([deal, terms.rules, document.documentElement.lang]);

/** All the game's reviews that the phone has, by their keys. */
const keptFor = ({ id }: Played) => store.get(`${id}:reviews`) ?? {};

/**
 * The deals that can be reviewed, which are those that were played to the end. `shown` has each
 * round's deal, or undefined for a round that has none.
 */
export const reviewable = ({ shown }: Played) =>
  shown.flatMap((deal) => (deal && isPlayedOut(deal) ? deal : []));

/**
 * How many of the deal's moves came before a mistake. The four calls are its first moves. A
 * mistake's `turn` is the card's position among all the cards played. It is null for the call,
 * which is the first of the player's own moves.
 */
export const movesBefore = ({ turn }: Mistake, deal: Deal) =>
  turn === null ? ownMoves(deal)[0] : SEATS + turn;

/** A deal's review, if the phone has it. */
export const reviewOf = (game: Played, deal: Deal): Mistake[] | undefined =>
  keptFor(game)[keyOf(game, deal)];

/** The player's best choice in a deal, if the phone has its review and that names one. */
export const goodChoiceIn = (game: Played, deal: Deal): GoodChoice | undefined =>
  keptFor(game)[`${keyOf(game, deal)} good`];

/** Why the last request for a deal's review failed, if it did. */
export const refusalOf = (game: Played, deal: Deal) => refusals.get(keyOf(game, deal))?.message;

/** Whether the server refused a deal's review too lately for it to be asked again. */
function wasJustRefused(game: Played, deal: Deal) {
  const refusal = refusals.get(keyOf(game, deal));
  return refusal !== undefined && refusal.time > Date.now() - AGAIN_AFTER;
}

/** Ask the server for one review that the phone lacks. That of `first` comes before the others. */
export async function fetchAReview(game: Played, first: Deal) {
  const isDue = (deal: Deal) => !reviewOf(game, deal) && !wasJustRefused(game, deal);
  const deal = [first, ...reviewable(game)].find(isDue);
  if (!deal) return;
  const key = keyOf(game, deal);
  const { mistakes, good, error } = (await askTheCoach(deal, game.terms)) ?? {};
  if (mistakes) {
    store.set(`${game.id}:reviews`, { ...keptFor(game), [key]: mistakes, [`${key} good`]: good });
  } else if (!server.isAway) {
    const message = error?.message ?? _("The coach did not answer. This page will ask again.");
    refusals.set(key, { message, time: Date.now() });
  }
  redraw();
}
