"""Drawing a league's fixtures, which say who sits where each week, as a job for the queue.

To draw is to work out that seating. `league.fixtures` has one entry for each week, even before the
draw. `asker` describes the request that waits for the job.
"""

from functools import partial

from calculator.events.leagues import fixtures
from calculator.events.leagues.league import League, Seating
from calculator.storage.database.digests import digest
from calculator.work.jobs import Asker, Desk, Job, Runner

# A draw takes roughly a fixed time, and more for each person in each week.
_LEAST_SECONDS = 0.5
_SEATS_A_SECOND = 4000


def _draw(league: League, _desk: Desk) -> tuple[Seating, ...]:
    return fixtures.draw(league)


def drawn_fixtures(runner: Runner, league: League, asker: Asker) -> tuple[Seating, ...]:
    """Draw the league's fixtures. This waits until the job is done."""
    seconds = _LEAST_SECONDS + len(league.players) * len(league.fixtures) / _SEATS_A_SECOND
    # The job's key is a digest of the league, so two requests for the same draw share one job. It
    # is urgent, as a latecomer may be waiting for their seat.
    job = Job(partial(_draw, league), digest(f"fixtures {league}"), seconds, is_urgent=True)
    return runner.run(job, asker)
