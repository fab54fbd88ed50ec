// What a seat with no name is called: as `with_unnamed` in `web/common/forms.py`.

import { nameKey, tidy } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";

export const SEATS = [0, 1, 2, 3, 4];

export const playerLabel = (seat: number) => _("Player %(number)s", { number: seat + 1 });

/** An empty name becomes "Player" and its seat's number, or else one that nobody has. */
export function withUnnamed(typed: string[]) {
  const names = [...typed];
  const isFree = (label: string) => !names.map(nameKey).includes(nameKey(label));
  typed.forEach((name, seat) => {
    if (!tidy(name)) names[seat] = `${[seat, ...SEATS].map(playerLabel).find(isFree)}`;
  });
  return names;
}
