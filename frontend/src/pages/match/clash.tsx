// The notice for a clash: a change made on this phone that no longer fits the match, usually
// because another phone changed the same numbers. The ledger, which holds this phone's unsaved
// changes, sets such a change aside. This notice shows it beside what the sheet has, and the user
// keeps one of the two.
//
// The sheet is the score sheet on the screen. Its state is `ledger.shown`: what the server last
// confirmed, with this phone's changes that fit. A change's `aside` is the reason why it was set
// aside. A change is an entry if it only fills blanks, and corrects no number.

import type { ComponentChildren } from "preact";
import type { State } from "../../keypad/cells.ts";
import { FIELDS, attempt, isBlank, valueAt, valuesOf } from "../../keypad/cells.ts";
import type { Change, Ledger } from "../../keypad/ledger.ts";
import { applied, insistedOn, isEntry } from "../../keypad/ledger.ts";
import { describe, describeEdit } from "../../keypad/news.ts";
import { href } from "../../parts/navigation.ts";
import type { Edit } from "../../scoring/editing.ts";
import { entered, worded } from "../../wording/changes.ts";
import { _, inRound, showCount } from "../../wording/language.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

/** What the notice shows of a clash. "Mine" is this phone's change, and "theirs" is the sheet. */
type Comparison = {
  /** Why the change does not fit, in words. */
  why: string;
  /** The two versions, drawn one above the other. */
  versions: ComponentChildren;
  /** Whether the change can be saved over what the sheet has. */
  mayKeep: boolean;
  /** Whether the sheet has a version of its own to keep. */
  hasTheirs: boolean;
};

/** Compare the sheet with an edit, which is a change made in a form and not on the keypad. */
function compareEdit(shown: State, change: Change, edit: Edit): Comparison {
  // `edit.seen` is the match as the user saw it before the edit. A state's `numbering` is a mark
  // that changes whenever a round is removed or inserted.
  const numbering = change.numbering ?? shown.numbering;
  const before = { ...shown, match: edit.seen, seating: edit.seating, numbering };
  const found = change.aside === "renumbered" ? undefined : applied(shown, change).problem;
  // Round 0 stands for no round in particular.
  const problem = found ?? { code: "conflict", round: 0 };
  const theirs = describe(before, shown);
  // If the edit added one round, as a game against the bots does, its numbers are spelt out.
  const { rounds } = edit.mine;
  const added =
    rounds.length === edit.seen.rounds.length + 1 && !edit.origins ? rounds.slice(-1) : [];
  return {
    why: change.message || worded(shown.match, problem),
    versions: (
      <>
        <p>
          {_("Mine")}: {describeEdit(shown, edit)}
        </p>
        <p hidden={!added.length}>
          {added.flatMap(({ calls, tricks }) => [
            `${entered(edit.mine, "calls", calls)}. `,
            tricks && `${entered(edit.mine, "tricks", tricks)}. `,
          ])}
        </p>
        {theirs && (
          <p>
            {_("Theirs")}: {theirs}
          </p>
        )}
      </>
    ),
    // `insistedOn` lays the edit over the sheet, and has no result if that cannot be done.
    mayKeep: Boolean(insistedOn(shown, change)),
    hasTheirs: Boolean(theirs),
  };
}

type LineProps = { label: string; texts: string[]; Cell?: "td" | "th" };

/** One row of the comparison's table: a label, and then a text for each player. */
const Line = ({ label, texts, Cell = "td" }: LineProps) => (
  <tr>
    <th>{label}</th>
    {texts.map((text) => (
      <Cell>
        <bdi>{text || "–"}</bdi>
      </Cell>
    ))}
  </tr>
);

/**
 * Compare the sheet with numbers from the keypad. Each cell is one player's call or tricks. It
 * names the value that `was` there, and the new one.
 */
function compareCells({ shown, result }: Ledger, change: Change): Comparison {
  const { aside } = change;
  // If rounds were removed or inserted, numbers that were being entered are offered for the round
  // that is next now.
  const isMoved =
    aside === "renumbered" && isEntry(change) && result.next?.field === change.cells[0].field;
  const cells = change.cells.map((cell) => ({ ...cell, ...(isMoved && result.next) }));
  const { round } = cells[0];
  // These cells would write this phone's numbers over whatever the sheet has now.
  const mine = cells.map((cell) => ({ ...cell, was: valueAt(shown, cell) }));
  const hasTheirs = !isBlank(mine[0].was);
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
        <Line label={_("Mine")} texts={valuesOf(shown, { round, field }, mine).map(showCount)} />
        {hasTheirs && (
          <Line label={_("Theirs")} texts={valuesOf(shown, { round, field }).map(showCount)} />
        )}
      </>
    ),
  );
  return {
    why:
      // An echo may only repeat the calls or tricks that another phone had just entered.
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

/** The notice for the oldest change that is set aside, or nothing if there is none. */
export function Clash({ scorekeeper }: { scorekeeper: Scorekeeper }) {
  const { keypad } = scorekeeper;
  const { ledger } = keypad;
  const [change] = ledger.aside;
  if (!change) return null;
  const { why, versions, mayKeep, hasTheirs } = change.edit
    ? compareEdit(ledger.shown, change, change.edit)
    : compareCells(ledger, change);
  const { address, about } = scorekeeper.match;
  // An edit that cannot be saved as it is can be reopened on the editable sheet. That is not
  // offered if the edit moves the `seats`, if this link may change only numbers, or if the match is
  // `locked` because its stage of a tournament is closed.
  const mayReopen =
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
        {mayReopen && (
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
