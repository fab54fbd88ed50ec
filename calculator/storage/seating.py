"""Who sits where. A player's id is the seat that they had when the match was stored.

It therefore outlasts a new name and a new seat, and is worked out from the revisions that reordered
the seats: a match that had none costs no query.
"""

from sqlalchemy import Connection

from calculator.game.changes import seats_before
from calculator.storage.database import Database
from calculator.storage.matches import StoredMatch, parse, revision_of


def seating(connection: Connection, stored: StoredMatch) -> list[int]:
    """The id of the player in each seat."""
    seats, layout = list(stored.match.seats), stored.layout
    while layout > 1:
        before, after = (revision_of(connection, stored, n) for n in (layout - 1, layout))
        if after.action == "seats":
            moved = seats_before(parse(before.content), parse(after.content))
            seats = [moved[seat] for seat in seats]
        layout = before.layout
    return seats


def find(database: Database, stored: StoredMatch) -> list[int]:
    if stored.layout == 1:
        return list(stored.match.seats)
    with database.reading() as connection:
        return seating(connection, stored)
