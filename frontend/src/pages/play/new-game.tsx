// The form that starts a game against the bots, and the games that this phone knows of.
//
// There are two kinds of rules. `play_rules` say which cards may be played, and `rules` say how the
// match is scored. The `level` is how well the bots play.

import { longDate } from "../../browser/reference.ts";
import { levelWords } from "../../cards/words.ts";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { Frame, ServerLink } from "../../parts/frame.tsx";
import { practiceMatches } from "../../parts/listing.ts";
import { href, presentQuery } from "../../parts/navigation.ts";
import { choicesOf, practiceMatch, startGame } from "../../parts/starting-a-game.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { headline, stage, titleOf } from "../../wording/results.ts";
import { FirstGame } from "./first-game.tsx";
import { PlayersRecord } from "./record.tsx";
import { Choices, NAME, PlayRuleBoxes, playRuleValues, playRulesIn } from "./rule-choices.tsx";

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

/** The form, which opens with the choices of the last game. */
function Choosing() {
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
        <PlayRuleBoxes form={form} />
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
      <div class="links">
        <ServerLink class="quiet" to="/friends">
          {_("Play with friends")}
        </ServerLink>
      </div>
      <PlayersRecord />
      {earlier.length > 0 && <h2>{_("Practice games")}</h2>}
      {earlier.length > 0 && <Earlier matches={earlier} />}
    </Frame>
  );
}

/** The page `/play`. With `?first`, it only asks whether the player is new to the game. */
export const NewGame = () => (presentQuery().has("first") ? <FirstGame /> : <Choosing />);
