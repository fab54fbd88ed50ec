"""A leaderboard, to pin on the wall."""

from collections.abc import Mapping
from dataclasses import dataclass

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import Period


@dataclass(frozen=True)
class PrintedLeaderboard:
    """The page's content, as `sheet.Content` describes it. `name` is the scorebook's."""

    name: str
    board: Leaderboard
    period: Period
    template = "printing/leaderboard.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)
