// Numbers that release 1.0's page left on this phone: its unsent saves, and its half-entered step.
//
// It kept each save under "save:ID" and the step under "entry", by seat, with
// the revision that each step was begun on. That revision says what each number replaces, which
// makes them ordinary changes. A save keeps its id, so the server knows it if it has it already.

import { store } from "../browser/store.ts";
import type { Cell, State, Value } from "../keypad/cells.ts";
import { FIELDS, merged, valuesOf } from "../keypad/cells.ts";
import type { PhoneMatch } from "./phone-match.ts";

export type OldEdit = {
  id: string;
  round: number;
  seen: Record<string, number>;
  at: number;
  tried?: boolean;
  calls?: Value[];
  tricks?: Value[];
};

const seenBy = (edit: OldEdit) => Math.min(...Object.values(edit.seen));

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

/** If the server does not answer, they stay where they are, to be tried again. */
export async function adoptOldEdits({ ledger, sync }: PhoneMatch, keys: string[]) {
  const kept = keys.map((key) => store.get(key) ?? {});
  const saves: OldEdit[] = kept
    .filter((item) => item.round)
    // eslint-disable-next-line es-x/no-array-prototype-at, es-x/no-string-prototype-at -- It is a time.
    .sort((one, other) => one.at - other.at);
  const edits = [...saves, ...kept.flatMap((item) => item.draft ?? [])];
  const answers = await Promise.all(
    edits.map((edit) =>
      sync.ask(`match?revision=${Math.min(seenBy(edit), ledger.confirmed.revision)}`),
    ),
  );
  if (!answers.every((answer) => answer?.ok)) return;
  const earlier: Cell[] = [];
  edits.forEach((edit, index) => {
    const [{ id, tried }, seen] = [edit, answers[index]?.data];
    const cells = cellsOf(seen, edit, earlier);
    earlier.push(...cells);
    if (cells.length && !ledger.changes.some((change) => change.id === id))
      ledger.changes.push({ id, cells, numbering: seen.numbering, sent: tried });
  });
  ledger.replay();
  sync.changed();
  if (!store.isFull) for (const key of keys) store.remove(key);
}
