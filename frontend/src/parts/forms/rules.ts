// Turning a match's rules into the texts of a form, and reading them back. `reference` has the
// server's description of each rule, and the presets, which are named sets of rules.
//
// A rule's description is a `RuleKind`. Its `range` has the lowest and highest number that it
// takes, if any, and its `words` are its other values, each as a pair of the value and its label. A
// `Fault` is a message, and the name of the form's input (`box`) that it is about.

import type { RuleKind } from "../../browser/reference.ts";
import { reference } from "../../browser/reference.ts";
import type { Match, Rules } from "../../scoring/match.ts";
import { highestCall, same, tricksPerRound } from "../../scoring/match.ts";
import { readTyped, splitAmount } from "../../scoring/notation.ts";
import { tidy } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";
import { showAmount } from "../../wording/results.ts";
import type { Fault, Values } from "./form.tsx";

const LONGEST_CURRENCY = 4;

/**
 * The rules about money, turned off. To players these two are no house rules: they have boxes of
 * their own, and no preset touches them.
 */
export const NO_MONEY = { stake: null, currency: null };

export const houseRules = () => reference.rules.filter(({ key }) => !(key in NO_MONEY));

/** The name of the preset that has these house rules, or "own". */
export const presetOf = (rules: Rules) =>
  Object.keys(reference.presets).find((name) =>
    same(reference.presets[name].rules, { ...rules, ...NO_MONEY }),
  ) ?? "own";

/** The form's values for the preset and each house rule, but not for the stake or the currency. */
export const houseRuleValues = (rules: Rules): Values => ({
  preset: presetOf(rules),
  ...Object.fromEntries(houseRules().map(({ key }) => [key, `${rules[key] ?? ""}`])),
});

export const ruleValues = (rules: Rules): Values => ({
  ...houseRuleValues(rules),
  stake: `${rules.stake ?? ""}`,
  currency: rules.currency ?? "",
});

/** The texts of a form's stake and currency. A sign that was typed with the stake is the currency. */
function moneyIn({ stake = "", currency = "" }: Values) {
  const typed = splitAmount(stake);
  const isASign = typed.currency && [...typed.currency].length <= LONGEST_CURRENCY;
  return { stake: typed.number.trim(), currency: isASign ? typed.currency : currency.trim() };
}

/** Write so many times a form's stake as an amount. It is "" if the box holds no stake. */
export function stakesIn(values: Values, times = 1) {
  const { stake, currency } = moneyIn(values);
  const units = readTyped(stake);
  return units && units > 0 ? showAmount(100 * units * times, currency) : "";
}

/** What a form has chosen, such as "Standard · No stake". */
export function rulesInBrief(values: Values) {
  const preset = Object.values(reference.presets).find(({ rules }) =>
    houseRules().every(({ key }) => `${rules[key] ?? ""}` === values[key]),
  );
  const amount = stakesIn(values) || values.stake.trim();
  const stake = amount ? _("Stake %(amount)s", { amount }) : _("No stake");
  return `${preset?.label ?? _("House rules")} · ${stake}`;
}

/** The value that one rule has among these rules, as the user would read it. */
export const ruleInWords = ({ key, words }: RuleKind, rules: Rules) =>
  words.find(([word]) => word === rules[key])?.[1] ?? `${rules[key] ?? _("none")}`;

/** The descriptions of the rules in which two sets differ. */
export const differing = (one: Rules, other: Rules) =>
  reference.rules.filter(({ key }) => (one[key] ?? null) !== (other[key] ?? null));

/** Read the box of a rule that takes a short text. */
function readSign(typed: string, most: number) {
  const text = tidy(typed);
  if ([...text].length <= most && !/\p{Cc}/u.test(text)) return { value: text || null };
  return { message: _("“%(text)s” is too long: %(most)s characters at most.", { text, most }) };
}

/** Read one rule's box. The result has the rule's value, or a message that says what is wrong. */
function readRule(kind: RuleKind, text: string): { value?: unknown; message?: string } {
  const { label, range, inTenths, optional, words, longestText } = kind;
  if (longestText) return readSign(text, longestText);
  const [word] = words.find(([each]) => `${each}` === text) ?? [];
  if (word !== undefined) return { value: word };
  if (!range) return { value: words[0][0] }; // A rule of words alone falls back on its first.
  if (!text && optional) return { value: null };
  const [low, high] = range;
  // With 10 parts, `readTyped` allows one decimal and returns tenths. It gives null for no number.
  const parts = inTenths ? 10 : 1;
  const value = (readTyped(text, parts) ?? NaN) / parts;
  if (value >= low && value <= high) return { value };
  const figures = { rule: `“${label}”`, low, high, value: text };
  const message = inTenths
    ? _(
        "The rule %(rule)s takes points from %(low)s to %(high)s, with one decimal at most, not “%(value)s”.",
        figures,
      )
    : _(
        "The rule %(rule)s takes a whole number from %(low)s to %(high)s, not “%(value)s”.",
        figures,
      );
  return { message };
}

/**
 * The fault in rules that contradict each other, or that do not work for this many players.
 * `min_call_sum` is the least that a round's calls must add up to. Making a call of `big_call` or
 * more earns `big_call_reward`, which may be the match. `qualify` is how many players go through
 * from a tournament's table. A rule that is off is null.
 */
function unplayable(match: Match): Fault | undefined {
  const { min_call, min_call_sum, big_call, big_call_reward, qualify } = match.rules;
  const highest = highestCall(match);
  const players = match.players.length;
  if (min_call > highest) {
    const figures = { value: min_call, limit: highest };
    return {
      box: "min_call",
      message: _("The lowest call, %(value)s, is above the highest, %(limit)s.", figures),
    };
  }
  if (Number(min_call_sum) > highest * players) {
    const figures = { value: min_call_sum, limit: highest * players };
    return {
      box: "min_call_sum",
      message: _("No calls can add up to %(value)s: they reach %(limit)s at most.", figures),
    };
  }
  if (big_call && big_call_reward === "match" && 2 * big_call <= tricksPerRound(match)) {
    const figures = { value: big_call, limit: Math.floor(tricksPerRound(match) / 2) + 1 };
    const message = _(
      "Two players could each make a call of %(value)s. To win the match it must be %(limit)s or more.",
      figures,
    );
    return { box: "big_call", message };
  }
  if (Number(qualify) < players) return undefined;
  const figures = { value: qualify, limit: players };
  return {
    box: "qualify",
    message: _(
      "%(value)s cannot go through: it must be fewer than the %(limit)s players.",
      figures,
    ),
  };
}

type MatchOrFault = { match: Match; fault?: undefined } | { match?: undefined; fault: Fault };

/** Read a form's rules, and make a match of them and `rest`. Or else give the first fault. */
export function underRules(values: Values, rest: Omit<Match, "rules">): MatchOrFault {
  const rules: Record<string, unknown> = {};
  const texts: Values = { ...values, ...moneyIn(values) };
  for (const kind of reference.rules) {
    const { value, message } = readRule(kind, (texts[kind.key] ?? "").trim());
    if (message) return { fault: { box: kind.key, message } };
    rules[kind.key] = value;
  }
  const match = { ...rest, rules: rules as Rules };
  const fault = unplayable(match);
  return fault ? { fault } : { match };
}
