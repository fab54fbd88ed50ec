// Tidying away a match that was started by mistake.

/** @import {Opened} from "./frame.jsx" */
/** @import {SoundRow} from "./report.js" */
import { cameInAFile } from "../phone/phone-match.js";

/**
 * The matches that this phone started and then left with no numbers. Another phone's match may look
 * empty only because it is being played with no signal, so only the user drops one of those.
 * @param {Opened["report"]} report @returns {SoundRow[]}
 */
export const ownUnplayed = ({ withoutNumbers }) =>
  withoutNumbers.filter(
    ({ match }) => match.about.begun && !cameInAFile(match.about) && !match.ledger.changes.length,
  );

/** @param {Opened} opened @param {SoundRow[]} rows */
export function dropUnplayed({ stored, report }, rows = ownUnplayed(report)) {
  for (const { id } of rows) stored.change({ do: "drop", match: id });
}
