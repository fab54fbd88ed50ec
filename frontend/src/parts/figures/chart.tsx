// A chart of running totals: as `printing/chart.py` lays it out, and `common/chart.html` draws it.

import type { ComponentChildren } from "preact";
import type { Result } from "../../scoring/result.ts";
import { _ } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";

const DASHES = ["none", "9 4", "2 3", "10 3 2 3", "5 7"];
const [LEFT, TOP, MOST_TICKS] = [36, 10, 6];

/** The smallest of 1, 2, 5, 10… that cuts a span into so many steps. */
function stepFor(span: number, most: number) {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * most >= span);
    if (step) return step;
  }
}

/** Move labels just enough that none covers another. */
export function apart(heights: number[], lowest: number, gap: number) {
  const moved = [...heights];
  let floor = -Infinity;
  [...heights.keys()]
    .sort((one, other) => heights[one] - heights[other])
    .forEach((index, place) => {
      const roomBelow = lowest - (heights.length - 1 - place) * gap;
      moved[index] = floor = Math.min(Math.max(heights[index], floor + gap), roomBelow);
    });
  return moved;
}

export const stroke = (seat: number) => ({
  class: `seat${seat}`,
  stroke: "#000",
  "stroke-width": 1.8,
  "stroke-dasharray": DASHES[seat],
});

/** The lines have no labels yet: `draw` takes them. `ends` has the height at which each reaches `right`. */
export function chart(result: Result, width: number, height: number) {
  const [right, bottom] = [width - 46, height - 22];
  const series = [result.totals.map(() => 0), ...result.counted.map(({ totals }) => totals ?? [])];
  const [least, most] = [Math.min(...series.flat()) / 10, Math.max(...series.flat()) / 10];
  const step = stepFor(most - least, MOST_TICKS);
  const [low, high] = [least - step / 4, most + step / 4];
  const x = (round: number) => LEFT + ((right - LEFT) * round) / (series.length - 1);
  const y = (points: number) =>
    Math.round(10 * (TOP + ((bottom - TOP) * (high - points)) / (high - low))) / 10;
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
