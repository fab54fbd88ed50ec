// The page "People" of an evening: who comes, who leaves and how they square up, and their names.
//
// An evening is a series of matches among friends. A `person` is an index into its list of names,
// `evening.players`, and is -1 if a search finds nobody. `evening.away` lists those who have left.
// A person has an id from each phone that added them, and the first of their `evening.ids` stands
// for them. A change names a person by `who`, which is their name and that id.

import { useLayoutEffect } from "preact/hooks";
import {
  FEWEST_PEOPLE,
  MOST_PEOPLE,
  isUnused,
  personCalled,
  satTogether,
  who,
} from "../../events/changes.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { FaultText, Field, Select, instead, useForm } from "../../parts/forms/form.tsx";
import { listedMatches } from "../../parts/listing.ts";
import { fetchMembers, knownNames } from "../../parts/members.tsx";
import { newPersonId } from "../../phone/evenings/stored.ts";
import { _, isolate } from "../../wording/language.ts";
import type { Opened } from "./frame.tsx";
import { EveningFrame, oneTap } from "./frame.tsx";
import { Payments } from "./money.tsx";
import { checkedRoster, personWithId } from "./names.ts";
import { dropUnplayed, ownUnplayed } from "./unplayed.ts";

/** The form offers at most this many known names, each as a button. */
const MOST_NAMES = 30;

/** The payments that are due to or from someone who has left, so that they can settle at once. */
function SquaringUp({ person, ...opened }: Opened & { person: number }) {
  // `notCounted` are the matches that the payments leave out, as they are half played or damaged.
  const { evening, payments, notCounted, hasMoney } = opened.report;
  const own = payments.filter(({ payer, payee }) => payer === person || payee === person);
  const name = evening.players[person];
  if (!hasMoney) return null;
  return (
    <div class="squaring">
      <p class="hint">
        {own.length
          ? _("To settle up with %(name)s now:", { name })
          : _("%(name)s is settled up.", { name })}{" "}
        {notCounted.some(({ played }) => played?.people.includes(person)) &&
          _("An unfinished match is not counted in this.")}
      </p>
      <Payments {...opened} payments={own} />
    </div>
  );
}

/** One person of the list, with the button that says that they leave or are back. */
function Person({ person, ...opened }: Opened & { person: number }) {
  const { evening } = opened.report;
  const someone = who(evening, person);
  const isAway = evening.away.includes(person);
  function comeOrGo() {
    if (!isAway) {
      // A match that this phone started with them, and that has no numbers, will not be played now.
      const theirs = ownUnplayed(opened.report).filter(({ played }) =>
        played.people.includes(person),
      );
      dropUnplayed(opened, theirs);
    }
    opened.change({ do: "person", who: someone, away: !isAway });
  }
  const label = isAway ? _("Mark as back") : _("Mark as left");
  return (
    <li>
      <div>
        <span>
          <bdi>{someone.name}</bdi> {isAway && <small>({_("has left")})</small>}
        </span>
        <button class="quiet" aria-label={`${label}: ${someone.name}`} onClick={oneTap(comeOrGo)}>
          {label}
        </button>
      </div>
      {isAway && <SquaringUp {...opened} person={person} />}
    </li>
  );
}

/** The form that adds someone. Typing the name of a person who has left brings them back. */
function Arriving({ report: { evening }, change, form }: Opened & { form: Form }) {
  function add(typed: string) {
    const known = personCalled(evening, typed);
    if (evening.away.includes(known)) {
      // A change to a person that lacks `away` says that they are here.
      change({ do: "person", who: who(evening, known) });
    } else {
      const roster = checkedRoster(form, "arriving", [...evening.players, typed]);
      const name = roster?.players.pop();
      if (!name) return;
      change({ do: "person", who: { name, id: newPersonId() } });
    }
    form.set({ arriving: "" });
  }
  const recent = knownNames(listedMatches())
    .filter((name) => personCalled(evening, name) < 0)
    .slice(0, MOST_NAMES);
  useLayoutEffect(() => {
    fetchMembers();
  }, []);
  return (
    <form onSubmit={instead(() => add(form.values.arriving ?? ""))}>
      <h2>
        <label for="arriving">{_("Someone arrives")}</label>
      </h2>
      <div class="copy">
        <input {...form.box("arriving")} placeholder={_("Name")} dir="auto" autocomplete="off" />
        <button>{_("Add")}</button>
      </div>
      <FaultText form={form} of="arriving" />
      <p class="chips" hidden={!recent.length || evening.players.length >= MOST_PEOPLE}>
        {recent.map((name) => (
          <button key={name} type="button" dir="auto" onClick={oneTap(() => add(name))}>
            {name}
          </button>
        ))}
      </p>
    </form>
  );
}

