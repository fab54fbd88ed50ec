"""Making one change to a stored event. Every form, the API and the phone come through here.
Only stopping and deleting an evening's match do not, as those begin with the match: see
`evenings.py`.

A change, with all the matches that it makes or alters, is one transaction. A repeated request is
recognised by its id, and gets the first answer again. `head` is the event as it is stored now.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from calculator.events.applying import apply
from calculator.events.changes import Change, StartMatch
from calculator.events.evenings.evening import Evening
from calculator.events.overruling import overrules
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.once import Made, once
from calculator.storage.events import evenings, organising
from calculator.storage.events.evenings import JoinNewMatch, JoinStoredMatch
from calculator.storage.events.events import Head, row_of


class Outcome(NamedTuple):
    """What the sender of a change should be told. It is stored as JSON, to answer a repeat."""

    # A slip is the paper that gives a table its link. These are the numbers of the tables that need
    # new slips, and of those whose old slips work again.
    new: Sequence[int] = ()
    as_before: Sequence[int] = ()
    overrules: bool = False  # Whether the change has replaced one from another phone.
    saved: int = 0  # How many of the saves that came with a new match were stored.
    started: str = ""  # The id of the match that a `StartMatch` has made.


def _carry_out(connection: Connection, head: Head, change: Change, today: date | None) -> Outcome:
    # Only those who watch the event, its scorebook or a changed match need to hear of the change.
    changes_only(connection, head.id, head.scorebook_id)
    if isinstance(change, JoinStoredMatch):
        evenings.join_stored(connection, head, change)
        return Outcome()
    if isinstance(change, JoinNewMatch):
        return Outcome(saved=evenings.join_new(connection, head, change))
    before = head.event
    after, slips, touched = organising.revise(
        connection, head, apply(before, head.results, change), today
    )
    changes_only(connection, head.id, head.scorebook_id, *touched)
    if isinstance(before, Evening) and isinstance(after, Evening):
        started = after.matches[-1].match if isinstance(change, StartMatch) else ""
        return Outcome(overrules=overrules(change, before, after), started=started)
    return Outcome(slips.new, slips.as_before)


def change(
    database: Database,
    key: str,
    change: Change,
    *,
    base: int | None = None,
    request_id: str | None = None,
    today: date | None = None,
) -> Outcome:
    """Apply a change to the event of an edit key, the secret in the organiser's link.

    `base` is the revision that the sender was looking at. If it is given, it must be the newest.
    `today` is the date for a tournament's new matches.
    """
    with database.reading() as connection:
        id = row_of(connection, key, to_edit=True).id

    def make(connection: Connection) -> Made:
        head = organising.locked(connection, key)
        if base not in {None, head.revision}:
            raise Refusal("conflict", N_("Someone else has changed this event. Look again."))
        return Made(outcome=_carry_out(connection, head, change, today)._asdict())

    outcome = once(database, request_id and f"{id} {request_id}", make).outcome
    # A request that an earlier release answered may have an outcome of another form.
    return Outcome(**outcome) if isinstance(outcome, dict) else Outcome()
