"""Finding, making and naming scorebooks.

A scorebook is a list of matches and events. It has two keys, the secrets in its links: the edit key
allows changes, and the watch key only shows. A scorebook that has been joined to another keeps its
row, and its keys then open that other one.
"""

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

    `former_ids` are the ids of the scorebooks that have been joined to this one.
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
        """The key with the most access that the holder has."""
        return self.edit_key or self.watch_key


def _scorebook(row: Row[*tuple[Any, ...]]) -> Scorebook:
    return Scorebook(row.id, row.name, row.watch_key, row.edit_key)


def _find_where(connection: Connection, condition: ColumnElement[bool]) -> Scorebook | None:
    key = connection.scalar(select(scorebooks.c.edit_key).where(condition))
    return by_key(connection, key) if key else None


_KEYS: BindParameter[list[str]] = bindparam("keys", expanding=True)
# The ids of the scorebooks that some keys open.
_OPENED = select(func.coalesce(scorebooks.c.joined_to, scorebooks.c.id)).where(
    scorebooks.c.edit_key.in_(_KEYS) | scorebooks.c.watch_key.in_(_KEYS)
)
# The rows of those scorebooks, and of all that have been joined to them.
_ALL_PARTS = union_all(
    select(scorebooks).where(scorebooks.c.id.in_(_OPENED)),
    select(scorebooks).where(scorebooks.c.joined_to.in_(_OPENED)),
)


def _by_keys(connection: Connection, keys: Sequence[str]) -> list[Scorebook]:
    """The scorebooks that these keys open. A key that opens none is left out."""
    keys = [key for key in keys if KEY.fullmatch(key)]
    rows = connection.execute(_ALL_PARTS, {"keys": keys}).all()
    known = {}
    # A `whole` is a scorebook in its own right, and its `parts` have been joined to it.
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
    """The refusal of a change that was sent with a watch key."""
    problem = N_("This link is for watching. Ask the scorekeeper for the link to keep score.")
    return Refusal("watch_only", problem)


def unknown_key() -> Refusal:
    problem = N_("No club has this link. It may be cut short, or have been replaced.")
    return Refusal("unknown_key", problem)


def by_key(connection: Connection, key: str, *, to_edit: bool = False) -> Scorebook:
    """The scorebook that a key opens. With `to_edit`, a watch key is refused."""
    found = _by_keys(connection, [key])
    if not found:
        raise unknown_key()
    if to_edit and not found[0].edit_key:
        raise watch_only()
    return found[0]


def find(database: Database, key: str, *, to_edit: bool = False) -> Scorebook:
    """Do what `by_key` does, on a connection of its own."""
    with database.reading() as connection:
        return by_key(connection, key, to_edit=to_edit)


def by_id(connection: Connection, id: str) -> Scorebook:
    """The scorebook with this id, with its edit key. A joined one is not followed to the other."""
    return _scorebook(connection.execute(select(scorebooks).where(scorebooks.c.id == id)).one())


def present_id(connection: Connection, id: str) -> str:
    """The id of the scorebook that this one has been joined to, or else its own id.

    Call this before putting anything into a scorebook, as it may just have been joined. The row is
    locked, so it cannot be joined until the transaction ends.
    """
    query = select(scorebooks.c.joined_to).filter_by(id=id).with_for_update(read=True)
    joined_to = connection.scalar(query)
    return present_id(connection, joined_to) if joined_to else id


def add(
    connection: Connection, name: str = "", *, id: str | None = None, is_host: bool = False
) -> Scorebook:
    """Insert an empty scorebook with new keys."""
    book = Scorebook(id=id or new_key(), name=name, watch_key=new_key(), edit_key=new_key())
    row = {
        "id": book.id,
        "name": book.name,
        "watch_key": book.watch_key,
        "edit_key": book.edit_key,
        "is_host": True if is_host else None,  # The column is unique, so it is never False.
        "created_at": now(),
    }
    connection.execute(scorebooks.insert(), row)
    return book


def host(database: Database) -> Scorebook:
    """The scorebook of the host, who runs the program. It is made when it is first asked for."""
    try:
        with database.writing() as connection:
            return _find_where(connection, scorebooks.c.is_host) or add(connection, is_host=True)
    except exc.IntegrityError:  # Another process has just made it.
        return host(database)


def is_the_hosts(database: Database, book: Scorebook) -> bool:
    with database.reading() as connection:
        query = select(scorebooks.c.is_host).where(scorebooks.c.id == book.id)
        return bool(connection.scalar(query))


def others(database: Database) -> list[Scorebook]:
    """Every scorebook that has a name or a match, except the host's own.

    They come with their edit keys, so only the host may be shown them.
    """
    in_use = select(matches).where(matches.c.scorebook_id == scorebooks.c.id).exists()
    query = select(scorebooks).where(
        scorebooks.c.is_host.is_(None),
        scorebooks.c.joined_to.is_(None),
        # A staging scorebook is a hidden one, which holds an unfinished import.
        ~is_staging(scorebooks.c.id),
        in_use | (scorebooks.c.name != ""),
    )
    with database.reading() as connection:
        return [_scorebook(row) for row in connection.execute(query.order_by("created_at"))]


def size(database: Database, book: Scorebook) -> int:
    """The number of matches in a scorebook, not counting deleted ones."""
    query = select(func.count()).where(matches.c.scorebook_id == book.id, ~matches.c.deleted)
    with database.reading() as connection:
        return connection.execute(query).scalar_one()


def _tidy(name: str) -> str:
    name = tidy(name, LONGEST_TITLE, field="name")
    if not name:
        raise Refusal("no_name", N_("Give the club a name."), field="name")
    return name


def create(database: Database, name: str, request_id: str | None = None) -> Scorebook:
    """Make a named scorebook. A repeated request gets the same one."""
    name = _tidy(name)
    # `once` runs the work once for each request id, and gives a repeat the same `Made` answer.
    made = once(database, request_id, lambda connection: Made(add(connection, name).key))
    return find(database, made.key)


def create_unnamed(database: Database, request_id: str) -> Scorebook:
    """Make the scorebook of a browser that has none yet. A repeated request gets the same one."""
    made = once(database, request_id, lambda connection: Made(add(connection).key))
    return find(database, made.key)


def set_name(connection: Connection, id: str, name: str, at: datetime | None = None) -> None:
    """Store a name, and the time by which a restore tells which of two names is the later."""
    named = {"name": name, "renamed_at": at or now()}
    connection.execute(scorebooks.update().filter_by(id=id), named)


def rename(database: Database, book: Scorebook, name: str, request_id: str | None = None) -> None:
    name = _tidy(name)

    def make(connection: Connection) -> Made:
        if name != book.name:
            set_name(connection, book.id, name)
        return Made()

    once(database, request_id, make)
