// Keeping a practice game (the cards of a match against the bots) the same on the phone and on the
// server. The whole game is sent each time. If two phones have played on, the server joins the two.
//
// In the store (localStorage), `ID:game` holds the game of the match with that id, and the server's
// revision (version number) that it went on from. `kept` reads those two. `ID:move` exists while
// the server lacks some of the game. `unsent` reads that, and `idsWith("move")` lists the matches.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Game } from "../../cards/game.ts";
import { newId } from "../../keypad/ledger.ts";
import { same } from "../../scoring/match.ts";
import { idsWith, matchWithId } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { Line, Parcel } from "../sender.ts";
import { sendAll } from "../sender.ts";
import type { Unsent } from "./stored.ts";
import { kept, noteUnsent, unsent } from "./stored.ts";

/**
 * The ids of the matches whose bots are moving. Such a game is not sent until they have stopped.
 */
export const moving: Set<string> = new Set();

/** The ids of the matches whose game another phone has changed, until this one plays on. */
export const movedElsewhere: Set<string> = new Set();

/** Why the server gave no game when it was last asked, by the match's id. */
export const whyNoGame: Map<string, string | undefined> = new Map();

/** Take the server's game, with its revision, in place of this phone's. */
function adopt(match: PhoneMatch, revision: number, game: Game) {
  const own = kept(match).game;
  if (own && !same(own, game)) movedElsewhere.add(match.id);
  store.remove(`${match.id}:move`);
  store.set(`${match.id}:game`, { game, revision });
  match.note({ hasCards: true });
}

/** The request that sends a game. It is stored first, so that it is sent again just as it was. */
function parcelOf(match: PhoneMatch, waiting: Unsent): Parcel {
  const { game, revision: base_revision } = kept(match);
  const request = waiting.request ?? { game: game as Game, base_revision, request_id: newId() };
  noteUnsent(match, { ...waiting, request });
  // Another tab may have sent the same request, and dealt with its answer.
  const isDealtWith = () => unsent(match)?.request?.request_id !== request.request_id;
  const hasMovedOn = () => !same(kept(match).game, request.game);
  return {
    address: `${match.address}/live/game`,
    body: request,
    // The answer has a game only if the server joined this one with another phone's.
    stored({ revision, game: joined }: { revision: number; game?: Game }) {
      if (isDealtWith()) return;
      if (!hasMovedOn()) return adopt(match, revision, joined ?? request.game);
      // More moves were made meanwhile. They do not go on from a joined game, so in that case the
      // old revision stays, and the server joins them in their turn.
      if (!joined) store.set(`${match.id}:game`, { ...kept(match), revision });
      noteUnsent(match, {});
    },
    setAside(refusal) {
      if (!isDealtWith()) noteUnsent(match, { refusal, isSetAside: !hasMovedOn() });
    },
  };
}

/** The sender's line for a game. It has its match's id, as the two are sent through one link. */
const lineOf = (match: PhoneMatch): Line => ({
  id: match.id,
  next() {
    const waiting = unsent(match);
    const isReady = waiting && !waiting.isSetAside && !moving.has(match.id);
    return isReady ? parcelOf(match, waiting) : undefined;
  },
  stopped(answer) {
    // Record that the match is deleted, or that its link no longer works.
    if (answer?.status === 404) match.sync.note(answer);
  },
});

/** Send every game that has moves waiting. Resolves to whether all have gone. */
export async function sendGames() {
  const matches = idsWith("move").flatMap((id) => matchWithId(id) ?? []);
  // A game can be sent only through its match's edit link, `about.address`.
  const stored = matches.filter(({ about }) => about.address && !about.deleted);
  // `inTurn` waits for the match's other requests to end.
  const sending = stored.map((match) => match.sync.inTurn(() => sendAll(lineOf(match))));
  return (await Promise.all(sending)).every(Boolean);
}

/** Take what another phone has played, unless this one has moves to send. */
export async function fetchGame(match: PhoneMatch | undefined) {
  if (!match?.about.address || unsent(match)) return;
  const { revision } = kept(match);
  // The answer has a game only if the server's revision is not the one that is known here.
  const answer = await match.sync.ask(`game?known=${revision}`);
  if (!answer || unsent(match) || kept(match).revision !== revision) return;
  whyNoGame.set(match.id, answer.data.error?.message);
  if (answer.data.game) adopt(match, answer.data.revision, answer.data.game);
  redraw();
}

/** Give up a game that the server has refused, and take the server's. Returns whether that worked. */
export async function takeTheServersGame(match: PhoneMatch) {
  const answer = await match.sync.ask("game");
  if (answer?.ok) adopt(match, answer.data.revision, answer.data.game);
  return Boolean(answer?.ok);
}
