"""Restoring the events of a backup, once its matches are in the database."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, func, select

from calculator.storage.club.links import ALL_KEYS, DeadLinks
from calculator.storage.database import tombstones
from calculator.storage.database.schema import events, is_later, matches, new_key
from calculator.storage.events import event_merging, organising
from calculator.storage.events.event_merging import Merged
from calculator.storage.events.events import parse


def _locked_row(target: Connection, id: str) -> Any:
    organising.lock(target, id)
    return target.execute(select(events).filter_by(id=id)).first()


def remove_as_in_the_backup(target: Connection, id: str, at: datetime) -> bool:
    """Unless it has been used here since then. Returns whether one was stored, and is removed."""
    if ours := _locked_row(target, id):
        played = target.scalar(select(func.max(matches.c.updated_at)).filter_by(event_id=id))
        if is_later(ours.changed_at, at) or is_later(played, at):
            return False
        organising.delete(target, id)
    tombstones.put(target, "event", {id: at})
    return bool(ours)


def _matches_in_both(source: Connection, target: Connection, id: str) -> list[tuple[Any, Any]]:
    """The rows of the event's matches: as the backup has each, and as it is stored."""
    theirs = {row.id: row for row in source.execute(select(matches).filter_by(event_id=id))}
    ours = target.execute(select(matches).where(matches.c.id.in_(theirs)))
    return [(theirs[row.id], row) for row in ours]


def restore_event(
    source: Connection, target: Connection, theirs: Any, dead: DeadLinks, dropped: Collection[str]
) -> Merged | None:
    """None if it stays removed."""
    row, is_the_later = theirs._asdict(), False
    ours, pairs = _locked_row(target, theirs.id), _matches_in_both(source, target, theirs.id)
    if ours:
        dead.replace_in(target, events, ours, row)
        is_outdone = is_later(ours.changed_at, theirs.changed_at)
        is_the_later = theirs.revision > ours.revision and not is_outdone
    else:
        # Release 1.1 left no tombstone, but a match that the event itself made tells as much.
        freed = (own for _theirs, own in pairs if own.event_id != theirs.id)
        has_left_a_match = any(own.created_at >= theirs.created_at for own in freed)
        if has_left_a_match or tombstones.time_of(target, "event", theirs.id):
            event_merging.release(target, theirs.id)
            return None
        row |= dead.living_keys(row)
        if any(one.edit_key != other.edit_key for one, other in pairs):  # It leads to them.
            row |= {name: new_key() for name in ALL_KEYS if name in row}
    event = parse(theirs.content)
    set_aside = {
        one.id: one.updated_at
        for one, own in pairs
        if one.deleted and is_later(one.updated_at, own.updated_at)
    }
    return event_merging.store(
        target, row, event, is_later=is_the_later, dropped=dropped, set_aside=set_aside
    )
