"""Doing a thing once, however late and however often its request is sent.

A repeat gets the first request's answer. That answer holds keys, so a request's id is a secret,
and only its digest is stored. Once the links have been replaced, a repeat gets no key.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, union_all

from calculator.files.decoding import parse_stored_json
from calculator.files.match_file import compact
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database import schema
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import creations


class Made(NamedTuple):
    """`key` is the edit key of the match, event or scorebook that the answer leads to.

    `book_key` is the edit key of its scorebook, if the request has a right to that. `outcome` is
    any JSON that the answer needs. It is kept for good, so it holds no name and no key.
    """

    key: str = ""
    book_key: str = ""
    outcome: Any = None


def _with_links(column: str) -> Any:
    return union_all(
        *(
            select(table.c.id, table.c.edit_key, table.c.watch_key, book.label("book_id")).where(
                table.c[column] == bindparam("value")
            )
            for table, book in (
                (schema.matches, schema.matches.c.scorebook_id),
                (schema.events, schema.events.c.scorebook_id),
                (schema.scorebooks, schema.scorebooks.c.id),
            )
        )
    )


_BY_ID, _BY_KEY = _with_links("id"), _with_links("edit_key")


def _links(row: Any) -> str:
    return digest(f"{row.edit_key} {row.watch_key}")


def links_replaced() -> Refusal:
    problem = N_("This was stored before, but it has since been removed or its links replaced.")
    return Refusal("links_replaced", problem)


def _earlier(connection: Connection, request_id: str) -> Made | None:
    query = select(creations).filter_by(request=digest(request_id))
    if not (noted := connection.execute(query).first()):
        return None
    outcome = parse_stored_json(noted.outcome or "null")
    if not noted.made_id:
        return Made(outcome=outcome)
    for row in connection.execute(_BY_ID, {"value": noted.made_id}).all():
        if _links(row) == noted.links:
            book = select(schema.scorebooks.c.edit_key).filter_by(id=row.book_id)
            book_key = connection.execute(book).scalar_one()
            if digest(book_key) != noted.scorebook_link:
                book_key = ""  # The scorebook's link was replaced since, or was never given.
            return Made(row.edit_key, book_key, outcome)
    raise links_replaced()


def record(connection: Connection, request_id: str, made: Made) -> None:
    """Note that a request has been carried out, and what its answer was."""
    row = connection.execute(_BY_KEY, {"value": made.key}).one() if made.key else None
    values = {
        "request": digest(request_id),
        "made_id": row.id if row else "",
        "links": _links(row) if row else "",
        "scorebook_link": made.book_key and digest(made.book_key),
        "outcome": None if made.outcome is None else compact(made.outcome),
    }
    connection.execute(creations.insert(), values)


def once(database: Database, request_id: str | None, make: Callable[[Connection], Made]) -> Made:
    """Run `make` in one transaction, unless a request with this id has run it before."""
    with database.writing() as connection:
        if not request_id:
            return make(connection)
        advisory_lock(connection, request_id)
        made = _earlier(connection, request_id)
        if made is None:
            made = make(connection)
            record(connection, request_id, made)
        return made


def earlier(database: Database, request_id: str | None) -> Made | None:
    """What `once` would answer a repeat with, for a caller whose own checks a repeat may fail."""
    if not request_id:
        return None
    with database.reading() as connection:
        return _earlier(connection, request_id)
