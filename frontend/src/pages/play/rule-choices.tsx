// The play rules, which are the house rules about playing the cards, such as whether a trick must
// be beaten. This file turns them into the texts of a form or an address and back, and draws the
// list for choosing one. `PLAY_RULES` has the values that each rule can take.

import type { PlayRules } from "../../cards/tricks.ts";
import { PLAY_RULES, STANDARD_PLAY } from "../../cards/tricks.ts";
import { playRuleWords } from "../../cards/words.ts";

/** The play rules as texts, by their names. */
export const playRuleValues = (rules: PlayRules): Record<string, string> =>
  Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, `${value}`]));

/**
 * Read the play rules from texts, and ignore any other values. A rule that is lacking is the
 * standard one, and a rule whose text is none of its choices is undefined.
 */
export function playRulesIn(values: Record<string, string>) {
  const texts = { ...playRuleValues(STANDARD_PLAY), ...values };
  const rules: Record<string, unknown> = {};
  for (const [key, text] of Object.entries(texts)) {
    if (!Object.keys(PLAY_RULES).includes(key)) continue;
    rules[key] = PLAY_RULES[key].find((choice) => `${choice}` === text.toLowerCase());
  }
  return rules as PlayRules;
}

type PlayRuleProps = {
  /** Which rule is chosen here. */
  name: string;
  rules: PlayRules;
  onChoice: (values: Record<string, string>) => void;
};

/** The labelled list of one play rule's choices. */
export function PlayRule({ name, rules, onChoice }: PlayRuleProps) {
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
