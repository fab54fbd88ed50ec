// The house rules as the values of a form, and reading them back.

/** @import {RuleKind} from "../app/reference.js" */
/** @import {Match, Rules} from "../scoring/match.js" */
/** @import {Fault, Values} from "./form.jsx" */
import { reference } from "../app/reference.js";
import { highestCall, same, tricksPerRound } from "../scoring/match.js";
import { readTyped } from "../scoring/notation.js";
import { _ } from "../wording/language.js";

/** To players the stake is no house rule: it has a box of its own, and no preset touches it. */
export const houseRules = () => reference.rules.filter(({ key }) => key !== "stake");

/** The name of the preset that has these house rules, or "own". @param {Rules} rules */
export const presetOf = (rules) =>
  Object.keys(reference.presets).find((name) =>
    same(reference.presets[name].rules, { ...rules, stake: null }),
  ) ?? "own";

/** @param {Rules} rules @returns {Values} */
export const houseRuleValues = (rules) => ({
  preset: presetOf(rules),
  ...Object.fromEntries(houseRules().map(({ key }) => [key, `${rules[key] ?? ""}`])),
});

/** @param {Rules} rules @returns {Values} */
export const ruleValues = (rules) => ({ ...houseRuleValues(rules), stake: `${rules.stake ?? ""}` });

/** What a form has chosen, such as "Standard · No stake". @param {Values} values */
export function rulesInBrief(values) {
  const preset = Object.values(reference.presets).find(({ rules }) =>
    houseRules().every(({ key }) => `${rules[key] ?? ""}` === values[key]),
  );
  const amount = values.stake.trim();
  const stake = amount ? _("Stake %(amount)s", { amount }) : _("No stake");
  return `${preset?.label ?? _("House rules")} · ${stake}`;
}

/** @param {RuleKind} kind @param {Rules} rules */
export const ruleInWords = ({ key, words }, rules) =>
  words.find(([word]) => word === rules[key])?.[1] ?? `${rules[key] ?? _("none")}`;

/** @param {Rules} one @param {Rules} other */
export const differing = (one, other) =>
  reference.rules.filter(({ key }) => one[key] !== other[key]);

/** @param {RuleKind} kind @param {string} text @returns {{value?: unknown, message?: string}} */
function readRule({ label, range, inTenths, optional, words }, text) {
  const [word] = words.find(([each]) => `${each}` === text) ?? [];
  if (word !== undefined || !range) return { value: word ?? words[0][0] };
  if (!text && optional) return { value: null };
  const [[low, high], parts] = [range, inTenths ? 10 : 1];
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

/** Rules that contradict each other, or that so many cannot play. @param {Match} match @returns {Fault | undefined} */
function unplayable(match) {
  const { min_call, min_call_sum, big_call, big_call_reward, qualify } = match.rules;
  const [highest, players] = [highestCall(match), match.players.length];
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

/**
 * A match under the form's rules.
 * @param {Values} values @param {Omit<Match, "rules">} rest
 * @returns {{match: Match, fault?: undefined} | {match?: undefined, fault: Fault}}
 */
export function underRules(values, rest) {
  /** @type {Record<string, unknown>} */
  const rules = {};
  for (const kind of reference.rules) {
    const { value, message } = readRule(kind, (values[kind.key] ?? "").trim());
    if (message) return { fault: { box: kind.key, message } };
    rules[kind.key] = value;
  }
  const match = { ...rest, rules: /** @type {Rules} */ (rules) };
  const fault = unplayable(match);
  return fault ? { fault } : { match };
}
