// What the app's forms share: the values that are typed, and the message for a box that is at
// fault. A "box" is one input, and is known by its name.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { tabStore } from "../../browser/store.ts";
import { newId } from "../../keypad/ledger.ts";
import type { Match } from "../../scoring/match.ts";
import { same } from "../../scoring/match.ts";
import { tidied } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

/** Each box's text, under the name that the server's own forms use. A ticked checkbox is "y". */
export type Values = Record<string, string>;

/** Why a form is refused. `box` is the name of the box at fault, or "" for the whole form. */
export type Fault = { box: string; message: string };

/** A message quotes at most this many characters of what was typed. */
const LONGEST_QUOTE = 20;
/**
 * A date whose year is from 1000 to 2999. A browser's date box takes any year: 26 becomes 0026, and
 * one key too many makes 20266.
 */
const LIKELY_DAY = /^[12]\d{3}-/;

/** The state of one form. `useForm` makes it. */
export class Form {
  values: Values;
  /** Puts new values into `values`, and stores them. `useForm` supplies it. */
  change: (news: Values) => void;
  fault: Fault | null;

  constructor() {
    this.values = {};
    this.change = () => {};
    this.fault = null;
  }

  /** Change some values, clear any fault, and draw the page again. */
  set(news: Values) {
    this.fault = null;
    this.change(news);
    redraw();
  }

  /** The props that tie an `input` or a `select` to the value with this name. */
  box(name: string) {
    const take = ({ target }: Event) => this.set({ [name]: (target as HTMLInputElement).value });
    const isWrong = this.fault?.box === name;
    return {
      name,
      id: name,
      value: this.values[name] ?? "",
      onInput: take,
      "aria-invalid": isWrong || undefined,
      "aria-describedby": isWrong ? "fault" : undefined,
    };
  }

  /** The props of a radio button that chooses `value`, or with `isTick` those of a checkbox. */
  choice(name: string, value = "y", isTick = value === "y") {
    const checked = this.values[name] === value;
    const onChange = () => this.set({ [name]: isTick && checked ? "" : value });
    // Preact's types take one kind of input at a time, and the two have the same props.
    const type = (isTick ? "checkbox" : "radio") as "radio";
    return { type, name, value, checked, onChange };
  }

  /** Show a fault, and move to its box, unfolding any section that hides it. */
  refuse(fault: Fault) {
    this.fault = fault;
    redraw();
    const box = document.getElementById(fault.box) ?? document.getElementById("fault");
    for (let part = box; part; part = part.parentElement)
      if (part instanceof HTMLDetailsElement) part.open = true;
    box?.focus();
    box?.scrollIntoView({ block: "center" });
  }

  /**
   * The match with its texts tidied, as it would be stored. If a name, the title, the date or a
   * note cannot be stored, the form shows that fault and the result is undefined.
   */
  checked(typed: Match) {
    if (this.values.played_on && !LIKELY_DAY.test(this.values.played_on)) {
      this.refuse({ box: "played_on", message: _("Write the year in four digits.") });
      return undefined;
    }
    const { match, problem } = tidied(typed);
    if (!problem) return match;
    // The problem names the box and its text, and for a text that is too long the `most` allowed.
    const { code, box, text: whole, most } = problem;
    // The quotation has a "?" for each character that cannot be shown.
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

/**
 * A form that starts with the values from `initial`. What is typed comes back after a reload or
 * Back, but not when the form is opened anew, nor if its initial values have changed.
 */
export function useForm(initial: () => Values) {
  const [form] = useState(() => {
    const made = new Form();
    const opening = initial();
    // The tab's store is sessionStorage, and holds the last form that was typed in.
    const kept = tabStore.get("form");
    // This id is kept in the browser's history, so it is the same after a reload or Back.
    const visit = history.state?.visit ?? newId();
    const isResumed = kept?.visit === visit && same(kept.opening, opening);
    made.values = isResumed ? kept.values : { ...opening };
    made.change = (news) => {
      if (!history.state?.visit) history.replaceState({ visit }, "");
      Object.assign(made.values, news);
      tabStore.set("form", { visit, opening, values: made.values });
    };
    return made;
  });
  return form;
}

/**
 * The form's message, if the fault is with this box. `of` is the box's name, a pattern for several
 * names, or "" for the whole form.
 */
export function FaultText({ form: { fault }, of }: { form: Form; of: string | RegExp }) {
  const isIts = fault && (of instanceof RegExp ? of.test(fault.box) : of === fault.box);
  return isIts ? (
    <p id="fault" class="error" role="alert">
      {fault.message}
    </p>
  ) : null;
}

type FieldProps = { form: Form; name: string; label: string; type?: string };

/** A box with its label, and its message if it is at fault. */
export const Field = ({ form, name, label, type }: FieldProps) => (
  <div class="field">
    <label for={name}>{label}</label>
    <input {...form.box(name)} type={type as "text"} dir="auto" />
    <FaultText form={form} of={name} />
  </div>
);

type SelectProps = {
  form: Form;
  name: string;
  /** A label for screen readers, if the page shows none. */
  label?: string;
  /** What to do with a choice. By default, the form's value is set to it. */
  onChoice?: (value: string) => void;
  children: ComponentChildren;
};

export function Select({ form, name, label, onChoice, children }: SelectProps) {
  const { onInput, ...box } = form.box(name);
  const choose = (event: Event) =>
    onChoice ? onChoice((event.target as HTMLSelectElement).value) : onInput(event);
  return (
    <select {...box} aria-label={label} onChange={choose}>
      {children}
    </select>
  );
}

/** Make an `onSubmit` handler that calls `action` instead of letting the browser send the form. */
export const instead = (action: () => unknown) => (event: Event) => {
  event.preventDefault();
  action();
};
