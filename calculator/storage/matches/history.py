"""Reading a match's revisions, for the page that shows its history."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from calculator.storage.database.connections import Database
from calculator.storage.database.schema import revisions
from calculator.storage.matches.matches import StoredMatch, in_revision


@dataclass(frozen=True)
class Revision:
    """One change of a match, with the match before and after. The first has no `before`.

    `action` says what made it, such as "start", "import", "save", "undo" or "redo".
    """

    action: str
    at: datetime
    before: StoredMatch | None
    after: StoredMatch


def history(database: Database, stored: StoredMatch, newest: int, count: int) -> list[Revision]:
    """Up to `count` revisions, from number `newest` backwards."""
    # One more is read than is returned, as the `before` of the oldest.
    query = select(revisions).where(
        revisions.c.match_id == stored.id, revisions.c.number.between(newest - count, newest)
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by(revisions.c.number.desc())).all()
    # `in_revision` gives the match as it stood in that revision.
    afters = [in_revision(stored, row) for row in rows]
    befores = [*afters[1:], None]
    return [
        Revision(row.action, row.saved_at.replace(tzinfo=UTC), before, after)
        for row, before, after in zip(rows[:count], befores, afters, strict=False)
    ]
