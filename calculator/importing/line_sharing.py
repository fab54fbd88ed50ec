"""Deciding which match each line outside a spreadsheet's tables of scores belongs to.

A draft is a match as its file states it, and `share_out` fills in each draft's details from the
lines. `gaps` are the lines between the matches: `gaps[n]` are just above match n, and the last gap
is below the last match.

A partial date only looks like a date, as "24/1" and "Sunday" do. A `heading` is a line that names a
year, which dates without one borrow.

A `Role` says what a text is: `Role.MATCH` is a title. `draft.details` has a `Row` of one cell for
each role, so `row[0]` is its text. `row.number` is its place in the sheet, or 0 for a text from the
name of the sheet's tab. `written_days` gives every day that a text can mean.
"""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from calculator.files.dates import WEEKDAY, possible_dates
from calculator.importing.cells import number
from calculator.importing.dates import same_day, written_days
from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.importing.lines import (
    Line,
    date_in,
    is_before_a_count,
    is_numbered,
    leave_out,
    lines_in,
)
from calculator.importing.neighbouring_years import TWO_YEARS
from calculator.importing.partial_dates import (
    PartialDate,
    has_day_and_month,
    has_no_year,
    may_mean,
    partial_date_in,
)
from calculator.importing.rows import IN_ROW, Row
from calculator.importing.years import BorrowedYear
from calculator.wording.language import _

_A_YEAR = re.compile(r"\D*(?:\d\d?\D+)?(20\d\d)(?![/–-]\d)\D*")
_A_LAST_WEEKDAY = re.compile(rf"{WEEKDAY.pattern}\W*$", re.IGNORECASE)


def _lean(line: Line, before: Draft, after: Draft) -> int:
    """Which of two matches a line is nearer to, in rows: below zero for the one above it."""
    return (line.row.number - before.last_row) - (after.first_row - line.row.number)


def _is_surely_a_date(line: Line) -> bool:
    if line.is_partial:
        return not line.is_among_words and has_day_and_month(line.text)
    return line.role is Role.DATE


def _dates_are_below(gaps: Sequence[Sequence[Line]], drafts: Sequence[Draft]) -> bool:
    """Whether this sheet writes each date below its match, and not above it.

    A date above the first match or below the last can belong to no other, and so shows the habit.
    Otherwise nearness tells.
    """
    dates = [list(filter(_is_surely_a_date, gap)) for gap in gaps]
    between = zip(dates[1:], drafts, drafts[1:], strict=False)
    leans = [_lean(gap[0], before, after) for gap, before, after in between if gap]
    if dates[-1] and not dates[0]:
        return not (leans and min(leans) > 0)
    return bool(leans) and max(leans) < 0 and bool(dates[0]) == bool(dates[-1])


def _take(draft: Draft, lines: Sequence[Line], dates_are_below: bool) -> None:
    """Fill in a match's details from its lines, and tell the user of those that are not used.

    Of several for one detail, what a column of the table gave stays. Otherwise a line with a label
    counts before a bare one. Among dates the nearest on the usual side counts first, but never one
    among other words before one with a label.
    """
    has_a_labelled_date = any(line.role is Role.DATE and line.has_label for line in lines)

    def priority(line: Line) -> tuple[bool, bool, int, bool]:
        distance = abs(line.row.number - draft.first_row)
        if line.role is Role.MATCH:
            return not line.has_label, not is_numbered(line.text), distance, False
        if line.role is not Role.DATE:
            return False, False, 0, not line.has_label
        is_on_the_other_side = (line.row.number > draft.last_row) != dates_are_below
        is_an_aside = line.is_among_words and has_a_labelled_date
        return is_on_the_other_side, is_an_aside, distance, not line.has_label

    for line in sorted(lines, key=priority):
        detail = line.borrowed or Row(line.row.number, [line.text])
        if not line.role or draft.details.setdefault(line.role, detail)[0] != line.text:
            leave_out(draft, line)
        elif line.role is Role.DATE and line.text.isdecimal() and not line.has_label:
            said = _("“%(value)s” is taken for a date.", value=line.text)
            draft.slips.append(_(IN_ROW, place=line.row.number, message=said))


def _states(lines: Sequence[Line], like: Line) -> bool:
    """Whether any of these lines has the same role as `like`."""
    return any(line.role is like.role for line in lines)


def _with_its_year(written: Row, heading: str) -> BorrowedYear | None:
    """The date in a text with a day and a month's name, given the year of its heading, or None.

    The result is a row whose cell has the whole date. Its `written` is the date without the year.
    """
    text = written[0]
    named = _A_YEAR.fullmatch(heading)
    if not named or date_in(text) or isinstance(written, PartialDate):
        return None
    year = named[1]
    day = date_in(f"{text} {year}")
    if not day.endswith(f" {year}"):
        return None
    own = day.removesuffix(f" {year}")
    return BorrowedYear(
        written.number, [day], heading=heading, written=_with_its_weekday(text, own)
    )


