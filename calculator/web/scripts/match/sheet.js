// Drawing the match. The server draws the first view, and a test holds the two equal.

/** @import {Content} from "../common/dom.js" */
/** @import {Match} from "../scoring/match.js" */
/** @import {Result, Score} from "../scoring/result.js" */
/** @import {Value} from "../keypad/cells.js" */
import { classes, fill, h } from "../common/dom.js";
import { $, morph } from "../morph.js";
import { dealer } from "../scoring/match.js";
import { _, inRound, joined, showCount, showPoints } from "../wording/language.js";
import { payments, place, stage } from "../wording/results.js";
import { explain, inForce, remarkOn } from "../wording/scores.js";
import { addressOf, outcome } from "./outcome.js";

/**
 * @typedef {object} Page What the server says of the page, once.
 * @property {string} id
 * @property {string} address "" while the match is only on this phone.
 * @property {(path: string) => string} [onThePhone] Where its pages are until then.
 * @property {string} [whereabouts] What to say of that.
 * @property {boolean} [isRefused] Whether the server would not take it.
 * @property {boolean} mayEdit
 * @property {boolean} isExample
 *
 * @typedef {object} CellView All that a cell shows.
 * @property {Value} call
 * @property {Score | null} [score]
 * @property {number} [total]
 * @property {boolean} [deals]
 * @property {string} [asks] The field that the keypad is asking for here.
 * @property {string} [marks] More classes.
 *
 * @typedef {(round: number, cells: CellView[]) => CellView[]} Overlay Adds what is not saved.
 */

const ROWS_TO_COME = 5;
const ALIKE_FOR = 6; // Letters.

/** @param {Score} score */
const points = (score) => h("b", { class: score.missed && "missed" }, showPoints(score.points));

/** @param {CellView} cell @returns {Content} */
function cellContent({ call, score, total, deals, asks }) {
  if (score) {
    const how =
      score.outcome === "awarded"
        ? _("call %(call)s", { call })
        : _("call %(call)s, won %(won)s", { call, won: showCount(score.won) });
    const told = (/** @type {string} */ label) => ({ role: "img", "aria-label": label });
    const count = h(
      "small",
      told(how),
      `${call}/${score.outcome === "awarded" ? "–" : showCount(score.won)}`,
    );
    if (total === undefined) return [points(score), " ", count];
    const label = told(_("total %(points)s", { points: showPoints(total) }));
    return [
      points(score),
      " ",
      count,
      " ",
      h("small", { class: "running", ...label }, showPoints(total)),
    ];
  }
  let [big, small] = [`${call}`, _("call")];
  if (call === "") [big, small] = [asks ? "?" : "", deals ? _("deals") : ""];
  else if (asks === "tricks") [big, small] = ["?", _("call %(call)s", { call })];
  return [h("b", {}, big), " ", h("small", {}, small)];
}

/** @param {Match} match @param {string} href @param {number} round @param {CellView[]} cells */
function row(match, href, round, cells) {
  const drawn = cells.map((cell, seat) => {
    const label = _("Edit round %(round)s, %(name)s:", { round, name: match.players[seat] });
    const attributes = { class: `cell ${cell.marks ?? ""}`.trim(), href };
    const unseen = href && h("span", { class: "unseen" }, `${label} `);
    return h("td", {}, h(href ? "a" : "div", attributes, unseen, cellContent(cell)));
  });
  return [h("th", { scope: "row" }, `${round}`), ...drawn];
}

/** The numbers of the rounds that are expected and not begun. @param {Result} result */
export function toCome({ next, status, match }) {
  const scheduled = (status === "playing" && match.rules.rounds) || 0;
  const count = next ? Math.max(next.round, scheduled) - match.rounds.length : 0;
  return [...Array(count).keys()].map((n) => match.rounds.length + 1 + n);
}

/**
 * Each row as all that it depends on, and the way to build it.
 * @param {Page} page @param {Result} result @param {Overlay} overlay
 */
function rows(page, result, overlay) {
  const { match, next } = result;
  /** @type {[unknown, () => HTMLElement][]} */
  const all = [];
  for (const number of [
    ...result.rounds.map((round) => round.number),
    ...toCome(result).slice(0, ROWS_TO_COME),
  ]) {
    const round = result.rounds[number - 1];
    const views = match.players.map((_name, seat) => ({
      call: round?.recorded.calls[seat] ?? /** @type {Value} */ (""),
      score: round?.scores?.[seat],
      total: round?.totals?.[seat],
      deals: number === next?.round && seat === dealer(match, number),
    }));
    const cells = overlay(number, views);
    const isLink = page.mayEdit && (round || number === next?.round);
    const href = isLink ? addressOf(page, `rounds/${number}`) : "";
    const attributes = { "data-round": number, class: round?.kind };
    const build = () => h("tr", attributes, row(match, href, number, cells));
    all.push([[attributes, href, cells, match.players], build]);
    const said = round && remarkOn(result, round);
    const remark = said && inRound(number, said);
    const wide = { colspan: match.players.length + 1 };
    if (remark) all.push([remark, () => h("tr", { class: "remark" }, h("td", wide, remark))]);
  }
  return all;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw an element only if what it shows has changed: a tap then costs the same in a long match.
 * @param {Element} element @param {unknown} source @param {() => Element} build
 */
export function update(element, source, build) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(element) === key) return;
  const wanted = build();
  if (wanted.tagName === "TR") {
    for (const { name } of [...element.attributes]) element.removeAttribute(name);
    for (const { name, value } of wanted.attributes) element.setAttribute(name, value);
  }
  morph(element, wanted);
  drawnFrom.set(element, key);
}

