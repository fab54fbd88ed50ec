"""Dates in Bikram Sambat, the Nepali calendar, for sheets that are printed in Nepali.

Its months have from 29 to 32 days, by no formula, so the dates come from a table of years.
"""

from bisect import bisect_right
from datetime import date
from functools import cache
from itertools import pairwise

from calculator.wording.language import language, long_date

MONTHS = (
    *("वैशाख", "जेठ", "असार", "साउन", "भदौ", "असोज"),
    *("कात्तिक", "मंसिर", "पुस", "माघ", "फागुन", "चैत"),
)
_YEARS = range(2057, 2100)  # These are the years 2000 to 2043, which the phone gets a table for.


@cache
def month_starts() -> list[date]:
    """The Gregorian day on which each month of `_YEARS` begins, and then the day after the last."""
    import nepali_datetime  # It reads its table when it is imported.

    months = [(year, month) for year in _YEARS for month in range(1, 13)]
    firsts = (nepali_datetime.date(year, month, 1) for year, month in [*months, (_YEARS.stop, 1)])
    return [first.to_datetime_date() for first in firsts]


def table_for_the_phone() -> dict[str, object]:
    """What `frontend/src/browser/reference.ts` needs to give the same dates as `printed_date`."""
    starts = month_starts()
    return {
        "firstYear": _YEARS[0],
        "firstDay": starts[0].isoformat(),
        "lengths": [(following - start).days for start, following in pairwise(starts)],
        "months": MONTHS,
    }


def printed_date(day: date) -> str:
    """A date for paper. In Nepali it is followed by the date in Bikram Sambat, if that is known."""
    if language() != "ne":
        return long_date(day)
    starts = month_starts()
    index = bisect_right(starts, day) - 1
    if not 0 <= index < len(starts) - 1:
        return long_date(day)
    years, month = divmod(index, len(MONTHS))
    number = (day - starts[index]).days + 1
    return f"{long_date(day)} (वि.सं. {_YEARS[years]} {MONTHS[month]} {number})"
