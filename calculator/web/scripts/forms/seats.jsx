// The boxes for who plays: how many, their names, and who deals first.

/** @import {Match} from "../scoring/match.js" */
/** @import {Form, Values} from "./form.jsx" */
import { _ } from "../wording/language.js";
import { FaultText, Select } from "./form.jsx";

export const SEATS = [0, 1, 2, 3, 4];

/** @param {number} seat */
export const playerLabel = (seat) => _("Player %(number)s", { number: seat + 1 });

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
  ...nameValues(players),
});

/** @param {Values} values */
export const detailsIn = (values, players = namesIn(values)) => ({
  players,
  first_dealer: Math.min(Number(values.first_dealer), players.length - 1),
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

/** A box that holds a name is never hidden. @param {{form: Form, list?: string}} props */
export const NameBoxes = ({ form, list }) =>
  SEATS.map((seat) => {
    const [name, label] = [`players-${seat}`, playerLabel(seat)];
    return (
      <div class="seat" hidden={seat >= Number(form.values.seats) && !form.values[name]}>
        <input
          {...form.box(name)}
          placeholder={label}
          aria-label={label}
          list={list}
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
        />
        <label class="choice">
          <input {...form.choice("first_dealer", `${seat}`)} />
          <span>
            <span class="unseen">{label} </span>
            {_("deals")}
          </span>
        </label>
        <FaultText form={form} of={name} />
      </div>
    );
  });