/**
 * The form that corrects a name, or takes off the list someone who has neither played nor paid. If
 * the right name is on the list already, it offers to merge the two people.
 */
function Correcting({ report: { evening }, change, form }: Opened & { form: Form }) {
  const person = personWithId(evening, form.values.person);
  const clearForm = () => form.set({ person: "", name: "" });
  const namesake = personCalled(evening, form.values.name ?? "");
  const hasNamesake = person >= 0 && namesake >= 0 && namesake !== person;
  const pair = { name: evening.players[person], other: evening.players[namesake] };
  const mayMerge =
    hasNamesake &&
    !satTogether(evening, person, namesake) &&
    evening.players.length > FEWEST_PEOPLE;
  function merge() {
    change({ do: "merge", who: who(evening, person), into: who(evening, namesake) });
    clearForm();
  }
  function rename() {
    if (mayMerge) return; // The page asks whether the two are one person.
    if (hasNamesake && satTogether(evening, person, namesake)) {
      const message = _(
        "%(name)s and %(other)s have played in one match, so they are two people.",
        pair,
      );
      return form.refuse({ box: "name", message });
    }
    if (person < 0)
      return form.refuse({ box: "person", message: _("Choose a name from the list.") });
    const typed = [...evening.players];
    typed[person] = form.values.name ?? "";
    // The "" stands for no title. Two phones may have filled the list past its usual limit, and a
    // new name does not make it longer, so its present length is allowed.
    const roster = checkedRoster(form, "name", typed, "", evening.players.length);
    const name = roster?.players[person];
    if (!name) return;
    change({ do: "rename", who: who(evening, person), name });
    clearForm();
  }
  function strike() {
    change({ do: "strike", who: who(evening, person) });
    clearForm();
  }
  const mayStrike =
    person >= 0 && isUnused(evening, person) && evening.players.length > FEWEST_PEOPLE;
  function pick(id: string) {
    const picked = evening.ids.findIndex((ids) => ids[0] === id);
    form.set({ person: id, name: evening.players[picked] });
  }
  return (
    <form onSubmit={instead(rename)}>
      <h2>{_("Correct a name")}</h2>
      <div class="field">
        <Select form={form} name="person" label={_("Whose name")} onChoice={pick}>
          <option value="">{_("Whose name")}</option>
          {evening.players.map((name, index) => (
            <option value={evening.ids[index][0]}>{isolate(name)}</option>
          ))}
        </Select>
        <FaultText form={form} of="person" />
      </div>
      <Field form={form} name="name" label={_("Name")} />
      {mayMerge && (
        <p class="notice" role="status">
          {_(
            "Are %(name)s and %(other)s one person? Merging adds up their matches and money.",
            pair,
          )}
        </p>
      )}
      <div class="actions">
        {mayMerge && (
          <button type="button" class="primary" onClick={merge}>
            {_("Merge them")}
          </button>
        )}
        <button hidden={mayMerge}>{_("Save the name")}</button>
        {mayStrike && (
          <button type="button" class="danger" onClick={strike}>
            {_("Remove from the list")}
          </button>
        )}
      </div>
    </form>
  );
}

export function People(opened: Opened) {
  const form = useForm(() => ({}));
  const { players, ids } = opened.report.evening;
  return (
    <EveningFrame {...opened}>
      <div class="columns">
        <div>
          <Arriving {...opened} form={form} />
          <h2>{_("People")}</h2>
          <ul class="people">
            {players.map((_name, person) => (
              <Person key={ids[person][0]} {...opened} person={person} />
            ))}
          </ul>
        </div>
        <Correcting {...opened} form={form} />
      </div>
    </EveningFrame>
  );
}
