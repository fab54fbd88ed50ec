"""Reading and writing stored rooms.

A room is a match that people in different places play, with cards that the server deals. Once it
has started, its score sheet is an ordinary match, which has the same id.

A key is the secret in a link. Each person has a key to their own seat, and the room has an invite
key, with which anyone may sit down before the start.
"""

import threading
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property, partial
from typing import Any, Literal

from cachetools import LRUCache, cached
from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, func, select

from calculator.cards.room import Room, Seen
from calculator.files.decoding import parse_stored_json
from calculator.files.limits import MEGABYTE
from calculator.files.match_file import compact
from calculator.files.room_file import room_data, room_from_data
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.schema import KEY, matches, now, rooms, seats
from calculator.storage.matches.games import damaged_cards
from calculator.storage.matches.matches import can_be_read, was_deleted
from calculator.storage.matches.saves import lock_by_key

WAITS_FOR = timedelta(days=1)  # A room that has not started by then is cleared.

Status = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True)
class StoredRoom:
    """A room, with the columns of its row and those of its match that bear on it."""

    room: Room
    id: str
    invite_key: str
    scorebook_id: str | None  # Its match is to go into this scorebook, or with None into a new one.
    rematch_id: str | None  # The room that follows this one.
    revision: int  # It rises with each change to the room or to its score sheet.
    moved_at: datetime  # When the table began to wait for the present move.
    watch_key: str | None  # The match's. It and `finished` are None before the start.
    finished: bool | None  # Whether the match was played out, or was stopped.

    @property
    def status(self) -> Status:
        if not self.room.deals:
            return "waiting"
        return "playing" if self.room.table and not self.finished else "finished"

    def seen_by(self, seat: int) -> Seen:
        return self.room.seen_by(seat, is_stopped=self.status == "finished")

    @property
    def bot_to_move(self) -> int | None:
        """The seat whose turn it is, if a bot is to move for it."""
        if self.status != "playing" or not self.room.table:
            return None
        turn = self.room.table.turn
        return turn if self.room.players[turn].is_played_by_a_bot else None


@dataclass(frozen=True)
class Seat:
    """A person's seat, as its key opens it. An answer may show only `seen` of the room's cards."""

    key: str
    number: int
    stored: StoredRoom

    @cached_property
    def seen(self) -> Seen:
        return self.stored.seen_by(self.number)


REVISION = (rooms.c.revision + func.coalesce(matches.c.revision, 0)).label("revision")
WITH_MATCHES = rooms.outerjoin(matches, matches.c.id == rooms.c.id)
_ROOMS = select(
    *(column for column in rooms.c if column is not rooms.c.revision),
    REVISION,
    matches.c.watch_key,
    matches.c.finished,
    matches.c.deleted,
    matches.c.updated_at,
).select_from(WITH_MATCHES)
_BY_SEAT_KEY = (
    _ROOMS.add_columns(seats.c.number)
    .join(seats, seats.c.room_id == rooms.c.id)
    .where(seats.c.key == bindparam("key"))
)
_BY_INVITE_KEY = _ROOMS.where(rooms.c.invite_key == bindparam("key"))
_ROOM_OF_A_SEAT = select(seats.c.room_id).where(seats.c.key == bindparam("key")).scalar_subquery()
_LOCK_BY_SEAT_KEY = select(rooms.c.id).where(rooms.c.id == _ROOM_OF_A_SEAT).with_for_update()
_LOCK_BY_INVITE_KEY = select(rooms.c.id).filter_by(invite_key=bindparam("key")).with_for_update()
_UPDATE = rooms.update().filter_by(id=bindparam("room")).values(revision=rooms.c.revision + 1)

# Each move is followed by four reads of its room, so a text is parsed only once.
_LOCK_OF_THE_CACHE = threading.Lock()
_CACHE: LRUCache[str, tuple[Room, int]] = LRUCache(2 * MEGABYTE, lambda parsed: parsed[1])


@cached(_CACHE, key=str, lock=_LOCK_OF_THE_CACHE)
def _parsed(content: str) -> tuple[Room, int]:
    """The room in a text, and the text's length, by which the cache is limited."""
    return room_from_data(parse_stored_json(content)), len(content)


def parse(content: str) -> Room:
    """The room in a stored text. A damaged one is refused."""
    try:
        return _parsed(content)[0]
    except (ValueError, TypeError, KeyError):
        raise damaged_cards() from None


is_readable = partial(can_be_read, parse)


