// Keeping a game the same on the phone and on the server, which joins two phones' versions.

/** @import {Game} from "../cards/game.js" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
import { redraw } from "../app/page.js";
import { newId } from "../keypad/ledger.js";
import { idsWith, matchWithId } from "../phone/matches.js";
import { store } from "../phone/store.js";
import { same } from "../scoring/match.js";
import { kept } from "./stored.js";

/** The ids of the matches whose bots are moving. A game is sent once it waits for its player. @type {Set<string>} */
export const moving = new Set();

/** By the match's id: whether another phone has changed its game, and why the server refused it. @type {Map<string, {isMoved?: boolean, refusal?: string}>} */
export const news = new Map();

/** @param {PhoneMatch} match @param {number} revision @param {Game} game The server's. */
function adopt(match, revision, game) {
  const own = kept(match).game;
  news.set(match.id, { isMoved: own && !same(own, game) });
  store.set(`${match.id}:game`, { game, revision });
  match.note({ hasCards: true });
  redraw();
}

/** A request whose answer was lost is sent again as it was. @param {PhoneMatch} match */
async function send(match) {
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

/** Take what another phone has played, unless this one has moves to send. @param {PhoneMatch | undefined} match */
export async function fetchGame(match) {
  if (!match?.about.address || store.get(`${match.id}:move`)) return;
  const { revision } = kept(match);
  const answer = await match.sync.ask(`game?known=${revision}`);
  if (store.get(`${match.id}:move`) || kept(match).revision !== revision) return;
  if (answer?.data.game) adopt(match, answer.data.revision, answer.data.game);
  else if (answer && !answer.ok) news.set(match.id, { refusal: answer.data.error.message });
  redraw();
}
