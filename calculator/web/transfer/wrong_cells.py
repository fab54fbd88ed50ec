"""Finding the cells behind a match that cannot be scored, so that the preview can offer them.

A `Fault` has the refusals of one match, and the `Layout` of its sheet. There the match's `Outline`
has its rows, and a row's parts say which columns hold whose round.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.importing.columns import Columns
from calculator.importing.draft import seat_of
from calculator.importing.faults import IN_SHEET, Fault
from calculator.importing.headings import Role
from calculator.importing.layout import Area, Kind, Layout, Outline, PlacedRow
from calculator.importing.rows import IN_ROW
from calculator.scoring.errors import Refusal, quote
from calculator.web.transfer.sheet_corrections import cell_box
from calculator.web.transfer.sheet_menus import Menu, row_menu
from calculator.web.transfer.sheet_page import as_typed, letter_of, view_of
from calculator.wording.language import _, worded

_MOST_BOXES = 30  # For one refusal.
_MOST_REFUSALS = 5  # Of one match.
_ROWS_ABOVE = 2  # So many rows are shown above a wrong one, or above its match.


class Box(NamedTuple):
    name: str
    label: str
    text: str
    is_wrong: bool  # Whether the refusal is about this very cell, and not only about its round.


class Mistake(NamedTuple):
    message: str
    boxes: list[Box]
    menu: Menu | None = None  # It asks what the row is, if that is the trouble.


class LeftOut(NamedTuple):
    """A match that is not imported as it stands."""

    mistakes: list[Mistake]
    view: str  # Where the preview's sheet must begin, to show the match.


def _row_of(refusal: Refusal) -> int:
    """The number of the row that a refusal names, or 0."""
    return next((int(str(place)) for template, place in refusal.places if template == IN_ROW), 0)


def _suspects(
    outline: Outline, columns: Columns, refusal: Refusal
) -> Iterator[tuple[PlacedRow, str, int]]:
    """Yield the row, the player's name and the column of each cell that may be at fault."""
    for placed in outline.rows:
        is_named = placed.row.number == _row_of(refusal)
        is_in_the_round = any(part.round == refusal.round for part in placed.parts)
        if is_named and refusal.code == "extra_cells":
            yield from (
                (placed, "", index) for index in range(columns.width, len(placed.row.cells))
            )
        elif is_named and refusal.code == "bad_round" and Role.ROUND in columns.common:
            yield placed, "", columns.common[Role.ROUND]
        elif is_named and not (refusal.round and placed.parts):
            yield from ((placed, "", index) for index in range(len(placed.row.cells)))
        elif refusal.round and placed.parts and columns.rounds:
            # A match that has a column of its own begins in that column.
            of_the_round = outline.start[1:] or columns.rounds.get(refusal.round, {}).values()
            yield from ((placed, placed.parts[0].name, index) for index in set(of_the_round))
        elif is_in_the_round:
            for name, _round, group in columns.parts(placed.row):
                yield from ((placed, name, index) for index in sorted(set(group.values())))


def _boxes(area: Area, outline: Outline, refusal: Refusal) -> Iterator[Box]:
    table = outline.rows[0].table
    if not table:
        return
    columns = table.columns
    blamed = [str(refusal.figures["name"])] if "name" in refusal.figures else []
    value = refusal.figures.get("value")
    for placed, name, index in _suspects(outline, columns, refusal):
        text = placed.row[index]
        heading = columns.heading(index)
        words = [heading] if name in heading else [name, heading]
        address = f"{letter_of(area, index)}{placed.row.number}"
        label = f"{quote(' '.join(words).strip(), 24)} ({address})".strip()
        is_theirs = seat_of(name, blamed) is not None
        has_the_value = str(value) in {quote(text), quote(text, 20)}
        is_wrong = (is_theirs or not name) and has_the_value if value else is_theirs
        yield Box(cell_box(area, placed.row.number, index), label, as_typed(text), is_wrong)


def _question(layout: Layout | None, outline: Outline | None, refusal: Refusal) -> Menu | None:
    """The menu of the row that a refusal names, if we could not tell what that row is."""
    if not layout or not outline or layout.is_ours:
        return None
    named = (placed for placed in outline.rows if placed.row.number == _row_of(refusal))
    return next((row_menu(layout.area, each) for each in named if each.kind is Kind.UNKNOWN), None)


def shown_fault(fault: Fault, sheets: Sequence[str]) -> LeftOut:
    """What the preview shows of a fault. `sheets` are the names of a workbook's sheets."""
    layout = fault.layout
    area = layout.area if layout else Area(fault.sheet or 0)
    outlines = layout.matches if layout else []
    outline = next((each for each in outlines if each.start == fault.start), None)
    first_row = _row_of(fault.refusals[0])
    mistakes = []
    for refusal in fault.refusals[:_MOST_REFUSALS]:
        boxes = list(_boxes(area, outline, refusal))[:_MOST_BOXES] if outline else []
        if len(sheets) > 1 and fault.sheet is not None:
            refusal.within(IN_SHEET, quote(sheets[fault.sheet]))
        mistakes.append(Mistake(worded(refusal), boxes, _question(layout, outline, refusal)))
    if layout and layout.fault and not outline and not fault.has_no_table:
        mistakes.append(
            Mistake(_("The rest of this sheet is not read until that is put right."), [])
        )
    # The match is shown from its top, unless the wrong row would then be out of sight.
    top = max(outline.first_row, first_row - 12) if outline else first_row - 5
    return LeftOut(mistakes, view_of(area, max(top - _ROWS_ABOVE, 1)))
