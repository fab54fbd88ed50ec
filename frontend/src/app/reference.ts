// What the forms need to know from Python, in the present language: `web/phone/reference.py`.

/** @import {Match, Rules} from "../scoring/match.js" */
import { addTexts } from "../wording/language.js";
import { fileInLanguage } from "./language.js";

/**
 * @typedef {object} RuleKind The values that a rule takes, and its words.
 * @property {keyof Rules} key
 * @property {string} label
 * @property {string} example
 * @property {[number, number] | null} range
 * @property {boolean} inTenths
 * @property {boolean} optional
 * @property {[string | boolean, string][]} words Each with what it says.
 *
 * @typedef {object} Reference
 * @property {string[]} months
 * @property {Match} example
 * @property {string} sample The picture on Home, as SVG.
 * @property {RuleKind[]} rules
 * @property {string[]} mostChanged The keys of the house rules that are offered first.
 * @property {Record<string, {label: string, gist: string, rules: Rules}>} presets
 */

export const reference = /** @type {Reference} */ ({});

export async function loadReference() {
  const { texts, ...rest } = await fileInLanguage("reference");
  addTexts(document.documentElement.lang, texts);
  Object.assign(reference, rest);
}

/** A browser knows the months in few of our languages. @param {string} day */
export function longDate(day) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${reference.months[month - 1]} ${year}`;
}
