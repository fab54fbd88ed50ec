"""Each match and event gets the id that files know it by. It starts as the row's own id.

A table that is set aside also remembers its stage. Those set aside before this have none.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table in ("matches", "events"):
        # SQLite adds a required column only if it has a default.
        op.add_column(
            table, sa.Column("file_id", sa.String(100), nullable=False, server_default="")
        )
        op.execute(f"UPDATE {table} SET file_id = id")
        op.create_index(f"ix_{table}_file_id", table, ["file_id", "scorebook_id"], unique=True)
    op.add_column("matches", sa.Column("set_aside_in", sa.Integer))
