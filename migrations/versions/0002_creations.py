"""What each request with a secret id has made."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "creations",
        sa.Column("request", sa.String(64), primary_key=True),
        sa.Column("made_id", sa.String(32), nullable=False),
        sa.Column("links", sa.String(64), nullable=False),
        sa.Column("scorebook_link", sa.String(64), nullable=False),
    )
