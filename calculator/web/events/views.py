"""The pages and files that show an event and change nothing.

The server draws a tournament and a league, and the phone's app draws an evening. An event is played
in stages, each of one or more tables. A league's stage is a week.

`key` is the secret in the event's link. `events.find` gives a `StoredEvent`, which the templates
call `running`. It has the `event`, its `matches` by id, and a `report` of all that follows from
their results. A person is an index into `event.players`, and a table's `match` is a match's id.
"""

import re
import sys
import threading
from typing import TypeVar

from cachetools import TTLCache, cached
from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events.competitions import stages
from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event, Table
from calculator.events.leagues.league import League
from calculator.events.leagues.standings import LeagueReport
from calculator.events.tournaments.standings import TournamentReport
from calculator.files.event_results import results_csv
from calculator.files.limits import MEGABYTE
from calculator.printing.event import PrintedEvent, PrintedFixtures, Slip, Slips
from calculator.scoring.text import name_key
from calculator.storage.events import events
from calculator.storage.events.events import StoredEvent
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed
from calculator.web.common.app_page import app_page
from calculator.web.common.errors import not_found
from calculator.web.common.event_printing import printed_results
from calculator.web.common.forms import whole
from calculator.web.common.links import public_base, qr_code
from calculator.web.common.printing import picture_page, printed_or_printable
from calculator.web.common.records import evening_record
from calculator.web.common.responses import download, event_stem
from calculator.web.common.services import db
from calculator.web.common.tables import Use, following, tables_of_a_stage
from calculator.wording.events import event_title
from calculator.wording.language import _, language
from calculator.wording.posters import poster

SomeEvent = TypeVar("SomeEvent", bound=Event)

pages = Blueprint("events", __name__, url_prefix="/e/<key>")

_MOST_FOUND = 8
_MOST_FIXTURES = 600  # So many tables go on one page of fixtures, or into one PDF.
# The last part of a path that the app has a page for. Given any other, it would take the server to
# be out of reach.
_KNOWN_TO_THE_APP = re.compile(r"\w+", re.ASCII)


def evening_page(stored: StoredEvent) -> str:
    """Render the page on which the phone's app draws any page of an evening."""
    # `start` is the app's first data. `said` has the messages that the last form flashed.
    start: dict[str, object] = {"evening": evening_record(stored.key) | {"said": flashed()}}
    return app_page("evening", event_title(stored.event), start=start)


def of_kind(event: Event, kind: type[SomeEvent]) -> SomeEvent:
    """Return the event, unless it is of another kind than this page is for."""
    if not isinstance(event, kind):
        raise not_found()
    return event


def as_a_competition(event: Event) -> Competition:
    """Return the event, if it is a tournament or a league."""
    if not isinstance(event, Competition):
        raise not_found()
    return event


def _board(stored: StoredEvent) -> str:
    """Render the part of the page that follows the play.

    It shows the newest stage, even while an earlier one is open for a correction.
    """
    event = as_a_competition(stored.event)
    stage = event.stages[-1] if event.stages else None
    use: Use = "to_organise" if stored.edit_key else "to_open"
    return render_template(
        f"events/{event.kind}/board.html",
        running=stored,
        position=len(event.stages) - 1,
        tables=tables_of_a_stage(stage, stored.matches, use) if stage else "",
        # `behind` has the numbers of the tables that have played less than most.
        behind=stages.behind(stage, stored.report.results) if stage else [],
    )


@cached(TTLCache(4 * MEGABYTE, ttl=5, getsizeof=sys.getsizeof), lock=threading.Lock())
def _board_as_of(key: str, _marker: str, _language: str) -> str:
    """Render an event's board. It is kept for some seconds, as all who watch ask at once."""
    return _board(events.find(db(), key))


def _found(event: Competition, typed: str) -> list[tuple[int, tuple[int, Table | None]]]:
    """Find the people whose names hold what was typed, each with their last stage and table.

    The stage is given by its index. Someone who has had no seat gets (0, None).
    """
    wanted = name_key(typed)
    if not wanted:
        return []
    names = list(map(name_key, event.players))
    people = [person for person, name in enumerate(names) if wanted in name]
    people.sort(key=lambda person: len(names[person]))
    seats = {person: place for place in event.places.values() for person in place.table.people}
    return [(person, seats.get(person, (0, None))) for person in people[:_MOST_FOUND]]


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    # The marker changes whenever the event or one of its matches does. It is read first, so that no
    # change is missed. `following` gives it to the script that keeps the page up to date.
    marker = events.change_marker(db(), key)
    stored = events.find(db(), key)
    cookie.note_event(key)
    if not isinstance(stored.event, Competition):
        return evening_page(stored)
    return render_template(
        "events/hall.html",
        running=stored,
        book=cookie.known_scorebook(stored.scorebook_id),
        board=_board(stored),
        start=following(key, marker, "of_an_event"),
        found=_found(stored.event, request.args.get("name", "")),
        # To undraw is to take back the seating of the newest stage.
        can_undraw=stages.can_undraw(stored.event, stored.report.results),
    )


