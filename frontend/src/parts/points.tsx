// A score as the sheet shows it. A miss is circled.

import type { Score } from "../scoring/result.ts";
import { showPoints } from "../wording/language.ts";

export const Points = ({ score }: { score: Score }) => (
  <b class={score.missed ? "missed" : undefined}>{showPoints(score.points)}</b>
);
