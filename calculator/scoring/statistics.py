"""How each player did in one match."""

from dataclasses import dataclass

from calculator.scoring.points import Tenths
from calculator.scoring.result import Result


@dataclass(frozen=True)
class PlayerStatistics:
    """A player's counts of calls and overtricks, and their best score in a round."""

    made: int
    missed: int
    overtricks: int
    best: Tenths | None
    best_round: int | None


def player_statistics(result: Result) -> list[PlayerStatistics]:
    """Each seat's statistics over the rounds that count.

    An awarded call, which scores without play, is neither made nor missed.
    """
    everyone = []
    for seat in result.match.seats:
        scores = {round.number: round.scores[seat] for round in result.counted if round.scores}
        points = {number: score.points for number, score in scores.items()}
        best_round = max(points, key=points.__getitem__, default=None)
        everyone.append(
            PlayerStatistics(
                made=sum(score.made for score in scores.values()),
                missed=sum(score.missed for score in scores.values()),
                overtricks=sum(score.overtricks for score in scores.values()),
                best=max(points.values(), default=None),
                best_round=best_round,
            )
        )
    return everyone


def gaps(result: Result) -> list[Tenths] | None:
    """How far each player is behind the leader, when the coming round could be the last."""
    last = result.match.rules.rounds
    if not result.next or not result.leaders or last is None or result.next.round < last:
        return None
    return [max(result.totals) - total for total in result.totals]
