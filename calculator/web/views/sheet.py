"""The printed score sheet."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from calculator.game.errors import Refusal
from calculator.printing.sheet import match_sheet, sheet_html
from calculator.storage import matches
from calculator.storage.matches import StoredMatch
from calculator.web.responses import download, match_stem
from calculator.web.services import db, services
from calculator.wording.language import _, worded

pages = Blueprint("sheet", __name__)


def _for_the_browser(stored: StoredMatch, reason: str = "") -> str:
    notice = f"{_('Use your browser’s Print command for this page.')} {reason}".strip()
    return sheet_html(stored.result, stylesheet=url_for("static", name="sheet.css"), notice=notice)


@pages.get("/m/<key>/sheet.pdf")
def pdf(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    try:
        data = services().render(match_sheet(stored.result))
    except Refusal as refusal:
        if refusal.code != "no_pango":
            raise
        return _for_the_browser(stored, worded(refusal))
    return download(data, f"{match_stem(stored.match)}.pdf", "application/pdf")


@pages.get("/m/<key>/sheet")
def page(key: str) -> ResponseReturnValue:
    return _for_the_browser(matches.find(db(), key))
