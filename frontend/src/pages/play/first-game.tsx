// The one question before a phone's first game against the bots: is the player new to Callbreak?
// The answer chooses the bots and the rules, which the form at `/play` can change later.

import { store } from "../../browser/store.ts";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { Frame } from "../../parts/frame.tsx";
import { EXPERIENCE, choicesOf, practiceMatch, startGame } from "../../parts/starting-a-game.ts";
import { _ } from "../../wording/language.ts";
import { NAME } from "./rule-choices.tsx";

export function FirstGame() {
  const form = useForm(() => ({ [NAME]: "" }));

  function answer(isNew: boolean) {
    store.set(EXPERIENCE, { isNew });
    const choices = { ...choicesOf(), name: form.values[NAME] };
    const sheet = form.checked(practiceMatch(choices));
    // The game takes this page's place in the history, so that Back does not ask again.
    if (sheet) startGame(choices, sheet, { replace: true });
  }

  return (
    <Frame title={_("Are you new to Callbreak?")}>
      <div class="answers">
        <button onClick={() => answer(true)}>
          <b>{_("Yes, I am new")}</b>
          <small>{_("Easy bots. You need only follow suit.")}</small>
        </button>
        <button onClick={() => answer(false)}>
          <b>{_("No, I know the game")}</b>
          <small>{_("Strong bots. You must beat the trick if you can, as in many apps.")}</small>
        </button>
      </div>
      <form onSubmit={instead(() => (document.activeElement as HTMLElement).blur())}>
        <Field form={form} name={NAME} label={_("Your name on the sheet (optional)")} />
        <FaultText form={form} of={/^players-[123]/} />
      </form>
      <p class="hint">{_("You can choose other bots and rules later, under More.")}</p>
    </Frame>
  );
}
