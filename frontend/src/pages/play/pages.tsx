// The pages of a game against the bots, and the referee.

import { loadWords } from "../../browser/game-texts.ts";
import { server } from "../../browser/server.ts";
import { isPlayedOut } from "../../cards/deal.ts";
import { Frame } from "../../parts/frame.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import type { Opened } from "../../parts/opening.tsx";
import { Unreached } from "../../parts/opening.tsx";
import { fetchChoices } from "../../parts/starting-a-game.ts";
import { fetchGame, news } from "../../phone/games/sending.ts";
import { Practice, kept } from "../../phone/games/stored.ts";
import { _ } from "../../wording/language.ts";
import { AgainPage } from "./again.tsx";
import type { OfADeal } from "./cards-page.tsx";
import { CardsPage } from "./cards-page.tsx";
import { CoachPage } from "./coach.tsx";
import { GameMenu, GamePage } from "./game.tsx";

export { NewGame } from "./new-game.tsx";
export { Referee } from "./referee.tsx";

export const prepare = (page: string) =>
  Promise.all([loadWords(), page === "NewGame" && fetchChoices(practiceMatches()[0])]);

/** It waits for the game, if only the server has that. */
function ofAGame(Page: (props: Opened) => any) {
  function WithItsGame(opened: Opened) {
    const { match, address } = opened;
    if (kept(match).game) return <Page {...opened} />;
    if (server.isAway && match.about.hasCards) return <Unreached />;
    const refusal =
      server.isAway || match.isOnlyHere
        ? _("This match has a score sheet, but no cards.")
        : news.get(match.id)?.refusal;
    return (
      <Frame title={_("Play against three bots")} back={address}>
        <p role="status">{refusal ?? _("Opening the match…")}</p>
      </Frame>
    );
  }
  return Object.assign(WithItsGame, { refresh: fetchGame });
}

/** @param takesAnyDeal Also one with low calls. */
const ofADeal = (Page: (props: OfADeal) => any, takesAnyDeal?: boolean) =>
  ofAGame((opened) => {
    const [practice, round] = [new Practice(opened.match), Number(opened.part.split("/")[3])];
    const deal = practice.shown[round - 1];
    if (deal && (takesAnyDeal || isPlayedOut(deal)))
      return <Page {...{ ...opened, practice, deal, round }} />;
    return (
      <Frame title={_("Not found")} back={`${opened.address}/play`}>
        <p>{_("The cards of a round are shown once it is over.")}</p>
      </Frame>
    );
  });

export const [Game, Menu] = [ofAGame(GamePage), ofAGame(GameMenu)];
export const [Cards, Coach, Again] = [
  ofADeal(CardsPage, true),
  ofADeal(CoachPage),
  ofADeal(AgainPage),
];
