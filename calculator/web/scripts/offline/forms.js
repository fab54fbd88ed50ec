// Reading a match from the form that starts one, or from the editable sheet, and filling those in.

/** @import {Match, Rules} from "../scoring/match.js" */
/** @import {TextProblem} from "../scoring/text.js" */
import { emptyMatch } from "../common/rules.js";
import { all } from "../grid/paper.js";
import { tidied } from "../scoring/text.js";
import { _ } from "../wording/language.js";
import { inForce } from "../wording/scores.js";
import { pointOut } from "./notices.js";

const LONGEST_QUOTE = 20;

/** @param {TextProblem} problem */
function worded({ code, text: whole, most, seat = 0 }) {
  const letters = [...whole.replace(/[\p{Cc}\p{Cs}]/gu, "?")];
  const text =
    letters.slice(0, LONGEST_QUOTE).join("") + (letters.length > LONGEST_QUOTE ? "…" : "");
  if (code === "no_name") return _("Player %(number)s needs a name.", { number: seat + 1 });
  if (code === "same_name")
    return _("Two players are called %(name)s. Add an initial to one.", { name: whole });
  if (code === "not_text")
    return _("“%(text)s” holds a control character. Type it again.", { text });
  return _("“%(text)s” is too long: %(most)s characters at most.", { text, most });
}

/** @param {HTMLFormElement} form @param {string} name */
export const boxOf = (form, name) => all(form, `[name=${name}]`)[0];

/**
 * Null if a box is wrong: then it has its message.
 * @param {HTMLFormElement} form @param {string[]} players
 * @param {(empty: Match) => Partial<Match>} rest What else the form holds.
 */
export function readMatch(form, players, rest) {
  const { match: empty, fault } = emptyMatch(form, players);
  if (fault) return pointOut(fault);
  const { match, problem } = tidied({
    ...empty,
    title: boxOf(form, "title").value,
    ...rest(empty),
  });
  return problem ? pointOut({ box: boxOf(form, problem.box), message: worded(problem) }) : match;
}

/** As a box shows it. @param {unknown} value */
const asText = (value) => `${value ?? ""}`;

/**
 * Choose the preset that has a match's rules, or else offer them as one more.
 * @param {HTMLFormElement} form @param {Match | undefined} match
 */
export function offerRules(form, match) {
  const [own, ...presets] = all(form, "[name=preset]");
  const rules = /** @type {Record<string, Rules[keyof Rules]>} */ (match?.rules ?? {});
  const boxesOf = (/** @type {HTMLElement} */ radio) =>
    Object.entries(JSON.parse(radio.dataset.boxes ?? ""));
  const isEqual = (/** @type {string[]} */ [key, text]) =>
    text === asText(rules[key]) || (text && Number(text) === rules[key]);
  const chosen = presets.find((radio) => !match || boxesOf(radio).every(isEqual)) ?? own;
  if (match && chosen === own) {
    own.dataset.boxes = JSON.stringify(
      Object.fromEntries(boxesOf(own).map(([key]) => [key, asText(rules[key])])),
    );
    all(own.labels?.[0] ?? form, "small")[0].textContent = inForce({
      ...match,
      rules: { ...match.rules, stake: null },
    });
  } else own.labels?.[0].remove();
  chosen.checked = true;
  chosen.dispatchEvent(new Event("change"));
  boxOf(form, "stake").value = asText(rules.stake);
}
