// Checking the names of an evening's people, as `events/event.py` does.

import { reference } from "../../browser/reference.ts";
import { FEWEST_PEOPLE, MOST_PEOPLE } from "../../events/changes.ts";
import type { Form } from "../../parts/forms/form.tsx";
import { nameKey } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

/**
 * @param box Where a refusal is shown.
 * @param typed The whole list.
 * @returns As they would be stored.
 */
export function checkedRoster(
  form: Form,
  box: string,
  typed: string[],
  title = "",
  most = MOST_PEOPLE,
): { players: string[]; name: string } | undefined {
  const refuse = (message: string) => void form.refuse({ box, message });
  const twice = typed.filter((name, n) => typed.map(nameKey).indexOf(nameKey(name)) < n);
  if (twice.length)
    return refuse(
      _("These names are there more than once: %(names)s. Add an initial.", {
        names: twice.join(", "),
      }),
    );
  if (typed.length < FEWEST_PEOPLE || typed.length > most) {
    const figures = { low: FEWEST_PEOPLE, high: MOST_PEOPLE, count: typed.length };
    return refuse(_("An evening is for %(low)s to %(high)s people, not %(count)s.", figures));
  }
  const checked = form.checked({ ...reference.example, players: typed, title });
  if (!checked) {
    const { box: own = "", message = "" } = form.fault ?? {};
    return void form.refuse({ box: own === "title" ? "name" : box, message });
  }
  if (checked.players.includes("")) return refuse(_("Type a name."));
  return { players: checked.players, name: checked.title ?? "" };
}
