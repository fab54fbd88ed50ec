// Why a score is what it is. In the worked example a tapped score is explained.

/** @import {Match} from "../scoring/match.js" */
/** @import {Result, Score} from "../scoring/result.js" */
import { _, showPoints } from "../wording/language.js";
import { explain } from "../wording/scores.js";

/** @param {{score: Score}} props */
export const Points = ({ score }) => (
  <b class={score.missed ? "missed" : undefined}>{showPoints(score.points)}</b>
);

/** @param {{match: Match, scores: Score[]}} props */
export const Explained = ({ match, scores }) => (
  <ul class="explained">
    {scores.map((score, seat) => (
      <li>
        <span>
          <bdi>{match.players[seat]}</bdi> {explain(match.rules, score)}
        </span>{" "}
        <Points score={score} />
      </li>
    ))}
  </ul>
);

/** @param {{result: Result}} props */
export const AllExplained = ({ result: { match, rounds } }) => (
  <>
    <h2>{_("How it is scored")}</h2>
    {rounds.map(
      ({ number, scores }) =>
        scores && (
          <>
            <h3>{_("Round %(round)s", { round: number })}</h3>
            <Explained match={match} scores={scores} />
          </>
        ),
    )}
  </>
);

/** @param {{result: Result, round: number, seat: number, onChange?: () => void}} props */
export function Explanation({ result: { match, rounds }, round, seat, onChange }) {
  const score = rounds[round - 1]?.scores?.[seat];
  if (!score) return null;
  return (
    <div id="explanation" class="notice said" role="status">
      <p>
        <b>
          <bdi>{match.players[seat]}</bdi>
        </b>{" "}
        {explain(match.rules, score)} = <b>{showPoints(score.points)}</b>
        <small>{_("Tap any score to see why.")}</small>
      </p>
      {onChange && (
        <button id="change-explained" onClick={onChange}>
          {_("Change it")}
        </button>
      )}
    </div>
  );
}
