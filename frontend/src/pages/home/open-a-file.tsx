// Home's "Open a saved file", and choosing between the file's versions and this phone's. Only the
// static site, which has no server to import a file, shows it. `saved-file.ts` does the reading.

import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { warn } from "../../parts/navigation.ts";
import type { Match } from "../../scoring/match.ts";
import { score } from "../../scoring/result.ts";
import { _, isolate, showPoints } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";
import type { Answer, Question, SavedFile } from "./saved-file.ts";

/** One version of a match in a line: who leads or won, and the totals. */
function Version({ label, match }: { label: string; match: Match }) {
  const result = score(match);
  const totals = match.players.map(
    (name, seat) => `${isolate(name)}\u00a0${showPoints(result.totals[seat])}`,
  );
  return (
    <p>
      <b>{label}</b> {headline(result)} <small>{totals.join(" · ")}</small>
    </p>
  );
}

type ChoosingProps = {
  question: Question;
  /** How many questions are unanswered, with this one. */
  left: number;
  onAnswer: (answer: Answer, isForAll: boolean) => void;
  onCancel: () => void;
};

/** Asks whether to keep the file's version of something, this phone's, or both. */
function Choosing({ question, left, onAnswer, onCancel }: ChoosingProps) {
  const [isForAll, setForAll] = useState(false);
  const { title, text, versions, mayKeepBoth } = question;
  function button(answer: Answer, label: string) {
    // The next question takes this one's place, so a double tap must not answer both.
    function onClick(tap: MouseEvent) {
      if (tap.detail < 2) onAnswer(answer, isForAll);
    }
    return <button onClick={onClick}>{label}</button>;
  }
  return (
    <div
      id="versions"
      class="notice"
      role="alert"
      ref={(box) => box?.scrollIntoView({ block: "nearest" })}
    >
      <h2 dir="auto">{title}</h2>
      <p>{text}</p>
      {versions && <Version label={_("On this phone:")} match={versions.phone} />}
      {versions && <Version label={_("In the file:")} match={versions.file} />}
      {left > 1 && (
        <label class="choice">
          <input type="checkbox" checked={isForAll} onChange={() => setForAll(!isForAll)} />
          {_("Do the same for all %(count)s differences", { count: left })}
        </label>
      )}
      <div class="actions">
        {button("file", _("Use the file’s"))}
        {button("phone", _("Keep this phone’s"))}
        {mayKeepBoth && !isForAll && button("both", _("Keep both"))}
      </div>
      <button class="quiet" onClick={onCancel}>
        {_("Cancel")}
      </button>
    </div>
  );
}

/** The control that picks a file, and the questions that must be answered before it is opened. */
export function OpenAFile() {
  const [file, setFile] = useState<SavedFile | undefined>(undefined);
  const unanswered = file?.questions.filter(({ answer }) => !answer) ?? [];

  /** Open the file, once no question is left. */
  async function goOn(chosen: SavedFile) {
    const isReady = chosen.questions.every(({ answer }) => answer);
    setFile(isReady ? undefined : chosen);
    // `open` adds the file's contents to the phone, and `warn` shows its report at the top of Home.
    if (isReady) warn(await chosen.open());
    else redraw();
  }

  async function read({ target }: Event) {
    const box = target as HTMLInputElement;
    if (!box.files?.length) return;
    const { readFile } = await import("./saved-file.ts");
    const outcome = await readFile(box.files[0]);
    box.value = ""; // Otherwise choosing the same file again would do nothing.
    setFile(undefined);
    // A text says why the file cannot be opened.
    if (typeof outcome === "string") warn(outcome);
    else await goOn(outcome);
  }

  function onAnswer(answer: Answer, isForAll: boolean) {
    const answered = isForAll ? unanswered : unanswered.slice(0, 1);
    for (const question of answered) question.answer = answer;
    if (file) goOn(file);
  }

  return (
    <>
      <label class="quiet chooser">
        {_("Open a saved file")}
        <input class="unseen" type="file" accept=".json,application/json" onChange={read} />
      </label>
      {unanswered.length > 0 && (
        <Choosing
          question={unanswered[0]}
          left={unanswered.length}
          onAnswer={onAnswer}
          onCancel={() => setFile(undefined)}
        />
      )}
    </>
  );
}