def text_to_store(room: Room) -> str:
    """A room's text. It goes straight into the cache, or each move would parse it again."""
    content = compact(room_data(room))
    with _LOCK_OF_THE_CACHE:
        _CACHE[content] = room, len(content)
    return content


def _unknown_seat() -> Refusal:
    problem = N_("No seat has this link. The seat may have been freed, or its room has closed.")
    return Refusal("unknown_key", problem)


def _unknown_invitation() -> Refusal:
    problem = N_("No room has this link. A room that does not start is closed after a day.")
    return Refusal("unknown_key", problem)


def _row(connection: Connection, query: Any, key: str) -> Row[*tuple[Any, ...]] | None:
    """The row that a key opens. A room that has waited too long counts as cleared."""
    row = connection.execute(query, {"key": key}).first() if KEY.fullmatch(key) else None
    if not row or (not row.started and row.created_at < now() - WAITS_FOR):
        return None
    if row.deleted:
        raise was_deleted()
    return row


def _stored(row: Row[*tuple[Any, ...]]) -> StoredRoom:
    return StoredRoom(
        parse(row.content),
        row.id,
        row.invite_key,
        row.scorebook_id,
        row.rematch_id,
        row.revision,
        # A match that was stopped or deleted begins to wait anew when it goes on.
        max(row.moved_at, row.updated_at or row.moved_at),
        row.watch_key,
        row.finished,
    )


def seat_by_key(connection: Connection, key: str) -> Seat:
    row = _row(connection, _BY_SEAT_KEY, key)
    if not row:
        raise _unknown_seat()
    return Seat(key, row.number, _stored(row))


def by_invite_key(connection: Connection, key: str) -> StoredRoom:
    row = _row(connection, _BY_INVITE_KEY, key)
    if not row:
        raise _unknown_invitation()
    return _stored(row)


def find_seat(database: Database, key: str) -> Seat:
    with database.reading() as connection:
        return seat_by_key(connection, key)


def find_invitation(database: Database, key: str) -> StoredRoom:
    with database.reading() as connection:
        return by_invite_key(connection, key)


def kind_of_key(database: Database, key: str) -> Literal["seat", "invite"] | None:
    with database.reading() as connection:
        if connection.scalar(select(seats.c.id).filter_by(key=key)):
            return "seat"
        return "invite" if connection.scalar(select(rooms.c.id).filter_by(invite_key=key)) else None


def locked_seat(connection: Connection, key: str) -> Seat:
    """Lock the room of a seat's key. Only its own phones will hear of the commit."""
    lock_by_key(connection, _LOCK_BY_SEAT_KEY, key)
    seat = seat_by_key(connection, key)
    changes_only(connection, seat.stored.id)
    return seat


def locked_invitation(connection: Connection, key: str) -> StoredRoom:
    """Lock the room of an invite key. Only its own phones will hear of the commit."""
    lock_by_key(connection, _LOCK_BY_INVITE_KEY, key)
    stored = by_invite_key(connection, key)
    changes_only(connection, stored.id)
    return stored


def put(connection: Connection, stored: StoredRoom) -> StoredRoom:
    """Store a changed copy of a room that is locked, and return it with its new revision."""
    row = {
        "room": stored.id,
        "content": text_to_store(stored.room),
        "started": bool(stored.room.deals),
        "rematch_id": stored.rematch_id,
        "moved_at": stored.moved_at,
    }
    connection.execute(_UPDATE, row)
    return replace(stored, revision=stored.revision + 1)


def note_new_links(connection: Connection, match_ids: Select[Any]) -> None:
    """Give the rooms of these matches a new revision, so that their phones fetch the new links.

    The caller has locked the matches, so waiting for a room could be a deadlock. A room that is
    locked is skipped, as it is getting a new revision anyway.
    """
    unlocked = select(rooms.c.id).where(rooms.c.id.in_(match_ids)).with_for_update(skip_locked=True)
    ids = connection.scalars(unlocked).all()
    if ids:
        news = rooms.update().where(rooms.c.id.in_(ids)).values(revision=rooms.c.revision + 1)
        connection.execute(news)


def has_waited_too_long() -> ColumnElement[bool]:
    return ~rooms.c.started & (rooms.c.created_at < now() - WAITS_FOR)


def clear_unstarted(database: Database) -> None:
    """Remove the rooms that have waited for a day and never started, with their seats."""
    with database.reading() as connection:
        if not connection.scalar(select(rooms.c.id).where(has_waited_too_long()).limit(1)):
            return
    with database.writing() as connection:
        # The database removes a room's seats with it.
        connection.execute(rooms.delete().where(has_waited_too_long()))
