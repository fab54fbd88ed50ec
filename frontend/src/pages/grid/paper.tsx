// The boxes of the editable sheet, and what they come to.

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
import { blockOf, hasWords, isABlock, plainGrid } from "./paste.ts";
import type { Sheet, workOut } from "./sheet.ts";
import { lastFilled, playersOf, withRow } from "./sheet.ts";
import type { Line, Row, Typed } from "./tally.ts";
import { emptyRow } from "./tally.ts";

const textOf = ({ target }: Event) => (target as HTMLInputElement).value;

function Round({
  draft,
  round,
  row,
  line: { scores, totals, problem, said },
  players,
  isInUse,
}: {
  draft: Draft;
  round: number;
  row: Row;
  line: Line;
  players: string[];
  isInUse: boolean;
}) {
  // A row that is being typed is incomplete as a matter of course.
  const isWrong = problem && !(problem.code === "incomplete" && isInUse);
  const change = (changed: (row: Row) => Row) =>
    draft.type(withRow(draft.sheet, round - 1, changed));
  const changeSeat = (seat: number, changed: (boxes: Typed) => Typed) =>
    change((now) => ({
      ...now,
      boxes: now.boxes.map((each, at) => (at === seat ? changed(each) : each)),
    }));
  const props = (box: "call" | "won" | "penalty", seat: number, label: string) => ({
    ...{ name: `${box}-${round}-${seat}`, value: row.boxes[seat][box], "aria-label": label },
    "aria-invalid": (isWrong && problem.seat === seat && problem.box === box) || undefined,
    onInput: (event: Event) =>
      changeSeat(seat, (boxes) => ({ ...boxes, [box]: textOf(event), before: undefined })),
  });
  function toggleMiss(seat: number) {
    changeSeat(seat, withMissToggled);
    document.getElementsByName(`call-${round}-${seat}`)[0].focus();
  }
  /** The second tap of two would fall on the round that has just moved. */
  const once = (action: typeof remove) => (tap: MouseEvent) =>
    tap.detail < 2 && draft.undoably((sheet) => action(sheet, round));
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
                {...props("call", seat, _("Round %(round)s, %(name)s, call", { round, name }))}
                inputmode="decimal"
              />
              <input
                {...props("won", seat, _("Round %(round)s, %(name)s, won", { round, name }))}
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
              {...props("penalty", seat, _("Round %(round)s, %(name)s, penalty", { round, name }))}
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

async function pasteInto(draft: Draft, event: ClipboardEvent) {
  const [box, { sheet }] = [event.target as HTMLInputElement, draft];
  if (!boxLines().flat().includes(box)) return;
  const [kind, round, seat] = box.name.startsWith("players") ? ["call", 1, 0] : box.name.split("-");
  const target = {
    ...{ seats: Number(sheet.values.seats), scoresOnly: Boolean(sheet.values.scores_only) },
    ...{
      isEmpty: !lastFilled(sheet),
      round: Number(round),
      seat: Number(seat),
      isWonBox: kind === "won",
    },
  };
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!isABlock(text)) return;
  event.preventDefault();
  const plain = plainGrid(text, target);
  const mustAsk = (hasWords(text) || !plain) && !server.isAway;
  const answer = mustAsk ? await ask("/offline/pasted", { text }) : null;
  const block = answer?.ok ? blockOf(answer.data) : plain;
  // What the server has read is whole rounds.
  const where = answer?.ok ? { ...target, seat: 0, isWonBox: false } : target;
  if (block) return draft.undoably((now) => paste(now, block, where));
  draft.notice = answer ? answer.data.error.message : whyNoServer();
  redraw();
}

export function Paper({
  draft,
  sheet,
  scored,
}: {
  draft: Draft;
  sheet: Sheet;
  scored: ReturnType<typeof workOut>["scored"];
}) {
  const [{ form }, { values, rows }, players] = [draft, sheet, playersOf(sheet)];
  const [inUse, setInUse] = useState(0);
  // A hidden fifth player's numbers are kept, in case that player comes back.
  const count = Math.max(scored?.rowsNeeded ?? 1, inUse, lastFilled(sheet, SEATS.length));
  const notice = store.isFull ? keepsNothing() : draft.notice;
  const marks = { paper: true, "scores-only": values.scores_only, "with-tools": values.tools };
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
      onFocusIn={({ target }) =>
        setInUse(Number((target as Element).closest(".round")?.getAttribute("data-row") ?? 0))
      }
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
            <input
              {...form.box(`players-${seat}`)}
              style={{ "--width": widestWord(name) * players.length }}
              placeholder={playerLabel(seat)}
              aria-label={playerLabel(seat)}
              readOnly={Boolean(sheet.seen?.event)}
              dir="auto"
              autocapitalize="words"
            />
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
