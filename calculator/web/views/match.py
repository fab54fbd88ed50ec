"""The match page, and the pages that only look at a match."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from calculator.storage import matches
from calculator.web import browser
from calculator.web.forms.rounds import RoundForm
from calculator.web.services import db

pages = Blueprint("match", __name__, url_prefix="/m/<key>")


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    browser.note_visit(stored)
    upcoming = stored.result.next if stored.edit_key else None
    form = upcoming and RoundForm(stored, upcoming.round, upcoming.step)
    return render_template("match/page.html", stored=stored, form=form)
