"""The parts of a scorebook's page that follow the play."""

from functools import lru_cache

from flask import get_template_attribute
from markupsafe import Markup

from calculator.storage import listing
from calculator.storage.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.services import db
from calculator.wording.language import language


def _drawn(macro: str, *values: object) -> Markup:
    return Markup(get_template_attribute("club/parts.html", macro)(*values))


@lru_cache(maxsize=1024)
def _table(stored: StoredMatch, _language: str) -> Markup:
    """Of a hundred tables, only a few have changed since anyone last looked."""
    return _drawn("table", stored)


def tables(book: Scorebook) -> Markup:
    return _drawn("tables", [_table(s, language()) for s in listing.now_playing(db(), book)])


def listed(page: listing.Page, asked: dict[str, str]) -> Markup:
    return _drawn("listed", page, asked)
