// One deal of a game against the bots: its hands and its moves, and all that follows from them. A
// finished deal becomes one round of the score sheet. In Python, the same things are in
// `calculator/cards/game.py` and `view.py`.
//
// The score sheet is the match that keeps the game's scores. `Rules` are its house rules of
// scoring, and `PlayRules` say which cards may be played.

import type { Round, Rules } from "../scoring/match.ts";
import { isLow } from "../scoring/match.ts";
import type { Card } from "./deck.ts";
import { SEATS, TRICKS, shuffled, without } from "./deck.ts";
import type { PlayRules } from "./tricks.ts";
import { bestOf, isThrownIn, ruling } from "./tricks.ts";

/** A call, or a card that is played. */
export type Move = number | Card;

export type Deal = {
  dealer: number;
  /** Each seat's cards, as they were dealt. */
  hands: Card[][];
  /** The four calls and then the cards, in order. */
  moves: Move[];
  /** Whether an earlier shuffle for this deal was given up, because a hand was too poor to play. */
  thrown_in: boolean;
  /** Whether the calls added up to too little, so that the deal was not played. */
  is_low: boolean;
};

/**
 * A trick's cards in the order played. `leader` is the seat that played first. `taker` is the seat
 * that took the trick, or that holds it so far.
 */
export type Trick = { leader: number; cards: Card[]; taker: number };

/** What everyone at the table can see of a deal. */
export type Table = {
  dealer: number;
  /** Each seat's call, or null if it has yet to call. */
  calls: (number | null)[];
  /** Every card played so far, in order. */
  played: Card[];
  /** The tricks that are complete. */
  tricks: Trick[];
  /** The trick being played. It may have no cards yet. */
  trick: Trick;
  /** How many tricks each seat has taken. */
  won: number[];
  /** The seat that moves next. */
  turn: number;
  isCalling: boolean;
};

/**
 * What a deal is played under: the rules of scoring and of play, each seat's total so far in
 * tenths, and the round's number.
 */
export type Terms = { rules: Rules; play_rules: PlayRules; totals?: number[]; round?: number };

/** All that one seat may know, and so all that a bot is given. `hand` has the cards still held. */
export type View = Terms & { seat: number; hand: Card[]; table: Table };

/** The seat of the person who plays. The other three are bots. */
export const PLAYER = 0;
export const ALL_SEATS = [0, 1, 2, 3];

/** The table after the first `moves` moves of a deal, or by default after all of them. */
export function tableOf(deal: Deal, moves = deal.moves.length): Table {
  const { dealer } = deal;
  const made = deal.moves.slice(0, moves);
  const played = made.slice(SEATS) as Card[];
  let leader = (dealer + 1) % SEATS; // This seat calls first, and leads the first trick.
  const calls = ALL_SEATS.map((seat) => made[(seat - leader + SEATS) % SEATS] ?? null);
  const tricks: Trick[] = [];
  for (let start = 0; start <= played.length; start += SEATS) {
    const cards = played.slice(start, start + SEATS);
    const placeOfBest = cards.length ? cards.indexOf(bestOf(cards)) : 0;
    const taker = (leader + placeOfBest) % SEATS;
    tricks.push({ leader, cards, taker });
    leader = taker;
  }
  const trick = tricks.pop() as Trick; // The loop always ends with an incomplete trick.
  return {
    dealer,
    calls: calls as Table["calls"],
    played,
    tricks,
    trick,
    won: ALL_SEATS.map((seat) => tricks.filter(({ taker }) => taker === seat).length),
    // Calls and whole tricks come in fours, so the remainder is the moves since the leader's.
    turn: (trick.leader + made.length) % SEATS,
    isCalling: made.length < SEATS,
  };
}

/** Each seat's call, with 0 for a seat that has yet to call. */
export const heard = ({ calls }: Table) => calls.map((call) => call ?? 0);

/** What one seat knows after the first `moves` moves of a deal, or by default after all of them. */
export function viewOf(deal: Deal, seat: number, terms: Terms, moves = deal.moves.length): View {
  const table = tableOf(deal, moves);
  return { ...terms, seat, table, hand: without(deal.hands[seat], table.played) };
}

/** Which cards the seat with this view may play to the present trick, and why. */
export const rulingIn = ({ hand, table, play_rules }: View) =>
  ruling(hand, table.trick.cards, play_rules);

/** The calls that the rules allow, lowest first. They include 0, a nil, if `nil` is set. */
export const playableCalls = ({ nil, min_call, max_call }: Rules) =>
  [...Array(TRICKS + 1).keys()].filter((call) =>
    call ? call >= min_call && call <= (max_call ?? TRICKS) : nil !== null,
  );

/** Shuffle and deal, and do so again for as long as the rules throw a hand in as too poor. */
export function newDeal(dealer: number, rules: PlayRules, thrown_in = false): Deal {
  const hands = shuffled();
  if (hands.some((hand) => isThrownIn(hand, rules))) return newDeal(dealer, rules, true);
  return { dealer, hands, moves: [], thrown_in, is_low: false };
}

/** Whether all four calls have been made, and every card has been played. */
export const isPlayedOut = ({ moves }: Deal) => moves.length === SEATS + SEATS * TRICKS;

export const isOver = (deal: Deal) => deal.is_low || isPlayedOut(deal);

/** Whether the next move needs no choice from the player: it is a bot's, or the last card. */
export const movesByItself = (deal: Deal) =>
  !isOver(deal) && (tableOf(deal).turn !== PLAYER || deal.moves.length >= SEATS * TRICKS);

/** Whether all four have called, and their calls add up to too little for the deal to be played. */
const hasLowCalls = (moves: Move[], rules: Rules) =>
  moves.length >= SEATS && isLow(rules, moves.slice(0, SEATS).map(Number));

/** The deal after one more move. */
export function after(deal: Deal, move: Move, rules: Rules): Deal {
  const moves = [...deal.moves, move];
  return { ...deal, moves, is_low: hasLowCalls(moves, rules) };
}

/** The deal taken back to its first `moves` moves. */
export const upTo = (deal: Deal, moves: number): Deal => ({
  ...deal,
  moves: deal.moves.slice(0, moves),
  is_low: false,
});

/** The positions in `deal.moves` of the moves that the person made, and not a bot. */
export const ownMoves = (deal: Deal) =>
  [...deal.moves.keys()].filter((done) => tableOf(deal, done).turn === PLAYER);

/**
 * Whether a deal's calls still stand under these rules. The score sheet's rules can be changed in
 * the middle of a deal.
 */
export const fits = ({ moves, is_low }: Deal, rules: Rules) =>
  moves.slice(0, SEATS).every((call) => playableCalls(rules).includes(Number(call))) &&
  hasLowCalls(moves, rules) === is_low;

/**
 * The round that a deal puts on the score sheet. There is none if the deal is unfinished, or if its
 * calls were too low and it is to be dealt again.
 */
export function asARound(deal: Deal, rules: Rules): Round | undefined {
  const table = tableOf(deal);
  if (isPlayedOut(deal)) return { calls: heard(table), tricks: table.won };
  // Under the rule "award", a round with low calls gives everyone their call without play.
  return deal.is_low && rules.low_round === "award" ? { calls: heard(table) } : undefined;
}

const PRIME = 2 ** 31 - 1;

/** A hash of any JSON value: a whole number that is always the same for the same data. */
export function digest(data: unknown) {
  let hash = 0;
  for (const letter of JSON.stringify(data)) hash = (hash * 31 + letter.charCodeAt(0)) % PRIME;
  return hash;
}
