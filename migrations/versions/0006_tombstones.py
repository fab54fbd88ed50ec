"""What a restore needs so that it undoes nothing, and one record for every repeated request."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "tombstones",
        sa.Column("kind", sa.String(8), primary_key=True),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.add_column("scorebooks", sa.Column("renamed_at", sa.DateTime))
    op.add_column("merged_names", sa.Column("merged_at", sa.DateTime))
    op.add_column("events", sa.Column("changed_at", sa.DateTime))
    op.add_column("creations", sa.Column("outcome", sa.Text))
    # `origin` held a fingerprint for an imported match, and the ids of requests for others.
    op.drop_index("ix_matches_origin", "matches")
    op.execute(
        "UPDATE matches SET origin = NULL WHERE length(origin) != 64 OR NOT EXISTS ("
        "SELECT 1 FROM revisions WHERE match_id = matches.id AND number = 1 AND action = 'import')"
    )
    op.alter_column("matches", "origin", new_column_name="imported_as")
