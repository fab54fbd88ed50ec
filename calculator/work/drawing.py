"""Drawing a league's fixtures, which say who sits where each week, as a job for the queue.

To draw is to work out that seating. `event.fixtures` has one entry for each week, even before the
draw. `asker` describes the request that waits for the job.
"""

from dataclasses import replace
from functools import partial

from calculator.events.event import Event, Seating
from calculator.events.leagues import fixtures
from calculator.storage.database.digests import digest
from calculator.work.jobs import Asker, Desk, Job, Runner

# A draw takes roughly a fixed time, and more for each person in each week.
_LEAST_SECONDS = 0.5
_SEATS_A_SECOND = 4000


def _draw(event: Event, _desk: Desk) -> tuple[Seating, ...]:
    return fixtures.draw(event)


def with_fixtures(runner: Runner, event: Event, asker: Asker) -> Event:
    """The league with its fixtures drawn. This waits until the job is done."""
    seconds = _LEAST_SECONDS + len(event.players) * len(event.fixtures) / _SEATS_A_SECOND
    # The job's key is a digest of the event, so two requests for the same draw share one job.
    job = Job(partial(_draw, event), digest(f"fixtures {event}"), seconds)
    return replace(event, fixtures=runner.run(job, asker))
