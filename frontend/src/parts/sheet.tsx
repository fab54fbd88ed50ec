// The score sheet on a match's page: a column for each player and a row for each round. It marks
// the cell that the keypad is asking for, and whatever is being entered or is not yet saved.
//
// The match comes from its "ledger". There `confirmed` is the state that the server last sent,
// `ready` are the changes that wait to be sent, and `shown` is the state with those applied. A
// state's `seating` has the id of the player in each seat. `confirmed.revision` is 0 until a server
// has stored the match.
//
// A "change cell", as the ledger and the keypad have them, is a change of one player's number. It
// names a round, a player's id and a `field`, which is "calls" or "tricks". Scores are in tenths.
// In the match's `result`, `next` is what is to be entered next, or null once it is finished.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { $, classes, redraw } from "../browser/page.ts";
import { store } from "../browser/store.ts";
import { widestWord } from "../browser/text-width.ts";
import type { State, Value } from "../keypad/cells.ts";
import { BLANK, FIELDS, cellsBetween, isBlank, valueAt, valuesOf } from "../keypad/cells.ts";
import type { Keypad } from "../keypad/keypad.ts";
import { dealer, isExact, isLow, tenths } from "../scoring/match.ts";
import type { Result, Score } from "../scoring/result.ts";
import { scoreCall, toCome } from "../scoring/result.ts";
import { isUnnamed } from "../scoring/text.ts";
import { _, inRound, joined, showCount, showPoints } from "../wording/language.ts";
import { payments, place } from "../wording/results.ts";
import { inForce, remarkOn } from "../wording/scores.ts";
import { Unless } from "./frame.tsx";
import { href } from "./navigation.ts";
import type { Opened } from "./opening.tsx";
import { Points } from "./points.tsx";

/** All that one player's cell of one round shows. */
type CellView = {
  call: Value;
  score?: Score | null;
  /** The player's total after this round, in tenths. */
  total?: number;
  /** Whether this round is the next, and this player deals it. */
  deals?: boolean;
  /** "calls" or "tricks", if the keypad is asking for that here. */
  asks?: string;
  /** More classes for the cell, such as "unsaved". */
  marks?: string;
};

/** The sheet shows at most this many empty rows for the rounds still to be played. */
const ROWS_TO_COME = 5;
/** Names that share so many first letters are set smaller and in full, to tell them apart. */
const ALIKE_FOR = 6;

/** The round and player of each cell whose numbers or penalty differ between two states. */
function placesOfEdits(before: State, after: State) {
  const penalty = ({ match, seating }: State, index: number, player: number) =>
    match.rounds[index]?.adjustments?.[seating.indexOf(player)] ?? 0;
  const adjusted = after.match.rounds.flatMap((_round, index) =>
    after.seating
      .filter((player) => penalty(before, index, player) !== penalty(after, index, player))
      .map((player) => ({ round: index + 1, player })),
  );
  return [...cellsBetween(before, after), ...adjusted];
}

/**
 * Make a function that takes a round's cells, and adds to them the numbers that are being entered,
 * the keypad's question, and a mark on all that the server lacks. The keypad's `question` is the
 * number that it asks for. `unfinished` are the change cells that are tapped in and not yet part of
 * the match, and `problem` is why they cannot be, if none is lacking.
 */
