"""The home page, starting a match, and the pages that belong to no match."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from calculator.files.samples import worked_example
from calculator.scoring.text import is_unnamed, name_key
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


@pages.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    listed = Listing.of_this_browser()
    real = [s for s in listed.visited + listed.playing + listed.finished if s.is_real]
    last = next(
        (s for s in listed.visited + real if s.is_real and s.edit_key and not s.table_key), None
    )
    form = StartForm.after(last)
    if form.is_to_be_acted_on() and (match := form.match()):
        return begin(match, form.submission_id)
    played = (name for stored in real for name in stored.match.players if not is_unnamed(name))
    names = {name_key(name): name for name in played}
    page = {
        "recent_names": list(names.values())[:_RECENT_NAMES],
        "start": {"home": listed.as_data()},
    }
    return render_template("home/home.html", form=form, listed=listed, **page), form.status


@pages.get("/offline/home")
def listing() -> ResponseReturnValue:
    return Listing.of_this_browser().as_data()


@pages.post("/example")
def example() -> ResponseReturnValue:
    form = Form()
    mine = replace(worked_example(), title=_("The worked example"), played_on=form.day)
    return begin(mine, form.submission_id, is_example=True)


@pages.get("/rules")
def rules() -> ResponseReturnValue:
    return render_template("home/rules.html")


@pages.get("/blank", defaults={"now": False})
@pages.get("/blank.pdf", defaults={"now": True})
def blank(now: bool) -> ResponseReturnValue:
    form = BlankForm()
    if now and "language" not in request.args and (content := form.blank()):
        return printed_or_printable(content, file_stem("blank"))
    return render_template("home/blank.html", form=form), form.status


@pages.get("/live/progress")
def progress() -> ResponseReturnValue:
    """Of the heavy work that a page has asked for with this `?ticket=`."""
    ticket = request.args.get("ticket")
    if not ticket or not (found := services().runner.progress(ticket)):
        return {}
    return found._asdict() | {"step": _(found.step)}


@pages.get("/healthz")
def health() -> ResponseReturnValue:
    db().check()
    return {"status": "ok"}
