"""All of a club's members: everyone who has played, and the names that were added."""

from typing import NamedTuple

from calculator.scoring.text import name_key
from calculator.storage.club import leaderboards, members, names
from calculator.storage.database.connections import Database
from calculator.storage.scorebooks import Scorebook


class Member(NamedTuple):
    name: str
    matches: int  # How many of their matches count on the leaderboard.


def of(database: Database, book: Scorebook) -> list[Member]:
    """The members in the order of their names. A misspelt name that was merged is left out."""
    with database.reading() as connection:
        added = members.added(connection, book.id)
        merged = names.merged(connection, book)
    by_key = {name_key(name): Member(name, 0) for name in added if name_key(name) not in merged}
    for key, player in leaderboards.of(database, book).players.items():
        by_key[key] = Member(player.name, player.matches)
    return [by_key[key] for key in sorted(by_key)]


def names_of(database: Database, book: Scorebook | None) -> list[str]:
    """The members' names, for a form to offer."""
    return [member.name for member in of(database, book)] if book else []
