// The reasons why an evening's payments may still change, in words. An evening is a series of
// matches among friends, who settle the money for all of them together.
//
// An evening's `Report` has a `Row` for each match. A row's `played` has the match's result, and is
// missing if the match cannot be read.

import { transferOf } from "../../events/account.ts";
import type { Evening, Paid } from "../../events/changes.ts";
import { doubtful } from "../../events/changes.ts";
import type { Report, Row } from "../../phone/evenings/report.ts";
import { hasPaid, matchName } from "../../phone/evenings/words.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { titleOf } from "../../wording/results.ts";

/** Why a match is left out of the standings and the money: it is damaged, tied or unfinished. */
export function whyNotCounted({ number, played }: Row) {
  const match = { match: matchName(number) };
  if (!played)
    return _(
      "%(match)s is not counted, as it is damaged in the database. The host can repair it from a backup.",
      match,
    );
  return played.result.status === "tie_break"
    ? _(
        "%(match)s is not counted, as it is tied for first place. Play on, or share the win.",
        match,
      )
    : _("%(match)s is not counted yet, as it is not finished. Play on, or stop it early.", match);
}

/** The caveat for a match that has been started, but has no numbers on this phone. */
export const hasNoNumbers = ({ number }: Row) =>
  _("%(match)s has no numbers here yet. It may be being played on another phone.", {
    match: matchName(number),
  });

/**
 * The caveat for a match with numbers on this phone that cannot be saved until the user decides.
 */
export const needsADecision = ({ ledger }: PhoneMatch) =>
  _("The payments are not final: some numbers of %(match)s wait for a decision on this phone.", {
    match: isolate(titleOf(ledger.shown.match)),
  });

/**
 * The caveat for a record of a payment that may repeat another phone's record. Such a record is
 * called doubtful until someone says whether it does.
 */
export const recordedTwice = (evening: Evening, record: Paid) =>
  joined([
    hasPaid(evening, transferOf(record)),
    _("Two phones have recorded this. It counts once, until someone says that it is two."),
  ]);

/** Every reason why the payments may still change. */
export const whyNotFinal = ({
  evening,
  notCounted,
  withoutNumbers,
  undecided,
  hasRefused,
}: Report) => [
  ...(hasRefused ? [_("The payments are not final: a change on this phone was not saved.")] : []),
  ...notCounted.map(whyNotCounted),
  ...withoutNumbers.map(hasNoNumbers),
  ...undecided.map(needsADecision),
  ...doubtful(evening).map((record) => recordedTwice(evening, record)),
];

/** The heading above the payments, which says whether they are final. */
export const settlingUp = (report: Report) =>
  whyNotFinal(report).length ? _("Settling up so far") : _("Settling up");
