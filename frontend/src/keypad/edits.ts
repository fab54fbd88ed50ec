// Making an edit, and finding what it does to a step that the user has begun to enter.
//
// An edit is any change but of single numbers. It holds the whole match twice: as the user saw it
// (`seen`), and as they made it (`mine`). A step is one round's calls, or its tricks.
//
// A begun step is given as a change, whose first cell says which round and field it is for.

import type { Edit, Rearranging } from "../scoring/editing.ts";
import { renumbers } from "../scoring/editing.ts";
import type { Match } from "../scoring/match.ts";
import { same } from "../scoring/match.ts";
import type { State } from "./cells.ts";
import type { Change } from "./ledger.ts";
import { newId } from "./ledger.ts";

/**
 * Make the edit that turns the match of a state into `mine`.
 * @param seats The id of the player in each seat afterwards, if players were moved.
 * @param origins For each round of `mine`, its number before, or null if it is new. It is given
 * only if a round is removed or inserted.
 */
export function editBetween(from: State, mine: Match, { seats, origins }: Rearranging): Edit {
  const { match: seen, seating, numbering } = from;
  const edit: Edit = { seen, mine, seating };
  if (seats && !same(seats, seating)) edit.seats = seats;
  if (renumbers({ seen, mine, origins })) {
    edit.origins = origins;
    // A numbering is a name that changes whenever a round is removed or inserted. The phone cannot
    // know what the server will call the new one, so it makes up a name.
    edit.numberings = [numbering, newId()];
  }
  return edit;
}

const endsWithTricks = ({ rounds }: Match) => Boolean(rounds[rounds.length - 1]?.tricks);

/** Whether an edit moves or removes the round that a begun step belongs to, or one before it. */
export function losesItsRound({ cells: [cell] }: Change, { seen, mine, origins }: Edit) {
  if (origins) return true;
  const isShorter = mine.rounds.length < seen.rounds.length;
  const isReopened =
    mine.rounds.length === seen.rounds.length && endsWithTricks(seen) && !endsWithTricks(mine);
  return Boolean(cell) && (isShorter || isReopened);
}

/** Whether an edit fills in a step that was begun. The edit came later, so its numbers stand. */
export function isEnteredBy({ cells: [cell] }: Change, { seen, mine }: Edit) {
  const hasTheStep = ({ rounds }: Match) => Boolean(cell && rounds[cell.round - 1]?.[cell.field]);
  return hasTheStep(mine) && !hasTheStep(seen);
}
