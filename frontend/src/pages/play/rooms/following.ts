// Keeping a seat up to date while its page is open. A room is a match that friends play online.

import { redraw } from "../../../browser/page.ts";
import { everySecond } from "../../../browser/server.ts";
import { follow } from "../../../browser/stream.ts";
import { keepScreenOn } from "../../../browser/wake-lock.ts";
import type { Seat } from "./seat.ts";

/** After so many milliseconds a bot is late, as when the server died in the middle of its turn. */
const LATE_FOR_A_BOT = 2000;

function isABotLate({ state, seenAt }: Seat) {
  if (state?.status !== "playing") return false;
  const isABotsTurn = [...state.bots, ...state.away].includes(Number(state.turn));
  return isABotsTurn && Date.now() > seenAt + LATE_FOR_A_BOT;
}

/** Listen for news of the room, and send any moves that wait. */
export function keepUp(seat: Seat) {
  const stream = () => (seat.whyGone ? "" : `/api/v1/seats/${seat.key}/stream`);
  // The stream's number is the room's revision. While a move is on its way, the next revision will
  // come with the answer to that.
  const expected = () => (seat.state?.revision ?? 0) + (seat.isSending ? 1 : 0);
  const isKnown = (revision?: number) => revision !== undefined && revision <= expected();
  const refresh = async (revision?: number) => isKnown(revision) || seat.refresh();
  // The page listens from the background too, so that it can say when the player's turn comes.
  follow(stream, refresh, () => seat.state?.status !== "finished" && !seat.whyGone);
  everySecond(async () => {
    keepScreenOn(seat.state?.status !== "finished");
    if (seat.whyGone) return;
    seat.send();
    // The server has no timers. It plays a late bot when any seat asks for news.
    if (isABotLate(seat)) await seat.refresh();
    redraw(); // What is offered depends on how long the table has waited.
  });
  seat.send();
}
