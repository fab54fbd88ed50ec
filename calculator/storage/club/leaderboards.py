"""A scorebook's leaderboard, worked out from the players' results stored with each match.

`results` has one JSON text for each match, from its column `standing`: a list with a `Performance`
for each player. `merged` maps the key of each misspelt name to the name that it stands for.
"""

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

_FIELDS = Performance.__required_keys__


def bytes_held(board: Leaderboard) -> int:
    """An upper estimate of a leaderboard's memory, for the cache. A test checks it."""
    per_board = 1000
    per_player = 2000
    per_match = 60
    per_opponent = 250
    # `player.matches` is a count, and `player.against` has an entry for each opponent.
    return per_board + sum(
        per_player + per_match * player.matches + per_opponent * len(player.against)
        for player in board.players.values()
    )


def _digest(results: Sequence[str], merged: Mapping[str, str]) -> bytes:
    """The cache's key: a digest of all that a leaderboard rests on, so that it is never stale."""
    return hashlib.sha256("".join((json.dumps(merged), *results)).encode()).digest()


def _readable(results: Sequence[str]) -> Iterator[list[Performance]]:
    """The players' results of each match.

    A damaged one is skipped, so as not to hide the others.
    """
    for text in results:
        with suppress(ValueError, TypeError, KeyError):
            result = parse_stored_json(text)
            # No match has fewer than three players.
            has_three_players = bool(result[2:])
            if has_three_players and all(set(each) == _FIELDS for each in result):
                yield result


# When a whole hall asks at once, one request rates the matches and the others wait for it.
@cached(LRUCache(32 * MEGABYTE, bytes_held), key=_digest, condition=threading.Condition())
def _rated(results: Sequence[str], merged: Mapping[str, str]) -> Leaderboard:
    board = leaderboard(_readable(results), merged)
    # `board.matches` counts the matches that could be read.
    return replace(board, damaged=len(results) - board.matches)


def of(database: Database, book: Scorebook, period: Period = ALL_TIME) -> Leaderboard:
    """The leaderboard of a scorebook's matches in this period, with its merged names applied."""
    query = select(matches.c.standing).where(listing.counted(book, period))
    with database.reading() as connection:
        results = connection.scalars(query.order_by(*listing.ORDER)).all()
        merged = names.merged(connection, book)
    return _rated(results, merged)
