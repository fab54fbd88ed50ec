"""Merging a misspelt name into another. No sheet is changed, so it can always be undone."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, select

from calculator.club.players import Player
from calculator.game.errors import N_, Refusal
from calculator.game.text import name_key
from calculator.storage.database import Database, advisory_lock
from calculator.storage.schema import merged_names
from calculator.storage.scorebooks import Scorebook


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


def _add(connection: Connection, book: Scorebook, name: str, into: str) -> None:
    row = {"scorebook_id": book.id, "name_key": name_key(name), "name": name, "merged_into": into}
    connection.execute(merged_names.insert(), row)


def add_missing(connection: Connection, book: Scorebook, pairs: Mapping[str, str]) -> None:
    """From a file. What this scorebook has merged in its own way stays, and no ring is closed."""
    as_merged = _as_merged(connection, book)
    for name, into in pairs.items():
        key = name_key(name)
        if key not in as_merged and key != name_key(_in_the_end(into, as_merged)):
            as_merged[key] = into
            _add(connection, book, name, into)


def merge(database: Database, book: Scorebook, player: Player, into: Player) -> str:
    """Returns the name under which both now count."""
    with database.writing() as connection:
        advisory_lock(connection, book.id)
        before = merged(connection, book)
        name = before.get(into.key, into.name)
        if name_key(name) == player.key:
            return player.name
        if into.key in player.against:
            problem = N_("%(one)s and %(other)s played in one match, so they are two people.")
            raise Refusal("two_people", problem, field="into", one=player.name, other=into.name)
        connection.execute(merged_names.delete().where(_of(book, player.key)))
        _add(connection, book, player.name, name)
        return name


def separate(database: Database, book: Scorebook, name: str) -> None:
    with database.writing() as connection:
        connection.execute(merged_names.delete().where(_of(book, name_key(name))))
