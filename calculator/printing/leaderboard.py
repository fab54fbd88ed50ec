"""A leaderboard, to pin on the wall."""

from collections.abc import Mapping
from dataclasses import dataclass

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import Period


@dataclass(frozen=True)
class PrintedLeaderboard:
    name: str
    board: Leaderboard
    period: Period
    template = "printing/leaderboard.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)
