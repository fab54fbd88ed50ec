// The pages of a practice game against the bots, and the referee, which says whether a card was
// legal. The router fetches this file on demand, and finds each page by the name that
// `browser/routes.ts` gives it.
//
// A match has only the numbers of the score sheet. Its game, which has the cards, is stored beside
// it. A deal is one round of that game.

import type { ComponentChildren } from "preact";
import { loadWords } from "../../browser/game-texts.ts";
import { server } from "../../browser/server.ts";
import { isPlayedOut } from "../../cards/deal.ts";
import { Frame } from "../../parts/frame.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import type { Opened } from "../../parts/opening.tsx";
import { Unreached } from "../../parts/opening.tsx";
import { fetchChoices } from "../../parts/starting-a-game.ts";
import { fetchGame, whyNoGame } from "../../phone/games/sending.ts";
import { Practice, kept } from "../../phone/games/stored.ts";
import { _ } from "../../wording/language.ts";
import { AgainPage } from "./again.tsx";
import { CardsPage } from "./cards-page.tsx";
import { CoachPage } from "./coach.tsx";
import { GameMenu, GamePage } from "./game.tsx";
import type { OfADeal } from "./played.ts";

export { NewGame } from "./new-game.tsx";
export { Referee } from "./referee.tsx";

/** Fetch what a page needs. The router calls this before it draws the page. */
export const prepare = (page: string) =>
  Promise.all([loadWords(), page === "NewGame" && fetchChoices(practiceMatches()[0])]);

/**
 * Wrap a page that needs the match's game, which holds the cards. If only the server has the game,
 * the page waits for it. If nobody has, the page says so.
 */
function ofAGame(Page: (props: Opened) => ComponentChildren) {
  function WithItsGame(opened: Opened) {
    const { match, address } = opened;
    // `kept` reads this phone's copy. `hasCards` says that the match has a game, here or elsewhere.
    if (kept(match).game) return <Page {...opened} />;
    if (server.isAway && match.about.hasCards) return <Unreached />;
    // A match `isOnlyHere` if no server has it.
    const refusal =
      server.isAway || match.isOnlyHere
        ? _("This match has a score sheet, but no cards.")
        : whyNoGame.get(match.id);
    return (
      <Frame title={_("Play against three bots")} back={address}>
        <p role="status">{refusal ?? _("Opening the match…")}</p>
      </Frame>
    );
  }
  // `OfAMatch` calls a page's `refresh` whenever it has asked the server about the match.
  WithItsGame.refresh = fetchGame;
  return WithItsGame;
}

/**
 * Wrap a page about one deal, at `/play/deals/ROUND`. The deal must have been played out. With
 * `takesAnyDeal`, one that was not played because its calls were too low will do too.
 */
const ofADeal = (Page: (props: OfADeal) => ComponentChildren, { takesAnyDeal = false } = {}) =>
  ofAGame((opened) => {
    const practice = new Practice(opened.match);
    // `part` is the path from /play on. `shown` has each round's deal, if its cards may be seen.
    const round = Number(opened.part.split("/")[3]);
    const deal = practice.shown[round - 1];
    if (deal && (takesAnyDeal || isPlayedOut(deal)))
      return <Page game={practice} home={`${opened.address}/play`} deal={deal} round={round} />;
    return (
      <Frame title={_("Not found")} back={`${opened.address}/play`}>
        <p>{_("The cards of a round are shown once it is over.")}</p>
      </Frame>
    );
  });

export const Game = ofAGame(GamePage);
export const Menu = ofAGame(GameMenu);
export const Cards = ofADeal(CardsPage, { takesAnyDeal: true });
export const Coach = ofADeal(CoachPage);
export const Again = ofADeal(AgainPage);
