// Keeping a game the same on the phone and on the server, which joins two phones' versions.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Game } from "../../cards/game.ts";
import { newId } from "../../keypad/ledger.ts";
import { same } from "../../scoring/match.ts";
import { idsWith, matchWithId } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { kept } from "./stored.ts";

/** The ids of the matches whose bots are moving. A game is sent once it waits for its player. */
export const moving: Set<string> = new Set();

/** By the match's id: whether another phone has changed its game, and why the server refused it. */
export const news: Map<string, { isMoved?: boolean; refusal?: string }> = new Map();

/** @param game The server's. */
function adopt(match: PhoneMatch, revision: number, game: Game) {
  const own = kept(match).game;
  news.set(match.id, { isMoved: own && !same(own, game) });
  store.set(`${match.id}:game`, { game, revision });
  match.note({ hasCards: true });
  redraw();
}

/** A request whose answer was lost is sent again as it was. */
async function send(match: PhoneMatch) {
  const key = `${match.id}:move`;
  while (store.get(key) && !moving.has(match.id)) {
    const { game, revision: base_revision } = kept(match);
    const { request = { game, base_revision, request_id: newId() } } = store.get(key);
    store.set(key, { request });
    const answer = await match.sync.ask("game", request);
    if (answer && !answer.ok) news.set(match.id, { refusal: answer.data.error.message });
    if (answer?.status === 404) match.sync.note(answer);
    if (!answer?.ok) return false;
    if (store.get(key)?.request?.request_id !== request.request_id) continue; // Another tab's turn.
    const [now, { revision, game: joined }] = [kept(match), answer.data];
    if (same(now.game, request.game)) {
      store.remove(key);
      adopt(match, revision, joined ?? request.game);
    } else {
      // If it was joined, the moves since are not from that revision, and are joined in their turn.
      if (!joined) store.set(`${match.id}:game`, { ...now, revision });
      store.set(key, {});
    }
  }
  return true;
}

/** Resolves to whether all have gone. */
export async function sendGames() {
  const matches = idsWith("move").flatMap((id) => matchWithId(id) ?? []);
  const stored = matches.filter(
    ({ about, sync }) => about.address && !about.deleted && !sync.isGone,
  );
  const outcomes = await Promise.all(stored.map((it) => it.sync.inTurn(() => send(it))));
  return outcomes.every(Boolean);
}

/** Take what another phone has played, unless this one has moves to send. */
export async function fetchGame(match: PhoneMatch | undefined) {
  if (!match?.about.address || store.get(`${match.id}:move`)) return;
  const { revision } = kept(match);
  const answer = await match.sync.ask(`game?known=${revision}`);
  if (store.get(`${match.id}:move`) || kept(match).revision !== revision) return;
  if (answer?.data.game) adopt(match, answer.data.revision, answer.data.game);
  else if (answer && !answer.ok) news.set(match.id, { refusal: answer.data.error.message });
  redraw();
}
