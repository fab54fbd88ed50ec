"""The home page, starting a match, and the pages that belong to no match."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from calculator.files.samples import worked_example
from calculator.game.rules import STANDARD
from calculator.game.text import name_key
from calculator.storage import events, games, listing
from calculator.storage.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.forms import Form
from calculator.web.common.printing import printed_or_printable
from calculator.web.common.responses import file_stem
from calculator.web.common.services import db, services
from calculator.web.common.starting import begin, page_data
from calculator.web.home.forms import BlankForm, StartForm
from calculator.wording.language import _

pages = Blueprint("home", __name__)

_LISTED = 6  # The scorebook's page has the rest.
_SHOWN_ABOVE_THE_FORM = 3
_RECENT_NAMES = 12


def _newest(book: Scorebook | None, shelf: listing.Shelf) -> list[StoredMatch]:
    search = listing.Search(shelf, with_games=False)
    return listing.page(db(), book, search, size=_LISTED).matches if book else []


def _home(form: StartForm, visited: list[StoredMatch]) -> ResponseReturnValue:
    book = cookie.current_scorebook()
    playing, finished = _newest(book, "unfinished"), _newest(book, "finished")
    practice = games.among(db(), visited)
    listed = {stored.id for stored in playing + finished + practice}
    recent = [stored for stored in visited + playing + finished if stored.is_real]
    names = {name_key(name): name for stored in recent for name in stored.match.players}
    page = render_template(
        "home/home.html",
        form=form,
        book=book,
        playing=playing,
        finished=finished[:_SHOWN_ABOVE_THE_FORM],
        visited=[stored for stored in visited if stored.id not in listed],
        deleted=listing.lately_deleted(db(), book, _LISTED) if book else [],
        events=events.newest(db(), book, _SHOWN_ABOVE_THE_FORM) if book else [],
        game=next((stored for stored in practice[:1] if not stored.result.finished), None),
        start=page_data(),
        recent_names=list(names.values())[:_RECENT_NAMES],
    )
    return page, form.status


@pages.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    visited = cookie.visited()
    kept = (stored.match.rules for stored in visited if stored.edit_key and stored.is_real)
    form = StartForm(next(kept, STANDARD))
    if form.is_to_be_acted_on() and (match := form.match()):
        return begin(match, form)
    return _home(form, visited)


@pages.post("/example")
def example() -> ResponseReturnValue:
    form = Form()
    mine = replace(worked_example(), title=_("The worked example"), played_on=form.day)
    return begin(mine, form, is_example=True)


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
