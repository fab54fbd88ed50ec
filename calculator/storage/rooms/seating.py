"""Opening a room, sitting down in it, and starting its match or a rematch.

A room is a match that people in different places play. Each function returns the asker's `Seat`.

A key is the secret in a link, and a `book` is a scorebook. `once` runs `make` in a transaction, and
gives a repeat of the request the same outcome. That outcome is kept for good, so it is a seat's id
and never its key.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection, select

from calculator.cards.bots import Level
from calculator.cards.room import OWNER, Room
from calculator.scoring import changes
from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import new_key, now, rooms, seats
from calculator.storage.database.schema import scorebooks as books
from calculator.storage.matches import creation
from calculator.storage.matches.housekeeping import set_columns
from calculator.storage.rooms import rooms as room_store
from calculator.storage.rooms.rooms import Seat, locked_invitation, locked_seat, put, seat_by_key
from calculator.storage.rooms.sheets import locked_sheet
from calculator.storage.scorebooks import Scorebook


def _add_room(connection: Connection, room: Room, book_id: str | None) -> str:
    """Insert a room, and return its id."""
    id = new_key()
    row = {
        "id": id,
        "invite_key": new_key(),
        "scorebook_id": book_id,
        "started": bool(room.deals),
        "revision": 1,
        "created_at": now(),
        "moved_at": now(),
        "content": room_store.text_to_store(room),
    }
    connection.execute(rooms.insert(), row)
    return id


def _add_seat(connection: Connection, room_id: str, number: int) -> str:
    """Insert a person's seat, and return its id."""
    id = new_key()
    row = {"id": id, "key": new_key(), "room_id": room_id, "number": number}
    connection.execute(seats.insert(), row)
    return id


def _add_sheet(connection: Connection, id: str, room: Room, book_id: str | None, day: date) -> None:
    """Store the empty score sheet of a room that has just started.

    The phones of its scorebook will hear of the commit, as well as the room's own.
    """
    if book_id and connection.scalar(select(books.c.id).filter_by(id=book_id)):
        book_id = scorebooks.present_id(connection, book_id)
    else:
        book_id = scorebooks.add(connection).id
    match = replace(room.result.match, played_on=day, practice=room.is_practice)
    creation.add(connection, match, book_id, id=id)
    changes_only(connection, id, book_id)


def _seated_once(
    database: Database, request: str | None, add_seat: Callable[[Connection], str]
) -> Seat:
    """Run `add_seat`, which returns a seat's id. A repeat of the request gets the same seat."""
    made = once(database, request, lambda connection: Made(outcome=add_seat(connection)))
    with database.reading() as connection:
        key = connection.scalar(select(seats.c.key).filter_by(id=made.outcome))
        return seat_by_key(connection, key or "")


def open_room(
    database: Database, room: Room, book: Scorebook | None, request_id: str | None
) -> Seat:
    """Store a room that has only its owner. Its match will go into `book`, or into a new one."""

    def add_seat(connection: Connection) -> str:
        id = _add_room(connection, room, book.id if book else None)
        changes_only(connection, id)
        return _add_seat(connection, id, OWNER)

    return _seated_once(database, request_id and f"room {request_id}", add_seat)


def sit_down(database: Database, invite_key: str, name: str, request_id: str | None) -> Seat:
    def add_seat(connection: Connection) -> str:
        stored = locked_invitation(connection, invite_key)
        put(connection, replace(stored, room=stored.room.with_person(name)))
        return _add_seat(connection, stored.id, len(stored.room.players))

    return _seated_once(database, request_id and f"seat {invite_key} {request_id}", add_seat)


def _locked_by_its_owner(connection: Connection, key: str) -> Seat:
    seat = locked_seat(connection, key)
    if seat.number != OWNER:
        raise Refusal("owner_only", N_("Only whoever opened the room can do that."))
    return seat


def free(database: Database, key: str, number: int, request_id: str | None) -> Seat:
    """Free a seat before the start. Its key stops working, and those who came later move up."""

    def make(connection: Connection) -> Made:
        stored = _locked_by_its_owner(connection, key).stored
        put(connection, replace(stored, room=stored.room.without(number)))
        connection.execute(seats.delete().filter_by(room_id=stored.id, number=number))
        later = seats.update().where(seats.c.room_id == stored.id, seats.c.number > number)
        connection.execute(later.values(number=seats.c.number - 1))
        return Made()

    once(database, request_id and f"free {key} {request_id}", make)
    return room_store.find_seat(database, key)


def start(database: Database, key: str, level: Level, bot_names: Sequence[str], day: date) -> Seat:
    """Fill the empty seats with bots, and deal. A room that has started stays as it is."""
    with database.writing() as connection:
        stored = _locked_by_its_owner(connection, key).stored
        if stored.status == "waiting":
            room = stored.room.started(level, bot_names)
            put(connection, replace(stored, room=room, moved_at=now()))
            _add_sheet(connection, stored.id, room, stored.scorebook_id, day)
        return seat_by_key(connection, key)


def _add_rematch(connection: Connection, played: room_store.StoredRoom, day: date) -> str:
    """Start the room that follows this one, with a new seat for each person. Returns its id."""
    sheet = locked_sheet(connection, played.id)
    room = played.room.rematch(changes.rematch(sheet, day).first_dealer)
    id = _add_room(connection, room, sheet.scorebook_id)
    for number, player in enumerate(room.players):
        if not player.is_bot:
            _add_seat(connection, id, number)
    _add_sheet(connection, id, room, sheet.scorebook_id, day)
    put(connection, replace(played, rematch_id=id))
    set_columns(connection, played.id, rematch_id=id)  # This leads watchers on to the new sheet.
    # This takes the place of the earlier call. Nobody listens to the new room yet.
    changes_only(connection, played.id, sheet.scorebook_id)
    return id


def rematch(database: Database, key: str, day: date) -> Seat:
    """This person's seat in the next match. Whoever asks first starts that match for all."""
    with database.writing() as connection:
        seat = locked_seat(connection, key)
        if seat.stored.status != "finished":
            raise Refusal("not_over", N_("A rematch can begin once this match is over."))
        # Only a rematch that has been erased is replaced by another.
        begun = connection.scalar(select(rooms.c.id).filter_by(id=seat.stored.rematch_id))
        id = begun or _add_rematch(connection, seat.stored, day)
        own = select(seats.c.key).filter_by(room_id=id, number=seat.number)
        return seat_by_key(connection, connection.execute(own).scalar_one())
