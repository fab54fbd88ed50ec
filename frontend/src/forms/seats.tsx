// The boxes for who plays: how many, their names, and who deals first.

/** @import {Match} from "../scoring/match.js" */
/** @import {Form, Values} from "./form.jsx" */
import { _ } from "../wording/language.js";
import { FaultText, Select } from "./form.jsx";
import { SEATS, playerLabel, withUnnamed } from "./unnamed.js";

/** @param {string[]} names @returns {Values} */
export const nameValues = (names) =>
  Object.fromEntries(SEATS.map((seat) => [`players-${seat}`, names[seat] ?? ""]));

/** @param {Values} values */
export const namesIn = (values, count = Number(values.seats)) =>
  SEATS.slice(0, count).map((seat) => values[`players-${seat}`] ?? "");

/** The last seat deals, so that the first name calls first. @param {number} count @returns {Values} */
export const seated = (count) => ({ seats: `${count}`, first_dealer: `${count - 1}` });

/** @param {Match} match @returns {Values} */
export const detailValues = ({ players, first_dealer, title = "", played_on = "" }) => ({
  ...{ seats: `${players.length}`, first_dealer: `${first_dealer}`, title, played_on },
  ...nameValues(players.map((name, seat) => (name === playerLabel(seat) ? "" : name))),
});

/** @param {Values} values */
export const detailsIn = (values) => ({
  players: withUnnamed(namesIn(values)),
  first_dealer: Math.min(Number(values.first_dealer), Number(values.seats) - 1),
  title: values.title,
  played_on: values.played_on || undefined,
});

/** @param {{form: Form}} props */
export const TableSize = ({ form }) => (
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

/** @param {{form: Form, seat: number, list?: string}} props */
export const NameBox = ({ form, seat, list }) => (
  <input
    {...form.box(`players-${seat}`)}
    placeholder={playerLabel(seat)}
    aria-label={playerLabel(seat)}
    list={list}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
  />
);

/** Each with a choice to deal first. @param {{form: Form}} props */
export const NameBoxes = ({ form }) =>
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
