"""Telling cheaply whether an event, or any of its matches, has changed.

An event is an evening, a tournament or a league. A league may have five thousand matches, so they
are summed up from an index, and none is read.

Replacing a match's link makes no revision. But it always replaces one of its event's two keys too,
the secrets in the event's links, so those are part of the marker.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BindParameter, Connection, bindparam, func, select

from calculator.storage.database.digests import digest
from calculator.storage.database.schema import events, matches

_KEYS: BindParameter[list[str]] = bindparam("keys", expanding=True)
_EVENTS = select(events.c.id, events.c.revision, events.c.edit_key, events.c.watch_key).where(
    events.c.edit_key.in_(_KEYS) | events.c.watch_key.in_(_KEYS)
)
# Every save raises a match's revision. The time covers a revision that was removed as damaged.
_SUMMED_UP = select(func.count(), func.sum(matches.c.revision), func.max(matches.c.updated_at))
_ALL = _SUMMED_UP.where(matches.c.event_id == bindparam("event"))
_CLOSED = _ALL.where(matches.c.locked.is_(True))


class Marker(NamedTuple):
    """An event's id and revision, and a short `text` that changes with it or any of its matches."""

    id: str
    revision: int
    text: str


def of_keys(connection: Connection, keys: Collection[str]) -> dict[str, Marker]:
    """The marker of the event that each key opens. A key that opens none is left out."""
    found: dict[str, Marker] = {}
    for row in connection.execute(_EVENTS, {"keys": list(keys)}).all():
        its_matches = connection.execute(_ALL, {"event": row.id}).one()
        marker = Marker(row.id, row.revision, digest(f"{row} {its_matches}")[:16])
        found |= {key: marker for key in (row.edit_key, row.watch_key) if key in keys}
    return found


def of_closed_stages(connection: Connection, id: str) -> object:
    """A value that changes whenever a match in one of this event's closed stages does."""
    return tuple(connection.execute(_CLOSED, {"event": id}).one())
