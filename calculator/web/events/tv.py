"""The page for a TV of a tournament or a league.

Anyone in the room can read a TV's address. So the page is served only under the key to watch, and
the organiser's key is sent there.
"""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from calculator.storage.events import events
from calculator.storage.events.events import StoredEvent
from calculator.web.common.services import db
from calculator.web.common.tables import following, tables_of_a_stage
from calculator.web.common.tv import tv_page
from calculator.web.events.views import as_a_competition
from calculator.wording.events import event_title

pages = Blueprint("event_tv", __name__, url_prefix="/e/<key>/tv")


def _screen(stored: StoredEvent) -> str:
    """Render the newest stage, even while an earlier one is open for a correction."""
    stages = as_a_competition(stored.event).stages
    tables = tables_of_a_stage(stages[-1], stored.matches, "to_show") if stages else ""
    position = max(len(stages) - 1, 0)
    return render_template("events/tv.html", report=stored.report, position=position, tables=tables)


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    # The marker changes whenever the page would. It is read first, so that no change is missed.
    start = following(key, events.change_marker(db(), key), "of_an_event", "events")
    stored = events.find(db(), key)
    if stored.edit_key:
        return redirect(url_for(".show", key=stored.watch_key))
    watch_path = url_for("events.show", key=key)
    return tv_page(event_title(stored.event), _screen(stored), watch_path, start)


@pages.get("/state")
def state(key: str) -> ResponseReturnValue:
    """Answer with the part of the page that follows the play, by its HTML id."""
    marker = events.change_marker(db(), key)
    return {"pulse": marker, "html": {"screen": _screen(events.find(db(), key))}}
