// Translation, and how numbers are written. This folder says what `calculator.wording` says, from
// the same catalogues.

/** @typedef {Record<string, unknown>} Figures */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Fence in an Urdu name, which would carry the numbers after it along. @param {string} text */
export const isolate = (text) => (RIGHT_TO_LEFT.test(text) ? `\u200e${text}\u200e` : text);

/** A catalogue with the English texts as its keys would be twice the size. `hatch_build.py` has this too. @param {string} text */
function keyOf(text) {
  let hash = 0;
  for (const letter of text) hash = (hash * 31 + Number(letter.codePointAt(0))) % 16_777_213;
  return hash;
}

/** Each language's translations, by `keyOf` the English text. @type {Record<string, Record<string, string>>} */
const catalogues = {};
let language = "en";

/** @param {string} code @param {Record<string, string>} texts */
export const addTexts = (code, texts) => Object.assign((catalogues[code] ??= {}), texts);

/** @param {string} code */
export const speak = (code) => void (language = code);

/**
 * `make messages` finds the texts to translate, so each must be a plain literal.
 * @param {string} text @param {Figures} figures
 */
export function _(text, figures = {}) {
  const translated = catalogues[language]?.[keyOf(text)] ?? text;
  return translated.replace(/%\((\w+)\)s/g, (_whole, key) => isolate(`${figures[key]}`));
}

/** Every count here is 1 or more, so two forms serve all our languages. @param {string} singular @param {string} plural @param {number} num @param {Figures} figures */
export function ngettext(singular, plural, num, figures = {}) {
  const text = num === 1 ? singular : plural;
  return _(text, { num, ...figures });
}

/** Such as "Asha, Bikash and Deepa". @param {string[]} items */
export function listed(items) {
  const others = items.map(isolate);
  const last = others.pop() ?? "";
  return others.length ? _("%(others)s and %(last)s", { others: others.join(", "), last }) : last;
}

/** @param {number} round @param {string} message */
export const inRound = (round, message) => _("Round %(round)s: %(message)s", { round, message });

/** Always one decimal and a real minus sign. @param {number} tenths */
export function showPoints(tenths, signed = false) {
  return (tenths < 0 ? "−" : signed && tenths ? "+" : "") + (Math.abs(tenths) / 10).toFixed(1);
}

/** @param {number | string | null} count */
export const showCount = (count) => (count === null ? "?" : count === "made" ? "✓" : `${count}`);

/** The parts that are there, as one text. @param {unknown[]} parts */
export const joined = (parts, between = " ") => parts.filter(Boolean).join(between);

export const keepsNothing = () =>
  _("This browser’s storage is full or turned off, so do not close or reload the page.");