function overlay({ ledger, question, unfinished, problem }: Keypad) {
  const { shown, confirmed, ready } = ledger;
  const { rules } = shown.match;
  // Until the match is on a server, there is nothing to tell its numbers apart from.
  const pending = confirmed.revision ? ready : [];
  // A change is either an edit of the whole match, or some cells that were tapped in.
  const edited = pending.some(({ edit }) => edit) ? placesOfEdits(confirmed, shown) : [];
  const tapped = pending
    .flatMap(({ cells }) => cells)
    .filter((cell) => valueAt(confirmed, cell) !== valueAt(shown, cell));
  const waiting = [...edited, ...tapped];

  return (round: number, cells: CellView[]): CellView[] => {
    const typed = unfinished.filter((cell) => cell.round === round);
    const unsaved = waiting.filter((cell) => cell.round === round);
    if (!typed.length && !unsaved.length && question?.round !== round) return cells;
    const [calls, tricks] = FIELDS.map((field) => valuesOf(shown, { round, field }, typed));
    // If the calls add up to too little, the round is not played, and they may be awarded instead.
    const isAwarded = !calls.some(isBlank) && isLow(rules, calls as number[]);
    return cells.map((cell, seat) => {
      const isTheirs = ({ player }: { player: number | null }) => player === shown.seating[seat];
      const asks = question?.round === round && isTheirs(question) ? question.field : undefined;
      const marks = classes({
        asked: asks,
        entering: typed.some(isTheirs),
        unsaved: unsaved.some(isTheirs),
        wrong: problem?.round === round,
      });
      if (!typed.length) return { ...cell, asks, marks };
      // The round is only partly entered, so each cell is scored by itself, and has no total.
      const call = calls[seat];
      const won = tricks[seat];
      const adjustment = tenths(shown.match.rounds[round - 1]?.adjustments?.[seat] ?? 0);
      const isScored = typeof call === "number" && won !== BLANK && !isAwarded;
      // Under one house rule a round of low calls is "exact": a trick beyond the call is a miss.
      const score = isScored
        ? scoreCall(rules, call, won, adjustment, isExact(rules, calls))
        : null;
      return { call, score, deals: cell.deals, asks, marks };
    });
  };
}

/** The big text and the small text of a cell that has no score yet. */
function unscoredTexts({ call, deals, asks }: CellView) {
  if (call === BLANK) return [asks ? "?" : "", deals ? _("deals") : ""];
  if (asks === "tricks") return ["?", _("call %(call)s", { call })];
  return [`${call}`, _("call")];
}

/** What is inside a cell: the score, the call and tricks, and on a wide screen the total so far. */
function Numbers(cell: CellView) {
  const { call, score, total } = cell;
  if (!score) {
    const [big, small] = unscoredTexts(cell);
    return (
      <>
        <b>{big}</b> <small>{small}</small>
      </>
    );
  }
  // An awarded call scores without being played, so it has no tricks.
  const isPlayed = score.outcome !== "awarded";
  return (
    <>
      <Points score={score} /> <small>{_("call %(call)s", { call })}</small>{" "}
      {isPlayed && <small>{_("won %(won)s", { won: showCount(score.won) })}</small>}{" "}
      {total !== undefined && (
        <small class="running">{_("total %(points)s", { points: showPoints(total) })}</small>
      )}
    </>
  );
}

type RowProps = {
  round: number;
  /** The kind of round, such as "tie_break", as a class for the row. */
  kind?: string;
  /** The address of the form that edits this round, or "" if it cannot be edited. */
  link: string;
  cells: CellView[];
  players: string[];
  /** A line to go under the round, or "". */
  remark: string;
  /** The seat whose score is being explained, or -1. */
  explains: number;
};

function Row({ round, kind, link, cells, players, remark, explains }: RowProps) {
  const Cell = link ? "a" : "div";
  return (
    <>
      <tr data-round={round} class={kind}>
        <th scope="row">{round}</th>
        {cells.map((cell, seat) => (
          <td class={seat === explains ? "explains" : undefined}>
            <Cell class={joined(["cell", cell.marks])} href={link || undefined}>
              {link && (
                <span class="unseen">
                  {_("Edit round %(round)s, %(name)s:", { round, name: players[seat] })}{" "}
                </span>
              )}
              <Numbers {...cell} />
            </Cell>
          </td>
        ))}
      </tr>
      {remark && (
        <tr class="remark">
          <td colspan={players.length + 1}>{inRound(round, remark)}</td>
        </tr>
      )}
    </>
  );
}

/** The row of names. `saved` has the names that the server has, so that a new one can be marked. */
function Names({ players, saved }: { players: string[]; saved: string[] }) {
  const starts = players.map((name) => [...name].slice(0, ALIKE_FOR).join(""));
  return (
    <tr>
      <th scope="col">
        <span class="unseen">{_("Round")}</span>
      </th>
      {players.map((name, seat) => (
        <th
          scope="col"
          class={classes({
            unsaved: name !== saved[seat],
            alike: starts.filter((start) => start === starts[seat]).length > 1,
          })}
          // The styles shrink a name by this, so that its widest word fits its column.
          style={{ "--width": widestWord(name) * players.length }}
        >
          <bdi>{name}</bdi>
        </th>
      ))}
    </tr>
  );
}

