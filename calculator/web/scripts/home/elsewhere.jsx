// Home's ways to everything but keeping score. Each thing has one.

import { WhyDimmed } from "../app/frame.jsx";
import { Action, Page, ServerPage } from "../app/items.jsx";
import { submit } from "../app/navigation.js";
import { classes, hasServer } from "../app/page.js";
import { server } from "../app/server.js";
import { listing } from "../phone/listing.js";
import { _ } from "../wording/language.js";
import { saveAll } from "./all-matches.js";

export function Tiles() {
  const [{ game }, bots] = [listing(), _("Play the bots")];
  return (
    <div id="elsewhere" class="tiles">
      <div>
        <Page icon="grid" label={_("Type a sheet")} to="/calculator" />
        <small>{_("Already on paper? Add it all up at once.")}</small>
      </div>
      <div>
        <Page icon="seats" label={_("An evening")} to="/events/evening" />
        <small>{_("Take turns, and keep the money.")}</small>
      </div>
      <div>
        <ServerPage icon="book" label={_("A club")} to="/scorebooks" />
        <small>{_("Scorebooks, with a leaderboard.")}</small>
      </div>
      <div>
        {game ? (
          <ServerPage icon="cards" label={bots} to={game} />
        ) : (
          <Action
            icon="cards"
            label={bots}
            kind={classes({ dimmed: server.isAway })}
            does={() => submit("/play")}
          />
        )}
        <small>{game ? _("Go on with your game.") : _("Learn the game, with hints.")}</small>
      </div>
    </div>
  );
}

export const OtherPages = () => (
  <>
    <div class="menu">
      {!hasServer && (
        <Action icon="import" label={_("Save all matches as a file")} does={saveAll} />
      )}
      <ServerPage icon="chart" label={_("A tournament")} to="/events/tournament" />
      <ServerPage icon="history" label={_("A league")} to="/events/league" />
      <ServerPage icon="question" label={_("Was that card legal?")} to="/legal" />
      <ServerPage icon="import" label={_("Import and export")} to="/import" />
      <ServerPage icon="page" label={_("A blank sheet")} to="/blank" />
    </div>
    <WhyDimmed />
  </>
);
