"""Practice games. Each is stored beside its match, and opened by that match's edit key."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial

from sqlalchemy import Connection, select

from calculator.cards.game import Game, SheetState
from calculator.files.cards import game_data, game_from_data
from calculator.files.match_file import compact
from calculator.game import changes
from calculator.game.errors import N_, Refusal
from calculator.game.match import Match
from calculator.game.result import Result, score
from calculator.storage import creation, saves
from calculator.storage.database import Database
from calculator.storage.matches import StoredMatch, by_key, can_be_read, check_access
from calculator.storage.once import Made
from calculator.storage.schema import games
from calculator.storage.scorebooks import Scorebook


@dataclass(frozen=True)
class StoredGame:
    """The game's seats are the players' ids, as the sheet's columns may have been reordered."""

    stored: StoredMatch
    game: Game
    revision: int
    request_id: str | None

    @cached_property
    def result(self) -> Result:
        """By the game's own seats."""
        return score(self.stored.seated_as(self.stored.match.seats))

    @property
    def sheet(self) -> SheetState:
        return SheetState.of(self.result)

    @property
    def waits_for_a_move(self) -> bool:
        return not self.result.finished and self.game.waits_for_a_move(self.sheet)


def parse(content: str) -> Game:
    try:
        return game_from_data(json.loads(content))
    except (ValueError, TypeError, KeyError):
        problem = N_("This game is damaged in the database. Its score sheet is whole.")
        raise Refusal("damaged", problem) from None


is_readable = partial(can_be_read, parse)


def moved_on() -> Refusal:
    return Refusal("conflict", N_("The game had moved on, so nothing was changed."))


def beside(connection: Connection, stored: StoredMatch) -> StoredGame | None:
    """An imported practice match has only its sheet."""
    query = select(games).filter_by(match_id=stored.id)
    if not stored.match.practice or not (row := connection.execute(query).first()):
        return None
    return StoredGame(stored, parse(row.content), row.revision, row.request_id)


def if_sound(database: Database, stored: StoredMatch) -> StoredGame | None:
    if stored.match.practice:  # A real match's page costs no query.
        with database.reading() as connection, suppress(Refusal):
            return beside(connection, stored)
    return None


def among(database: Database, matches: Sequence[StoredMatch]) -> list[StoredMatch]:
    """Those that have a game which their key can play."""
    if not (
        practice := {each.id: each for each in matches if each.match.practice and each.edit_key}
    ):
        return []
    with database.reading() as connection:
        ids = set(
            connection.scalars(select(games.c.match_id).where(games.c.match_id.in_(practice)))
        )
    return [stored for stored in practice.values() if stored.id in ids]


def _required(connection: Connection, stored: StoredMatch) -> StoredGame:
    if not (found := beside(connection, stored)):
        raise Refusal("not_found", N_("This match has a score sheet, but no cards."))
    return found


def find(database: Database, key: str) -> StoredGame:
    with database.reading() as connection:
        return _required(connection, check_access(by_key(connection, key), to_edit=True))


def add(connection: Connection, stored: StoredMatch, game: Game) -> None:
    row = {"match_id": stored.id, "revision": 1, "content": compact(game_data(game))}
    connection.execute(games.insert(), row)


def start(
    database: Database, match: Match, game: Game, book: Scorebook | None, request_id: str | None
) -> Made:
    """A repeated request stores nothing."""
    return creation.start(
        database, match, book, request_id=request_id, beside=lambda c, stored: add(c, stored, game)
    )


def save(database: Database, seen: StoredGame, game: Game, request_id: str | None) -> StoredGame:
    """Store what follows from the game as it was `seen`. A deal that ends lands on the sheet."""
    with database.writing() as connection:
        head = _required(connection, saves.locked(connection, seen.stored.key))
        if request_id and head.request_id == request_id:
            return head
        if (head.revision, head.stored.revision) != (seen.revision, seen.stored.revision):
            raise moved_on()
        stored, row = head.stored, {"revision": head.revision + 1, "request_id": request_id}
        if round := game.deal.as_a_round(stored.match.rules):
            calls = tuple(round.calls[seat] for seat in stored.seating)
            tricks = round.tricks and tuple(round.tricks[seat] for seat in stored.seating)
            played = changes.set_round(stored, head.sheet.round, calls=calls, tricks=tricks)
            stored = saves.append(connection, stored, played)
        content = {"content": compact(game_data(game))}
        connection.execute(games.update().filter_by(match_id=stored.id), row | content)
        return replace(
            head, stored=stored, game=game, revision=head.revision + 1, request_id=request_id
        )
