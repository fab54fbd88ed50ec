// Home's "Open a saved file", and choosing between the file's versions and this phone's.

/** @import {Match} from "../scoring/match.js" */
/** @import {Answer, Question, SavedFile} from "./saved-file.js" */
import { useState } from "preact/hooks";
import { warn } from "../app/navigation.js";
import { redraw } from "../app/page.js";
import { score } from "../scoring/result.js";
import { _, isolate, showPoints } from "../wording/language.js";
import { headline } from "../wording/results.js";

/** @param {{label: string, match: Match}} props */
function Version({ label, match }) {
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

/** @param {{question: Question, left: number, onAnswer: (answer: Answer, isForAll: boolean) => void, onCancel: () => void}} props */
function Choosing({ question, left, onAnswer, onCancel }) {
  const [isForAll, setForAll] = useState(false);
  const { title, text, versions, mayKeepBoth } = question;
  /** @param {Answer} answer @param {string} label */
  const button = (answer, label) => (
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
  const [file, setFile] = useState(/** @type {SavedFile | undefined} */ (undefined));
  const unanswered = file?.questions.filter(({ answer }) => !answer) ?? [];

  /** Open the file, once no question is left. @param {SavedFile} chosen */
  async function goOn(chosen) {
    const isReady = chosen.questions.every(({ answer }) => answer);
    setFile(isReady ? undefined : chosen);
    if (isReady) warn(await chosen.open());
    else redraw();
  }

  /** @param {Event} event */
  async function read({ target }) {
    const box = /** @type {HTMLInputElement} */ (target);
    if (!box.files?.length) return;
    const { readFile } = await import("./saved-file.js");
    const outcome = await readFile(box.files[0]);
    box.value = "";
    setFile(undefined);
    if (typeof outcome === "string") warn(outcome);
    else await goOn(outcome);
  }

  /** @param {Answer} answer @param {boolean} isForAll */
  function onAnswer(answer, isForAll) {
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
