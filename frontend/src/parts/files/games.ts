// The cards of practice matches, as a scorebook file has them: by the match's position.

import type { Game } from "../../cards/game.ts";
import { isSoundGame } from "../../cards/game.ts";
import { Practice, kept, putGame } from "../../phone/games/stored.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";

/** A file has no ids for its players, so they become their seats. */
export const gamesToSave = (matches: PhoneMatch[]) =>
  Object.fromEntries(
    matches.flatMap((match, position) => {
      const practice = kept(match).game && new Practice(match);
      return practice ? [[position, { ...practice.game, players: practice.columns }]] : [];
    }),
  );

export const areSoundGames = (games: Record<string, Game>, matches: Match[]) =>
  Object.entries(games).every(([position, game]) => isSoundGame(game, matches[Number(position)]));

/** A game that the phone has stays, unless the file's has gone further. */
export function openGames(games: Record<string, Game>, matches: PhoneMatch[]) {
  const moves = (game: Game | undefined) => game?.deals.flatMap((deal) => deal.moves).length ?? -1;
  for (const [position, game] of Object.entries(games)) {
    const match = matches[Number(position)];
    const players = game.players.map((seat) => match.ledger.shown.seating[seat]);
    if (moves(game) > moves(kept(match).game)) putGame(match, { ...game, players });
  }
}
