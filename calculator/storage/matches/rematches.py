"""The match that follows another, in the same scorebook."""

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

SECOND = "second"


def _under_way(connection: Connection, played: StoredMatch) -> StoredMatch | None:
    begun = rematch_of(connection, played)
    return begun if begun and not begun.result.finished else None


def _add(connection: Connection, played: StoredMatch, match: Match, **columns: Any) -> StoredMatch:
    changes_only(connection, played.id, played.scorebook_id)
    following = creation.add(connection, match, played.scorebook_id, **columns)
    set_columns(connection, played.id, rematch_id=following.id)
    return following


def start(database: Database, key: str, today: date, request_id: str | None = None) -> StoredMatch:
    """Two phones that ask get the same one."""

    def make(connection: Connection) -> Made:
        played = on_its_own(connection, key)
        if begun := _under_way(connection, played):
            return Made(begun.key)
        match = changes.rematch(played, today)
        if not (cards := games.if_sound(connection, played.id)):
            return Made(_add(connection, played, match).key)
        players = played.seated_as(cards.game.players).players
        following = _add(
            connection, played, replace(match, players=players, title=played.match.title)
        )
        games.put(connection, following.id, Game(cards.game.level, cards.game.play_rules))
        return Made(following.key)

    return find(database, once(database, request_id, make).key, even_deleted=True)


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
    """One that a phone has begun by itself, perhaps while another phone began one too.

    The first stays the rematch. A later one gives way to it if it `may_join`, and is otherwise
    stored beside it as `SECOND`. It `is_another` if its phone knew of the first, which is over.
    Only a browser that holds the scorebook is given a copy that a file has brought there.
    """

    def make(connection: Connection) -> Made:
        played = on_its_own(connection, key)
        copy = creation.imported_copy(connection, played.scorebook_id, id)
        if copy and played.scorebook_id in held_books:
            return Made(copy.key, outcome=creation.IMPORTED)
        first = (_under_way if is_another else rematch_of)(connection, played)
        if not first:
            return Made(_add(connection, played, match, id=id).key)
        if may_join:
            return Made(first.key)
        return Made(creation.add(connection, match, played.scorebook_id, id=id).key, outcome=SECOND)

    return once(database, request_id, make)
