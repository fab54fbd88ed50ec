// The money of an evening, which is a series of matches among friends: who pays whom, and recording
// the cash that has changed hands.
//
// A `Transfer` is a payment as it is worked out, in hundredths. A `Paid` is one phone's record of a
// payment, and its amount is not in hundredths: it may be 12.5. Two phones may each have recorded
// the same payment. Their records then share a `paymentId`, and only the first counts. The later
// one is `doubtful` until someone says whether it is the same.
//
// A payer or a payee is a person: an index into the evening's list of names. A change names a
// person by `who`, which is their name and their id.

import type { Transfer } from "../../events/account.ts";
import { transferOf } from "../../events/account.ts";
import type { Paid } from "../../events/changes.ts";
import {
  LARGEST_PAYMENT,
  doubtful,
  firstRecords,
  isAlike,
  paymentId,
  who,
} from "../../events/changes.ts";
import { newId } from "../../keypad/ledger.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { FaultText, Select, instead, useForm } from "../../parts/forms/form.tsx";
import type { Report } from "../../phone/evenings/report.ts";
import { hasPaid } from "../../phone/evenings/words.ts";
import { digitValue, readTyped, splitAmount } from "../../scoring/notation.ts";
import { _ } from "../../wording/language.ts";
import { showAmount } from "../../wording/results.ts";
import { recordedTwice, whyNotFinal } from "./caveats.ts";
import type { Opened } from "./frame.tsx";
import { oneTap } from "./frame.tsx";
import { personWithId } from "./names.ts";

/**
 * Record that a payment was made. `seen` names the records of the same amount between the same
 * people that this phone knows of. That tells a second payment from another phone's record of the
 * same one.
 */
function recordPayment({ report: { evening }, change }: Opened, transfer: Transfer) {
  const { payer, payee } = transfer;
  const amount = transfer.amount / 100;
  const seen = evening.paid.filter((each) => isAlike(each, { payer, payee, amount }));
  change({
    do: "pay",
    payment: newId(),
    from: who(evening, payer),
    to: who(evening, payee),
    amount,
    seen: seen.map(({ id }) => id),
  });
}

/** Take back each record of this payment that this phone knows of. Any other record stays. */
function takeBack({ report: { evening }, change }: Opened, first: Paid) {
  for (const each of evening.paid)
    if (paymentId(each) === paymentId(first)) change({ do: "take_back", payment: each.id });
}

/** Asks whether a record that is like another phone's is the same payment, or a second one. */
function Doubt({ record, report, mayEdit, change }: Opened & { record: Paid }) {
  const decide = (isSame: boolean) =>
    oneTap(() => change({ do: "decide", payment: record.id, isSame }));
  return (
    <div class="warning doubt">
      <p>
        {recordedTwice(report.evening, record)} {mayEdit && _("Is it one payment?")}
      </p>
      {mayEdit && (
        <div class="actions">
          <button onClick={decide(true)}>{_("Yes, one payment")}</button>
          <button onClick={decide(false)}>{_("No, two payments")}</button>
        </div>
      )}
    </div>
  );
}

type PaymentsProps = Opened & { payments: Transfer[]; id?: string };

