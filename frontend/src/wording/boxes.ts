// The message for a mistake in a round that was typed into a form's boxes.
//
// A problem may name the `box` at fault ("call", "won" or "penalty"), its player's `seat`, and the
// `text` that was typed there. An adjustment is a penalty or a bonus.

import type { Match } from "../scoring/match.ts";
import type { BoxProblem } from "../scoring/notation.ts";
import { LARGEST_ADJUSTMENT } from "../scoring/notation.ts";
import { worded } from "./changes.ts";
import { _ } from "./language.ts";

/** A message quotes at most this many characters of what was typed. */
const LONGEST_QUOTE = 12;

/** A problem with a typed round, as a sentence for the user. */
export function wordedBox(match: Match, problem: BoxProblem) {
  const { code, seat = 0, box, text = "" } = problem;
  const value = text.slice(0, LONGEST_QUOTE) + (text.length > LONGEST_QUOTE ? "…" : "");
  const figures = { name: match.players[seat], value, most: LARGEST_ADJUSTMENT };
  if (code === "empty") return _("This round is empty. Fill it in, or remove it.");
  if (code === "incomplete" && box === "call") return _("Enter %(name)s's call.", figures);
  if (code === "incomplete") return _("Enter %(name)s's tricks: 0 if none.", figures);
  if (code === "unreadable")
    return _("“%(value)s” cannot be read as a number for %(name)s.", figures);
  if (code === "bad_score")
    return _("Under these rules, %(name)s's call and tricks cannot give “%(value)s”.", figures);
  if (code === "adjustment_too_large")
    return _("%(name)s's adjustment can be %(most)s points at most.", figures);
  // Any other problem is one of the game's rules, such as tricks that do not add up.
  return worded(match, problem);
}
