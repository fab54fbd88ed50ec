// What the forms need to know from Python, in the present language: `web/phone/reference.py`.

import type { Match, Rules } from "../scoring/match.ts";
import { addTexts } from "../wording/language.ts";
import { fileInLanguage } from "./language.ts";

/** The values that a rule takes, and its words. */
export type RuleKind = {
  key: keyof Rules;
  label: string;
  example: string;
  range: [number, number] | null;
  inTenths: boolean;
  optional: boolean;
  /** Each with what it says. */
  words: [string | boolean, string][];
};

export type Reference = {
  months: string[];
  example: Match;
  /** The picture on Home, as SVG. */
  sample: string;
  rules: RuleKind[];
  /** The keys of the house rules that are offered first. */
  mostChanged: string[];
  presets: Record<string, { label: string; gist: string; rules: Rules }>;
};

export const reference = {} as Reference;

export async function loadReference() {
  const { texts, ...rest } = await fileInLanguage("reference");
  addTexts(document.documentElement.lang, texts);
  Object.assign(reference, rest);
}

/** A browser knows the months in few of our languages. */
export function longDate(day: string) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${reference.months[month - 1]} ${year}`;
}
