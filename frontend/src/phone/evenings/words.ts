// Words for an evening (a series of matches with one account): its title, its payments, its news.
//
// A person is a position in the evening's `players`. A `Transfer` is a payment between two people,
// in hundredths. Each of the evening's `stages` is one match, with one table.

import { longDate } from "../../browser/reference.ts";
import type { Transfer } from "../../events/account.ts";
import { hundredths, transferOf } from "../../events/account.ts";
import type { Change, Evening, Paid } from "../../events/changes.ts";
import { find, firstRecords, paymentId, stageOf, who } from "../../events/changes.ts";
import { same } from "../../scoring/match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { showAmount, showSigned } from "../../wording/results.ts";

export const eveningTitle = ({ name }: Evening) => name || _("An evening");

/** The title and the date. `isolate` keeps a right-to-left title from reordering the line. */
export const heading = (evening: Evening) =>
  `${isolate(eveningTitle(evening))} · ${longDate(evening.day)}`;

export const matchName = (number: number) => _("Match %(number)s", { number });

/** Write money that is won or lost in an evening, given in hundredths, with its sign. */
export const signed = ({ rules }: Evening, amount: number) => showSigned(amount, rules.currency);

/** Say who is to pay how much to whom. */
export const toPay = ({ players, rules }: Evening, { payer, payee, amount }: Transfer) =>
  _("%(name)s pays %(amount)s to %(other)s.", {
    name: players[payer],
    other: players[payee],
    amount: showAmount(amount, rules.currency),
  });

const paid = ({ rules }: Evening, name: string, other: string, amount: number) =>
  _("%(name)s has paid %(amount)s to %(other)s.", {
    name,
    other,
    amount: showAmount(amount, rules.currency),
  });

export const hasPaid = (evening: Evening, { payer, payee, amount }: Transfer) =>
  paid(evening, evening.players[payer], evening.players[payee], amount);

/** Say what a change would do, in a sentence. */
export function inWords(evening: Evening, change: Change): string {
  const name = "who" in change ? change.who.name : "";
  switch (change.do) {
    case "person":
      return change.away ? _("%(name)s leaves.", { name }) : _("%(name)s arrives.", { name });
    case "rename":
      return _("%(old)s is now called %(name)s.", { old: name, name: change.name });
    case "strike":
      return _("%(name)s is taken off the list.", { name });
    case "merge":
      return _("%(name)s and %(other)s are one person.", { name, other: change.into.name });
    case "match":
      return _("A match is added: %(names)s.", {
        names: change.people.map((each) => isolate(each.name)).join(", "),
      });
    case "take_out":
    case "drop":
      return _("A match was taken out of the evening.");
    case "void":
    case "seat":
      return _("A match is corrected.");
    case "pay":
      return paid(evening, change.from.name, change.to.name, hundredths(change.amount));
    case "decide":
    case "take_back":
      return _("A payment is corrected.");
    case "rules":
      return _("The stake or the rules were changed.");
    case "end":
      return change.ended ? _("End the evening") : _("Reopen the evening");
  }
}

/**
 * A sentence for each payment that one version of an evening has, and the other lacks. Two phones
 * may each record the same payment. Such records share a `paymentId`, and `firstRecords` gives one
 * of each.
 */
function paymentsOnlyIn(one: Evening, other: Evening) {
  const isInTheOther = (record: Paid) =>
    other.paid.some((each) => each.id === record.id || paymentId(each) === paymentId(record));
  return firstRecords(one)
    .filter((record) => !isInTheOther(record))
    .map((record) => hasPaid(one, transferOf(record)));
}

/** A sentence for each change between two versions of an evening that moves money or names. */
export function news(before: Evening, after: Evening) {
  // A person's position may differ between the two versions. `who` gives their id and name, and
  // `find` looks those up, giving -1 if they are not there.
  const personAfter = (person: number) => find(after, who(before, person));
  const renamed = before.players.map((old, person) => {
    const name = after.players[personAfter(person)] ?? old;
    return name !== old && _("%(old)s is now called %(name)s.", { old, name });
  });
  const reseated = before.stages.map(({ tables }, index) => {
    const { match, people } = tables[0];
    const table = stageOf(after, match)?.tables[0];
    const isChanged = table && !same(table.people, people.map(personAfter));
    return isChanged && _("Who played %(match)s was corrected.", { match: matchName(index + 1) });
  });
  return [
    ...paymentsOnlyIn(after, before),
    ...paymentsOnlyIn(before, after).map((payment) => joined([_("Taken back:"), payment])),
    ...renamed,
    ...reseated,
    before.ended && !after.ended && _("This evening had ended, but goes on from another phone."),
    !same(before.rules, after.rules) && _("The stake or the rules were changed."),
  ].flatMap((line) => line || []);
}
