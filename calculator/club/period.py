"""A range of dates, to which a leaderboard or a list of matches can be limited."""

from dataclasses import dataclass
from datetime import date

from calculator.scoring.errors import N_, Refusal


@dataclass(frozen=True)
class Period:
    """The days from `since` to `until`. Both are included, and either end may be open."""

    since: date | None = None
    until: date | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise Refusal("bad_period", N_("The last day is before the first."), field="until")


ALL_TIME = Period()
