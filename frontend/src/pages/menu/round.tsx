// The form for all of one round: its calls, its tricks, any penalties and a note.
//
// A "box" is one input, and a fault with the box "" belongs to the whole form. `ledger.shown` is
// the match as this phone has it, and `ledger.result` has its scores and the round that comes
// `next`.

import { useLayoutEffect, useState } from "preact/hooks";
import { Explained } from "../../parts/explanation.tsx";
import type { Form, Values } from "../../parts/forms/form.tsx";
import { FaultText, Field, Select, instead, useForm } from "../../parts/forms/form.tsx";
import { Frame } from "../../parts/frame.tsx";
import { presentPath } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { Message } from "../../parts/opening.tsx";
import { saveEdit } from "../../parts/saving.ts";
import { allowCallsOfOne } from "../../scoring/editing.ts";
import type { Match, Round } from "../../scoring/match.ts";
import { callingOrder } from "../../scoring/match.ts";
import { readRound } from "../../scoring/notation.ts";
import { wordedBox } from "../../wording/boxes.ts";
import { _, showCount } from "../../wording/language.ts";
import { deal } from "../../wording/results.ts";

/** How this form's boxes are named, by the names that `readRound` has for them. */
const BOXES = { call: "calls", won: "tricks", penalty: "adjustments" };

/** The form's first values: the round as it is, or empty boxes for a round not yet entered. */
function valuesOf({ players }: Match, round: Round | undefined): Values {
  const entries = players.flatMap((_name, seat) => {
    const points = round?.adjustments?.[seat] ?? 0;
    return [
      [`calls-${seat}`, `${round?.calls[seat] ?? ""}`],
      [`tricks-${seat}`, round?.tricks ? showCount(round.tricks[seat]) : ""],
      [`adjustments-${seat}`, points ? Math.abs(points).toFixed(1) : ""],
      [`direction-${seat}`, points > 0 ? "bonus" : "penalty"],
    ];
  });
  return { ...Object.fromEntries(entries), note: round?.note ?? "" };
}

/**
 * The match with the form's round in it. If a box is wrong, the form says so and nothing is
 * returned.
 */
function matchWithRound(form: Form, match: Match, number: number) {
  const text = (name: string) => form.values[name].trim();
  const isBonus = (seat: number) => text(`direction-${seat}`) === "bonus";
  const negativeBonusSeat = match.players.findIndex(
    (_name, seat) => isBonus(seat) && /^[-−–]/.test(text(`adjustments-${seat}`)),
  );
  if (negativeBonusSeat >= 0)
    return form.refuse({
      box: `adjustments-${negativeBonusSeat}`,
      message: _("To take points away, choose Penalty."),
    });
  const row = match.players.map((_name, seat) => ({
    call: text(`calls-${seat}`),
    won: text(`tricks-${seat}`),
    // `readRound` takes a number with a plus for a bonus, and any other for a penalty.
    penalty: text(`adjustments-${seat}`).replace(/^\+?(?=.)/, isBonus(seat) ? "+" : ""),
  }));
  // The boxes hold calls and tricks, not scores. Only the last round may still lack its tricks.
  const options = {
    note: form.values.note,
    scoresOnly: false,
    isLast: number >= match.rounds.length,
  };
  const { recorded, problem } = readRound(match, number, row, options);
  if (problem) {
    const box = problem.box ? `${BOXES[problem.box]}-${problem.seat}` : "";
    return form.refuse({ box, message: wordedBox(match, problem) });
  }
  const rounds = [...match.rounds];
  rounds[number - 1] = recorded as Round;
  const mine = form.checked({ ...match, rounds });
  // `checked` refuses only texts, and the note is this form's only text.
  if (!mine && form.fault) form.refuse({ ...form.fault, box: "note" });
  return mine;
}

