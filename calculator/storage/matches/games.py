"""Storing games: the cards of practice matches against the bots.

Each game is stored beside its match, which is its score sheet, and is opened by that match's edit
key, the secret in the link to keep score. An `id` here is always the match's.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select

from calculator.cards.game import Game
from calculator.files.decoding import parse_stored_json
from calculator.files.game_file import check_can_have_cards, game_data, game_from_data
from calculator.files.match_file import compact
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.schema import games
from calculator.storage.matches import saves
from calculator.storage.matches.matches import (
    StoredMatch,
    by_key,
    can_be_read,
    check_access,
    filled_by_its_cards,
)


class StoredGame(NamedTuple):
    """A game, the number of times that it has been saved, and the id of its last save's request."""

    game: Game
    revision: int
    request_id: str | None = None


def damaged_cards() -> Refusal:
    problem = N_("This game is damaged in the database. Its score sheet is whole.")
    return Refusal("damaged", problem)


def parse(content: str) -> Game:
    """The game in a stored text. A damaged one is refused."""
    try:
        return game_from_data(parse_stored_json(content))
    except (ValueError, TypeError, KeyError):
        raise damaged_cards() from None


is_readable = partial(can_be_read, parse)


def _text_to_store(game: Game) -> str:
    """A game's text. One that could not be read back is refused, with the reason."""
    content = compact(game_data(game))
    game_from_data(parse_stored_json(content))
    return content


def _joined(stored: Game, sent: Game) -> Game:
    """Join two phones' versions of one game, which must have been played under the same rules."""
    if stored.play_rules != sent.play_rules:
        problem = N_("Another phone has played this game under other rules.")
        raise Refusal("conflict", problem)
    # Every deal that either has finished is kept. Of the deals in play, the furthest goes on.
    return stored.joined(sent)


def of_match(connection: Connection, id: str) -> StoredGame | None:
    """A match's game, or None if it has none. A damaged one is refused."""
    row = connection.execute(select(games).filter_by(match_id=id)).first()
    return StoredGame(parse(row.content), row.revision, row.request_id) if row else None


def if_sound(connection: Connection, id: str) -> StoredGame | None:
    """A match's game, or None if it has none or it is damaged."""
    with suppress(Refusal):
        return of_match(connection, id)
    return None


def among(database: Database, matches: Sequence[StoredMatch]) -> list[StoredMatch]:
    """The matches that have a game and were opened by their edit key, so that it can be played.

    No query is made unless one of them is a practice match.
    """
    practice = {each.id: each for each in matches if each.match.practice and each.edit_key}
    if not practice:
        return []
    query = select(games.c.match_id).where(games.c.match_id.in_(practice))
    with database.reading() as connection:
        ids = set(connection.scalars(query))
    return [stored for stored in practice.values() if stored.id in ids]


def find(database: Database, key: str) -> StoredGame:
    """The game of the match that has this edit key."""
    with database.reading() as connection:
        stored = check_access(by_key(connection, key), to_edit=True)
        found = of_match(connection, stored.id)
    if not found:
        raise Refusal("no_cards", N_("This match has a score sheet, but no cards."))
    return found


def put(connection: Connection, id: str, game: Game, request_id: str | None = None) -> StoredGame:
    """Store a match's game, in place of any that it has. Earlier versions are not kept."""
    row = {"content": _text_to_store(game), "request_id": request_id}
    revision = connection.scalar(select(games.c.revision).filter_by(match_id=id)) or 0
    if revision:
        connection.execute(games.update().filter_by(match_id=id), row | {"revision": revision + 1})
    else:
        connection.execute(games.insert(), row | {"match_id": id, "revision": 1})
    return StoredGame(game, revision + 1, request_id)


def save(database: Database, key: str, game: Game, base: int, request_id: str | None) -> StoredGame:
    """Store the game that a phone has played on from revision `base`.

    If another phone has saved since, the two versions are joined. A repeat of the last request
    changes nothing.
    """
    with database.writing() as connection:
        stored = saves.locked(connection, key)
        if stored.is_of_a_room:
            raise filled_by_its_cards()
        check_can_have_cards(stored.match)
        # Only those who watch this match or its scorebook need to hear of the change.
        changes_only(connection, stored.id, stored.scorebook_id)
        # `head` is the game as it is stored now. A damaged one is written over.
        head = if_sound(connection, stored.id)
        if head and request_id and head.request_id == request_id:
            return head
        if head and head.revision != base:
            game = _joined(head.game, game)
        return put(connection, stored.id, game, request_id)
