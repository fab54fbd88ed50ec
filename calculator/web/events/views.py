"""The pages and files that show an event and change nothing.

The server draws a tournament and a league, and the phone's app draws an evening. An event is played
in stages, each of one or more tables. A league's stage is a week.
"""

import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import stages
from calculator.events.event import Table
from calculator.files.event_results import results_csv
from calculator.printing.event import PrintedEvent, PrintedFixtures, Slip, Slips
from calculator.scoring.text import name_key
from calculator.storage.events import events
from calculator.storage.events.events import StoredEvent
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed
from calculator.web.common.app_page import app_page
from calculator.web.common.errors import not_found
from calculator.web.common.forms import whole
from calculator.web.common.links import public_base, qr_code
from calculator.web.common.printing import picture_page, printed_or_printable
from calculator.web.common.records import evening_record
from calculator.web.common.responses import download, event_stem
from calculator.web.common.services import db
from calculator.web.common.tables import following, live_tables
from calculator.wording.events import event_title
from calculator.wording.language import _
from calculator.wording.posters import poster

pages = Blueprint("events", __name__, url_prefix="/e/<key>")

_MOST_FOUND = 8
# The app has no page for any other name, and would take the server to be out of reach.
_KNOWN_TO_THE_APP = re.compile(r"\w+", re.ASCII)


def evening_page(stored: StoredEvent) -> str:
    """Render the page on which the phone's app draws any page of an evening."""
    start: dict[str, object] = {"evening": evening_record(stored.key) | {"said": flashed()}}
    return app_page("evening", event_title(stored.event), start=start)


def _board(stored: StoredEvent) -> str:
    """Render the part of the page that follows the play.

    It shows the stage that is to be closed next, which after a reopening is not the last.
    """
    event = stored.event
    position = len(event.stages) - 1 if event.open_stage is None else event.open_stage
    stage = event.stages[position] if event.stages else None
    playing = [stored.matches.get(table.match) for table in stage.tables] if stage else []
    return render_template(
        "events/board.html",
        running=stored,
        position=position,
        tables=live_tables(filter(None, playing)),
        behind=stages.behind(stage, stored.report.results) if stage else [],
    )


def _found(stored: StoredEvent, typed: str) -> list[tuple[int, tuple[int, Table | None]]]:
    """Find the people whose names hold what was typed, each with their last stage and table."""
    event = stored.event
    seats = {p: (n, t) for n, s in enumerate(event.stages) for t in s.tables for p in t.people}
    names, wanted = list(map(name_key, event.players)), name_key(typed)
    people = [person for person, name in enumerate(names) if wanted and wanted in name]
    people.sort(key=lambda person: len(names[person]))
    return [(person, seats.get(person, (0, None))) for person in people[:_MOST_FOUND]]


def _league(key: str) -> StoredEvent:
    if not (stored := events.find(db(), key)).report.is_league:
        raise not_found()
    return stored


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    stored = events.find(db(), key)
    cookie.note_event(key)
    if stored.report.is_evening:
        return evening_page(stored)
    return render_template(
        "events/hall.html",
        running=stored,
        board=_board(stored),
        start=following(key, marker, "of_an_event"),
        found=_found(stored, request.args.get("name", "")),
        can_undraw=stages.can_undraw(stored.event, stored.report.results),
    )


@pages.get("/<any(rules, add, sheet):name>")
@pages.get("/matches/<name>")
def of_the_app(key: str, name: str) -> ResponseReturnValue:
    """Serve one of the pages that only an evening has."""
    stored = events.find(db(), key)
    if not stored.report.is_evening or not _KNOWN_TO_THE_APP.fullmatch(name):
        raise not_found()
    return evening_page(stored)


@pages.get("/live/poll")
def poll(key: str) -> ResponseReturnValue:
    """Answer with a marker that changes whenever the event or one of its matches does."""
    return {"pulse": events.change_marker(db(), key)}


@pages.get("/live/state")
def state(key: str) -> ResponseReturnValue:
    """Answer with the part of the page that follows the play, by its HTML id."""
    marker = events.change_marker(db(), key)
    if (stored := events.find(db(), key)).report.is_evening:
        raise not_found()
    return {"pulse": marker, "html": {"board": _board(stored)}}


@pages.get("/results")
def results(key: str) -> ResponseReturnValue:
    if (stored := events.find(db(), key)).report.is_evening:
        return redirect(url_for(".show", key=key))
    return render_template("events/results.html", running=stored)


@pages.get("/share")
def share(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    if stored.report.is_evening:
        return evening_page(stored)
    start = {"poster": poster(stored.report)}
    return render_template("events/share.html", running=stored, start=start)


@pages.get("/fixtures")
def fixtures(key: str) -> ResponseReturnValue:
    return render_template("events/fixtures.html", running=_league(key))


@pages.get("/fixtures.pdf")
def printed_fixtures(key: str) -> ResponseReturnValue:
    stored = _league(key)
    stem = f"{event_stem(stored.event)}-fixtures"
    return printed_or_printable(PrintedFixtures(stored.report), stem)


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
    """Print a slip for each table of the newest stage, or for the one in `?table=`.

    A slip has the table's link, and a blank sheet in case the phone dies.
    """
    stored, only = events.find(db(), key, to_edit=True), whole(request.args.get("table"))
    if stored.report.is_evening or not stored.event.stages:
        raise not_found()
    found = []
    for table in stored.event.stages[-1].tables:
        if (own := stored.matches.get(table.match)) and only in {None, table.number}:
            link = public_base() + url_for("match.show", key=own.table_key)
            code = qr_code(link, _("Link to keep score"))
            found.append(Slip(table.number, own.match, link, code))
    return printed_or_printable(Slips(stored.event, found), f"{event_stem(stored.event)}-tables")
