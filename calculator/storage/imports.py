"""Storing the matches of a file: all of them or none, and none twice."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection, select

from calculator.files.scorebook_file import MatchRecord
from calculator.storage import scorebooks
from calculator.storage.creation import Rows, insert, new_rows
from calculator.storage.database import Database, advisory_lock
from calculator.storage.schema import matches, now
from calculator.storage.scorebooks import Scorebook


@dataclass(frozen=True)
class Imported:
    edit_key: str
    is_new: bool


def _prepared(records: Iterable[MatchRecord]) -> list[Rows]:
    """Done before the transaction, so that other tables' saves do not wait for it."""
    start, prepared = now(), []
    for place, record in enumerate(records):
        at = start + timedelta(microseconds=place)  # Keeps the file's order.
        row, first = new_rows(record.match, "", at, action="import", is_example=record.is_example)
        prepared.append((row | {"origin": row["fingerprint"]}, first))
    return prepared


def _outcomes(connection: Connection, book: Scorebook, prepared: list[Rows]) -> list[Imported]:
    """A match is there already if one is the same now, or was when it was imported.

    Each stored match answers for one of the file's, so a file's own twins are both kept.
    """
    query = select(matches.c.edit_key, matches.c.origin, matches.c.fingerprint)
    query = query.where(matches.c.scorebook_id == book.id, ~matches.c.deleted)
    keys: defaultdict[object, list[str]] = defaultdict(list)
    for stored in connection.execute(query):
        for mark in {stored.origin, stored.fingerprint}:
            keys[mark].append(stored.edit_key)
    used, outcomes = set(), []
    for row, _first in prepared:
        twins = keys[row["fingerprint"]]
        while twins and twins[-1] in used:
            twins.pop()
        outcomes.append(Imported(twins[-1] if twins else str(row["edit_key"]), is_new=not twins))
        used.add(outcomes[-1].edit_key)
    return outcomes


def count_known(database: Database, book: Scorebook, records: Iterable[MatchRecord]) -> int:
    prepared = _prepared(records)
    with database.reading() as connection:
        return sum(not outcome.is_new for outcome in _outcomes(connection, book, prepared))


def store(
    database: Database, book: Scorebook | None, records: Iterable[MatchRecord]
) -> tuple[Scorebook, list[Imported]]:
    prepared = _prepared(records)
    with database.writing() as connection:
        book = book or scorebooks.add(connection)
        advisory_lock(connection, book.id)
        outcomes = _outcomes(connection, book, prepared)
        new = [rows for rows, outcome in zip(prepared, outcomes, strict=True) if outcome.is_new]
        insert(connection, [(row | {"scorebook_id": book.id}, first) for row, first in new])
    return book, outcomes
