// Where a match stands, and who pays whom, in words. `calculator/wording/results.py` and
// `payments.py` say the same for the server.
//
// In a `Result`, points are in tenths, and players are given by seat. `counted` are the rounds that
// make up the totals. `next` has the `round` that is to be entered next, and is null once the match
// is finished. `ending` then says why it ended.

import type { Match } from "../scoring/match.ts";
import { callingOrder } from "../scoring/match.ts";
import type { Result } from "../scoring/result.ts";
import { levelAtTheCut, settle } from "../scoring/result.ts";
import { _, inRound, joined, listed, ngettext, showPoints } from "./language.ts";

export const place = (rank: number) => [_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th")][rank - 1];

/** The names of the players in these seats, such as "Asha and Deepa". */
export const names = (match: Match, seats: number[]) =>
  listed(seats.map((seat) => match.players[seat]));

/** A match's title, or its players' names if it has none. */
export const titleOf = ({ title, players }: Match) => title || listed(players);

/** Who deals a round, and who calls first. */
export function deal(match: Match, round: number) {
  const order = callingOrder(match, round).map((seat) => match.players[seat]);
  const dealer = order.pop();
  return _("%(dealer)s deals, %(first)s calls first.", { dealer, first: order[0] });
}

/** How far a match has got, such as "Round 4 of 5" or "Finished". */
export function stage({ next, ending, status, match }: Result) {
  if (!next) return ending === "stopped" ? _("Stopped") : _("Finished");
  if (status === "tie_break") return _("Round %(round)s: tie-break", next);
  const { rounds } = match.rules;
  if (rounds === null) return _("Round %(round)s", next);
  return _("Round %(round)s of %(rounds)s", { round: next.round, rounds });
}

/** A sentence that says who has won, or else who leads. */
export function headline({ match, leaders, totals, ending, status }: Result) {
  if (!leaders.length && ending) return _("Stopped before a round was complete: no winner.");
  if (!leaders.length) return _("No round is complete yet.");
  const name = names(match, leaders);
  const who = { name, names: name, total: showPoints(totals[leaders[0]]) };
  const alone = leaders.length === 1;
  // Under one house rule, making a high enough call wins the match at once.
  if (ending === "big_call") return _("%(name)s wins with a big call.", who);
  if (ending && alone) return _("%(name)s wins with %(total)s.", who);
  if (ending) return _("%(names)s share the win with %(total)s.", who);
  if (status === "tie_break") {
    // These seats are tied for the win, or in a tournament for the last place that goes through.
    const level = levelAtTheCut(match.rules, totals);
    const tied = { names: names(match, level), total: showPoints(totals[level[0]]) };
    return _("%(names)s are tied on %(total)s: play a tie-break.", tied);
  }
  if (alone) return _("%(name)s leads with %(total)s.", who);
  return _("%(names)s lead with %(total)s.", who);
}

/**
 * How many rounds the headline rests on, such as "After 3 rounds." It is "" if there are none, or
 * if the match simply ran its course.
 */
export function length({ match, counted, ending, next }: Result) {
  if (match.final_totals) return _("Only the final totals were kept.");
  const played = counted.length;
  if (played && ending === "stopped")
    return ngettext("Stopped after %(num)s round.", "Stopped after %(num)s rounds.", played);
  const extra = counted.filter(({ kind }) => kind === "tie_break").length;
  if (extra) {
    return ngettext("After %(num)s tie-break round.", "After %(num)s tie-break rounds.", extra);
  }
  return played && next ? ngettext("After %(num)s round.", "After %(num)s rounds.", played) : "";
}

type Currency = Match["rules"]["currency"];

/** The size of an amount, with two decimals unless it is whole: "12.50", "₹500" or "Rs 500". */
export function showAmount(hundredths: number, currency: Currency) {
  const number = (Math.abs(hundredths) / 100).toFixed(hundredths % 100 ? 2 : 0);
  // A symbol such as ₹ stands right before the number, and anything else has a space after it.
  return joined([currency, number], /\p{Sc}$/u.test(currency ?? "") ? "" : " ");
}

/** Write money that is won or lost, with its sign. Zero has none. */
export function showSigned(hundredths: number, currency: Currency) {
  const size = showAmount(hundredths, currency);
  if (hundredths < 0) return `−${size}`;
  return hundredths ? `+${size}` : size;
}

/**
 * A sentence for each payer, with the reasons, and for each winner. There are none without a stake.
 * @param isCarried Whether the match belongs to an evening: a series of matches whose money is
 * settled all together.
 */
export function payments(result: Result, isCarried = false) {
  const settlement = settle(result);
  if (!settlement) return [];
  if (isCarried) return [_("The money is carried to the evening. Settle up there, not here.")];
  if (!settlement.payments.length) return [_("Everyone shares the win, so nobody pays.")];
  const { match, winners, ranks } = result;
  const shown = (hundredths: number) => showAmount(hundredths, match.rules.currency);
  // `forPlace` is what a payer owes for their place, before any doubling.
  const paid = settlement.payments.map(({ seat, amount, forPlace, ...reason }) => {
    const due = { amount: shown(forPlace), place: place(ranks[seat]) };
    const why = [
      reason.tied
        ? _("%(amount)s for a shared %(place)s place", due)
        : _("%(amount)s for %(place)s place", due),
      reason.belowZero && _("doubled for a total below zero"),
      reason.highWinner && _("doubled for the winner's high total"),
    ];
    const figures = {
      name: match.players[seat],
      amount: shown(amount),
      winners: names(match, winners),
      why: joined(why, ", "),
    };
    return _("%(name)s pays %(amount)s to %(winners)s (%(why)s).", figures);
  });
  const received = winners.map((seat) => {
    const figures = { name: match.players[seat], amount: shown(settlement.amounts[seat]) };
    return _("%(name)s receives %(amount)s.", figures);
  });
  return [...paid, ...received];
}

/** The newest round's scores and who leads, for a screen reader. */
export function spoken(result: Result) {
  const last = result.counted[result.counted.length - 1];
  if (!last?.scores) return "";
  const { players } = result.match;
  const each = last.scores.map(({ points }, seat) => `${players[seat]} ${showPoints(points)}`);
  return `${inRound(last.number, each.join(", "))}. ${headline(result)}`;
}
