// One deal: its hands and its moves, and all that follows from them.

import type { Round, Rules } from "../scoring/match.ts";
import { isLow } from "../scoring/match.ts";
import type { Card } from "./deck.ts";
import { SEATS, TRICKS, shuffled, without } from "./deck.ts";
import type { PlayRules } from "./tricks.ts";
import { bestOf, isThrownIn, ruling } from "./tricks.ts";

export type Move = number | Card;

export type Deal = {
  dealer: number;
  /** As they were dealt. */
  hands: Card[][];
  /** The four calls and then the cards, in order. */
  moves: Move[];
  /** Whether a shuffle before it had a hand too poor to play. */
  thrown_in: boolean;
  /** Its calls added up to too little, so it was not played. */
  is_low: boolean;
};

/** `taker` may only hold it so far. */
export type Trick = { leader: number; cards: Card[]; taker: number };

/** What everyone can see. */
export type Table = {
  dealer: number;
  /** By seat. */
  calls: (number | null)[];
  played: Card[];
  /** Those that are whole. */
  tricks: Trick[];
  /** The one being played. It may be empty. */
  trick: Trick;
  won: number[];
  turn: number;
  isCalling: boolean;
};

/** `totals` are in tenths. */
export type Terms = { rules: Rules; play_rules: PlayRules; totals?: number[]; round?: number };

/** All that a bot is given. */
export type View = Terms & { seat: number; hand: Card[]; table: Table };

/** The seat of the one who is no bot. */
export const PLAYER = 0;
export const ALL_SEATS = [0, 1, 2, 3];

/** @param moves How many of them have been made. */
export function tableOf({ dealer, moves: all }: Deal, moves: number = all.length): Table {
  const [made, tricks] = [all.slice(0, moves), [] as Trick[]];
  const played = made.slice(SEATS) as Card[];
  let leader = (dealer + 1) % SEATS;
  const calls = ALL_SEATS.map((seat) => made[(seat - leader + SEATS) % SEATS] ?? null);
  for (let start = 0; start <= played.length; start += SEATS) {
    const cards = played.slice(start, start + SEATS);
    const taker = (leader + (cards.length && cards.indexOf(bestOf(cards)))) % SEATS;
    tricks.push({ leader, cards, taker });
    leader = taker;
  }
  const trick = tricks.pop() as Trick;
  return {
    ...{ dealer, calls: calls as Table["calls"], played, tricks, trick },
    won: ALL_SEATS.map((seat) => tricks.filter(({ taker }) => taker === seat).length),
    turn: (trick.leader + made.length) % SEATS,
    isCalling: made.length < SEATS,
  };
}

/** The calls, with 0 for those still to come. */
export const heard = ({ calls }: Table) => calls.map((call) => call ?? 0);

export function viewOf(deal: Deal, seat: number, terms: Terms, moves = deal.moves.length): View {
  const table = tableOf(deal, moves);
  return { ...terms, seat, table, hand: without(deal.hands[seat], table.played) };
}

export const rulingIn = ({ hand, table, play_rules }: View) =>
  ruling(hand, table.trick.cards, play_rules);

/** With the nil, where there is one. */
export const playableCalls = ({ nil, min_call, max_call }: Rules) =>
  [...Array(TRICKS + 1).keys()].filter((call) =>
    call ? call >= min_call && call <= (max_call ?? TRICKS) : nil !== null,
  );

export function newDeal(dealer: number, rules: PlayRules, thrown_in = false): Deal {
  const hands = shuffled();
  if (hands.some((hand) => isThrownIn(hand, rules))) return newDeal(dealer, rules, true);
  return { dealer, hands, moves: [], thrown_in, is_low: false };
}

export const isPlayedOut = ({ moves }: Deal) => moves.length === SEATS + SEATS * TRICKS;

export const isOver = (deal: Deal) => deal.is_low || isPlayedOut(deal);

/** Whether the next move is a bot's, or the player's last card. */
export const movesByItself = (deal: Deal) =>
  !isOver(deal) && (tableOf(deal).turn !== PLAYER || deal.moves.length >= SEATS * TRICKS);

const hasLowCalls = (moves: Move[], rules: Rules) =>
  moves.length >= SEATS && isLow(rules, moves.slice(0, SEATS).map(Number));

export function after(deal: Deal, move: Move, rules: Rules): Deal {
  const moves = [...deal.moves, move];
  return { ...deal, moves, is_low: hasLowCalls(moves, rules) };
}

export const upTo = (deal: Deal, moves: number): Deal => ({
  ...deal,
  moves: deal.moves.slice(0, moves),
  is_low: false,
});

/** The positions of the player's. */
export const ownMoves = (deal: Deal) =>
  [...deal.moves.keys()].filter((done) => tableOf(deal, done).turn === PLAYER);

/** Whether its calls still stand, as the sheet's rules may have been changed. */
export const fits = ({ moves, is_low }: Deal, rules: Rules) =>
  moves.slice(0, SEATS).every((call) => playableCalls(rules).includes(Number(call))) &&
  hasLowCalls(moves, rules) === is_low;

/** What it puts on the sheet, if anything. */
export function asARound(deal: Deal, rules: Rules): Round | undefined {
  const table = tableOf(deal);
  if (isPlayedOut(deal)) return { calls: heard(table), tricks: table.won };
  return deal.is_low && rules.low_round === "award" ? { calls: heard(table) } : undefined;
}

/** A number that stays the same for the same data. */
export function digest(data: unknown) {
  let hash = 0;
  for (const letter of JSON.stringify(data)) hash = (hash * 31 + letter.charCodeAt(0)) % 2147483647;
  return hash;
}
