"""A scorebook's leaderboard, from the summary of each match that counts."""

import hashlib
import json
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache, cached
from sqlalchemy import select

from calculator.club.leaderboard import Leaderboard, leaderboard
from calculator.club.performances import Performance
from calculator.club.period import ALL_TIME, Period
from calculator.files.decoding import parse_stored_json
from calculator.files.limits import MEGABYTE
from calculator.storage.club import listing, names
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import matches
from calculator.storage.scorebooks import Scorebook


def bytes_held(board: Leaderboard) -> int:
    """An upper estimate, which a test holds against what is really allocated."""
    players = board.players.values()
    return 1000 + sum(2000 + 60 * p.matches + 250 * len(p.against) for p in players)


def _digest(results: Sequence[str], merged: Mapping[str, str]) -> bytes:
    return hashlib.sha256("".join((json.dumps(merged), *results)).encode()).digest()


def _readable(results: Sequence[str]) -> Iterator[list[Performance]]:
    for text in results:
        with suppress(
            ValueError, TypeError, KeyError
        ):  # One that is damaged must not hide the others.
            result = parse_stored_json(text)
            if result[2:] and all(set(each) == Performance.__required_keys__ for each in result):
                yield result


# When a whole hall asks at once, one request rates the matches and the others wait for it.
@cached(LRUCache(32 * MEGABYTE, bytes_held), key=_digest, condition=threading.Condition())
def _rated(results: Sequence[str], merged: Mapping[str, str]) -> Leaderboard:
    board = leaderboard(_readable(results), merged)
    return replace(board, damaged=len(results) - board.matches)


def of(database: Database, book: Scorebook, period: Period = ALL_TIME) -> Leaderboard:
    query = select(matches.c.standing).where(listing.counted(book, period))
    with database.reading() as connection:
        results = connection.scalars(query.order_by(*listing.ORDER)).all()
        merged = names.merged(connection, book)
    return _rated(results, merged)
