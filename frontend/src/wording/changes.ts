// Sentences about changes to a match: what a change did, and why one cannot be made.
//
// A `Field` is "calls" or "tricks". In a `Result`, `counted` are the rounds that make up the
// totals, and `next` is null once the match is finished. `headline` says who leads or has won.

import type { Field, Match, Problem } from "../scoring/match.ts";
import { dealer, highestCall, tricksPerRound } from "../scoring/match.ts";
import type { Result } from "../scoring/result.ts";
import { _, isolate, showCount } from "./language.ts";
import { headline } from "./results.ts";

/**
 * A call or a count of tricks as it was entered. It is "" if nothing was, and "made" or null for a
 * call that was made or missed by an unknown count.
 */
export type Entered = number | string | null;

/** Each player's name with their number, such as "Asha 4, Bikash 3". Blanks are left out. */
export function byName({ players }: Match, bySeat: Entered[]) {
  // `isolate` keeps a right-to-left name, such as an Urdu one, from moving the number beside it.
  const named = bySeat.map((number, seat) =>
    number === "" ? "" : `${isolate(players[seat])} ${showCount(number)}`,
  );
  return named.filter(Boolean).join(", ");
}

/** Words for numbers that were entered, such as "calls Asha 4, Bikash 3". */
export function entered(match: Match, field: Field, bySeat: Entered[]) {
  const numbers = { numbers: byName(match, bySeat) };
  return field === "calls" ? _("calls %(numbers)s", numbers) : _("tricks %(numbers)s", numbers);
}

/** Words for numbers that were removed, such as "calls removed (Asha 4, Bikash 3)". */
export function removed(match: Match, field: Field, bySeat: Entered[]) {
  const numbers = { numbers: byName(match, bySeat) };
  if (field === "calls") return _("calls removed (%(numbers)s)", numbers);
  return _("tricks removed (%(numbers)s)", numbers);
}

/** Words for one corrected number, such as "Asha's call, 4 → 3". */
export function corrected(name: string, field: Field | "adjustments", was: Entered, to: Entered) {
  const figures = { name, old: showCount(was) || "–", new: showCount(to) || "–" };
  if (field === "calls") return _("%(name)s's call, %(old)s → %(new)s", figures);
  if (field === "tricks") return _("%(name)s's tricks, %(old)s → %(new)s", figures);
  return _("%(name)s's adjustment, %(old)s → %(new)s", figures);
}

/** Whether the match is in a tie-break, or has ended in a shared win. */
const isTied = ({ status, winners }: Result) => status === "tie_break" || winners.length > 1;

/**
 * What a correction did to the outcome, such as "That changes the winner.", and who now leads. It
 * is "" if the outcome is the same, or if the change was ordinary play.
 * @param sameWinners Whether the same players win. The results cannot tell, as seats can move.
 */
export function consequence(before: Result, after: Result, sameWinners: boolean) {
  const isNotCounted = (round: number) => after.rounds[round - 1]?.kind === "not_counted";
  if (before.counted.some(({ kind, number }) => kind === "tie_break" && isNotCounted(number)))
    return [
      _("That removes the tie."),
      headline(after),
      _("The tie-break stays on the sheet, but does not count."),
    ].join(" ");
  const playedOn = after.counted.length > before.counted.length && before.next;
  if (playedOn || (before.status === after.status && sameWinners)) return "";
  let what = before.next ? _("That ends the match.") : _("That changes the winner.");
  if (isTied(after) && !isTied(before)) {
    // In a tournament, the tie may instead be for the last place that goes through.
    // `qualify` is how many go through.
    const atTheTop = (after.match.rules.qualify ?? 1) === 1 || !after.next;
    what = atTheTop ? _("That creates a tie at the top.") : _("That creates a tie.");
  } else if (after.status === "playing" || (after.next && !before.next)) {
    what = _("The match is open again.");
  } else if (isTied(before) && !isTied(after)) {
    what = _("That removes the tie.");
  }
  return `${what} ${headline(after)}`;
}

/**
 * A problem with a round, as a sentence for the user. A code that has no sentence of its own is put
 * down to someone else's change.
 */
export function worded(match: Match, { code, round, seat = 0, value = 0, bound }: Problem) {
  const name = match.players[seat];
  const tricks = tricksPerRound(match);
  if (code === "calls_out_of_range") {
    const low = match.rules.min_call;
    const figures = { name, low, high: highestCall(match), value: showCount(value) };
    return _("%(name)s can call from %(low)s to %(high)s, not %(value)s.", figures);
  }
  if (code === "tricks_out_of_range") {
    const figures = { name, low: 0, high: tricks, value };
    return _("%(name)s can win from %(low)s to %(high)s tricks, not %(value)s.", figures);
  }
  // The tricks were marked only as made or missed, but the score depends on their number. A "nil"
  // is a call of 0, and the "shortfall" is the tricks that a missed call lacks.
  if (code === "count_needed") {
    if (value === "made")
      return _("Overtricks score here, so %(name)s's tricks must be known.", { name });
    if (match.rules.miss !== "shortfall")
      return _("A lost nil needs its count, so %(name)s's tricks must be known.", { name });
    return _("A miss costs the shortfall here, so %(name)s's tricks must be known.", { name });
  }
  if (code === "low_round") {
    const dealerName = match.players[dealer(match, round)];
    const figures = { sum: value, least: match.rules.min_call_sum, name: dealerName };
    return _(
      "The calls add up to %(sum)s, and this table needs %(least)s. %(name)s deals again.",
      figures,
    );
  }
  if (code !== "tricks_sum") return _("Someone else has changed this since you last saw it.");
  // Where some counts are unknown, the tricks have several possible sums. `bound` then says whether
  // `value` is the least of them, the most, or the nearest to the right one.
  const sums = { sum: value, tricks, count: Math.abs(Number(value) - tricks) };
  if (bound === "least")
    return _("With those calls made the tricks are %(sum)s at least, not %(tricks)s.", sums);
  if (bound === "nearest")
    return _("No counts that fit these marks add up to %(tricks)s. The nearest is %(sum)s.", sums);
  if (bound === "most")
    return _("With those misses the tricks reach %(sum)s at most, not %(tricks)s.", sums);
  return Number(value) > tricks
    ? _("The tricks add up to %(sum)s, not %(tricks)s: %(count)s too many.", sums)
    : _("The tricks add up to %(sum)s, not %(tricks)s: %(count)s missing.", sums);
}
