"""Finding the year of a date that has none, from the dates beside it in its file.

Matches that follow each other in a file are seldom more than three months apart. So such a date
takes the year that puts it that near to its neighbour, if its weekday and its heading agree.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby

# A match may be written down late, but a longer step back is more likely one over New Year.
A_QUARTER = timedelta(days=92)
TWO_YEARS = re.compile(r"(?<![\d/-])(20[0-5]\d) ?[/–-] ?(?:20)?\d\d(?![\d/-])")  # As in 2025-26.
_A_YEAR = re.compile(r"20[0-5]\d")


@dataclass(frozen=True)
class Yearless:
    """A day and a month. `weekday` counts from 0 for Monday, and `heading` may name a year."""

    month: int
    day: int
    weekday: int | None
    heading: str

    @property
    def named_years(self) -> list[int]:
        """The one or two years that the heading names, if any."""
        if both := TWO_YEARS.search(self.heading):
            return [int(both[1]), int(both[1]) + 1]
        return [int(year) for year in _A_YEAR.findall(self.heading)[:1]]

    def in_year(self, year: int) -> date | None:
        """The date in this year, unless the weekday or the heading rules that out."""
        named = self.named_years
        # A heading with one year may name that in which the season began, or in which it ended.
        is_allowed = not named or year in named or (len(named) == 1 and abs(year - named[0]) == 1)
        with suppress(ValueError):  # Most years have no 29 February.
            day = date(year, self.month, self.day)
            if is_allowed and self.weekday in {None, day.weekday()}:
                return day
        return None

    def near(self, other: date) -> date | None:
        days = filter(None, map(self.in_year, range(other.year - 1, other.year + 2)))
        return next((day for day in days if abs(day - other) <= A_QUARTER), None)


def _spread(dates: Sequence[date | Yearless]) -> list[date | Yearless]:
    """Hand each known year on to the neighbours, first downwards and then upwards."""
    found = list(dates)
    downwards = [(position, position + 1) for position in range(len(found) - 1)]
    upwards = [(later, earlier) for earlier, later in reversed(downwards)]
    for source, target in (*downwards, *upwards):
        known, unknown = found[source], found[target]
        if isinstance(known, date) and isinstance(unknown, Yearless):
            found[target] = unknown.near(known) or unknown
    return found


def _from_its_heading(season: Sequence[Yearless]) -> list[date]:
    """The dates of a season that has no known one, or none if its heading does not settle them."""
    first, *rest = season
    named = first.named_years
    today = datetime.now().astimezone().date()
    fitting = []
    for year in range(named[0] - 1, named[-1] + 2) if named else ():
        spread = _spread([first.in_year(year) or first, *rest])
        days = [day for day in spread if isinstance(day, date)]
        is_whole = len(days) == len(season)
        if is_whole and any(day.year in named for day in days) and max(days) <= today:
            fitting.append(days)
    if len(fitting) > 1 and len(named) == 1:
        # A season is usually named by the year in which it began.
        fitting = [days for days in fitting if min(days).year == named[0]]
    return fitting[0] if len(fitting) == 1 else []


def settled(dates: Sequence[date | Yearless]) -> list[date | None]:
    """A file's dates in their order, with the years that can be found. The others are None."""
    found: list[date | None] = []
    # Each run of dates that are still unknown, under one heading, is a season.
    for heading, run in groupby(_spread(dates), key=_heading_if_unknown):
        season = list(run)
        if heading is None:
            found += [day for day in season if isinstance(day, date)]
        else:
            unknown = [day for day in season if isinstance(day, Yearless)]
            found += _from_its_heading(unknown) or [None] * len(unknown)
    return found


def _heading_if_unknown(day: date | Yearless) -> str | None:
    return day.heading if isinstance(day, Yearless) else None
