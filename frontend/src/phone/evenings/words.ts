// An evening in words.

import { longDate } from "../../browser/reference.ts";
import type { Transfer } from "../../events/account.ts";
import { transferOf } from "../../events/account.ts";
import type { Evening } from "../../events/changes.ts";
import { find, firstRecords, paymentId, who } from "../../events/changes.ts";
import { same } from "../../scoring/match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { pays, showAmount } from "../../wording/results.ts";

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
