"""Storing an event that comes from a backup or an imported file, once its matches are stored.

`theirs` is always the file's version of the event, and `ours` the stored one. Restoring and
importing share these rules:

- An event comes with its matches, and takes none from another event.
- The file's version takes the place of the stored one if it is the later one, and has every match
  that has begun in the stored one.
- Otherwise the stored one stays, and an evening gains the played matches that it lacks.
- An evening has the payments of both. What the later one took out or took back stays out.
- A table that never began, and that the event no longer has, is erased. It stays if someone tapped
  Start for it, or if it was set aside: deleted, but kept with its event because numbers for it may
  still wait on a phone.

A table is the people who play one match, and `table.match` is that match's id. To erase a table is
to remove its match for good, which leaves a tombstone: a note of its id. An evening's `taken_out`
has the ids of the matches that were taken out of it.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from calculator.events.evenings import merging
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event
from calculator.events.versions import with_only
from calculator.storage.database import tombstones
from calculator.storage.database.schema import events, matches
from calculator.storage.events import organising
from calculator.storage.events.events import is_readable, parse
from calculator.storage.matches import housekeeping
from calculator.storage.matches.matches import NEWEST, from_row, is_sound


class Merged(NamedTuple):
    """An event as it is after merging, and what the merge did.

    `left_out` counts the matches of either version that the event now lacks. `erased` has the ids
    of the tables that were erased.
    """

    event: Event
    is_changed: bool
    left_out: int
    erased: Collection[str]


def _ids(event: Event | None) -> set[str]:
    """The ids of an event's matches."""
    return {table.match for table in event.tables} if event else set()


def _started(event: Event | None) -> set[str]:
    """The ids of an evening's matches that someone tapped Start for."""
    tables = event.matches if isinstance(event, Evening) else ()
    return {table.match for table in tables if table.started}


def _taken_out(event: Event) -> frozenset[str]:
    return event.taken_out if isinstance(event, Evening) else frozenset()


class _Matches:
    """The stored state of the matches that either version of an event names. They are locked.

    `tied` are the ids of those whose rows name this event, and `set_aside` the deleted ones among
    them. `untouched` are the ids of the unfinished matches that have no round.
    """

    def __init__(self, connection: Connection, id: str, theirs: Event | None) -> None:
        wanted = (matches.c.event_id == id) | matches.c.id.in_(_ids(theirs))
        connection.execute(select(matches.c.id).where(wanted).with_for_update()).all()
        self.rows = {row.id: row for row in connection.execute(NEWEST.where(wanted))}
        self.tied = {row.id for row in self.rows.values() if row.event_id == id}
        sound = (from_row(row, may_edit=False) for row in self.rows.values() if is_sound(row))
        self.unfinished = {each.id: each for each in sound if not each.result.finished}
        self.set_aside = {id for id in self.tied if self.rows[id].deleted}
        self.untouched = {id for id, each in self.unfinished.items() if not each.match.has_numbers}

    def free_in(self, book_id: str) -> set[str]:
        """The ids of the matches in this scorebook that are in no event and are not deleted."""
        return {
            row.id
            for row in self.rows.values()
            if not row.event_id and not row.deleted and row.scorebook_id == book_id
        }


def _merged_evening(
    ours: Evening, theirs: Evening, stored: _Matches, gained: Collection[str], *, is_later: bool
) -> Evening:
    """Our evening, with the matches `gained` from theirs, and with the payments of both."""
    if is_later:
        ours = merging.without_what_was_undone_in(ours, theirs)
    is_playing = bool(ours.tables) and ours.tables[-1].match in stored.unfinished
    ours = merging.joined(ours, theirs, set(gained) - ours.taken_out, is_playing=is_playing)
    return merging.with_payments_of(ours, theirs)


def release(connection: Connection, id: str) -> Collection[str]:
    """Free the matches that a file has brought for an event which stays removed here.

    Those that never began are erased, and their ids are returned.
    """
    stored = _Matches(connection, id, None)
    housekeeping.erase_all(connection, stored.untouched)
    organising.tie_matches(connection, id, None)
    return stored.untouched


def store(
    connection: Connection,
    row: Mapping[str, Any],
    theirs: Event,
    *,
    is_later: bool,
    dropped: Collection[str] = (),
    set_aside: Mapping[str, tuple[datetime, int | None]] | None = None,
) -> Merged:
    """Store the file's version of an event, or merge it with the stored one.

    `row` has the event's id, which the caller has locked, and the columns to insert if no event has
    that id. Its `revision` and `changed_at` are also used if the file's version takes the place of
    ours. `is_later` says whether the file's version is later than the stored one.

    A table of `theirs` has "" for its match if the import skipped that match. `dropped` are the
    matches that the file's database has erased, so that its version is right to lack them.
    `set_aside` are the matches that it has deleted but keeps with the event, each with when it
    deleted that, and in which stage.
    """
    id = row["id"]
    stored = _Matches(connection, id, theirs)
    before = connection.execute(select(events).filter_by(id=id)).first()
    ours = parse(before.content) if before and is_readable(before.content) else None
    # A match that someone tapped Start for may be being played on a phone with no signal.
    stored.untouched -= _started(ours) | _started(theirs)
    # A match is `lost` if it is missing here but was never erased. It keeps its table, where it
    # shows as damaged until a backup brings it.
    missing = _ids(theirs) - stored.rows.keys() - {""}
    lost = {each for each in missing if not tombstones.time_of(connection, "match", each)}
    usable = stored.tied | stored.free_in(row["scorebook_id"])

    # Choose between the versions. `offered` is the file's, without the matches that it cannot have.
    # `is_taken` says whether that takes the place of ours.
    offered = with_only(theirs, usable | lost)
    begun = _ids(ours) - stored.untouched - set(dropped) - _taken_out(theirs)
    is_taken = not ours or (is_later and begun <= _ids(offered))
    if not isinstance(ours, Evening) or not isinstance(offered, Evening):
        event = ours if ours and not is_taken else offered
    elif is_taken:
        event = merging.with_payments_of(offered, ours)
    else:
        gained = (_ids(offered) & usable) - _ids(ours) - stored.untouched
        event = _merged_evening(ours, offered, stored, gained, is_later=is_later)

    # Set aside or erase the tables that the event no longer has.
    for match, (at, stage) in (set_aside or {}).items():
        if match in stored.tied - _ids(event):
            housekeeping.set_columns(
                connection, match, deleted=True, updated_at=at, set_aside_in=stage
            )
            stored.set_aside.add(match)
    erased = (usable & stored.untouched) - _ids(event) - stored.set_aside
    housekeeping.erase_all(connection, erased)

    # Write the event. A new one that has lost all its matches is not worth storing.
    is_changed = event != ours and bool(before or event.tables or not theirs.tables)
    if before and (is_changed or is_taken):
        revision = before.revision + 1
        if is_taken:
            revision = max(revision, row["revision"])
        at = row["changed_at"] if is_taken else before.changed_at
        organising.update(connection, id, event, revision, at)
        organising.tie_matches(connection, id, event)
    elif is_changed:
        organising.insert(connection, row, event)
    else:
        # The event is not written, but the rows of the matches must still agree with it.
        organising.tie_matches(connection, id, ours)

    # A match counts as left out unless the event has it, or there is a reason for its absence.
    settled = _ids(event) | stored.untouched | (missing - lost) | set(dropped) | _taken_out(event)
    named = [*(table.match for table in theirs.tables), *(stored.tied - _ids(theirs))]
    return Merged(event, is_changed, sum(match not in settled for match in named), erased)
