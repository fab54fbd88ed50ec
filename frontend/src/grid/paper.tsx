// The boxes of the editable sheet, and what they come to.

/** @import {Result} from "../scoring/result.js" */
/** @import {Draft} from "./drafts.js" */
/** @import {Sheet, workOut} from "./sheet.js" */
/** @import {Line, Row, Typed} from "./tally.js" */
import { useState } from "preact/hooks";
import { Unless } from "../app/frame.jsx";
import { whyNoServer } from "../app/navigation.js";
import { classes, redraw } from "../app/page.js";
import { ask, server } from "../app/server.js";
import { widestWord } from "../app/text-width.js";
import { FaultText } from "../forms/form.jsx";
import { SEATS, playerLabel } from "../forms/unnamed.js";
import { store } from "../phone/store.js";
import { _, keepsNothing, showCount, showPoints } from "../wording/language.js";
import { place } from "../wording/results.js";
import { insert, paste, remove } from "./actions.js";
import { isMiss, withMissToggled } from "./hidden-counts.js";
import { boxLines, move } from "./moves.js";
import { blockOf, hasWords, isABlock, plainGrid } from "./paste.js";
import { lastFilled, playersOf, withRow } from "./sheet.js";
import { emptyRow } from "./tally.js";

/** @param {Event} event */
const textOf = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/** @param {{draft: Draft, round: number, row: Row, line: Line, players: string[], isInUse: boolean}} props */
function Round({ draft, round, row, line: { scores, totals, problem, said }, players, isInUse }) {
  // A row that is being typed is incomplete as a matter of course.
  const isWrong = problem && !(problem.code === "incomplete" && isInUse);
  const change = (/** @type {(row: Row) => Row} */ changed) =>
    draft.type(withRow(draft.sheet, round - 1, changed));
  /** @param {number} seat @param {(boxes: Typed) => Typed} changed */
  const changeSeat = (seat, changed) =>
    change((now) => ({
      ...now,
      boxes: now.boxes.map((each, at) => (at === seat ? changed(each) : each)),
    }));
  /** @param {"call" | "won" | "penalty"} box @param {number} seat @param {string} label */
  const props = (box, seat, label) => ({
    ...{ name: `${box}-${round}-${seat}`, value: row.boxes[seat][box], "aria-label": label },
    "aria-invalid": (isWrong && problem.seat === seat && problem.box === box) || undefined,
    onInput: (/** @type {Event} */ event) =>
      changeSeat(seat, (boxes) => ({ ...boxes, [box]: textOf(event), before: undefined })),
  });
  /** @param {number} seat */
  function toggleMiss(seat) {
    changeSeat(seat, withMissToggled);
    document.getElementsByName(`call-${round}-${seat}`)[0].focus();
  }
  /** The second tap of two would fall on the round that has just moved. @param {typeof remove} action */
  const once = (action) => (/** @type {MouseEvent} */ tap) =>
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

/** @param {{players: string[], result?: Result}} props */
const Totals = ({ players, result }) => (
  <div id="totals" class="line" role="group" aria-label={_("Total")}>
    {players.map((_name, seat) => (
      <div class={classes({ total: true, leader: result?.leaders.includes(seat) })}>
        <b>{result && showPoints(result.totals[seat])}</b>{" "}
        <small>{result?.leaders.length ? place(result.ranks[seat]) : ""}</small>
      </div>
    ))}
  </div>
);

/** @param {Draft} draft @param {ClipboardEvent} event */
async function pasteInto(draft, event) {
  const [box, { sheet }] = [/** @type {HTMLInputElement} */ (event.target), draft];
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

/** @param {{draft: Draft, sheet: Sheet, scored: ReturnType<typeof workOut>["scored"]}} props */
export function Paper({ draft, sheet, scored }) {
  const [{ form }, { values, rows }, players] = [draft, sheet, playersOf(sheet)];
  const [inUse, setInUse] = useState(0);
  // A hidden fifth player's numbers are kept, in case that player comes back.
  const count = Math.max(scored?.rowsNeeded ?? 1, inUse, lastFilled(sheet, SEATS.length));
  const notice = store.isFull ? keepsNothing() : draft.notice;
  const marks = { paper: true, "scores-only": values.scores_only, "with-tools": values.tools };
  /** @param {number} index */
  function round(index) {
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
        setInUse(
          Number(/** @type {Element} */ (target).closest(".round")?.getAttribute("data-row") ?? 0),
        )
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
