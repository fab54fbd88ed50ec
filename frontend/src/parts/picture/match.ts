// A match's result for a chat: as a picture, and as text. `isCarried` says that the match is one of
// an evening, whose money is settled all together and not after each match.
//
// In a result, `totals` (in tenths) and `ranks` are by seat. `standings` has the seats from first
// place to last, and `counted` the rounds that make up the totals. `next` is null once the match is
// finished, and only then are the `leaders` also `winners`.
//
// Three imports put a result into words. `stage` says how far the match has got, `headline` who
// leads or has won, and `length` after how many rounds, if that needs saying. `isolate` keeps a
// right-to-left name from reordering the text around it.

import { loadReference, longDate } from "../../browser/reference.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Result } from "../../scoring/result.ts";
import { settle } from "../../scoring/result.ts";
import { _, isolate, joined, showPoints } from "../../wording/language.ts";
import { headline, length, names, payments, showAmount, stage } from "../../wording/results.ts";
import type { Poster } from "./drawing.ts";
import { Shared } from "./sharing.ts";

const heading = ({ match: { title, played_on: day } }: Result) =>
  joined([isolate(title || _("Callbreak")), day && longDate(day)], " · ");

/** The words for an open match, such as "Not finished · Round 4 of 5". */
const notFinished = (result: Result) => `${_("Not finished")} · ${stage(result)}`;

function asText(result: Result, isCarried: boolean) {
  const { match, standings, ranks, totals } = result;
  const places = standings.map(
    (seat) => `${ranks[seat]}. ${isolate(match.players[seat])} ${showPoints(totals[seat])}`,
  );
  const outcome = joined([headline(result), length(result)]);
  const top = joined([heading(result), result.next && notFinished(result), outcome], "\n");
  return [top, "", ...places, "", ...payments(result, isCarried)].join("\n").trim();
}

/** The words under the leaders' names in the picture, such as "wins with 14.2". */
function verdict(result: Result) {
  const { winners, ending, totals } = result;
  if (result.next) return notFinished(result);
  if (!winners.length) return stage(result);
  // Under one house rule, making a high enough call wins the match at once.
  if (ending === "big_call") return _("wins with a big call");
  const total = showPoints(totals[winners[0]]);
  return winners.length > 1
    ? _("share the win with %(total)s", { total })
    : _("wins with %(total)s", { total });
}

/** Who pays whom, without the reasons. */
function money(result: Result, isCarried: boolean) {
  // For a carried match, `payments` only says that the money is settled with the evening.
  if (isCarried) return payments(result, true);
  const { match, winners } = result;
  const owed = settle(result)?.payments ?? [];
  return owed.map(({ seat, amount }) =>
    _("%(name)s pays %(amount)s to %(other)s.", {
      name: match.players[seat],
      other: names(match, winners),
      amount: showAmount(amount, match.rules.currency),
    }),
  );
}

/** All that the picture shows. */
function poster(result: Result, isCarried: boolean): Poster {
  const { match, standings, ranks, totals, counted, leaders, winners } = result;
  // With no winner, the name at the top only leads, and the first line says so.
  const stateOfPlay = winners.length ? "" : headline(result);
  return {
    heading: heading(result),
    winners: names(match, leaders) || _("Callbreak"),
    verdict: verdict(result),
    rows: standings.map((seat) => ({
      rank: ranks[seat],
      name: isolate(match.players[seat]),
      value: showPoints(totals[seat]),
      rounds: counted.map(({ scores }) => scores?.[seat].points ?? 0),
    })),
    lines: [stateOfPlay, length(result), ...money(result, isCarried)].filter(Boolean),
  };
}

/** A match's picture and text. Its date needs the names of the months, from `loadReference`. */
export const matchForAChat = ({ ledger: { result }, isCarried }: PhoneMatch) =>
  new Shared(poster(result, isCarried), asText(result, isCarried));

/** A match's picture and text, for a page that may not have loaded the names of the months. */
export const sharedMatch = (match: PhoneMatch) => loadReference().then(() => matchForAChat(match));
