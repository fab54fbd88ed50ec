// The forms for a match that is known only by its final totals: one for a new match, and one for a
// stored match that has no rounds, such as a league's table whose paper slip has come back.
//
// A form's values are texts, by the names of its boxes. `form.refuse` shows a fault beside a box.
// An evening is a series of matches among friends, whose money is settled together.

import { useLayoutEffect, useState } from "preact/hooks";
import { today } from "../../browser/page.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import type { Form } from "../../parts/forms/form.tsx";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { Stake } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { NameBox, TableSize, detailsIn, namesIn, seated } from "../../parts/forms/seats.tsx";
import { playerLabel } from "../../parts/forms/unnamed.ts";
import { Frame } from "../../parts/frame.tsx";
import { fetchListing, listedMatches } from "../../parts/listing.ts";
import { Suggestions } from "../../parts/members.tsx";
import { href, presentPath } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { standardRules } from "../../parts/recent.ts";
import { saveEdit } from "../../parts/saving.ts";
import { eveningWithId } from "../../phone/evenings/stored.ts";
import { LARGEST_TOTAL, readTyped } from "../../scoring/notation.ts";
import { _ } from "../../wording/language.ts";
import { keepAsAMatch } from "./keeping.ts";

const USUAL_TABLE = 4;
const MINUS = /^\s*[-−–]\s*/;

const boxOf = (seat: number) => `total-${seat}`;

/** The totals that are typed, in points. If one is missing or wrong, the form says so instead. */
function typedTotals(form: Form, players: string[]) {
  const totals = [];
  for (const [seat, name] of players.entries()) {
    const box = boxOf(seat);
    const value = (form.values[box] ?? "").trim();
    const tenths = readTyped(value, 10);
    let message = "";
    if (!value) message = _("Enter %(name)s's total.", { name });
    else if (tenths === null)
      message = _("%(name)s's points must be a number with one decimal at most, not “%(value)s”.", {
        name,
        value,
      });
    else if (Math.abs(tenths) > 10 * LARGEST_TOTAL)
      message = _("%(name)s's total can be %(most)s points at most.", {
        name,
        most: LARGEST_TOTAL,
      });
    if (message) return void form.refuse({ box, message });
    totals.push(Number(tenths) / 10 || 0); // The `|| 0` turns −0 into 0.
  }
  return totals;
}

/** One player's box. A phone's number keys may have no minus, so a button turns the sign. */
function TotalBox({ form, seat, name }: { form: Form; seat: number; name: string }) {
  const box = boxOf(seat);
  function turnSign() {
    const typed = form.values[box] ?? "";
    form.set({ [box]: MINUS.test(typed) ? typed.replace(MINUS, "") : `-${typed}` });
    document.getElementById(box)?.focus();
  }
  return (
    <>
      <input
        {...form.box(box)}
        aria-label={_("%(name)s's total", { name })}
        inputmode="decimal"
        autocomplete="off"
        placeholder="0.0"
      />
      <button
        type="button"
        aria-label={_("Plus or minus for %(name)s", { name })}
        onClick={turnSign}
      >
        ±
      </button>
      <FaultText form={form} of={box} />
    </>
  );
}

/** The page `/calculator/totals`. With `?evening=ID` the match is for that evening. */
export function NewTotals() {
  const id = /[?&]evening=(\w+)/.exec(presentPath())?.[1];
  const evening = eveningWithId(id)?.shown;
  const rules = evening?.rules ?? standardRules(listedMatches());
  const form = useForm(() => ({
    ...seated(USUAL_TABLE),
    ...ruleValues(rules),
    played_on: today(),
  }));
  useLayoutEffect(() => {
    fetchListing();
  }, []);
  function save() {
    const details = { ...detailsIn(form.values), rounds: [], stopped: false };
    const final_totals = typedTotals(form, details.players);
    if (!final_totals) return;
    const { match, fault } = underRules(form.values, { ...details, final_totals });
    if (!match) return form.refuse(fault);
    const checked = form.checked(match);
    if (checked) keepAsAMatch(checked, false, id);
  }
  return (
    <Frame title={_("Final totals")}>
      <p class="hint">{_("For a match whose rounds were not kept.")}</p>
      <form onSubmit={instead(save)}>
        <div class="field">
          <TableSize form={form} />
        </div>
        {namesIn(form.values).map((name, seat) => (
          <div class="total-line">
            <NameBox form={form} seat={seat} />
            <TotalBox form={form} seat={seat} name={name || playerLabel(seat)} />
            <FaultText form={form} of={`players-${seat}`} />
          </div>
        ))}
        <Suggestions first={evening?.players} />
        <Field form={form} name="played_on" label={_("Date")} type="date" />
        {!evening && <Stake form={form} />}
        <FaultText form={form} of={/^(?!total-|players-|played_on|stake|currency)/} />
        <button class="primary">
          {evening ? _("Add it to the evening") : _("Save as a match")}
        </button>
        <Destination />
      </form>
    </Frame>
  );
}

/** The page that gives a stored match its final totals, corrects them or clears them. */
export function MatchTotals(opened: Opened) {
  const { address } = opened;
  const [seen] = useState(opened.match.ledger.shown);
  const { players, rounds, final_totals: stored } = seen.match;
  const form = useForm(() =>
    Object.fromEntries(
      players.map((_name, seat) => [boxOf(seat), stored?.[seat].toFixed(1) ?? ""]),
    ),
  );
  function save() {
    const final_totals = typedTotals(form, players);
    if (final_totals) saveEdit(opened, { ...seen.match, final_totals }, seen);
  }
  const clear = () => saveEdit(opened, { ...seen.match, final_totals: undefined }, seen);
  if (rounds.length)
    return (
      <Frame title={_("Final totals")} back={address}>
        <p>{_("A match has either its rounds or its final totals, not both.")}</p>
      </Frame>
    );
  return (
    <Frame title={_("Final totals")} back={address}>
      <p class="hint" dir="auto">
        {seen.match.title}
      </p>
      <form onSubmit={instead(save)}>
        {players.map((name, seat) => (
          <div class="total-line">
            <label for={boxOf(seat)}>
              <bdi>{name}</bdi>
            </label>
            <TotalBox form={form} seat={seat} name={name} />
          </div>
        ))}
        <button class="primary">{_("Save")}</button>
      </form>
      <div class="links">
        {!opened.match.about.numbersOnly && (
          <a class="quiet" href={href(`${address}/edit`)}>
            {_("Type the rounds instead")}
          </a>
        )}
        {stored && (
          <button class="quiet" onClick={clear}>
            {_("Remove the totals")}
          </button>
        )}
      </div>
    </Frame>
  );
}
