"""Starting and changing an event, from its pages or through the API."""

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


def ready_to_start(event: Event) -> Event:
    changes.checked(event)
    return with_fixtures(services().runner, event, asker()) if event.kind == "league" else event


def change_people(
    key: str, change: Change, base: int | None, request_id: str | None, today: date | None = None
) -> Slips:
    """A league's weeks to come are drawn again first, as that must keep no table waiting."""
    seen, drawn = events.find(db(), key, to_edit=True), None
    after = seen.event
    with suppress(Refusal):  # It is raised again below, unless this request is a repeat.
        after = change(seen.event, seen.report.results) if seen.report.is_league else after
    if after.present != seen.event.present:
        drawn, base = with_fixtures(services().runner, after, asker()), base or seen.revision

    def with_the_draw(event: Event, results: Results) -> Event:
        event = change(event, results)
        return replace(event, fixtures=drawn.fixtures) if drawn else event

    return organising.change(db(), key, with_the_draw, base, request_id, today)
