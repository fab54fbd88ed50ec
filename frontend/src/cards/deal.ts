// One deal: its hands and its moves, and all that follows from them.

/** @import {Round, Rules} from "../scoring/match.js" */
/** @import {Card} from "./deck.js" */
/** @import {PlayRules} from "./tricks.js" */
import { isLow } from "../scoring/match.js";
import { SEATS, TRICKS, shuffled, without } from "./deck.js";
import { bestOf, isThrownIn, ruling } from "./tricks.js";

/**
 * @typedef {number | Card} Move
 *
 * @typedef {object} Deal
 * @property {number} dealer
 * @property {Card[][]} hands As they were dealt.
 * @property {Move[]} moves The four calls and then the cards, in order.
 * @property {boolean} thrown_in Whether a shuffle before it had a hand too poor to play.
 * @property {boolean} is_low Its calls added up to too little, so it was not played.
 *
 * @typedef {{leader: number, cards: Card[], taker: number}} Trick `taker` may only hold it so far.
 *
 * @typedef {object} Table What everyone can see.
 * @property {number} dealer
 * @property {(number | null)[]} calls By seat.
 * @property {Card[]} played
 * @property {Trick[]} tricks Those that are whole.
 * @property {Trick} trick The one being played. It may be empty.
 * @property {number[]} won
 * @property {number} turn
 * @property {boolean} isCalling
 *
 * @typedef {{rules: Rules, play_rules: PlayRules, totals?: number[], round?: number}} Terms
 *   `totals` are in tenths.
 * @typedef {Terms & {seat: number, hand: Card[], table: Table}} View All that a bot is given.
 */

/** The seat of the one who is no bot. */
export const PLAYER = 0;
export const ALL_SEATS = [0, 1, 2, 3];

/** @param {Deal} deal @param {number} [moves] How many of them have been made. @returns {Table} */
export function tableOf({ dealer, moves: all }, moves = all.length) {
  const [made, tricks] = [all.slice(0, moves), /** @type {Trick[]} */ ([])];
  const played = /** @type {Card[]} */ (made.slice(SEATS));
  let leader = (dealer + 1) % SEATS;
  const calls = ALL_SEATS.map((seat) => made[(seat - leader + SEATS) % SEATS] ?? null);
  for (let start = 0; start <= played.length; start += SEATS) {
    const cards = played.slice(start, start + SEATS);
    const taker = (leader + (cards.length && cards.indexOf(bestOf(cards)))) % SEATS;
    tricks.push({ leader, cards, taker });
    leader = taker;
  }
  const trick = /** @type {Trick} */ (tricks.pop());
  return {
    ...{ dealer, calls: /** @type {Table["calls"]} */ (calls), played, tricks, trick },
    won: ALL_SEATS.map((seat) => tricks.filter(({ taker }) => taker === seat).length),
    turn: (trick.leader + made.length) % SEATS,
    isCalling: made.length < SEATS,
  };
}

/** The calls, with 0 for those still to come. @param {Table} table */
export const heard = ({ calls }) => calls.map((call) => call ?? 0);

/** @param {Deal} deal @param {number} seat @param {Terms} terms @returns {View} */
export function viewOf(deal, seat, terms, moves = deal.moves.length) {
  const table = tableOf(deal, moves);
  return { ...terms, seat, table, hand: without(deal.hands[seat], table.played) };
}

/** @param {View} view */
export const rulingIn = ({ hand, table, play_rules }) =>
  ruling(hand, table.trick.cards, play_rules);

/** With the nil, where there is one. @param {Rules} rules */
export const playableCalls = ({ nil, min_call, max_call }) =>
  [...Array(TRICKS + 1).keys()].filter((call) =>
    call ? call >= min_call && call <= (max_call ?? TRICKS) : nil !== null,
  );

/** @param {number} dealer @param {PlayRules} rules @returns {Deal} */
export function newDeal(dealer, rules, thrown_in = false) {
  const hands = shuffled();
  if (hands.some((hand) => isThrownIn(hand, rules))) return newDeal(dealer, rules, true);
  return { dealer, hands, moves: [], thrown_in, is_low: false };
}

/** @param {Deal} deal */
export const isPlayedOut = ({ moves }) => moves.length === SEATS + SEATS * TRICKS;

/** @param {Deal} deal */
export const isOver = (deal) => deal.is_low || isPlayedOut(deal);

/** Whether the next move is a bot's, or the player's last card. @param {Deal} deal */
export const movesByItself = (deal) =>
  !isOver(deal) && (tableOf(deal).turn !== PLAYER || deal.moves.length >= SEATS * TRICKS);

/** @param {Move[]} moves @param {Rules} rules */
const hasLowCalls = (moves, rules) =>
  moves.length >= SEATS && isLow(rules, moves.slice(0, SEATS).map(Number));

/** @param {Deal} deal @param {Move} move @param {Rules} rules @returns {Deal} */
export function after(deal, move, rules) {
  const moves = [...deal.moves, move];
  return { ...deal, moves, is_low: hasLowCalls(moves, rules) };
}

/** @param {Deal} deal @param {number} moves @returns {Deal} */
export const upTo = (deal, moves) => ({
  ...deal,
  moves: deal.moves.slice(0, moves),
  is_low: false,
});

/** The positions of the player's. @param {Deal} deal */
export const ownMoves = (deal) =>
  [...deal.moves.keys()].filter((done) => tableOf(deal, done).turn === PLAYER);

/** Whether its calls still stand, as the sheet's rules may have been changed. @param {Deal} deal @param {Rules} rules */
export const fits = ({ moves, is_low }, rules) =>
  moves.slice(0, SEATS).every((call) => playableCalls(rules).includes(Number(call))) &&
  hasLowCalls(moves, rules) === is_low;

/** What it puts on the sheet, if anything. @param {Deal} deal @param {Rules} rules @returns {Round | undefined} */
export function asARound(deal, rules) {
  const table = tableOf(deal);
  if (isPlayedOut(deal)) return { calls: heard(table), tricks: table.won };
  return deal.is_low && rules.low_round === "award" ? { calls: heard(table) } : undefined;
}

/** A number that stays the same for the same data. @param {unknown} data */
export function digest(data) {
  let hash = 0;
  for (const letter of JSON.stringify(data)) hash = (hash * 31 + letter.charCodeAt(0)) % 2147483647;
  return hash;
}
