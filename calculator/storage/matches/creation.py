"""Storing new matches.

A match has a row in `matches`, and a row in `revisions` for each of its versions. Its `file_id`
names it in exported files, and is the same in every copy of it. Its keys are the secrets in its
links. A `book` is a scorebook.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from calculator.scoring.match import Match
from calculator.scoring.result import score
from calculator.storage import scorebooks
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.once import Made, links_replaced, once
from calculator.storage.database.schema import matches, new_key, now, revisions
from calculator.storage.matches.matches import StoredMatch, by_key, text_to_store
from calculator.storage.matches.summary import summary
from calculator.storage.scorebooks import Scorebook

Rows = tuple[dict[str, object], dict[str, object]]  # A match's row, and its first revision's.

IMPORTED = "imported"  # The outcome of `start` if an import had stored the match already.


def new_rows(
    match: Match, scorebook_id: str, at: datetime, *, action: str = "start", **columns: object
) -> Rows:
    """The rows for a new match and its first revision. `columns` override the match's defaults.

    `action` is the first revision's label on the history page.
    """
    id = columns.get("id") or new_key()
    content = text_to_store(match)
    row = {
        "id": id,
        "file_id": id,
        "scorebook_id": scorebook_id,
        "edit_key": new_key(),
        "watch_key": new_key(),
        "is_example": False,
        "imported_as": None,
        "deleted": False,
        "event_id": None,
        "table_key": None,
        "revision": 1,
        "created_at": at,
        "updated_at": at,
    }
    row |= summary(score(match), content, at.date())
    row |= columns
    first_revision = {
        "match_id": id,
        "number": 1,
        # This changes only when a round is removed or inserted.
        "numbering": 1,
        "action": action,
        "saved_at": at,
        "content": content,
    }
    return row, first_revision


def insert(connection: Connection, rows: Sequence[Rows]) -> None:
    if rows:
        connection.execute(matches.insert(), [match for match, _first in rows])
        connection.execute(revisions.insert(), [first for _match, first in rows])


def _was_ever_used(connection: Connection, id: str) -> bool:
    """Whether a match has this id, or had it before it was erased."""
    if connection.scalar(select(matches.c.id).filter_by(id=id)):
        return True
    return tombstones.time_of(connection, "match", id) is not None


def add(connection: Connection, match: Match, book_id: str, **columns: Any) -> StoredMatch:
    """Insert a new match, and return it with its edit key.

    A phone chooses the `id` of a match that it begins. An id that has been used before is refused.
    """
    id = columns.get("id")
    if id and _was_ever_used(connection, id):
        # This says that the match was stored before, and has been removed or has new links.
        raise links_replaced()
    row, first_revision = new_rows(match, book_id, now(), **columns)
    if id:
        row["file_id"] = file_ids.free_in(connection, matches, book_id, id)
    insert(connection, [(row, first_revision)])
    return by_key(connection, str(row["edit_key"]))


def imported_copy(connection: Connection, book_id: str, id: str) -> StoredMatch | None:
    """The scorebook's imported copy of the match with this id, if it has one.

    A match that a phone began may reach its scorebook in a file before the phone sends it.
    """
    query = select(matches.c.edit_key).filter_by(scorebook_id=book_id, file_id=id, deleted=False)
    key = connection.scalar(query.where(matches.c.id != id))
    return by_key(connection, key) if key else None


def start(
    database: Database,
    match: Match,
    book: Scorebook | None,
    *,
    request_id: str | None = None,
    **columns: Any,
) -> Made:
    """Store a match, in a new scorebook if none is given. A repeated request stores nothing.

    The answer has the match's edit key, and then the scorebook's.
    """

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection)
        # The scorebook may just have been joined to another, which then gets the match.
        book_id = scorebooks.present_id(connection, into.id)
        # Only those who watch this scorebook need to hear of the change.
        changes_only(connection, book_id)
        if "id" in columns:
            copy = imported_copy(connection, book_id, columns["id"])
            if copy:
                return Made(copy.key, into.key, IMPORTED)
        stored = add(connection, match, book_id, **columns)
        return Made(stored.key, into.key)

    return once(database, request_id, make)
