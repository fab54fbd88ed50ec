// Converting the numbers that release 1.0's page left on this phone: its unsent saves, and its
// half-entered step (a round's calls, or its tricks).
//
// In localStorage, it kept each save under `ID:save:REQUEST` and the step under `ID:entry`, where
// ID is the match's id. The numbers were by seat, with the revision (stored version of the match)
// that each step was begun on. That revision says what each number replaces, which makes them
// ordinary changes. A save keeps its id, so the server knows it if it has it already.
//
// Today such changes wait in the match's `ledger`, whose `confirmed` is the state that the server
// last sent. The match's `sync` makes its requests.

import { store } from "../browser/store.ts";
import type { Cell, State, Value } from "../keypad/cells.ts";
import { FIELDS, merged, valuesOf } from "../keypad/cells.ts";
import { idsWith, matchWithId } from "./matches.ts";
import type { PhoneMatch } from "./phone-match.ts";

/** The numbers of one round, as release 1.0 kept them. */
type OldEdit = {
  /** The id of the request that saves it. */
  id: string;
  round: number;
  /** The revision that the user saw on starting each step. The keys are "calls" and "tricks". */
  seen: Record<string, number>;
  /** When it was made. */
  at: number;
  /** Whether it has been sent, with no answer. */
  tried?: boolean;
  calls?: Value[];
  tricks?: Value[];
};

const firstRevisionSeen = (edit: OldEdit) => Math.min(...Object.values(edit.seen));

/**
 * Turn an old edit into cells, each of which says what a number was and what it becomes. A cell
 * names its player by id, and a state's `seating` has the id in each seat.
 * @param seen The state that the edit was begun on.
 * @param earlier The cells of the edits before it, which the user saw on top of that state.
 */
function cellsOf(seen: State, edit: OldEdit, earlier: Cell[]): Cell[] {
  const cells = FIELDS.flatMap((field) => {
    const step = { round: edit.round, field };
    const values = valuesOf(seen, step, earlier);
    return (edit[field] ?? []).map((to, seat) => {
      return { ...step, player: seen.seating[seat], was: values[seat], to };
    });
  });
  return merged(cells);
}

/** Turn one match's old keys into waiting changes. If the server does not answer, the keys stay. */
async function adoptOldEdits({ ledger, sync }: PhoneMatch, keys: string[]) {
  const kept = keys.map((key) => store.get(key) ?? {});
  const saves: OldEdit[] = kept
    .filter((item) => item.round)
    // eslint-disable-next-line es-x/no-array-prototype-at, es-x/no-string-prototype-at -- It is a time.
    .sort((one, other) => one.at - other.at);
  // The object under `ID:entry` has its numbers in `draft`.
  const halfEntered: OldEdit[] = kept.flatMap((item) => item.draft ?? []);
  const edits = [...saves, ...halfEntered];
  const answers = await Promise.all(
    edits.map((edit) => {
      const revision = Math.min(firstRevisionSeen(edit), ledger.confirmed.revision);
      return sync.ask(`match?revision=${revision}`);
    }),
  );
  if (!answers.every((answer) => answer?.ok)) return;

  const earlier: Cell[] = [];
  for (const [index, edit] of edits.entries()) {
    const seen: State = answers[index]?.data;
    const cells = cellsOf(seen, edit, earlier);
    earlier.push(...cells);
    const isAdopted = ledger.changes.some(({ id }) => id === edit.id);
    if (cells.length && !isAdopted) {
      // The numbering lets the change notice if a round has been removed or inserted since.
      ledger.changes.push({ id: edit.id, cells, numbering: seen.numbering, sent: edit.tried });
    }
  }
  // Work out the match with the new changes, store it, and draw the page again.
  ledger.replay();
  sync.changed();
  if (store.isFull) return; // The new changes may be only in memory.
  for (const key of keys) store.remove(key);
}

/**
 * Convert these old keys of localStorage. Every match on the phone has a record called `about`,
 * whose `address` is its link for editing. A match's keys wait until the phone has that link.
 */
export async function adopt(keys: string[]) {
  for (const id of idsWith("about")) {
    const itsKeys = keys.filter((key) => key.startsWith(`${id}:`));
    if (!itsKeys.length) continue;
    const match = matchWithId(id);
    if (match?.about.address) await adoptOldEdits(match, itsKeys);
  }
}