/** The page at `/rounds/N`. With `?penalty` it opens at its section "Penalty or bonus". */
export function RoundForm(opened: Opened) {
  const { ledger, about } = opened.match;
  // The form is of the match as it was when the page opened, whatever other phones save meanwhile.
  const [seen] = useState(ledger.shown);
  const { match } = seen;
  // `part` is the path after the match's address, such as /rounds/2.
  const number = Number(opened.part.split("/").pop());
  const round = match.rounds[number - 1];
  const [exists] = useState(Boolean(round) || ledger.result.next?.round === number);
  const form = useForm(() => valuesOf(match, round));
  const isForAPenalty = presentPath().endsWith("?penalty");
  useLayoutEffect(() => {
    if (isForAPenalty)
      requestAnimationFrame(() => document.getElementById("penalty")?.scrollIntoView());
  }, []);
  if (!exists)
    return <Message title={_("Not found")} text={_("There is no page at this address.")} />;
  const order = callingOrder(match, number);
  const scores = ledger.result.rounds[number - 1]?.scores;
  // If the form was refused with a call of 1 in it, it offers to change the rule that forbids that.
  // A tournament table's link is `numbersOnly`, and can change neither a rule nor a penalty.
  const offersOne =
    form.fault &&
    !about.numbersOnly &&
    match.rules.min_call > 1 &&
    order.some((seat) => form.values[`calls-${seat}`].trim() === "1");

  function save(base: Match) {
    const mine = matchWithRound(form, base, number);
    if (mine) saveEdit(opened, mine, seen);
  }

  /** A box for each player's call, or for each player's tricks. */
  const numberBoxes = (field: "calls" | "tricks", legend: string) => (
    <fieldset>
      <legend>{legend}</legend>
      {order.map((seat) => (
        <div class="number">
          <label for={`${field}-${seat}`}>
            <bdi>{match.players[seat]}</bdi>
          </label>
          <input {...form.box(`${field}-${seat}`)} inputmode="numeric" autocomplete="off" />
          <FaultText form={form} of={`${field}-${seat}`} />
        </div>
      ))}
    </fieldset>
  );

  /**
   * A checkbox for each player, which puts `mark` in their box for tricks. A phone's number pad has
   * no key for the marks of an unknown count. The `true` makes `form.choice` give a checkbox, and
   * not a radio button.
   */
  const unknownCounts = (mark: string, label: string, hint?: string) => (
    <details>
      <summary>{label}</summary>
      {hint && <p class="hint">{hint}</p>}
      {order.map((seat) => (
        <label class="choice">
          <input {...form.choice(`tricks-${seat}`, mark, true)} /> <bdi>{match.players[seat]}</bdi>
        </label>
      ))}
    </details>
  );

  return (
    <Frame title={_("Round %(round)s", { round: number })} back={opened.address}>
      <p>{deal(match, number)}</p>
      <form class="stacked" onSubmit={instead(() => save(match))}>
        <FaultText form={form} of="" />
        <div class="side-by-side">
          {numberBoxes("calls", _("Calls"))}
          {numberBoxes("tricks", _("Tricks won"))}
        </div>
        {match.rules.miss !== "shortfall" &&
          unknownCounts(
            "?",
            _("Missed, count unknown"),
            _("For copying a paper sheet that has only the scores. It is shown as “?”."),
          )}
        {!match.rules.overtrick && unknownCounts("✓", _("Made, count unknown"))}
        <details
          id="penalty"
          hidden={about.numbersOnly}
          open={Boolean(isForAPenalty || round?.note || round?.adjustments)}
        >
          <summary>{_("Penalty or bonus")}</summary>
          {isForAPenalty && <p class="hint">{_("Round %(round)s", { round: number })}</p>}
          {order.map((seat) => (
            <div class="number adjustment">
              <label for={`adjustments-${seat}`}>
                <bdi>{match.players[seat]}</bdi>
              </label>
              <Select
                form={form}
                name={`direction-${seat}`}
                label={`${match.players[seat]}: ${_("Penalty or bonus")}`}
              >
                <option value="penalty">{_("Penalty")}</option>
                <option value="bonus">{_("Bonus")}</option>
              </Select>
              <input {...form.box(`adjustments-${seat}`)} inputmode="decimal" autocomplete="off" />
              <FaultText form={form} of={`adjustments-${seat}`} />
            </div>
          ))}
          <Field form={form} name="note" label={_("Note")} />
        </details>
        <div class="actions">
          <button class="primary">{_("Save the round")}</button>
          {offersOne && (
            <button type="button" onClick={() => save(allowCallsOfOne(match))}>
              {_("Allow calls of 1")}
            </button>
          )}
        </div>
      </form>
      {scores && (
        <>
          <h2>{_("How it is scored")}</h2>
          <Explained match={ledger.shown.match} scores={scores} />
        </>
      )}
      {number === match.rounds.length && (
        <button
          class="danger"
          onClick={() => saveEdit(opened, { ...match, rounds: match.rounds.slice(0, -1) }, seen)}
        >
          {_("Remove this round")}
        </button>
      )}
    </Frame>
  );
}
