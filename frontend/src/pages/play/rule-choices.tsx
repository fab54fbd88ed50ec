// The play rules as the values of a form or of an address, and their boxes.

import type { PlayRules } from "../../cards/tricks.ts";
import { PLAY_RULES, STANDARD_PLAY } from "../../cards/tricks.ts";
import { playRuleWords } from "../../cards/words.ts";

export const playRuleValues = (rules: PlayRules): Record<string, string> =>
  Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, `${value}`]));

/** A rule that is lacking is the standard one, and one that is unknown is undefined. */
export const playRulesIn = (values: Record<string, string>) =>
  Object.fromEntries(
    Object.entries({ ...playRuleValues(STANDARD_PLAY), ...values })
      .filter(([key]) => Object.keys(PLAY_RULES).includes(key))
      .map(([key, text]) => [key, PLAY_RULES[key].find((it) => `${it}` === text.toLowerCase())]),
  ) as PlayRules;

export function PlayRule({
  name,
  rules,
  onChoice,
}: {
  name: string;
  rules: PlayRules;
  onChoice: (values: Record<string, string>) => void;
}) {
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
