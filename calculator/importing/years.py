"""Settling the years of an imported file's dates by their headings, order and weekdays.

A date with no year borrows that of the heading above it, but a season may run over New Year. Where
that leaves a doubt, `neighbouring_years` finds the year from the dates beside it. A
reading is one match out of the file, and a slip is a notice of what may be a mistake in it.

`reading.written_date` is the date as the file has it: a row whose one cell, `row[0]`, is the text.
Its `number` is 0 if it stood in no row of a spreadsheet. A *step* is the time from one match's date
to the next one's. A reading `is_ours` if this program wrote the file.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import chain, islice, pairwise

from calculator.files.dates import is_day_first, possible_dates
from calculator.importing.draft import Reading
from calculator.importing.neighbouring_years import A_QUARTER, Yearless, settled
from calculator.importing.partial_dates import in_any_year, weekday_in
from calculator.importing.rows import IN_ROW, Row
from calculator.scoring.errors import N_, quote
from calculator.wording.language import _

_NO_TIME = timedelta(0)
_A_YEAR = timedelta(days=365)

UNSURE_YEAR = N_("The year of “%(value)s” is not certain. Write it out.")
_RUNS_BACKWARDS = N_("“%(value)s” is earlier than the date before it. Check its year.")


@dataclass(frozen=True, kw_only=True)
class BorrowedYear(Row):
    """A row whose one cell is a date that was written with no year.

    If `heading` names one year, and the date names its month, the cell has that year added.
    """

    heading: str
    written: str  # The date as the file has it, with its weekday if it has one.


def _with_slip(reading: Reading, row: Row, slip: str) -> Reading:
    if row.number:
        slip = _(IN_ROW, place=row.number, message=slip)
    return replace(reading, slips=(slip, *reading.slips))


def _steps_by_heading(readings: Iterable[Reading]) -> dict[str, list[timedelta]]:
    """The time from each date to the next, grouped by the heading whose year either borrows."""
    dated = [(each.written_date, each.match.played_on) for each in readings]
    steps = defaultdict(list)
    for (row, day), (next_row, next_day) in pairwise((row, day) for row, day in dated if day):
        headings = {each.heading for each in (row, next_row) if isinstance(each, BorrowedYear)}
        if len(headings) == 1 and day != next_day:
            steps[headings.pop()].append(next_day - day)
    return steps


def _may_cross_new_year(steps: list[timedelta]) -> bool:
    """Whether the dates may run over New Year.

    If they do, their heading's year could be that of the dates before it or of those after it.
    """
    backward = [-step for step in steps if step < _NO_TIME]
    forward = [step for step in steps if step > _NO_TIME]
    if max(backward, default=_NO_TIME) > A_QUARTER:
        return True
    is_newest_first = len(backward) >= len(forward)
    return max(forward, default=_NO_TIME) > (A_QUARTER if is_newest_first else _A_YEAR)


def _checked(reading: Reading, row: BorrowedYear, day: date, *, is_in_doubt: bool) -> Reading:
    """The reading with its borrowed year confirmed, or else with no date.

    A weekday proves or disproves the year. Without one, the year holds unless the order of the
    dates puts it in doubt.
    """
    weekday = weekday_in(row.written)
    is_certain = not is_in_doubt if weekday is None else weekday == day.weekday()
    if is_certain:
        remark = _("Dates with no year have the heading’s, %(year)s.", year=day.year)
        return replace(reading, remarks=(remark, *reading.remarks))
    return replace(reading, match=replace(reading.match, played_on=None))


def _what_is_known(reading: Reading, day_first: bool | None) -> date | Yearless | None:
    """A match's date, or its day and month, or None if it can tell its neighbours nothing."""
    row, day = reading.written_date, reading.match.played_on
    if not row:
        return None
    if day:
        # Beside a date that was converted from Bikram Sambat, "3/10" may be of that calendar too.
        return day if day in possible_dates(row[0]) else None
    if not isinstance(row, BorrowedYear):
        return None
    days = in_any_year(row.written)
    if len(days) > 1:
        days = [each for each in days if is_day_first(row.written, each) is day_first]
    if len(days) != 1:
        return None
    return Yearless(days[0].month, days[0].day, weekday_in(row.written), row.heading)


def _with_neighbours_years(readings: list[Reading], day_first: bool | None) -> Iterator[Reading]:
    """Yield the readings. A date that still lacks a year gets its neighbours', or else a slip."""
    known = (_what_is_known(reading, day_first) for reading in readings)
    by_position = {position: each for position, each in enumerate(known) if each}
    days = dict(zip(by_position, settled(list(by_position.values())), strict=True))
    for position, reading in enumerate(readings):
        row = reading.written_date
        if reading.match.played_on or not isinstance(row, BorrowedYear):
            yield reading
        elif day := days.get(position):
            said = _("Dates with no year get the one that keeps the matches in order.")
            dated = replace(reading.match, played_on=day)
            yield replace(reading, match=dated, remarks=(said, *reading.remarks))
        else:
            why = _(UNSURE_YEAR, value=quote(row.written))
            yield _with_slip(reading, row, f"{why} {_('The date is left out.')}")


def with_years_settled(
    before: list[Reading], readings: list[Reading], day_first: bool | None
) -> Iterator[Reading]:
    """Give each date with no year the one that fits, or else leave it out with a slip.

    `before` has the last match with a date that comes before these readings, if there is one.
    """
    if not any(isinstance(reading.written_date, BorrowedYear) for reading in readings):
        return iter(readings)
    steps = _steps_by_heading(chain(before, readings))
    in_doubt = {heading for heading in steps if _may_cross_new_year(steps[heading])}
    checked = []
    for reading in readings:
        row, day = reading.written_date, reading.match.played_on
        if day and isinstance(row, BorrowedYear):
            reading = _checked(reading, row, day, is_in_doubt=row.heading in in_doubt)
        checked.append(reading)
    return islice(_with_neighbours_years([*before, *checked], day_first), len(before), None)


def _is_suspect(row: Row, step: timedelta, *, has_run_forward: bool) -> bool:
    """Whether a date that is earlier than the one before it needs a slip.

    A date with a borrowed year does, unless its weekday has proved that year. A date with its own
    year does only if it looks like a January that was written with the old year.
    """
    if isinstance(row, BorrowedYear):
        return weekday_in(row.written) is None
    return has_run_forward and _NO_TIME < step + _A_YEAR < A_QUARTER


def with_order_checked(readings: Iterable[Reading]) -> Iterator[Reading]:
    """Add a slip to the first date that runs backwards, if that puts its year in question."""
    before: date | None = None
    has_run_forward = has_run_backward = False
    for reading in readings:
        row, day = reading.written_date, reading.match.played_on
        if row and day and before and not has_run_backward and not reading.is_ours:
            has_run_backward = day < before
            if has_run_backward and _is_suspect(row, day - before, has_run_forward=has_run_forward):
                written = row.written if isinstance(row, BorrowedYear) else row[0]
                reading = _with_slip(reading, row, _(_RUNS_BACKWARDS, value=quote(written)))
            has_run_forward |= day > before
        before = day or before
        yield reading
