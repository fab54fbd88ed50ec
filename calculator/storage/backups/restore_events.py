"""Restoring the events of a backup, once its matches are in the database.

`source` is the backup and `target` the live database. Likewise `theirs` is a row of the backup, and
`ours` is the live one. A tombstone is the note that something was removed, and when.

A link holds a secret key. `dead` knows the keys that have been replaced on either side, and
supplies living ones for them.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from calculator.storage.club.links import ALL_KEYS, DeadLinks
from calculator.storage.database import tombstones
from calculator.storage.database.schema import events, is_later, matches, new_key
from calculator.storage.events import event_merging, organising
from calculator.storage.events.event_merging import Merged
from calculator.storage.events.events import parse


class _MatchRows(NamedTuple):
    """One match's row in the backup, and in the live database."""

    theirs: Any
    ours: Any


def _locked_row(target: Connection, id: str) -> Any:
    """Lock an event and its matches, and return its row. None if there is no such event."""
    organising.lock(target, id)
    return target.execute(select(events).filter_by(id=id)).first()


def remove_as_in_the_backup(target: Connection, id: str, at: datetime) -> bool:
    """Remove an event that the backup's database removed `at` that time, unless it was used since.

    Returns whether an event was removed.
    """
    ours = _locked_row(target, id)
    if ours:
        played_at = target.scalar(select(func.max(matches.c.updated_at)).filter_by(event_id=id))
        if is_later(ours.changed_at, at) or is_later(played_at, at):
            return False
        organising.delete(target, id)
    tombstones.put(target, "event", {id: at})
    return bool(ours)


def _matches_in_both(source: Connection, target: Connection, id: str) -> list[_MatchRows]:
    """The matches that the backup has in this event, and that are stored here too."""
    theirs = {row.id: row for row in source.execute(select(matches).filter_by(event_id=id))}
    ours = target.execute(select(matches).where(matches.c.id.in_(theirs)))
    return [_MatchRows(theirs[row.id], row) for row in ours]


def _was_removed_here(target: Connection, theirs: Any, its_matches: list[_MatchRows]) -> bool:
    """Whether an event that only the backup has was once here too, and has been removed."""
    # Release 1.1 left no tombstone. But a match that was made in the event, and that is here
    # without it, tells as much.
    for match in its_matches:
        if match.ours.event_id != theirs.id and match.ours.created_at >= theirs.created_at:
            return True
    return tombstones.time_of(target, "event", theirs.id) is not None


def _set_aside_later(its_matches: list[_MatchRows]) -> dict[str, tuple[datetime, int | None]]:
    """The matches that the backup's event deleted after their last change here.

    Each has the time of that, and the position of the stage that it was set aside in.
    """
    return {
        theirs.id: (theirs.updated_at, theirs.set_aside_in)
        for theirs, ours in its_matches
        if theirs.deleted and is_later(theirs.updated_at, ours.updated_at)
    }


def restore_event(
    source: Connection, target: Connection, theirs: Any, dead: DeadLinks, dropped: Collection[str]
) -> Merged | None:
    """Add an event of the backup, or merge it with the stored one.

    `dropped` has the ids of the matches that the backup's database erased. Returns None if the
    event was removed here, and so stays removed.
    """
    row = theirs._asdict()
    ours = _locked_row(target, theirs.id)
    its_matches = _matches_in_both(source, target, theirs.id)
    if ours:
        dead.replace_in(target, events, ours, row)
        changed_here_since = is_later(ours.changed_at, theirs.changed_at)
        backup_is_later = theirs.revision > ours.revision and not changed_here_since
    elif _was_removed_here(target, theirs, its_matches):
        # The restore has brought the event's matches back. Free them, and erase any that never
        # began.
        event_merging.release(target, theirs.id)
        return None
    else:
        backup_is_later = False
        row |= dead.living_keys(row)
        if any(match.theirs.edit_key != match.ours.edit_key for match in its_matches):
            # A match's links were replaced here. The event's old links would lead to the new ones.
            row |= {name: new_key() for name in ALL_KEYS if name in row}
    return event_merging.store(
        target,
        row,
        parse(theirs.content),
        is_later=backup_is_later,
        dropped=dropped,
        set_aside=_set_aside_later(its_matches),
    )
