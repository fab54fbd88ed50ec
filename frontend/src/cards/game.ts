// A practice game: its deals, and which round of the sheet each of them was.

import type { Match, Round } from "../scoring/match.ts";
import { same } from "../scoring/match.ts";
import type { Deal } from "./deal.ts";
import { ALL_SEATS, asARound, newDeal, playableCalls, rulingIn, tableOf, viewOf } from "./deal.ts";
import { DECK, SEATS, TRICKS, sorted } from "./deck.ts";
import type { PlayRules } from "./tricks.ts";
import { PLAY_RULES } from "./tricks.ts";

/** As `files/game_file.py` has it. */
export type Game = {
  level: string;
  play_rules: PlayRules;
  /** Each seat's id on the sheet, where seats can move. */
  players: number[];
  /** The last may be in play. */
  deals: Deal[];
};

export const LEVELS = ["easy", "steady", "strong"];
/** A round with more of its eight numbers changed is another round. */
const MOST_CORRECTED = 3;
/** Deals that are not on the sheet are kept a while, as Undo may bring their rounds back. */
const SPARE_DEALS = 5;

/** 0 if they are not the same round. */
function likeness(dealt: Round | undefined, written: Round) {
  if (!dealt || !dealt.tricks !== !written.tricks) return 0;
  const [own, other] = [dealt, written].map(({ calls, tricks = calls }) => [...calls, ...tricks]);
  const changed = own.filter((number, n) => number !== other[n]).length;
  return changed > MOST_CORRECTED ? 0 : 10 ** (MOST_CORRECTED - changed);
}

/**
 * Each round's deal, if it has one. Rounds can be corrected, removed and typed in, so a deal is
 * known by its numbers and its place in the order.
 * @param match By the game's own seats.
 */
export function dealsOfRounds(deals: Deal[], { rounds, rules }: Match): (Deal | undefined)[] {
  const dealt = deals.map((deal) => asARound(deal, rules));
  const best = [...Array(deals.length + 1)].map(() => Array(rounds.length + 1).fill(0));
  const paired: (d: number, r: number) => number = (d, r) =>
    best[d - 1][r - 1] + likeness(dealt[d - 1], rounds[r - 1]);
  for (let d = 1; d <= deals.length; d++)
    for (let r = 1; r <= rounds.length; r++)
      best[d][r] = Math.max(paired(d, r), best[d - 1][r], best[d][r - 1]);
  const found: (Deal | undefined)[] = rounds.map(() => undefined);
  for (let [d, r] = [deals.length, rounds.length]; d && r;) {
    if (best[d][r] === paired(d, r) && best[d][r] > best[d - 1][r - 1]) found[--r] = deals[--d];
    else if (best[d][r] === best[d - 1][r]) d--;
    else r--;
  }
  return found;
}

/** @param match By the game's own seats. */
export function dealtAgain(game: Game, match: Match, dealer: number): Game {
  const played = game.deals.filter((deal) => asARound(deal, match.rules));
  const onTheSheet = dealsOfRounds(played, match);
  const dropped = played.filter((deal) => !onTheSheet.includes(deal)).slice(0, -SPARE_DEALS);
  const kept = played.filter((deal) => !dropped.includes(deal));
  return { ...game, deals: [...kept, newDeal(dealer, game.play_rules)] };
}

function isSoundDeal(deal: Deal, { play_rules }: Game, { rules }: Match) {
  const anyCall = playableCalls({ ...rules, min_call: 1, max_call: null, nil: 1 });
  const isDealt = (hand: string[]) => hand.length === TRICKS && same(hand, sorted(hand));
  const isLegal: (move: any, done: number) => boolean = (move, done) =>
    done < SEATS
      ? anyCall.includes(move)
      : rulingIn(
          viewOf(deal, tableOf(deal, done).turn, { rules, play_rules }, done),
        ).legal.includes(move);
  return (
    ALL_SEATS.includes(deal.dealer) &&
    deal.hands.length === SEATS &&
    deal.hands.every(isDealt) &&
    same(sorted(deal.hands.flat()), DECK) &&
    deal.moves.every(isLegal)
  );
}

/** For a game out of a file, which may hold anything. */
export function isSoundGame(game: Game, match: Match) {
  try {
    return (
      Boolean(match.practice) &&
      match.players.length === SEATS &&
      LEVELS.includes(game.level) &&
      Object.entries(PLAY_RULES).every(([key, values]) =>
        values.includes(Object(game.play_rules)[key]),
      ) &&
      same([...game.players].sort(), ALL_SEATS) &&
      game.deals.every((deal) => isSoundDeal(deal, game, match))
    );
  } catch {
    return false;
  }
}
