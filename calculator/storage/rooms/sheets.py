"""A room's score sheet. It is an ordinary match with the room's id, which the cards fill in."""

from dataclasses import replace

from sqlalchemy import Connection, select

from calculator.cards.room import Room
from calculator.storage.database.connections import changes_only
from calculator.storage.database.schema import matches
from calculator.storage.matches import saves
from calculator.storage.matches.matches import StoredMatch


def locked_sheet(connection: Connection, id: str) -> StoredMatch:
    """Lock the match of a room that has started. A room is always locked before its match."""
    key = connection.execute(select(matches.c.edit_key).filter_by(id=id)).scalar_one()
    return saves.locked(connection, key)


def write_rounds(connection: Connection, id: str, room: Room) -> None:
    """Bring the sheet up to the room's cards. Its title and its date stay as they are."""
    head = locked_sheet(connection, id)
    # A match that has become as long as a match can be has no further deal, and so stops there.
    is_cut_short = not room.table and not room.result.finished
    match = replace(
        head.match,
        rounds=room.rounds,
        practice=room.is_practice,
        stopped=head.match.stopped or is_cut_short,
    )
    saves.append_for_its_room(connection, head, match)
    changes_only(connection, id, head.scorebook_id)
