// Translation, and how numbers and lists are written. This folder says on the phone what
// `calculator/wording/` says on the server, from the same catalogues of translations.

/** The values that fill a message's placeholders, such as `name` for "%(name)s". */
export type Figures = Record<string, unknown>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Put left-to-right marks around a right-to-left text, such as an Urdu name. Without them, the
 * numbers that follow it would be drawn on its wrong side.
 */
export const isolate = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u200e${text}\u200e` : text);

/** The hash is taken modulo this prime, which is just under 2 ** 24. */
const PRIME = 16_777_213;

/**
 * The number under which a text's translation is kept. A catalogue with the English texts as its
 * keys would be twice the size. `hatch_build.py` writes the catalogues, and has the same function.
 */
function keyOf(text: string) {
  let hash = 0;
  for (const letter of text) hash = (hash * 31 + Number(letter.codePointAt(0))) % PRIME;
  return hash;
}

/** Each language's translations, by `keyOf` the English text. */
const catalogues: Record<string, Record<string, string>> = {};
let language = "en";

/** Add translations for the language with this code. A catalogue arrives in several parts. */
export function addTexts(code: string, texts: Record<string, string>) {
  catalogues[code] = { ...catalogues[code], ...texts };
}

/** Translate into the language with this code from now on. */
export function speak(code: string) {
  language = code;
}

/**
 * Translate an English text, and fill in its placeholders. `make messages` finds the texts to
 * translate by reading the source, so each must be a plain literal.
 */
export function _(text: string, figures: Figures = {}) {
  const translated = catalogues[language]?.[keyOf(text)] ?? text;
  return translated.replace(/%\((\w+)\)s/g, (_whole, key) => isolate(`${figures[key]}`));
}

/**
 * Translate the singular or the plural of a text, in which "%(num)s" is the count. Every count here
 * is 1 or more, so two forms serve all our languages.
 */
export function ngettext(singular: string, plural: string, num: number, figures: Figures = {}) {
  const text = num === 1 ? singular : plural;
  return _(text, { num, ...figures });
}

/** A list in words, such as "Asha, Bikash and Deepa". */
export function listed(items: string[]) {
  const others = items.map(isolate);
  const last = others.pop() ?? "";
  return others.length ? _("%(others)s and %(last)s", { others: others.join(", "), last }) : last;
}

export const inRound = (round: number, message: string) =>
  _("Round %(round)s: %(message)s", { round, message });

/** Tenths as points, always with one decimal and a real minus sign. `signed` adds a plus sign. */
export function showPoints(tenths: number, signed = false) {
  const size = (Math.abs(tenths) / 10).toFixed(1);
  if (tenths < 0) return `−${size}`;
  return signed && tenths ? `+${size}` : size;
}

/** A call or a count of tricks. An unknown count is "?" for a miss, and "✓" for a made call. */
export function showCount(count: number | string | null) {
  if (count === null) return "?";
  return count === "made" ? "✓" : `${count}`;
}

/** Join the parts into one text. Falsy parts are left out, so a part may be `condition && text`. */
export const joined = (parts: unknown[], between = " ") => parts.filter(Boolean).join(between);

/** The warning for a browser that cannot store what is entered. */
export const keepsNothing = () =>
  _("This browser’s storage is full or turned off, so do not close or reload the page.");
