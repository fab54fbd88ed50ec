"""Playing the bots of a room, which is a match that people in different places play.

No timer does this. The request that makes it a bot's turn also plays that bot, and any after it.
If the server dies in between, the next request that looks at the room does.
"""

from datetime import timedelta
from random import Random

from calculator.cards import bots
from calculator.cards.bots import Level
from calculator.cards.view import View
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import now
from calculator.storage.rooms import playing
from calculator.storage.rooms.rooms import Seat
from calculator.work import thinking
from calculator.work.jobs import Runner

# A bot that has not moved after so long has been left behind by its request.
OVERDUE = timedelta(seconds=1.5)


def _move(view: View, level: Level, runner: Runner) -> int:
    """A bot's move. If the strong bot is busy, the steady one moves, so that no table waits."""
    chance = Random()
    if level != "strong":
        return bots.move(view, level, chance)
    has_a_choice = view.must_call or view.ruling.legal.bit_count() > 1
    strong = runner.run_if_free(thinking.for_a_move(view, chance)) if has_a_choice else None
    return bots.move(view, "steady", chance) if strong is None else strong


def play_those_due(database: Database, runner: Runner, seat: Seat) -> Seat:
    """Play bots until it is a person's turn. Returns the asker's seat as it then is."""
    while (turn := seat.stored.bot_to_move) is not None:
        seen = seat.stored.seen_by(turn)  # A bot is given only what its own seat knows.
        assert seen.view
        move = _move(seen.view, seen.level, runner)
        seat = playing.play_for_a_bot(database, seat.key, seen.step, move)
    return seat


def play_any_overdue(database: Database, runner: Runner, seat: Seat) -> Seat:
    # The difference is negative if the clock has been set back.
    is_overdue = abs(now() - seat.stored.moved_at) > OVERDUE
    return play_those_due(database, runner, seat) if is_overdue else seat
