"""The present version of matches, events, scorebooks and rooms, to tell when phones need news.

Each function takes the keys of links, and returns a `Version` for each. A key that no longer opens
anything is left out. A key is the secret in a link, and one thing has several, for different
access.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam, or_, select

from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import games, matches, rooms, seats
from calculator.storage.events import markers
from calculator.storage.matches.matches import REMATCH_ID
from calculator.storage.rooms.rooms import REVISION, WITH_MATCHES


class Version(NamedTuple):
    """A value that changes whenever a match, an event or a scorebook does.

    `number` is its revision. `rest` stands for whatever can change without a new revision, and is
    only ever compared.
    """

    id: str
    number: int
    rest: object


# Despite its name, this parameter holds keys.
_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_KEYS = (matches.c.edit_key, matches.c.watch_key, matches.c.table_key)
# The revision of a practice match's cards, which are saved apart from the match.
_GAME = select(games.c.revision).where(games.c.match_id == matches.c.id).scalar_subquery()
_MATCHES = select(
    matches.c.id, matches.c.revision, REMATCH_ID, matches.c.locked, _GAME, *_KEYS
).where(or_(*(key.in_(_IDS) for key in _KEYS)), ~matches.c.deleted)
_SEATS = (
    select(seats.c.key, rooms.c.id, REVISION)
    .select_from(WITH_MATCHES.join(seats, seats.c.room_id == rooms.c.id))
    .where(seats.c.key.in_(_IDS), matches.c.deleted.is_not(True))
)


def of_matches(database: Database, keys: Collection[str]) -> dict[str, Version]:
    with database.reading() as connection:
        rows = connection.execute(_MATCHES, {"ids": list(keys)}).all()
    return {
        key: Version(id, revision, (rematch, locked, game))
        for id, revision, rematch, locked, game, *its_keys in rows
        for key in its_keys
        if key in keys
    }


def of_events(database: Database, keys: Collection[str]) -> dict[str, Version]:
    """The versions of events, which also change when one of their matches does."""
    with database.reading() as connection:
        found = markers.of_keys(connection, keys)
    return {key: Version(*marker) for key, marker in found.items()}


def of_scorebooks(database: Database, keys: Collection[str]) -> dict[str, Version]:
    """The versions of scorebooks. A scorebook has no revision, so its number is always 0."""
    books = scorebooks.find_all(database, list(keys))
    distinct = {book.id: book for book in books}  # Two keys may open the same one.
    # A marker changes with the matches being played, and with the newest finished ones.
    by_id = {id: listing.change_marker(database, book) for id, book in distinct.items()}
    return {book.key: Version(book.id, 0, by_id[book.id]) for book in books}


def of_seats(database: Database, keys: Collection[str]) -> dict[str, Version]:
    """The versions of rooms, by the keys of their seats."""
    with database.reading() as connection:
        rows = connection.execute(_SEATS, {"ids": list(keys)}).all()
    return {key: Version(id, revision, None) for key, id, revision in rows}
