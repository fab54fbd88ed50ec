"""The parts of a scorebook's page that its script fetches again when a match changes.

A scorebook is a club's collection of matches.
"""

from collections.abc import Sequence

from flask import get_template_attribute
from markupsafe import Markup

from calculator.scoring.text import name_key
from calculator.storage.club import listing
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.services import db
from calculator.web.common.tables import live_tables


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
