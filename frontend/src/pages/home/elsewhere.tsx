// Home's links to everything but keeping score. Each of those things is linked from one place.

import { hasServer } from "../../browser/page.ts";
import { saveAll } from "../../parts/files/all-matches.ts";
import { WhyDimmed } from "../../parts/frame.tsx";
import { Action, Page, ServerPage } from "../../parts/items.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import { warn, whyNoServer } from "../../parts/navigation.ts";
import { _ } from "../../wording/language.ts";

/** Start or resume a game against the bots. Its code is fetched on demand, which can fail. */
const playTheBots = () =>
  import("../../parts/starting-a-game.ts")
    .then((module) => module.playTheBots())
    .catch(() => warn(whyNoServer()));

/** The four large tiles, for the things that are wanted most. */
export function Tiles() {
  // The game that was opened last comes first, and its `next` is null once it is over.
  const hasUnfinishedGame = Boolean(practiceMatches()[0]?.ledger.result.next);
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
        <Action icon="cards" label={_("Play the bots")} does={playTheBots} />
        <small>
          {hasUnfinishedGame ? _("Go on with your game.") : _("Learn the game, with hints.")}
        </small>
      </div>
    </div>
  );
}

/**
 * The menu under the tiles, for the rest. `hasServer` is false on the static site, which has only
 * the app.
 */
export const OtherPages = () => (
  <>
    <div class="menu">
      {!hasServer && (
        <Action icon="import" label={_("Save all matches as a file")} does={saveAll} />
      )}
      <ServerPage icon="chart" label={_("A tournament")} to="/events/tournament" />
      <ServerPage icon="history" label={_("A league")} to="/events/league" />
      <Page icon="question" label={_("Was that card legal?")} to="/legal" />
      <ServerPage icon="import" label={_("Import and export")} to="/import" />
      <ServerPage icon="page" label={_("A blank sheet")} to="/blank" />
    </div>
    <WhyDimmed />
  </>
);
