// The editable sheet. Everything here can also be done by sending the form.

/** @import {Match} from "../scoring/match.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Block, Target} from "./paste.js" */
import { classes, startData } from "../common/dom.js";
import { emptyMatch } from "../common/rules.js";
import { $ } from "../morph.js";
import { MOST_ROUNDS, same } from "../scoring/match.js";
import { asACall, asAScore, readTyped } from "../scoring/notation.js";
import { MOST_SCHEDULED_ROUNDS } from "../scoring/result.js";
import { _, inRound, joined, keepsNothing } from "../wording/language.js";
import { headline, payments } from "../wording/results.js";
import { inForce } from "../wording/scores.js";
import { draftOf, recall, remember, restore } from "./draft.js";
import { boxLines, move } from "./moves.js";
import { all, fillRows, readRows, resize, rounds, showScores, tell, typedNames } from "./paper.js";
import { asRunningTotals, lay, pasted } from "./paste.js";
import { emptyRow, isEmpty, tally } from "./tally.js";

/**
 * @type {{id: string, revision: number | null, wasSent: boolean, stopped: boolean, example: Match,
 *   match?: Match, isOnThePhone?: boolean}} `match` is the one that is edited.
 */
const page = startData();
const form = /** @type {HTMLFormElement} */ ($("form"));
const nameBoxes = all($("names"), "input");
// A match has a sheet that the server draws, and one that is kept on the phone.
const keys = [`callbreak:${page.id}:sheet`, `callbreak:${page.id}:phone:sheet`];
const [key, otherKey] = page.isOnThePhone ? keys.reverse() : keys;
/** The match that the typing began on. */
let seen = page.wasSent ? recall(key)?.seen : page.match;
/** What Undo brings back, the latest last. @type {Draft[]} */
let before = [];
/** The last tap on a minus, which another takes back. @type {{box: Element, was: string[]} | null} */
let minus = null;
/** Whether there is anything to keep. A stored match that is only looked at must not go stale. */
let isEdited = page.revision === null || page.wasSent;

const seats = () => Number(form.seats.value);
const players = () => typedNames(form);

const lastFilled = (count = seats()) =>
  readRows()
    .map((row) => isEmpty(row, count))
    .lastIndexOf(false) + 1;

function workOut() {
  const { match, fault } = emptyMatch(form, players());
  const scored =
    match && tally({ ...match, stopped: page.stopped }, readRows(), form.scores_only.checked);
  return { match, fault, scored };
}

function draw() {
  const { match, fault, scored } = workOut();
  const marks = {
    paper: true,
    "scores-only": form.scores_only.checked,
    "with-tools": form.tools.checked,
  };
  $("paper").className = `${classes(marks)} of-${seats()}`;
  const inUse = rounds().findIndex((round) => round.contains(document.activeElement)) + 1;
  // A hidden fifth player's numbers are kept, in case that player comes back.
  if (scored) resize(Math.max(scored.rowsNeeded, inUse, lastFilled(nameBoxes.length)));
  showScores(players(), scored?.lines ?? [], scored?.result);
  $("headline").textContent = scored ? headline(scored.result) : (fault?.message ?? "");
  $("payments").textContent = scored ? payments(scored.result).join(" ") : "";
  $("in-force").textContent = match ? inForce(match) : "";
  all(form, "#first_dealer option").forEach((option, seat) => {
    [option.textContent, option.disabled] = [players()[seat] ?? "–", seat >= seats()];
  });
}

function keep() {
  draw();
  if (isEdited && !remember(key, { ...draftOf(form), seen })) tell(keepsNothing(), false);
}

/** Do something that replaces numbers. @param {() => string} action Returns what to say. */
function undoably(action) {
  before.push(draftOf(form));
  [minus, isEdited] = [null, true];
  tell(action(), true);
  keep();
}

function changeNotation() {
  const { match } = workOut();
  const scoresOnly = form.scores_only.checked;
  if (!match || scoresOnly === Boolean(form.was_scores_only.value)) return;
  form.was_scores_only.value = scoresOnly ? "y" : "";
  const rows = readRows().map((row) => {
    const seated = row.boxes.slice(0, seats());
    return {
      ...row,
      boxes: row.boxes.map((boxes) =>
        scoresOnly ? asAScore(match, boxes, seated) : asACall(match, boxes, seated),
      ),
    };
  });
  fillRows(rows);
}

/** @param {string[]} names */
const fillNames = (names) => nameBoxes.forEach((box, seat) => (box.value = names[seat] ?? ""));

