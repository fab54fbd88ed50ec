"""Reading and saving one change to a match, as the phone's app sends it.

The change is a `Change` of `frontend/src/keypad/ledger.ts`, and has either cells or an edit. A cell
is one player's call or tricks in one round, with the value that the phone saw and the new one. An
edit is the whole match, as the phone saw it and as it made it.

Players are named by id, and a seating lists those ids in seat order. A numbering is a number that
changes whenever a round is removed or inserted.

A `Snapshot` is one revision of a match, with its seating and numbering. The Python `Change` is
smaller than the phone's: it is one `Place` in the match, the value that was seen there, and the new
value. `STEPS` are the two halves of a round, "calls" and "tricks".
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from calculator.files.match_file import match_from_data
from calculator.scoring.calls import MADE
from calculator.scoring.cells import BLANK, ROUNDS, STEPS, Change, Place, Snapshot
from calculator.scoring.changes import edit_sheet, with_lost_rounds
from calculator.scoring.match import Match
from calculator.storage.matches import saves
from calculator.storage.matches.saves import Saved
from calculator.web.common.bodies import read_request_id
from calculator.web.common.errors import bad_request


def _is_value(value: object) -> bool:
    """Whether a cell can hold this. `BLANK` means that nothing is entered.

    Where the tricks were not counted, None stands for a missed call and `MADE` for a made one.
    """
    return type(value) is int or value in (None, MADE, BLANK)


def _cell(data: object, seating: Sequence[int]) -> Change:
    match data:
        case {"round": int(round), "player": int(player), "field": field, "was": was, "to": to} if (
            player in seating and field in STEPS and _is_value(was) and _is_value(to)
        ):
            return Change(Place(field, round, player), was, to)
    raise bad_request()


def _cells(data: object, seating: Sequence[int]) -> list[Change]:
    """Read a list of cells, which must all be of one round."""
    if not isinstance(data, list) or len(data) > len(STEPS) * len(seating):
        raise bad_request()
    cells = [_cell(item, seating) for item in data]
    if len({cell.place.round for cell in cells}) != 1:
        raise bad_request()
    return cells


def _seating(data: object, newest: Snapshot) -> tuple[int, ...]:
    """Read a seating, which must have each of the match's players once."""
    if not isinstance(data, list) or any(type(player) is not int for player in data):
        raise bad_request()
    if sorted(data) != sorted(newest.seating):
        raise bad_request()
    return tuple(data)


def _origins(data: object, mine: Match) -> list[int | None] | None:
    """Read the number that each round had before an edit. A new round has None."""
    if data is None:
        return None
    if not isinstance(data, list) or len(data) != len(mine.rounds):
        raise bad_request()
    return [origin if type(origin) is int else None for origin in data]


def _edit(data: object, newest: Snapshot) -> list[Change]:
    """Read an `Edit` of `frontend/src/scoring/editing.ts`, and list what it changes.

    It has the match that was `seen` with its `seating`, and the phone's new version, `mine`. If the
    players have moved, `seats` is the new seating.
    """
    if not isinstance(data, dict):
        raise bad_request()
    before = match_from_data(data.get("seen"))
    mine = match_from_data(data.get("mine"))
    if not len(before.players) == len(mine.players) == len(newest.seating):
        raise bad_request()
    seen = replace(newest, match=before, seating=_seating(data.get("seating"), newest))
    seats = _seating(data.get("seats", data["seating"]), newest)
    # An edit cannot change whether the match is only practice.
    mine = replace(mine, practice=before.practice)
    changes = edit_sheet(seen, mine, _origins(data.get("origins"), mine), seats)
    # If the edit builds on a round that has been removed since, this makes it a conflict.
    return with_lost_rounds(changes, seen, newest)


def _read_changes(body: Mapping[str, object], newest: Snapshot) -> list[Change]:
    edit = body.get("edit")
    numbering = body.get("numbering", newest.numbering)
    changes = _cells(body.get("cells"), newest.seating) if edit is None else _edit(edit, newest)
    # `ROUNDS` is the place that holds the numbering. This first change alters nothing, but makes
    # the save a conflict if the rounds were renumbered.
    return [Change(ROUNDS, numbering, numbering), *changes]


def save_sent(connection: Any, key: str, body: Mapping[str, Any]) -> Saved:
    """Save the change in a request's `body`, inside the caller's transaction.

    `key` is the secret in the match's link. A `direction` marks the change as the phone's own undo
    or redo.
    """
    direction = body.get("direction")
    if direction not in ("undo", "redo", None):
        raise bad_request()
    changes_for = partial(_read_changes, body)
    request_id = read_request_id(body)
    return saves.save_in(connection, key, changes_for, request_id=request_id, direction=direction)
