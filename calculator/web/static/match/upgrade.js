// Numbers that release 1.0's page left on this phone: its unsent saves, and its half-entered step.
//
// It kept each save under "save:ID" and the step under "entry", by seat, with the players' names and
// the revision that each step was begun on. A save is sent as that page would have sent it, so that
// the server knows it if it has it already, and judges a clash by that revision.

/** @import {Cell, State, Value} from "./cells.js" */
/** @import {Store} from "./store.js" */
import { BLANK, FIELDS, merged, sameStep, valuesOf } from "./cells.js";
import { newId } from "./ledger.js";

/**
 * @typedef {object} OldEdit
 * @property {string} id
 * @property {number} round
 * @property {string[]} players
 * @property {Record<string, number>} seen
 * @property {number} at
 * @property {Value[]} [calls]
 * @property {Value[]} [tricks]
 */

/** The seat that each of these names has now. Renamed ones take those left. @param {State} state @param {string[]} names */
function seatsNow({ match: { players } }, names) {
  const left = [...players.keys()].filter((seat) => !names.includes(players[seat]));
  return names.map((name) =>
    players.includes(name) ? players.indexOf(name) : Number(left.shift()),
  );
}

/** @param {State} state @param {OldEdit} edit @param {Cell[]} earlier @returns {Cell[]} */
function cellsOf(state, edit, earlier) {
  const seats = seatsNow(state, edit.players);
  return FIELDS.flatMap((field) => {
    const step = { round: edit.round, field };
    const isEntry = !earlier.some((cell) => sameStep(cell, step));
    const values = valuesOf(state, step, earlier);
    return (edit[field] ?? []).map((to, old) => {
      const was = isEntry ? BLANK : values[seats[old]];
      return { ...step, player: state.seating[seats[old]], was, to };
    });
  });
}

/** @param {Store} store @param {string[]} keys */
export function adoptOldEdits(store, keys) {
  const { ledger } = store.keypad;
  const kept = keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "{}"));
  /** @type {OldEdit[]} */
  // eslint-disable-next-line es-x/no-array-prototype-at, es-x/no-string-prototype-at -- It is a time.
  const saves = kept.filter((item) => item.round).sort((one, other) => one.at - other.at);
  /** @type {Cell[]} */
  const earlier = [];
  for (const save of saves) {
    const { id, round, calls, tricks, seen } = save;
    const all = cellsOf(ledger.confirmed, save, earlier);
    const isFirst = all.every(({ was }) => was === BLANK);
    const base = Math.min(...FIELDS.filter((field) => save[field]).map((field) => seen[field]));
    const request = { path: `rounds/${round}`, body: { calls, tricks, base_revision: base } };
    const cells = merged(all);
    earlier.push(...cells);
    if (cells.length && !ledger.changes.some((change) => change.id === id)) {
      ledger.changes.push(isFirst ? { id, cells, request, sent: true } : { id, cells });
    }
  }
  const draft = kept.find((item) => item.draft)?.draft;
  const begun = draft ? merged(cellsOf(ledger.confirmed, draft, [])) : [];
  if (begun.length) ledger.changes.push({ id: newId(), cells: begun });
  ledger.replay();
  store.save();
  if (!store.refused) for (const key of keys) localStorage.removeItem(key);
}
