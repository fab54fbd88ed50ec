"""The last step in reading a match from a spreadsheet: telling the user of every unread cell.

A draft is the match as its file states it. Its `unread` are the cells of which nothing was made.
`draft.remark` adds a routine notice, and `draft.leave_out` a warning that names the cell's row.
"""

from collections import defaultdict

from calculator.files.dates import possible_dates
from calculator.importing.cells import number
from calculator.importing.draft import Draft, Unread
from calculator.scoring.errors import quote
from calculator.wording.language import _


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
