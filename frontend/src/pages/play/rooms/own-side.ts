// A room as the API describes it, and as the card table draws it. A room is a match that friends
// play online.
//
// The API numbers the seats from the room's owner. The card table counts them from the player, who
// is always seat 0 at the foot of the screen. The functions here turn the one into the other.

import type { Deal, Move, Terms } from "../../../cards/deal.ts";
import { ALL_SEATS, PLAYER, ownMoves } from "../../../cards/deal.ts";
import type { Card } from "../../../cards/deck.ts";
import { SEATS, sorted } from "../../../cards/deck.ts";
import type { PlayRules } from "../../../cards/tricks.ts";
import { reseated } from "../../../scoring/editing.ts";
import type { Match, Rules } from "../../../scoring/match.ts";
import { tenths } from "../../../scoring/match.ts";
import type { Sitter } from "../played.ts";

/** A seat as the API gives it: see `docs/api.md`. */
export type SeatState = {
  seat_key: string;
  invite_key: string;
  watch_key: string | null;
  revision: number;
  seat: number;
  players: string[];
  bots: number[];
  /** The seats of people for whom a bot is playing. */
  away: number[];
  level: string;
  rules: Rules;
  play_rules: PlayRules;
  status: "waiting" | "playing" | "finished";
  /** The number of moves made in the match so far. */
  step: number;
  turn: number | null;
  view: {
    dealer: number;
    hand: Card[];
    calls: (number | null)[];
    played: Card[];
    totals: number[];
    round: number;
  } | null;
  thrown_in: boolean;
  /** The number of deals that are over. */
  past_deals: number;
  has_rematch: boolean;
};

/** The deals that are over, and the score sheet. There is no sheet before the start. */
export type Past = { deals: Deal[]; match: Match | null };

/** A match that stands in for a room's before the start, so that its rules can be checked or worded. */
export const emptyMatch = (rules: Rules): Match => ({
  players: ALL_SEATS.map(String),
  first_dealer: 0,
  rules,
  rounds: [],
  stopped: false,
});

/** The room's seats, starting from the player's own. */
const inOwnOrder = ({ seat }: SeatState) => ALL_SEATS.map((step) => (seat + step) % SEATS);

/** A list by the room's seats, as a list by the table's. */
const turned = <T>(state: SeatState, items: T[]) => inOwnOrder(state).map((seat) => items[seat]);

export const ownMatch = (state: SeatState, match: Match) => reseated(match, inOwnOrder(state));

export const ownPastDeal = (state: SeatState, deal: Deal): Deal => ({
  ...deal,
  dealer: inOwnOrder(state).indexOf(deal.dealer),
  hands: turned(state, deal.hands),
});

/** The deal in play, if there is one. The other three hands are unknown, and so are empty. */
export function ownDeal(state: SeatState): Deal | undefined {
  const { view, thrown_in } = state;
  if (!view) return undefined;
  // The seat after the dealer calls first.
  const calls = ALL_SEATS.flatMap((step) => view.calls[(view.dealer + 1 + step) % SEATS] ?? []);
  const moves: Move[] = [...calls, ...view.played];
  const dealer = inOwnOrder(state).indexOf(view.dealer);
  const deal: Deal = { dealer, hands: [[], [], [], []], moves, thrown_in, is_low: false };
  const spent = ownMoves(deal).flatMap((done) => (done < SEATS ? [] : `${moves[done]}`));
  deal.hands[PLAYER] = sorted([...view.hand, ...spent]);
  return deal;
}

export function ownTerms(state: SeatState): Terms {
  const { rules, play_rules, view } = state;
  if (!view) return { rules, play_rules };
  return { rules, play_rules, totals: turned(state, view.totals).map(tenths), round: view.round };
}

export function ownSitters(state: SeatState): Sitter[] {
  return inOwnOrder(state).map((seat) => {
    if (state.bots.includes(seat)) return "bot";
    return state.away.includes(seat) ? "away" : "person";
  });
}
