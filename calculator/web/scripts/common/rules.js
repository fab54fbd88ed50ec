// Reading the house rules from their form. The boxes say themselves what they take.

/** @import {Match, Rules} from "../scoring/match.js" */
import { highestCall, tricksPerRound } from "../scoring/match.js";
import { readTyped } from "../scoring/notation.js";
import { _ } from "../wording/language.js";

/** @typedef {{box: HTMLInputElement, message: string}} Fault */

/** @param {HTMLInputElement} box @returns {{value?: unknown, message?: string}} */
function readBox(box) {
  const word = box.form
    ?.querySelector(`[type=checkbox][name=${box.name}]:checked`)
    ?.getAttribute("value");
  const [text, { low, high, tenths, optional }] = [box.value.trim(), box.dataset];
  if (word) return { value: word };
  if (low === undefined) return { value: { true: true, false: false }[text] ?? text };
  if (!text && optional) return { value: null };
  const parts = tenths ? 10 : 1;
  const value = (readTyped(text, parts) ?? NaN) / parts;
  if (value >= Number(low) && value <= Number(high)) return { value };
  const figures = { rule: `“${box.labels?.[0].textContent}”`, low, high, value: text };
  const message = tenths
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

/** Rules that contradict each other, or that so many cannot play. @param {Match} match @returns {string[]} The rule and why. */
function unplayable(match) {
  const { min_call, min_call_sum, big_call, big_call_reward, qualify } = match.rules;
  const [highest, players, tricks] = [
    highestCall(match),
    match.players.length,
    tricksPerRound(match),
  ];
  if (min_call > highest) {
    return [
      "min_call",
      _("The lowest call, %(value)s, is above the highest, %(limit)s.", {
        value: min_call,
        limit: highest,
      }),
    ];
  }
  if (Number(min_call_sum) > highest * players) {
    const figures = { value: min_call_sum, limit: highest * players };
    return [
      "min_call_sum",
      _("No calls can add up to %(value)s: they reach %(limit)s at most.", figures),
    ];
  }
  if (big_call && big_call_reward === "match" && 2 * big_call <= tricks) {
    const figures = { value: big_call, limit: Math.floor(tricks / 2) + 1 };
    return [
      "big_call",
      _(
        "Two players could each make a call of %(value)s. To win the match it must be %(limit)s or more.",
        figures,
      ),
    ];
  }
  if (Number(qualify) < players) return [];
  return [
    "qualify",
    _("%(value)s cannot go through: it must be fewer than the %(limit)s players.", {
      value: qualify,
      limit: players,
    }),
  ];
}

/**
 * A match with no rounds, under the form's rules.
 * @param {HTMLFormElement} form @param {string[]} players
 * @returns {{match: Match, fault?: undefined} | {match?: undefined, fault: Fault}}
 */
export function emptyMatch(form, players) {
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[data-rule]")]);
  /** @type {Record<string, unknown>} */
  const rules = {};
  for (const box of boxes) {
    const { value, message } = readBox(box);
    if (message) return { fault: { box, message } };
    rules[box.name] = value;
  }
  const first_dealer = Math.min(Number(form.first_dealer.value || Infinity), players.length - 1);
  const match = {
    players,
    first_dealer,
    rules: /** @type {Rules} */ (rules),
    rounds: [],
    stopped: false,
  };
  const [rule, message] = unplayable(match);
  const box = boxes.find(({ name }) => name === rule);
  return box ? { fault: { box, message } } : { match };
}
