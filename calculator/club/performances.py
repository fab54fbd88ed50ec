"""What one match adds to a leaderboard."""

from typing import TypedDict

from calculator.scoring.points import Tenths
from calculator.scoring.result import Result


class Performance(TypedDict):
    """One player's part in a match.

    `rounds` is how many rounds counted. `made` and `missed` have the size of each call that the
    player made or missed. A call that scored without play is in neither.
    """

    name: str
    rank: int
    total: Tenths
    rounds: int
    made: list[int]
    missed: list[int]


def performances(result: Result) -> list[Performance]:
    """Each seat's part in a match, over the rounds that count.

    The list is empty for a practice match, and for one with no winner.
    """
    if not result.winners or result.match.practice:
        return []
    rounds = [round.scores for round in result.counted if round.scores]
    return [
        Performance(
            name=name,
            rank=result.ranks[seat],
            total=result.totals[seat],
            rounds=len(rounds),
            made=[scores[seat].call for scores in rounds if scores[seat].made],
            missed=[scores[seat].call for scores in rounds if scores[seat].missed],
        )
        for seat, name in enumerate(result.match.players)
    ]
