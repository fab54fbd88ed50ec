"""The parts of a scorebook's page that follow the play."""

from collections.abc import Sequence

from flask import get_template_attribute
from markupsafe import Markup

from calculator.scoring.text import name_key
from calculator.storage.club import listing
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.services import db
from calculator.web.common.tables import live_tables


def _drawn(macro: str, *values: object) -> Markup:
    return Markup(get_template_attribute("club/parts.html", macro)(*values))


def tables(book: Scorebook) -> Markup:
    return live_tables(listing.now_playing(db(), book))


def _seat(stored: StoredMatch, spellings: Sequence[str]) -> int | None:
    keys = [name_key(name) for name in stored.match.players]
    return next((keys.index(key) for key in map(name_key, spellings) if key in keys), None)


def listed(page: listing.Page, asked: dict[str, str], spellings: Sequence[str] = ()) -> Markup:
    """With the `spellings` of a player's name, each match shows how that player did."""
    return _drawn("listed", page, asked, [_seat(stored, spellings) for stored in page.matches])
