// The page "More" of a room, which is a match that friends play online.

import { isPlayedOut } from "../../../cards/deal.ts";
import { playRulesInForce } from "../../../cards/words.ts";
import { Frame } from "../../../parts/frame.tsx";
import { Page } from "../../../parts/items.tsx";
import { _, isolate, listed } from "../../../wording/language.ts";
import { inForce } from "../../../wording/scores.ts";
import { lastRound } from "../played.ts";
import { Settings } from "../settings-form.tsx";
import { Code, useLink } from "./link.tsx";
import type { SeatState } from "./own-side.ts";
import { emptyMatch } from "./own-side.ts";
import type { Seat } from "./seat.ts";
import { OfferToTell } from "./telling.tsx";

/** The room's rules of scoring, and those of play that are not the standard ones. */
export const RulesInForce = ({ state }: { state: SeatState }) => (
  <>
    {[inForce(emptyMatch(state.rules)), ...playRulesInForce(state.play_rules)].map((line) => (
      <p class="hint">{line}</p>
    ))}
  </>
);

export function RoomMenu({ seat, state }: { seat: Seat; state: SeatState }) {
  const { home, game } = seat;
  // This is the number of the last round that was played out, or 0.
  const round = game ? lastRound(game, isPlayedOut) : 0;
  const drawn = useLink(seat, "own");
  return (
    <Frame title={listed(state.players.map(isolate))} back={home}>
      <RulesInForce state={state} />
      <Settings />
      <OfferToTell />
      <div class="menu">
        {round > 0 && (
          <Page icon="chart" label={_("Ask the coach")} to={`${home}/deals/${round}/coach`} />
        )}
        {round > 0 && (
          <Page icon="cards" label={_("See the cards")} to={`${home}/deals/${round}`} />
        )}
        {game && (
          <Page
            icon="share"
            label={_("Let others watch the score")}
            to={`/m/${state.watch_key}/share`}
          />
        )}
        <Page icon="book" label={_("How Callbreak is played")} to="/rules" />
      </div>
      <details>
        <summary>{_("Move to another phone")}</summary>
        <p>{_("Open this link on your other phone. Keep it to yourself: it shows your cards.")}</p>
        <Code drawn={drawn} />
      </details>
    </Frame>
  );
}
