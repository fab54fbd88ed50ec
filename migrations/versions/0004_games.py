"""Practice games."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("match_id", sa.String(32), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("request_id", sa.String(128)),
        sa.Column("content", sa.Text, nullable=False),
    )
