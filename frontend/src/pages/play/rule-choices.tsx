// The play rules, which are the house rules about playing the cards, such as whether a trick must
// be beaten. This file turns them into the texts of a form or an address and back, and draws the
// controls for choosing them. `PLAY_RULES` has the values that each rule can take.

import type { PlayRules } from "../../cards/tricks.ts";
import { PLAY_RULES, STANDARD_PLAY } from "../../cards/tricks.ts";
import { playRuleWords } from "../../cards/words.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { _ } from "../../wording/language.ts";

/** The name of a form's box for the player's name. The player has seat 0. */
export const NAME = "players-0";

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

/** The words for each value of a choice. */
type ChoiceWords = Record<string, [label: string, gist: string]>;

/** A radio button for each value, with its label and a line of explanation. */
export const Choices = ({
  form,
  name,
  words,
}: {
  form: Form;
  name: string;
  words: ChoiceWords;
}) => (
  <>
    {Object.entries(words).map(([value, [label, gist]]) => (
      <label class="choice">
        <input {...form.choice(name, value)} />
        <span>
          <b>{label}</b> <small>{gist}</small>
        </span>
      </label>
    ))}
  </>
);

/** A form's boxes for all the play rules. The one that matters most comes first. */
export function PlayRuleBoxes({ form }: { form: Form }) {
  const play_rules = playRulesIn(form.values);
  const mustBeatWords: ChoiceWords = {
    false: [_("Follow suit"), _("Any card of the suit led will do.")],
    true: [_("Beat the trick"), _("Play a higher card if you can, as in many apps.")],
  };
  return (
    <fieldset>
      <legend>{_("Play rules")}</legend>
      <Choices form={form} name="must_beat" words={mustBeatWords} />
      <details>
        <summary>{_("More play rules")}</summary>
        {Object.keys(PLAY_RULES).map(
          (name) =>
            name !== "must_beat" && (
              <PlayRule name={name} rules={play_rules} onChoice={(values) => form.set(values)} />
            ),
        )}
      </details>
    </fieldset>
  );
}
