"""Reading a file's dates together: 17/01 in one match settles 07/02 in another."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from calculator.files.dates import is_day_first, possible_dates, read_date
from calculator.game.errors import N_, Refusal, quote
from calculator.importing.draft import Reading
from calculator.importing.rows import IN_ROW, Row
from calculator.wording.language import _, worded

# The choice of a form or a command, and whether the day then comes first.
ORDERS = {"day-first": True, "month-first": False}

_BIKRAM_SAMBAT = 2060  # A later year is one of the Nepali calendar, which runs 57 ahead.
_SPREADSHEETS_DAY_0 = date(1899, 12, 30)


def written_days(text: str) -> list[date]:
    """Where a date is expected, it may also be a program's count of days or (milli)seconds."""
    digits = text.partition(".")[0] if text.count(".") < 2 else ""
    if digits.isascii() and digits.isdecimal() and len(digits) in {10, 13} and digits[0] == "1":
        return [datetime.fromtimestamp(int(digits[:10]), UTC).date()]
    if digits.isascii() and digits.isdecimal() and len(digits) == 5 and digits[0] in "345":
        return [_SPREADSHEETS_DAY_0 + timedelta(days=int(digits))]
    return possible_dates(text)


def _dated(reading: Reading, row: Row, days: list[date]) -> Reading:
    """A date that cannot be read for sure is left out, with a notice: no score depends on it."""
    try:
        day = days[0] if len(days) == 1 else read_date(row[0])
        if day.year > _BIKRAM_SAMBAT and not reading.is_ours:
            problem = N_("“%(value)s” is not a date of the Gregorian calendar.")
            raise Refusal("bad_date", problem, value=quote(row[0]))
    except Refusal as refusal:
        why = worded(refusal.within(IN_ROW, row.number) if row.number else refusal)
        slips = (f"{why} {_('The date is left out.')}", *reading.slips)
        return replace(reading, slips=slips, possible_days=tuple(days) if days[1:] else ())
    return replace(reading, match=replace(reading.match, played_on=day))


def with_dates(readings: Iterable[Reading], day_first: bool | None) -> Iterator[Reading]:
    """From the first date that can be read in two ways, they wait for the end of the file."""
    habits: set[bool | None] = set()
    waiting: list[tuple[Reading, list[date]]] = []
    for reading in readings:
        row = reading.written_date
        days = written_days(row[0]) if row else []
        if row and len(days) == 1:
            habits.add(is_day_first(row[0], days[0]))
        if waiting or len(days) > 1:
            waiting.append((reading, days))
        else:
            yield _dated(reading, row, days) if row else reading
    if day_first is None and len(habits - {None}) == 1:
        day_first = True in habits
    for reading, days in waiting:
        if (row := reading.written_date) and days[1:] and day_first is not None:
            days = [day for day in days if is_day_first(row[0], day) is day_first]
        yield _dated(reading, row, days) if row else reading
