// What is typed into a form, and the message for the box that is at fault.

/** @import {ComponentChildren} from "preact" */
import { useState } from "preact/hooks";
import { redraw } from "../app/page.js";
import { newId } from "../keypad/ledger.js";
import { tabStore } from "../phone/store.js";
import { same } from "../scoring/match.js";
import { tidied } from "../scoring/text.js";
import { _ } from "../wording/language.js";

/** @import {Match} from "../scoring/match.js" */
/** @typedef {Record<string, string>} Values By the names of the server's plain forms. A tick is "y". */
/** @typedef {{box: string, message: string}} Fault */

const LONGEST_QUOTE = 20;
/** A date box takes any year: 26 becomes 0026, and a key too many 20266. */
const LIKELY_DAY = /^[12]\d{3}-/;

export class Form {
  constructor() {
    /** @type {Values} */
    this.values = {};
    /** @type {(news: Values) => void} */
    this.change = () => {};
    /** @type {Fault | null} */
    this.fault = null;
  }

  /** @param {Values} news */
  set(news) {
    this.fault = null;
    this.change(news);
    redraw();
  }

  /** The props of a box or a list. @param {string} name */
  box(name) {
    const take = (/** @type {Event} */ { target }) =>
      this.set({ [name]: /** @type {HTMLInputElement} */ (target).value });
    const isWrong = this.fault?.box === name;
    return {
      ...{ name, id: name, value: this.values[name] ?? "", onInput: take },
      "aria-invalid": isWrong || undefined,
      "aria-describedby": isWrong ? "fault" : undefined,
    };
  }

  /** The props of a radio button, or with `isTick` of a checkbox. @param {string} name */
  choice(name, value = "y", isTick = value === "y") {
    const checked = this.values[name] === value;
    const onChange = () => this.set({ [name]: isTick && checked ? "" : value });
    const type = /** @type {"radio"} */ (isTick ? "checkbox" : "radio");
    return { type, name, value, checked, onChange };
  }

  /** @param {Fault} fault */
  refuse(fault) {
    this.fault = fault;
    redraw();
    const box = document.getElementById(fault.box) ?? document.getElementById("fault");
    for (let part = box; part; part = part.parentElement)
      if (part instanceof HTMLDetailsElement) part.open = true;
    box?.focus();
    box?.scrollIntoView({ block: "center" });
  }

  /** The match as it would be stored, or undefined if a name, the title, the date or a note is refused. @param {Match} typed */
  checked(typed) {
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
    this.refuse({ box, message: messages[/** @type {keyof typeof messages} */ (code)] });
    return undefined;
  }
}

/**
 * A form whose values come back after a reload or Back, but not when it is opened anew.
 * @param {() => Values} initial
 */
export function useForm(initial) {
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

/** @param {{form: Form, of: string | RegExp}} props The name of the box, or "" for the whole form. */
export function FaultText({ form: { fault }, of }) {
  const isIts = fault && (of instanceof RegExp ? of.test(fault.box) : of === fault.box);
  return isIts ? (
    <p id="fault" class="error" role="alert">
      {fault.message}
    </p>
  ) : null;
}

/** @param {{form: Form, name: string, label: string, type?: string}} props */
export const Field = ({ form, name, label, type }) => (
  <div class="field">
    <label for={name}>{label}</label>
    <input {...form.box(name)} type={/** @type {"text"} */ (type)} dir="auto" />
    <FaultText form={form} of={name} />
  </div>
);

/** @param {{form: Form, name: string, label?: string, onChoice?: (value: string) => void, children: ComponentChildren}} props */
export function Select({ form, name, label, onChoice, children }) {
  const { onInput, ...box } = form.box(name);
  /** @param {Event} event */
  const choose = (event) =>
    onChoice ? onChoice(/** @type {HTMLSelectElement} */ (event.target).value) : onInput(event);
  return (
    <select {...box} aria-label={label} onChange={choose}>
      {children}
    </select>
  );
}

/** For `onSubmit`. @param {() => unknown} action */
export const instead = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
