// Keeping a practice game (the cards of a match against the bots) the same on the phone and on the
// server. The whole game is sent each time. If two phones have played on, the server joins the two.
//
// In the store (localStorage), `ID:game` holds the game of the match with that id, and the server's
// revision (version number) that it went on from. `kept` reads those two. `ID:move` exists while
// the server lacks some of the game, and `idsWith("move")` lists those matches.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Game } from "../../cards/game.ts";
import { newId } from "../../keypad/ledger.ts";
import { same } from "../../scoring/match.ts";
import { idsWith, matchWithId } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { kept } from "./stored.ts";

/**
 * The ids of the matches whose bots are moving. Such a game is not sent until they have stopped.
 */
export const moving: Set<string> = new Set();

/** By the match's id: whether another phone has changed its game, and why the server refused it. */
export const news: Map<string, { isMoved?: boolean; refusal?: string }> = new Map();

/** Take the server's game, with its revision, in place of this phone's. */
function adopt(match: PhoneMatch, revision: number, game: Game) {
  const own = kept(match).game;
  news.set(match.id, { isMoved: own && !same(own, game) });
  store.set(`${match.id}:game`, { game, revision });
  match.note({ hasCards: true });
  redraw();
}

/**
 * Send a match's game until the server has all its moves. Returns false if a request failed.
 * The request is stored first, so that one whose answer was lost is sent again as it was.
 */
async function send(match: PhoneMatch) {
  const key = `${match.id}:move`;
  while (store.get(key) && !moving.has(match.id)) {
    const { game, revision: base_revision } = kept(match);
    const { request = { game, base_revision, request_id: newId() } } = store.get(key);
    store.set(key, { request });
    const answer = await match.sync.ask("game", request);
    if (answer && !answer.ok) news.set(match.id, { refusal: answer.data.error.message });
    // Record that the match is deleted, or that its link no longer works.
    if (answer?.status === 404) match.sync.note(answer);
    if (!answer?.ok) return false;
    // Another tab may have sent the same request, and dealt with its answer.
    if (store.get(key)?.request?.request_id !== request.request_id) continue;
    const now = kept(match);
    // The answer has a game only if the server joined this one with another phone's.
    const { revision, game: joined }: { revision: number; game?: Game } = answer.data;
    if (same(now.game, request.game)) {
      store.remove(key);
      adopt(match, revision, joined ?? request.game);
    } else {
      // More moves were made meanwhile. They do not go on from a joined game, so in that case the
      // old revision stays, and the server joins them in their turn.
      if (!joined) store.set(`${match.id}:game`, { ...now, revision });
      store.set(key, {});
    }
  }
  return true;
}

/** Send every game that has moves waiting. Resolves to whether all have gone. */
export async function sendGames() {
  const matches = idsWith("move").flatMap((id) => matchWithId(id) ?? []);
  // A game can be sent only through its match's edit link (`about.address`), while that works.
  const stored = matches.filter(
    ({ about, sync }) => about.address && !about.deleted && !sync.isGone,
  );
  // `inTurn` waits for the match's other requests to end.
  const outcomes = await Promise.all(stored.map((match) => match.sync.inTurn(() => send(match))));
  return outcomes.every(Boolean);
}

/** Take what another phone has played, unless this one has moves to send. */
export async function fetchGame(match: PhoneMatch | undefined) {
  if (!match?.about.address || store.get(`${match.id}:move`)) return;
  const { revision } = kept(match);
  // The answer has a game only if the server's revision is not the one that is known here.
  const answer = await match.sync.ask(`game?known=${revision}`);
  if (store.get(`${match.id}:move`) || kept(match).revision !== revision) return;
  if (answer?.data.game) adopt(match, answer.data.revision, answer.data.game);
  else if (answer && !answer.ok) news.set(match.id, { refusal: answer.data.error.message });
  redraw();
}
