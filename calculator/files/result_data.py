"""A result as plain JSON data, for the command line, the HTTP API and the Python API."""

from dataclasses import asdict
from typing import Any

from calculator.scoring.result import Result


def result_data(result: Result) -> dict[str, Any]:
    upcoming, settlement = result.next, result.settlement
    return {
        "players": list(result.match.players),
        "status": result.status.value,
        "winners": list(result.winners),
        "totals": [total / 10 for total in result.totals],
        "ranks": list(result.ranks),
        "rounds": [
            {
                "number": round.number,
                "dealer": round.dealer,
                "kind": round.kind.value,
                "scores": round.scores and [score.points / 10 for score in round.scores],
                "totals": round.totals and [total / 10 for total in round.totals],
            }
            for round in result.rounds
        ],
        "next": upcoming and asdict(upcoming),
        "settlement": settlement and [amount / 100 for amount in settlement.amounts],
    }
