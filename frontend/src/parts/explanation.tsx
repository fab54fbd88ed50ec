// The parts of a page that say why a score is what it is. In the worked example, which is the
// sample match for newcomers, a tap on any score explains it.
//
// A score is one player's in one round, and its `points` are in tenths. A round's `scores` are by
// seat, and are null until it is complete. Rounds count from 1.

import type { Match } from "../scoring/match.ts";
import type { Result, Score } from "../scoring/result.ts";
import { explain } from "../wording/explaining.ts";
import { _, showPoints } from "../wording/language.ts";
import { Points } from "./points.tsx";

/** A line for each player, explaining their score in one round. */
export const Explained = ({ match, scores }: { match: Match; scores: Score[] }) => (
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

/** Every complete round of a match, explained. */
export const AllExplained = ({ result: { match, rounds } }: { result: Result }) => (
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

type ExplanationProps = {
  result: Result;
  round: number;
  seat: number;
  /** What the "Change it" button does. Without this, there is no such button. */
  onChange?: () => void;
};

/** The notice that explains one tapped score. */
export function Explanation({ result, round, seat, onChange }: ExplanationProps) {
  const { match, rounds } = result;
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
