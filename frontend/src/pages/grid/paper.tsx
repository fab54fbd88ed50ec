// The grid of the editable sheet: a box for each name, each call and each count of tricks, with the
// scores and totals that they come to. The `Draft` holds what is typed.
//
// In a round, each player has three boxes: `call`, `won` for the tricks, and `penalty`. Under the
// switch "Scores only", the call box holds a score and the won box is hidden. `Unless` draws its
// part again only when its `of` has changed.

import { useState } from "preact/hooks";
import { classes, redraw } from "../../browser/page.ts";
import { ask, server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { widestWord } from "../../browser/text-width.ts";
import { FaultText } from "../../parts/forms/form.tsx";
import { SEATS, playerLabel } from "../../parts/forms/unnamed.ts";
import { Unless } from "../../parts/frame.tsx";
import { whyNoServer } from "../../parts/navigation.ts";
import type { Result } from "../../scoring/result.ts";
import { _, keepsNothing, showCount, showPoints } from "../../wording/language.ts";
import { place } from "../../wording/results.ts";
import { insert, paste, remove } from "./actions.ts";
import type { Draft } from "./drafts.ts";
import { isMiss, withMissToggled } from "./hidden-counts.ts";
import { boxLines, move } from "./moves.ts";
import type { Target } from "./paste.ts";
import { blockOf, hasWords, isABlock, plainGrid } from "./paste.ts";
import type { Sheet, workOut } from "./sheet.ts";
import { lastFilled, playersOf, withRow } from "./sheet.ts";
import type { Line, Row, Typed } from "./tally.ts";
import { emptyRow } from "./tally.ts";

const textOf = ({ target }: Event) => (target as HTMLInputElement).value;

type RoundProps = {
  draft: Draft;
  /** The round's number, from 1. */
  round: number;
  /** What is typed for the round. */
  row: Row;
  /**
   * What the row comes to: its scores and totals, or its problem. `said` is the problem in words,
   * or else any remark on the round.
   */
  line: Line;
  players: string[];
  /** Whether the focus is in this round. */
  isInUse: boolean;
};

/**
 * One round's boxes. Its tools are the penalties, the note, Insert and Remove, and the stylesheet
 * shows them only under the switch "Penalties and rounds".
 */
function Round({ draft, round, row, line, players, isInUse }: RoundProps) {
  const { scores, totals, problem, said } = line;
  // A row that is being typed is incomplete as a matter of course.
  const isWrong = problem && !(problem.code === "incomplete" && isInUse);
  const change = (changed: (row: Row) => Row) =>
    draft.type(withRow(draft.sheet, round - 1, changed));
  const changeSeat = (seat: number, changed: (boxes: Typed) => Typed) =>
    change((now) => ({
      ...now,
      boxes: now.boxes.map((each, at) => (at === seat ? changed(each) : each)),
    }));
  // Typing clears `before`, the text that a second tap on the minus button would bring back.
  const boxProps = (box: "call" | "won" | "penalty", seat: number, label: string) => ({
    name: `${box}-${round}-${seat}`,
    value: row.boxes[seat][box],
    "aria-label": label,
    "aria-invalid": (isWrong && problem.seat === seat && problem.box === box) || undefined,
    onInput: (event: Event) =>
      changeSeat(seat, (boxes) => ({ ...boxes, [box]: textOf(event), before: undefined })),
  });
  function toggleMiss(seat: number) {
    changeSeat(seat, withMissToggled);
    document.getElementsByName(`call-${round}-${seat}`)[0].focus();
  }
  /**
   * Make the click handler for Insert or Remove. It ignores the second tap of a double tap, which
   * would fall on the round that has just moved into this place.
   */
  const once = (action: typeof remove) => (tap: MouseEvent) => {
    if (tap.detail < 2) draft.undoably((sheet) => action(sheet, round));
  };
  return (
    <div class={classes({ round: true, wrong: isWrong, unfinished: problem })} data-row={round}>
      <header>
        <h2>{_("Round %(round)s", { round })}</h2>
        <p class="said" role="status">
          {(isWrong || !problem) && said}
        </p>
      </header>
      <div class="line">
        {players.map((name, seat) => {
          const score = scores[seat];
          return (
            <div class="entry">
              <input
                {...boxProps("call", seat, _("Round %(round)s, %(name)s, call", { round, name }))}
                inputmode="decimal"
              />
              <input
                {...boxProps("won", seat, _("Round %(round)s, %(name)s, won", { round, name }))}
                inputmode="numeric"
                placeholder={score && score.outcome !== "awarded" ? showCount(score.won) : ""}
              />
              <button
                type="button"
                class="miss"
                tabindex={-1}
                aria-label={_("Round %(round)s, %(name)s, missed", { round, name })}
                aria-pressed={isMiss(row.boxes[seat])}
                onClick={() => toggleMiss(seat)}
              >
                −
              </button>
              <p>
                <b class={classes({ missed: score?.missed })}>
                  {score && showPoints(score.points)}
                </b>{" "}
                <small>{totals && showPoints(totals[seat])}</small>
              </p>
            </div>
          );
        })}
      </div>
      <div class="tools">
        <div class="line">
          {players.map((name, seat) => (
            <input
              {...boxProps(
                "penalty",
                seat,
                _("Round %(round)s, %(name)s, penalty", { round, name }),
              )}
              placeholder={_("Penalty")}
            />
          ))}
        </div>
        <div class="actions">
          <input
            id={`note-${round}`}
            name={`note-${round}`}
            value={row.note}
            placeholder={_("Note")}
            aria-label={_("Round %(round)s, note", { round })}
            dir="auto"
            onInput={(event) => change((now) => ({ ...now, note: textOf(event) }))}
          />
          <button
            type="button"
            aria-label={_("Insert a round above round %(round)s", { round })}
            onClick={once(insert)}
          >
            {_("Insert")}
          </button>
          <button
            type="button"
            aria-label={_("Remove round %(round)s", { round })}
            onClick={once(remove)}
          >
            {_("Remove")}
          </button>
        </div>
      </div>
    </div>
  );
}

/** The totals and places under the rounds. There is no `result` while a rule is wrong. */
const Totals = ({ players, result }: { players: string[]; result?: Result }) => (
  <div id="totals" class="line" role="group" aria-label={_("Total")}>
    {players.map((_name, seat) => (
      <div class={classes({ total: true, leader: result?.leaders.includes(seat) })}>
        <b>{result && showPoints(result.totals[seat])}</b>{" "}
        <small>{result?.leaders.length ? place(result.ranks[seat]) : ""}</small>
      </div>
    ))}
  </div>
);

/** Describe the box that is pasted into. A name's box stands for the first box of round 1. */
function targetOf(box: HTMLInputElement, sheet: Sheet): Target {
  // A round's box is named KIND-ROUND-SEAT.
  const name = box.name.startsWith("players") ? "call-1-0" : box.name;
  const [kind, round, seat] = name.split("-");
  return {
    seats: Number(sheet.values.seats),
    scoresOnly: Boolean(sheet.values.scores_only),
    isEmpty: !lastFilled(sheet),
    round: Number(round),
    seat: Number(seat),
    isWonBox: kind === "won",
  };
}

/**
 * Paste a block of cells into the sheet. The phone reads plain numbers itself, and asks the server
 * to read anything else. A single value is left to the browser.
 */
async function pasteInto(draft: Draft, event: ClipboardEvent) {
  const box = event.target as HTMLInputElement;
  if (!boxLines().flat().includes(box)) return;
  const target = targetOf(box, draft.sheet);
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!isABlock(text)) return;
  event.preventDefault();
  const plain = plainGrid(text, target);
  const mustAsk = (hasWords(text) || !plain) && !server.isAway;
  const answer = mustAsk ? await ask("/offline/pasted", { text }) : null;
  const block = answer?.ok ? blockOf(answer.data) : plain;
  // The server reads whole rounds, so those are pasted from the first box of the round.
  const where = answer?.ok ? { ...target, seat: 0, isWonBox: false } : target;
  if (block) return draft.undoably((now) => paste(now, block, where));
  draft.notice = answer ? answer.data.error.message : whyNoServer();
  redraw();
}

