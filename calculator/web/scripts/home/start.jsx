// The form that starts a match. What is typed outlasts a reload.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
import { useState } from "preact/hooks";
import { reference } from "../app/reference.js";
import { Destination } from "../forms/destination.jsx";
import { FaultText, instead, useForm } from "../forms/form.jsx";
import { RuleBoxes, Stake } from "../forms/rule-boxes.jsx";
import { ruleValues, underRules } from "../forms/rules.js";
import {
  NameBoxes,
  SEATS,
  TableSize,
  detailsIn,
  nameValues,
  namesIn,
  seated,
} from "../forms/seats.jsx";
import { start } from "../phone/starting.js";
import { tabStore } from "../phone/store.js";
import { nameKey } from "../scoring/text.js";
import { _ } from "../wording/language.js";

const DRAFT = "start-form";
const RECENT_NAMES = 12;

/** @param {{matches: PhoneMatch[]}} props The newest first. */
export function StartForm({ matches }) {
  const real = matches.filter(
    ({ about, ledger }) => !about.isExample && !about.deleted && !ledger.shown.match.practice,
  );
  const lastRules =
    real.find(({ about }) => about.address || !about.watch)?.ledger.plannedRules ??
    reference.presets.standard.rules;
  const named = real.flatMap(({ ledger }) => ledger.shown.match.players);
  const recent = [...new Map(named.map((name) => [nameKey(name), name])).values()].slice(
    0,
    RECENT_NAMES,
  );
  const [isDrawn, setDrawn] = useState(false);

  const form = useForm(() => ({}));
  const typed = tabStore.get(DRAFT)?.values;
  const values = (form.values = { ...seated(4), ...ruleValues(lastRules), ...typed });
  // Once the form is touched, the rules that it shows stay, whatever the server then tells of last time.
  form.change = (news) => tabStore.set(DRAFT, { values: { ...form.values, ...news } });
  const count = Number(values.seats);

  /** @param {string} name */
  function seat(name) {
    const free = namesIn(values).findIndex((each) => !each.trim());
    if (free >= 0 && !namesIn(values).includes(name)) form.set({ [`players-${free}`]: name });
  }

  function drawSeats() {
    const names = namesIn(values);
    const drawn = namesIn(values).map(
      () => names.splice(Math.floor(Math.random() * names.length), 1)[0],
    );
    setDrawn(true);
    form.set({
      ...nameValues([...drawn, ...namesIn(values, SEATS.length).slice(count)]),
      ...seated(count),
    });
  }

  function submit() {
    const extra = SEATS.slice(count).find((seat) => values[`players-${seat}`]?.trim());
    if (extra) {
      const message = _("%(count)s players are chosen. Choose more, or clear this name.", {
        count,
      });
      return form.refuse({ box: `players-${extra}`, message });
    }
    const { match, fault } = underRules(values, {
      ...detailsIn(values),
      rounds: [],
      stopped: false,
    });
    const checked = match ? form.checked(match) : form.refuse(fault);
    if (checked) start(checked).then(() => tabStore.remove(DRAFT));
  }

  return (
    <form class="start" id="form" onSubmit={instead(submit)}>
      <div class="heading-row">
        <h2 id="new" tabindex={-1}>
          {_("Keep the score")}
        </h2>
        <TableSize form={form} />
      </div>
      <Destination />
      <fieldset>
        <legend>{_("Names in the order of play, and who deals first")}</legend>
        <NameBoxes form={form} list="recent" />
        <datalist id="recent">
          {recent.map((name) => (
            <option value={name} />
          ))}
        </datalist>
        <div class="chips" role="group" aria-label={_("Recent names")} hidden={!recent.length}>
          {recent.map((name) => (
            <button type="button" dir="auto" onClick={() => seat(name)}>
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      <Stake form={form}>
        <button type="button" onClick={drawSeats}>
          {_("Draw the seats")}
        </button>
        <p id="drawn" class="hint" role="status">
          {isDrawn && _("The seats are drawn by lot. The last deals first.")}
        </p>
      </Stake>
      <input
        {...form.box("title")}
        aria-label={_("Title (optional)")}
        placeholder={_("Title (optional)")}
        dir="auto"
      />
      <FaultText form={form} of="title" />
      <RuleBoxes form={form} own={lastRules} ownLabel={_("As last time")} />
      <button class="primary">{_("Start")}</button>
    </form>
  );
}
