// Counting a hand's tricks, and turning that into a call: `valuing.py` and `calling.py`.

import { sum } from "../scoring/match.ts";
import type { View } from "./deal.ts";
import { playableCalls } from "./deal.ts";
import type { Card } from "./deck.ts";
import { SEATS, SIDE_SUITS, inSuit, isAbove } from "./deck.ts";

export const CAUTION = 0.45;
const [HOPELESS, USUAL_SUM] = [1, 10];

const SIDE_HONOURS = {
  A: [0, 1, 1, 1, 1, 0.95, 0.9, 0.7],
  K: [0, 0, 0.85, 0.75, 0.65, 0.55, 0.35, 0.1],
  Q: [0, 0, 0.05, 0.25, 0.2, 0.1, 0.05, 0],
};
const SPADE_HONOURS = {
  A: [0, 1, 1, 1, 1, 1, 1, 1],
  K: [0, 0.2, 0.55, 0.7, 0.8, 0.85, 0.95, 1],
  Q: [0, 0.15, 0.35, 0.5, 0.6, 0.65, 0.55, 0.5],
  J: [0, 0.1, 0.2, 0.35, 0.45, 0.45, 0.35, 0.2],
};
const SPADE_LENGTH = [0.05, 0.1, 0.25, 0.5, 0.95, 1.5, 2.1, 2.9, 3.9, 5, 6, 7, 8, 9];
const SHORTNESS = [1.5, 1, 0.4];
const TO_TRUMP_WITH = [0, 0.55, 0.85, 1, 1.05, 1.1, 1.2, 1.2];

/** @param cards Of one suit. */
const honours = (cards: Card[], worths: Record<string, number[]>) =>
  sum(cards.map((card) => worths[card[0]]?.[Math.min(cards.length, 7)]));

export function likelyTricks(hand: Card[]) {
  const [sides, spades] = [SIDE_SUITS.map((suit) => inSuit(hand, suit)), inSuit(hand, "S")];
  const shortness = sum(sides.map((cards) => SHORTNESS[cards.length]));
  return sum([
    ...sides.map((cards) => honours(cards, SIDE_HONOURS)),
    honours(spades, SPADE_HONOURS) + SPADE_LENGTH[spades.length],
    shortness * TO_TRUMP_WITH[Math.min(spades.length, 7)],
  ]);
}

/** Bots that never stretched would have the cards dealt again for ever at some tables. */
function leastCall({ rules, table: { calls }, hand }: View) {
  const excess = (rules.min_call_sum ?? 0) - USUAL_SUM;
  if (rules.low_round !== "redeal" || excess <= 0) return 0;
  const left = calls.filter((call) => call === null).length;
  const share = Math.ceil((excess + USUAL_SUM - sum(calls)) / left);
  const own = Math.max(Math.trunc(likelyTricks(hand) - CAUTION), rules.min_call);
  const most = own + Math.ceil(excess / (SEATS - 1));
  return share > most && left === 1 ? 0 : Math.min(share, most);
}

/** The highest call that so many tricks make, or else the lowest. */
export function nearestCall(view: View, tricks: number) {
  const [all, least] = [playableCalls(view.rules), leastCall(view)];
  const calls = all.filter((call) => call >= Math.min(least, Math.max(...all)));
  const isHopeless = likelyTricks(view.hand) < HOPELESS && isAbove("JS", inSuit(view.hand, "S")[0]);
  if (calls[0] === 0 && isHopeless) return 0;
  const real = calls.filter(Boolean);
  return real.filter((call) => call <= tricks).pop() ?? real[0];
}
