"""The parts of a scorebook's page that its script fetches again when a match changes.

A scorebook is a club's collection of matches.
"""

from collections.abc import Sequence

from flask import get_template_attribute
from markupsafe import Markup

from calculator.club.players import Player
from calculator.scoring.text import name_key
from calculator.storage.club import leaderboards, listing, members
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.services import db
from calculator.web.common.tables import live_tables

# The leaderboard is worked out from every match. A club with more has only a link to it on its main
# page, and none on its TV, so that those pages stay quick.
_MOST_RATED_AT_ONCE = 3000
_LEADERS = 5


def leaders(book: Scorebook, count: int = _LEADERS) -> list[tuple[int, Player]] | None:
    """The top of the leaderboard, each with their place. It is None for a very large club."""
    if listing.count(db(), book, _MOST_RATED_AT_ONCE) >= _MOST_RATED_AT_ONCE:
        return None
    return leaderboards.of(db(), book).places[:count]


def has_members(book: Scorebook) -> bool:
    """Whether any names have been added to the club."""
    with db().reading() as connection:
        return bool(members.added(connection, book.id))


def tables(book: Scorebook) -> Markup:
    """Render the matches that are being played now."""
    return live_tables(listing.now_playing(db(), book))


def _seat(stored: StoredMatch, spellings: Sequence[str]) -> int | None:
    """Return the seat of the player whose name has one of these spellings, if any."""
    # `name_key` makes names compare equal whatever their case and invisible characters.
    seated = [name_key(name) for name in stored.match.players]
    for spelling in map(name_key, spellings):
        if spelling in seated:
            return seated.index(spelling)
    return None


def listed(page: listing.Page, asked: dict[str, str], spellings: Sequence[str] = ()) -> Markup:
    """Render a page of a list of matches. Its links to other pages keep the filters in `asked`.

    Given the `spellings` of a player's name, each match also shows how that player did.
    """
    seats = [_seat(stored, spellings) for stored in page.matches]
    macro = get_template_attribute("club/parts.html", "listed")
    return Markup(macro(page, asked, seats))
