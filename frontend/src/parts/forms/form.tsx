// What is typed into a form, and the message for the box that is at fault.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { tabStore } from "../../browser/store.ts";
import { newId } from "../../keypad/ledger.ts";
import { same } from "../../scoring/match.ts";
import { tidied } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

import type { Match } from "../../scoring/match.ts";
/** By the names of the server's plain forms. A tick is "y". */
export type Values = Record<string, string>;

export type Fault = { box: string; message: string };

const LONGEST_QUOTE = 20;
/** A date box takes any year: 26 becomes 0026, and a key too many 20266. */
const LIKELY_DAY = /^[12]\d{3}-/;

export class Form {
  values: Values;
  change: (news: Values) => void;
  fault: Fault | null;

  constructor() {
    this.values = {};
    this.change = () => {};
    this.fault = null;
  }

  set(news: Values) {
    this.fault = null;
    this.change(news);
    redraw();
  }

  /** The props of a box or a list. */
  box(name: string) {
    const take = ({ target }: Event) => this.set({ [name]: (target as HTMLInputElement).value });
    const isWrong = this.fault?.box === name;
    return {
      ...{ name, id: name, value: this.values[name] ?? "", onInput: take },
      "aria-invalid": isWrong || undefined,
      "aria-describedby": isWrong ? "fault" : undefined,
    };
  }

  /** The props of a radio button, or with `isTick` of a checkbox. */
  choice(name: string, value = "y", isTick = value === "y") {
    const checked = this.values[name] === value;
    const onChange = () => this.set({ [name]: isTick && checked ? "" : value });
    const type = (isTick ? "checkbox" : "radio") as "radio";
    return { type, name, value, checked, onChange };
  }

  refuse(fault: Fault) {
    this.fault = fault;
    redraw();
    const box = document.getElementById(fault.box) ?? document.getElementById("fault");
    for (let part = box; part; part = part.parentElement)
      if (part instanceof HTMLDetailsElement) part.open = true;
    box?.focus();
    box?.scrollIntoView({ block: "center" });
  }

  /** The match as it would be stored, or undefined if a name, the title, the date or a note is refused. */
  checked(typed: Match) {
    if (this.values.played_on && !LIKELY_DAY.test(this.values.played_on)) {
      this.refuse({ box: "played_on", message: _("Write the year in four digits.") });
      return undefined;
    }
    const { match, problem } = tidied(typed);
    if (!problem) return match;
    const { code, box, text: whole, most } = problem;
    const letters = [...whole.replace(/[\p{Cc}\p{Cs}]/gu, "?")];
    const text =
      letters.slice(0, LONGEST_QUOTE).join("") + (letters.length > LONGEST_QUOTE ? "…" : "");
    const messages = {
      same_name: _("Two players are called %(name)s. Add an initial to one.", { name: whole }),
      not_text: _("“%(text)s” holds a control character. Type it again.", { text }),
      too_long: _("“%(text)s” is too long: %(most)s characters at most.", { text, most }),
    };
    this.refuse({ box, message: messages[code as keyof typeof messages] });
    return undefined;
  }
}

/** A form whose values come back after a reload or Back, but not when it is opened anew. */
export function useForm(initial: () => Values) {
  return useState(() => {
    const [form, opening, kept] = [new Form(), initial(), tabStore.get("form")];
    const visit = history.state?.visit ?? newId();
    const isResumed = kept?.visit === visit && same(kept.opening, opening);
    form.values = isResumed ? kept.values : { ...opening };
    form.change = (news) => {
      if (!history.state?.visit) history.replaceState({ visit }, "");
      tabStore.set("form", { visit, opening, values: Object.assign(form.values, news) });
    };
    return form;
  })[0];
}

/** @param props The name of the box, or "" for the whole form. */
export function FaultText({ form: { fault }, of }: { form: Form; of: string | RegExp }) {
  const isIts = fault && (of instanceof RegExp ? of.test(fault.box) : of === fault.box);
  return isIts ? (
    <p id="fault" class="error" role="alert">
      {fault.message}
    </p>
  ) : null;
}

export const Field = ({
  form,
  name,
  label,
  type,
}: {
  form: Form;
  name: string;
  label: string;
  type?: string;
}) => (
  <div class="field">
    <label for={name}>{label}</label>
    <input {...form.box(name)} type={type as "text"} dir="auto" />
    <FaultText form={form} of={name} />
  </div>
);

export function Select({
  form,
  name,
  label,
  onChoice,
  children,
}: {
  form: Form;
  name: string;
  label?: string;
  onChoice?: (value: string) => void;
  children: ComponentChildren;
}) {
  const { onInput, ...box } = form.box(name);
  const choose = (event: Event) =>
    onChoice ? onChoice((event.target as HTMLSelectElement).value) : onInput(event);
  return (
    <select {...box} aria-label={label} onChange={choose}>
      {children}
    </select>
  );
}

/** For `onSubmit`. */
export const instead = (action: () => unknown) => (event: Event) => {
  event.preventDefault();
  action();
};
