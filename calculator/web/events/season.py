"""The organiser's routes for a league's dates and its postponed tables.

`key` is the secret in the organiser's link. `week` counts from 1, and a change takes its position,
from 0. `press` applies a change, and shows any refusal on the next page.
"""

from functools import partial

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.leagues.league import League
from calculator.files.dates import read_date
from calculator.web.events.saving import press, to_edit, to_page
from calculator.web.events.views import of_kind
from calculator.wording.events import week_name
from calculator.wording.language import _

pages = Blueprint("season", __name__, url_prefix="/e/<key>/weeks/<int:week>")


@pages.post("/date")
def move(key: str, week: int) -> ResponseReturnValue:
    """Give a week another date."""

    def read() -> changes.MoveWeek:
        day = read_date(request.form.get("day", ""))
        return changes.MoveWeek(week - 1, day, moves_later_weeks="later" in request.form)

    if press(key, read):
        flash(f"{_('Saved.')} {week_name(of_kind(to_edit(key), League), week - 1)}")
    return redirect(url_for("events.fixtures", key=key, week=week), 303)


@pages.post("/tables/<int:number>/<any(close, cancel):action>")
def end_postponement(key: str, week: int, number: int, action: str) -> ResponseReturnValue:
    change = changes.CloseTable if action == "close" else changes.CancelTable
    press(key, partial(change, week - 1, number))
    return to_page("events.show", key)
