// The card table of a room, which is a match that friends play online.
//
// The `Seat` has what the server last said, and sends the player's moves. The `Sitting` shows the
// moves one by one. The server deals the next round with the last card, so the screen may still be
// at an earlier deal. A *stand-in* is a bot that plays for someone who has gone.

import { useLayoutEffect, useState } from "preact/hooks";
import { redraw } from "../../../browser/page.ts";
import { server } from "../../../browser/server.ts";
import type { Deal } from "../../../cards/deal.ts";
import { PLAYER, asARound, isOver, movesByItself, tableOf, viewOf } from "../../../cards/deal.ts";
import { SEATS } from "../../../cards/deck.ts";
import { warn, whyNoServer } from "../../../parts/navigation.ts";
import { _ } from "../../../wording/language.ts";
import { stage } from "../../../wording/results.ts";
import type { Played } from "../played.ts";
import { RoundEnd } from "../round-end.tsx";
import type { Standing } from "../sitting.ts";
import { Sitting } from "../sitting.ts";
import { TablePage, Tool } from "../table-page.tsx";
import { CardTable } from "../table.tsx";
import type { SeatState } from "./own-side.ts";
import { ownSitters, ownTerms } from "./own-side.ts";
import type { Seat } from "./seat.ts";
import { askTheApi } from "./seat.ts";
import { useTelling } from "./telling.tsx";

// These times are in milliseconds.
/** How long the table waits for someone before a stand-in is offered. The server checks it too. */
const PATIENCE = 30_000;
/** How long a round's scores stay on the screen. The others are waiting, so it is not for ever. */
const SCORES_FOR = 10_000;
/** How long the reason for a refused move covers the question under the table. */
const REFUSAL_FOR = 4000;
/** A screen that is more than this many moves behind catches up without pauses. */
const MOST_BEHIND = 2 * SEATS;

type Props = { seat: Seat; state: SeatState; game: Played };

/** A stay at a room's table. It knows which of the room's deals is on the screen. */
class RoomSitting extends Sitting {
  seat: Seat;
  /** The number of the deal on the screen, from 0. */
  number: number;

  constructor(seat: Seat) {
    super(() => this.standing());
    this.seat = seat;
    this.number = this.newest;
  }

  get state() {
    return this.seat.state as SeatState;
  }

  /** The number of the deal in play, or of the last deal once the match is over. It is -1 if the match was stopped in its first deal. */
  get newest() {
    const { past_deals, status } = this.state;
    return status === "playing" ? past_deals : past_deals - 1;
  }

  /** Whether the screen is at a deal that the server has finished. */
  get isAtAPastDeal() {
    return this.number < this.state.past_deals;
  }

  standing(): Standing {
    const { seat, state } = this;
    const deal = this.isAtAPastDeal ? seat.pastDeal(this.number) : seat.deal;
    return {
      deal,
      isInPlay: Boolean(deal && !isOver(deal)),
      terms: ownTerms(state),
      level: state.level,
      sitters: ownSitters(state),
      put: ({ moves }) => seat.move(moves[moves.length - 1]),
    };
  }

  catchUp() {
    // In play, the screen may stay at the deal before the newest, to show how that ended. Any other
    // is left at once, as when the phone was away, or the match has been stopped or resumed.
    const mayStay = this.state.status === "playing" && this.number === this.newest - 1;
    if (!mayStay) this.number = this.newest;
    super.catchUp();
  }

  goOn() {
    const { deal, seat } = this;
    if (deal && deal.moves.length - this.shown > MOST_BEHIND) this.isHurried = true;
    super.goOn();
    // The last card needs no choice, and must not keep the others waiting.
    const newest = seat.deal;
    if (newest && movesByItself(newest) && tableOf(newest).turn === PLAYER) {
      seat.move(viewOf(newest, PLAYER, ownTerms(this.state)).hand[0]);
      redraw();
    }
  }

  goToTheNewest() {
    this.number = this.newest;
    redraw();
  }
}

/** The offer to take one's seat back, or to let a bot stand in for whoever is awaited, if either. */
function offerOf({ seat, state }: Props) {
  const { turn, players, away, bots, status } = state;
  const offer = (text: string, label: string, path: string, body: object) => (
    <span class="offer">
      <span>{text}</span>
      <button onClick={() => seat.request(path, body)}>{label}</button>
    </span>
  );
  if (status !== "playing" || turn === null || server.isAway) return null;
  if (away.includes(state.seat))
    return offer(_("A bot is playing for you."), _("Take my seat back"), "/return", {});
  const isAFriendsTurn = ![state.seat, ...bots, ...away].includes(turn);
  if (!isAFriendsTurn || Date.now() < seat.seenAt + PATIENCE) return null;
  const text = _("%(name)s seems to have gone.", { name: players[turn] });
  return offer(text, _("Let a bot play for them"), "/stand-in", { seat: turn });
}

