// The form that starts a match. What is typed outlasts a reload.
//
// The form's `values` are its texts by name. `seats` is the number of players, and `players-0` is
// the first name. `SEATS` lists the five seats of the largest table, and each has a box for a name.

import { useState } from "preact/hooks";
import { tabStore } from "../../browser/store.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import { FaultText, Field, Select, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, rulesInBrief, underRules } from "../../parts/forms/rules.ts";
import {
  NameBox,
  TableSize,
  detailsIn,
  nameValues,
  namesIn,
  seated,
} from "../../parts/forms/seats.tsx";
import { SEATS, withUnnamed } from "../../parts/forms/unnamed.ts";
import { Suggestions, knownNames } from "../../parts/members.tsx";
import { lastPlayed } from "../../parts/recent.ts";
import { start } from "../../parts/starting.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, isolate, joined } from "../../wording/language.ts";

/** The key under which this tab's store holds what is typed. */
const DRAFT = "start-form";

const MOST_OFFERED = 12;

/**
 * The form "New match". Until it is touched, it has the names and rules of the last match played.
 * `matches` are those that Home lists, the newest first.
 */
export function StartForm({ matches }: { matches: PhoneMatch[] }) {
  const last = lastPlayed(matches);
  const known = knownNames(matches);
  const [areSeatsDrawn, setSeatsDrawn] = useState(false);

  const form = useForm(() => ({}));
  const typed = tabStore.get(DRAFT)?.values;
  // `seated` sets the number of players, and makes the last seat the dealer.
  const usual = {
    ...seated(last.names.length),
    ...nameValues(last.names),
    ...ruleValues(last.rules),
  };
  const values = { ...usual, ...typed };
  form.values = values;
  // The first change stores all the values, so that the form stays as it is even if the server then
  // tells of a later match.
  form.change = (news) => {
    const all = { ...form.values, ...news };
    // When the table is made smaller, a name from last time that loses its seat is cleared. A name
    // that was typed stays, and `submit` asks about it.
    const keepsItsSeat = (name: string, seat: number) =>
      !news.seats || seat < Number(news.seats) || name !== last.names[seat];
    const names = namesIn(all, SEATS.length).map((name, seat) =>
      keepsItsSeat(name, seat) ? name : "",
    );
    tabStore.set(DRAFT, { values: { ...all, ...nameValues(names) } });
  };
  const count = Number(values.seats);
  const names = namesIn(values);
  // Some known names are offered for as long as a seat is empty. The boxes suggest them all.
  const unseated = known.slice(0, MOST_OFFERED).filter((name) => !names.includes(name));
  const offered = names.includes("") ? unseated : [];

  function giveFirstEmptySeat(name: string) {
    form.set({ [`players-${names.indexOf("")}`]: name });
  }

  /** Put the players in a random order. */
  function drawSeats() {
    const left = [...names];
    const drawn: string[] = [];
    while (left.length) {
      const [name] = left.splice(Math.floor(Math.random() * left.length), 1);
      drawn.push(name);
    }
    setSeatsDrawn(true);
    form.set({
      ...nameValues([...drawn, ...namesIn(values, SEATS.length).slice(count)]),
      ...seated(count),
    });
  }

  function submit() {
    const extraSeat = SEATS.slice(count).find((seat) => values[`players-${seat}`]?.trim());
    if (extraSeat !== undefined) {
      const message = _("%(count)s players are chosen. Choose more, or clear this name.", {
        count,
      });
      return form.refuse({ box: `players-${extraSeat}`, message });
    }
    // `underRules` makes a match under the form's rules, or else gives the first fault in those.
    const { match, fault } = underRules(values, {
      ...detailsIn(values),
      rounds: [],
      stopped: false,
    });
    if (!match) return form.refuse(fault);
    const checked = form.checked(match);
    if (checked) start(checked).then(() => tabStore.remove(DRAFT));
  }

  const dealers = withUnnamed(names).map((name) => _("%(name)s deals", { name }));
  // The folded options are summed up in a line. The dealer is named unless it is the usual last
  // seat.
  const summary = [
    _("%(count)s players", { count }),
    rulesInBrief(values),
    Number(values.first_dealer) < count - 1 && dealers[Number(values.first_dealer)],
    isolate(values.title ?? ""),
  ];
  return (
    <form class="start" id="form" onSubmit={instead(submit)}>
      <div class="heading-row">
        <h2 id="new" tabindex={-1}>
          {_("New match")}
        </h2>
        {last.names.some((name) => name && names.includes(name)) && (
          <button type="button" class="quiet" onClick={() => form.set(nameValues([]))}>
            {_("Other players")}
          </button>
        )}
      </div>
      <Destination />
      <fieldset>
        <legend>{_("Names in the order of play (optional)")}</legend>
        <div class="names">
          {SEATS.map((seat) => (
            <div hidden={seat >= count && !values[`players-${seat}`]}>
              <NameBox form={form} seat={seat} />
            </div>
          ))}
        </div>
        <FaultText form={form} of={/^players/} />
        <Suggestions />
        <div class="chips" role="group" aria-label={_("Recent names")} hidden={!offered.length}>
          {offered.map((name) => (
            <button key={name} type="button" dir="auto" onClick={() => giveFirstEmptySeat(name)}>
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      <details id="options">
        <summary>{joined(summary, " · ")}</summary>
        <div class="side-by-side">
          <TableSize form={form} />
          <Select form={form} name="first_dealer" label={_("Who deals first")}>
            {dealers.map((label, seat) => (
              <option value={seat}>{label}</option>
            ))}
          </Select>
        </div>
        <button type="button" class="quiet" onClick={drawSeats}>
          {_("Shuffle the seats")}
        </button>
        <span id="drawn" class="hint" role="status">
          {areSeatsDrawn && _("The seats are shuffled. The last deals first.")}
        </span>
        <Stake form={form} />
        <Field form={form} name="title" label={_("Title (optional)")} />
        <RuleBoxes form={form} own={last.rules} ownLabel={_("As last time")} />
      </details>
      <button class="primary">{_("Start")}</button>
    </form>
  );
}
