"""Accounting for every cell of a match in a spreadsheet: the user is told of each unread one.

A draft is the match as its file states it. Its `unread` are the cells of which nothing was made.
`draft.remark` adds a routine notice, and `draft.leave_out` a warning that names the cell's row.
"""

from collections import defaultdict
from collections.abc import Collection

from calculator.files.dates import possible_dates
from calculator.importing.cells import is_away, is_empty, number
from calculator.importing.columns import Columns
from calculator.importing.draft import Draft, Unread
from calculator.importing.headings import Role, role_of
from calculator.importing.partial_dates import has_day_and_month
from calculator.importing.rows import Row
from calculator.scoring.errors import quote
from calculator.wording.language import _


def keep_the_unread(draft: Draft, row: Row, columns: Columns, read: Collection[int | None]) -> None:
    """Note the cells of a row that are not in the columns `read`.

    An empty cell, a zero, a heading, or a player's name in a column that is used says nothing new.
    """
    for column, text in enumerate(row.cells):
        if column in read or is_empty(text) or role_of(text) or number(text) == 0:
            continue
        if is_away(text) and columns.roles.get(column) is Role.SCORE:
            continue
        is_used = column in columns.used
        if draft.find(text) is None or not is_used:
            draft.unread.append(Unread(row.number, column, columns.heading(column), text, is_used))


def keep_the_headers_strays(draft: Draft, columns: Columns) -> None:
    """Note any number or date in a table's header that heads no column."""
    header = columns.header[0]
    for column, text in enumerate(header.cells):
        if column in columns.used:
            continue
        if number(text) is not None:
            draft.leave_out(header.number, text)
        elif has_day_and_month(text):
            draft.unread.append(Unread(header.number, column, "", text, is_out_of_place=True))


def name_the_unread(draft: Draft) -> None:
    """Add a notice to the draft for each of its unread cells.

    An unused column is named once, by its heading or number. A cell is named itself if it is alone
    in its column, or if the rest of its column was read.
    """
    columns: dict[tuple[int, str], list[Unread]] = defaultdict(list)
    for cell in draft.unread:
        columns[cell.column, cell.heading].append(cell)
    for (column, heading), cells in columns.items():
        # A cell is out of place if the rest of its column was read.
        strays = [cell for cell in cells if cell.is_out_of_place]
        others = [cell for cell in cells if not cell.is_out_of_place]
        if others and (heading or others[1:]):
            name = quote(heading) if heading else f"#{column + 1}"
            draft.remark(_("The column “%(name)s” is not used.", name=name))
        if len(others) == 1:
            text = others[0].text
            # A lone number or date, or a cell under no heading, may be a mistake and gets a
            # warning.
            if not heading or number(text) is not None or possible_dates(text):
                strays += others
            else:
                draft.remark(_("“%(value)s” is left out.", value=quote(text)))
        for cell in strays:
            draft.leave_out(cell.row, cell.text)
