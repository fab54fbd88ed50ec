"""Drawing a league's fixtures, as a job for the queue."""

from dataclasses import replace
from functools import partial

from calculator.events import fixtures
from calculator.events.event import Event, Seating
from calculator.storage.database.digests import digest
from calculator.work.jobs import Asker, Desk, Job, Runner

_SEATS_A_SECOND = 4000


def _draw(event: Event, _desk: Desk) -> tuple[Seating, ...]:
    return fixtures.draw(event)


def with_fixtures(runner: Runner, event: Event, asker: Asker) -> Event:
    seconds = 0.5 + len(event.players) * len(event.fixtures) / _SEATS_A_SECOND
    job = Job(partial(_draw, event), digest(f"fixtures {event}"), seconds)
    return replace(event, fixtures=runner.run(job, asker))
