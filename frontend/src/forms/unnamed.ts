// What a seat with no name is called: as `with_unnamed` in `web/common/forms.py`.

import { nameKey, tidy } from "../scoring/text.js";
import { _ } from "../wording/language.js";

export const SEATS = [0, 1, 2, 3, 4];

/** @param {number} seat */
export const playerLabel = (seat) => _("Player %(number)s", { number: seat + 1 });

/** An empty name becomes "Player" and its seat's number, or else one that nobody has. @param {string[]} typed */
export function withUnnamed(typed) {
  const names = [...typed];
  const isFree = (/** @type {string} */ label) => !names.map(nameKey).includes(nameKey(label));
  typed.forEach((name, seat) => {
    if (!tidy(name)) names[seat] = `${[seat, ...SEATS].map(playerLabel).find(isFree)}`;
  });
  return names;
}
