"""Scorebooks: lists of matches, with secret links of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exc, select

from calculator.game.errors import N_, Refusal
from calculator.game.text import LONGEST_TITLE, tidy
from calculator.storage.database import Database
from calculator.storage.once import Made, once
from calculator.storage.schema import KEY, is_staging, matches, new_key, now, scorebooks


@dataclass(frozen=True)
class Scorebook:
    """A scorebook as one key shows it: through the watch key, `edit_key` is None."""

    id: str
    name: str
    watch_key: str
    edit_key: str | None

    @property
    def key(self) -> str:
        return self.edit_key or self.watch_key


def _scorebook(row: Row[*tuple[Any, ...]], *, may_edit: bool = True) -> Scorebook:
    return Scorebook(row.id, row.name, row.watch_key, row.edit_key if may_edit else None)


def _where(connection: Connection, condition: ColumnElement[bool]) -> Scorebook | None:
    row = connection.execute(select(scorebooks).where(condition)).first()
    return _scorebook(row) if row else None


def _by_keys(connection: Connection, keys: Sequence[str]) -> list[Scorebook]:
    keys = [key for key in keys if KEY.fullmatch(key)]
    wanted = scorebooks.c.edit_key.in_(keys) | scorebooks.c.watch_key.in_(keys)
    rows = connection.execute(select(scorebooks).where(wanted))
    known = {key: row for row in rows for key in (row.edit_key, row.watch_key)}
    return [_scorebook(known[k], may_edit=k == known[k].edit_key) for k in keys if k in known]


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


def add(
    connection: Connection, name: str = "", *, id: str | None = None, is_host: bool = False
) -> Scorebook:
    book = Scorebook(id or new_key(), name, new_key(), new_key())
    connection.execute(
        scorebooks.insert(), vars(book) | {"is_host": is_host or None, "created_at": now()}
    )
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
        ~is_staging(scorebooks.c.id),
        in_use | (scorebooks.c.name != ""),
    )
    with database.reading() as connection:
        return [_scorebook(row) for row in connection.execute(query.order_by("created_at"))]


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


def rename(database: Database, book: Scorebook, name: str) -> None:
    with database.writing() as connection:
        if (name := _tidy(name)) != book.name:
            set_name(connection, book.id, name)
