"""Comparing two versions of one event, and cutting one down to the matches that are there.

`ours` is always the stored version, and `theirs` the one in a backup or an imported file. Matches
and payments are named by their ids. An evening's `taken_out` and `taken_back` have the ids of the
matches and the payment records that were removed from it.
"""

from collections.abc import Collection
from dataclasses import replace

from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening, Who
from calculator.events.event import Event
from calculator.events.leagues.league import League


def with_only(event: Event, matches: Collection[str]) -> Event:
    """The event without the tables whose matches are not among these.

    An evening loses just those matches. A tournament or a league goes back to before the first
    stage that has such a table, and the stage before that is open again.
    """
    if isinstance(event, Evening):
        return replace(event, matches=tuple(t for t in event.matches if t.match in matches))
    assert isinstance(event, Competition)
    is_whole = [all(table.match in matches for table in stage.tables) for stage in event.stages]
    if all(is_whole):
        return event
    kept = event.stages[: is_whole.index(False)]
    stages = (
        replace(stage, closed=position < len(kept) - 1) for position, stage in enumerate(kept)
    )
    return replace(event, stages=tuple(stages))


def _progress(event: Event) -> tuple[int, ...]:
    """Some counts that grow as an event goes on, the most telling first."""
    if isinstance(event, Evening):
        # Adding a thing and taking it away again are two steps, so each removal counts as two.
        matches = len(event.matches) + 2 * len(event.taken_out)
        payments = len(event.paid) + 2 * len(event.taken_back)
        return matches, len(event.matches), payments, len(event.players), event.ended
    assert isinstance(event, Competition)
    closed = sum(stage.closed for stage in event.stages)
    if isinstance(event, League):
        # The weeks, their dates and the absences can change either way, so they tell nothing.
        return len(event.stages), closed, len(event.players), -len(event.postponed)
    return len(event.stages), closed, len(event.players)


def _has_what_we_undid(theirs: Event, ours: Event) -> bool:
    if not isinstance(theirs, Evening) or not isinstance(ours, Evening):
        return False
    their_records = {each.id for each in theirs.paid}
    # If two of their people are one of ours, we have merged them since.
    as_ours = [ours.find(Who("", ids[0])) for ids in theirs.ids]
    known = [person for person in as_ours if person is not None]
    if len(set(known)) < len(known):
        return True
    return bool(ours.taken_out & theirs.places.keys() or ours.taken_back & their_records)


def goes_further(theirs: Event, ours: Event) -> bool:
    """Whether `theirs` looks like a later state of `ours`.

    This has to be guessed, as an imported file has no revision number to compare.
    """
    has_our_people = theirs.players[: len(ours.players)] == ours.players
    if not has_our_people or _has_what_we_undid(theirs, ours):
        return False
    return _progress(theirs) > _progress(ours)
