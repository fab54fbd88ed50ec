"""Reading all of an imported file's dates together: 17/01 in one match settles 07/02 in another.

A reading is one match out of the file. Its slips are notices of what may be mistakes. Dates may be
in Bikram Sambat, the Nepali calendar, and are then converted.

`reading.written_date` is the date as the file has it: a row whose one cell, `row[0]`, is the text.
Its `number` is 0 if it stood in no row of a spreadsheet. A reading `is_ours` if this program wrote
the file, and its `remarks` are routine notices.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import nepali_datetime

from calculator.files.dates import is_day_first, possible_dates, read_date
from calculator.importing.bikram_sambat import LAST_GREGORIAN_YEAR, day_named_in
from calculator.importing.draft import Reading
from calculator.importing.partial_dates import has_no_year, in_any_year
from calculator.importing.rows import IN_ROW, Row
from calculator.importing.years import (
    UNSURE_YEAR,
    BorrowedYear,
    with_order_checked,
    with_years_settled,
)
from calculator.scoring.errors import N_, Refusal, quote
from calculator.wording.language import _, worded

# The orders that a user can choose on the import form or the command line, each as its `day_first`.
ORDERS = {"day-first": True, "month-first": False}

_SPREADSHEETS_DAY_0 = date(1899, 12, 30)
_IN_DIGITS = re.compile(r"\d[/. -]+\d+[/. -]+\d")


def _in_its_calendar(year: int, month: int, day: int) -> date:
    """The Gregorian date for these numbers, which are converted if the year is of Bikram Sambat."""
    if year <= LAST_GREGORIAN_YEAR:
        return date(year, month, day)
    converted: date = nepali_datetime.date(year, month, day).to_datetime_date()
    return converted


def _as_written(text: str, day: date) -> date:
    """The day in the calendar that its text uses."""
    is_gregorian = day in possible_dates(text) or text.replace(".", "", 1).isdecimal()
    return day if is_gregorian else nepali_datetime.date.from_datetime_date(day)


def has_day_first(text: str, day: date) -> bool | None:
    """Whether a text that means this day has the day before the month, or None if it does not show.

    Unlike `is_day_first`, this also works for a day that was converted from Bikram Sambat.
    """
    return is_day_first(text, _as_written(text, day))


def written_days(text: str) -> list[date]:
    """Every day that a text can mean, in a place where a date is expected.

    There it may also be a program's count of days, seconds or milliseconds.
    """
    digits = text.partition(".")[0] if text.count(".") < 2 else ""
    # Seconds or milliseconds since 1970, for the years 2001 to 2033.
    if digits.isascii() and digits.isdecimal() and len(digits) in {10, 13} and digits[0] == "1":
        return [datetime.fromtimestamp(int(digits[:10]), UTC).date()]
    # A spreadsheet's count of days, for the years 1982 to 2064.
    if digits.isascii() and digits.isdecimal() and len(digits) == 5 and digits[0] in "345":
        return [_SPREADSHEETS_DAY_0 + timedelta(days=int(digits))]
    if named := day_named_in(text):
        return [named]
    # Any other date is converted only if it is in digits. Bikram Sambat has no June, so
    # 15 June 2082 is a mistake.
    return possible_dates(text, _in_its_calendar if _IN_DIGITS.search(text) else date)


def same_day(one: str, other: str) -> bool:
    """Whether two texts are the same, or can mean just the same days."""
    return one == other or (written_days(one) or one) == written_days(other)


def may_be_the_next_day(day: str, later: str) -> bool:
    """Whether the text `later` can mean the day after the text `day`."""
    pairs = [(one, other) for one in written_days(day) for other in written_days(later)]
    return any((other - one).days == 1 for one, other in pairs)


def _dated(reading: Reading, row: Row, days: list[date]) -> Reading:
    """The reading with its date, given the `days` that the text in `row` can mean.

    A date that cannot be read for sure is left out, with a slip: no score depends on it.
    """
    if not days and isinstance(row, BorrowedYear):
        return reading  # Its year is settled later, once all the whole dates are known.
    try:
        if not days and has_no_year(row[0]):
            raise Refusal("bad_date", UNSURE_YEAR, value=quote(row[0]))
        day = days[0] if len(days) == 1 else read_date(row[0])
        if day.year > LAST_GREGORIAN_YEAR and not reading.is_ours:
            problem = N_("“%(value)s” is not a date of the Gregorian calendar.")
            raise Refusal("bad_date", problem, value=quote(row[0]))
    except Refusal as refusal:
        why = worded(refusal.within(IN_ROW, row.number) if row.number else refusal)
        slips = (f"{why} {_('The date is left out.')}", *reading.slips)
        # If the text can mean two days, both are kept as `possible_days`.
        return replace(reading, slips=slips, possible_days=tuple(days) if days[1:] else ())
    remarks = reading.remarks
    year = _as_written(row[0], day).year
    if year != day.year:
        remarks += (_("Dates of %(year)s are converted from Bikram Sambat.", year=year),)
    return replace(reading, match=replace(reading.match, played_on=day), remarks=remarks)


def _days_of(reading: Reading) -> list[date]:
    """Every day that a reading's date can mean. One that lacks its year has none."""
    if not reading.written_date:
        return []
    text = reading.written_date[0]
    return (possible_dates(text) if reading.is_ours else []) or written_days(text)


def _shown_order(text: str, days: list[date]) -> bool | None:
    """Whether a date that can mean these days has the day first, or None if it does not show."""
    if days:
        return has_day_first(text, days[0]) if len(days) == 1 else None
    in_some_year = in_any_year(text)
    return is_day_first(text, in_some_year[0]) if len(in_some_year) == 1 else None


def _with_its_date(reading: Reading, days: list[date], day_first: bool | None = None) -> Reading:
    row = reading.written_date
    if not row:
        return reading
    if len(days) > 1 and day_first is not None:
        days = [day for day in days if has_day_first(row[0], day) is day_first]
    return _dated(reading, row, days)


def _settled(readings: Iterable[Reading], day_first: bool | None) -> Iterator[Reading]:
    """Yield each reading with its date. If `day_first` is None, the file's own habit decides.

    From the first date that can be read in two ways, or that lacks its year, the readings wait for
    the end of the file.
    """
    habits: set[bool | None] = set()  # Whether the day came first, in the dates that are sure.
    waiting: list[tuple[Reading, list[date]]] = []
    last_dated: list[Reading] = []  # The last reading with a date, of those that did not wait.
    for reading in readings:
        row = reading.written_date
        days = _days_of(reading)
        if row:
            habits.add(_shown_order(row[0], days))
        if waiting or len(days) > 1 or isinstance(row, BorrowedYear):
            waiting.append((reading, days))
            continue
        dated = _with_its_date(reading, days)
        if dated.match.played_on:
            last_dated = [dated]
        yield dated
    if day_first is None and len(habits - {None}) == 1:
        day_first = True in habits
    rest = [_with_its_date(reading, days, day_first) for reading, days in waiting]
    yield from with_years_settled(last_dated, rest, day_first)


def with_dates(readings: Iterable[Reading], day_first: bool | None) -> Iterator[Reading]:
    """Each reading with its match's date, or with a slip that says why it has none."""
    return with_order_checked(_settled(readings, day_first))
