"""The home page, starting a match, and the pages that belong to no match."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from calculator.files.samples import worked_example
from calculator.scoring.text import is_unnamed, name_key
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.forms import Form
from calculator.web.common.printing import printed_or_printable
from calculator.web.common.responses import file_stem
from calculator.web.common.services import db, services
from calculator.web.home.forms import BlankForm, StartForm
from calculator.web.home.listing import Listing
from calculator.web.home.starting import begin
from calculator.wording.language import _

pages = Blueprint("home", __name__)

_RECENT_NAMES = 12


def _recent_names(recent: list[StoredMatch]) -> list[str]:
    """List the players of these matches, each once, to suggest in the boxes for names."""
    names = {}
    for stored in recent:
        for name in stored.match.players:
            if not is_unnamed(name):
                names[name_key(name)] = name
    return list(names.values())[:_RECENT_NAMES]


@pages.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    """Show Home, and start a match when its form is sent."""
    listed = Listing.of_this_browser()
    # An example and a practice game are not real, and suggest no names or rules.
    recent = [each for each in listed.visited + listed.playing + listed.finished if each.is_real]
    # The form is filled from the first of these that this browser can change. A match with a
    # `table_key` is a tournament's or a league's, and is passed over.
    last_own = next((each for each in recent if each.edit_key and not each.table_key), None)
    form = StartForm.after(last_own)
    if form.is_to_be_acted_on():
        match = form.match()
        if match:
            return begin(match, form.submission_id)
    page = render_template(
        "home/home.html",
        form=form,
        listed=listed,
        recent_names=_recent_names(recent),
        start={"home": listed.as_data()},
    )
    return page, form.status


@pages.get("/offline/home")
def listing() -> ResponseReturnValue:
    """Answer the phone's app with Home's lists."""
    return Listing.of_this_browser().as_data()


@pages.post("/example")
def example() -> ResponseReturnValue:
    """Store a copy of the worked example, a sample match, for this browser, and go to it."""
    form = Form()
    mine = replace(worked_example(), title=_("The worked example"), played_on=form.day)
    return begin(mine, form.submission_id, is_example=True)


@pages.get("/rules")
def rules() -> ResponseReturnValue:
    return render_template("home/rules.html")


@pages.get("/blank", defaults={"now": False})
@pages.get("/blank.pdf", defaults={"now": True})
def blank(now: bool) -> ResponseReturnValue:
    """Show the form for a score sheet to fill in by pen, or with `now` print that sheet."""
    form = BlankForm()
    # Choosing a language sends the form with `?language=`, only to have it drawn again.
    if now and "language" not in request.args:
        content = form.blank()
        if content:
            return printed_or_printable(content, file_stem("blank"))
    return render_template("home/blank.html", form=form), form.status


@pages.get("/live/progress")
def progress() -> ResponseReturnValue:
    """Say how far the heavy work is that a page has asked for with this `?ticket=`."""
    ticket = request.args.get("ticket")
    found = services().runner.progress(ticket) if ticket else None
    if not found:
        return {}
    # `step` names what the work is doing, such as "Reading matches".
    return found._asdict() | {"step": _(found.step)}


@pages.get("/healthz")
def health() -> ResponseReturnValue:
    db().check()
    return {"status": "ok"}
