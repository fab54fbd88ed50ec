"""Carrying out a request once, however late and however often it is sent.

A phone that gets no answer sends its request again, with the same request id. `once` does the work
the first time, and records the answer in the table `creations`, in the same transaction. A repeat
finds that record and gets the same answer.

An answer holds keys, the secrets in links that give access. So a request id is a secret too, and
the record holds only digests of the id and of the keys. A repeat reads the keys from the match,
event or scorebook itself, and is refused if they have been replaced since.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Table, bindparam, select, union_all

from calculator.files.decoding import parse_stored_json
from calculator.files.match_file import compact
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import creations, events, matches, scorebooks


class Made(NamedTuple):
    """The answer to a request, which `once` can give again to a repeat."""

    # The edit key of the match, event or scorebook that the answer leads to, if any.
    key: str = ""
    # The edit key of that thing's scorebook, if the request has a right to it.
    book_key: str = ""
    # Any other JSON that the answer needs. It is kept for good, so it must hold no name or key.
    outcome: Any = None


def _query_by(column: str) -> Any:
    """A query for the match, event or scorebook that has the parameter `value` in this column."""

    def in_table(table: Table, book_id: Column[str]) -> Any:
        query = select(table.c.id, table.c.edit_key, table.c.watch_key, book_id.label("book_id"))
        return query.where(table.c[column] == bindparam("value"))

    return union_all(
        in_table(matches, matches.c.scorebook_id),
        in_table(events, events.c.scorebook_id),
        in_table(scorebooks, scorebooks.c.id),
    )


_BY_ID = _query_by("id")
_BY_EDIT_KEY = _query_by("edit_key")


def _digest_of_keys(row: Any) -> str:
    """A digest that changes when either key of a match, event or scorebook is replaced."""
    return digest(f"{row.edit_key} {row.watch_key}")


def links_replaced() -> Refusal:
    """The refusal of a repeat whose first answer no longer leads anywhere."""
    problem = N_("This was stored before, but it has since been removed or its links replaced.")
    return Refusal("links_replaced", problem)


def _book_key_if_given(connection: Connection, book_id: str, given_digest: str) -> str:
    """The scorebook's edit key, if the first answer gave that very key. Otherwise ""."""
    query = select(scorebooks.c.edit_key).filter_by(id=book_id)
    book_key: str = connection.execute(query).scalar_one()
    if digest(book_key) != given_digest:
        return ""  # The scorebook's link was replaced since, or was never given.
    return book_key


def _recorded_answer(connection: Connection, request_id: str) -> Made | None:
    """The answer that this request got before, or None if the request is new.

    Raises `links_replaced` if what the answer led to is gone, or has other keys now.
    """
    query = select(creations).filter_by(request=digest(request_id))
    recorded = connection.execute(query).first()
    if recorded is None:
        return None
    outcome = parse_stored_json(recorded.outcome or "null")
    if not recorded.made_id:  # The answer had no key.
        return Made(outcome=outcome)
    # A phone chooses the ids of its matches and evenings, so two tables may hold the same id.
    for row in connection.execute(_BY_ID, {"value": recorded.made_id}).all():
        if _digest_of_keys(row) == recorded.links:
            book_key = _book_key_if_given(connection, row.book_id, recorded.scorebook_link)
            return Made(row.edit_key, book_key, outcome)
    raise links_replaced()


def record(connection: Connection, request_id: str, made: Made) -> None:
    """Note that a request has been carried out, and what its answer was."""
    made_id = ""
    links = ""
    if made.key:
        row = connection.execute(_BY_EDIT_KEY, {"value": made.key}).one()
        made_id = row.id
        links = _digest_of_keys(row)
    values = {
        "request": digest(request_id),
        "made_id": made_id,
        "links": links,
        "scorebook_link": digest(made.book_key) if made.book_key else "",
        "outcome": None if made.outcome is None else compact(made.outcome),
    }
    connection.execute(creations.insert(), values)


def once(database: Database, request_id: str | None, make: Callable[[Connection], Made]) -> Made:
    """Run `make` in one transaction and return its answer, or else the answer recorded for this id.

    Without a request id, `make` always runs. If it raises, nothing is stored or recorded, so the
    request can be tried again.
    """
    with database.writing() as connection:
        if not request_id:
            return make(connection)
        # If two copies of a request arrive together, the second waits here for the first.
        advisory_lock(connection, request_id)
        made = _recorded_answer(connection, request_id)
        if made is None:
            made = make(connection)
            record(connection, request_id, made)
        return made


def earlier(database: Database, request_id: str | None) -> Made | None:
    """The answer that `once` would give to this request as a repeat, or None if it is new.

    A caller asks this first if it has checks of its own that a repeat might fail.
    """
    if not request_id:
        return None
    with database.reading() as connection:
        return _recorded_answer(connection, request_id)
