"""Restoring the rooms of a backup. A room is a match that people play online, with its cards.

`source` is the backup and `target` the live database. Likewise `theirs` is a row of the backup, and
`ours` is the live one. A room that has started has a match with the same id, which is its score
sheet. The matches have been restored already.
"""

from typing import Any

from sqlalchemy import Connection, select

from calculator.storage.database import tombstones
from calculator.storage.database.schema import matches, rooms, seats
from calculator.storage.matches.matches import NEWEST, from_row, is_sound
from calculator.storage.rooms import rooms as room_store


def _fits_the_sheet(target: Connection, theirs: Any) -> bool:
    """Whether the backup's room has dealt just the rounds that its sheet has here."""
    row = target.execute(NEWEST.where(matches.c.id == theirs.id)).first()
    if not theirs.started:
        return not row and not tombstones.time_of(target, "match", theirs.id)
    if not row or not is_sound(row):
        return False
    return from_row(row, may_edit=False).match.rounds == room_store.parse(theirs.content).rounds


def _goes_further(theirs: Any, ours: Any) -> bool:
    return (theirs.started, theirs.revision) > (ours.started, ours.revision)


def restore_rooms(source: Connection, target: Connection) -> None:
    """Take each room of the backup that is missing or damaged here, or that has gone further."""
    for theirs in source.execute(select(rooms).where(~room_store.has_waited_too_long())).all():
        ours = target.execute(select(rooms).filter_by(id=theirs.id).with_for_update()).first()
        is_kept = ours and room_store.is_readable(ours.content) and not _goes_further(theirs, ours)
        if is_kept or not _fits_the_sheet(target, theirs):
            continue
        if ours:
            target.execute(rooms.delete().filter_by(id=ours.id))  # Its seats go with it.
        target.execute(rooms.insert(), theirs._asdict())
        for seat in source.execute(select(seats).filter_by(room_id=theirs.id)).all():
            target.execute(seats.insert(), seat._asdict())