/** The money of a finished match, as texts by seat. A list is empty if there is none to show. */
export type Money = {
  /** What each player has won or lost in this match. */
  won: string[];
  /** What each has won or lost in the whole evening, if the match is part of one. */
  inTheEvening: string[];
};

/**
 * The row of totals, places and money. Before what may be the last round, it also says how far each
 * player is behind the leader.
 */
function Totals({ match, totals, ranks, leaders, next, money }: Result & { money?: Money }) {
  const mayBeLast = next && leaders.length && next.round >= (match.rules.rounds ?? Infinity);
  const gaps = totals.map((total) => (mayBeLast ? Math.max(...totals) - total : 0));
  return (
    <tr>
      <th scope="row">
        <span class="unseen">{_("Total")}</span>
      </th>
      {totals.map((total, seat) => (
        <td class={classes({ leader: leaders.includes(seat) })}>
          <b>{showPoints(total)}</b>{" "}
          <small>
            {leaders.length > 0 && place(ranks[seat])}
            {gaps[seat] > 0 && (
              <span> {_("%(points)s behind", { points: showPoints(gaps[seat]) })}</span>
            )}
          </small>{" "}
          {money?.won[seat] && <strong>{money.won[seat]}</strong>}{" "}
          {money?.inTheEvening[seat] && (
            <small class="in-all">
              {_("Evening")} <span>{money.inTheEvening[seat]}</span>
            </small>
          )}
        </td>
      ))}
    </tr>
  );
}

type SheetProps = Opened & {
  /** Handles a tap on a cell that can be edited, or on any cell while one is explained. */
  onPick: (round: number, seat: number) => void;
  /** The cell whose score is being explained, if any. */
  explained?: { round: number; seat: number };
  money?: Money;
};

/** The sheet itself. A tap on the names follows the link "Name the players", if `Notes` has it. */
export function Sheet({
  match: { keypad, ledger },
  address,
  mayEdit,
  onPick,
  explained,
  money,
}: SheetProps) {
  const { result } = ledger;
  const { match, next, rounds } = result;
  const { players } = match;
  const saved = ledger.confirmed.revision ? ledger.confirmed.match.players : players;
  // Someone who only watches enters nothing, so there is nothing to mark.
  const withMarks = mayEdit ? overlay(keypad) : undefined;

  function row(round: number) {
    const scored = rounds[round - 1];
    const cells = players.map((_name, seat) => ({
      call: scored?.recorded.calls[seat] ?? BLANK,
      score: scored?.scores?.[seat],
      total: scored?.totals?.[seat],
      deals: round === next?.round && seat === dealer(match, round),
    }));
    // While a game against the bots fills the sheet, the next round is not typed in.
    const isNextToEnter = round === next?.round && !keypad.isDealt;
    const props: RowProps = {
      round,
      players,
      kind: scored?.kind,
      cells: withMarks?.(round, cells) ?? cells,
      link: mayEdit && (scored || isNextToEnter) ? href(`${address}/rounds/${round}`) : "",
      remark: scored ? remarkOn(result, scored) : "",
      explains: explained?.round === round ? explained.seat : -1,
    };
    return <Unless key={round} of={props} draw={() => <Row {...props} />} />;
  }

  function pick(event: MouseEvent) {
    const cell = (event.target as Element).closest(explained ? ".cell" : "a.cell")?.closest("td");
    if (!cell) return;
    event.preventDefault();
    const seat = cell.cellIndex - 1; // The first column has the round's number.
    onPick(Number(cell.parentElement?.dataset.round), seat);
  }

  // The rows are the rounds so far, and then the first of those that are still expected.
  const numbers = [...rounds.map(({ number }) => number), ...toCome(result).slice(0, ROWS_TO_COME)];
  return (
    <table class="sheet">
      <thead onClick={() => document.getElementById("naming")?.click()}>
        <Unless of={[players, saved]} draw={() => <Names players={players} saved={saved} />} />
      </thead>
      <tbody onClick={pick}>{numbers.map(row)}</tbody>
      <tfoot>
        <Totals {...result} money={money} />
      </tfoot>
    </table>
  );
}

