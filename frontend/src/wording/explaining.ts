// How a score came about, in words. `calculator/wording/scores.py` words it for the server.
//
// A score's points are in tenths, which `showPoints` writes. The rules have theirs as decimals,
// which `shown` writes. A "nil" is a call of 0, and a "big call" is one that the house rules give a
// special reward. A call is "awarded" if the round's calls add up to too little for it to be
// played.

import type { Rules } from "../scoring/match.ts";
import type { Score } from "../scoring/result.ts";
import { _, showPoints } from "./language.ts";
import { adjustment, shown } from "./scores.ts";

/**
 * The rule that gave a score, such as "4 + 2 × 0.1" or "missed, loses the call".
 * @param over The tricks won beyond the call. It is below zero if there were too few.
 */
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

/** A player's call, their tricks, and the rule that applied. */
function callAndTricks(rules: Rules, score: Score) {
  const { call, won } = score;
  if (score.outcome === "awarded") return _("called %(call)s, awarded without play", { call });
  if (won === "made") return _("called %(call)s and made it, count unknown", { call });
  if (won === null) return _("called %(call)s and missed, count unknown: loses the call", { call });
  const how = reckoning(rules, score, won - call);
  return _("called %(call)s, won %(won)s: %(how)s", { call, won, how });
}

/** Explain a score, as in "called 4, won 6: 4 + 2 × 0.1". Any penalty or bonus follows. */
export function explain(rules: Rules, score: Score) {
  const text = callAndTricks(rules, score);
  return score.adjustment ? `${text}; ${adjustment(score.adjustment)}` : text;
}
