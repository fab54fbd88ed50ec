// Numbers that release 1.0's page left on this phone: its unsent saves, and its half-entered step.
//
// It kept each save under "save:ID" and the step under "entry", by seat, with
// the revision that each step was begun on. That revision says what each number replaces, which
// makes them ordinary changes. A save keeps its id, so the server knows it if it has it already.

/** @import {Cell, State, Value} from "../keypad/cells.js" */
/** @import {PhoneMatch} from "./phone-match.js" */
import { FIELDS, merged, valuesOf } from "../keypad/cells.js";
import { store } from "./store.js";

/**
 * @typedef {object} OldEdit
 * @property {string} id
 * @property {number} round
 * @property {Record<string, number>} seen
 * @property {number} at
 * @property {boolean} [tried]
 * @property {Value[]} [calls]
 * @property {Value[]} [tricks]
 */

/** @param {OldEdit} edit */
const seenBy = (edit) => Math.min(...Object.values(edit.seen));

/** @param {State} seen @param {OldEdit} edit @param {Cell[]} earlier @returns {Cell[]} */
function cellsOf(seen, edit, earlier) {
  const cells = FIELDS.flatMap((field) => {
    const step = { round: edit.round, field };
    const values = valuesOf(seen, step, earlier);
    return (edit[field] ?? []).map((to, seat) => {
      return { ...step, player: seen.seating[seat], was: values[seat], to };
    });
  });
  return merged(cells);
}

/**
 * If the server does not answer, they stay where they are, to be tried again.
 * @param {PhoneMatch} match @param {string[]} keys
 */
export async function adoptOldEdits({ ledger, sync }, keys) {
  const kept = keys.map((key) => store.get(key) ?? {});
  /** @type {OldEdit[]} */
  // eslint-disable-next-line es-x/no-array-prototype-at, es-x/no-string-prototype-at -- It is a time.
  const saves = kept.filter((item) => item.round).sort((one, other) => one.at - other.at);
  const edits = [...saves, ...kept.flatMap((item) => item.draft ?? [])];
  const answers = await Promise.all(
    edits.map((edit) =>
      sync.ask(`match?revision=${Math.min(seenBy(edit), ledger.confirmed.revision)}`),
    ),
  );
  if (!answers.every((answer) => answer?.ok)) return;
  /** @type {Cell[]} */
  const earlier = [];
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
