// The seats that this phone holds in rooms. A room is a match that friends play online, and a seat's
// key is the secret in its link.

import { store } from "../browser/store.ts";
import type { Move } from "../cards/deal.ts";

/** What the phone keeps of a seat, under `seat:KEY`. */
export type HeldSeat = {
  key: string;
  /** The key of the room's invitation, and that of the link to watch its match. */
  invite: string;
  watch: string | null;
  players: string[];
  isOver: boolean;
  /** The room's newest revision that this phone has seen, and when it first saw it. */
  revision: number;
  seenAt: number;
  /** The player's moves that the server has not confirmed. `step` counts the moves before one. */
  unsent: { move: Move; step: number }[];
};

/** The seats, with the one that changed last first. */
export const heldSeats = (): HeldSeat[] =>
  store
    .keys("seat:")
    .flatMap((key) => store.get(key) ?? [])
    .sort((one, other) => other.seenAt - one.seenAt);
