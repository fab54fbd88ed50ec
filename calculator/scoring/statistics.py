"""How each player did in one match.

An overtrick is a trick beyond a made call. Scores are in tenths of a point.
"""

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
    """How far each seat is behind the leader, when the coming round could be the last.

    It is None before the last scheduled round, and if the match has no such round.
    """
    last = result.match.rules.rounds
    # `next` is None once the match is finished. There are no `leaders` until a round is complete.
    if not result.next or not result.leaders or last is None or result.next.round < last:
        return None
    return [max(result.totals) - total for total in result.totals]
