"""Scorebooks: lists of matches, with secret links of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Row,
    bindparam,
    exc,
    func,
    select,
    union_all,
)

from calculator.scoring.errors import N_, Refusal
from calculator.scoring.text import LONGEST_TITLE, tidy
from calculator.storage.database.connections import Database
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import KEY, is_staging, matches, new_key, now, scorebooks


@dataclass(frozen=True)
class Scorebook:
    """A scorebook as one key shows it: through the watch key, `edit_key` is None.

    `former_ids` are of those that have been joined to it. Their keys open it too.
    """

    id: str
    name: str
    watch_key: str
    edit_key: str | None
    former_ids: frozenset[str] = frozenset()

    def has_id(self, id: str) -> bool:
        return id == self.id or id in self.former_ids

    @property
    def key(self) -> str:
        return self.edit_key or self.watch_key


def _scorebook(row: Row[*tuple[Any, ...]]) -> Scorebook:
    return Scorebook(row.id, row.name, row.watch_key, row.edit_key)


def _where(connection: Connection, condition: ColumnElement[bool]) -> Scorebook | None:
    key = connection.scalar(select(scorebooks.c.edit_key).where(condition))
    return by_key(connection, key) if key else None


_KEYS: BindParameter[list[str]] = bindparam("keys", expanding=True)
_OPENED = select(func.coalesce(scorebooks.c.joined_to, scorebooks.c.id)).where(
    scorebooks.c.edit_key.in_(_KEYS) | scorebooks.c.watch_key.in_(_KEYS)
)
_ALL_PARTS = union_all(
    *(select(scorebooks).where(c.in_(_OPENED)) for c in (scorebooks.c.id, scorebooks.c.joined_to))
)


def _by_keys(connection: Connection, keys: Sequence[str]) -> list[Scorebook]:
    keys = [key for key in keys if KEY.fullmatch(key)]
    rows, known = connection.execute(_ALL_PARTS, {"keys": keys}).all(), {}
    for whole in (row for row in rows if not row.joined_to):
        parts = [row for row in rows if row.joined_to == whole.id]
        book = replace(_scorebook(whole), former_ids=frozenset(row.id for row in parts))
        for row in (whole, *parts):
            known[row.edit_key] = replace(book, edit_key=row.edit_key)
            known[row.watch_key] = replace(book, watch_key=row.watch_key, edit_key=None)
    return [known[key] for key in keys if key in known]


def find_all(database: Database, keys: Sequence[str]) -> list[Scorebook]:
    """The scorebooks that these keys still open, in the keys' order."""
    if not keys:
        return []
    with database.reading() as connection:
        return _by_keys(connection, keys)


def watch_only() -> Refusal:
    problem = N_("This link is for watching. Ask the scorekeeper for the link to keep score.")
    return Refusal("watch_only", problem)


def unknown_key() -> Refusal:
    problem = N_("No scorebook has this link. It may be cut short, or have been replaced.")
    return Refusal("unknown_key", problem)


def by_key(connection: Connection, key: str, *, to_edit: bool = False) -> Scorebook:
    if not (found := _by_keys(connection, [key])):
        raise unknown_key()
    if to_edit and not found[0].edit_key:
        raise watch_only()
    return found[0]


def find(database: Database, key: str, *, to_edit: bool = False) -> Scorebook:
    with database.reading() as connection:
        return by_key(connection, key, to_edit=to_edit)


def by_id(connection: Connection, id: str) -> Scorebook:
    return _scorebook(connection.execute(select(scorebooks).where(scorebooks.c.id == id)).one())


def present_id(connection: Connection, id: str) -> str:
    """For whoever is about to put something into it: it may just have been joined to another.
    Until the transaction ends, it cannot be."""
    query = select(scorebooks.c.joined_to).filter_by(id=id).with_for_update(read=True)
    return present_id(connection, other) if (other := connection.scalar(query)) else id


def add(
    connection: Connection, name: str = "", *, id: str | None = None, is_host: bool = False
) -> Scorebook:
    book = Scorebook(id or new_key(), name, new_key(), new_key())
    row = {column: getattr(book, column) for column in ("id", "name", "watch_key", "edit_key")}
    connection.execute(scorebooks.insert(), row | {"is_host": is_host or None, "created_at": now()})
    return book


def host(database: Database) -> Scorebook:
    """The scorebook of whoever runs the program."""
    try:
        with database.writing() as connection:
            return _where(connection, scorebooks.c.is_host) or add(connection, is_host=True)
    except exc.IntegrityError:  # Another process has just made it.
        return host(database)


def others(database: Database) -> list[Scorebook]:
    """Every scorebook but the host's that has a name or a match. For the host alone."""
    in_use = select(matches).where(matches.c.scorebook_id == scorebooks.c.id).exists()
    query = select(scorebooks).where(
        scorebooks.c.is_host.is_(None),
        scorebooks.c.joined_to.is_(None),
        ~is_staging(scorebooks.c.id),
        in_use | (scorebooks.c.name != ""),
    )
    with database.reading() as connection:
        return [_scorebook(row) for row in connection.execute(query.order_by("created_at"))]


def size(database: Database, book: Scorebook) -> int:
    """How many matches it has."""
    query = select(func.count()).where(matches.c.scorebook_id == book.id, ~matches.c.deleted)
    with database.reading() as connection:
        return connection.execute(query).scalar_one()


def _tidy(name: str) -> str:
    if not (name := tidy(name, LONGEST_TITLE, field="name")):
        raise Refusal("no_name", N_("Give the scorebook a name."), field="name")
    return name


def create(database: Database, name: str, request_id: str | None = None) -> Scorebook:
    name = _tidy(name)
    made = once(database, request_id, lambda connection: Made(add(connection, name).key))
    return find(database, made.key)


def set_name(connection: Connection, id: str, name: str, at: datetime | None = None) -> None:
    named = {"name": name, "renamed_at": at or now()}
    connection.execute(scorebooks.update().filter_by(id=id), named)


def rename(database: Database, book: Scorebook, name: str, request_id: str | None = None) -> None:
    name = _tidy(name)

    def make(connection: Connection) -> Made:
        if name != book.name:
            set_name(connection, book.id, name)
        return Made()

    once(database, request_id, make)
