// Home's links to everything but keeping score.

import { Action, Page, ServerPage } from "../../parts/items.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import { warn, whyNoServer } from "../../parts/navigation.ts";
import { _ } from "../../wording/language.ts";

/** Start or resume a game against the bots. Its code is fetched on demand, which can fail. */
const playTheBots = () =>
  import("../../parts/starting-a-game.ts")
    .then((module) => module.playTheBots())
    .catch(() => warn(whyNoServer()));

/** The four large tiles. */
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
        <small>{_("Friends who play for money. See who owes whom.")}</small>
      </div>
      <div>
        <ServerPage icon="book" label={_("A club")} to="/scorebooks" />
        <small>{_("Leaderboard, tournaments and leagues.")}</small>
      </div>
      <div>
        <Action icon="cards" label={_("Play the bots")} does={playTheBots} />
        <small>
          {hasUnfinishedGame ? _("Continue your game.") : _("Learn the game, with hints.")}
        </small>
      </div>
    </div>
  );
}
