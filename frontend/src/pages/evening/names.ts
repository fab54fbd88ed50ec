// Helpers for the forms that deal with the people of an evening, which is a series of matches among
// friends. The server checks a list of names in the same way, in `calculator/events/event.py`.

import { reference } from "../../browser/reference.ts";
import type { Evening } from "../../events/changes.ts";
import { FEWEST_PEOPLE, MOST_PEOPLE } from "../../events/changes.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { nameKey } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

/** How many play at a table, unless another number is chosen. */
export const USUAL_TABLE = 4;

/** An empty match among the first few people. Rules can be checked only as part of a match. */
export const sampleTable = (names: string[]) => ({
  players: names.slice(0, USUAL_TABLE),
  first_dealer: 0,
  rounds: [],
  stopped: false,
});

/**
 * The place in the evening's list of the person who has this id, or -1. A person has an id from
 * each phone that added them.
 */
export const personWithId = (evening: Evening, id: string) =>
  evening.ids.findIndex((ids) => ids.includes(id));

/**
 * Check an evening's names and title, and return them as they would be stored. If something is
 * wrong, the form says so and nothing is returned.
 * @param box The box beside which a refusal of the names is shown.
 * @param typed The whole list of names, not only the new ones.
 * @param most The most people that the list may have.
 */
export function checkedRoster(
  form: Form,
  box: string,
  typed: string[],
  title = "",
  most = MOST_PEOPLE,
): { players: string[]; name: string } | undefined {
  function refuse(message: string, wrongBox = box) {
    form.refuse({ box: wrongBox, message });
    return undefined;
  }
  // Names that differ only in case, spacing or invisible characters have the same key.
  const keys = typed.map(nameKey);
  const repeated = typed.filter((name, index) => keys.indexOf(nameKey(name)) < index);
  if (repeated.length)
    return refuse(
      _("These names are there more than once: %(names)s. Add an initial.", {
        names: repeated.join(", "),
      }),
    );
  if (typed.length < FEWEST_PEOPLE || typed.length > most) {
    const figures = { low: FEWEST_PEOPLE, high: MOST_PEOPLE, count: typed.length };
    return refuse(_("An evening is for %(low)s to %(high)s people, not %(count)s.", figures));
  }
  // The texts are checked by putting them into a ready-made match. A refusal then names a box of a
  // match's form, and is moved to this form's own. The box of an evening's title is called "name".
  const checked = form.checked({ ...reference.example, players: typed, title });
  if (!checked) {
    const message = form.fault?.message ?? "";
    return refuse(message, form.fault?.box === "title" ? "name" : box);
  }
  if (checked.players.includes("")) return refuse(_("Type a name."));
  return { players: checked.players, name: checked.title ?? "" };
}
