"""Scorebooks, their matches, and each match's revisions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "scorebooks",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("edit_key", sa.String(32), nullable=False, unique=True),
        sa.Column("watch_key", sa.String(32), nullable=False, unique=True),
        sa.Column("is_host", sa.Boolean, unique=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("scorebook_id", sa.String(32), sa.ForeignKey("scorebooks.id"), nullable=False),
        sa.Column("edit_key", sa.String(32), nullable=False, unique=True),
        sa.Column("watch_key", sa.String(32), nullable=False, unique=True),
        sa.Column("is_example", sa.Boolean, nullable=False),
        sa.Column("origin", sa.String(64), index=True),
        sa.Column("rematch_id", sa.String(32), index=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("played_on", sa.Date, nullable=False),
        sa.Column("fingerprint", sa.String(64), nullable=False),
        sa.Column("search_text", sa.Text, nullable=False),
        sa.Column("standing", sa.Text),
    )
    op.create_index(
        "ix_matches_shelf",
        "matches",
        ["scorebook_id", "deleted", "finished", "played_on", "created_at", "id"],
    )
    op.create_table(
        "revisions",
        sa.Column("match_id", sa.String(32), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("request_id", sa.String(128)),
        sa.Column("action", sa.String(32), nullable=False),
        sa.Column("undo_to", sa.Integer),
        sa.Column("redo_to", sa.Integer),
        sa.Column("layout", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.UniqueConstraint("match_id", "request_id"),
    )
    op.create_table(
        "merged_names",
        sa.Column("scorebook_id", sa.String(32), sa.ForeignKey("scorebooks.id"), primary_key=True),
        sa.Column("name_key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("merged_into", sa.Text, nullable=False),
    )
