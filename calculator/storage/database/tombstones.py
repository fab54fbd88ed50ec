"""Tombstones: notes of what was removed for good, so that no older backup brings it back.

A tombstone holds an id and a time, and nothing of what it stands for.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from calculator.storage.database.schema import now, tombstones

# For an erased match or a removed event, the tombstone's id is the row's id. For a replaced link,
# it is the digest of the link's secret key. A "name" tombstone says that a misspelt name no longer
# stands for another, and its id is a digest of that name and its scorebook. A "member" tombstone
# has such an id too, for a name that was taken off the members.
Kind = Literal["match", "event", "link", "name", "member"]


def add(connection: Connection, kind: Kind, ids: Iterable[str]) -> None:
    """Note that these things were removed just now."""
    put(connection, kind, dict.fromkeys(ids, now()))


def put(connection: Connection, kind: Kind, times: dict[str, datetime]) -> None:
    """Note when each of these ids was removed, in place of any time that was noted before."""
    if not times:
        return
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(tombstones)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["kind", "id"], set_={"at": insert.excluded.at}
        ),
        [{"kind": kind, "id": id, "at": at} for id, at in times.items()],
    )


def time_of(connection: Connection, kind: Kind, id: str) -> datetime | None:
    """When a thing was removed, or None if it has no tombstone."""
    at: datetime | None = connection.scalar(select(tombstones.c.at).filter_by(kind=kind, id=id))
    return at


def all_of(connection: Connection, kind: Kind) -> dict[str, datetime]:
    """The time of each tombstone of one kind, by id."""
    query = select(tombstones.c.id, tombstones.c.at).filter_by(kind=kind)
    return dict(connection.execute(query).all())


def remove(connection: Connection, kind: Kind, id: str) -> None:
    connection.execute(tombstones.delete().filter_by(kind=kind, id=id))
