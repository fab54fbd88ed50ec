"""Starting and changing an event, from its pages, the phone or the API.

An event is an evening, a tournament or a league, and `key` is the secret in its link. A league's
fixtures say who sits with whom in each week. Drawing them takes seconds, so it is done before the
transaction, in which it would keep every table's save waiting.
"""

from dataclasses import replace
from datetime import date

from calculator.events import kinds
from calculator.events.applying import apply
from calculator.events.changes import (
    AddPeople,
    Advance,
    Arrive,
    Change,
    Leave,
    MarkAbsent,
    SetTableSize,
    SetWeeks,
    StrikeOff,
    WithFixtures,
)
from calculator.events.event import Event
from calculator.events.leagues.league import League
from calculator.scoring.errors import Refusal
from calculator.storage.events import changing, events
from calculator.storage.events.changing import Outcome
from calculator.web.common.services import asker, db, services
from calculator.work.drawing import drawn_fixtures
from calculator.work.queue import busy

# These changes must wait for any draw that is under way, as they alter the people or the weeks that
# it was drawn for. `Advance` is among them because seating a week can add a guest to the people.
_OF_THE_DRAW = (AddPeople, Advance, Arrive, Leave, StrikeOff, MarkAbsent, SetWeeks, SetTableSize)
_LONGEST_WAIT = 30  # The seconds that a change waits for a league's earlier draws.


def ready_to_start(event: Event) -> Event:
    """Check a new event. For a league, also draw its fixtures."""
    kinds.check_can_start(event)
    if isinstance(event, League):
        return replace(event, fixtures=drawn_fixtures(services().runner, event, asker()))
    return event


def _with_a_new_draw(key: str, change: Change) -> Change:
    """The change, together with new fixtures if it alters the members, weeks or tables."""
    head = events.find_head(db(), key)
    try:
        after = apply(head.event, head.results, change)
    except Refusal:
        return change  # It is refused again in the transaction, unless the request is a repeat.
    before = head.event
    assert isinstance(before, League)
    assert isinstance(after, League)
    has_new_weeks = len(after.fixtures) > len(before.fixtures)
    is_seated_alike = (after.present, after.table_size) == (before.present, before.table_size)
    if is_seated_alike and not has_new_weeks:
        return change
    return WithFixtures(change, drawn_fixtures(services().runner, after, asker()))


def change_event(
    key: str,
    change: Change,
    *,
    base: int | None = None,
    request_id: str | None = None,
    today: date | None = None,
) -> Outcome:
    """Apply a change to an event. `base` is the revision that the sender had seen, if that matters.

    A league's members change one after another, so that each draw knows of those before it.
    """
    if isinstance(change, _OF_THE_DRAW):
        head = events.find_head(db(), key)
        if isinstance(head.event, League):
            with db().process_lock(f"draw-{head.id}", _LONGEST_WAIT) as is_its_turn:
                if not is_its_turn:
                    raise busy()
                change = _with_a_new_draw(key, change)
                return changing.change(db(), key, change, base=base, request_id=request_id)
    return changing.change(db(), key, change, base=base, request_id=request_id, today=today)
