"""A scorebook that has been joined to another keeps its row, so that its links go on working."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("scorebooks", sa.Column("joined_to", sa.String(32)))
    op.create_index("ix_scorebooks_joined_to", "scorebooks", ["joined_to"])
