"""Reading what the page's script sends: a `Change` of `scripts/keypad/ledger.js`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from calculator.files.match_file import match_from_data
from calculator.game.cells import BLANK, ROUNDS, STEPS, Change, Place, Snapshot
from calculator.game.changes import edit_sheet, replace_sheet, with_lost_rounds
from calculator.game.scoring import MADE
from calculator.web.common.errors import bad_request


def _is_value(value: object) -> bool:
    return type(value) is int or value in (None, MADE, BLANK)


def _cell(data: object, seating: Sequence[int]) -> Change:
    match data:
        case {"round": int(round), "player": int(player), "field": field, "was": was, "to": to} if (
            player in seating and field in STEPS and _is_value(was) and _is_value(to)
        ):
            return Change(Place(field, round, player), was, to)
    raise bad_request()


def _cells(data: object, seating: Sequence[int]) -> list[Change]:
    """They are of one round."""
    if not isinstance(data, list) or len(data) > len(STEPS) * len(seating):
        raise bad_request()
    cells = [_cell(item, seating) for item in data]
    if len({cell.place.round for cell in cells}) != 1:
        raise bad_request()
    return cells


def _edit(data: object, newest: Snapshot) -> list[Change]:
    """The whole match as the phone saw it and as it made it."""
    match data:
        case {"seen": before, "mine": after, "seating": list(seating), **rest} if all(
            player in seating for player in newest.seating
        ):
            before, mine = match_from_data(before), match_from_data(after)
        case _:
            raise bad_request()
    if len({len(each) for each in (before.players, mine.players, seating, newest.seating)}) > 1:
        raise bad_request()
    seen = replace(newest, match=before, seating=tuple(map(int, seating)))
    mine = replace(mine, practice=before.practice)
    if rest.get("renumbers"):  # Made while the match was on that phone alone.
        return replace_sheet(seen, mine)
    if len(mine.rounds) < len(before.rounds):
        raise bad_request()
    return with_lost_rounds(edit_sheet(seen, mine), seen, newest)


def read_changes(body: Mapping[str, object], newest: Snapshot) -> list[Change]:
    edit, numbering = body.get("edit"), body.get("numbering", newest.numbering)
    changes = _cells(body.get("cells"), newest.seating) if edit is None else _edit(edit, newest)
    return [Change(ROUNDS, numbering, numbering), *changes]
