"""Drawing a league's fixtures, as a job for the queue."""

from dataclasses import replace
from functools import partial

from calculator.events import fixtures
from calculator.events.event import Event, Seating
from calculator.storage.summary import digest
from calculator.work.jobs import Asker, Desk, Job, Runner

_SECONDS = 1


def _draw(event: Event, _desk: Desk) -> tuple[Seating, ...]:
    return fixtures.draw(event)


def with_fixtures(runner: Runner, event: Event, asker: Asker) -> Event:
    job = Job(partial(_draw, event), digest(f"fixtures {event}"), _SECONDS)
    return replace(event, fixtures=runner.run(job, asker))
