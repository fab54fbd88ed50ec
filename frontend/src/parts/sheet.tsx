// The score sheet, with marks on whatever is being entered or is not saved.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { $, classes, redraw } from "../browser/page.ts";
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

/** All that a cell shows. */
export type CellView = {
  call: Value;
  score?: Score | null;
  total?: number;
  deals?: boolean;
  /** The field that the keypad is asking for here. */
  asks?: string;
  /** More classes. */
  marks?: string;
};

const ROWS_TO_COME = 5;
const ALIKE_FOR = 6; // Letters.

/** Where the numbers or the penalties differ. */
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

/** Adds what is being entered, and marks all that the server lacks. */
function overlay({ ledger, question, unfinished, problem }: Keypad) {
  const { shown, confirmed, ready } = ledger;
  const { rules } = shown.match;
  // Until the match is on a server, there is nothing to tell its numbers apart from.
  const pending = confirmed.revision ? ready : [];
  const places = pending.some(({ edit }) => edit) ? placesOfEdits(confirmed, shown) : [];
  const cells = pending.flatMap(({ cells }) => cells);
  const waiting = [...places, ...cells.filter((c) => valueAt(confirmed, c) !== valueAt(shown, c))];
  return (round: number, cells: CellView[]): CellView[] => {
    const typed = unfinished.filter((c) => c.round === round);
    const unsaved = waiting.filter((c) => c.round === round);
    if (!typed.length && !unsaved.length && question?.round !== round) return cells;
    const [calls, tricks] = FIELDS.map((field) => valuesOf(shown, { round, field }, typed));
    const isAwarded = !calls.some(isBlank) && isLow(rules, calls as number[]);
    return cells.map((cell, seat) => {
      const isTheirs = ({ player }: { player: number | null }) => player === shown.seating[seat];
      const asks = question?.round === round && isTheirs(question) ? question.field : undefined;
      const wrong = problem?.round === round;
      const marks = classes({
        asked: asks,
        entering: typed.some(isTheirs),
        unsaved: unsaved.some(isTheirs),
        wrong,
      });
      if (!typed.length) return { ...cell, asks, marks };
      const [call, won] = [calls[seat], tricks[seat]];
      const adjustment = tenths(shown.match.rounds[round - 1]?.adjustments?.[seat] ?? 0);
      const isScored = typeof call === "number" && won !== BLANK && !isAwarded;
      const score = isScored
        ? scoreCall(rules, call, won, adjustment, isExact(rules, calls))
        : null;
      return { call, score, deals: cell.deals, asks, marks };
    });
  };
}

function Numbers({ call, score, total, deals, asks }: CellView) {
  if (!score) {
    let [big, small] = [`${call}`, _("call")];
    if (call === "") [big, small] = [asks ? "?" : "", deals ? _("deals") : ""];
    else if (asks === "tricks") [big, small] = ["?", _("call %(call)s", { call })];
    return (
      <>
        <b>{big}</b> <small>{small}</small>
      </>
    );
  }
  const [isAwarded, won] = [score.outcome === "awarded", showCount(score.won)];
  const how = isAwarded
    ? _("call %(call)s", { call })
    : _("call %(call)s, won %(won)s", { call, won });
  const points = total === undefined ? "" : showPoints(total);
  return (
    <>
      <Points score={score} />{" "}
      <small role="img" aria-label={how}>{`${call}/${isAwarded ? "–" : won}`}</small>{" "}
      {points && (
        <small class="running" role="img" aria-label={_("total %(points)s", { points })}>
          {points}
        </small>
      )}
    </>
  );
}

function Row({
  round,
  kind,
  link,
  cells,
  players,
  remark,
  explains,
}: {
  round: number;
  kind?: string;
  link: string;
  cells: CellView[];
  players: string[];
  remark: string;
  explains: number;
}) {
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
          style={{ "--width": widestWord(name) * players.length }}
        >
          <bdi>{name}</bdi>
        </th>
      ))}
    </tr>
  );
}

function Totals({ match, totals, ranks, leaders, next }: Result) {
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
          </small>
        </td>
      ))}
    </tr>
  );
}

