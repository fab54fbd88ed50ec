"""Merging a misspelt name into another within a scorebook, and separating the two again.

No score sheet is changed, so a merge can always be undone. A name's key is the form that all its
spellings share. Separating a name leaves a tombstone, a note of when that was done, so that no
older file or backup merges it again.

`once` runs `make` in a transaction, and does nothing for a repeat of the same request.
"""

from collections import ChainMap
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from calculator.club.players import Player
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.text import name_key
from calculator.storage.database import tombstones
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.digests import digest
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import is_later, merged_names, now
from calculator.storage.scorebooks import Scorebook, by_id


def _of(book: Scorebook, *keys: str) -> ColumnElement[bool]:
    """The condition for a scorebook's merged names: those with these keys, or else all."""
    in_book = merged_names.c.scorebook_id == book.id
    return in_book & merged_names.c.name_key.in_(keys) if keys else in_book


def _as_merged(connection: Connection, book: Scorebook) -> dict[str, str]:
    """The key of each merged name, and the name that it was merged into."""
    query = select(merged_names.c.name_key, merged_names.c.merged_into).where(_of(book))
    return dict(connection.execute(query.order_by(merged_names.c.name_key)).all())


def _in_the_end(name: str, as_merged: Mapping[str, str]) -> str:
    """The name at the end of a chain of merges.

    Raam may be merged into Ram, and Ram into Sita. Both steps are stored, so that separating Ram
    gives him Raam back.
    """
    passed = set()
    key = name_key(name)
    while key in as_merged and key not in passed:
        passed.add(key)
        name = as_merged[key]
        key = name_key(name)
    return name


def merged(connection: Connection, book: Scorebook) -> dict[str, str]:
    """The key of each merged name, and the name that it stands for at the end of all merges."""
    as_merged = _as_merged(connection, book)
    return {key: _in_the_end(name, as_merged) for key, name in as_merged.items()}


def meant(database: Database, book: Scorebook, name: str) -> str:
    """The name that this one stands for, which is itself unless it has been merged."""
    with database.reading() as connection:
        return _in_the_end(name, _as_merged(connection, book))


def as_written(connection: Connection, book: Scorebook) -> dict[str, str]:
    """Each merged name as it was spelt, not its key, and the name that it was merged into."""
    query = select(merged_names.c.name, merged_names.c.merged_into).where(_of(book))
    return dict(connection.execute(query.order_by(merged_names.c.name_key)).all())


def merged_into(database: Database, book: Scorebook, player: Player) -> list[str]:
    """The names that stand for this player, sorted."""
    with database.reading() as connection:
        means = merged(connection, book)
        written = as_written(connection, book)
    return sorted(name for name in written if name_key(means[name_key(name)]) == player.key)


def _tombstone_id(book_id: str, key: str) -> str:
    return digest(f"{book_id} {key}")


def _add(
    connection: Connection, book: Scorebook, name: str, into: str, at: datetime | None
) -> None:
    """Store a merge, in place of any earlier merge or separation of that name."""
    key = name_key(name)
    connection.execute(merged_names.delete().where(_of(book, key)))
    row = {"scorebook_id": book.id, "name_key": key, "name": name, "merged_into": into}
    connection.execute(merged_names.insert(), row | {"merged_at": at})
    tombstones.remove(connection, "name", _tombstone_id(book.id, key))


def _closes_a_ring(name: str, into: str, as_merged: dict[str, str]) -> bool:
    """Whether merging `name` into `into` would make a chain that leads back to `name`."""
    ending_there = ChainMap({name_key(name): name}, as_merged)
    return name_key(name) == name_key(_in_the_end(into, ending_there))


def to_import(
    connection: Connection, book: Scorebook | None, pairs: Mapping[str, str]
) -> dict[str, str]:
    """The merges of a file that may be added. A name that was merged or separated here stays so.

    `pairs` maps each misspelt name to the name that it is to be merged into.
    """
    as_merged = _as_merged(connection, book) if book else {}
    new = {}
    for name, into in pairs.items():
        key = name_key(name)
        was_separated = book and tombstones.time_of(connection, "name", _tombstone_id(book.id, key))
        if not (key in as_merged or was_separated or _closes_a_ring(name, into, as_merged)):
            as_merged[key] = into
            new[name] = into
    return new


def add_missing(connection: Connection, book: Scorebook, pairs: Mapping[str, str]) -> None:
    """Store those of these merges that `to_import` allows."""
    for name, into in to_import(connection, book, pairs).items():
        _add(connection, book, name, into, now())


def restore(source: Connection, target: Connection) -> None:
    """Bring the merges and separations of a backup, `source`, into the live database, `target`.

    For each name, whatever was done last on either side holds.
    """
    separated_there = tombstones.all_of(source, "name")
    separated_here = tombstones.all_of(target, "name")
    merged_here = {
        _tombstone_id(row.scorebook_id, row.name_key): row
        for row in target.execute(select(merged_names))
    }
    for id, separated_at in separated_there.items():
        ours = merged_here.get(id)
        if is_later(separated_at, ours.merged_at if ours else separated_here.get(id)):
            tombstones.put(target, "name", {id: separated_at})
            if ours:
                book = by_id(target, ours.scorebook_id)
                target.execute(merged_names.delete().where(_of(book, ours.name_key)))
    for row in source.execute(select(merged_names)).all():
        id = _tombstone_id(row.scorebook_id, row.name_key)
        book = by_id(target, row.scorebook_id)
        if id in merged_here:
            holds = is_later(row.merged_at, merged_here[id].merged_at)
        elif id in separated_here:
            holds = is_later(row.merged_at, separated_here[id])
        else:
            holds = True
        if holds and not _closes_a_ring(row.name, row.merged_into, _as_merged(target, book)):
            _add(target, book, row.name, row.merged_into, row.merged_at)


def merge(
    database: Database, book: Scorebook, player: Player, into: Player, request_id: str | None = None
) -> None:
    """Count one player's matches as another's. Two who have played in one match are refused."""

    def make(connection: Connection) -> Made:
        advisory_lock(connection, book.id)
        # `into` may itself have been merged into another name.
        name = merged(connection, book).get(into.key, into.name)
        if name_key(name) == player.key:
            return Made()
        # `against` has the name keys of everyone that the player has played against.
        if into.key in player.against:
            problem = N_("%(one)s and %(other)s played in one match, so they are two people.")
            raise Refusal("two_people", problem, field="into", one=player.name, other=into.name)
        _add(connection, book, player.name, name, now())
        return Made()

    once(database, request_id, make)


def separate(database: Database, book: Scorebook, name: str, request_id: str | None = None) -> None:
    """Undo the merging of a name."""

    def make(connection: Connection) -> Made:
        key = name_key(name)
        deleted = connection.execute(merged_names.delete().where(_of(book, key)))
        if deleted.rowcount:
            tombstones.add(connection, "name", [_tombstone_id(book.id, key)])
        return Made()

    once(database, request_id, make)
