"""Starting a rematch: the match that follows another, in the same scorebook.

A key here is always the edit key of the match that was played before, and `played` is that match.
An edit key is the secret in the link to keep score. `on_its_own` locks that match, and refuses it
if it is part of an event. `once` runs `make` in a transaction, and gives a repeat of the request
the same `Made` answer, which holds the rematch's edit key.
"""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import Any

from sqlalchemy import Connection

from calculator.cards.game import Game
from calculator.scoring import changes
from calculator.scoring.match import Match
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.once import Made, once
from calculator.storage.matches import creation, games
from calculator.storage.matches.housekeeping import on_its_own, set_columns
from calculator.storage.matches.matches import StoredMatch, find, rematch_of

SECOND = "second"  # The outcome of `store` if another phone's rematch came first, and both stay.


def _under_way(connection: Connection, played: StoredMatch) -> StoredMatch | None:
    """The match's rematch, if it has one that is not finished."""
    begun = rematch_of(connection, played)
    return begun if begun and not begun.result.finished else None


def _add(connection: Connection, played: StoredMatch, match: Match, **columns: Any) -> StoredMatch:
    """Store a new match as the rematch of `played`."""
    # Only those who watch the earlier match or its scorebook need to hear of the change.
    changes_only(connection, played.id, played.scorebook_id)
    following = creation.add(connection, match, played.scorebook_id, **columns)
    set_columns(connection, played.id, rematch_id=following.id)
    return following


def start(database: Database, key: str, today: date, request_id: str | None = None) -> StoredMatch:
    """Start a rematch, unless one is under way. So two phones that ask get the same one."""

    def make(connection: Connection) -> Made:
        played = on_its_own(connection, key)
        if begun := _under_way(connection, played):
            return Made(begun.key)
        match = changes.rematch(played, today)
        cards = games.if_sound(connection, played.id)
        if not cards:
            return Made(_add(connection, played, match).key)
        # A game against the bots gets new cards. The seats on its score sheet may have been
        # changed, so the names are put back in the order in which they sit in the game.
        players = played.seated_as(cards.game.players).players
        match = replace(match, players=players, title=played.match.title)
        following = _add(connection, played, match)
        games.put(connection, following.id, Game(cards.game.level, cards.game.play_rules))
        return Made(following.key)

    made = once(database, request_id, make)
    return find(database, made.key, even_deleted=True)


def store(
    database: Database,
    key: str,
    match: Match,
    request_id: str,
    id: str,
    *,
    may_join: bool,
    is_another: bool,
    held_books: Collection[str],
) -> Made:
    """Store a rematch that a phone has begun by itself, under the `id` that it chose.

    Another phone may have begun one too, and the first to arrive stays the rematch. A later phone
    is given that one if it `may_join`, which it says when nothing has been entered in its own.
    Otherwise its match is stored beside it, with the outcome `SECOND`. `is_another` says that the
    phone knew of an earlier rematch, which then counts as the first only while it is unfinished.

    The match may already have come in an imported file. The phone is given that copy only if its
    scorebook is in `held_books`, the ids of the scorebooks that the browser may edit.
    """

    def make(connection: Connection) -> Made:
        played = on_its_own(connection, key)
        copy = creation.imported_copy(connection, played.scorebook_id, id)
        if copy and played.scorebook_id in held_books:
            return Made(copy.key, outcome=creation.IMPORTED)
        first = _under_way(connection, played) if is_another else rematch_of(connection, played)
        if not first:
            return Made(_add(connection, played, match, id=id).key)
        if may_join:
            return Made(first.key)
        second = creation.add(connection, match, played.scorebook_id, id=id)
        return Made(second.key, outcome=SECOND)

    return once(database, request_id, make)
