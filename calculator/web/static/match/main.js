// The match page. Until this has drawn it, and again if this fails, the server's plain form stands.

/** @import {State} from "./cells.js" */
/** @import {Page} from "./sheet.js" */
import { startData } from "../common/dom.js";
import { keepPolling } from "../common/http.js";
import { $, say } from "../morph.js";
import { _ } from "../wording/language.js";
import { spoken } from "../wording/results.js";
import { overlay } from "./desk.js";
import { Explanation } from "./explanation.js";
import { Keypad } from "./keypad.js";
import { Ledger } from "./ledger.js";
import { Scorekeeper } from "./scorekeeper.js";
import { bringIntoView, drawMatch, update } from "./sheet.js";
import { Sync } from "./sync.js";

/** @type {Page & {state: State, before?: State}} */
const page = startData();
const [plainForm, wide] = [$("step"), matchMedia("(min-width: 900px) and (min-height: 451px)")];
const keypad = new Keypad(new Ledger(page.state), page.mayEdit);
const { ledger } = keypad;
const sync = new Sync(keypad, page.address, draw);
const scorekeeper = page.mayEdit ? new Scorekeeper(page, sync, draw) : null;
const explanation = page.isExample ? new Explanation() : null;
let [lastSpoken, lastPlace] = [spoken(ledger.result), ""];

async function drawStatistics() {
  const module = await import("./statistics.js").catch(() => null);
  if (module) update($("aside"), ledger.result.match, () => module.statistics(ledger.result));
}

/** Only when the keypad moves on or the room changes: someone may be reading an earlier round. */
function followThePlay() {
  const sheet = $("sheet");
  const round =
    (scorekeeper && keypad.question?.round) ??
    explanation?.cell.round ??
    ledger.shown.match.rounds.length;
  const place = JSON.stringify([
    round,
    keypad.question,
    keypad.lastTap,
    sheet.clientHeight,
    sheet.scrollHeight,
  ]);
  const row = sheet.querySelector(`[data-round="${round}"]`);
  if (row && place !== lastPlace) bringIntoView(row, !keypad.correction && !explanation);
  lastPlace = place;
}

const isExplaining = () => !ledger.result.next && !keypad.correction;

/** Before the scorekeeper sees the tap, and opens a correction. @param {MouseEvent} event */
function explainOrChange(event) {
  const target = /** @type {Element} */ (event.target);
  if (!explanation || !isExplaining()) return;
  const { round, seat } = explanation.cell;
  if (target.id === "change-explained")
    scorekeeper?.act(() => keypad.pick(round, ledger.shown.seating[seat]));
  else if (explanation.choose(target, ledger.result)) draw();
  else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function draw() {
  scorekeeper?.draw();
  drawMatch(page, ledger.result, ledger.shown, scorekeeper ? overlay(keypad) : undefined);
  explanation?.draw(ledger.result, isExplaining(), page.mayEdit);
  const { trouble } = sync;
  const offline = trouble === "" ? _("No connection. This may be out of date.") : trouble;
  say($("connection"), (scorekeeper ? scorekeeper.connection : offline) ?? "");
  say($("notice"), keypad.notice.text);
  if (scorekeeper) $("undo-correction").hidden = !(keypad.notice.undoable && keypad.notice.text);
  const words = spoken(ledger.result);
  if (words !== lastSpoken) $("spoken").textContent = lastSpoken = words;
  followThePlay();
  scorekeeper?.keepScreenOn();
  if (wide.matches) drawStatistics();
}

function fallBack() {
  if (!plainForm) return;
  $("pad").hidden = true;
  $("pad").before(plainForm);
}

async function start() {
  keypad.tell($("notice").textContent ?? "");
  await scorekeeper?.resume(page.before);
  plainForm?.remove();
  draw();
  addEventListener("click", explainOrChange);
  scorekeeper?.listen();
  addEventListener("resize", draw);
  for (const failure of ["error", "unhandledrejection"]) addEventListener(failure, fallBack);
  keepPolling(() => sync.poll());
  sync.flush();
}

// This arrived with Chrome 88 and Safari 14.1, the oldest that the scripts are checked against.
if (CSS.supports("selector(:is(a))")) {
  start().catch((error) => {
    fallBack();
    throw error;
  });
}
