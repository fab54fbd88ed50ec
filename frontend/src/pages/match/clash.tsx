// A change of this phone's that no longer fits, beside what the sheet has, for the user to choose.

import type { State } from "../../keypad/cells.ts";
import { FIELDS, attempt, isBlank, valueAt, valuesOf } from "../../keypad/cells.ts";
import type { Change, Ledger } from "../../keypad/ledger.ts";
import { applied, insistedOn, isEntry } from "../../keypad/ledger.ts";
import { describe, describeEdit } from "../../keypad/news.ts";
import { href } from "../../parts/navigation.ts";
import type { Edit } from "../../scoring/editing.ts";
import { worded } from "../../wording/changes.ts";
import { _, inRound, showCount } from "../../wording/language.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

function ofAnEdit(shown: State, change: Change, edit: Edit) {
  const numbering = change.numbering ?? shown.numbering;
  const before = { ...shown, match: edit.seen, seating: edit.seating, numbering };
  const problem = (change.aside !== "renumbered" && applied(shown, change).problem) || {
    code: "conflict",
    round: 0,
  };
  const theirs = describe(before, shown);
  return {
    why: change.message || worded(shown.match, problem),
    versions: (
      <>
        <p>
          {_("Mine")}: {describeEdit(shown, edit)}
        </p>
        {theirs && (
          <p>
            {_("Theirs")}: {theirs}
          </p>
        )}
      </>
    ),
    mayKeep: Boolean(insistedOn(shown, change)),
    hasTheirs: Boolean(theirs),
  };
}

const Line = ({
  label,
  texts,
  Cell = "td",
}: {
  label: string;
  texts: string[];
  Cell?: "td" | "th";
}) => (
  <tr>
    <th>{label}</th>
    {texts.map((text) => (
      <Cell>
        <bdi>{text || "–"}</bdi>
      </Cell>
    ))}
  </tr>
);

function ofCells({ shown, result }: Ledger, change: Change) {
  const { aside } = change;
  // If rounds have moved, numbers that were being entered are for the step that is next now.
  const moves =
    aside === "renumbered" && isEntry(change) && result.next?.field === change.cells[0].field;
  const cells = change.cells.map((cell) => ({ ...cell, ...(moves && result.next) }));
  const { round } = cells[0];
  const over = cells.map((cell) => ({ ...cell, was: valueAt(shown, cell) }));
  const hasTheirs = !isBlank(over[0].was);
  const reason =
    aside === "renumbered"
      ? _("Rounds were removed or inserted. Are these numbers for this one?")
      : change.message ||
        worded(shown.match, attempt(shown, cells).problem ?? { code: "conflict", round });
  const lines = FIELDS.filter((field) => cells.some((cell) => cell.field === field)).map(
    (field) => (
      <>
        <Line
          label={field === "calls" ? _("Calls") : _("Tricks won")}
          texts={shown.match.players}
          Cell="th"
        />
        <Line label={_("Mine")} texts={valuesOf(shown, { round, field }, over).map(showCount)} />
        {hasTheirs && (
          <Line label={_("Theirs")} texts={valuesOf(shown, { round, field }).map(showCount)} />
        )}
      </>
    ),
  );
  return {
    why:
      aside === "echo"
        ? _("Another phone has just entered numbers like these. Are yours for the next step?")
        : inRound(round, reason),
    versions: (
      <table>
        <tbody>{lines}</tbody>
      </table>
    ),
    mayKeep: hasTheirs || isEntry(change),
    hasTheirs,
  };
}

/** It shows the oldest change that is aside. */
export function Clash({ scorekeeper }: { scorekeeper: Scorekeeper }) {
  const { keypad } = scorekeeper;
  const { ledger } = keypad;
  const [change] = ledger.aside;
  if (!change) return null;
  const { why, versions, mayKeep, hasTheirs } = change.edit
    ? ofAnEdit(ledger.shown, change, change.edit)
    : ofCells(ledger, change);
  const { address, about } = scorekeeper.match;
  const mayMend =
    !mayKeep && change.edit && !change.edit.seats && !about.numbersOnly && !ledger.confirmed.locked;
  return (
    <div id="refused" class="notice">
      <p role="alert">{why}</p>
      {versions}
      <div class="actions">
        {mayKeep && !ledger.confirmed.locked && (
          <button id="insist" onClick={() => scorekeeper.act(() => keypad.keep(change))}>
            {_("Keep mine")}
          </button>
        )}
        {mayMend && (
          <a class="button" href={href(`${address}/edit?refused`)}>
            {_("Open those edits")}
          </a>
        )}
        <button id="yield" onClick={() => scorekeeper.act(() => keypad.discard([change]))}>
          {hasTheirs ? _("Keep theirs") : _("Discard")}
        </button>
      </div>
    </div>
  );
}
