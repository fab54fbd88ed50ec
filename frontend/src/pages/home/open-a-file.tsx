// Home's "Open a saved file", and choosing between the file's versions and this phone's.

import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { warn } from "../../parts/navigation.ts";
import type { Match } from "../../scoring/match.ts";
import { score } from "../../scoring/result.ts";
import { _, isolate, showPoints } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";
import type { Answer, Question, SavedFile } from "./saved-file.ts";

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

function Choosing({
  question,
  left,
  onAnswer,
  onCancel,
}: {
  question: Question;
  left: number;
  onAnswer: (answer: Answer, isForAll: boolean) => void;
  onCancel: () => void;
}) {
  const [isForAll, setForAll] = useState(false);
  const { title, text, versions, mayKeepBoth } = question;
  const button = (answer: Answer, label: string) => (
    // The next question takes this one's place, so a double tap must not answer both.
    <button onClick={({ detail }) => detail > 1 || onAnswer(answer, isForAll)}>{label}</button>
  );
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

export function OpenAFile() {
  const [file, setFile] = useState(undefined as SavedFile | undefined);
  const unanswered = file?.questions.filter(({ answer }) => !answer) ?? [];

  /** Open the file, once no question is left. */
  async function goOn(chosen: SavedFile) {
    const isReady = chosen.questions.every(({ answer }) => answer);
    setFile(isReady ? undefined : chosen);
    if (isReady) warn(await chosen.open());
    else redraw();
  }

  async function read({ target }: Event) {
    const box = target as HTMLInputElement;
    if (!box.files?.length) return;
    const { readFile } = await import("./saved-file.ts");
    const outcome = await readFile(box.files[0]);
    box.value = "";
    setFile(undefined);
    if (typeof outcome === "string") warn(outcome);
    else await goOn(outcome);
  }

  function onAnswer(answer: Answer, isForAll: boolean) {
    for (const question of isForAll ? unanswered : unanswered.slice(0, 1)) question.answer = answer;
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
