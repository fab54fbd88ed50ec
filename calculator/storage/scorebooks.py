"""Scorebooks: lists of matches, with secret links of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, bindparam, exc, select

from calculator.game.errors import N_, Refusal
from calculator.game.text import LONGEST_TITLE, tidy
from calculator.storage.database import Database, advisory_lock
from calculator.storage.schema import KEY, events, is_staging, matches, new_key, now, scorebooks
from calculator.storage.summary import digest

# For so long, a request that made something gets the same thing, with its keys, if it is repeated.
REPEATS_WITHIN = timedelta(hours=1)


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


def find_all(database: Database, keys: Sequence[str]) -> list[Scorebook]:
    """The scorebooks that these keys still open, in the keys' order."""
    if not (keys := [key for key in keys if KEY.fullmatch(key)]):
        return []
    wanted = scorebooks.c.edit_key.in_(keys) | scorebooks.c.watch_key.in_(keys)
    with database.reading() as connection:
        rows = connection.execute(select(scorebooks).where(wanted)).all()
    by_key = {key: row for row in rows for key in (row.edit_key, row.watch_key)}
    return [
        _scorebook(by_key[key], may_edit=key == by_key[key].edit_key)
        for key in keys
        if key in by_key
    ]


def watch_only() -> Refusal:
    problem = N_("This link is for watching. Ask the scorekeeper for the link to keep score.")
    return Refusal("watch_only", problem)


def unknown_key() -> Refusal:
    problem = N_("No scorebook has this link. It may be cut short, or have been replaced.")
    return Refusal("unknown_key", problem)


def find(database: Database, key: str, *, to_edit: bool = False) -> Scorebook:
    if not (found := find_all(database, [key])):
        raise unknown_key()
    if to_edit and not found[0].edit_key:
        raise watch_only()
    return found[0]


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


def add_once(connection: Connection, name: str, request_id: str | None) -> Scorebook:
    id = digest(request_id)[:32] if request_id else new_key()
    advisory_lock(connection, id)
    made = connection.execute(select(scorebooks).where(scorebooks.c.id == id)).first()
    if made and made.created_at > now() - REPEATS_WITHIN:
        return _scorebook(made)
    return add(connection, name, id=None if made else id)


def create(database: Database, name: str, request_id: str | None = None) -> Scorebook:
    name = _tidy(name)
    with database.writing() as connection:
        return add_once(connection, name, request_id)


def _set(connection: Connection, book: Scorebook, **columns: str) -> None:
    connection.execute(scorebooks.update().where(scorebooks.c.id == book.id).values(columns))


def name_if_unnamed(connection: Connection, book: Scorebook, name: str) -> Scorebook:
    if book.name or not name:
        return book
    _set(connection, book, name=name)
    return replace(book, name=name)


def rename(database: Database, book: Scorebook, name: str) -> None:
    with database.writing() as connection:
        _set(connection, book, name=_tidy(name))


def _replace_those_of_events(connection: Connection, book: Scorebook, link: str) -> None:
    columns = [events.c[f"{link}_key"], *[matches.c.table_key] * (link == "edit")]
    for column in columns:
        ours = select(column).where(column.table.c.scorebook_id == book.id, column.is_not(None))
        for key in connection.scalars(ours).all():
            connection.execute(column.table.update().where(column == key), {column.name: new_key()})


def replace_link(
    database: Database,
    book: Scorebook,
    link: Literal["edit", "watch"],
    key: str | None = None,
    *,
    of_matches_too: bool,
) -> Scorebook:
    """If it has this `key` already, nothing changes. Whoever had the old link could have noted the
    same link of every match."""
    column, key = f"{link}_key", key or new_key()
    with database.writing() as connection:
        advisory_lock(connection, book.id)
        if getattr(now_stored := by_id(connection, book.id), column) == key:
            return now_stored
        if now_stored.edit_key != book.edit_key:
            raise unknown_key()
        _set(connection, book, **{column: key})
        if of_matches_too:
            ids = connection.scalars(select(matches.c.id).where(matches.c.scorebook_id == book.id))
            if keys := [{"match": id, column: new_key()} for id in ids]:
                connection.execute(matches.update().where(matches.c.id == bindparam("match")), keys)
            _replace_those_of_events(connection, book, link)
        return by_id(connection, book.id)
