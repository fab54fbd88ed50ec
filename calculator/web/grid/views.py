"""Typing a whole sheet at once."""

from dataclasses import replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from calculator.files.match_file import match_data
from calculator.files.samples import worked_example
from calculator.game.match import Match
from calculator.game.result import score
from calculator.printing.sheet import Scored
from calculator.storage import matches
from calculator.storage.matches import StoredMatch
from calculator.web.common import cookie
from calculator.web.common.printing import picture_page, printable_page, printed_or_printable
from calculator.web.common.responses import match_stem
from calculator.web.common.saving import as_opened
from calculator.web.common.services import db
from calculator.web.common.starting import begin
from calculator.web.grid.forms import GridForm

pages = Blueprint("grid", __name__)


def _page(form: GridForm, stored: StoredMatch | None = None) -> ResponseReturnValue:
    start = {
        "id": stored.id if stored else "calculator",
        "revision": stored and stored.revision,
        "wasSent": form.is_submitted(),
        "stopped": bool(stored and stored.match.stopped),
        "match": stored and match_data(stored.match),
        "example": match_data(worked_example()),
    }
    book = None if stored else cookie.current_scorebook()
    page = render_template("grid/page.html", form=form, stored=stored, book=book, start=start)
    return page, form.status


def _use(match: Match, form: GridForm) -> ResponseReturnValue:
    sheet, stem = Scored(score(match)), match_stem(match)
    if form.do.data == "keep":
        return begin(replace(match, played_on=match.played_on or form.day), form)
    if form.do.data == "picture":
        return picture_page(sheet, stem)
    return printed_or_printable(sheet, stem) if form.do.data == "pdf" else printable_page(sheet)


@pages.route("/calculator", methods=["GET", "POST"])
def calculator() -> ResponseReturnValue:
    form = GridForm()
    form.work_out()
    if form.do.data in {"keep", "pdf", "picture", "page"} and (match := form.match()):
        return _use(match, form)
    return _page(form)


@pages.route("/m/<key>/edit", methods=["GET", "POST"])
def edit(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key, to_edit=True)
    form = GridForm(as_opened(stored).match, base_revision=stored.revision, tools=True)
    form.work_out()
    if form.do.data == "save" and (done := form.save(stored, form.changes(stored))):
        return done
    return _page(form, stored)
