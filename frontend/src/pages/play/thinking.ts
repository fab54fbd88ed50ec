// Asking the server for what only it can work out: the strong bot's move, a hint, and a review.

import { hasServer } from "../../browser/page.ts";
import { server } from "../../browser/server.ts";
import { botMove } from "../../cards/bots.ts";
import type { Deal, Move, Terms, View } from "../../cards/deal.ts";
import { PLAYER, digest, rulingIn, tableOf } from "../../cards/deal.ts";
import { short } from "../../cards/words.ts";
import { _ } from "../../wording/language.ts";

export type Mistake = {
  turn: number | null;
  made: Move;
  better: Move;
  cost: number;
  reason: string;
};

const [FOR_A_MOVE, FOR_A_REVIEW, REST] = [6000, 60_000, 15_000];

/** A server that has let a bot down is not asked for a while, so that the game keeps its pace. */
let restsUntil = 0;

/** It has its own patience, as a wait for the queue says nothing about the connection. */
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

/** The same view always gets the same answer, also after Undo. */
async function askTheStrongBot(
  { table: { dealer, calls, played }, totals, ...own }: View,
  hint = false,
): Promise<{ move: Move; reason: string } | undefined> {
  if (isStandingIn()) return undefined;
  const view = { ...own, dealer, calls, played, totals: totals?.map((total) => total / 10) };
  const answer = await think("bot-move", { view, seed: 0, hint }, FOR_A_MOVE);
  if (answer?.move !== undefined) return answer;
  restsUntil = Date.now() + REST;
  return undefined;
}

export async function moveOf(view: View, level: string): Promise<Move> {
  const hasChoice = view.table.isCalling || rulingIn(view).legal.length > 1;
  const answer = level === "strong" && hasChoice ? await askTheStrongBot(view) : undefined;
  return answer?.move ?? botMove(view, level, digest([view.hand, view.table.played]));
}

export async function hintFor(view: View): Promise<{ move: Move; reason: string }> {
  const answer = await askTheStrongBot(view, true);
  if (answer) return answer;
  const move = botMove(view, "steady", 0);
  const reason = view.table.isCalling
    ? _("The steady bot would call %(call)s.", { call: move })
    : _("The steady bot would play the %(card)s.", { card: short(`${move}`) });
  return { move, reason };
}

/** Undefined if no answer came. */
export function askTheCoach(
  deal: Deal,
  { rules, play_rules }: Terms,
): Promise<{ mistakes?: Mistake[]; error?: { message: string } } | undefined> {
  const { dealer, calls, played } = tableOf(deal);
  const whole = { dealer, calls, played, rules, play_rules };
  return think("review", { deal: whole, seat: PLAYER }, FOR_A_REVIEW);
}