type PaperProps = { draft: Draft; sheet: Sheet; scored: ReturnType<typeof workOut>["scored"] };

/**
 * The whole grid: any notice with its Undo, the names, the rounds and the totals. `scored` is
 * missing while a rule is wrong. The names cannot be changed in a match of an event, such as a
 * tournament (`sheet.seen.event`).
 */
export function Paper({ draft, sheet, scored }: PaperProps) {
  const { form } = draft;
  const { values, rows } = sheet;
  const players = playersOf(sheet);
  // `inUse` is the number of the round that has the focus, or 0.
  const [inUse, setInUse] = useState(0);
  // `count` is how many rounds are drawn. All five seats are looked at, as a hidden player's
  // numbers are kept in case that player comes back.
  const count = Math.max(scored?.rowsNeeded ?? 1, inUse, lastFilled(sheet, SEATS.length));
  const notice = store.isFull ? keepsNothing() : draft.notice;
  const marks = { paper: true, "scores-only": values.scores_only, "with-tools": values.tools };
  function noteFocus({ target }: FocusEvent) {
    const round = (target as Element).closest(".round");
    setInUse(Number(round?.getAttribute("data-row") ?? 0));
  }
  /**
   * A round's row. It is drawn again only if it has changed, so typing is quick on a long sheet.
   */
  function round(index: number) {
    const line = scored?.lines[index] ?? { scores: [], said: "" };
    const props = {
      round: index + 1,
      row: rows[index] ?? emptyRow(),
      line,
      players,
      isInUse: inUse === index + 1,
    };
    return (
      <Unless
        of={[props, document.documentElement.lang]}
        draw={() => <Round draft={draft} {...props} />}
      />
    );
  }
  return (
    <div
      id="paper"
      class={`${classes(marks)} of-${players.length}`}
      onKeyDown={move}
      onPaste={(event) => pasteInto(draft, event)}
      onFocusIn={noteFocus}
    >
      <div class="top">
        <div class="told" role="status">
          <p id="notice" class="notice" hidden={!notice}>
            {notice}
          </p>
          {draft.earlier.length > 0 && (
            <button type="button" onClick={() => draft.undo()}>
              {_("Undo")}
            </button>
          )}
        </div>
        <FaultText form={form} of={/^(players|note)-/} />
        <div id="names" class="line">
          {players.map((name, seat) => (
            <div style={{ "--width": widestWord(name) * players.length }}>
              <input
                {...form.box(`players-${seat}`)}
                placeholder={playerLabel(seat)}
                aria-label={playerLabel(seat)}
                readOnly={Boolean(sheet.seen?.event)}
                list="known"
                dir="auto"
                autocapitalize="words"
              />
              {/* A box has only one line, so the whole name is laid over it until it is tapped. */}
              <b aria-hidden="true" dir="auto" hidden={!form.values[`players-${seat}`]}>
                {form.values[`players-${seat}`]}
              </b>
            </div>
          ))}
        </div>
        <div class="line key" aria-hidden="true">
          {players.map(() => (
            <div>
              <span>{_("call")}</span>
              <span>{_("won")}</span>
              <span class="for-scores">{_("score")}</span>
            </div>
          ))}
        </div>
      </div>
      <div id="rows">{[...Array(count).keys()].map(round)}</div>
      <Totals players={players} result={scored?.result} />
    </div>
  );
}