/** @param {number} count */
function seat(count) {
  if (count !== seats()) [form.seats.value, form.first_dealer.value] = [count, count - 1];
}

function fillInTheExample() {
  const { players, rounds, first_dealer } = page.example;
  const [standard] = all(form, "[name=preset][value=standard]");
  standard.checked = true;
  standard.dispatchEvent(new Event("change"));
  seat(players.length);
  form.first_dealer.value = first_dealer;
  fillNames(players);
  fillRows(
    rounds.map(({ calls, tricks = [] }) => {
      const row = emptyRow();
      calls.forEach((call, seat) =>
        Object.assign(row.boxes[seat], { call: `${call}`, won: `${tricks[seat]}` }),
      );
      return row;
    }),
  );
  form.was_scores_only.value = "";
  changeNotation();
  return _("This is the worked example.");
}

/** @param {number} count */
function schedule(count) {
  all(form, "[name=rounds]")[0].value = count > MOST_SCHEDULED_ROUNDS ? "" : `${count}`;
}

/** @param {number} round @param {boolean} isRemoved */
function removeOrInsert(round, isRemoved) {
  const rows = readRows();
  if (!isRemoved && rows.length === MOST_ROUNDS && !isEmpty(rows[MOST_ROUNDS - 1], seats())) {
    return _("A match can have %(most)s rounds at most.", { most: MOST_ROUNDS });
  }
  rows.splice(round - 1, Number(isRemoved), ...(isRemoved ? [] : [emptyRow()]));
  fillRows(rows.slice(0, MOST_ROUNDS));
  return isRemoved
    ? _("Round %(round)s is removed.", { round })
    : _("Round %(round)s is inserted.", { round });
}

function clearRounds() {
  fillRows([]);
  const { rounds } = JSON.parse(all(form, "[name=preset]:checked")[0].dataset.boxes ?? "");
  all(form, "[name=rounds]")[0].value = rounds;
}

/** By the value of the button. @type {Record<string, (round: number) => string>} */
const ACTIONS = {
  example: fillInTheExample,
  clear() {
    fillNames([]);
    clearRounds();
    all(form, "[name=title]")[0].value = "";
    return _("The sheet is cleared.");
  },
  remove: (round) => removeOrInsert(round, true),
  insert: (round) => removeOrInsert(round, false),
  more() {
    const count = readTyped(all(form, "[name=rounds]")[0].value);
    if (count) schedule(count + 1);
    return _("One more round");
  },
};

/** Whether each of its rows is a round that can be played. @param {Block} block @param {Target} target */
function addsUp(block, target) {
  const [{ match }, rows] = [emptyMatch(form, players()), [emptyRow()]];
  lay(block, rows, target);
  return Boolean(match && tally(match, rows, true).isWhole);
}

/** @param {Block} block @param {Target} target */
function fillFrom(block, target) {
  const [isStored, count] = [page.revision !== null, block.seats || target.seats];
  if (isStored && count !== target.seats)
    return _("That is for %(count)s players, so it is not pasted.", { count });
  const isFromTheTop = block.seats > 0 && block.rows.length > 0 && target.round === 1;
  if (isFromTheTop && block.names.length && !isStored && !target.isEmpty) clearRounds();
  seat(count);
  if (block.names.length) fillNames(block.names);
  if (block.rows.length) form.scores_only.checked = block.isScores;
  changeNotation();
  const [rows, round] = [readRows(), block.rows.length + 1];
  const gains = isFromTheTop && !addsUp(block, target) && asRunningTotals(block);
  const isRunning = gains && addsUp(gains, target);
  const leftOut = [...block.leftOut, ...lay(isRunning ? gains : block, rows, target)];
  fillRows(rows);
  const played = workOut().scored?.result.rounds ?? [];
  const isLonger = played.some(({ kind }) => kind === "not_counted") && !isStored;
  if (isLonger) schedule(played.length);
  return joined([
    count === target.seats ? _("Pasted.") : _("Pasted, for %(count)s players.", { count }),
    isRunning && _("The numbers are running totals; each round's score is the difference."),
    isLonger && _("The match now has %(count)s rounds.", { count: played.length }),
    isFromTheTop &&
      lastFilled() >= round &&
      _("From round %(round)s on, the earlier numbers remain.", { round }),
    leftOut.length && _("“%(value)s” is left out.", { value: leftOut.slice(0, 8).join(", ") }),
  ]);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (!boxLines().flat().includes(box)) return;
  const [kind, round, seat] = nameBoxes.includes(box) ? ["call", 1, 0] : box.name.split("-");
  const target = {
    seats: seats(),
    scoresOnly: form.scores_only.checked,
    isEmpty: !lastFilled(),
    round: Number(round),
    seat: Number(seat),
    isWonBox: kind === "won",
  };
  const block = pasted(event.clipboardData?.getData("text/plain") ?? "", target);
  if (!block) return;
  event.preventDefault();
  undoably(() => fillFrom(block, target));
}

