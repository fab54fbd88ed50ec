"""A result as plain JSON data, for the command line, the HTTP API and the Python API.

A result holds points in tenths and money in hundredths, and both are written here as decimals.
Players are given by seat, from 0.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from calculator.scoring.points import Tenths
from calculator.scoring.result import Result, ScoredRound


def _in_points(tenths: Sequence[Tenths] | None) -> list[float] | None:
    return None if tenths is None else [each / 10 for each in tenths]


def _round_data(round: ScoredRound) -> dict[str, Any]:
    scores = [score.points for score in round.scores] if round.scores else None
    return {
        "number": round.number,
        "dealer": round.dealer,
        # The kind is "regular", "tie_break", or "not_counted" for a round after the match's end.
        "kind": round.kind.value,
        "scores": _in_points(scores),
        "totals": _in_points(round.totals),
    }


def result_data(result: Result) -> dict[str, Any]:
    upcoming = result.next  # The calls or tricks that are to be entered next. None once finished.
    settlement = result.settlement  # What each seat receives. None with no stake or no winner.
    return {
        "players": list(result.match.players),
        "status": result.status.value,
        "winners": list(result.winners),
        "totals": _in_points(result.totals),
        "ranks": list(result.ranks),
        "rounds": [_round_data(round) for round in result.rounds],
        "next": asdict(upcoming) if upcoming else None,
        "settlement": [hundredths / 100 for hundredths in settlement.amounts]
        if settlement
        else None,
    }
