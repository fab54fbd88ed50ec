"""Moves in a room, and bots that stand in for people who have gone. Each is one transaction.

A room is a match that people in different places play. A move is a call or a card, which is one
bit. It names the *step* that it answers, which is the number of moves made before it. So a repeat
changes nothing, and a late move is refused.

`key` is the secret in the link of the asker's seat. Each function returns that `Seat` afresh.
"""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import now
from calculator.storage.rooms.rooms import Seat, locked_seat, put, seat_by_key
from calculator.storage.rooms.sheets import write_rounds
from calculator.wording import cards

PATIENCE = timedelta(seconds=30)  # The table waits so long before a bot may stand in.


class Move(NamedTuple):
    is_a_call: bool
    value: int  # The call, or the card.


def _not_playing() -> Refusal:
    return Refusal("not_playing", N_("No round is being played in this room."))


def _check_is_legal(seat: Seat, move: Move) -> None:
    """Refuse a move, with a reason that tells of nothing but what this seat has seen."""
    seen = seat.seen
    view = seen.view
    if not view:
        raise _not_playing()
    if view.table.turn != seen.seat:
        name = seen.players[view.table.turn].name
        raise Refusal("out_of_turn", N_("It is %(name)s's turn."), name=name)
    if view.must_call and not move.is_a_call:
        raise Refusal("no_calls", N_("No card is played until all four have called."))
    if view.must_call:
        seat.stored.room.result.match.check_call(None, seen.seat, move.value)
    elif move.is_a_call:
        raise Refusal("card_needed", N_("All four have called. Play a card."))
    elif not move.value & view.hand:
        problem = N_("You do not hold the %(card)s.")
        raise Refusal("not_held", problem, card=cards.short(move.value))
    elif move.value not in seen.legal:
        raise Refusal("illegal_card", "%(reason)s", reason=cards.why(view.ruling))


def _make(connection: Connection, seat: Seat, move: int, *, by_a_bot: bool) -> Seat:
    before = seat.stored.room
    room = before.after(move, by_a_bot=by_a_bot)
    stored = put(connection, replace(seat.stored, room=room, moved_at=now()))
    # The sheet changes with a round's last call, with its last card, and when no deal follows.
    if room.rounds == before.rounds and room.table:
        return replace(seat, stored=stored)
    write_rounds(connection, stored.id, room)
    # The seat is read again, as its revision and its status depend on the sheet too.
    return seat_by_key(connection, seat.key)


def play(database: Database, key: str, step: int, move: Move) -> Seat:
    """Make a person's own move. If a bot was standing in for them, they have their seat back."""
    with database.writing() as connection:
        seat = locked_seat(connection, key)
        room = seat.stored.room
        if step == room.step:
            _check_is_legal(seat, move)
            return _make(connection, seat, move.value, by_a_bot=False)
        if room.move_at(step) != (seat.number, *move):
            raise Refusal("conflict", N_("The table has moved on. Look at it again."))
        return seat


def play_for_a_bot(database: Database, key: str, step: int, move: int) -> Seat:
    """Make a bot's move, unless another request has made it, or its person has come back."""
    with database.writing() as connection:
        seat = locked_seat(connection, key)
        if step != seat.stored.room.step or seat.stored.bot_to_move is None:
            return seat
        return _make(connection, seat, move, by_a_bot=True)


def stand_in(database: Database, key: str, number: int) -> Seat:
    """Let a bot play for the person in seat `number`, who has kept the table waiting."""
    with database.writing() as connection:
        seat = locked_seat(connection, key)
        stored = seat.stored
        if stored.status != "playing":
            raise _not_playing()
        if number == seat.number:
            raise Refusal("own_seat", N_("Only another player can let a bot play for you."))
        awaited = stored.room.players[number]
        if awaited.is_played_by_a_bot:
            return seat
        if seat.seen.turn != number or now() - stored.moved_at < PATIENCE:
            problem = N_("%(name)s has not kept the table waiting for %(seconds)s seconds.")
            raise Refusal("too_soon", problem, name=awaited.name, seconds=PATIENCE.seconds)
        # Whoever asks is at the table, and takes their own seat back. So bots never play alone.
        room = stored.room.with_stand_in(number, True).with_stand_in(seat.number, False)
        return replace(seat, stored=put(connection, replace(stored, room=room)))


def come_back(database: Database, key: str) -> Seat:
    """Take one's seat back from the bot that stands in, if one does."""
    with database.writing() as connection:
        seat = locked_seat(connection, key)
        stored = seat.stored
        if not stored.room.players[seat.number].has_a_stand_in:
            return seat
        if seat.seen.turn == seat.number:  # The table begins to wait for them only now.
            stored = replace(stored, moved_at=now())
        room = stored.room.with_stand_in(seat.number, False)
        return replace(seat, stored=put(connection, replace(stored, room=room)))
