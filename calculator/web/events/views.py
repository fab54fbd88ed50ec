"""An event's page, which follows the play, and all that only looks at it."""

from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import evening, tournament
from calculator.files.event_results import results_csv
from calculator.game.rules import TRICKS_BY_PLAYERS
from calculator.game.text import name_key
from calculator.printing.event import PrintedEvent, Slip, Slips
from calculator.storage import events
from calculator.storage.events import StoredEvent
from calculator.web.common import cookie
from calculator.web.common.errors import not_found
from calculator.web.common.forms import whole
from calculator.web.common.links import public_base, qr_code
from calculator.web.common.printing import picture_page, printed_or_printable
from calculator.web.common.responses import download, event_stem
from calculator.web.common.services import db
from calculator.web.common.tables import following, live_tables
from calculator.wording.language import _

pages = Blueprint("events", __name__, url_prefix="/e/<key>")

_MOST_FOUND = 8


class Proposal(NamedTuple):
    """For an evening's next match. The first `size` of the queue play."""

    queue: list[int]
    size: int

    def swapping(self, person: int) -> str:
        """The queue after a tap on someone, for an address."""
        others = [other for other in self.queue if other != person]
        is_playing = person in self.queue[: self.size]
        return ".".join(map(str, [*others, person] if is_playing else [person, *others]))


def _proposal(stored: StoredEvent) -> Proposal:
    makes_way = request.args.get("way") == "last"
    queue = evening.queue(stored.event, stored.report.results, last_makes_way=makes_way)
    asked = [whole(text) for text in request.args.get("queue", "").split(".")]
    queue.sort(key=lambda person: asked.index(person) if person in asked else len(asked))
    size = whole(request.args.get("size"))
    size = size if size and size in TRICKS_BY_PLAYERS else evening.USUAL_TABLE
    return Proposal(queue, min(size, len(queue)))


def _board(stored: StoredEvent) -> str:
    event, results = stored.event, stored.report.results
    stage = event.stages[-1] if event.stages else None
    playing = [stored.matches.get(table.match) for table in stage.tables] if stage else []
    return render_template(
        f"events/{event.kind}_board.html",
        running=stored,
        tables=live_tables(filter(None, playing)),
        behind=tournament.behind(stage, results) if stage else [],
    )


def _found(stored: StoredEvent, typed: str) -> list[tuple[int, int, int]]:
    """People whose names hold what was typed, each with their last stage and their table in it."""
    seats = {
        person: (stage, number)
        for stage, each in enumerate(stored.event.stages, 1)
        for number, table in enumerate(each.tables, 1)
        for person in table.people
    }
    names, wanted = list(map(name_key, stored.event.players)), name_key(typed)
    people = [person for person, name in enumerate(names) if wanted and wanted in name]
    people.sort(key=lambda person: len(names[person]))
    return [(person, *seats.get(person, (0, 0))) for person in people[:_MOST_FOUND]]


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    stored = events.find(db(), key)
    cookie.note_event(key)
    page = {"running": stored, "board": _board(stored), "start": following(key, marker)}
    if stored.report.is_evening:
        return render_template("events/evening.html", proposal=_proposal(stored), **page)
    found = _found(stored, request.args.get("name", ""))
    can_undraw = tournament.can_undraw(stored.event, stored.report.results)
    return render_template("events/tournament.html", found=found, can_undraw=can_undraw, **page)


@pages.get("/live/poll")
def poll(key: str) -> ResponseReturnValue:
    return {"pulse": events.change_marker(db(), key)}


@pages.get("/live/state")
def state(key: str) -> ResponseReturnValue:
    marker = events.change_marker(db(), key)
    return {"pulse": marker, "html": {"board": _board(events.find(db(), key))}}


@pages.get("/results")
def results(key: str) -> ResponseReturnValue:
    return render_template("events/results.html", running=events.find(db(), key))


@pages.get("/share")
def share(key: str) -> ResponseReturnValue:
    return render_template("events/share.html", running=events.find(db(), key))


@pages.get("/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    return printed_or_printable(PrintedEvent(stored.report), event_stem(stored.event))


@pages.get("/picture")
def picture(key: str) -> ResponseReturnValue:
    if not (stored := events.find(db(), key)).report.is_evening:
        raise not_found()
    return picture_page(PrintedEvent(stored.report), event_stem(stored.event))


@pages.get("/results.csv")
def csv(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    return download(results_csv(stored.report), f"{event_stem(stored.event)}.csv", "text/csv")


@pages.get("/slips.pdf")
def slips(key: str) -> ResponseReturnValue:
    """Of the newest stage, or with `?table=` of one of its tables."""
    stored, only = events.find(db(), key, to_edit=True), whole(request.args.get("table"))
    if stored.report.is_evening or not stored.event.stages:
        raise not_found()
    found = []
    for number, table in enumerate(stored.event.stages[-1].tables, 1):
        if (own := stored.matches.get(table.match)) and only in {None, number}:
            link = public_base() + url_for("match.show", key=own.table_key)
            found.append(Slip(number, own.match, link, qr_code(link, _("Link to keep score"))))
    return printed_or_printable(Slips(stored.event, found), f"{event_stem(stored.event)}-tables")
