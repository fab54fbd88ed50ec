// The coach's reviews. Each is asked for once, and then kept on the phone.

/** @import {Deal} from "../cards/deal.js" */
/** @import {Practice} from "./stored.js" */
/** @import {Mistake} from "./thinking.js" */
import { redraw } from "../app/page.js";
import { digest, isPlayedOut, ownMoves } from "../cards/deal.js";
import { SEATS } from "../cards/deck.js";
import { store } from "../phone/store.js";
import { askTheCoach } from "./thinking.js";

const AGAIN_AFTER = 10_000;

/** The server's reason for each review that it refused, and when that was. @type {Map<number, {message: string, time: number}>} */
const refusals = new Map();

/** @param {Practice} practice @param {Deal} deal */
const keyOf = ({ terms }, deal) => digest([deal, terms.rules, document.documentElement.lang]);

/** @param {Practice} practice */
const keptFor = ({ match }) => store.get(`${match.id}:reviews`) ?? {};

/** @param {Practice} practice */
export const reviewable = ({ shown }) =>
  shown.flatMap((deal) => (deal && isPlayedOut(deal) ? deal : []));

/** How many of the deal's moves came before it. @param {Mistake} mistake @param {Deal} deal */
export const movesBefore = ({ turn }, deal) => (turn === null ? ownMoves(deal)[0] : SEATS + turn);

/** @param {Practice} practice @param {Deal} deal @returns {Mistake[] | undefined} */
export const reviewOf = (practice, deal) => keptFor(practice)[keyOf(practice, deal)];

/** @param {Practice} practice @param {Deal} deal */
export const refusalOf = (practice, deal) => refusals.get(keyOf(practice, deal))?.message;

/** Ask for one that is lacking: that of this deal before the others. @param {Practice} practice @param {Deal} first */
export async function fetchAReview(practice, first) {
  const isDue = (/** @type {Deal} */ deal) =>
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