def _with_its_weekday(text: str, part: str) -> str:
    """A part of a text, together with any weekday that stands just before it."""
    weekday = _A_LAST_WEEKDAY.search(text.partition(part)[0])
    return weekday[0] + part if weekday else part


def _partial_dates(line: Line) -> Iterator[Line]:
    """Yield the partial dates in a title, or in a line that states nothing else."""
    if line.role not in {Role.MATCH, None} or date_in(line.text):
        return
    cells = line.row.texts
    # A number such as 24.1 is a date only alone, or after the likes of "Week 2".
    may_be_a_number = len(cells) == 1 or (len(cells) == 2 and cells[0][-1].isdecimal())
    for cell in cells:
        may_be_a_date = cell in line.text and (may_be_a_number or number(cell) is None)
        part = partial_date_in(cell) if may_be_a_date else ""
        if part:
            # In "Game 2 may decide it" the words go on, and in "Match 2/3" the digits count.
            is_last = cell.rstrip(") ").endswith(part) and not _may_count(cell, part)
            lacks_only_its_year = is_last and has_no_year(part)
            if lacks_only_its_year:
                part = _with_its_weekday(cell, part)
            yield Line(
                line.row,
                Role.DATE,
                part,
                is_among_words=part != cell,
                is_partial=True,
                lacks_only_its_year=lacks_only_its_year,
            )


def _without(line: Line, dates: list[str]) -> Line:
    """A line of no use, such as "Week 3, 7/2", without those of its cells that are dates."""
    rest = [cell for cell in line.row.texts if cell in line.text and cell not in dates]
    return replace(line, text=", ".join(rest)) if dates and rest and not line.role else line


def _with_years(lines: Iterable[Line], drafts: Sequence[Draft]) -> Iterator[Line]:
    """Yield the lines, with the heading's year added to dates, and with their partial dates.

    Each draft is told its heading too, for a date in its own column or in its tab's name.
    """
    heading = ""
    waiting = deque(drafts)
    for line in lines:
        while waiting and waiting[0].first_row < line.row.number:
            waiting.popleft().heading = heading
        day = None
        if line.role in {Role.MATCH, Role.DATE}:
            day = _with_its_year(Row(line.row.number, [line.text]), heading)
        if day:
            is_alone = day[0].startswith(line.text)
            dated = replace(line, role=Role.DATE, text=day[0], borrowed=day)
            fills_the_line = is_alone or day.written == line.text
            yield replace(dated, is_among_words=not fills_the_line)
            if is_alone or line.role is Role.DATE:
                continue
        else:
            partial = list(_partial_dates(line))
            yield from partial
            line = _without(line, [each.text for each in partial if each.lacks_only_its_year])
            names_years = _A_YEAR.fullmatch(line.text) or TWO_YEARS.search(line.text)
            if line.role is Role.MATCH and names_years and not date_in(line.text):
                heading = line.text
        yield line
    for draft in waiting:
        draft.heading = heading


def _agrees(partial: str, whole: str) -> bool:
    """Whether a partial date can mean the same day as a whole one."""
    return any(may_mean(partial, day) for day in written_days(whole))


def complete_the_date(draft: Draft, tab: str) -> None:
    """Fill in what a match's date lacks, from its tab's name and from the heading's year."""
    written = draft.details.get(Role.DATE)
    on_the_tab = tab if possible_dates(tab) else date_in(tab)
    if on_the_tab and (not written or _agrees(written[0], on_the_tab)):
        written = Row(0, [on_the_tab])
    written = _with_its_year(written or Row(0, [tab]), draft.heading) or written
    if not written:
        part = partial_date_in(tab)
        if has_day_and_month(part) and not _may_count(tab, part):
            kind = Row if tab.endswith(part) else PartialDate
            written = kind(0, [_with_its_weekday(tab, part)])
    if written and type(written) is Row and has_no_year(written[0]):
        text = written[0]
        written = BorrowedYear(written.number, [text], heading=draft.heading, written=text)
    if written:
        draft.details[Role.DATE] = written


def _winner_goes_up(line: Line, gaps: Sequence[Sequence[Line]], lean: int) -> bool:
    """Whether a winner that is named between two matches belongs to the upper one.

    A winner above the first match or below the last shows the sheet's habit. Otherwise nearness
    tells.
    """
    is_above = _states(gaps[0], line)
    is_below = _states(gaps[-1], line)
    return lean <= 0 if is_above == is_below else is_below


