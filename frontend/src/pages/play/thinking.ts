// Asking the server for what only it can work out: the strong bot's move, a hint, and the coach's
// review of a deal, which lists the player's mistakes. The bots have three levels, and the phone
// itself has only the lower two: "easy" and "steady".

import { hasServer } from "../../browser/page.ts";
import { server } from "../../browser/server.ts";
import { botMove } from "../../cards/bots.ts";
import type { Deal, Move, Terms, View } from "../../cards/deal.ts";
import { PLAYER, digest, rulingIn, tableOf } from "../../cards/deal.ts";
import { short } from "../../cards/words.ts";
import { _ } from "../../wording/language.ts";

/** A move of the player's that the coach would have made differently. */
export type Mistake = {
  /** The card's position among all the cards played, from 0. It is null for the call. */
  turn: number | null;
  made: Move;
  better: Move;
  /** The points that the move loses on average. */
  cost: number;
  reason: string;
};

/** A card of the player's that was clearly better than the `next_best`, by `gain` points. */
export type GoodChoice = {
  turn: number;
  made: string;
  next_best: string;
  gain: number;
  reason: string;
};

/** A move, and the reason for it in words. */
type Advice = { move: Move; reason: string };

// These times are in milliseconds.
const PATIENCE_FOR_A_MOVE = 6000;
const PATIENCE_FOR_A_REVIEW = 60_000;
const REST_AFTER_A_FAILURE = 15_000;

/**
 * The time until which the strong bot is not asked. A server that has failed to give a move is left
 * alone for a while, so that the game keeps its pace.
 */
let restsUntil = 0;

/**
 * Post to a route of the API, and return its JSON, or undefined if none comes within `patience`.
 * This does not use the app's usual `ask`, as a long wait in the server's queue says nothing about
 * the connection.
 */
async function think(route: string, body: object, patience: number) {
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

/**
 * Ask for the strong bot's move in a view, which is all that one seat can see. The seed is fixed,
 * so the same view always gets the same answer, also after Undo. With `hint`, the reason for the
 * move is asked for too.
 */
async function askTheStrongBot(view: View, hint = false): Promise<Advice | undefined> {
  if (isStandingIn()) return undefined;
  const { table, totals, ...rest } = view;
  const { dealer, calls, played } = table;
  // The phone counts in tenths, and the API in points.
  const sent = { ...rest, dealer, calls, played, totals: totals?.map((total) => total / 10) };
  const answer = await think("bot-move", { view: sent, seed: 0, hint }, PATIENCE_FOR_A_MOVE);
  if (answer?.move !== undefined) return answer;
  restsUntil = Date.now() + REST_AFTER_A_FAILURE;
  return undefined;
}

/**
 * A bot's move. The server is asked only for a strong bot that has a choice to make. Otherwise, or
 * if no answer comes, the phone's own bot moves.
 */
export async function moveOf(view: View, level: string): Promise<Move> {
  const hasChoice = view.table.isCalling || rulingIn(view).legal.length > 1;
  const answer = level === "strong" && hasChoice ? await askTheStrongBot(view) : undefined;
  // The hash stands in for chance, so that the same cards always get the same move.
  return answer?.move ?? botMove(view, level, digest([view.hand, view.table.played]));
}

/** A hint for the player: the strong bot's move, or the steady bot's if the server gives none. */
export async function hintFor(view: View): Promise<Advice> {
  const answer = await askTheStrongBot(view, true);
  if (answer) return answer;
  // The last argument stands in for chance, which only the easy bot uses.
  const move = botMove(view, "steady", 0);
  const reason = view.table.isCalling
    ? _("The steady bot would call %(call)s.", { call: move })
    : _("The steady bot would play the %(card)s.", { card: short(`${move}`) });
  return { move, reason };
}

/** Ask for the player's mistakes in a deal. The result is undefined if no answer comes. */
export function askTheCoach(
  deal: Deal,
  { rules, play_rules }: Terms,
): Promise<{ mistakes?: Mistake[]; good?: GoodChoice; error?: { message: string } } | undefined> {
  const { dealer, calls, played } = tableOf(deal);
  const whole = { dealer, calls, played, rules, play_rules };
  return think("review", { deal: whole, seat: PLAYER }, PATIENCE_FOR_A_REVIEW);
}
