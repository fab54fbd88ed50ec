// What a seat with no name is called. `with_unnamed` in `calculator/web/common/forms.py` does the
// same for the server, and a test holds the two equal.

import { nameKey, tidy } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

/** The seats of the largest table, which has five players. */
export const SEATS = [0, 1, 2, 3, 4];

export const playerLabel = (seat: number) => _("Player %(number)s", { number: seat + 1 });

/**
 * The names, with each empty one replaced by "Player" and its seat's number. If someone has that
 * name already, the first free number is used.
 */
export function withUnnamed(typed: string[]) {
  const names = [...typed];
  // Names are compared by `nameKey`, which ignores case and spacing.
  const isFree = (label: string) => !names.map(nameKey).includes(nameKey(label));
  typed.forEach((name, seat) => {
    // A name of only spaces or invisible characters is empty once it is tidied.
    if (tidy(name)) return;
    const labels = [seat, ...SEATS].map(playerLabel);
    names[seat] = `${labels.find(isFree)}`;
  });
  return names;
}
