// The coach's reviews. Each is asked for once, and then kept on the phone.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Deal } from "../../cards/deal.ts";
import { digest, isPlayedOut, ownMoves } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import type { Practice } from "../../phone/games/stored.ts";
import type { Mistake } from "./thinking.ts";
import { askTheCoach } from "./thinking.ts";

const AGAIN_AFTER = 10_000;

/** The server's reason for each review that it refused, and when that was. */
const refusals: Map<number, { message: string; time: number }> = new Map();

const keyOf = ({ terms }: Practice, deal: Deal) =>
  digest([deal, terms.rules, document.documentElement.lang]);

const keptFor = ({ match }: Practice) => store.get(`${match.id}:reviews`) ?? {};

export const reviewable = ({ shown }: Practice) =>
  shown.flatMap((deal) => (deal && isPlayedOut(deal) ? deal : []));

/** How many of the deal's moves came before it. */
export const movesBefore = ({ turn }: Mistake, deal: Deal) =>
  turn === null ? ownMoves(deal)[0] : SEATS + turn;

export const reviewOf = (practice: Practice, deal: Deal): Mistake[] | undefined =>
  keptFor(practice)[keyOf(practice, deal)];

export const refusalOf = (practice: Practice, deal: Deal) =>
  refusals.get(keyOf(practice, deal))?.message;

/** Ask for one that is lacking: that of this deal before the others. */
export async function fetchAReview(practice: Practice, first: Deal) {
  const isDue = (deal: Deal) =>
    !reviewOf(practice, deal) &&
    !(Number(refusals.get(keyOf(practice, deal))?.time) > Date.now() - AGAIN_AFTER);
  const deal = [first, ...reviewable(practice)].find(isDue);
  if (!deal) return;
  const key = keyOf(practice, deal);
  const { mistakes, error } = (await askTheCoach(deal, practice.terms)) ?? {};
  if (mistakes)
    store.set(`${practice.match.id}:reviews`, { ...keptFor(practice), [key]: mistakes });
  if (error) refusals.set(key, { message: error.message, time: Date.now() });
  redraw();
}
