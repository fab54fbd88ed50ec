// The chart, and what each player made and missed.

/** @import {Result} from "../scoring/result.js" */
import { playerStatistics } from "../scoring/statistics.js";
import { _, isolate, showPoints } from "../wording/language.js";
import { headline } from "../wording/results.js";
import { apart, chart, stroke } from "./chart.jsx";

const [WIDTH, HEIGHT, LABEL_HEIGHT] = [380, 250, 12];

/** @param {{result: Result, seat: number}} props */
function PlayerRow({ result, seat }) {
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

/** @param {{result: Result}} props */
export function Statistics({ result }) {
  const { match, standings, totals } = result;
  const heading = <h2>{_("Running totals")}</h2>;
  if (!result.leaders.length)
    return (
      <>
        {heading}
        <p>{headline(result)}</p>
      </>
    );
  const { draw, ends, right, bottom } = chart(result, WIDTH, HEIGHT);
  const labels = [_("Made"), _("Missed"), _("Overtricks"), _("Best round")];
  return (
    <>
      {heading}
      {draw(
        apart(ends, bottom, LABEL_HEIGHT).map((end, seat) => (
          <text x={right + 6} y={end + 4} font-weight={700}>
            {showPoints(totals[seat])}
          </text>
        )),
      )}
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
            {labels.map((label) => (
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
