"""A leaderboard, to pin on the wall."""

from collections.abc import Mapping
from dataclasses import dataclass

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import Period


@dataclass(frozen=True)
class PrintedLeaderboard:
    """What to print: a Jinja `template`, its `values`, and whether to shrink it to `one_page`.

    `name` is that of the scorebook, the collection of matches that the board ranks. `period` is the
    range of dates that it covers.
    """

    name: str
    board: Leaderboard
    period: Period
    template = "printing/leaderboard.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)
