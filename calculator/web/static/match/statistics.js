// The chart and each player's statistics. Only a screen wide enough to show them loads this.

/** @import {Attributes, Content} from "../common/dom.js" */
/** @import {Result} from "../scoring/result.js" */
import { filled, h } from "../common/dom.js";
import { sum } from "../scoring/match.js";
import { _, isolate, showPoints } from "../wording/language.js";
import { headline } from "../wording/results.js";

// As in `calculator/printing/chart.py`.
const DASHES = ["none", "9 4", "2 3", "10 3 2 3", "5 7"];
const [WIDTH, HEIGHT, LABEL_HEIGHT, MOST_TICKS] = [380, 250, 12, 6];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 46, 10, HEIGHT - 22];

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content */
const svg = (tag, attributes, ...content) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);

/** The smallest of 1, 2, 5, 10… that cuts a span into so many steps. @param {number} span @param {number} most */
function stepFor(span, most) {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * most >= span);
    if (step) return step;
  }
}

/** Move labels just enough that none covers another. @param {number[]} heights */
function apart(heights) {
  const moved = [...heights];
  let floor = -Infinity;
  [...heights.keys()]
    .sort((one, other) => heights[one] - heights[other])
    .forEach((index, place) => {
      const lowest = BOTTOM - (heights.length - 1 - place) * LABEL_HEIGHT;
      moved[index] = floor = Math.min(Math.max(heights[index], floor + LABEL_HEIGHT), lowest);
    });
  return moved;
}

/** @param {number} seat */
const stroke = (seat) => ({
  class: `seat${seat}`,
  "stroke-width": 1.8,
  "stroke-dasharray": DASHES[seat],
});

/** @param {Result} result */
function chart(result) {
  const series = [result.totals.map(() => 0), ...result.counted.map(({ totals }) => totals ?? [])];
  const [least, most] = [Math.min(...series.flat()) / 10, Math.max(...series.flat()) / 10];
  const step = stepFor(most - least, MOST_TICKS);
  const [low, high] = [least - step / 4, most + step / 4];
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / (series.length - 1);
  const y = (/** @type {number} */ points) =>
    TOP + ((BOTTOM - TOP) * (high - points)) / (high - low);
  const parts = [svg("title", {}, `${_("Running totals")}. ${headline(result)}`)];
  for (let level = Math.ceil(low / step) * step; level <= high; level += step) {
    const line = { class: level ? "level" : "zero", d: `M${LEFT} ${y(level)}H${RIGHT}` };
    const label = { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" };
    parts.push(
      svg("path", { ...line, "stroke-width": 0.7 }),
      svg("text", label, `${level}`.replace("-", "−")),
    );
  }
  const every = stepFor(series.length - 1, series.length <= 100 ? 2 * MOST_TICKS : MOST_TICKS);
  for (let round = every; round < series.length; round += every) {
    parts.push(svg("text", { x: x(round), y: HEIGHT - 4, "text-anchor": "middle" }, `${round}`));
  }
  result.totals.forEach((_total, seat) => {
    const points = series.map((totals, round) => `${x(round)},${y(totals[seat] / 10)}`).join(" ");
    parts.push(svg("polyline", { ...stroke(seat), points, fill: "none" }));
  });
  apart(result.totals.map((total) => y(total / 10))).forEach((end, seat) => {
    parts.push(
      svg(
        "text",
        { x: RIGHT + 6, y: end + 4, "font-weight": 700 },
        showPoints(result.totals[seat]),
      ),
    );
  });
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "font-size": 11 };
  return svg("svg", frame, parts);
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
function playerRow({ match, counted }, seat) {
  const scores = counted.flatMap((round) => round.scores?.[seat] ?? []);
  const made = scores.filter(({ missed, outcome }) => !missed && outcome !== "awarded");
  const overtricks = sum(made.map(({ call, won }) => (typeof won === "number" ? won - call : 0)));
  const points = scores.map((score) => score.points);
  const best = Math.max(...points);
  const round = h("small", {}, _("Round %(round)s", { round: points.indexOf(best) + 1 }));
  const counts = [made.length, scores.filter(({ missed }) => missed).length, overtricks];
  const name = h("th", { class: "side", scope: "row" }, h("bdi", {}, match.players[seat]));
  const cells = counts.map((count) => h("td", {}, `${count}`));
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
  return h("div", {}, heading, chart(result), legend(result), table);
}
