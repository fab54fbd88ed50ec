"""The parts of a scorebook's page that follow the play."""

from flask import get_template_attribute
from markupsafe import Markup

from calculator.storage import listing
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.services import db


def _drawn(macro: str, *values: object) -> Markup:
    return Markup(get_template_attribute("club/parts.html", macro)(*values))


def tables(book: Scorebook) -> Markup:
    return _drawn("tables", [_drawn("table", s) for s in listing.now_playing(db(), book)])


def listed(page: listing.Page, asked: dict[str, str]) -> Markup:
    return _drawn("listed", page, asked)
