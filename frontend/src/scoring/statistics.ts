// What a player made and missed, over the rounds that count. This is the twin of
// `calculator/scoring/statistics.py`: the same logic in the phone's language.

import { sum } from "./match.ts";
import type { Result } from "./result.ts";

/**
 * A player's calls made and missed, their overtricks, and their best round with its points in
 * tenths. A call that was awarded without play is neither made nor missed.
 */
export function playerStatistics({ counted }: Result, seat: number) {
  // `counted` are the complete rounds that make up the totals. They run from round 1, with no gap.
  const scores = counted.flatMap((round) => round.scores?.[seat] ?? []);
  const made = scores.filter(({ missed, outcome }) => !missed && outcome !== "awarded");
  const points = scores.map((score) => score.points);
  const best = Math.max(...points);
  return {
    made: made.length,
    missed: scores.filter(({ missed }) => missed).length,
    // `won` is not a number if the tricks were not counted.
    overtricks: sum(made.map(({ call, won }) => (typeof won === "number" ? won - call : 0))),
    best,
    bestRound: points.indexOf(best) + 1,
  };
}
