"""Reading what happened to a match."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from calculator.game.match import Match
from calculator.storage.database import Database
from calculator.storage.matches import StoredMatch, parse
from calculator.storage.schema import revisions


@dataclass(frozen=True)
class Revision:
    number: int
    action: str
    at: datetime
    before: Match | None
    after: Match
    reshaped: bool


def history(database: Database, stored: StoredMatch, newest: int, count: int) -> list[Revision]:
    """So many revisions, from `newest` back, each with the one before it."""
    query = select(revisions).where(
        revisions.c.match_id == stored.id, revisions.c.number.between(newest - count, newest)
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by(revisions.c.number.desc())).all()
    return [
        Revision(
            row.number,
            row.action,
            row.saved_at.replace(tzinfo=UTC),
            parse(earlier.content) if earlier else None,
            parse(row.content),
            reshaped=earlier is not None and earlier.layout != row.layout,
        )
        for row, earlier in zip(rows[:count], [*rows[1:], None], strict=False)
    ]
