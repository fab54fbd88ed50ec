"""Reading the cells that the page's script sends: `Cell` in `static/match/cells.js`."""

from collections.abc import Mapping, Sequence

from calculator.game.cells import BLANK, CHANGED_MEANWHILE, FIELDS, Cell
from calculator.game.errors import Refusal
from calculator.game.scoring import MADE
from calculator.storage.layouts import Layout
from calculator.web.common.errors import bad_request


def _is_value(value: object) -> bool:
    return type(value) is int or value in (None, MADE, BLANK)


def _cell(data: object, seating: Sequence[int]) -> Cell:
    match data:
        case {"round": int(round), "player": int(player), "field": field, "was": was, "to": to} if (
            player in seating and field in FIELDS and _is_value(was) and _is_value(to)
        ):
            return Cell(round, seating.index(player), field, was, to)
    raise bad_request()


def read_cells(body: Mapping[str, object], layout: Layout) -> list[Cell]:
    """They are of one round, and name their players by id."""
    data, seating = body.get("cells"), layout.seating
    if body.get("numbering", layout.numbering) != layout.numbering:
        raise Refusal("conflict", CHANGED_MEANWHILE)
    if not isinstance(data, list) or len(data) > len(FIELDS) * len(seating):
        raise bad_request()
    cells = [_cell(item, seating) for item in data]
    if len({cell.round for cell in cells}) != 1:
        raise bad_request()
    return cells
