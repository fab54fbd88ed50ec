// One player's score in one round, as the score sheet shows it. It is circled if they missed their
// call. `score.points` is in tenths, which `showPoints` writes as points.

import type { Score } from "../scoring/result.ts";
import { showPoints } from "../wording/language.ts";

export const Points = ({ score }: { score: Score }) => (
  <b class={score.missed ? "missed" : undefined}>{showPoints(score.points)}</b>
);
