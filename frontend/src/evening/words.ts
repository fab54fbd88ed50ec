// An evening in words.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Transfer} from "./account.js" */
/** @import {Evening, Paid} from "./changes.js" */
/** @import {Report, Row} from "./report.js" */
import { longDate } from "../app/reference.js";
import { same } from "../scoring/match.js";
import { _, isolate, joined } from "../wording/language.js";
import { pays, showAmount, titleOf } from "../wording/results.js";
import { transferOf } from "./account.js";
import { doubtful, find, firstRecords, paymentId, who } from "./changes.js";

/** @param {Evening} evening */
export const eveningTitle = ({ name }) => name || _("An evening");

/** @param {Evening} evening */
export const heading = (evening) => `${isolate(eveningTitle(evening))} · ${longDate(evening.day)}`;

/** @param {number} number */
export const matchName = (number) => _("Match %(number)s", { number });

/** @param {number} amount */
export const signed = (amount) =>
  (amount < 0 ? "−" : amount ? "+" : "") + showAmount(Math.abs(amount));

/** @param {Evening} evening @param {Transfer} transfer */
export const toPay = ({ players }, { payer, payee, amount }) =>
  pays(players[payer], players[payee], amount);

/** @param {Evening} evening @param {Transfer} transfer */
export const hasPaid = ({ players }, { payer, payee, amount }) =>
  _("%(name)s has paid %(amount)s to %(other)s.", {
    name: players[payer],
    amount: showAmount(amount),
    other: players[payee],
  });

/** @param {Row} row */
export function whyNotCounted({ number, played }) {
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

/** @param {Row} row */
export const hasNoNumbers = ({ number }) =>
  _("%(match)s has no numbers here yet. It may be being played on another phone.", {
    match: matchName(number),
  });

/** @param {PhoneMatch} match */
export const needsADecision = ({ ledger }) =>
  _("The payments are not final: some numbers of %(match)s wait for a decision on this phone.", {
    match: isolate(titleOf(ledger.shown.match)),
  });

/** @param {Evening} evening @param {Paid} record */
export const recordedTwice = (evening, record) =>
  joined([
    hasPaid(evening, transferOf(record)),
    _("Two phones have recorded this. It counts once, until someone says that it is two."),
  ]);

/** Every reason why the payments may still change. @param {Report} report */
export const whyNotFinal = ({ evening, notCounted, withoutNumbers, undecided }) => [
  ...notCounted.map(whyNotCounted),
  ...withoutNumbers.map(hasNoNumbers),
  ...undecided.map(needsADecision),
  ...doubtful(evening).map((record) => recordedTwice(evening, record)),
];

/** @param {Report} report */
export const settlingUp = (report) =>
  whyNotFinal(report).length ? _("Settling up so far") : _("Settling up");

/** What other phones have done that moves money or names. @param {Evening} before @param {Evening} after */
export function news(before, after) {
  /** @type {(one: Evening, other: Evening) => string[]} */
  const onlyIn = (one, other) =>
    firstRecords(one)
      .filter(
        (record) =>
          !other.paid.some(
            (each) => each.id === record.id || paymentId(each) === paymentId(record),
          ),
      )
      .map((record) => hasPaid(one, transferOf(record)));
  const now = (/** @type {number} */ person) => find(after, who(before, person));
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
