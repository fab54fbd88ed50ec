"""Storing new matches."""

from collections.abc import Callable, Sequence
from datetime import datetime

from sqlalchemy import Connection, select

from calculator.game.match import Match
from calculator.game.result import score
from calculator.storage import scorebooks
from calculator.storage.database import Database, advisory_lock
from calculator.storage.matches import StoredMatch, by_key
from calculator.storage.schema import matches, new_key, now, revisions
from calculator.storage.scorebooks import REPEATS_WITHIN, Scorebook
from calculator.storage.summary import content_of, digest, summary

Rows = tuple[dict[str, object], dict[str, object]]


def new_rows(
    match: Match, scorebook_id: str, at: datetime, *, action: str = "start", **columns: object
) -> Rows:
    """A new match's row, and that of its first revision."""
    id, content = columns.get("id") or new_key(), content_of(match)
    row = {
        "id": id,
        "scorebook_id": scorebook_id,
        "edit_key": new_key(),
        "watch_key": new_key(),
        "is_example": False,
        "origin": None,
        "deleted": False,
        "event_id": None,
        "table_key": None,
        "revision": 1,
        "created_at": at,
        "updated_at": at,
    }
    first = {"match_id": id, "number": 1, "numbering": 1, "action": action, "saved_at": at}
    return row | summary(score(match), content, at.date()) | columns, first | {"content": content}


def insert(connection: Connection, rows: Sequence[Rows]) -> None:
    if rows:
        connection.execute(matches.insert(), [match for match, _first in rows])
        connection.execute(revisions.insert(), [first for _match, first in rows])


def start(
    database: Database,
    match: Match,
    book: Scorebook | None,
    *,
    request_id: str | None = None,
    is_example: bool = False,
    beside: Callable[[Connection, StoredMatch], None] = lambda _connection, _stored: None,
) -> tuple[Scorebook, StoredMatch]:
    """Store a match, in a new scorebook if none is given. A repeated request stores nothing.

    `beside` stores whatever else belongs to the match, in the same transaction.
    """
    origin = request_id and digest(request_id)
    with database.writing() as connection:
        if origin:
            advisory_lock(connection, origin)
            again = select(matches.c.edit_key).where(
                matches.c.origin == origin, matches.c.created_at > now() - REPEATS_WITHIN
            )
            if key := connection.scalar(again):
                stored = by_key(connection, key)
                return book or scorebooks.by_id(connection, stored.scorebook_id), stored
        book = book or scorebooks.add(connection)
        rows = new_rows(match, book.id, now(), origin=origin, is_example=is_example)
        insert(connection, [rows])
        beside(connection, stored := by_key(connection, str(rows[0]["edit_key"])))
        return book, stored
