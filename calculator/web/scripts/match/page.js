// The match page. Until this has drawn it, and again if this fails, the server's plain form stands.

/** @import {State} from "../keypad/cells.js" */
/** @import {Page} from "./sheet.js" */
import { keepPolling } from "../common/http.js";
import { $, say } from "../morph.js";
import { _ } from "../wording/language.js";
import { spoken } from "../wording/results.js";
import { overlay } from "./desk.js";
import { Explanation } from "./explanation.js";
import { Keypad } from "../keypad/keypad.js";
import { guardLinks } from "./leaving.js";
import { Ledger } from "../keypad/ledger.js";
import { Scorekeeper } from "./scorekeeper.js";
import { bringIntoView, drawMatch, update } from "./sheet.js";
import { Store, note } from "./store.js";
import { Sync } from "./sync.js";

/**
 * @param {Page & {state: State, before?: State}} page
 * @returns {Promise<() => void>} Takes in what has been kept of the match since.
 */
export async function openMatch(page) {
  const [plainForm, wide] = [$("step"), matchMedia("(min-width: 900px) and (min-height: 451px)")];
  const keypad = new Keypad(new Ledger(page.state), page.mayEdit);
  const { ledger } = keypad;
  const sync = new Sync(keypad, page, draw);
  const store = new Store(page.id, keypad);
  const scorekeeper = page.mayEdit ? new Scorekeeper(page, sync, store, draw) : null;
  const explanation = page.isExample ? new Explanation() : null;
  let [lastSpoken, lastPlace] = [spoken(ledger.result), ""];

  async function drawStatistics() {
    const module = await import("../match/statistics.js").catch(() => null);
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
    if (scorekeeper) scorekeeper.draw();
    else store.save();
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

  for (const failure of ["error", "unhandledrejection"]) addEventListener(failure, fallBack);
  const { address, isExample } = page;
  if (address)
    note(page.id, { [page.mayEdit ? "address" : "watch"]: address, isExample, deleted: false });
  keypad.tell($("notice").textContent ?? "");
  await scorekeeper?.resume(page.before);
  plainForm?.remove();
  draw();
  addEventListener("click", explainOrChange);
  scorekeeper?.listen();
  guardLinks(sync);
  addEventListener("resize", draw);
  keepPolling(() => sync.poll());
  sync.flush();
  return () => {
    store.load();
    draw();
    sync.flush();
  };
}
