// The rules in force, and the remarks under a round, in words. `calculator/wording/rules.py` and
// `scores.py` say the same for the server.
//
// Several functions here return a list of sentences, in which one that does not apply is falsy.
// `joined` leaves those out.
//
// A rule that is null is turned off.

import type { Match, Rules } from "../scoring/match.ts";
import { highestCall, isExact, sum, tenths } from "../scoring/match.ts";
import type { Result, ScoredRound } from "../scoring/result.ts";
import { isBig, levelAtTheCut } from "../scoring/result.ts";
import { _, joined, ngettext, showPoints } from "./language.ts";
import { names, showAmount } from "./results.ts";

/** Show a value that is in points, as those of the rules are. `showPoints` takes tenths. */
export const shown = (points: number) => showPoints(tenths(points));

/** The rules about what may be called. */
function calling(match: Match) {
  const { min_call: low, min_call_sum: least, low_round, nil } = match.rules;
  return [
    _("Calls %(low)s to %(high)s.", { low, high: highestCall(match) }),
    nil !== null && _("A call of 0 scores %(points)s, or loses that.", { points: shown(nil) }),
    least &&
      (low_round === "award"
        ? _("Calls adding up to under %(least)s are awarded.", { least })
        : _("Calls adding up to under %(least)s are dealt again.", { least })),
  ];
}

/** The rules about what a call scores. */
function scoring({
  overtrick,
  miss,
  too_many,
  exact_under: under,
  big_call: call,
  big_call_reward: reward,
}: Rules) {
  return [
    overtrick
      ? _("A made call scores the call, plus %(each)s an overtrick.", { each: shown(overtrick) })
      : _("A made call scores the call."),
    miss === "call" ? _("A miss loses the call.") : _("A miss loses the shortfall."),
    too_many === "two_over" && _("Two over loses the call."),
    too_many === "double_call" && _("Winning twice the call loses it."),
    under && _("If the calls add up to under %(under)s, an overtrick loses the call.", { under }),
    call &&
      (reward === "match"
        ? _("A made call of %(call)s or more wins the match.", { call })
        : _("A made call of %(call)s or more scores %(points)s.", { call, points: shown(reward) })),
  ];
}

/** The rule about a tie at the end. */
function tying({ tie, qualify: count }: Rules) {
  if (tie === "share") return _("A tie is a shared win.");
  if (Number(count) > 1)
    return _("%(count)s go through: a tie for the last of those places is played on.", { count });
  return _("A tie is played on.");
}

/** The rules about when the match ends. */
function ending(rules: Rules) {
  const { rounds, target_score: target } = rules;
  if (!rounds && !target) return [_("Played until the table stops.")];
  return [
    rounds && ngettext("%(num)s round.", "%(num)s rounds.", rounds),
    target && _("Ends when a total reaches %(total)s.", { total: shown(target) }),
    tying(rules),
  ];
}

/** The rules about money. */
function settling({ stake, currency, double_if_negative, double_at }: Rules) {
  if (stake === null) return [];
  return [
    _("Stake %(stake)s.", { stake: showAmount(100 * stake, currency) }),
    double_if_negative && _("Double below zero."),
    double_at && _("Double if the winner has %(total)s.", { total: shown(double_at) }),
  ];
}

/** All of a match's rules, as one paragraph. */
export function inForce(match: Match) {
  const { rules } = match;
  return joined([...calling(match), ...scoring(rules), ...ending(rules), ...settling(rules)]);
}

/** A penalty or a bonus, given in tenths, in words such as "penalty −2.0". */
export function adjustment(points: number) {
  const figures = { points: showPoints(points, true) };
  return points < 0 ? _("penalty %(points)s", figures) : _("bonus %(points)s", figures);
}

/** What making a big call would win. The rules say from which number a call is big. */
export function bigCallStakes({ big_call_reward: reward }: Rules) {
  if (reward === "match") return _("Big call: it wins the match if it is made.");
  return _("Big call: it scores %(points)s if made.", { points: shown(reward) });
}

/**
 * For each seat, a sentence about a big call that is still to be played, or was made. A round's
 * `scores` are null while it waits for its tricks.
 */
function bigCalls({ players, rules }: Match, { recorded, scores }: ScoredRound) {
  return recorded.calls.map((call, seat) => {
    const name = players[seat];
    if (!scores && isBig(rules, call)) {
      return joined([_("%(name)s calls %(call)s.", { name, call }), bigCallStakes(rules)]);
    }
    if (scores?.[seat].outcome !== "big_call") return "";
    const points = showPoints(scores[seat].earned);
    return _("%(name)s made a big call and scores %(points)s.", { name, points });
  });
}

/** Why a tie-break round was played. */
function tieBreak({ match, rounds }: Result, { number }: ScoredRound) {
  // Rounds count from 1, so this is the round before.
  const before = rounds[number - 2].totals ?? [];
  // These seats were tied for the win, or in a tournament for the last place that goes through.
  const level = levelAtTheCut(match.rules, before);
  const figures = { names: names(match, level), total: showPoints(before[level[0]]) };
  return _("Tie-break, as %(names)s were level on %(total)s.", figures);
}

/** What is special about a round, such as a big call, a penalty or a note. It is often "". */
export function remarkOn(result: Result, round: ScoredRound) {
  // `round.recorded` has the numbers as entered. `round.scores` is null until the tricks are in.
  // `round.totals` is null then too, and also if the round is not counted.
  const { match } = result;
  const { calls, adjustments = [], note } = round.recorded;
  const isNotCounted = round.kind === "not_counted";
  const isAwarded = round.scores?.[0].outcome === "awarded";
  // In an "exact" round the calls add up to so little that an overtrick is a miss.
  const mustBeExact = !round.scores && isExact(match.rules, calls);
  const hasUncountedAdjustment = !round.totals && adjustments.some(Boolean);
  const sums = { sum: sum(calls), least: match.rules.min_call_sum };
  return joined([
    round.kind === "tie_break" && tieBreak(result, round),
    isNotCounted && _("Played, not counted: the match was already decided."),
    isAwarded && _("Awarded without play: the calls add up to %(sum)s, under %(least)s.", sums),
    mustBeExact && _("The calls add up to %(sum)s, so each must be exact.", sums),
    ...(isNotCounted ? [] : bigCalls(match, round)),
    ...adjustments.map((points, seat) => {
      const figures = { name: match.players[seat], what: adjustment(tenths(points)) };
      return points && _("%(name)s: %(what)s.", figures);
    }),
    hasUncountedAdjustment &&
      (isNotCounted
        ? _("That is not counted either.")
        : _("That is not counted until the round is complete.")),
    note && _("Note: %(note)s", { note }),
  ]);
}
