// The forms that repair a match that was set up wrongly: its names, its seats and its rules.
//
// Each form saves only what the user has changed in it, so whatever other phones save meanwhile
// stays. `seen` is the match as it was when the form was opened, and `mine` is what the form makes
// of it.
//
// `ledger.shown` is the match's state on this phone. Beside the `match` itself it has the
// `seating`, which is the id of the player in each seat, and any `event` (an evening or a
// tournament) that the match is part of. A form's fault with the box "" belongs to the whole form.

import { useRef, useState } from "preact/hooks";
import { FaultText, Field, Select, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import { differing, ruleInWords, ruleValues, underRules } from "../../parts/forms/rules.ts";
import { NameBoxes, detailValues, detailsIn } from "../../parts/forms/seats.tsx";
import { Frame, ServerLink } from "../../parts/frame.tsx";
import { toItsEvent } from "../../parts/match-links.tsx";
import { Suggestions } from "../../parts/members.tsx";
import type { Opened } from "../../parts/opening.tsx";
import { saveEdit } from "../../parts/saving.ts";
import { reseated } from "../../scoring/editing.ts";
import type { Match } from "../../scoring/match.ts";
import { roundProblem, same } from "../../scoring/match.ts";
import { score } from "../../scoring/result.ts";
import { worded } from "../../wording/changes.ts";
import { _, inRound, showPoints } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";

/** The form for the names, the first dealer, the title and the date. */
export function DetailsForm(opened: Opened) {
  const [seen] = useState(opened.match.ledger.shown);
  const form = useForm(() => detailValues(seen.match));
  function save() {
    const mine = form.checked({ ...seen.match, ...detailsIn(form.values) });
    if (!mine) return;
    if (seen.event && !same(mine.players, seen.match.players)) {
      const message = _("Correct a name, or change who plays, on the event’s page.");
      return form.refuse({ box: "", message });
    }
    saveEdit(opened, mine, seen);
  }
  return (
    <Frame title={_("Names, dealer, title and date")} back={opened.address}>
      <form onSubmit={instead(save)}>
        <fieldset>
          <legend>{_("Names in the order of play, and who deals first")}</legend>
          <NameBoxes form={form} />
          <Suggestions />
          <FaultText form={form} of="" />
          {seen.event && (
            <ServerLink class="quiet" {...toItsEvent(opened)}>
              {_("Correct a name, or change who plays, on the event’s page.")}
            </ServerLink>
          )}
        </fieldset>
        <Field form={form} name="title" label={_("Title (optional)")} />
        <Field form={form} name="played_on" label={_("Date")} type="date" />
        <button class="primary">{_("Save")}</button>
      </form>
    </Frame>
  );
}

/** The form that puts the players in another order. */
export function SeatsForm(opened: Opened) {
  const [seen] = useState(opened.match.ledger.shown);
  const { players } = seen.match;
  const form = useForm(() =>
    Object.fromEntries(players.map((name, seat) => [`order-${seat}`, name])),
  );
  // The new order has, for each seat, the old seat of the player who is chosen for it.
  const order = players.map((_name, seat) => players.indexOf(form.values[`order-${seat}`]));
  /** Give a seat to the named player. Whoever had it takes the seat that this leaves free. */
  function swap(seat: number, name: string) {
    const freedSeat = order.indexOf(players.indexOf(name));
    const displaced = players[order[seat]];
    form.set({ [`order-${freedSeat}`]: displaced, [`order-${seat}`]: name });
  }
  const save = () =>
    saveEdit(opened, reseated(seen.match, order), seen, {
      seats: order.map((seat) => seen.seating[seat]),
    });
  return (
    <Frame title={_("Reorder the seats")} back={opened.address}>
      <p>
        {_("Each player's numbers move with them, and the first dealer stays the same person.")}
      </p>
      <form onSubmit={instead(save)}>
        {players.map((_name, seat) => (
          <div class="field">
            <label for={`order-${seat}`}>{_("Seat %(number)s", { number: seat + 1 })}</label>
            <Select form={form} name={`order-${seat}`} onChoice={(name) => swap(seat, name)}>
              {players.map((name) => (
                <option value={name}>{name}</option>
              ))}
            </Select>
          </div>
        ))}
        <button class="primary">{_("Save")}</button>
      </form>
    </Frame>
  );
}

/** The rules that differ between `match` and `mine`, and the totals under each. */
function Preview({ match, mine, onUse }: { match: Match; mine: Match; onUse: () => void }) {
  const before = score(match);
  const after = score(mine);
  return (
    <section id="preview">
      <h2>{_("What this would do")}</h2>
      <ul>
        {differing(match.rules, mine.rules).map((kind) => (
          <li>
            {kind.label}: {ruleInWords(kind, match.rules)} → {ruleInWords(kind, mine.rules)}
          </li>
        ))}
      </ul>
      <table class="plain">
        <thead>
          <tr>
            <td />
            <th scope="col">{_("Now")}</th>
            <th scope="col">{_("With the new rules")}</th>
          </tr>
        </thead>
        <tbody>
          {match.players.map((name, seat) => (
            <tr>
              <th class="side" scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{showPoints(before.totals[seat])}</td>
              <td>
                <b>{showPoints(after.totals[seat])}</b>
              </td>
            </tr>
          ))}
          <tr>
            <td />
            <td>{headline(before)}</td>
            <td>
              <b>{headline(after)}</b>
            </td>
          </tr>
        </tbody>
      </table>
      <div class="actions">
        <button type="button" class="primary" onClick={onUse}>
          {_("Use these rules")}
        </button>
      </div>
    </section>
  );
}

/** The form for the rules. It shows what they would do to the totals before it saves them. */
export function RulesForm(opened: Opened) {
  const { shown } = opened.match.ledger;
  const { rules } = shown.match;
  const current = ruleValues(rules);
  const lastDrawn = useRef(current);
  const form = useForm(() => current);
  // A rule that is left alone here follows what another phone makes of it.
  for (const [key, value] of Object.entries(current)) {
    if (form.values[key] === lastDrawn.current[key]) form.values[key] = value;
  }
  lastDrawn.current = current;
  // The preview is shown only while the form still has the rules that it was asked for.
  const [previewed, setPreviewed] = useState({});
  // `underRules` gives the match under the form's rules, or else the first fault in those.
  const { match: mine, fault } = underRules(form.values, shown.match);
  // A round that has been played may be impossible under the new rules.
  const problem = mine?.rounds.map((_round, index) => roundProblem(mine, index + 1)).find(Boolean);
  function preview() {
    if (fault) return form.refuse(fault);
    if (problem)
      return form.refuse({ box: "", message: inRound(problem.round, worded(mine, problem)) });
    setPreviewed(mine.rules);
    scrollTo(0, 0);
  }
  return (
    <Frame title={_("Change the rules")} back={opened.address}>
      <form onSubmit={instead(preview)}>
        <FaultText form={form} of="" />
        {mine && !problem && same(previewed, mine.rules) && (
          <Preview match={shown.match} mine={mine} onUse={() => saveEdit(opened, mine)} />
        )}
        <Stake form={form} />
        <RuleBoxes form={form} own={rules} ownLabel={_("As now")} isOpen />
        <button class="primary">{_("See what it does")}</button>
      </form>
    </Frame>
  );
}
