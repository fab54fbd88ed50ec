// The part of a form that says who plays: how many, their names, and who deals first. The functions
// named `…Values` make a form's values, and those named `…In` read them back.
//
// A form's values are texts, by the names of its inputs. `seats` is how many play, and
// `first_dealer` is a seat, counted from 0. `form.box` and `form.choice` give the props that tie an
// input or a radio button to one value. `FaultText` shows the error for that value, if it has one.

import type { Match } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";
import type { Form, Values } from "./form.tsx";
import { FaultText, Select } from "./form.tsx";
import { SEATS, playerLabel, withUnnamed } from "./unnamed.ts";

/** The values of the name boxes. Every seat that a table can have gets one, even if it is empty. */
export const nameValues = (names: string[]): Values =>
  Object.fromEntries(SEATS.map((seat) => [`players-${seat}`, names[seat] ?? ""]));

export const namesIn = (values: Values, count = Number(values.seats)) =>
  SEATS.slice(0, count).map((seat) => values[`players-${seat}`] ?? "");

/**
 * The values for a table of so many players. The last seat deals, so the first name calls first.
 */
export const seated = (count: number): Values => ({
  seats: `${count}`,
  first_dealer: `${count - 1}`,
});

/** The values for a match's names, first dealer, title and date. "Player 1" is left blank. */
export function detailValues({ players, first_dealer, title = "", played_on = "" }: Match): Values {
  const names = players.map((name, seat) => (name === playerLabel(seat) ? "" : name));
  return {
    seats: `${players.length}`,
    first_dealer: `${first_dealer}`,
    title,
    played_on,
    ...nameValues(names),
  };
}

/**
 * The names, first dealer, title and date in a form. A blank name becomes "Player 1" or the like.
 */
export const detailsIn = (values: Values) => ({
  players: withUnnamed(namesIn(values)),
  first_dealer: Math.min(Number(values.first_dealer), Number(values.seats) - 1),
  title: values.title,
  played_on: values.played_on || undefined,
});

export const TableSize = ({ form }: { form: Form }) => (
  <Select
    form={form}
    name="seats"
    label={_("How many play")}
    onChoice={(count) => form.set(seated(Number(count)))}
  >
    {[3, 4, 5].map((count) => (
      <option value={count}>{_("%(count)s players", { count })}</option>
    ))}
  </Select>
);

/** The box for one seat's name. It suggests names if the page has the list `Suggestions`. */
export const NameBox = ({ form, seat }: { form: Form; seat: number }) => (
  <input
    {...form.box(`players-${seat}`)}
    placeholder={playerLabel(seat)}
    aria-label={playerLabel(seat)}
    list="known"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
  />
);

/** A name box for each seat, each with a radio button for dealing first. */
export const NameBoxes = ({ form }: { form: Form }) =>
  namesIn(form.values).map((_name, seat) => (
    <div class="seat">
      <NameBox form={form} seat={seat} />
      <label class="choice">
        <input {...form.choice("first_dealer", `${seat}`)} />
        <span>
          <span class="unseen">{playerLabel(seat)} </span>
          {_("deals")}
        </span>
      </label>
      <FaultText form={form} of={`players-${seat}`} />
    </div>
  ));
