// The sheet for the browser to print: as `templates/printing/match.html` draws it for the PDF.
// A test holds the two equal.

/** @import {Content} from "../common/dom.js" */
/** @import {Result, Score, ScoredRound} from "../scoring/result.js" */
import { classes, h } from "../common/dom.js";
import { apart, chart, svg } from "../match/chart.js";
import { toCome } from "../match/sheet.js";
import { dealer } from "../scoring/match.js";
import { settle } from "../scoring/result.js";
import { playerStatistics } from "../scoring/statistics.js";
import { _, inRound, isolate, joined, showCount, showPoints } from "../wording/language.js";
import { headline, length, payments, place } from "../wording/results.js";
import { inForce, remarkOn } from "../wording/scores.js";
import { longDate } from "./site.js";

// As in `printing/sheet.py`.
const [ROUNDS_ON_ONE_PAGE, SLOTS_ON_A_PAGE, SLOT_HEIGHT, CHART_WIDTH] = [8, 22, 26, 520];
const NAME_SIZES = [13, 11, 9, 8, 7, 6, 5];

/** The class of the largest size at which no word is wider than so many rem. @param {string} name @param {number} room @param {number} largest */
function sizeFor(name, room, largest) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = "700 100px system-ui, sans-serif";
  const width = Math.max(...name.split(/\s+/).map((word) => ruler.measureText(word).width / 100));
  return `size-${NAME_SIZES.find((size) => size <= largest && width * size <= 10 * room) ?? 5}`;
}

/** @param {Content[]} content */
const side = (...content) => h("th", { class: "side", scope: "row" }, ...content);

/** @param {string[]} players */
function head(players) {
  const room = 42 / players.length - 0.8;
  const names = players.map((name) =>
    h("th", { class: `name ${sizeFor(name, room, 13)}`, colspan: 4, scope: "col" }, name),
  );
  const key = players.map(() => [
    h("th", { class: "first", scope: "col" }, _("call")),
    h("th", { scope: "col" }, _("won")),
    h("th", { colspan: 2, scope: "col" }, _("score, total")),
  ]);
  const columns = players.map(() => [h("col", { span: 2 }), h("col", { span: 2 })]);
  const corner = h("th", { class: "side", rowspan: 2, scope: "col" }, _("Round"));
  return [
    h("colgroup", {}, h("col", { class: "rounds" }), columns),
    h("thead", {}, h("tr", {}, corner, names), h("tr", { class: "key" }, key)),
  ];
}

/** @param {Score} score */
function count({ won, outcome }) {
  if (won !== "made") return outcome === "awarded" ? "–" : showCount(won);
  const tick = { d: "M1 7l3 3 7-8", fill: "none", stroke: "#000", "stroke-width": 1.3 };
  return svg(
    "svg",
    { class: "tick", viewBox: "0 0 12 12", role: "img" },
    svg("title", {}, _("Made")),
    svg("path", tick),
  );
}

/** @param {ScoredRound | undefined} round @param {number} seat */
function cells(round, seat) {
  const [score, total] = [round?.scores?.[seat], round?.totals?.[seat]];
  const points = score && showPoints(score.points);
  return [
    h("td", { class: "first" }, round && `${round.recorded.calls[seat]}`),
    h("td", {}, score && count(score)),
    h(
      "td",
      { colspan: 2 },
      score &&
        h(
          "div",
          { class: "score" },
          score.missed ? h("span", { class: "missed" }, points) : points,
        ),
      total !== undefined && h("p", {}, showPoints(total)),
    ),
  ];
}

/** @param {Result} result @param {number} number */
function roundRows(result, number) {
  const [{ match }, round] = [result, result.rounds[number - 1]];
  const name = match.players[dealer(match, number)];
  const heading = side(
    h("div", { class: "number" }, `${number}`),
    h("p", { class: sizeFor(name, 7.6, 8) }, _("Dealer: %(name)s", { name })),
  );
  const marks = joined(["round", round?.kind, !round?.scores && "empty"]);
  const remark = round && remarkOn(result, round);
  const wide = { colspan: 1 + 4 * match.players.length };
  return h(
    "tbody",
    {},
    h(
      "tr",
      { class: marks },
      heading,
      match.players.map((_name, seat) => cells(round, seat)),
    ),
    remark && h("tr", { class: "remark" }, h("td", wide, inRound(number, remark))),
  );
}