/** A list of who owes whom. The organiser has a button on each line, to record it as paid. */
export function Payments({ payments, id, ...opened }: PaymentsProps) {
  const { players, rules } = opened.report.evening;
  return (
    <ul id={id} class="money owed" hidden={!payments.length}>
      {payments.map((each) => {
        const people = { name: players[each.payer], other: players[each.payee] };
        const owes = _("%(name)s owes %(other)s", people);
        const amount = showAmount(each.amount, rules.currency);
        return (
          <li key={owes + amount}>
            <span>
              {owes} <b>{amount}</b>
            </span>
            {opened.mayEdit && (
              <button onClick={oneTap(() => recordPayment(opened, each))}>
                {_("Mark as paid")}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Whether a typed sign such as $ is of other money than the evening's. Rupees have many signs. */
function isAnotherCurrency(typed: string, own: string) {
  const isLocal = (sign: string) => !/\p{Sc}/u.test(sign) || /[₹₨৳]/.test(sign);
  return Boolean(typed) && typed !== own && !(isLocal(typed) && isLocal(own));
}

/**
 * Read a typed amount of money, such as Rs 12.50, in any script's digits. The result is in
 * hundredths, or is 0 if the text is not an amount that can be paid.
 */
function readAmount(typed: string) {
  const text = splitAmount(typed)
    .number.trim()
    .replace(/\p{Nd}/gu, digitValue);
  // A point or a comma before the last one or two digits begins the decimals.
  const [, whole, decimals = ""] = /^(.*?)(?:[.,٫](\d\d?))?$/.exec(text) ?? [];
  if (!/^[\d, ]*$/.test(whole)) return 0;
  const units = readTyped(whole || "0");
  if (units === null) return 0;
  const amount = units * 100 + Number(decimals.padEnd(2, "0"));
  return amount > 0 && amount <= LARGEST_PAYMENT * 100 ? amount : 0;
}

type PersonSelectProps = { form: Form; name: string; label: string; report: Report };

/**
 * A list from which to choose one of the evening's people. A person has an id from each phone that
 * added them, and the list's value is the first of those.
 */
const PersonSelect = ({ form, name, label, report: { evening } }: PersonSelectProps) => (
  <div class="field">
    <label for={name}>{label}</label>
    <Select form={form} name={name}>
      <option value="" />
      {evening.players.map((player, person) => (
        <option value={evening.ids[person][0]}>{player}</option>
      ))}
    </Select>
  </div>
);

/** The form that records a payment other than those that are proposed. */
function OtherPayment(opened: Opened) {
  const { report } = opened;
  const form = useForm(() => ({}));
  function save() {
    const payer = personWithId(report.evening, form.values.from);
    const payee = personWithId(report.evening, form.values.to);
    const amount = readAmount(form.values.amount ?? "");
    if (payer < 0 || payee < 0 || payer === payee)
      return form.refuse({
        box: payer < 0 ? "from" : "to",
        message: _("Choose two different people."),
      });
    if (!amount) {
      const message = _(
        "The amount must be above zero and at most %(most)s, with two decimals at most.",
        { most: LARGEST_PAYMENT },
      );
      return form.refuse({ box: "amount", message });
    }
    const { currency } = report.evening.rules;
    if (currency && isAnotherCurrency(splitAmount(form.values.amount).currency, currency)) {
      const message = _("This evening’s money is in %(currency)s.", { currency });
      return form.refuse({ box: "amount", message });
    }
    recordPayment(opened, { payer, payee, amount });
    form.set({ from: "", to: "", amount: "" });
    document.getElementById("other-payment")?.removeAttribute("open");
  }
  return (
    <details id="other-payment">
      <summary>{_("Record a payment")}</summary>
      <form onSubmit={instead(save)}>
        <div class="pair">
          <PersonSelect form={form} name="from" label={_("Who paid")} report={report} />
          <PersonSelect form={form} name="to" label={_("To whom")} report={report} />
        </div>
        <div class="field">
          <label for="amount">{_("Amount")}</label>
          <input {...form.box("amount")} inputmode="decimal" autocomplete="off" />
        </div>
        <FaultText form={form} of={/./} />
        <button>{_("Record the payment")}</button>
      </form>
    </details>
  );
}

/** The section "Who owes whom". An evening has none until there is money to speak of. */
export function Owing(opened: Opened) {
  const { report } = opened;
  const { evening, payments, hasMoney, standings } = report;
  const hasFinishedOne = standings.some(({ matches }) => matches);
  if (!hasMoney || !(hasFinishedOne || evening.paid.length)) return null;
  return (
    <section>
      <h2>{whyNotFinal(report).length ? _("Who owes whom so far") : _("Who owes whom")}</h2>
      {doubtful(evening).map((each) => (
        <Doubt key={each.id} {...opened} record={each} />
      ))}
      {!payments.length && <p>{_("Nobody owes anything.")}</p>}
      <Payments {...opened} id="payments" payments={payments} />
    </section>
  );
}

/** The payments that have been made, and the form for another. An evening with no money has none. */
export function Paying(opened: Opened) {
  const { report, mayEdit } = opened;
  const { evening, hasMoney } = report;
  if (!hasMoney) return null;
  const paid = firstRecords(evening).reverse();
  return (
    <section>
      {paid.length > 0 && <h2>{_("Already paid")}</h2>}
      <ul id="paid" class="money">
        {paid.map((first) => (
          <li key={first.id}>
            <span>{hasPaid(evening, transferOf(first))}</span>
            {mayEdit && (
              <button class="quiet" onClick={oneTap(() => takeBack(opened, first))}>
                {_("Undo")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {mayEdit && <OtherPayment {...opened} />}
    </section>
  );
}
