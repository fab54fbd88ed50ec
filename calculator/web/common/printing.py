"""Answering with a printed sheet."""

from flask import request, url_for
from flask.typing import ResponseReturnValue

from calculator.game.errors import Refusal
from calculator.printing.sheet import PAPERS, Content, for_browser, for_renderer
from calculator.web.common.responses import download
from calculator.web.common.services import limit_rate, services
from calculator.wording.language import _, worded

_TYPES = {"pdf": "application/pdf", "png": "image/png"}


def printable_page(content: Content, reason: str = "") -> str:
    notice = _("Use your browser’s Print command for this page.")
    return for_browser(content, url_for("static", name="sheet.css"), f"{notice} {reason}".strip())


def printed(content: Content, stem: str, kind: str = "pdf") -> ResponseReturnValue:
    limit_rate("printing")
    paper = request.args.get("paper", "").lower()
    sheet = for_renderer(content, paper if paper in PAPERS else "a4", as_picture=kind == "png")
    return download(services().render(sheet), f"{stem}.{kind}", _TYPES[kind])


def printed_or_printable(content: Content, stem: str, kind: str = "pdf") -> ResponseReturnValue:
    """Without Pango, the browser does the printing."""
    try:
        return printed(content, stem, kind)
    except Refusal as refusal:
        if refusal.code != "no_pango":
            raise
        return printable_page(content, worded(refusal))
