"""Storing a match exactly once, however late and however often it is sent.

The answer holds keys, so the request's id is a secret, and only its digest is stored.
"""

from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from calculator.game.errors import N_, Refusal
from calculator.game.match import Match
from calculator.storage import scorebooks
from calculator.storage.creation import insert, new_rows
from calculator.storage.database import Database, advisory_lock
from calculator.storage.matches import NEWEST, StoredMatch, by_key, from_row
from calculator.storage.schema import creations, matches, now
from calculator.storage.scorebooks import Scorebook
from calculator.storage.summary import digest


class Created(NamedTuple):
    """`book` is None if the request has no right to the scorebook's link."""

    stored: StoredMatch
    book: Scorebook | None


def _links(stored: StoredMatch) -> str:
    return digest(f"{stored.edit_key} {stored.watch_key}")


def _replaced() -> Refusal:
    problem = N_("This match was stored, but it has been erased or its links replaced.")
    return Refusal("links_replaced", problem)


def _earlier(connection: Connection, secret: str) -> Created | None:
    made = connection.execute(select(creations).filter_by(request=digest(secret))).first()
    if not made:
        return None
    row = connection.execute(NEWEST.where(matches.c.id == made.made_id)).first()
    if not row or _links(stored := from_row(row, may_edit=True)) != made.links:
        raise _replaced()
    book = scorebooks.by_id(connection, stored.scorebook_id)
    return Created(stored, book if digest(book.key) == made.scorebook_link else None)


def earlier(database: Database, secret: str) -> Created | None:
    """What a request with this id has made, if it has come before."""
    with database.reading() as connection:
        return _earlier(connection, secret)


def has_come(database: Database, secret: str) -> bool:
    with database.reading() as connection:
        return bool(
            connection.scalar(select(creations.c.request).filter_by(request=digest(secret)))
        )


def note(connection: Connection, secret: str) -> bool:
    """Remember a request that leaves nothing to know it by. False if it has come before."""
    advisory_lock(connection, request := digest(secret))
    if connection.scalar(select(creations.c.request).filter_by(request=request)):
        return False
    nothing = dict.fromkeys(("made_id", "links", "scorebook_link"), "")
    connection.execute(creations.insert(), nothing | {"request": request})
    return True


def store(
    database: Database,
    secret: str,
    match: Match,
    place: Scorebook | StoredMatch | None,
    **columns: Any,
) -> Created:
    """Store it in a scorebook, as the rematch of a match, or with no `place` in a new scorebook."""
    with database.writing() as connection:
        advisory_lock(connection, digest(secret))
        if repeat := _earlier(connection, secret):
            return repeat
        if isinstance(place, StoredMatch):
            book, book_id = None, place.scorebook_id
        else:
            book = place or scorebooks.add(connection)
            book_id = book.id
        row, first = new_rows(match, book_id, now(), **columns)
        if connection.scalar(select(matches.c.id).filter_by(id=row["id"])):
            raise _replaced()
        insert(connection, [(row, first)])
        stored = by_key(connection, str(row["edit_key"]))
        if isinstance(place, StoredMatch):
            follow = matches.update().filter_by(id=place.id)
            connection.execute(follow.values(rematch_id=stored.id, updated_at=now()))
        made = {"request": digest(secret), "made_id": stored.id, "links": _links(stored)}
        connection.execute(
            creations.insert(), made | {"scorebook_link": digest(book.key) if book else ""}
        )
        return Created(stored, book)
