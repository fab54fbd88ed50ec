"""Replacing the links of a match, an event or a scorebook.

A link holds a secret key. An old link stops working at once, and so does every link that it led to.
Each old key leaves a tombstone, a note of its digest, so that no restore revives it.

An edit key allows changes, and a watch key only shows. A match of a tournament or a league also has
a table key, which changes only numbers. A `Reach` collects the ids of the matches and events that a
link leads to, each with "edit" or "watch" for the access that it gives. `once` runs `make` in a
transaction, and gives a repeat of the request the same answer.
"""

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
from calculator.storage.rooms import rooms

# A function that is given an old key, and returns the key that takes its place. The site derives it
# from a secret in the browser's cookie, so that the browser finds it even if the answer is lost.
Heir = Callable[[str], str]

_EDIT_KEYS = ("edit_key", "table_key")
_WATCH_KEYS = ("watch_key",)
ALL_KEYS = (*_EDIT_KEYS, *_WATCH_KEYS)
# The keys that the holder of each kind of link can see, and that are replaced with it.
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
    """Replace the columns `keys` in the rows of a table that meet the condition `which`.

    Each old key gets a tombstone. A key that the table or the row does not have is skipped.
    """
    names = [name for name in keys if name in table.c]
    query = select(table.c.id, *(table.c[name] for name in names)).where(which).with_for_update()
    rows = connection.execute(query).mappings().all()
    if not rows:
        return
    old_keys = [row[name] for row in rows for name in names if row[name]]
    tombstones.add(connection, "link", map(digest, old_keys))
    renewed = []
    for row in rows:
        new_keys = {name: heir(row[name]) if row[name] else None for name in names}
        renewed.append({"row": row["id"]} | new_keys)
    connection.execute(table.update().where(table.c.id == bindparam("row")), renewed)
    if table is matches:
        rooms.note_new_links(connection, select(matches.c.id).where(which))


def _renew_all(connection: Connection, reach: Reach, heir: Heir) -> None:
    """Replace the keys of all the events and matches that a link leads to."""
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
            # The event is locked before its match, as in every change of an event.
            organising.lock(connection, event_id)
        stored = saves.locked(connection, key)
        # `numbers_only` says that `key` is the table key.
        if stored.numbers_only:
            raise organiser_only()
        reach = Reach(connection)
        reach.add_match(stored.id, "edit")
        # The link has also led to any evening that the match has since been taken out of.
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
        # Read it again, as the key may have been replaced while this waited for the lock.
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
    """Replace a scorebook's edit or watch link, and the links that it showed.

    `spare_matches` keeps the links of its matches and events. `spare_watchers` keeps the watch
    links when the edit link is replaced. Returns the scorebook's edit key as it now is.
    """
    keys = _EDIT_KEYS if link == "edit" and spare_watchers else _KEYS_SHOWN_BY[link]

    def make(connection: Connection) -> Made:
        advisory_lock(connection, key)
        books = schema.scorebooks
        book = scorebooks.by_key(connection, key, to_edit=True)
        own_key = _edit_key(connection, books, book.id)

        def heir_here(old: str) -> str:
            # The browser looks for the heir of the key that it used. That may be the key of a
            # scorebook which was joined to this one.
            return heir(key if old == own_key else old)

        _renew(connection, books, books.c.id == book.id, keys, heir_here)
        # The keys of a scorebook that was joined to this one open this one too.
        _renew(connection, books, books.c.joined_to == book.id, keys)
        if not spare_matches:
            for table in (events, matches):
                _renew(connection, table, table.c.scorebook_id == book.id, keys)
        return Made(_edit_key(connection, books, book.id) if link == "edit" else key)

    return once(database, request_id, make).key


def _edit_key(connection: Connection, table: Table, id: str) -> str:
    return str(connection.scalar(select(table.c.edit_key).filter_by(id=id)))


class DeadLinks:
    """The dead keys in a restore: those replaced in the backup's database or the live one."""

    def __init__(self, source: Connection, target: Connection) -> None:
        """Read both sides' tombstones, and copy those of the backup, `source`, into `target`."""
        ours = tombstones.all_of(target, "link")
        theirs = tombstones.all_of(source, "link")
        tombstones.put(target, "link", {id: at for id, at in theirs.items() if id not in ours})
        self._digests = ours.keys() | theirs.keys()

    def _is_dead(self, key: str | None) -> bool:
        return bool(self._digests and key and digest(key) in self._digests)

    def living_keys(self, row: Mapping[Any, Any], other: Mapping[str, Any] = {}) -> dict[str, str]:
        """A replacement for each dead key of a row, by column.

        The replacement is the key in the `other` side's row if that one is alive, or else is new.
        """
        replacements = {}
        for name in ALL_KEYS:
            if self._is_dead(row.get(name)):
                key = other.get(name)
                replacements[name] = key if key and not self._is_dead(key) else new_key()
        return replacements

    def replace_in(
        self, target: Connection, table: Table, row: Any, theirs: Mapping[str, Any] = {}
    ) -> None:
        """Replace the dead keys of a stored row. `theirs` is the backup's row, if it has one."""
        if keys := self.living_keys(row._mapping, theirs):
            target.execute(table.update().filter_by(id=row.id), keys)
            # A match whose links were replaced must not be reached from the one before it.
            if table is matches and {"edit_key", "watch_key"} <= keys.keys():
                stop_offering(target, row.id)

    def replace_the_rest(self, database: Database) -> None:
        """Replace every dead key that is left, which is in a row that the backup does not have."""
        if not self._digests:
            return
        for table in (schema.scorebooks, events, matches):
            query = select(table.c.id, *(table.c[name] for name in ALL_KEYS if name in table.c))
            with database.reading() as connection:
                rows = [row for row in connection.execute(query) if self.living_keys(row._mapping)]
            database.in_turns(rows, partial(self._replace_own, table))

    def _replace_own(self, table: Table, target: Connection, row: Any) -> None:
        self.replace_in(target, table, row)
