// Tidying away a match that was started by mistake and never played. It is part of an evening,
// which is a series of matches among friends.

import { cameInAFile } from "../../phone/about.ts";
import type { Report, SoundRow } from "../../phone/evenings/report.ts";
import type { Opened } from "./frame.tsx";

/**
 * The matches that this phone started and then left with no numbers. Another phone's match may look
 * empty only because it is being played with no signal, so only the user drops one of those. A
 * match that came from a file has `begun` too, though it was not started here. `ledger.changes` has
 * any numbers that are only half entered.
 */
export const ownUnplayed = ({ withoutNumbers }: Report): SoundRow[] =>
  withoutNumbers.filter(
    ({ match }) => match.about.begun && !cameInAFile(match.about) && !match.ledger.changes.length,
  );

/** Drop matches from the evening: by default, all that this phone started and left empty. */
export function dropUnplayed({ stored, report }: Opened, rows: SoundRow[] = ownUnplayed(report)) {
  for (const { id } of rows) stored.change({ do: "drop", match: id });
}
