// The editable sheet, a grid of text boxes for a whole match, with what surrounds it: the switches,
// the result and the rules. Both `/calculator` and a stored match's `/edit` draw this.
//
// `workOut` scores what is typed. It gives the match without its rounds (`empty`), and the scores
// (`scored`). While a rule is wrong, both are missing and `fault` says why.

import type { ComponentChildren } from "preact";
import { redraw } from "../../browser/page.ts";
import { Field, Select, instead } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import type { Match, Rules } from "../../scoring/match.ts";
import { _, inRound } from "../../wording/language.ts";
import { Suggestions } from "../../parts/members.tsx";
import { headline, payments } from "../../wording/results.ts";
import { inForce } from "../../wording/scores.ts";
import { oneMoreRound } from "./actions.ts";
import type { Draft } from "./drafts.ts";
import { Paper } from "./paper.tsx";
import { playersOf, workOut } from "./sheet.ts";

/**
 * The match that is typed. If anything in it is wrong or missing, that is pointed out on the page
 * and nothing is returned.
 */
export function wholeMatch(draft: Draft): Match | undefined {
  const { fault, scored } = workOut(draft.sheet);
  if (!scored) {
    if (fault) draft.form.refuse(fault);
    return undefined;
  }
  // There is a line for each round's row, and `said` is its problem in words.
  const wrongLine = scored.lines.find((line) => line.problem);
  if (!wrongLine?.problem) return draft.form.checked(scored.result.match);
  const { round } = wrongLine.problem;
  draft.notice = inRound(round, wrongLine.said);
  redraw();
  document.querySelector(`[data-row="${round}"]`)?.scrollIntoView({ block: "center" });
  return undefined;
}

type EditableProps = {
  /** What is typed, as the phone keeps it. */
  draft: Draft;
  title: string;
  /** The rules that the choice "As now" stands for. */
  rules: Rules;
  /** What goes between the title and the boxes. */
  above?: ComponentChildren;
  /** The main buttons, under the result. */
  actions: ComponentChildren;
  /** The lesser buttons, beside "One more round". */
  links?: ComponentChildren;
  /** What goes under the buttons. */
  below?: ComponentChildren;
};

/** The whole form. Enter moves among its boxes, so submitting it does nothing. */
export function Editable({ draft, title, rules, above, actions, links, below }: EditableProps) {
  const { sheet, form } = draft;
  const { empty, fault, scored } = workOut(sheet);
  form.values = sheet.values;
  return (
    <form id="form" class="grid" autocomplete="off" onSubmit={instead(() => {})}>
      <div>
        <h1 tabindex={-1}>{title}</h1>
        {above}
        <div class="switches">
          <label class="choice">
            <input {...form.choice("scores_only")} /> {_("Scores only")}
          </label>
          <label class="choice">
            <input {...form.choice("tools")} /> {_("Penalties and rounds")}
          </label>
        </div>
        <Suggestions />
        <Paper draft={draft} sheet={sheet} scored={scored} />
      </div>
      <div class="beside">
        <p id="headline" role="status">
          {scored ? headline(scored.result) : fault?.message}
        </p>
        <p id="payments">{scored && payments(scored.result).join(" ")}</p>
        <div class="actions">{actions}</div>
        <div class="links">
          <button type="button" class="quiet" onClick={() => draft.undoably(oneMoreRound)}>
            {_("One more round")}
          </button>
          {links}
        </div>
        {below}
        <p class="hint">
          {_(
            "A call box also takes a score: 4.2, or −4 or (4) for a miss. A block from a spreadsheet can be pasted. In a penalty box, +2 is a bonus.",
          )}
        </p>
        <p id="in-force" class="hint">
          {empty && inForce(empty)}
        </p>
        <details>
          <summary>{_("Rules, stake, title and date")}</summary>
          <Field form={form} name="title" label={_("Title (optional)")} />
          <Field form={form} name="played_on" label={_("Date")} type="date" />
          <div class="field">
            <label for="first_dealer">{_("Who deals first")}</label>
            <Select form={form} name="first_dealer">
              {playersOf(sheet).map((name, seat) => (
                <option value={seat}>{name}</option>
              ))}
            </Select>
          </div>
          <Stake form={form} />
          <RuleBoxes form={form} own={rules} ownLabel={_("As now")} />
        </details>
      </div>
    </form>
  );
}
