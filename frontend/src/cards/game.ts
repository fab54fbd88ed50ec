// A practice game against the bots: its deals, and which round of the score sheet each of them was.
// The game holds only the cards. Its scores are an ordinary match, which the player may edit.

import type { Match, Round } from "../scoring/match.ts";
import { same } from "../scoring/match.ts";
import type { Deal } from "./deal.ts";
import { ALL_SEATS, asARound, newDeal, playableCalls, rulingIn, tableOf, viewOf } from "./deal.ts";
import { DECK, SEATS, TRICKS, sorted } from "./deck.ts";
import type { PlayRules } from "./tricks.ts";
import { PLAY_RULES } from "./tricks.ts";

/** A game as it is stored. `calculator/files/game_file.py` reads and writes the same form. */
export type Game = {
  /** How well the bots play: one of `LEVELS`. */
  level: string;
  play_rules: PlayRules;
  /**
   * For each seat of the game, the id that its player has in the match, from 0 to 3. The match's
   * own seats can be moved, and an id stays with its player.
   */
  players: number[];
  /** The deals, oldest first. The last may still be in play. */
  deals: Deal[];
};

const LEVELS = ["easy", "steady", "strong"];
/**
 * How many of a round's four calls and four counts of tricks may differ from its deal's. If more
 * differ, it is another round.
 */
const MOST_CORRECTED = 3;
/** How many deals are kept after their rounds leave the sheet, as Undo may bring those back. */
const SPARE_DEALS = 5;

/**
 * How alike a deal's round and a round on the sheet are, or 0 if they are not the same round. Each
 * corrected number divides the likeness by ten.
 */
function likeness(dealt: Round | undefined, written: Round) {
  if (!dealt || Boolean(dealt.tricks) !== Boolean(written.tricks)) return 0;
  // A round whose calls were too low to be played has no tricks, so its calls count twice.
  const numbersOf = ({ calls, tricks = calls }: Round) => [...calls, ...tricks];
  const onTheSheet = numbersOf(written);
  const changed = numbersOf(dealt).filter((number, index) => number !== onTheSheet[index]).length;
  return changed > MOST_CORRECTED ? 0 : 10 ** (MOST_CORRECTED - changed);
}

/**
 * Each round's deal, if it has one. The match must be in the order of the game's own seats.
 *
 * Rounds can be corrected, removed and typed in, so a deal is known only by its numbers and its
 * place in the order. The two lists are aligned as a diff aligns lines, for the greatest likeness.
 */
export function dealsOfRounds(deals: Deal[], { rounds, rules }: Match): (Deal | undefined)[] {
  // `asARound` gives a deal's calls and tricks, or undefined if it puts no round on the sheet.
  const dealt = deals.map((deal) => asARound(deal, rules));

  // `best[d][r]` is the greatest likeness that the first d deals and the first r rounds can have.
  const best: number[][] = [...Array(deals.length + 1)].map(() => Array(rounds.length + 1).fill(0));
  const ifPaired = (d: number, r: number) =>
    best[d - 1][r - 1] + likeness(dealt[d - 1], rounds[r - 1]);
  for (let d = 1; d <= deals.length; d++)
    for (let r = 1; r <= rounds.length; r++)
      best[d][r] = Math.max(ifPaired(d, r), best[d - 1][r], best[d][r - 1]);

  // Walk back from the end, to find the pairs that gave the best.
  const found: (Deal | undefined)[] = rounds.map(() => undefined);
  let d = deals.length;
  let r = rounds.length;
  while (d > 0 && r > 0) {
    if (best[d][r] === ifPaired(d, r) && best[d][r] > best[d - 1][r - 1]) {
      d--;
      r--;
      found[r] = deals[d];
    } else if (best[d][r] === best[d - 1][r]) d--;
    else r--;
  }

  // Two phones that played apart leave their deals in two runs, one after the other, and the sheet
  // may take rounds from both. So a round may also have a spare deal that is out of order.
  rounds.forEach((round, index) => {
    const likenesses = deals.map((deal, d) =>
      found.includes(deal) ? 0 : likeness(dealt[d], round),
    );
    const likeliest = Math.max(0, ...likenesses);
    const own = found[index] ? likeness(asARound(found[index], rules), round) : 0;
    if (likeliest > own) found[index] = deals[likenesses.indexOf(likeliest)];
  });
  return found;
}

/**
 * The game with a new deal at its end. Deals that made no round are dropped, and so are all but the
 * last few whose rounds have left the sheet. The match must be in the order of the game's seats.
 */
export function dealtAgain(game: Game, match: Match, dealer: number): Game {
  const played = game.deals.filter((deal) => asARound(deal, match.rules));
  const onTheSheet = dealsOfRounds(played, match);
  const dropped = played.filter((deal) => !onTheSheet.includes(deal)).slice(0, -SPARE_DEALS);
  const kept = played.filter((deal) => !dropped.includes(deal));
  return { ...game, deals: [...kept, newDeal(dealer, game.play_rules)] };
}

/** Whether a deal has every card once, in four sorted hands, and only legal moves. */
function isSoundDeal(deal: Deal, { play_rules }: Game, { rules }: Match) {
  // The sheet's rules may have changed since the deal, so any call from 0 to 13 is accepted.
  // `nil` is what a call of 0 scores, and any number there allows that call.
  const anyCall = playableCalls({ ...rules, min_call: 1, max_call: null, nil: 1 });
  const isDealt = (hand: string[]) => hand.length === TRICKS && same(hand, sorted(hand));
  function isLegal(move: any, position: number) {
    if (position < SEATS) return anyCall.includes(move);
    const { turn } = tableOf(deal, position);
    const view = viewOf(deal, turn, { rules, play_rules }, position);
    return rulingIn(view).legal.includes(move);
  }
  return (
    ALL_SEATS.includes(deal.dealer) &&
    deal.hands.length === SEATS &&
    deal.hands.every(isDealt) &&
    same(sorted(deal.hands.flat()), DECK) &&
    deal.moves.every(isLegal)
  );
}

/** Whether a game is valid for this match. It comes from a file, and so may hold anything. */
export function isSoundGame(game: Game, match: Match) {
  try {
    return (
      Boolean(match.practice) &&
      match.players.length === SEATS &&
      LEVELS.includes(game.level) &&
      // `PLAY_RULES` has the values that each rule about playing the cards may take.
      Object.entries(PLAY_RULES).every(([key, values]) =>
        values.includes(Object(game.play_rules)[key]),
      ) &&
      same([...game.players].sort(), ALL_SEATS) &&
      game.deals.every((deal) => isSoundDeal(deal, game, match))
    );
  } catch {
    return false; // A part is missing, or of another type.
  }
}
