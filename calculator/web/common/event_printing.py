"""Choosing what to print of an event's results, for its page and for the API."""

from flask import request

from calculator.events.leagues.league import League
from calculator.printing.event import PrintedEvent, PrintedWeek
from calculator.printing.sheet import Content
from calculator.scoring.errors import N_, Refusal
from calculator.storage.events import events
from calculator.web.common.forms import whole
from calculator.web.common.responses import event_stem
from calculator.web.common.services import db


def printed_results(key: str) -> tuple[Content, str]:
    """Return the results of the event that a key opens, and a file name without its extension.

    A league's are its standings, or with `?week=` the tables of that week.
    """
    if "week" not in request.args:
        stored = events.find(db(), key)
        return PrintedEvent(stored.report), event_stem(stored.event)
    number = whole(request.args["week"]) or 0
    stored = events.find(db(), key, weeks=[number - 1])
    if not isinstance(stored.event, League) or not 1 <= number <= len(stored.event.stages):
        raise Refusal("not_found", N_("That week has not been seated."))
    return PrintedWeek(stored.report, number - 1), f"{event_stem(stored.event)}-week-{number}"
