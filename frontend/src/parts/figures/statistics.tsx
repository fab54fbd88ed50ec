// A match's statistics: the chart of running totals, and a table of how many calls each player made
// and missed. Overtricks are the tricks won beyond a call. Scores are in tenths of a point.
//
// `isolate` keeps a right-to-left name from reordering the number after it.

import type { Result } from "../../scoring/result.ts";
import { playerStatistics } from "../../scoring/statistics.ts";
import { _, isolate, showPoints } from "../../wording/language.ts";
import { headline, length } from "../../wording/results.ts";
import { apart, chart, stroke } from "./chart.tsx";

// The sizes of the chart and of the label at the end of each line, in the units of its SVG.
const WIDTH = 380;
const HEIGHT = 250;
const LABEL_HEIGHT = 12;

function PlayerRow({ result, seat }: { result: Result; seat: number }) {
  const { made, missed, overtricks, best, bestRound } = playerStatistics(result, seat);
  return (
    <tr>
      <th class="side" scope="row">
        <bdi>{result.match.players[seat]}</bdi>
      </th>
      {[made, missed, overtricks].map((count) => (
        <td>{count}</td>
      ))}
      <td>
        {showPoints(best)} <small>{_("Round %(round)s", { round: bestRound })}</small>
      </td>
    </tr>
  );
}

export function Statistics({ result }: { result: Result }) {
  // `standings` has the seats from first place to last, and `totals` is by seat.
  const { match, standings, totals } = result;
  const heading = <h2>{_("Running totals")}</h2>;
  // Without a complete round there is nothing to chart, and the headline says why.
  if (!result.counted.length)
    return (
      <>
        {heading}
        <p>
          {headline(result)} {length(result)}
        </p>
      </>
    );
  // `ends` has the height at which each seat's line ends. `apart` moves the labels off each other.
  const { draw, ends, right, bottom } = chart(result, WIDTH, HEIGHT);
  const endLabels = apart(ends, bottom, LABEL_HEIGHT).map((end, seat) => (
    <text x={right + 6} y={end + 4} font-weight={700}>
      {showPoints(totals[seat])}
    </text>
  ));
  const columns = [_("Made"), _("Missed"), _("Overtricks"), _("Best round")];
  return (
    <>
      {heading}
      {draw(endLabels)}
      <ul class="legend">
        {standings.map((seat) => (
          <li>
            <svg viewBox="0 0 36 8" role="img">
              <title>{match.players[seat]}</title>
              <path {...stroke(seat)} d="M0 4H36" />
            </svg>
            {`${isolate(match.players[seat])}\u00a0${showPoints(totals[seat])}`}
          </li>
        ))}
      </ul>
      <table class="plain statistics">
        <thead>
          <tr>
            <td />
            {columns.map((label) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {match.players.map((_name, seat) => (
            <PlayerRow result={result} seat={seat} />
          ))}
        </tbody>
      </table>
    </>
  );
}
