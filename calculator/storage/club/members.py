"""The names that were added to a club's members before they had played.

Everyone who has played is a member too: see `roll.py`. A scorebook is a club as it is stored. A
name's key is the form that all its spellings share. Removing a name leaves a tombstone, a note of
when that was done, so that no older file or backup adds it again.

`once` runs `make` in a transaction, and does nothing for a repeat of the same request.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from calculator.files.scorebook_file import check_member_count
from calculator.scoring.text import name_key
from calculator.storage.database import tombstones
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.digests import digest
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import is_later, members, now
from calculator.storage.scorebooks import Scorebook, present_id


def _tombstone_id(book_id: str, name: str) -> str:
    return digest(f"{book_id} {name_key(name)}")


def added(connection: Connection, book_id: str) -> list[str]:
    """The names that were added to the scorebook with this id."""
    query = select(members.c.name).filter_by(scorebook_id=book_id).order_by(members.c.name_key)
    return list(connection.scalars(query))


def _insert(connection: Connection, book_id: str, names: Iterable[str], at: datetime) -> None:
    """Store those of the names that are not there yet."""
    there = set(map(name_key, added(connection, book_id)))
    for name in names:
        key = name_key(name)
        if key not in there:
            there.add(key)
            row = {"scorebook_id": book_id, "name_key": key, "name": name, "added_at": at}
            connection.execute(members.insert(), row)
            tombstones.remove(connection, "member", _tombstone_id(book_id, name))


def _delete(connection: Connection, book_id: str, name: str) -> None:
    connection.execute(members.delete().filter_by(scorebook_id=book_id, name_key=name_key(name)))


def add(database: Database, book: Scorebook, names: Sequence[str], request_id: str | None) -> None:
    """Add some tidy names. One that is there already is left as it is."""

    def make(connection: Connection) -> Made:
        advisory_lock(connection, book.id)
        book_id = present_id(connection, book.id)  # It may just have been merged into another.
        check_member_count(len({*map(name_key, [*added(connection, book_id), *names])}))
        _insert(connection, book_id, names, now())
        return Made()

    once(database, request_id, make)


def remove(database: Database, book: Scorebook, name: str, request_id: str | None) -> None:
    def make(connection: Connection) -> Made:
        _delete(connection, book.id, name)
        tombstones.add(connection, "member", [_tombstone_id(book.id, name)])
        return Made()

    once(database, request_id, make)


def add_missing(connection: Connection, book_id: str, names: Iterable[str]) -> None:
    """Add the members of a file or of another scorebook, but for any who were removed here."""

    def was_removed(name: str) -> bool:
        return bool(tombstones.time_of(connection, "member", _tombstone_id(book_id, name)))

    _insert(connection, book_id, (name for name in names if not was_removed(name)), now())


def add_those_of(connection: Connection, book_id: str, other_id: str) -> None:
    """Add all of another scorebook's members, even any who were once removed from this one."""
    _insert(connection, book_id, added(connection, other_id), now())


def restore(source: Connection, target: Connection) -> None:
    """Bring the members of a backup, `source`, into the live database, `target`.

    For each name, whatever was done last on either side holds.
    """
    removed = tombstones.all_of(target, "member")
    for id, at in tombstones.all_of(source, "member").items():
        if is_later(at, removed.get(id)):
            removed[id] = at
    tombstones.put(target, "member", removed)

    def was_removed_since(row: Row[*tuple[Any, ...]]) -> bool:
        return is_later(removed.get(_tombstone_id(row.scorebook_id, row.name)), row.added_at)

    for row in filter(was_removed_since, target.execute(select(members)).all()):
        _delete(target, row.scorebook_id, row.name)
    for row in source.execute(select(members)).all():
        if not was_removed_since(row):
            _insert(target, row.scorebook_id, [row.name], row.added_at)
