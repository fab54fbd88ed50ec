// The form that starts a game against the bots, and the games that this phone knows of.
//
// There are two kinds of rules. `play_rules` say which cards may be played, and `rules` say how the
// match is scored. The `level` is how well the bots play.

import { longDate } from "../../browser/reference.ts";
import { PLAY_RULES } from "../../cards/tricks.ts";
import { levelWords } from "../../cards/words.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { Frame } from "../../parts/frame.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import { href } from "../../parts/navigation.ts";
import { choicesOf, practiceMatch, startGame } from "../../parts/starting-a-game.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { headline, stage, titleOf } from "../../wording/results.ts";
import { PlayRule, playRuleValues, playRulesIn } from "./rule-choices.tsx";

/**
 * The name of the form's box for the player's name. The player has seat 0, and bots have 1 to 3.
 */
const NAME = "players-0";

/** The words for each value of a choice. */
type ChoiceWords = Record<string, [label: string, gist: string]>;

/** A radio button for each value, with its label and a line of explanation. */
const Choices = ({ form, name, words }: { form: Form; name: string; words: ChoiceWords }) => (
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

/**
 * The list of this phone's games against the bots. An unfinished one has a `result.next`, and shows
 * its `stage`, such as "Round 4 of 5".
 */
const Earlier = ({ matches }: { matches: PhoneMatch[] }) => (
  <ul class="matches">
    {matches.map(({ address, ledger: { result } }) => (
      <li>
        <a href={href(`${address}/play`)}>
          <b>{isolate(titleOf(result.match))}</b>
          <span>{joined([result.next && stage(result), headline(result)], " · ")}</span>
          <small>{result.match.played_on && longDate(result.match.played_on)}</small>
        </a>
      </li>
    ))}
  </ul>
);

/** The page `/play`. Its form opens with the choices of the last game. */
export function NewGame() {
  // The game that was opened last comes first.
  const earlier = practiceMatches();
  const last = choicesOf(earlier[0]);
  const form = useForm(() => ({
    level: last.level,
    [NAME]: last.name,
    ...playRuleValues(last.play_rules),
    ...ruleValues(last.rules),
  }));
  const play_rules = playRulesIn(form.values);
  const mustBeatWords: ChoiceWords = {
    false: [_("Follow suit"), _("Any card of the suit led will do.")],
    true: [_("Beat the trick"), _("Play a higher card if you can, as in many apps.")],
  };

  function deal() {
    const choices = { ...last, level: form.values.level, name: form.values[NAME], play_rules };
    const { match, fault } = underRules(form.values, practiceMatch(choices));
    if (!match) return form.refuse(fault);
    const checked = form.checked(match);
    if (checked) startGame(choices, checked);
  }

  return (
    <Frame title={_("Play against three bots")}>
      <p class="hint">
        {_("The bots see only their own cards. Practice never counts on a leaderboard.")}
      </p>
      <form onSubmit={instead(deal)}>
        <fieldset>
          <legend class="unseen">{_("Play against three bots")}</legend>
          <Choices form={form} name="level" words={levelWords()} />
        </fieldset>
        <fieldset>
          <legend>{_("Play rules")}</legend>
          <Choices form={form} name="must_beat" words={mustBeatWords} />
          <details>
            <summary>{_("More play rules")}</summary>
            {Object.keys(PLAY_RULES).map(
              (name) =>
                name !== "must_beat" && (
                  <PlayRule
                    name={name}
                    rules={play_rules}
                    onChoice={(values) => form.set(values)}
                  />
                ),
            )}
          </details>
        </fieldset>
        <details>
          <summary>{_("Your name, and scoring")}</summary>
          <Field form={form} name={NAME} label={_("Your name on the sheet (optional)")} />
          <RuleBoxes form={form} own={last.rules} ownLabel={_("As last time")} />
        </details>
        <FaultText form={form} of={/^players-[123]/} />
        <div class="actions">
          <button class="primary">{_("Deal")}</button>
        </div>
      </form>
      {earlier.length > 0 && <h2>{_("Practice games")}</h2>}
      {earlier.length > 0 && <Earlier matches={earlier} />}
    </Frame>
  );
}