export function Sheet({
  match: { keypad, ledger },
  address,
  mayEdit,
  onPick,
  explained,
}: Opened & {
  onPick: (round: number, seat: number) => void;
  explained?: { round: number; seat: number };
}) {
  const { result } = ledger;
  const { match, next, rounds } = result;
  const { players } = match;
  const saved = ledger.confirmed.revision ? ledger.confirmed.match.players : players;
  const withMarks = mayEdit ? overlay(keypad) : undefined;

  function row(round: number) {
    const scored = rounds[round - 1];
    const cells = players.map((_name, seat) => ({
      call: scored?.recorded.calls[seat] ?? BLANK,
      score: scored?.scores?.[seat],
      total: scored?.totals?.[seat],
      deals: round === next?.round && seat === dealer(match, round),
    }));
    const props = {
      ...{ round, players, kind: scored?.kind, cells: withMarks?.(round, cells) ?? cells },
      link:
        mayEdit && (scored || (round === next?.round && !keypad.isDealt))
          ? href(`${address}/rounds/${round}`)
          : "",
      remark: scored ? remarkOn(result, scored) : "",
      explains: explained?.round === round ? explained.seat : -1,
    };
    return <Unless key={round} of={props} draw={() => <Row {...props} />} />;
  }

  function pick(event: MouseEvent) {
    const cell = (event.target as Element).closest(explained ? ".cell" : "a.cell")?.closest("td");
    if (!cell) return;
    event.preventDefault();
    onPick(Number(cell.parentElement?.dataset.round), cell.cellIndex - 1);
  }

  const numbers = [...rounds.map(({ number }) => number), ...toCome(result).slice(0, ROWS_TO_COME)];
  return (
    <table class="sheet">
      <thead onClick={() => document.getElementById("naming")?.click()}>
        <Unless of={[players, saved]} draw={() => <Names players={players} saved={saved} />} />
      </thead>
      <tbody onClick={pick}>{numbers.map(row)}</tbody>
      <tfoot>
        <Totals {...result} />
      </tfoot>
    </table>
  );
}

export function Notes({
  match: { ledger, about, isCarried },
  address,
  mayEdit,
  children,
}: Opened & { children?: ComponentChildren }) {
  const { result, shown } = ledger;
  const mayName = mayEdit && !shown.event && result.match.players.some(isUnnamed);
  const hints = [...payments(result, isCarried), inForce(result.match)];
  const key = joined([
    _("Under each score: call/won, and the total so far."),
    mayEdit && !about.isExample && _("Tap a score to correct it."),
  ]);
  return (
    <div id="notes">
      {mayName && (
        <a id="naming" class="quiet" href={href(`${address}/details`)}>
          {_("Name the players")}
        </a>
      )}
      {result.leaders.length > 0 && <p class="hint key">{key}</p>}
      {hints.map((text) => text && <p class="hint">{text}</p>)}
      {children}
    </div>
  );
}

/**
 * Keep a row, and any remark on it, clear of the names and the totals, which stay in place.
 * @param isNewest Then as many rounds as fit are shown above it.
 */
function bringIntoView(row: Element, isNewest: boolean) {
  const sheet = $("sheet");
  const last = row.nextElementSibling?.matches(".remark") ? row.nextElementSibling : row;
  const [head, foot] = [...sheet.querySelectorAll("thead, tfoot")].map(
    (part) => part.getBoundingClientRect().height,
  );
  const span = () => [row.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
  const needed = head + span()[1] - span()[0] + foot;
  sheet.parentElement?.style.setProperty("--room", `${Math.ceil(needed)}px`);
  const [[top, bottom], room] = [span(), sheet.getBoundingClientRect()];
  const [over, under] = [room.top + head - top, bottom + foot - room.bottom];
  if (isNewest || under > 0) sheet.scrollTop += Math.ceil(under);
  else if (over > 0) sheet.scrollTop -= Math.ceil(over);
}

/**
 * Scroll only when the keypad moves on or the room changes: someone may be reading an earlier round.
 * @param explained The round whose score is being explained, if any.
 */
export function useFollowing(keypad: Keypad, explained: number) {
  const [last] = useState({ place: "" });
  useLayoutEffect(() => {
    const [sheet, { question, lastTap, ledger }] = [$("sheet"), keypad];
    const round =
      (keypad.keepsScore && question?.round) || explained || ledger.shown.match.rounds.length;
    const place = JSON.stringify([
      round,
      question,
      lastTap,
      sheet.clientHeight,
      sheet.scrollHeight,
    ]);
    const row = sheet.querySelector(`[data-round="${round}"]`);
    if (row && place !== last.place) bringIntoView(row, !keypad.correction && !explained);
    last.place = place;
  });
  useLayoutEffect(() => {
    addEventListener("resize", redraw);
    return () => removeEventListener("resize", redraw);
  }, []);
}
