"""What "seat 2" and "round 3" mean in a revision, in terms that a phone can hold on to.

It is worked out from the revisions that moved seats or rounds: a match with none costs no query.
"""

from typing import NamedTuple

from sqlalchemy import Connection

from calculator.game.changes import seats_before
from calculator.game.editing import RENUMBER
from calculator.storage.database import Database
from calculator.storage.matches import StoredMatch, parse, revision_of


class Layout(NamedTuple):
    """`seating` has the id of the player in each seat: the seat that they had when the match was
    stored. `numbering` is the revision in which rounds were last removed or inserted, else 1."""

    seating: list[int]
    numbering: int


def of(connection: Connection, stored: StoredMatch) -> Layout:
    seats, numbering, number = list(stored.match.seats), 1, stored.layout
    while number > 1:
        before, after = (revision_of(connection, stored, n) for n in (number - 1, number))
        if after.action == "seats":
            moved = seats_before(parse(before.content), parse(after.content))
            seats = [moved[seat] for seat in seats]
        elif after.action == RENUMBER:
            numbering = max(numbering, number)
        number = before.layout
    return Layout(seats, numbering)


def find(database: Database, stored: StoredMatch) -> Layout:
    if stored.layout == 1:
        return Layout(list(stored.match.seats), 1)
    with database.reading() as connection:
        return of(connection, stored)
