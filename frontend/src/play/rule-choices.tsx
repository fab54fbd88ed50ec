// The play rules as the values of a form or of an address, and their boxes.

/** @import {PlayRules} from "../cards/tricks.js" */
import { PLAY_RULES, STANDARD_PLAY } from "../cards/tricks.js";
import { playRuleWords } from "../cards/words.js";

/** @param {PlayRules} rules @returns {Record<string, string>} */
export const playRuleValues = (rules) =>
  Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, `${value}`]));

/** A rule that is lacking is the standard one, and one that is unknown is undefined. @param {Record<string, string>} values */
export const playRulesIn = (values) =>
  /** @type {PlayRules} */ (
    Object.fromEntries(
      Object.entries({ ...playRuleValues(STANDARD_PLAY), ...values })
        .filter(([key]) => Object.keys(PLAY_RULES).includes(key))
        .map(([key, text]) => [key, PLAY_RULES[key].find((it) => `${it}` === text.toLowerCase())]),
    )
  );

/** @param {{name: string, rules: PlayRules, onChoice: (values: Record<string, string>) => void}} props */
export function PlayRule({ name, rules, onChoice }) {
  const [label, words] = playRuleWords()[name];
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <select
        id={name}
        value={playRuleValues(rules)[name]}
        onChange={({ currentTarget: { value } }) => onChoice({ [name]: value })}
      >
        {Object.entries(words).map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </div>
  );
}
