// Home's links to everything but keeping score.

import { ServerLink } from "../../parts/frame.tsx";
import { Action, Page, ServerPage } from "../../parts/items.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import { warn, whyNoServer } from "../../parts/navigation.ts";
import { heldSeats } from "../../phone/seats.ts";
import { _ } from "../../wording/language.ts";

const AN_HOUR = 60 * 60 * 1000;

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
      <div class="two">
        <Action icon="cards" label={_("Play the bots")} does={playTheBots} />
        {hasUnfinishedGame && <small>{_("Continue your game.")}</small>}
        <ServerPage icon="link" label={_("Play with friends")} to="/friends" />
      </div>
    </div>
  );
}

/** The way back to a room, in which friends play online, that this phone was in lately. */
export function BackToARoom() {
  const [seat] = heldSeats();
  // A finished room is offered for a while too, as the others may have begun a rematch.
  const hours = seat?.isOver ? 0.5 : 24;
  if (!seat || Date.now() > seat.seenAt + hours * AN_HOUR) return null;
  return (
    <div class="actions">
      <ServerLink to={`/seat/${seat.key}`}>{_("Back to your game with friends")}</ServerLink>
    </div>
  );
}