@pages.get("/<any(rules, add, sheet):name>")
@pages.get("/matches/<name>")
def of_the_app(key: str, name: str) -> ResponseReturnValue:
    """Serve one of the pages that only an evening has."""
    stored = events.find(db(), key)
    if not isinstance(stored.event, Evening) or not _KNOWN_TO_THE_APP.fullmatch(name):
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
    return {"pulse": marker, "html": {"board": _board_as_of(key, marker, language())}}


def _weeks_of_results(league: League) -> list[int]:
    """The positions of the weeks whose results to show: the one in `?week=`, or the last two."""
    seated = range(len(league.stages))
    number = whole(request.args.get("week"))
    if number and number - 1 in seated:
        return [number - 1]
    return list(reversed(seated[-2:]))


@pages.get("/results")
def results(key: str) -> ResponseReturnValue:
    event = events.find_alone(db(), key)
    if isinstance(event, Evening):
        return redirect(url_for(".show", key=key))
    weeks = _weeks_of_results(event) if isinstance(event, League) else []
    stored = events.find(db(), key, weeks=weeks)
    return render_template(f"events/{event.kind}/results.html", running=stored, weeks=weeks)


@pages.get("/share")
def share(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    if not isinstance(stored.report, TournamentReport | LeagueReport):
        return evening_page(stored)
    # The poster has the texts for a picture of the standings, which the page's script draws.
    start = {"poster": poster(stored.report)}
    return render_template("events/share.html", running=stored, start=start)


def _parts_of_the_season(league: League) -> tuple[list[range], range]:
    """Divide a league's weeks into parts that are short enough to show or print at once.

    Also return the part to show: the one with the week in `?week=`, or with the present week.
    """
    weeks = range(len(league.fixtures))
    length = _MOST_FIXTURES // max(len(league.fixtures[-1]), 1)
    parts = [weeks[first : first + length] for first in weeks[::length]]
    number = whole(request.args.get("week")) or len(league.stages)
    return parts, next((part for part in parts if number - 1 in part), parts[0])


@pages.get("/fixtures")
def fixtures(key: str) -> ResponseReturnValue:
    """Show a league's fixtures: who sits with whom in each week."""
    stored = events.find(db(), key)
    parts, weeks = _parts_of_the_season(of_kind(stored.event, League))
    return render_template("events/league/fixtures.html", running=stored, parts=parts, weeks=weeks)


@pages.get("/fixtures.pdf")
def printed_fixtures(key: str) -> ResponseReturnValue:
    league = of_kind(events.find_alone(db(), key), League)
    _parts, weeks = _parts_of_the_season(league)
    return printed_or_printable(PrintedFixtures(league, weeks), f"{event_stem(league)}-fixtures")


@pages.get("/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    return printed_or_printable(*printed_results(key))


@pages.get("/picture")
def picture(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    evening = of_kind(stored.event, Evening)
    return picture_page(PrintedEvent(stored.report), event_stem(evening))


@pages.get("/results.csv")
def csv(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    return download(results_csv(stored.report), f"{event_stem(stored.event)}.csv", "text/csv")


@pages.get("/slips.pdf")
def slips(key: str) -> ResponseReturnValue:
    """Print a slip for each table of the newest stage, or for the one in `?table=`.

    `?week=` chooses an earlier week of a league, whose postponed table needs its slip again.

    A slip is a paper with the table's link, and a blank score sheet in case the phone dies. The
    link holds the match's `table_key`, which changes only calls and tricks.
    """
    stored = events.find(db(), key, to_edit=True)
    event = as_a_competition(stored.event)
    only = whole(request.args.get("table"))
    found = []
    week = whole(request.args.get("week")) or len(event.stages)
    if week not in range(1, len(event.stages) + 1):
        raise not_found()
    for table in event.stages[week - 1].tables:
        if (own := stored.matches.get(table.match)) and only in {None, table.number}:
            link = public_base() + url_for("match.show", key=own.table_key)
            code = qr_code(link, _("Link to keep score"))
            found.append(Slip(table.number, own.match, link, code))
    return printed_or_printable(Slips(event, found), f"{event_stem(event)}-tables")