type NotesProps = Opened & { children?: ComponentChildren };

/** The key under which the store notes that the user has found out how to correct a score. */
export const HAS_CORRECTED = "corrected";

/**
 * The small print under the sheet. The rules are there until the first round is complete, and the
 * help until it has been used. At the end it says who pays whom, and why.
 */
export function Notes({ match, address, mayEdit, children }: NotesProps) {
  // A match `isCarried` if its money is settled with a whole evening of matches. `shown.event` is
  // set for a match of an evening or a tournament, which gives it its names. `about.isExample`
  // marks the sample match for newcomers.
  const { ledger, about, isCarried } = match;
  const { result, shown } = ledger;
  const mayName = mayEdit && !shown.event && result.match.players.some(isUnnamed);
  const hasScores = result.leaders.length > 0;
  const { final_totals: totalsOnly } = result.match;
  const needsHelp =
    result.counted.length > 0 && mayEdit && !about.isExample && !store.get(HAS_CORRECTED);
  return (
    <div id="notes">
      {mayName && (
        <a id="naming" class="quiet" href={href(`${address}/details`)}>
          {_("Name the players")}
        </a>
      )}
      {totalsOnly && mayEdit && (
        <a class="quiet" href={href(`${address}/totals`)}>
          {_("Correct the totals")}
        </a>
      )}
      {needsHelp && <p class="hint">{_("Tap a score to correct it.")}</p>}
      {!isCarried && payments(result).map((text) => <p class="hint">{text}</p>)}
      <p class={classes({ hint: true, "for-print": hasScores })}>{inForce(result.match)}</p>
      {children}
    </div>
  );
}

/**
 * Scroll the sheet so that a row, and any remark on it, is clear of the names and the totals, which
 * stay in place.
 * @param isNewest Whether to put the row at the bottom, to show as many earlier rounds as fit.
 */
function bringIntoView(row: Element, isNewest: boolean) {
  const sheet = $("sheet");
  const last = row.nextElementSibling?.matches(".remark") ? row.nextElementSibling : row;
  const [headHeight, footHeight] = [...sheet.querySelectorAll("thead, tfoot")].map(
    (part) => part.getBoundingClientRect().height,
  );
  const top = () => row.getBoundingClientRect().top;
  const bottom = () => last.getBoundingClientRect().bottom;

  // The styles make the sheet at least this tall. That may move the row, so it is measured again.
  const needed = headHeight + bottom() - top() + footHeight;
  sheet.parentElement?.style.setProperty("--room", `${Math.ceil(needed)}px`);

  const room = sheet.getBoundingClientRect();
  const hiddenAbove = room.top + headHeight - top();
  const hiddenBelow = bottom() + footHeight - room.bottom;
  if (isNewest || hiddenBelow > 0) sheet.scrollTop += Math.ceil(hiddenBelow);
  else if (hiddenAbove > 0) sheet.scrollTop -= Math.ceil(hiddenAbove);
}

/**
 * Keep one round of the sheet in view: the one that the keypad asks about, or else the one being
 * explained, or else the last. It scrolls only when the keypad moves on or the sheet changes its
 * size, as someone may be reading an earlier round.
 * @param explained The round whose score is being explained, or 0.
 */
export function useFollowing(keypad: Keypad, explained: number) {
  const [last] = useState({ situation: "" });
  useLayoutEffect(() => {
    const sheet = $("sheet");
    const { question, lastTap, ledger } = keypad;
    // `keepsScore` is false while the page only watches.
    const asked = keypad.keepsScore && question?.round;
    const round = asked || explained || ledger.shown.match.rounds.length;
    const situation = JSON.stringify([
      round,
      question,
      lastTap,
      sheet.clientHeight,
      sheet.scrollHeight,
    ]);
    const row = sheet.querySelector(`[data-round="${round}"]`);
    if (row && situation !== last.situation) bringIntoView(row, !keypad.correction && !explained);
    last.situation = situation;
  });
  useLayoutEffect(() => {
    addEventListener("resize", redraw);
    return () => removeEventListener("resize", redraw);
  }, []);
}
