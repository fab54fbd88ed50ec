"""Turning a spreadsheet's rows into drafts. A draft is one match as its file states it.

A sheet may hold several tables of scores, each under its own header, with other lines between them.
These modules take the steps:

1. `side_by_side` parts tables that stand beside each other, and `columns` finds each header.
2. `table` reads the rows under it, and `seating` tells where a match begins. If each row is a whole
   match, `one_line_matches` reads them.
3. `lines` reads every other row, such as a title or a date, and `line_sharing` gives it to a match.
4. `accounting` names the cells that are left.

A `Role` is the meaning of a column, such as round or call. A row's `number` is the one that the
spreadsheet shows, and its `texts` are the cells that are not empty.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import islice

from calculator.files.limits import LARGEST_OF_SCORES_ALONE, too_many_scores
from calculator.importing import line_sharing, lines
from calculator.importing.accounting import name_the_unread
from calculator.importing.cells import number, round_number
from calculator.importing.draft import Draft
from calculator.importing.guessing import side_by_side
from calculator.importing.guessing.headers import Columns, find_columns
from calculator.importing.guessing.one_line_matches import OneLineReader, has_a_line_for_each_match
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import IN_ROW, Row
from calculator.importing.table import TableReader
from calculator.scoring.errors import N_, Refusal

MOST_ROWS_OUTSIDE_A_TABLE = 200
_LOOK_AHEAD = 8  # Rows. They are enough to tell whether a row is a header.


def _with_following(rows: Iterable[Row]) -> Iterator[tuple[Row, deque[Row]]]:
    """Yield each row with the next few. A row that the caller pops from those is skipped."""
    source = iter(rows)
    window = deque(islice(source, _LOOK_AHEAD))
    while window:
        row = window.popleft()
        window.extend(islice(source, max(0, _LOOK_AHEAD - len(window))))
        yield row, window


def _carries_on(table: TableReader | None, columns: Columns, following: deque[Row]) -> bool:
    """Whether this is the same header again, as at the top of a second page."""
    if not table or not following or table.columns.header[0].cells != columns.header[0].cells:
        return False
    # `columns.common` has the shared columns by role, and `table.round` is the last round read.
    next_round = round_number(following[0][columns.common.get(Role.ROUND)])
    return table.round > 0 and next_round == table.round + 1


def no_table(first_row: int, *, has_begun: bool = False) -> Refusal:
    """The refusal of rows that have no header. `has_begun` if a match was found before them."""
    problem = N_(
        "No table of scores starts here. It needs a heading row with the players' names, "
        "or with Round, Player, Call and Won."
    )
    return Refusal("bad_table" if has_begun else "no_table", problem).within(IN_ROW, first_row)


def _starts_an_export(row: Row) -> bool:
    """Whether this is the first line of one of our exports, such as "format, callbreak-match"."""
    return row.texts[0].casefold() == "format" and row.texts[-1].casefold().startswith("callbreak-")


def _finished(found: list[Draft], outside: list[Row], headers: list[int]) -> list[Draft]:
    """Complete the drafts `found`, once all their rows are read.

    `outside` are the rows that are in no table, and `headers` the row numbers of the tables'
    headers.
    """
    if start := next((row.number for row in outside if _starts_an_export(row)), 0):
        found = found or [Draft()]
        end = headers[0] if headers else outside[-1].number + 1
        # The lines above an export's table are the match's keys and values, and are read later.
        found[0].own_lines = [row for row in outside if start <= row.number < end]
        outside = [row for row in outside if not start <= row.number < end]
    elif not headers:
        for row in outside:
            # Three numbers or more look like a round, as a match has at least three players.
            if sum(number(cell) is not None for cell in row.cells) > 2:
                raise no_table(row.number)
    if found:
        line_sharing.share_out(outside, found)
    for draft in found:
        name_the_unread(draft)
    return found


def drafts(rows: Iterable[Row], size: int = 0) -> Iterator[Draft]:
    """Yield a draft for each match in these rows.

    `size` is the file's size in bytes, if known. A file of scores with no calls has a lower limit.
    """
    # Tables that stand side by side are read from left to right, and then downwards.
    in_strips = [_drafts_in(strip, size) for strip in side_by_side.strips(rows)]
    yield from merge(*in_strips, key=lambda draft: draft.first_row)


def _drafts_in(rows: Iterable[Row], size: int) -> Iterator[Draft]:
    """Yield the drafts of rows whose tables stand one below another."""
    table: TableReader | None = None
    found: list[Draft] = []
    outside: list[Row] = []
    headers: list[int] = []
    rows_in_no_table = 0  # How many have come one after another.
    for row, following in _with_following(rows):
        if _starts_an_export(row) and (headers or any(map(_starts_an_export, outside))):
            yield from _finished(found, outside, headers)
            table = None
            found = []
            outside = [row]
            headers = []
        elif columns := find_columns(row, following, table.columns if table else None):
            # A header may have a second row, which is skipped here.
            for _line in columns.header[1:]:
                following.popleft()
            if not _carries_on(table, columns, following):
                is_of_totals = has_a_line_for_each_match(columns, following)
                table = (OneLineReader if is_of_totals else TableReader)(columns, found)
                rows_in_no_table = 0
                headers.append(row.number)
                # `columns.rounds` is filled only if the rounds run across, with a row for each
                # player.
                has_a_title = bool(columns.rounds and row[0] and not role_of(row[0]))
                headings = row.cells
                if has_a_title:  # The header's first cell is a title, and heads no column.
                    outside.append(Row(row.number, row.cells[:1]))
                    headings = row.cells[1:]
                if stated := lines.in_a_header(Row(row.number, headings)):
                    outside.append(stated)
        elif table and table.take(row, following):
            rows_in_no_table = 0
            if size > LARGEST_OF_SCORES_ALONE and len(found) > 1 and table.columns.has_scores_alone:
                raise too_many_scores()
        else:
            rows_in_no_table += 1
            if rows_in_no_table > MOST_ROWS_OUTSIDE_A_TABLE:
                raise no_table(outside[-MOST_ROWS_OUTSIDE_A_TABLE].number, has_begun=bool(found))
            outside.append(row)
            if table:
                # A line such as a date tells the table that its next row may begin a new match.
                table.is_set_apart |= lines.sets_apart(row, table.draft)
    yield from _finished(found, outside, headers)
