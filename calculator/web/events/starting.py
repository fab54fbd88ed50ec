"""The pages that start an event, and the way from a match to the event that it belongs to.

An event is an evening, a tournament or a league. A key is the secret in a link.
"""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from calculator.events.event import Kind
from calculator.scoring.rules import STANDARD
from calculator.storage.club import roll
from calculator.storage.events import organising
from calculator.storage.matches import matches
from calculator.web.common import cookie
from calculator.web.common.app_page import app_page
from calculator.web.common.services import db, limit_rate
from calculator.web.events.forms import StartForm
from calculator.wording.language import _

pages = Blueprint("starting", __name__)


@pages.get("/events/evening")
def create_an_evening() -> ResponseReturnValue:
    """Serve the app's form for a new evening. It is stored through `evenings.store`."""
    return app_page("evening", _("An evening"))


@pages.route("/events/<any(tournament, league):kind>", methods=["GET", "POST"])
def create(kind: Kind) -> ResponseReturnValue:
    form = StartForm(STANDARD)
    if form.is_to_be_acted_on():
        limit_rate("creating")  # First, as a league takes work to draw.
    if form.is_to_be_acted_on() and (event := form.event(kind)):
        # A form that is sent twice gets the event that was made the first time. A new one goes into
        # the scorebook, or collection of matches, that `destination` gives.
        if not (made := organising.started_earlier(db(), form.submission_id)):
            made = organising.start(db(), event, cookie.destination(), form.submission_id)
        cookie.remember_scorebook_of(made)
        return redirect(url_for("events.show", key=made.key), 303)
    book = cookie.current_scorebook()
    members = roll.names_of(db(), book)
    page = render_template("events/new.html", form=form, kind=kind, book=book, members=members)
    return page, form.status


@pages.get("/m/<key>/event")
def of_a_match(key: str) -> ResponseReturnValue:
    """Redirect to a match's event, or back to the match if it leads to none."""
    stored = matches.find(db(), key, even_deleted=True)
    if not (its_key := cookie.event_key_for(stored)):
        return redirect(url_for("match.show", key=key), 303)
    return redirect(url_for("events.show", key=its_key), 303)
