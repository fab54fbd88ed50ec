// Asking the server for what only it can work out: the strong bot's move, a hint, and a review.

/** @import {Deal, Move, Terms, View} from "../cards/deal.js" */
import { hasServer } from "../app/page.js";
import { server } from "../app/server.js";
import { botMove } from "../cards/bots.js";
import { PLAYER, digest, rulingIn, tableOf } from "../cards/deal.js";
import { short } from "../cards/words.js";
import { _ } from "../wording/language.js";

/** @typedef {{turn: number | null, made: Move, better: Move, cost: number, reason: string}} Mistake */

const [FOR_A_MOVE, FOR_A_REVIEW, REST] = [6000, 60_000, 15_000];

/** A server that has let a bot down is not asked for a while, so that the game keeps its pace. */
let restsUntil = 0;

/** It has its own patience, as a wait for the queue says nothing about the connection. @param {string} route @param {object} body @param {number} patience */
async function think(route, body, patience) {
  if (!hasServer || server.isAway) return undefined;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const address = `/api/v1/${route}?language=${document.documentElement.lang}`;
  const post = { method: "POST", body: JSON.stringify(body), signal: stop.signal };
  return fetch(address, post)
    .then((response) => response.json())
    .catch(() => undefined)
    .finally(() => clearTimeout(timer));
}

/** Whether the steady bot plays for the strong one now. */
export const isStandingIn = () => server.isAway || Date.now() < restsUntil;

/** The same view always gets the same answer, also after Undo. @param {View} view @returns {Promise<{move: Move, reason: string} | undefined>} */
async function askTheStrongBot({ table: { dealer, calls, played }, totals, ...own }, hint = false) {
  if (isStandingIn()) return undefined;
  const view = { ...own, dealer, calls, played, totals: totals?.map((total) => total / 10) };
  const answer = await think("bot-move", { view, seed: 0, hint }, FOR_A_MOVE);
  if (answer?.move !== undefined) return answer;
  restsUntil = Date.now() + REST;
  return undefined;
}

/** @param {View} view @param {string} level @returns {Promise<Move>} */
export async function moveOf(view, level) {
  const hasChoice = view.table.isCalling || rulingIn(view).legal.length > 1;
  const answer = level === "strong" && hasChoice ? await askTheStrongBot(view) : undefined;
  return answer?.move ?? botMove(view, level, digest([view.hand, view.table.played]));
}

/** @param {View} view @returns {Promise<{move: Move, reason: string}>} */
export async function hintFor(view) {
  const answer = await askTheStrongBot(view, true);
  if (answer) return answer;
  const move = botMove(view, "steady", 0);
  const reason = view.table.isCalling
    ? _("The steady bot would call %(call)s.", { call: move })
    : _("The steady bot would play the %(card)s.", { card: short(`${move}`) });
  return { move, reason };
}

/** Undefined if no answer came. @param {Deal} deal @param {Terms} terms @returns {Promise<{mistakes?: Mistake[], error?: {message: string}} | undefined>} */
export function askTheCoach(deal, { rules, play_rules }) {
  const { dealer, calls, played } = tableOf(deal);
  const whole = { dealer, calls, played, rules, play_rules };
  return think("review", { deal: whole, seat: PLAYER }, FOR_A_REVIEW);
}
