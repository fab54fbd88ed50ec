"""Merging a misspelt name into another. No sheet is changed, so it can always be undone."""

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
    in_book = merged_names.c.scorebook_id == book.id
    return in_book & merged_names.c.name_key.in_(keys) if keys else in_book


def _as_merged(connection: Connection, book: Scorebook) -> dict[str, str]:
    """The key of each merged name, and the name that it was merged into."""
    query = select(merged_names.c.name_key, merged_names.c.merged_into).where(_of(book))
    return dict(connection.execute(query.order_by(merged_names.c.name_key)).all())


def _in_the_end(name: str, as_merged: Mapping[str, str]) -> str:
    """Raam may be merged into Ram, and Ram into Sita. Separating Ram then gives him Raam back."""
    passed = set()
    while (key := name_key(name)) in as_merged and key not in passed:
        passed.add(key)
        name = as_merged[key]
    return name


def merged(connection: Connection, book: Scorebook) -> dict[str, str]:
    """The key of each merged name, and the name that it stands for. That one is never merged."""
    as_merged = _as_merged(connection, book)
    return {key: _in_the_end(name, as_merged) for key, name in as_merged.items()}


def meant(database: Database, book: Scorebook, name: str) -> str:
    with database.reading() as connection:
        return _in_the_end(name, _as_merged(connection, book))


def as_written(connection: Connection, book: Scorebook) -> dict[str, str]:
    """Each merged name, and the name that it was merged into."""
    query = select(merged_names.c.name, merged_names.c.merged_into).where(_of(book))
    return dict(connection.execute(query.order_by(merged_names.c.name_key)).all())


def merged_into(database: Database, book: Scorebook, player: Player) -> list[str]:
    with database.reading() as connection:
        means, written = merged(connection, book), as_written(connection, book)
    return sorted(name for name in written if name_key(means[name_key(name)]) == player.key)


def _id(book_id: str, key: str) -> str:
    """Of a name's tombstone."""
    return digest(f"{book_id} {key}")


def _add(
    connection: Connection, book: Scorebook, name: str, into: str, at: datetime | None
) -> None:
    key = name_key(name)
    connection.execute(merged_names.delete().where(_of(book, key)))
    row = {"scorebook_id": book.id, "name_key": key, "name": name, "merged_into": into}
    connection.execute(merged_names.insert(), row | {"merged_at": at})
    tombstones.remove(connection, "name", _id(book.id, key))


def _closes_a_ring(name: str, into: str, as_merged: dict[str, str]) -> bool:
    ending_there = ChainMap({name_key(name): name}, as_merged)
    return name_key(name) == name_key(_in_the_end(into, ending_there))


def to_import(
    connection: Connection, book: Scorebook | None, pairs: Mapping[str, str]
) -> dict[str, str]:
    """Of a file's pairs, those that it may add: what was merged or separated here stays so."""
    as_merged, new = _as_merged(connection, book) if book else {}, {}
    for name, into in pairs.items():
        key = name_key(name)
        was_separated = book and tombstones.time_of(connection, "name", _id(book.id, key))
        if not (key in as_merged or was_separated or _closes_a_ring(name, into, as_merged)):
            as_merged[key] = new[name] = into
    return new


def add_missing(connection: Connection, book: Scorebook, pairs: Mapping[str, str]) -> None:
    for name, into in to_import(connection, book, pairs).items():
        _add(connection, book, name, into, now())


def restore(source: Connection, target: Connection) -> None:
    """Of a name's merging and its separating, in the backup and here, the latest holds."""
    separated, known = (tombstones.all_of(each, "name") for each in (source, target))
    ours = {
        _id(row.scorebook_id, row.name_key): row for row in target.execute(select(merged_names))
    }
    for id, at in separated.items():
        row = ours.get(id)
        if is_later(at, row.merged_at if row else known.get(id)):
            tombstones.put(target, "name", {id: at})
            if row:
                target.execute(
                    merged_names.delete().where(_of(by_id(target, row.scorebook_id), row.name_key))
                )
    for row in source.execute(select(merged_names)).all():
        id, book = _id(row.scorebook_id, row.name_key), by_id(target, row.scorebook_id)
        is_news = id not in ours and id not in known
        holds = is_news or is_later(row.merged_at, ours[id].merged_at if id in ours else known[id])
        if holds and not _closes_a_ring(row.name, row.merged_into, _as_merged(target, book)):
            _add(target, book, row.name, row.merged_into, row.merged_at)


def merge(
    database: Database, book: Scorebook, player: Player, into: Player, request_id: str | None = None
) -> None:
    def make(connection: Connection) -> Made:
        advisory_lock(connection, book.id)
        name = merged(connection, book).get(into.key, into.name)
        if name_key(name) == player.key:
            return Made()
        if into.key in player.against:
            problem = N_("%(one)s and %(other)s played in one match, so they are two people.")
            raise Refusal("two_people", problem, field="into", one=player.name, other=into.name)
        _add(connection, book, player.name, name, now())
        return Made()

    once(database, request_id, make)


def separate(database: Database, book: Scorebook, name: str, request_id: str | None = None) -> None:
    def make(connection: Connection) -> Made:
        if connection.execute(merged_names.delete().where(_of(book, name_key(name)))).rowcount:
            tombstones.add(connection, "name", [_id(book.id, name_key(name))])
        return Made()

    once(database, request_id, make)
