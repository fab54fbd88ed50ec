"""The index of an event's matches also holds their revisions, so a look for news reads no rows."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    in_an_event = sa.text("event_id IS NOT NULL")
    op.drop_index("ix_matches_event_id", "matches")
    op.create_index(
        "ix_matches_of_events",
        "matches",
        ["event_id", "locked", "revision", "updated_at"],
        sqlite_where=in_an_event,
        postgresql_where=in_an_event,
    )
