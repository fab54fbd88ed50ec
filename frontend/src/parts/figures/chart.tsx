// A line chart of a match's running totals, as SVG. The server's chart looks the same:
// `calculator/printing/chart.py` lays that one out, and `templates/common/chart.html` draws it.

import type { ComponentChildren } from "preact";
import type { Result } from "../../scoring/result.ts";
import { _ } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";

/** Each seat's pattern of dashes, which tells the lines apart without colour. */
const DASHES = ["none", "9 4", "2 3", "10 3 2 3", "5 7"];

// The margins around the lines, which hold the scales and the labels.
const LEFT = 36;
const TOP = 10;
const RIGHT = 46;
const BOTTOM = 22;

/** The most steps on the scale of points. The scale of rounds may have twice as many. */
const MOST_TICKS = 6;

/** The smallest step of 1, 2, 5, 10, 20… that covers a span in `most` steps or fewer. */
function stepFor(span: number, most: number) {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * most >= span);
    if (step) return step;
  }
}

/**
 * Move labels just enough that none covers another, and return their new heights. As in SVG, a
 * greater height is further down.
 * @param lowest The greatest height that a label may have.
 * @param gap The least distance between two labels.
 */
export function apart(heights: number[], lowest: number, gap: number) {
  const topFirst = [...heights.keys()].sort((one, other) => heights[one] - heights[other]);
  const moved = [...heights];
  let previous = -Infinity;
  topFirst.forEach((index, place) => {
    const clearOfPrevious = Math.max(heights[index], previous + gap);
    const labelsBelow = heights.length - 1 - place;
    moved[index] = Math.min(clearOfPrevious, lowest - labelsBelow * gap);
    previous = moved[index];
  });
  return moved;
}

/** The attributes of a seat's line, in the chart or in its legend. */
export const stroke = (seat: number) => ({
  class: `seat${seat}`,
  stroke: "#000",
  "stroke-width": 1.8,
  "stroke-dasharray": DASHES[seat],
});

/**
 * Lay out the chart. The caller adds the labels at the ends of the lines, and so is given:
 * - `ends`, the height at which each seat's line ends;
 * - `right` and `bottom`, the edges of the area that the lines are in;
 * - `draw`, which takes the labels and returns the whole SVG.
 */
export function chart(result: Result, width: number, height: number) {
  const right = width - RIGHT;
  const bottom = height - BOTTOM;
  // The totals in tenths, at the start and after each round. The scale is in points. `counted` has
  // the complete rounds that make up the totals.
  const series = [result.totals.map(() => 0), ...result.counted.map(({ totals }) => totals ?? [])];
  const least = Math.min(...series.flat()) / 10;
  const most = Math.max(...series.flat()) / 10;
  const step = stepFor(most - least, MOST_TICKS);
  // Leave a quarter of a step free below and above the lines.
  const low = least - step / 4;
  const high = most + step / 4;
  const x = (round: number) => LEFT + ((right - LEFT) * round) / (series.length - 1);
  function y(points: number) {
    const exact = TOP + ((bottom - TOP) * (high - points)) / (high - low);
    return Math.round(10 * exact) / 10;
  }
  const scales: ComponentChildren[] = [];
  for (let level = Math.ceil(low / step) * step; level <= high; level += step) {
    scales.push(
      <path
        class={level ? "level" : "zero"}
        d={`M${LEFT} ${y(level)}H${right}`}
        stroke={level ? "#ccc" : "#555"}
        stroke-width={0.7}
      />,
      <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
        {`${level}`.replace("-", "−")}
      </text>,
    );
  }
  // Numbers of three digits need more room, so a very long match has fewer of them.
  const every = stepFor(series.length - 1, series.length <= 100 ? 2 * MOST_TICKS : MOST_TICKS);
  for (let round = every; round < series.length; round += every)
    scales.push(
      <text x={x(round)} y={height - 4} text-anchor="middle">
        {round}
      </text>,
    );
  const lines = result.totals.map((_total, seat) => (
    <polyline
      {...stroke(seat)}
      points={series.map((totals, round) => `${x(round)},${y(totals[seat] / 10)}`).join(" ")}
      fill="none"
    />
  ));
  const draw = (labels: ComponentChildren) => (
    <svg class="chart" viewBox={`0 0 ${width} ${height}`} role="img" font-size={11}>
      <title>{`${_("Running totals")}. ${headline(result)}`}</title>
      {[scales, lines, labels]}
    </svg>
  );
  return { draw, ends: result.totals.map((total) => y(total / 10)), right, bottom };
}
