"""What can be done to a stored match without changing its numbers."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection, select

from calculator.game import changes
from calculator.game.errors import N_, Refusal
from calculator.storage import games, repeats, schema
from calculator.storage.creation import insert, new_rows
from calculator.storage.database import Database, advisory_lock
from calculator.storage.matches import (
    StoredMatch,
    by_key,
    organiser_only,
    rematch_of,
)
from calculator.storage.saves import locked
from calculator.storage.schema import matches, new_key, now, revisions
from calculator.storage.scorebooks import Scorebook


def _set(connection: Connection, stored: StoredMatch, **columns: object) -> None:
    update = matches.update().where(matches.c.id == stored.id)
    connection.execute(update.values(updated_at=now(), **columns))


def _stop_offering(connection: Connection, stored: StoredMatch) -> None:
    """The match before a rematch leads to it, and so would give away its links."""
    update = matches.update().where(matches.c.rematch_id == stored.id)
    connection.execute(update.values(rematch_id=None))


def _on_its_own(connection: Connection, key: str, *, even_deleted: bool = False) -> StoredMatch:
    stored = locked(connection, key, even_deleted=even_deleted)
    if stored.numbers_only:
        raise organiser_only()
    if stored.event_id:
        problem = N_("This match is part of an evening or a tournament. Go on from that page.")
        raise Refusal("in_an_event", problem)
    return stored


def set_deleted(database: Database, key: str, deleted: bool) -> None:
    """Deleting only hides a match."""
    with database.writing() as connection:
        stored = _on_its_own(connection, key, even_deleted=True)
        _set(connection, stored, deleted=deleted)


def erase(database: Database, key: str, request_id: str | None = None) -> None:
    """Remove a deleted match for good, with its history."""
    with database.writing() as connection:
        if request_id and not repeats.note(connection, request_id):
            return
        stored = _on_its_own(connection, key, even_deleted=True)
        if not stored.deleted:
            raise Refusal("not_deleted", N_("Only a deleted match can be erased."))
        _stop_offering(connection, stored)
        connection.execute(schema.games.delete().filter_by(match_id=stored.id))
        connection.execute(revisions.delete().where(revisions.c.match_id == stored.id))
        connection.execute(matches.delete().where(matches.c.id == stored.id))
    database.truncate_log()


def move(database: Database, key: str, book: Scorebook) -> None:
    """Its links stay. It is cut off from its rematches, which are now in other hands."""
    with database.writing() as connection:
        stored = _on_its_own(connection, key)
        if stored.scorebook_id != book.id:
            _set(connection, stored, scorebook_id=book.id, rematch_id=None)
            _stop_offering(connection, stored)


def replace_links(database: Database, key: str, edit_key: str | None = None) -> str:
    """Both old keys stop working. Returns the new edit key; if that is in use, this is a repeat."""
    edit_key = edit_key or new_key()
    with database.writing() as connection:
        advisory_lock(connection, edit_key)
        if connection.scalar(select(matches.c.id).filter_by(edit_key=edit_key)):
            return edit_key
        stored = locked(connection, key)
        if stored.numbers_only:
            raise organiser_only()
        table_key = stored.table_key and new_key()
        _set(connection, stored, edit_key=edit_key, watch_key=new_key(), table_key=table_key)
        _stop_offering(connection, stored)
        return edit_key


def rematch(database: Database, key: str, today: date) -> StoredMatch:
    """Start the next match in the same scorebook. Two phones that ask get the same one."""
    with database.writing() as connection:
        stored = _on_its_own(connection, key)
        if (begun := rematch_of(connection, stored)) and not begun.result.finished:
            return begun
        match = changes.rematch(stored, today)
        if played := games.beside(connection, stored):
            match = replace(match, players=played.result.match.players, title=stored.match.title)
        row, first = new_rows(match, stored.scorebook_id, now())
        insert(connection, [(row, first)])
        _set(connection, stored, rematch_id=row["id"])
        following = by_key(connection, str(row["edit_key"]))
        if played:
            games.add(connection, following, played.game.afresh(new_key()))
        return following