def share_out(rows: Sequence[Row], drafts: Sequence[Draft]) -> None:
    """Give what each of these rows states to the match that it belongs to."""
    starts = [draft.first_row for draft in drafts]
    gaps: list[list[Line]] = [[] for _gap in range(len(drafts) + 1)]
    for line in _with_years(chain.from_iterable(map(lines_in, rows)), drafts):
        gap = bisect_left(starts, line.row.number)
        is_a_footer = gap == len(drafts) and line.is_among_words
        is_inside = gap and line.row.number < drafts[gap - 1].last_row
        if not is_a_footer and not is_inside:
            gaps[gap].append(line)
        elif not line.is_partial:  # A partial date is named with the line that holds it.
            leave_out(drafts[gap - 1], line)
    is_below = _dates_are_below(gaps, drafts)
    own: list[list[Line]] = [[] for _draft in drafts]
    for gap, lines in enumerate(gaps):
        for line in lines:
            if gap in {0, len(drafts)}:
                goes_up = gap > 0
            elif line.role is Role.WINNER:
                goes_up = _winner_goes_up(line, gaps, _lean(line, *drafts[gap - 1 : gap + 1]))
            elif line.role is Role.DATE:
                goes_up = is_below
            else:
                lean = _lean(line, *drafts[gap - 1 : gap + 1])
                # A status midway between two matches is the upper one's, unless the first match has
                # its status above it.
                is_a_verdict = line.role is Role.STATUS and not lean and not _states(gaps[0], line)
                goes_up = line.role is not Role.MATCH and (lean < 0 or is_a_verdict)
            if gap == len(drafts) and line.role is Role.MATCH and not line.has_label:
                leave_out(drafts[-1], line)
            else:
                own[gap - 1 if goes_up else gap].append(line)
    for draft, lines in zip(drafts, own, strict=True):
        _take(draft, [line for line in lines if not line.is_partial], is_below)
    in_order = list(zip(drafts, own, strict=True))
    _hand_dates_on(in_order[::-1] if is_below else in_order, gaps)
    _share_what_is_above(drafts)


def _may_count(text: str, part: str) -> bool:
    """Whether the digits in a text such as "Match 2/3" may count matches, and not be a date."""
    return not any(map(str.isalpha, part)) and is_before_a_count(text.partition(part)[0])


def _overrules(line: Line, draft: Draft, handed_on: Row | None) -> bool:
    """Whether a partial date is the match's, in place of the date that it would otherwise have."""
    if own := draft.details.get(Role.DATE):
        is_nearer = abs(line.row.number - draft.first_row) < abs(own.number - draft.first_row)
        is_in_a_column = draft.first_row <= own.number <= draft.last_row
        may_overrule = is_nearer and not is_in_a_column and _is_surely_a_date(line)
        return may_overrule and not _agrees(line.text, own[0])
    if handed_on:
        return not _agrees(line.text, handed_on[0])
    return has_day_and_month(line.text) and not _may_count(" ".join(line.row.texts), line.text)


def _has_another_date(draft: Draft, day: Row) -> bool:
    """Whether a date other than this one stands beside the match's rounds, under no heading."""
    # `draft.unread` are the table's unused cells. `cell.heading` is that of the cell's column.
    texts = [cell.text for cell in draft.unread if not cell.heading and number(cell.text) is None]
    dates = [text for text in texts if possible_dates(text) or has_day_and_month(text)]
    return any(not same_day(text, day[0]) and not _agrees(text, day[0]) for text in dates)


def _hand_dates_on(
    drafts: Sequence[tuple[Draft, Sequence[Line]]], gaps: Sequence[Sequence[Line]]
) -> None:
    """Give each match without a date the one on a line beside an earlier match.

    Such a date holds until the next date, even one that cannot be read. Each draft comes with its
    own lines, in the direction in which the sheet's dates apply.
    """
    on_lines = {line.row.number for gap in gaps for line in gap}
    handed_on: Row | None = None
    for draft, lines in drafts:
        if handed_on and _has_another_date(draft, handed_on):
            handed_on = None
        for line in lines:
            if line.is_partial and _overrules(line, draft, handed_on):
                kind = Row if line.lacks_only_its_year else PartialDate
                draft.details[Role.DATE] = kind(line.row.number, [line.text])
        if handed_on and Role.DATE not in draft.details:
            draft.details[Role.DATE] = handed_on
            draft.remark(_("A match with no date of its own has that of the match beside it."))
        day = draft.details.get(Role.DATE)
        handed_on = day if day and day.number in on_lines else None


def _share_what_is_above(drafts: Sequence[Draft]) -> None:
    """Give every match under a header what stands above that header, except a winner or a date.

    A target or a way of scoring above the sheet's first match holds for all its matches.
    """
    shared: dict[Role, Row] = {}
    first = min(drafts, key=lambda draft: draft.first_row)
    rules = {r: row for r, row in first.details.items() if r in {Role.TARGET, Role.SCORING}}
    rules = {role: row for role, row in rules.items() if row.number < first.first_row}
    for draft in sorted(drafts, key=lambda draft: draft.first_row):
        if draft.is_first_of_its_table:
            stated = draft.details.items()
            shared = {role: row for role, row in stated if row.number < draft.first_row}
            shared.pop(Role.WINNER, None)
            shared.pop(Role.DATE, None)
        draft.details = rules | shared | draft.details