/** @param {Match} match */
function names({ players }) {
  const starts = players.map((name) => [...name].slice(0, ALIKE_FOR).join(""));
  const each = players.map((name, seat) => {
    const isAlike = starts.filter((start) => start === starts[seat]).length > 1;
    return h("th", { scope: "col", class: isAlike && "alike" }, h("bdi", {}, name));
  });
  return h("tr", {}, h("th", { scope: "col" }, h("span", { class: "unseen" }, _("Round"))), each);
}

/** @param {Result} result */
function totals({ match, totals, ranks, leaders, next }) {
  const mayBeLast = next && leaders.length && next.round >= (match.rules.rounds ?? Infinity);
  const each = totals.map((total, seat) => {
    const gap = mayBeLast ? Math.max(...totals) - total : 0;
    const behind = gap > 0 && [
      " ",
      h("span", {}, _("%(points)s behind", { points: showPoints(gap) })),
    ];
    const standing = h("small", {}, leaders.length > 0 && place(ranks[seat]), behind);
    const marks = { class: classes({ leader: leaders.includes(seat) }) };
    return h("td", marks, h("b", {}, showPoints(total)), " ", standing);
  });
  return h("tr", {}, h("th", { scope: "row" }, h("span", { class: "unseen" }, _("Total"))), each);
}

/** @param {Result} result */
export function allExplained({ match, rounds }) {
  const each = rounds.map(({ number, scores }) => {
    const lines = scores?.map((score, seat) => {
      const words = [h("bdi", {}, match.players[seat]), ` ${explain(match.rules, score)}`];
      return h("li", {}, h("span", {}, words), " ", points(score));
    });
    const heading = h("h3", {}, _("Round %(round)s", { round: number }));
    return lines && [heading, h("ul", { class: "explained" }, lines)];
  });
  return [h("h2", {}, _("How it is scored")), ...each];
}

/**
 * @param {Page} page @param {Result} result
 * @param {{rematch: boolean, fontNotice: string, event?: string | null}} state @param {Overlay} overlay
 */
export function drawMatch(
  page,
  result,
  { rematch, fontNotice, event },
  overlay = (_round, cells) => cells,
) {
  const { match } = result;
  const table = /** @type {HTMLTableElement} */ ($("sheet").firstElementChild);
  const [body, wanted] = [table.tBodies[0], rows(page, result, overlay)];
  for (const extra of [...body.rows].slice(wanted.length)) extra.remove();
  wanted.forEach(([source, build], index) =>
    update(body.rows[index] ?? body.insertRow(), source, build),
  );
  update(table.rows[0], match.players, () => names(match));
  const source = [match, rematch, event, fontNotice, page.address];
  update($("notes"), source, () => {
    fill("heading", `${stage(result)} `, h("small", { dir: "auto" }, match.title));
    morph(table.rows[table.rows.length - 1], totals(result));
    fill("outcome", outcome(page, result, rematch, event));
    const hints = [...payments(result), inForce(match), !result.next && fontNotice];
    const lines = hints.map((text) => text && h("p", { class: "hint" }, text));
    const key = joined([
      _("Under each score: call/won, and the total so far."),
      page.mayEdit && !page.isExample && _("Tap a score to correct it."),
    ]);
    return h(
      "div",
      {},
      result.leaders.length > 0 && h("p", { class: "hint key" }, key),
      lines,
      page.isExample && allExplained(result),
    );
  });
}

/**
 * Keep a row clear of the names and the totals, which stay in place.
 * @param {Element} row @param {boolean} isNewest Then as many rounds as fit are shown above it.
 */
export function bringIntoView(row, isNewest) {
  const sheet = $("sheet");
  const [head, foot] = [...sheet.querySelectorAll("thead, tfoot")].map(
    (part) => part.getBoundingClientRect().height,
  );
  const needed = head + row.getBoundingClientRect().height + foot;
  sheet.parentElement?.style.setProperty("--room", `${Math.ceil(needed)}px`);
  const [box, room] = [row.getBoundingClientRect(), sheet.getBoundingClientRect()];
  const [over, under] = [room.top + head - box.top, box.bottom + foot - room.bottom];
  if (isNewest || under > 0) sheet.scrollTop += Math.ceil(under);
  else if (over > 0) sheet.scrollTop -= Math.ceil(over);
}
