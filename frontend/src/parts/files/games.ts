// Writing the cards of games against the bots into a scorebook file, and reading them back. That
// file holds many matches, and has each game under the position of its match.
//
// `kept(match).game` is a match's game on this phone, if it has one.

import type { Game } from "../../cards/game.ts";
import { isSoundGame } from "../../cards/game.ts";
import { Practice, kept, putGame } from "../../phone/games/stored.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";

/**
 * The games of these matches, as a file has them. On the phone, a game names its players by their
 * ids in the match. A file has no such ids, so it names them by their seats on the sheet.
 */
export function gamesToSave(matches: PhoneMatch[]) {
  const games: Record<string, Game> = {};
  matches.forEach((match, position) => {
    if (!kept(match).game) return;
    // `columns` has, for each of the game's seats, that player's seat on the score sheet.
    const { game, columns } = new Practice(match);
    games[position] = { ...game, players: columns };
  });
  return games;
}

/** Whether each of a file's games is valid for its match. */
export const areSoundGames = (games: Record<string, Game>, matches: Match[]) =>
  Object.entries(games).every(([position, game]) => isSoundGame(game, matches[Number(position)]));

/**
 * Store a file's games. A game that the phone already has stays, unless the file's has more moves.
 * @param matches The phone's copy of each of the file's matches, in the file's order.
 */
export function openGames(games: Record<string, Game>, matches: PhoneMatch[]) {
  // Having no game counts as -1, so that even a game with no moves is stored.
  const moves = (game: Game | undefined) => game?.deals.flatMap((deal) => deal.moves).length ?? -1;
  for (const [position, game] of Object.entries(games)) {
    const match = matches[Number(position)];
    // `seating` has the id of the player in each seat of the score sheet.
    const players = game.players.map((seat) => match.ledger.shown.seating[seat]);
    if (moves(game) > moves(kept(match).game)) putGame(match, { ...game, players });
  }
}