/** A hidden count belongs to the score that it was hidden behind. @param {HTMLInputElement} box */
function typed(box) {
  if (form.scores_only.checked && box.name.startsWith("call-"))
    all(box.parentElement ?? form, "input")[1].value = "";
  if (![form.scores_only, form.tools].includes(box)) isEdited = true;
  [before, minus] = [[], null];
  tell("", false);
  changeNotation();
  keep();
}

/** @param {HTMLInputElement[]} boxes A player's call and count. */
function toggleMiss([box, won]) {
  const [was, undone] = [[box.value, won.value], minus?.box === box && minus.was];
  box.value = /^[-−–(]/.test(box.value)
    ? box.value.replace(/[-−–()]/g, "")
    : `-${box.value.replace(/[.,].*/, "")}`;
  box.focus();
  typed(box);
  if (!undone) return void (minus = { box, was });
  [box.value, won.value] = undone;
  keep();
}

function takeBack() {
  const base = form.base_revision?.value;
  restore(form, /** @type {Draft} */ (before.pop()));
  if (base !== form.base_revision?.value) seen = page.match;
  tell("", before.length > 0);
  keep();
}

/** What cannot be printed or kept yet is pointed out here, with no wait. @returns {boolean} */
function isReady() {
  const { fault, scored } = workOut();
  const { problem, said = "" } = scored?.lines.find((line) => line.problem) ?? {};
  if (fault) fault.box.closest("details")?.setAttribute("open", "");
  if (fault || problem) tell(fault?.message ?? inRound(Number(problem?.round), said), false);
  (fault?.box ?? (problem && $("notice")))?.scrollIntoView({ block: "center" });
  return !fault && !problem;
}

/** @param {MouseEvent} event */
function click(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  const [action, round] = button?.name === "do" ? button.value.split("-") : [];
  if (button?.matches(".miss")) toggleMiss(all(button.parentElement ?? form, "input"));
  else if (button?.id === "take-back") takeBack();
  else if (action in ACTIONS) {
    event.preventDefault();
    // The second tap of two would fall on the round that has just moved up.
    if (event.detail < 2 || action === "more") undoably(() => ACTIONS[action](Number(round)));
  } else if (action && !isReady()) event.preventDefault();
  else if (action === "save")
    remember(key, { ...draftOf(form), seen, sentAt: Number(page.revision) });
}

/** What was typed on this match's other sheet, if it began on the match as it stands. */
function takenOver() {
  const draft = recall(otherKey);
  if (!draft || page.wasSent) return null;
  if (!same(draft.seen, page.match)) {
    if (!draft.sentAt)
      tell(
        _("Edits that you typed earlier, with or without the server, are kept on that sheet."),
        false,
      );
    return null;
  }
  remember(otherKey, null);
  const controls = { ...draft.controls, base_revision: form.base_revision.value };
  return { ...draft, controls, sentAt: undefined };
}

function resume() {
  const draft = recall(key) ?? takenOver();
  if (page.wasSent) {
    history.replaceState(null, "", form.action); // A reload must not send the older numbers again.
    keep();
  } else if (Number(draft?.sentAt) < Number(page.revision)) remember(key, null);
  else if (draft) {
    const stored = draftOf(form);
    restore(form, draft);
    if (!page.revision || JSON.stringify(stored) === JSON.stringify(draftOf(form))) return;
    [before, isEdited, seen] = [[stored], true, draft.seen];
    keep();
    const isStale = draft.controls.base_revision !== stored.controls.base_revision;
    tell(
      joined([
        _("These are your edits from earlier. They are not saved yet."),
        isStale &&
          _("The match has changed since. Save keeps both; Undo shows the match as it is now."),
      ]),
      true,
    );
  }
}

if (CSS.supports("selector(:is(a))")) {
  for (const unneeded of all(form, "[name^=shown-], #work-out")) unneeded.remove();
  for (const box of all(form, "[name^=call-]")) box.inputMode = "decimal";
  resume();
  draw();
  form.addEventListener("input", ({ target }) => typed(/** @type {HTMLInputElement} */ (target)));
  form.addEventListener("change", keep);
  form.addEventListener("focusin", draw);
  form.addEventListener("keydown", move);
  form.addEventListener("paste", paste);
  form.addEventListener("click", click);
}
