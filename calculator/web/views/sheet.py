"""The printed score sheet."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.game.errors import Refusal
from calculator.printing.sheet import PAPERS, Content, Scored, for_browser, for_renderer
from calculator.storage import matches
from calculator.web.forms.blank import BlankForm
from calculator.web.responses import download, file_stem, match_stem
from calculator.web.services import db, limit_rate, services
from calculator.wording.language import _, worded

pages = Blueprint("sheet", __name__)

_TYPES = {"pdf": "application/pdf", "png": "image/png"}


def _browser_page(content: Content, reason: str = "") -> str:
    notice = _("Use your browser’s Print command for this page.")
    return for_browser(content, url_for("static", name="sheet.css"), f"{notice} {reason}".strip())


def printed(content: Content, stem: str, kind: str = "pdf") -> ResponseReturnValue:
    limit_rate("printing")
    paper = request.args.get("paper", "").lower()
    sheet = for_renderer(content, paper if paper in PAPERS else "a4", as_picture=kind == "png")
    return download(services().render(sheet), f"{stem}.{kind}", _TYPES[kind])


def printed_somehow(content: Content, stem: str, kind: str = "pdf") -> ResponseReturnValue:
    """Without Pango, the browser does the printing."""
    try:
        return printed(content, stem, kind)
    except Refusal as refusal:
        if refusal.code != "no_pango":
            raise
        return _browser_page(content, worded(refusal))


@pages.get("/m/<key>/sheet.<any(pdf, png):kind>")
def sheet(key: str, kind: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    return printed_somehow(Scored(stored.result), match_stem(stored.match), kind)


@pages.get("/m/<key>/sheet")
def page(key: str) -> ResponseReturnValue:
    return _browser_page(Scored(matches.find(db(), key).result))


@pages.get("/blank", defaults={"now": False})
@pages.get("/blank.pdf", defaults={"now": True})
def blank(now: bool) -> ResponseReturnValue:
    form = BlankForm()
    if now and (content := form.blank()):
        return printed_somehow(content, file_stem("blank"))
    return render_template("blank.html", form=form), form.status
