// The cards of practice matches, as a scorebook file has them: by the match's position.

/** @import {Game} from "../cards/game.js" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Match} from "../scoring/match.js" */
import { isSoundGame } from "../cards/game.js";
import { Practice, kept, putGame } from "./stored.js";

/** A file has no ids for its players, so they become their seats. @param {PhoneMatch[]} matches */
export const gamesToSave = (matches) =>
  Object.fromEntries(
    matches.flatMap((match, position) => {
      const practice = kept(match).game && new Practice(match);
      return practice ? [[position, { ...practice.game, players: practice.columns }]] : [];
    }),
  );

/** @param {Record<string, Game>} games @param {Match[]} matches */
export const areSoundGames = (games, matches) =>
  Object.entries(games).every(([position, game]) => isSoundGame(game, matches[Number(position)]));

/** A game that the phone has stays, unless the file's has gone further. @param {Record<string, Game>} games @param {PhoneMatch[]} matches */
export function openGames(games, matches) {
  const moves = (/** @type {Game | undefined} */ game) =>
    game?.deals.flatMap((deal) => deal.moves).length ?? -1;
  for (const [position, game] of Object.entries(games)) {
    const match = matches[Number(position)];
    const players = game.players.map((seat) => match.ledger.shown.seating[seat]);
    if (moves(game) > moves(kept(match).game)) putGame(match, { ...game, players });
  }
}
