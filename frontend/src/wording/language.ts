// Translation, and how numbers are written. This folder says what `calculator.wording` says, from
// the same catalogues.

export type Figures = Record<string, unknown>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Fence in an Urdu name, which would carry the numbers after it along. */
export const isolate = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u200e${text}\u200e` : text);

/** A catalogue with the English texts as its keys would be twice the size. `hatch_build.py` has this too. */
function keyOf(text: string) {
  let hash = 0;
  for (const letter of text) hash = (hash * 31 + Number(letter.codePointAt(0))) % 16_777_213;
  return hash;
}

/** Each language's translations, by `keyOf` the English text. */
const catalogues: Record<string, Record<string, string>> = {};
let language = "en";

export const addTexts = (code: string, texts: Record<string, string>) =>
  Object.assign((catalogues[code] ??= {}), texts);

export const speak = (code: string) => void (language = code);

/** `make messages` finds the texts to translate, so each must be a plain literal. */
export function _(text: string, figures: Figures = {}) {
  const translated = catalogues[language]?.[keyOf(text)] ?? text;
  return translated.replace(/%\((\w+)\)s/g, (_whole, key) => isolate(`${figures[key]}`));
}

/** Every count here is 1 or more, so two forms serve all our languages. */
export function ngettext(singular: string, plural: string, num: number, figures: Figures = {}) {
  const text = num === 1 ? singular : plural;
  return _(text, { num, ...figures });
}

/** Such as "Asha, Bikash and Deepa". */
export function listed(items: string[]) {
  const others = items.map(isolate);
  const last = others.pop() ?? "";
  return others.length ? _("%(others)s and %(last)s", { others: others.join(", "), last }) : last;
}

export const inRound = (round: number, message: string) =>
  _("Round %(round)s: %(message)s", { round, message });

/** Always one decimal and a real minus sign. */
export function showPoints(tenths: number, signed = false) {
  return (tenths < 0 ? "−" : signed && tenths ? "+" : "") + (Math.abs(tenths) / 10).toFixed(1);
}

export const showCount = (count: number | string | null) =>
  count === null ? "?" : count === "made" ? "✓" : `${count}`;

/** The parts that are there, as one text. */
export const joined = (parts: unknown[], between = " ") => parts.filter(Boolean).join(between);

export const keepsNothing = () =>
  _("This browser’s storage is full or turned off, so do not close or reload the page.");
