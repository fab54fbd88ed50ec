"""The routes that print a stored match's score sheet: as a file, a page or a picture.

`key` is the secret in the match's link. `is_carried` says that its money is settled with that of a
whole evening. `match_stem` gives the file's name, without an extension.
"""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from calculator.printing.sheet import Scored
from calculator.storage.matches import matches
from calculator.web.common.printing import picture_page, printable_page, printed_or_printable
from calculator.web.common.responses import match_stem
from calculator.web.common.services import db

pages = Blueprint("sheet", __name__, url_prefix="/m/<key>")


@pages.get("/sheet.<any(pdf, png):kind>")
def sheet(key: str, kind: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    return printed_or_printable(
        Scored(stored.result, stored.is_carried), match_stem(stored.match), kind
    )


@pages.get("/sheet")
def page(key: str) -> ResponseReturnValue:
    """Show the sheet as a page for the browser's own Print command."""
    stored = matches.find(db(), key)
    return printable_page(Scored(stored.result, stored.is_carried))


@pages.get("/picture")
def picture(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    return picture_page(
        Scored(stored.result, stored.is_carried), match_stem(stored.match), stored=stored
    )
