"""From the rows of a sheet to drafts: one for each match in it.

`columns` finds each header, `table` reads the rows under it, `seating` tells where a match begins,
`lines` gives every other row to a match, and `accounting` names the cells that are left.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from calculator.files.limits import LARGEST_OF_SCORES_ALONE, too_many_scores
from calculator.importing import lines
from calculator.importing.accounting import name_the_unread
from calculator.importing.cells import number, round_number
from calculator.importing.columns import Columns, find_columns
from calculator.importing.draft import Draft
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import IN_ROW, Row
from calculator.importing.table import TableReader
from calculator.scoring.errors import N_, Refusal

MOST_ROWS_OUTSIDE_A_TABLE = 200
_LOOK_AHEAD = 8


def _with_following(rows: Iterable[Row]) -> Iterator[tuple[Row, deque[Row]]]:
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
    return round_number(following[0][columns.common.get(Role.ROUND)]) == table.round + 1 > 1


def no_table(first_row: int, *, has_begun: bool = False) -> Refusal:
    problem = N_(
        "No table of scores starts here. It needs a heading row with the players' names, "
        "or with Round, Player, Call and Won."
    )
    return Refusal("bad_table" if has_begun else "no_table", problem).within(IN_ROW, first_row)


def _starts_an_export(row: Row) -> bool:
    return row.texts[0].casefold() == "format" and row.texts[-1].casefold().startswith("callbreak-")


def _finished(found: list[Draft], outside: list[Row], headers: list[int]) -> list[Draft]:
    if start := next((row.number for row in outside if _starts_an_export(row)), 0):
        found = found or [Draft()]
        end = headers[0] if headers else outside[-1].number + 1
        found[0].own_lines = [row for row in outside if start <= row.number < end]
        outside = [row for row in outside if not start <= row.number < end]
    elif not headers:
        for row in outside:
            if sum(number(cell) is not None for cell in row.cells) > 2:
                raise no_table(row.number)
    if found:
        lines.share_out(outside, found)
    for draft in found:
        name_the_unread(draft)
    return found


def drafts(rows: Iterable[Row], size: int = 0) -> Iterator[Draft]:
    """`size` is that of their text."""
    table: TableReader | None = None
    found, outside, headers, run = list[Draft](), list[Row](), list[int](), 0
    for row, following in _with_following(rows):
        if _starts_an_export(row) and (headers or any(map(_starts_an_export, outside))):
            yield from _finished(found, outside, headers)
            table, found, outside, headers = None, [], [row], []
        elif columns := find_columns(row, following, table.columns if table else None):
            for _line in columns.header[1:]:
                following.popleft()
            if not _carries_on(table, columns, following):
                table, run = TableReader(columns, found), 0
                headers.append(row.number)
                has_a_title = bool(columns.rounds and row[0] and not role_of(row[0]))
                if has_a_title:  # In the corner.
                    outside.append(Row(row.number, row.cells[:1]))
                if stated := lines.in_a_header(Row(row.number, row.cells[has_a_title:])):
                    outside.append(stated)
        elif table and table.take(row, following):
            run = 0
            if size > LARGEST_OF_SCORES_ALONE and len(found) > 1 and table.columns.has_scores_alone:
                raise too_many_scores()
        elif (run := run + 1) > MOST_ROWS_OUTSIDE_A_TABLE:
            raise no_table(outside[-MOST_ROWS_OUTSIDE_A_TABLE].number, has_begun=bool(found))
        else:
            outside.append(row)
            if table:
                table.is_set_apart |= lines.sets_apart(row, table.draft)
    yield from _finished(found, outside, headers)
