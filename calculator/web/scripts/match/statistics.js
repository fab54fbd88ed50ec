// The chart and each player's statistics. Only a screen wide enough to show them loads this.

/** @import {Result} from "../scoring/result.js" */
import { h } from "../common/dom.js";
import { playerStatistics } from "../scoring/statistics.js";
import { _, isolate, showPoints } from "../wording/language.js";
import { headline } from "../wording/results.js";
import { apart, chart, stroke, svg } from "./chart.js";

const [WIDTH, HEIGHT, LABEL_HEIGHT] = [380, 250, 12];

/** @param {Result} result */
function labelledChart(result) {
  const { drawing, ends, right, bottom } = chart(result, WIDTH, HEIGHT);
  apart(ends, bottom, LABEL_HEIGHT).forEach((end, seat) => {
    const place = { x: right + 6, y: end + 4, "font-weight": 700 };
    drawing.append(svg("text", place, showPoints(result.totals[seat])));
  });
  return drawing;
}

/** @param {Result} result */
function legend({ match, standings, totals }) {
  const each = standings.map((seat) => {
    const name = match.players[seat];
    const line = [svg("title", {}, name), svg("path", { ...stroke(seat), d: "M0 4H36" })];
    const sample = svg("svg", { viewBox: "0 0 36 8", role: "img" }, line);
    return h("li", {}, sample, `${isolate(name)}\u00a0${showPoints(totals[seat])}`);
  });
  return h("ul", { class: "legend" }, each);
}

/** @param {Result} result @param {number} seat */
function playerRow(result, seat) {
  const { made, missed, overtricks, best, bestRound } = playerStatistics(result, seat);
  const round = h("small", {}, _("Round %(round)s", { round: bestRound }));
  const name = h("th", { class: "side", scope: "row" }, h("bdi", {}, result.match.players[seat]));
  const cells = [made, missed, overtricks].map((count) => h("td", {}, `${count}`));
  return h("tr", {}, name, cells, h("td", {}, `${showPoints(best)} `, round));
}

/** @param {Result} result */
export function statistics(result) {
  const heading = h("h2", {}, _("Running totals"));
  if (!result.leaders.length) return h("div", {}, heading, h("p", {}, headline(result)));
  const labels = [_("Made"), _("Missed"), _("Overtricks"), _("Best round")];
  const head = h(
    "tr",
    {},
    h("td"),
    labels.map((label) => h("th", { scope: "col" }, label)),
  );
  const body = result.match.players.map((_name, seat) => playerRow(result, seat));
  const table = h(
    "table",
    { class: "plain statistics" },
    h("thead", {}, head),
    h("tbody", {}, body),
  );
  return h("div", {}, heading, labelledChart(result), legend(result), table);
}
