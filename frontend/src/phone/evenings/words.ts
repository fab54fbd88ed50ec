// An evening in words.

import type { PhoneMatch } from "../phone-match.ts";
import type { Transfer } from "../../events/account.ts";
import type { Evening, Paid } from "../../events/changes.ts";
import type { Report, Row } from "./report.ts";
import { longDate } from "../../browser/reference.ts";
import { same } from "../../scoring/match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { pays, showAmount, titleOf } from "../../wording/results.ts";
import { transferOf } from "../../events/account.ts";
import { doubtful, find, firstRecords, paymentId, who } from "../../events/changes.ts";

export const eveningTitle = ({ name }: Evening) => name || _("An evening");

export const heading = (evening: Evening) =>
  `${isolate(eveningTitle(evening))} · ${longDate(evening.day)}`;

export const matchName = (number: number) => _("Match %(number)s", { number });

export const signed = (amount: number) =>
  (amount < 0 ? "−" : amount ? "+" : "") + showAmount(Math.abs(amount));

export const toPay = ({ players }: Evening, { payer, payee, amount }: Transfer) =>
  pays(players[payer], players[payee], amount);

export const hasPaid = ({ players }: Evening, { payer, payee, amount }: Transfer) =>
  _("%(name)s has paid %(amount)s to %(other)s.", {
    name: players[payer],
    amount: showAmount(amount),
    other: players[payee],
  });

export function whyNotCounted({ number, played }: Row) {
  const match = { match: matchName(number) };
  if (!played)
    return _(
      "%(match)s is not counted, as it is damaged in the database. The host can mend it from a backup.",
      match,
    );
  return played.result.status === "tie_break"
    ? _(
        "%(match)s is not counted, as it is tied for first place. Play on, or share the win.",
        match,
      )
    : _("%(match)s is not counted yet, as it is not finished. Play on, or stop it early.", match);
}

export const hasNoNumbers = ({ number }: Row) =>
  _("%(match)s has no numbers here yet. It may be being played on another phone.", {
    match: matchName(number),
  });

export const needsADecision = ({ ledger }: PhoneMatch) =>
  _("The payments are not final: some numbers of %(match)s wait for a decision on this phone.", {
    match: isolate(titleOf(ledger.shown.match)),
  });

export const recordedTwice = (evening: Evening, record: Paid) =>
  joined([
    hasPaid(evening, transferOf(record)),
    _("Two phones have recorded this. It counts once, until someone says that it is two."),
  ]);

/** Every reason why the payments may still change. */
export const whyNotFinal = ({ evening, notCounted, withoutNumbers, undecided }: Report) => [
  ...notCounted.map(whyNotCounted),
  ...withoutNumbers.map(hasNoNumbers),
  ...undecided.map(needsADecision),
  ...doubtful(evening).map((record) => recordedTwice(evening, record)),
];

export const settlingUp = (report: Report) =>
  whyNotFinal(report).length ? _("Settling up so far") : _("Settling up");

/** What other phones have done that moves money or names. */
export function news(before: Evening, after: Evening) {
  const onlyIn: (one: Evening, other: Evening) => string[] = (one, other) =>
    firstRecords(one)
      .filter(
        (record) =>
          !other.paid.some(
            (each) => each.id === record.id || paymentId(each) === paymentId(record),
          ),
      )
      .map((record) => hasPaid(one, transferOf(record)));
  const now = (person: number) => find(after, who(before, person));
  const renamed = before.players.map((old, person) => {
    const name = after.players[now(person)] ?? old;
    return name !== old && _("%(old)s is now called %(name)s.", { old, name });
  });
  const reseated = before.stages.map(({ tables: [{ match, people }] }, n) => {
    const table = after.stages.find(({ tables }) => tables[0].match === match)?.tables[0];
    const isChanged = table && !same(table.people, people.map(now));
    return isChanged && _("Who played %(match)s was corrected.", { match: matchName(n + 1) });
  });
  return [
    ...onlyIn(after, before),
    ...onlyIn(before, after).map((payment) => joined([_("Taken back:"), payment])),
    ...renamed,
    ...reseated,
    !same(before.rules, after.rules) && _("The stake or the rules were changed."),
  ].flatMap((line) => line || []);
}
