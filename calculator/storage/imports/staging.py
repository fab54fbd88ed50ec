"""Staging: writing many matches, all or none, without keeping players' saves waiting.

The matches go into a hidden scorebook in short transactions, and one statement then moves them to
the real one. The writer holds a lock that ends with its process. So other imports into that
scorebook are kept out, and a hidden scorebook whose lock is free can be cleared away at once.

`Rows` are the two rows of one new match: its own, and its first revision's. `Database.in_turns`
writes items in short transactions.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection, select

from calculator.scoring.errors import N_
from calculator.storage import scorebooks as books
from calculator.storage.database import file_ids
from calculator.storage.database.connections import Database, Unavailable
from calculator.storage.database.schema import STAGING, is_staging, matches, scorebooks
from calculator.storage.matches.creation import Rows, insert
from calculator.storage.matches.housekeeping import delete_rows

T = TypeVar("T")
AT_A_TIME = 500
_ANOTHER_IMPORT = N_("Another import into this club is going on. Try again in a minute.")
_WAIT = 1  # Seconds. A database server takes a moment to notice that a writer has died.


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """The items in lists of at most `AT_A_TIME`."""
    left = iter(items)
    while batch := list(islice(left, AT_A_TIME)):
        yield batch


def _clear(database: Database, id: str) -> None:
    """Remove a hidden scorebook, with any matches that are still in it."""
    with database.reading() as connection:
        left = connection.scalars(select(matches.c.id).filter_by(scorebook_id=id)).all()
    database.in_turns(batches(left), delete_rows)
    with database.writing() as connection:
        connection.execute(scorebooks.delete().filter_by(id=id))


def clear_abandoned(database: Database) -> None:
    """Remove the hidden scorebooks that killed imports have left behind."""
    with suppress(Unavailable):  # Then it is done the next time.
        with database.reading() as connection:
            ids = connection.scalars(
                select(scorebooks.c.id).where(is_staging(scorebooks.c.id))
            ).all()
        for id in ids:
            with database.process_lock(id) as is_free:
                if is_free:
                    _clear(database, id)


class StagedMatches:
    """A hidden scorebook, and the matches that have been written to it so far."""

    def __init__(self, database: Database, id: str) -> None:
        self._database = database
        self._id = id
        self._count = 0

    def add(self, rows: Iterable[Rows]) -> None:
        def write(connection: Connection, batch: list[Rows]) -> None:
            insert(connection, [(row | {"scorebook_id": self._id}, first) for row, first in batch])
            self._count += len(batch)

        self._database.in_turns(batches(rows), write)

    def hand_over(self, connection: Connection, book_id: str) -> None:
        """Move the matches to the real scorebook, in the caller's transaction."""
        # `present_id` differs only if the scorebook has been joined to another.
        if books.present_id(connection, book_id) != book_id:
            raise Unavailable(N_("The club has just been merged with another. Try again."))
        # `move_all` counts the matches. Some are missing only if the connection to a database
        # server dropped, and with it the lock, so that another process cleared them away.
        if file_ids.move_all(connection, matches, self._id, book_id) != self._count:
            raise Unavailable(_ANOTHER_IMPORT)


@contextmanager
def staged_for(database: Database, book_id: str) -> Iterator[StagedMatches]:
    """An empty hidden scorebook for an import into this one. It is removed when the block ends.

    Raises `Unavailable` if another import into the same scorebook is going on.
    """
    id = f"{STAGING}{book_id}"[:32]  # An id's column holds 32 characters.
    with database.process_lock(id, _WAIT) as is_free:
        if not is_free:
            raise Unavailable(_ANOTHER_IMPORT)
        try:
            _clear(database, id)
            clear_abandoned(database)
            with database.writing() as connection:
                books.add(connection, id=id)
            yield StagedMatches(database, id)
        finally:
            with suppress(Unavailable):
                _clear(database, id)
