"""Evenings and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("scorebook_id", sa.String(32), sa.ForeignKey("scorebooks.id"), nullable=False),
        sa.Column("edit_key", sa.String(32), nullable=False, unique=True),
        sa.Column("watch_key", sa.String(32), nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_index("ix_events_scorebook_id", "events", ["scorebook_id"])
    op.add_column("matches", sa.Column("event_id", sa.String(32)))
    op.add_column("matches", sa.Column("table_key", sa.String(32)))
    op.add_column("matches", sa.Column("locked", sa.Boolean))
    op.create_index("ix_matches_event_id", "matches", ["event_id"])
    op.create_index("ix_matches_table_key", "matches", ["table_key"], unique=True)
