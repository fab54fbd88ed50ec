"""Typing a whole sheet at once."""

from dataclasses import replace

from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from calculator.files.decoding import parse_json
from calculator.files.match_file import match_from_data
from calculator.printing.sheet import Scored
from calculator.scoring.match import Match
from calculator.scoring.result import score
from calculator.storage.database.digests import digest
from calculator.storage.matches import matches
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.summary import content_of
from calculator.web.common import cookie
from calculator.web.common.printing import picture_page, printable_page, printed_or_printable
from calculator.web.common.responses import match_stem
from calculator.web.common.saving import as_opened
from calculator.web.common.services import db
from calculator.web.common.starting import begin
from calculator.web.grid.forms import GridForm

pages = Blueprint("grid", __name__)


def _page(form: GridForm, stored: StoredMatch | None = None) -> ResponseReturnValue:
    book = None if stored else cookie.current_scorebook()
    page = render_template("grid/page.html", form=form, stored=stored, book=book)
    return page, form.status


def _printed(match: Match, kind: str) -> ResponseReturnValue:
    sheet, stem = Scored(score(match)), match_stem(match)
    if kind == "picture":
        return picture_page(sheet, stem)
    return printed_or_printable(sheet, stem) if kind == "pdf" else printable_page(sheet)


def _keep(match: Match, form: GridForm) -> ResponseReturnValue:
    """After Back, the same sheet comes from a new page, so the request is named by the sheet."""
    match = replace(match, played_on=match.played_on or form.day)
    request_id = digest(f"keep {session.get('csrf_token')} {content_of(match)}")
    return begin(match, request_id, is_example=form.is_the_example(match))


@pages.route("/calculator", methods=["GET", "POST"])
def calculator() -> ResponseReturnValue:
    form = GridForm()
    form.work_out()
    if form.do.data in {"keep", "pdf", "picture", "page"} and (match := form.match()):
        if form.do.data == "keep":
            return _keep(match, form)
        return _printed(match, form.do.data)
    return _page(form)


@pages.post("/calculator/<any(pdf, picture):output>")
def print_typed(output: str) -> ResponseReturnValue:
    """The app sends its sheet as a match file."""
    return _printed(match_from_data(parse_json(request.form.get("match", ""))), output)


@pages.route("/m/<key>/edit", methods=["GET", "POST"])
def edit(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key, to_edit=True)
    form = GridForm(as_opened(stored).match, base_revision=stored.revision, tools=True)
    form.work_out()
    if form.do.data == "save" and (done := form.save(stored, form.changes(stored))):
        return done
    return _page(form, stored)
