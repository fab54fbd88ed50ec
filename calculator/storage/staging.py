"""Writing many matches whole or not at all, without keeping the tables' saves waiting.

They go into a hidden scorebook in short transactions, and one statement then moves them. That
scorebook also tells other imports to wait. If its writer dies, the next import clears it away.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection, select

from calculator.game.errors import N_
from calculator.storage import scorebooks as books
from calculator.storage.creation import Rows, insert
from calculator.storage.database import Database, Unavailable, advisory_lock
from calculator.storage.schema import STAGING, matches, now, revisions, scorebooks

T = TypeVar("T")
AT_A_TIME = 500
_DEAD_AFTER = timedelta(minutes=1)


def _id_for(book_id: str) -> str:
    return f"{STAGING}{book_id}"[:32]


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    left = iter(items)
    while batch := list(islice(left, AT_A_TIME)):
        yield batch


def refuse_if_busy(connection: Connection, book_id: str) -> None:
    """`created_at` is when its writer last showed that it lives."""
    touched = connection.scalar(select(scorebooks.c.created_at).filter_by(id=_id_for(book_id)))
    if touched and touched > now() - _DEAD_AFTER:
        raise Unavailable(
            N_("Another import into this scorebook is going on. Try again in a minute.")
        )


class Stage:
    def __init__(self, database: Database, book_id: str) -> None:
        self._database, self._book_id, self._id = database, book_id, _id_for(book_id)

    def _touch(self, connection: Connection) -> None:
        connection.execute(scorebooks.update().filter_by(id=self._id).values(created_at=now()))

    def clear(self) -> None:
        def remove(connection: Connection, ids: Sequence[str]) -> None:
            connection.execute(revisions.delete().where(revisions.c.match_id.in_(ids)))
            connection.execute(matches.delete().where(matches.c.id.in_(ids)))
            self._touch(connection)

        with self._database.reading() as connection:
            left = connection.scalars(select(matches.c.id).filter_by(scorebook_id=self._id)).all()
        self._database.in_turns(_batches(left), remove)

    def claim(self) -> None:
        with self._database.writing() as connection:
            advisory_lock(connection, self._book_id)
            refuse_if_busy(connection, self._book_id)
            if not connection.scalar(select(scorebooks.c.id).filter_by(id=self._id)):
                books.add(connection, id=self._id)
            self._touch(connection)
        self.clear()

    def add(self, rows: Iterable[Rows]) -> None:
        def write(connection: Connection, batch: list[Rows]) -> None:
            insert(connection, [(row | {"scorebook_id": self._id}, first) for row, first in batch])
            self._touch(connection)

        self._database.in_turns(_batches(rows), write)

    def hand_over(self, connection: Connection) -> None:
        staged = matches.update().filter_by(scorebook_id=self._id)
        connection.execute(staged.values(scorebook_id=self._book_id))

    def release(self) -> None:
        self.clear()
        with self._database.writing() as connection:
            connection.execute(scorebooks.delete().filter_by(id=self._id))


@contextmanager
def stage(database: Database, book_id: str) -> Iterator[Stage]:
    (claimed := Stage(database, book_id)).claim()
    try:
        yield claimed
    finally:
        with suppress(Unavailable):  # Then the next import clears it away.
            claimed.release()
