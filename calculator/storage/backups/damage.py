"""Finding and removing what is damaged in a scorebook, so that backups work again.

A backup refuses a database that has a row which cannot be read. Removing that row does not note it
as erased, so an earlier backup can still bring back a sound copy.
"""

from sqlalchemy import Connection, select

from calculator.storage.backups import soundness
from calculator.storage.backups.soundness import Damaged
from calculator.storage.database.connections import Database
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import games, matches, revisions, rooms
from calculator.storage.events import organising
from calculator.storage.matches import housekeeping
from calculator.storage.scorebooks import Scorebook


def find(database: Database, book: Scorebook) -> list[Damaged]:
    with database.reading() as connection:
        return list(soundness.damaged_rows(connection, book.id))


def _cut_back(connection: Connection, id: str) -> None:
    """Take a match back to its last revision that can be read. With none, the match is removed."""
    row = connection.execute(select(matches).filter_by(id=id).with_for_update()).first()
    if not row:
        return
    sound = soundness.sound_part(row._asdict(), soundness.history_of(connection, id))
    if not sound:
        # No earlier match may still name this one as its rematch.
        housekeeping.stop_offering(connection, id)
        housekeeping.delete_rows(connection, [id])
        return
    match, history = sound
    connection.execute(revisions.delete().filter_by(match_id=id))
    connection.execute(revisions.insert(), history)
    connection.execute(matches.update().filter_by(id=id), match)


def remove(database: Database, damaged: Damaged, request_id: str | None) -> None:
    """Remove a damaged event, damaged cards, or the damaged revisions of a match.

    The cards are those of a practice match or a room. `once` makes a repeated request do nothing.
    """

    def make(connection: Connection) -> Made:
        if damaged.kind == "match":
            _cut_back(connection, damaged.id)
        elif damaged.kind == "event":
            organising.lock(connection, damaged.id)
            organising.delete(connection, damaged.id)
        else:
            connection.execute(games.delete().filter_by(match_id=damaged.id))
            connection.execute(rooms.delete().filter_by(id=damaged.id))
        return Made()

    once(database, request_id, make)