/** @param {Result} result */
function foot(result) {
  const { totals, ranks, winners, leaders, next } = result;
  /** @type {(kind: string, label: Content, each: (seat: number) => Content) => HTMLElement} */
  const row = (kind, label, each) => {
    const marks = (/** @type {number} */ seat) =>
      classes({ first: true, winner: kind === "totals" && winners.includes(seat) });
    return h(
      "tr",
      { class: kind },
      side(label),
      totals.map((_total, seat) => h("td", { class: marks(seat), colspan: 4 }, each(seat))),
    );
  };
  const of = (/** @type {number} */ seat) => playerStatistics(result, seat);
  const hasScores = leaders.length > 0;
  return h(
    "tbody",
    {},
    hasScores &&
      row("totals", h("b", {}, next ? _("Total so far") : _("Total")), (seat) => [
        h("div", { class: "score" }, showPoints(totals[seat])),
        h("p", {}, joined([place(ranks[seat]), winners.includes(seat) && _("winner")], " · ")),
      ]),
    next && row("totals empty", h("b", {}, _("Total")), () => ""),
    hasScores && [
      row("statistic", _("Calls"), (seat) => _("%(made)s made, %(missed)s missed", of(seat))),
      row("statistic", _("Overtricks"), (seat) => `${of(seat).overtricks}`),
      row("statistic", _("Best round"), (seat) =>
        _("%(points)s in round %(round)s", {
          points: showPoints(of(seat).best),
          round: of(seat).bestRound,
        }),
      ),
    ],
  );
}

/** With room to finish by pen. @param {Result} result */
function rowCount(result) {
  const { rounds, next, match } = result;
  if (next && match.rules.rounds === null) return Math.max(rounds.length + 3, ROUNDS_ON_ONE_PAGE);
  return rounds.length + toCome(result).length;
}

/** The chart takes the room that the rounds, remarks and payments leave. @param {Result} result */
function slotCount(result) {
  const remarked = result.rounds.filter((round) => remarkOn(result, round)).length;
  const rows = rowCount(result) + Number(Boolean(result.next));
  const paying = settle(result) ? result.totals.length + 2 : 0;
  const left = SLOTS_ON_A_PAGE - 1.8 * rows - 0.9 * remarked - 0.65 * paying;
  return rowCount(result) <= ROUNDS_ON_ONE_PAGE ? Math.max(6, Math.min(Math.trunc(left), 14)) : 10;
}

/** @param {Result} result */
function namedChart(result) {
  const count = slotCount(result);
  const { drawing, ends, right } = chart(result, CHART_WIDTH, count * SLOT_HEIGHT);
  const nearest = ends.map((end) => Math.floor(end / SLOT_HEIGHT) + end / 1e6);
  const slots = apart(nearest, count - 1, 1).map(Math.trunc);
  ends.forEach((end, seat) => {
    const d = `M${right + 6} ${end}L${CHART_WIDTH - 4} ${(slots[seat] + 0.4) * SLOT_HEIGHT}`;
    drawing.append(
      svg("circle", { cx: right, cy: end, r: 2.5 }),
      svg("path", { d, stroke: "#999", "stroke-width": 0.6 }),
    );
  });
  const names = [...Array(count).keys()].map((slot) => {
    const seat = slots.lastIndexOf(slot);
    const name = result.match.players[seat] ?? "";
    const size = sizeFor(name, 8, [...name].length > 16 ? 7 : 11);
    return h(
      "p",
      { class: size },
      name && [h("b", {}, isolate(name)), ` ${showPoints(result.totals[seat])}`],
    );
  });
  return [h("div", { class: "lines" }, drawing), " ", h("div", { class: "line-ends" }, names)];
}

/** @param {Result} result @returns {Content[]} */
export function printedSheet(result) {
  const { match, winners, leaders } = result;
  const dateline = [match.title && _("Callbreak"), match.played_on && longDate(match.played_on)];
  const rounds = [...Array(rowCount(result)).keys()].map((n) => roundRows(result, n + 1));
  const paid = payments(result).map((line) => h("li", {}, line));
  return [
    h("h1", {}, match.title || _("Callbreak score sheet")),
    h("p", { class: "dateline" }, joined(dateline, " · ")),
    h(
      "p",
      { class: classes({ headline: true, band: winners.length }) },
      h("b", {}, headline(result)),
      ` ${length(result)}`,
    ),
    h("table", {}, head(match.players), rounds, foot(result)),
    paid.length > 0 &&
      h("div", { class: "payments" }, h("h2", {}, _("Settling up")), h("ul", {}, paid)),
    leaders.length > 0 &&
      h("div", { class: "chart-block" }, h("h2", {}, _("Running totals")), namedChart(result)),
    h("p", { class: "rules" }, `${inForce(match)} ${_("A miss is circled.")}`),
  ];
}