/** What the player should know about the connection, or about their last move, or "". */
function noticeOf({ unsent, refusal }: Seat) {
  if (!server.isAway)
    return refusal && Date.now() < refusal.time + REFUSAL_FOR ? refusal.message : "";
  return unsent.length
    ? _("No connection. Your move is kept, and will be sent.")
    : _("No connection. The game goes on from here when it is back.");
}

/** The button that goes on to the next deal. It presses itself after a while. */
function NextDeal({ sitting, hasARound }: { sitting: RoomSitting; hasARound: boolean }) {
  useLayoutEffect(() => {
    const timer = setTimeout(() => sitting.goToTheNewest(), SCORES_FOR);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="actions">
      <button
        class="primary timed"
        style={{ "--time": `${SCORES_FOR}ms` }}
        onClick={() => sitting.goToTheNewest()}
      >
        {hasARound ? _("Next round") : _("Deal")}
      </button>
    </div>
  );
}

function AtTheEnd({ seat, state }: Props) {
  const sheet = `/m/${state.watch_key}`;
  async function rematch() {
    const answer = await askTheApi(`seats/${seat.key}/rematch`, {});
    if (answer?.ok) location.assign(`/seat/${answer.data.seat_key}`);
    else warn(answer?.data.error.message ?? whyNoServer());
  }
  return (
    <>
      <div class="actions">
        <a class="button" href={`${sheet}/share`}>
          {_("Share the result")}
        </a>
        <a class="button" href={`${sheet}/sheet.pdf`}>
          {_("Print the score sheet")}
        </a>
      </div>
      <div class="actions">
        <button class="primary" onClick={rematch}>
          {state.has_rematch ? _("Join the rematch") : _("Rematch")}
        </button>
      </div>
    </>
  );
}

export function Playing(props: Props) {
  const { seat, state, game } = props;
  const [sitting] = useState(() => new RoomSitting(seat));
  // The sitting must read the deal before each drawing.
  sitting.catchUp();
  const { deal, number, isAtAPastDeal } = sitting;
  const { players } = game.result.match;
  const isOwnTurn =
    state.turn === state.seat && !seat.unsent.length && !state.away.includes(state.seat);
  useTelling(isOwnTurn);
  // Only a past deal that made a round has a place in `game.shown`.
  const hasARound = (each: Deal) => Boolean(asARound(each, state.rules));
  const round = seat.past.deals.slice(0, number).filter(hasARound).length + 1;
  const isOnTheSheet = Boolean(deal && isAtAPastDeal && hasARound(deal));
  // The player's own move may end a deal, whose scores then come with the server's answer.
  const isAtTheTable = deal && (sitting.isAtTheTable || !isAtAPastDeal);
  const isAtTheEnd = state.status === "finished" && !isAtTheTable;
  return (
    <TablePage
      sitting={sitting}
      players={players}
      title={isAtAPastDeal && !isAtTheEnd ? _("Round %(round)s", { round }) : stage(game.result)}
      subtitle={_("With friends")}
      flag={isOwnTurn ? `● ${_("Your turn.")}` : ""}
      first={<Tool icon="spade" label={_("Home")} to="/" />}
      last={
        <>
          <Tool icon="grid" label={_("Sheet")} to={`/m/${state.watch_key}`} />
          <Tool icon="more" label={_("More")} to={`${seat.home}/more`} />
        </>
      }
    >
      {isAtTheTable ? (
        <CardTable
          sitting={sitting}
          players={players}
          notice={noticeOf(seat)}
          offer={offerOf(props)}
        />
      ) : (
        <RoundEnd
          game={game}
          home={seat.home}
          deal={isOnTheSheet ? game.shown[round - 1] : deal}
          notice={noticeOf(seat)}
        >
          {isAtTheEnd ? (
            <AtTheEnd {...props} />
          ) : (
            <NextDeal key={number} sitting={sitting} hasARound={isOnTheSheet} />
          )}
        </RoundEnd>
      )}
    </TablePage>
  );
}
