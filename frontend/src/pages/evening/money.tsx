// Who pays whom, and recording the cash that has changed hands.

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
import { hasPaid, toPay } from "../../phone/evenings/words.ts";
import { digitValue, readTyped } from "../../scoring/notation.ts";
import { _ } from "../../wording/language.ts";
import { recordedTwice, settlingUp } from "./caveats.ts";
import type { Opened } from "./frame.tsx";
import { oneTap } from "./frame.tsx";

function record(
  { report: { evening }, change }: Opened,
  { payer, payee, amount: hundredths }: Transfer,
) {
  const amount = hundredths / 100;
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

/** Take back the records of a payment that this phone has, and no others. */
function takeBack({ report: { evening }, change }: Opened, first: Paid) {
  for (const each of evening.paid)
    if (paymentId(each) === paymentId(first)) change({ do: "take_back", payment: each.id });
}

/** Two phones may have recorded one payment. */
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

export const Payments = ({
  payments,
  id,
  ...opened
}: Opened & { payments: Transfer[]; id?: string }) => (
  <ul id={id} class="money">
    {payments.map((each) => {
      const text = toPay(opened.report.evening, each);
      return (
        <li key={text}>
          <span>{text}</span>
          {opened.mayEdit && (
            <button onClick={oneTap(() => record(opened, each))}>{_("Paid")}</button>
          )}
        </li>
      );
    })}
  </ul>
);

/** In hundredths, or 0 if it is no amount. */
export function readAmount(typed: string) {
  const text = typed.trim().replace(/\p{Nd}/gu, digitValue);
  const [, whole, decimals = ""] = /^(.*?)(?:[.,٫](\d\d?))?$/.exec(text) ?? [];
  const units = /^[\d, ]*$/.test(whole) ? readTyped(whole || "0") : null;
  const amount = (units ?? -1) * 100 + Number(decimals.padEnd(2, "0"));
  return amount > 0 && amount <= LARGEST_PAYMENT * 100 ? amount : 0;
}

/** A list of people, by their ids. */
const Person = ({
  form,
  name,
  label,
  report: { evening },
}: {
  form: Form;
  name: string;
  label: string;
  report: Opened["report"];
}) => (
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

function OtherPayment(opened: Opened) {
  const { report } = opened;
  const form = useForm(() => ({}));
  function save() {
    const [payer, payee] = [form.values.from, form.values.to].map((id) =>
      report.evening.ids.findIndex((ids) => ids.includes(id)),
    );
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
    record(opened, { payer, payee, amount });
    form.set({ from: "", to: "", amount: "" });
    document.getElementById("other-payment")?.removeAttribute("open");
  }
  return (
    <details id="other-payment">
      <summary>{_("Record another payment")}</summary>
      <form onSubmit={instead(save)}>
        <div class="pair">
          <Person form={form} name="from" label={_("Who paid")} report={report} />
          <Person form={form} name="to" label={_("To whom")} report={report} />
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

export function Money(opened: Opened) {
  const { report, mayEdit } = opened;
  const { evening, payments, hasMoney } = report;
  if (!hasMoney) return null;
  const paid = firstRecords(evening).reverse();
  return (
    <section>
      <h2>{settlingUp(report)}</h2>
      {doubtful(evening).map((each) => (
        <Doubt key={each.id} {...opened} record={each} />
      ))}
      {!payments.length && <p>{_("Nobody owes anything.")}</p>}
      <Payments {...opened} id="payments" payments={payments} />
      {paid.length > 0 && <h3>{_("Already paid")}</h3>}
      <ul id="paid" class="money">
        {paid.map((first) => (
          <li key={first.id}>
            <span>{hasPaid(evening, transferOf(first))}</span>
            {mayEdit && (
              <button class="quiet" onClick={oneTap(() => takeBack(opened, first))}>
                {_("Take back")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {mayEdit && <OtherPayment {...opened} />}
    </section>
  );
}
