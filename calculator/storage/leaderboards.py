"""A scorebook's leaderboard, from the summary of each match that counts."""

import hashlib
import json
import threading
from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy import select

from calculator.club.leaderboard import Leaderboard, leaderboard
from calculator.club.period import ALL_TIME, Period
from calculator.storage import listing, names
from calculator.storage.database import Database
from calculator.storage.schema import matches
from calculator.storage.scorebooks import Scorebook


@dataclass
class _Slot:
    """When a whole hall asks at once, one request rates the matches and the others wait."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    board: Leaderboard | None = None


@lru_cache(maxsize=8)
def _slot(_digest_of_all_it_rests_on: bytes) -> _Slot:
    return _Slot()


def of(database: Database, book: Scorebook, period: Period = ALL_TIME) -> Leaderboard:
    query = select(matches.c.standing).where(listing.counted(book, period))
    with database.reading() as connection:
        results = connection.scalars(query.order_by(*listing.ORDER)).all()
        merged = names.merged(connection, book)
    slot = _slot(hashlib.sha256("".join((json.dumps(merged), *results)).encode()).digest())
    with slot.lock:
        slot.board = slot.board or leaderboard(map(json.loads, results), merged)
        return slot.board
