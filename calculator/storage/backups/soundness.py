"""Finding the damaged rows of a database, and copying out all that is still sound.

Sound means not damaged. A match's history is its revisions, numbered from 1, each with the whole
match as text. The match's own row has the newest one's number as `revision`, and the digest of its
text as `fingerprint`. `in_words` describes a match from that row alone. A game is the cards of a
practice match, and a room has those of a match that is played online.
"""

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
    rooms,
    scorebooks,
    seats,
)
from calculator.storage.events import events as event_store
from calculator.storage.events import organising
from calculator.storage.matches import games as game_store
from calculator.storage.matches.matches import can_be_read, parse
from calculator.storage.matches.summary import in_words, summary
from calculator.storage.rooms import rooms as room_store

Record = dict[str, Any]  # A row, by the names of its columns.

_HISTORY = select(revisions).where(revisions.c.match_id == bindparam("id")).order_by("number")
_MATCH = select(matches).where(matches.c.id == bindparam("id"))
# All matches but those of an import that is still being written.
REAL_MATCHES = select(matches).where(~is_staging(matches.c.scorebook_id))
OTHER_TABLES = [t for t in metadata.sorted_tables if t not in (scorebooks, matches, revisions)]


def history_of(connection: Connection, id: str) -> list[Record]:
    """The rows of a match's revisions, oldest first."""
    return [row._asdict() for row in connection.execute(_HISTORY, {"id": id})]


def is_readable(revision: Record, match: Record) -> bool:
    """Whether a revision's text can be parsed. The newest must also fit the match's fingerprint."""
    is_newest = revision["number"] == match["revision"]
    if not can_be_read(parse, revision["content"]):
        return False
    return not is_newest or digest(revision["content"]) == match["fingerprint"]


@dataclass(frozen=True)
class Damaged:
    """A match, an event or a match's cards that cannot be read.

    `id` is the match's or the event's. `name` describes it to the user.
    """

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
        match = row._asdict()
        history = history_of(connection, row.id)
        if len(history) != row.revision or not all(is_readable(each, match) for each in history):
            yield Damaged("match", row.id, in_words(row))
    for row in connection.execute(select(events).filter_by(**in_the_book)).all():
        if not event_store.is_readable(row.content):
            yield Damaged("event", row.id, f"{row.created_at:%Y-%m-%d}")
    for row in connection.execute(its_matches.join(games).add_columns(games.c.content)).all():
        if not game_store.is_readable(row.content):
            yield Damaged("cards", row.id, in_words(row))
    of_rooms = its_matches.join(rooms, rooms.c.id == matches.c.id).add_columns(rooms.c.content)
    for row in connection.execute(of_rooms).all():
        if not room_store.is_readable(row.content):
            yield Damaged("cards", row.id, in_words(row))


def _as_far_as_possible(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Any]:
    """The rows that a query gives before it meets damage."""
    rows: list[Any] = []
    with suppress(exc.DatabaseError, ValueError, TypeError):
        for row in connection.execute(query):
            rows.append(row)
    return rows


def sound_part(match: Record, history: Sequence[Record]) -> tuple[Record, list[Record]] | None:
    """A match's row and history without what is damaged, or None if nothing is left.

    The history ends at its last sound revision. A gap in it is filled with a copy of the sound
    revision before it, or at the start with a copy of the first sound one.
    """
    sound = {each["number"]: each for each in history if is_readable(each, match)}
    if not sound:
        return None
    mended = []
    current = sound[min(sound)]
    for number in range(1, max(sound) + 1):
        if number in sound:
            current = sound[number]
        else:
            stand_in = {"number": number, "request_id": None, "undo_to": None, "redo_to": None}
            current = current | stand_in
        mended.append(current)
    content = current["content"]
    new_summary = summary(score(parse(content)), content, match["created_at"].date())
    return match | new_summary | {"revision": len(mended)}, mended


def _is_worth_saving(target: Connection, game: Any) -> bool:
    """Whether a game can be read, and its match has been saved."""
    has_its_match = target.execute(_MATCH, {"id": game.match_id}).first()
    return bool(has_its_match) and game_store.is_readable(game.content)


def _is_a_whole_room(target: Connection, room: Any) -> bool:
    """Whether a room can be read, and its match has been saved if it has begun one."""
    has_its_match = target.execute(_MATCH, {"id": room.id}).first()
    return bool(has_its_match or not room.started) and room_store.is_readable(room.content)


def _match_ids(source: Connection) -> list[str]:
    """The id of every match that can still be found, sorted."""
    ids: set[str] = set()
    # If a page of one table or index is broken, the other may still name the match.
    for query in (select(matches.c.id), select(revisions.c.match_id).distinct()):
        ids.update(id for (id,) in _as_far_as_possible(source, query))
    return sorted(ids)


def _salvage_match(
    source: Connection, target: Connection, id: str, book_ids: set[str]
) -> list[str]:
    """Copy what is sound of one match. Returns a sentence on each thing that it has lost.

    If its scorebook is not among `book_ids`, a new one is made, and added to them.
    """
    rows = _as_far_as_possible(source, _MATCH.params(id=id))
    history = [row._asdict() for row in _as_far_as_possible(source, _HISTORY.params(id=id))]
    mended = sound_part(rows[0]._asdict(), history) if rows else None
    name = in_words(rows[0]) if rows else id
    if not mended:
        return [f"The match {name} is lost."]
    match, kept = mended
    losses = []
    if match["scorebook_id"] not in book_ids:
        book = books_store.add(target, id=match["scorebook_id"])
        book_ids.add(book.id)
        losses.append(f"The scorebook of the match {name} has lost its name and its links.")
    target.execute(matches.insert(), match)
    target.execute(revisions.insert(), kept)
    lost_changes = rows[0].revision - len(kept)
    if lost_changes:
        losses.append(f"The match {name} has lost its last changes: {lost_changes}.")
    elif kept != history:
        losses.append(f"The match {name} has lost part of its history.")
    return losses


def salvage(source: Connection, target: Connection) -> list[str]:
    """Copy all that can be read into an empty database. Returns a sentence on each loss."""
    books = [row._asdict() for row in _as_far_as_possible(source, select(scorebooks))]
    for book in books:
        target.execute(scorebooks.insert(), book)
    book_ids = {book["id"] for book in books}
    losses = []
    for id in _match_ids(source):
        losses += _salvage_match(source, target, id, book_ids)
    for table in OTHER_TABLES:
        for row in _as_far_as_possible(source, select(table)):
            if table is events and not event_store.is_readable(row.content):
                losses.append(f"An event of {row.created_at:%Y-%m-%d} is lost. Its matches stay.")
                # With None for the event, this frees the matches that were in it.
                organising.tie_matches(target, row.id, None)
            elif table is games and not _is_worth_saving(target, row):
                losses.append("The cards of a practice match are lost.")
            elif table is rooms and not _is_a_whole_room(target, row):
                losses.append("The cards of a match that was played online are lost.")
            elif table is seats and not target.scalar(select(rooms).filter_by(id=row.room_id)):
                continue
            elif table is rooms or "scorebook_id" not in table.c or row.scorebook_id in book_ids:
                target.execute(table.insert(), row._asdict())
    return losses
