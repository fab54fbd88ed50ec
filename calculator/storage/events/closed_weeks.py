"""What a league's closed weeks have earned its members, worked out once for all who watch it.

A match is `locked` while its week is closed. Its row has a `standing`: each seat's rank and total
as JSON, or null if the match has no winner. So no match has to be scored again here.
"""

import threading
import time
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from calculator.events.leagues.league import League
from calculator.events.leagues.standings import Earnings, Finish, earnings
from calculator.files.decoding import parse_stored_json
from calculator.storage.database.schema import matches, revisions
from calculator.storage.events import markers
from calculator.storage.matches.matches import NEWEST, is_sound

_MOST_MATCHES_KEPT = 40_000  # Each takes about 600 bytes.
_LOOK_AGAIN_AFTER = 60  # Seconds.
_CLOSED = NEWEST.with_only_columns(
    matches.c.id,
    matches.c.standing,
    matches.c.fingerprint,
    revisions.c.seating,
    revisions.c.content,
).where(matches.c.locked.is_(True), matches.c.standing.is_not(None))


class ClosedWeeks(NamedTuple):
    """The `settled` matches of the closed weeks, and the ids of their other matches.

    Those others are damaged, lost, or have no winner. `version` says what this was made from.
    """

    settled: Earnings
    unsettled: list[str]
    version: object


def _size(weeks: ClosedWeeks) -> int:
    return 1 + len(weeks.settled.matches)


_kept = LRUCache[str, ClosedWeeks](_MOST_MATCHES_KEPT, _size)  # By the league's id.
_kept_lock = threading.Lock()


def _finish(league: League, row: Any) -> Finish:
    position, table = league.places[row.id]
    seats = parse_stored_json(row.standing)
    people = table.people
    if row.seating:
        # The players have changed seats. Each digit is the first seat of whoever is in a seat now.
        people = tuple(table.people[int(digit)] for digit in row.seating)
    ranks = [seat["rank"] for seat in seats]
    totals = [seat["total"] for seat in seats]
    return Finish(row.id, position, people, ranks, totals)


def closed_weeks(connection: Connection, id: str, league: League) -> ClosedWeeks:
    """The closed weeks of the league with this id, kept until they or their matches change."""
    closed = {position: stage for position, stage in enumerate(league.stages) if stage.closed}
    # Damage to a match's text changes no marker, so the matches are also read anew now and then.
    period = time.monotonic() // _LOOK_AGAIN_AFTER
    version = (closed, markers.of_closed_stages(connection, id), period)
    with _kept_lock:
        weeks = _kept.get(id)
    if not weeks or weeks.version != version:
        ids = {table.match for stage in closed.values() for table in stage.tables}
        rows = connection.execute(_CLOSED.where(matches.c.event_id == id)).all()
        settled = earnings(_finish(league, row) for row in rows if row.id in ids and is_sound(row))
        weeks = ClosedWeeks(settled, list(ids - settled.matches), version)
    with _kept_lock:
        # An equal `version` is replaced too, as the very same stages compare more quickly.
        _kept[id] = weeks._replace(version=version)
    return weeks
