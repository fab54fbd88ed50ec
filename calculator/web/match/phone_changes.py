"""Reading what the page's script sends: a `Change` of `static/match/ledger.js`."""

from collections.abc import Mapping, Sequence
from typing import Any

from calculator.files.match_file import match_from_data
from calculator.game import changes
from calculator.game.cells import BLANK, CHANGED_MEANWHILE, FIELDS, Cell, set_cells
from calculator.game.changes import Change
from calculator.game.editing import Edit
from calculator.game.errors import Refusal
from calculator.game.match import Match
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


def _cells(data: object, match: Match, seating: Sequence[int]) -> Change:
    """They are of one round, and name their players by id."""
    if not isinstance(data, list) or len(data) > len(FIELDS) * len(seating):
        raise bad_request()
    cells = [_cell(item, seating) for item in data]
    if len({cell.round for cell in cells}) != 1:
        raise bad_request()
    return set_cells(match, cells)


def _edit(data: Any, match: Match, seating: Sequence[int]) -> Change:
    """The whole match as the phone saw it and as it made it."""
    match data:
        case {"seen": seen, "mine": mine, "seating": list(seated)} if all(
            player in seated for player in seating
        ):
            reseat = changes.reorder_seats([seated.index(player) for player in seating])
        case _:
            raise bad_request()
    seen, mine = (reseat.apply(match_from_data(each)) for each in (seen, mine))
    if data.get("renumbers"):  # Made while the match was on that phone alone.
        if match not in (seen, mine):
            raise Refusal("conflict", CHANGED_MEANWHILE)
        return Change("edit", whole=mine)
    if (added := len(mine.rounds) - len(seen.rounds)) < 0:
        raise bad_request()
    change = Edit(mine, [*range(1, len(seen.rounds) + 1), *[None] * added]).change(seen, match)
    # A rematch goes back to the planned number of rounds, and finds that by this change's name.
    more = changes.one_more_round(match) if changes.can_go_on(match) else change
    return more if more.apply(match) == change.apply(match) else change


def read_change(body: Mapping[str, object], match: Match, layout: Layout) -> Change:
    if body.get("numbering", layout.numbering) != layout.numbering:
        raise Refusal("conflict", CHANGED_MEANWHILE)
    if body.get("edit") is None:
        return _cells(body.get("cells"), match, layout.seating)
    return _edit(body["edit"], match, layout.seating)
