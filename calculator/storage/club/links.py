"""Replacing links. An old one stops at once, with those that it led to, and never works again."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from calculator.storage import scorebooks
from calculator.storage.club.reach import Link, Reach
from calculator.storage.database import schema, tombstones
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.digests import digest
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import events, matches, new_key
from calculator.storage.events import organising
from calculator.storage.events.events import row_of
from calculator.storage.matches import saves
from calculator.storage.matches.housekeeping import stop_offering
from calculator.storage.matches.matches import by_key, organiser_only

Heir = Callable[[str], str]  # Given an old key, it gives the key that takes its place.

_EDIT_KEYS, _WATCH_KEYS = ("edit_key", "table_key"), ("watch_key",)
ALL_KEYS = (*_EDIT_KEYS, *_WATCH_KEYS)
_KEYS_SHOWN_BY: dict[Link, tuple[str, ...]] = {"edit": ALL_KEYS, "watch": _WATCH_KEYS}


def _random_heir(_old: str) -> str:
    return new_key()


def _renew(
    connection: Connection,
    table: Table,
    which: ColumnElement[bool],
    keys: Sequence[str],
    heir: Heir = _random_heir,
) -> None:
    """Give these rows new keys, and note the old ones as dead."""
    names = [name for name in keys if name in table.c]
    query = select(table.c.id, *(table.c[name] for name in names)).where(which).with_for_update()
    rows = connection.execute(query).mappings().all()
    if not rows:
        return
    tombstones.add(connection, "link", (digest(row[n]) for row in rows for n in names if row[n]))
    renewed = [
        {"row": row["id"]} | {name: row[name] and heir(row[name]) for name in names} for row in rows
    ]
    connection.execute(table.update().where(table.c.id == bindparam("row")), renewed)


def _renew_all(connection: Connection, reach: Reach, heir: Heir) -> None:
    for link, keys in _KEYS_SHOWN_BY.items():
        for table, reached in ((events, reach.events), (matches, reach.matches)):
            ids = [id for id in reached if reached[id] == link]
            _renew(connection, table, table.c.id.in_(ids), keys, heir)
    # An earlier match keeps its links, so it must stop leading to its rematch's new ones.
    leads_here = matches.c.rematch_id.in_(reach.matches) & matches.c.id.not_in(reach.matches)
    connection.execute(matches.update().where(leads_here).values(rematch_id=None))


def replace_of_match(
    database: Database, key: str, heir: Heir = _random_heir, request_id: str | None = None
) -> str:
    """Replace a match's links, and all that they lead to. Returns the new edit key."""

    def make(connection: Connection) -> Made:
        event_id = by_key(connection, key).event_id
        if event_id:
            organising.lock(connection, event_id)  # First, as every change of an event does.
        stored = saves.locked(connection, key)
        if stored.numbers_only:
            raise organiser_only()
        reach = Reach(connection)
        reach.add_match(stored.id, "edit")
        reach.add_earlier_evenings(stored)
        _renew_all(connection, reach, heir)
        return Made(_edit_key(connection, matches, stored.id))

    return once(database, request_id, make).key


def replace_of_event(
    database: Database, key: str, heir: Heir = _random_heir, request_id: str | None = None
) -> str:
    """Replace an event's links, and those of its matches. Returns the new edit key."""

    def make(connection: Connection) -> Made:
        organising.lock(connection, row_of(connection, key).id)
        id = row_of(connection, key, to_edit=True).id
        reach = Reach(connection)
        reach.add_event(id, "edit")
        _renew_all(connection, reach, heir)
        return Made(_edit_key(connection, events, id))

    return once(database, request_id, make).key


def replace_of_scorebook(
    database: Database,
    key: str,
    link: Link,
    heir: Heir = _random_heir,
    request_id: str | None = None,
    *,
    spare_matches: bool = False,
    spare_watchers: bool = False,
) -> str:
    """Replace a scorebook's link, and the links that it showed. Returns its edit key."""
    keys = _EDIT_KEYS if link == "edit" and spare_watchers else _KEYS_SHOWN_BY[link]

    def make(connection: Connection) -> Made:
        advisory_lock(connection, key)
        book, books = scorebooks.by_key(connection, key, to_edit=True), schema.scorebooks
        own_key = _edit_key(connection, books, book.id)

        def heir_here(old: str) -> str:
            """The key that was used may be that of a scorebook which was joined into this one."""
            return heir(key if old == own_key else old)

        _renew(connection, books, books.c.id == book.id, keys, heir_here)
        _renew(connection, books, books.c.joined_to == book.id, keys)
        for table in () if spare_matches else (events, matches):
            _renew(connection, table, table.c.scorebook_id == book.id, keys)
        return Made(_edit_key(connection, books, book.id) if link == "edit" else key)

    return once(database, request_id, make).key


def _edit_key(connection: Connection, table: Table, id: str) -> str:
    return str(connection.scalar(select(table.c.edit_key).filter_by(id=id)))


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
            # A match whose links were replaced must not be reached from the one before it.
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
