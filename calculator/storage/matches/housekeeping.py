"""Erasing a match, and moving it to another scorebook.

Deleting only hides a match, and can be undone. Erasing removes a deleted match for good.

A key is the secret in a link, and `book` is a scorebook. A file id names a match in every copy of
it, and is unique within a scorebook. `once` runs `make` in a transaction, and gives a repeat of the
request the same answer without running it again.
"""

from collections.abc import Collection

from sqlalchemy import Connection, select

from calculator.scoring.errors import N_, Refusal
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.connections import Database
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import games, matches, now, revisions, rooms
from calculator.storage.matches.matches import StoredMatch, organiser_only
from calculator.storage.matches.saves import locked
from calculator.storage.scorebooks import Scorebook, present_id


def set_columns(connection: Connection, id: str, **columns: object) -> None:
    """Update a match's row without making a revision. `updated_at` is now, unless it is given."""
    connection.execute(matches.update().filter_by(id=id), {"updated_at": now()} | columns)


def stop_offering(connection: Connection, id: str) -> None:
    """Cut a match off from the one before it, whose links would lead on to this rematch's links."""
    connection.execute(matches.update().filter_by(rematch_id=id).values(rematch_id=None))


def on_its_own(connection: Connection, key: str, *, even_deleted: bool = False) -> StoredMatch:
    """Lock the match of an edit key, and refuse it if it is part of an event.

    A match that was deleted from an evening no longer counts as part of it.
    """
    stored = locked(connection, key, even_deleted=even_deleted)
    # Only a match of a tournament or a league has a `table_key`, which changes only numbers.
    # `numbers_only` says that `key` is that one.
    if stored.numbers_only:
        raise organiser_only()
    if stored.event_id and (stored.table_key or not stored.deleted):
        problem = N_("This match is part of an event. Go on from the event’s page.")
        raise Refusal("in_an_event", problem)
    return stored


def delete_rows(connection: Connection, ids: Collection[str]) -> None:
    """Remove matches with their revisions and cards. No tombstone is left: see `erase_all`."""
    connection.execute(rooms.delete().where(rooms.c.id.in_(ids)))  # Their seats go with them.
    for table in (games, revisions):
        connection.execute(table.delete().where(table.c.match_id.in_(ids)))
    connection.execute(matches.delete().where(matches.c.id.in_(ids)))


def erase_all(connection: Connection, ids: Collection[str]) -> None:
    """Remove matches for good, and leave tombstones so that no backup brings them back.

    A tombstone is a note of the match's id, and of when it was erased.
    """
    if ids:
        for id in ids:
            stop_offering(connection, id)
        delete_rows(connection, ids)
        tombstones.add(connection, "match", ids)


def erase(database: Database, key: str, request_id: str | None = None) -> None:
    """Remove a deleted match for good, with its history."""

    def make(connection: Connection) -> Made:
        stored = on_its_own(connection, key, even_deleted=True)
        if not stored.deleted:
            raise Refusal("not_deleted", N_("Only a deleted match can be erased."))
        erase_all(connection, [stored.id])
        return Made()

    once(database, request_id, make)
    # SQLite's log still holds what was erased.
    database.truncate_log()


def set_scorebook(connection: Connection, id: str, book_id: str) -> None:
    """Set the scorebook that a match is in.

    If that scorebook has another copy of the match, this one gets a new file id, and so the two
    become different matches.
    """
    row = connection.execute(select(matches).filter_by(id=id)).one()
    if row.scorebook_id != book_id:
        file_id = file_ids.free_in(connection, matches, book_id, row.file_id)
        set_columns(connection, id, scorebook_id=book_id, file_id=file_id)


def put_in(connection: Connection, stored: StoredMatch, book_id: str) -> None:
    """Move a match to a scorebook, and note where it came from. Its links stay.

    It is cut off from its rematch and from the match before it, as those stay behind in the old
    scorebook.
    """
    if stored.scorebook_id != book_id:
        set_scorebook(connection, stored.id, book_id)
        set_columns(connection, stored.id, rematch_id=None, moved_from=stored.scorebook_id)
        stop_offering(connection, stored.id)


def move(database: Database, key: str, book: Scorebook, request_id: str | None = None) -> bool:
    """Move a match to a scorebook. Returns whether that has another copy of the match."""

    def make(connection: Connection) -> Made:
        into = present_id(connection, book.id)
        stored = on_its_own(connection, key)
        copy = file_ids.row_with(connection, matches, into, stored.file_id)
        put_in(connection, stored, into)
        return Made(outcome=copy not in {None, stored.id})

    return bool(once(database, request_id, make).outcome)
