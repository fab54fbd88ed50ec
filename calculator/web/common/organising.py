"""Starting and changing an event, from its pages or through the API.

An event is an evening, a tournament or a league, and `key` is the secret in its link. A `Change` is
a function that is given the event and its matches' results, and returns the changed event.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from calculator.events import changes
from calculator.events.event import Event, Results
from calculator.scoring.errors import Refusal
from calculator.storage.events import events, organising
from calculator.storage.events.event_tables import Slips
from calculator.storage.events.organising import Change
from calculator.web.common.services import asker, db, services
from calculator.work.drawing import with_fixtures

_MOST_DRAWS = 30  # So many people can join a league at the same moment.


def ready_to_start(event: Event) -> Event:
    """Check a new event. For a league, also draw its fixtures: who sits with whom in each week."""
    changes.checked(event)
    if event.kind == "league":
        return with_fixtures(services().runner, event, asker())
    return event


def change_people(
    key: str, change: Change, base: int | None, request_id: str | None, today: date | None = None
) -> Slips:
    """Apply a change that may alter who takes part, and return which tables need new slips.

    A slip is the paper with a table's link. `base` is the revision that the sender had seen.

    If a league's members change, its weeks to come are drawn again. That takes long, so it is done
    before the transaction, in which it would keep the tables' saves waiting.
    """
    # With no `base`, the sender does not mind what else has changed, so a stale draw is made again.
    for _try in range(0 if base else _MOST_DRAWS):
        try:
            return _draw_and_change(key, change, None, request_id, today)
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
    return _draw_and_change(key, change, base, request_id, today)


def _draw_and_change(
    key: str, change: Change, base: int | None, request_id: str | None, today: date | None
) -> Slips:
    seen = events.find(db(), key, to_edit=True)
    after = seen.event
    if seen.report.is_league:
        with suppress(Refusal):  # It is raised again below, unless this request is a repeat.
            after = change(seen.event, seen.report.results)
    drawn = None
    # `present` lists the members who can be seated. Only for a league can `after` differ here.
    if after.present != seen.event.present:
        drawn = with_fixtures(services().runner, after, asker())
        base = base or seen.revision  # The draw fits only the revision that it was made from.

    def with_the_draw(event: Event, results: Results) -> Event:
        event = change(event, results)
        return replace(event, fixtures=drawn.fixtures) if drawn else event

    return organising.change(db(), key, with_the_draw, base, request_id, today)
