// How a score came about, in words.

import type { Rules } from "../scoring/match.ts";
import type { Score } from "../scoring/result.ts";
import { _, showPoints } from "./language.ts";
import { adjustment, shown } from "./scores.ts";

function reckoning(rules: Rules, { call, outcome, earned }: Score, over: number) {
  if (call === 0) return over ? _("a nil, lost") : _("a nil, made");
  if (outcome === "missed" && rules.miss === "shortfall") {
    return _("missed, loses the %(short)s short", { short: -over });
  }
  if (outcome === "missed") return _("missed, loses the call");
  if (outcome === "too_many") return _("too many, loses the call");
  if (outcome === "big_call" && rules.big_call_reward !== "match") {
    return _("a big call, paid %(points)s", { points: showPoints(earned) });
  }
  if (!over) return _("made exactly");
  if (rules.overtrick) return `${call} + ${over} × ${shown(rules.overtrick)}`;
  return _("the call; overtricks score nothing");
}

/** Such as "called 4, won 6: 4 + 2 × 0.1". */
export function explain(rules: Rules, score: Score) {
  const { call, won } = score;
  let text = _("called %(call)s and missed, count unknown: loses the call", { call });
  if (score.outcome === "awarded") text = _("called %(call)s, awarded without play", { call });
  else if (won === "made") text = _("called %(call)s and made it, count unknown", { call });
  else if (won !== null) {
    const how = reckoning(rules, score, won - call);
    text = _("called %(call)s, won %(won)s: %(how)s", { call, won, how });
  }
  return score.adjustment ? `${text}; ${adjustment(score.adjustment)}` : text;
}
