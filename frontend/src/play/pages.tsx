// The pages of a game against the bots, and the referee.

/** @import {Opened} from "../app/opening.jsx" */
/** @import {OfADeal} from "./cards-page.jsx" */
import { Frame } from "../app/frame.jsx";
import { Unreached } from "../app/opening.jsx";
import { server } from "../app/server.js";
import { isPlayedOut } from "../cards/deal.js";
import { practiceMatches } from "../phone/listing.js";
import { _ } from "../wording/language.js";
import { AgainPage } from "./again.jsx";
import { CardsPage } from "./cards-page.jsx";
import { CoachPage } from "./coach.jsx";
import { GameMenu, GamePage } from "./game.jsx";
import { fetchGame, news } from "./sending.js";
import { fetchChoices } from "./starting.js";
import { Practice, kept } from "./stored.js";
import { loadWords } from "./texts.js";

export { NewGame } from "./new-game.jsx";
export { Referee } from "./referee.jsx";

/** @param {string} page */
export const prepare = (page) =>
  Promise.all([loadWords(), page === "NewGame" && fetchChoices(practiceMatches()[0])]);

/** It waits for the game, if only the server has that. @param {(props: Opened) => any} Page */
function ofAGame(Page) {
  /** @param {Opened} opened */
  function WithItsGame(opened) {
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

/** @param {(props: OfADeal) => any} Page @param {boolean} [takesAnyDeal] Also one with low calls. */
const ofADeal = (Page, takesAnyDeal) =>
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
