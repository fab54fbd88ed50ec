"""Whether a copy of the database is whole, and saving what is sound of one that is not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Select, bindparam, exc, select

from calculator.scoring.result import score
from calculator.storage import scorebooks as books_store
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import (
    events,
    games,
    is_staging,
    matches,
    metadata,
    revisions,
    scorebooks,
)
from calculator.storage.events import events as event_store
from calculator.storage.events import organising
from calculator.storage.matches import games as game_store
from calculator.storage.matches.matches import can_be_read, parse
from calculator.storage.matches.summary import in_words, summary

Record = dict[str, Any]

_HISTORY = select(revisions).where(revisions.c.match_id == bindparam("id")).order_by("number")
_MATCH = select(matches).where(matches.c.id == bindparam("id"))
REAL_MATCHES = select(matches).where(~is_staging(matches.c.scorebook_id))
OTHER_TABLES = [t for t in metadata.sorted_tables if t not in (scorebooks, matches, revisions)]


def history_of(connection: Connection, id: str) -> list[Record]:
    return [row._asdict() for row in connection.execute(_HISTORY, {"id": id})]


def is_readable(revision: Record, match: Record) -> bool:
    """Only the newest revision has a fingerprint to be held against."""
    is_newest = revision["number"] == match["revision"]
    if not can_be_read(parse, revision["content"]):
        return False
    return not is_newest or digest(revision["content"]) == match["fingerprint"]


@dataclass(frozen=True)
class Damaged:
    """A row that cannot be read. `id` is a match's or an event's, and `name` says which it is."""

    kind: Literal["match", "event", "cards"]
    id: str
    name: str

    def __str__(self) -> str:
        beginnings = {"match": "", "event": "an event of ", "cards": "the cards of "}
        return beginnings[self.kind] + self.name


def damaged_rows(connection: Connection, book_id: str | None = None) -> Iterator[Damaged]:
    """All that is damaged in a database, or in one of its scorebooks.

    SQLite's own check finds broken pages, but not missing rows or changed text.
    """
    in_the_book = {"scorebook_id": book_id} if book_id else {}
    its_matches = REAL_MATCHES.filter_by(**in_the_book)
    for row in connection.execute(its_matches).all():
        match, history = row._asdict(), history_of(connection, row.id)
        if len(history) != row.revision or not all(is_readable(each, match) for each in history):
            yield Damaged("match", row.id, in_words(row))
    for row in connection.execute(select(events).filter_by(**in_the_book)).all():
        if not event_store.is_readable(row.content):
            yield Damaged("event", row.id, f"{row.created_at:%Y-%m-%d}")
    for row in connection.execute(its_matches.join(games).add_columns(games.c.content)).all():
        if not game_store.is_readable(row.content):
            yield Damaged("cards", row.id, in_words(row))


def _as_far_as_possible(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Any]:
    rows: list[Any] = []
    with suppress(exc.DatabaseError, ValueError, TypeError):
        for row in connection.execute(query):
            rows.append(row)
    return rows


def sound_part(match: Record, history: Sequence[Record]) -> tuple[Record, list[Record]] | None:
    """A match's row and history without what is damaged, or None if nothing is left.

    The history ends at its last sound revision. In a gap, the one before stands twice.
    """
    sound = {each["number"]: each for each in history if is_readable(each, match)}
    if not sound:
        return None
    mended, before = [], sound[min(sound)]
    for number in range(1, max(sound) + 1):
        stand_in = {"number": number, "request_id": None, "undo_to": None, "redo_to": None}
        before = sound.get(number) or before | stand_in
        mended.append(before)
    content, day = before["content"], match["created_at"].date()
    return match | summary(score(parse(content)), content, day) | {"revision": len(mended)}, mended


def _is_worth_saving(target: Connection, game: Any) -> bool:
    has_its_match = target.execute(_MATCH, {"id": game.match_id}).first()
    return bool(has_its_match) and game_store.is_readable(game.content)


def salvage(source: Connection, target: Connection) -> list[str]:
    """Copy all that can be read. Returns a line on each match that has lost something."""
    books = [row._asdict() for row in _as_far_as_possible(source, select(scorebooks))]
    for book in books:
        target.execute(scorebooks.insert(), book)
    known, lines = {book["id"] for book in books}, []
    # If a page of one table or index is broken, the other may still name the match.
    ids = (select(matches.c.id), select(revisions.c.match_id).distinct())
    for id in sorted({id for query in ids for (id,) in _as_far_as_possible(source, query)}):
        rows = _as_far_as_possible(source, _MATCH.params(id=id))
        history = [row._asdict() for row in _as_far_as_possible(source, _HISTORY.params(id=id))]
        mended = sound_part(rows[0]._asdict(), history) if rows else None
        name = in_words(rows[0]) if rows else id
        if not mended:
            lines.append(f"The match {name} is lost.")
            continue
        match, kept = mended
        if match["scorebook_id"] not in known:
            known.add(books_store.add(target, id=match["scorebook_id"]).id)
            lines.append(f"The scorebook of the match {name} has lost its name and its links.")
        target.execute(matches.insert(), match)
        target.execute(revisions.insert(), kept)
        if lost := rows[0].revision - len(kept):
            lines.append(f"The match {name} has lost its last changes: {lost}.")
        elif kept != history:
            lines.append(f"The match {name} has lost part of its history.")
    for table in OTHER_TABLES:
        for row in _as_far_as_possible(source, select(table)):
            if table is events and not event_store.is_readable(row.content):
                lines.append(f"An event of {row.created_at:%Y-%m-%d} is lost. Its matches stay.")
                organising.tie_matches(target, row.id, None)
            elif table is games and not _is_worth_saving(target, row):
                lines.append("The cards of a practice match are lost.")
            elif "scorebook_id" not in table.c or row.scorebook_id in known:
                target.execute(table.insert(), row._asdict())
    return lines
