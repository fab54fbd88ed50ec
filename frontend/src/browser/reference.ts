// The reference: what the app's forms need to know from the Python program, such as the house rules
// and their labels, in the present language. `calculator/web/phone/reference.py` writes it.

import type { Match, Rules } from "../scoring/match.ts";
import { addTexts } from "../wording/language.ts";
import { fileInLanguage } from "./language.ts";

/** One house rule: the values that it takes, and the words for it. */
export type RuleKind = {
  key: keyof Rules;
  label: string;
  /** A sentence that shows what the rule does. */
  example: string;
  /** The lowest and the highest number that it takes, or null if it takes no number. */
  range: [number, number] | null;
  /** Whether its number may have one decimal. */
  inTenths: boolean;
  /** Whether it may be left empty. */
  optional: boolean;
  /** How many characters it may have, if it takes any text. Otherwise this is 0. */
  longestText: number;
  /** The values that it takes other than numbers, each with its label. */
  words: [string | boolean, string][];
};

type Reference = {
  /** The names of the months, from January. */
  months: string[];
  /** The Nepali calendar, if the language is Nepali. `lengths` has the days of each month in turn. */
  bikramSambat: { firstYear: number; firstDay: string; lengths: number[]; months: string[] } | null;
  /** The signs of money that a form offers. */
  currencies: string[];
  /** The match of the worked example, which is the sample that newcomers are shown. */
  example: Match;
  /** The picture on the home page, as SVG. */
  sample: string;
  rules: RuleKind[];
  /** The keys of the house rules that are offered first. */
  mostChanged: string[];
  /** The ready-made sets of rules, by name. A `gist` says in a few words what is special. */
  presets: Record<string, { label: string; gist: string; rules: Rules }>;
};

/** The reference is empty until `loadReference` has finished. */
export const reference = {} as Reference;

/** Fetch the reference, and with it the translations that the match page does without. */
export async function loadReference() {
  const { texts, ...rest } = await fileInLanguage("reference");
  addTexts(document.documentElement.lang, texts);
  Object.assign(reference, rest);
}

/** Write 2026-01-02 as "2 January 2026". A browser knows the months in few of our languages. */
export function longDate(day: string) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${reference.months[month - 1]} ${year}`;
}

const MILLISECONDS_A_DAY = 24 * 3600_000;

/** A date for paper. In Nepali it is followed by the date in Bikram Sambat, if that is known. */
export function printedDate(day: string) {
  if (!reference.bikramSambat) return longDate(day);
  const { firstYear, firstDay, lengths, months } = reference.bikramSambat;
  let daysLeft = (Date.parse(day) - Date.parse(firstDay)) / MILLISECONDS_A_DAY;
  for (const [index, length] of lengths.entries()) {
    if (daysLeft >= 0 && daysLeft < length) {
      const year = firstYear + Math.floor(index / 12);
      return `${longDate(day)} (वि.सं. ${year} ${months[index % 12]} ${daysLeft + 1})`;
    }
    daysLeft -= length;
  }
  return longDate(day);
}
