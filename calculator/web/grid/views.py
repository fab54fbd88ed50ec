"""The address of the editable sheet, which the phone's app draws, and printing what it holds.

That sheet is a grid on which a whole match is typed at once.
"""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from calculator.files.decoding import parse_json
from calculator.files.match_file import match_from_data
from calculator.printing.sheet import Scored
from calculator.scoring.result import score
from calculator.web.common.app_page import app_page
from calculator.web.common.printing import picture_page, printed_or_printable
from calculator.web.common.responses import match_stem
from calculator.wording.language import _

pages = Blueprint("grid", __name__)


@pages.get("/calculator")
def calculator() -> ResponseReturnValue:
    return app_page("grid", _("Type a sheet"))


@pages.get("/calculator/totals")
def totals() -> ResponseReturnValue:
    return app_page("grid", _("Final totals"))


@pages.post("/calculator/<any(pdf, picture):output>")
def print_typed(output: str) -> ResponseReturnValue:
    """Print a typed sheet, which the app sends as a match file. Nothing is stored."""
    match = match_from_data(parse_json(request.form.get("match", "")))
    sheet = Scored(score(match))
    if output == "picture":
        return picture_page(sheet, match_stem(match))
    return printed_or_printable(sheet, match_stem(match))
