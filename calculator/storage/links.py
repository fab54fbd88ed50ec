"""Replacing links. An old one stops at once, with those that it led to, and never works again."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from calculator.storage import organising, saves, schema, scorebooks, tombstones
from calculator.storage.database import Database, advisory_lock
from calculator.storage.housekeeping import stop_offering
from calculator.storage.matches import organiser_only
from calculator.storage.once import Made, once
from calculator.storage.schema import events, matches, new_key
from calculator.storage.summary import digest

Link = Literal["edit", "watch"]

_KEYS: dict[Link, tuple[str, ...]] = {"edit": ("edit_key", "table_key"), "watch": ("watch_key",)}
ALL_KEYS = (*_KEYS["edit"], *_KEYS["watch"])


def _renew(
    connection: Connection,
    table: Table,
    which: ColumnElement[bool],
    keys: Sequence[str] = ALL_KEYS,
    **chosen: str,
) -> None:
    """Give these rows new keys, which are random unless they are `chosen`."""
    names = [name for name in keys if name in table.c]
    query = select(table.c.id, *(table.c[name] for name in names)).where(which).with_for_update()
    if not (rows := connection.execute(query).mappings().all()):
        return
    tombstones.add(connection, "link", (digest(row[n]) for row in rows for n in names if row[n]))
    renewed = [
        {"row": row["id"]} | {name: row[name] and new_key() for name in names} | chosen
        for row in rows
    ]
    connection.execute(table.update().where(table.c.id == bindparam("row")), renewed)


def replace_of_match(
    database: Database, key: str, edit_key: str | None = None, request_id: str | None = None
) -> str:
    """Returns the new edit key."""

    def make(connection: Connection) -> Made:
        stored, new = saves.locked(connection, key), edit_key or new_key()
        if stored.numbers_only:
            raise organiser_only()
        _renew(connection, matches, matches.c.id == stored.id, edit_key=new)
        stop_offering(connection, stored.id)
        return Made(new)

    return once(database, request_id, make).key


def replace_of_event(
    database: Database, key: str, edit_key: str | None = None, request_id: str | None = None
) -> str:
    """Those of its matches too. Returns the new edit key."""

    def make(connection: Connection) -> Made:
        stored, new = organising.locked(connection, key), edit_key or new_key()
        _renew(connection, events, events.c.id == stored.id, edit_key=new)
        _renew(connection, matches, matches.c.event_id == stored.id)
        for id in stored.report.results:
            stop_offering(connection, id)
        return Made(new)

    return once(database, request_id, make).key


def replace_of_scorebook(
    database: Database,
    key: str,
    link: Link,
    edit_key: str | None = None,
    request_id: str | None = None,
    *,
    spare_matches: bool = False,
) -> str:
    """One of its two links, and that link of all its matches and events. Returns its edit key."""

    def make(connection: Connection) -> Made:
        advisory_lock(connection, key)
        book, books = scorebooks.by_key(connection, key, to_edit=True), schema.scorebooks
        chosen = {"edit_key": edit_key or new_key()} if link == "edit" else {}
        _renew(connection, books, books.c.id == book.id, _KEYS[link], **chosen)
        _renew(connection, books, books.c.joined_to == book.id, _KEYS[link])
        for table in () if spare_matches else (events, matches):
            _renew(connection, table, table.c.scorebook_id == book.id, _KEYS[link])
        return Made(chosen.get("edit_key", key))

    return once(database, request_id, make).key


class DeadLinks:
    """For a restore: the links that have been replaced, here or in the backup's database."""

    def __init__(self, source: Connection, target: Connection) -> None:
        ours, theirs = (tombstones.all_of(each, "link") for each in (target, source))
        tombstones.put(target, "link", {id: at for id, at in theirs.items() if id not in ours})
        self._digests = ours.keys() | theirs.keys()

    def _is_dead(self, key: str | None) -> bool:
        return bool(self._digests and key and digest(key) in self._digests)

    def living_keys(self, row: Mapping[Any, Any], other: Mapping[str, Any] = {}) -> dict[str, str]:
        """For each of the row's dead keys: the other version's if that lives, else a new one."""
        heirs = {name: other.get(name) for name in ALL_KEYS if self._is_dead(row.get(name))}
        return {n: key if key and not self._is_dead(key) else new_key() for n, key in heirs.items()}

    def replace_in(
        self, target: Connection, table: Table, row: Any, theirs: Mapping[str, Any] = {}
    ) -> None:
        if keys := self.living_keys(row._mapping, theirs):
            target.execute(table.update().filter_by(id=row.id), keys)
            # A scorebook's replacing changes one link of each match, and keeps their rematches.
            if table is matches and {"edit_key", "watch_key"} <= keys.keys():
                stop_offering(target, row.id)

    def replace_the_rest(self, database: Database) -> None:
        """Those of whatever is stored here and not in the backup."""
        for table in (schema.scorebooks, events, matches) if self._digests else ():
            query = select(table.c.id, *(table.c[name] for name in ALL_KEYS if name in table.c))
            with database.reading() as connection:
                rows = [row for row in connection.execute(query) if self.living_keys(row._mapping)]
            database.in_turns(rows, partial(self._replace_own, table))

    def _replace_own(self, table: Table, target: Connection, row: Any) -> None:
        self.replace_in(target, table, row)
