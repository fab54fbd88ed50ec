"""Reading what happened to a match."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from calculator.storage.database.connections import Database
from calculator.storage.database.schema import revisions
from calculator.storage.matches.matches import StoredMatch, in_revision


@dataclass(frozen=True)
class Revision:
    action: str
    at: datetime
    before: StoredMatch | None
    after: StoredMatch


def history(database: Database, stored: StoredMatch, newest: int, count: int) -> list[Revision]:
    """So many revisions, from `newest` back, each with the one before it."""
    query = select(revisions).where(
        revisions.c.match_id == stored.id, revisions.c.number.between(newest - count, newest)
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by(revisions.c.number.desc())).all()
    afters = [in_revision(stored, row) for row in rows]
    return [
        Revision(row.action, row.saved_at.replace(tzinfo=UTC), before, after)
        for row, after, before in zip(rows[:count], afters, [*afters[1:], None], strict=False)
    ]
