"""People in different places can play a match in a room."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("invite_key", sa.String(32), nullable=False),
        sa.Column("scorebook_id", sa.String(32)),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("rematch_id", sa.String(32)),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("moved_at", sa.DateTime, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rooms"),
        sa.UniqueConstraint("invite_key", name="uq_rooms_invite_key"),
    )
    op.create_index("ix_rooms_started", "rooms", ["started", "created_at"])
    op.create_table(
        "seats",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("key", sa.String(32), nullable=False),
        sa.Column("room_id", sa.String(32), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_seats"),
        sa.UniqueConstraint("key", name="uq_seats_key"),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_seats_room_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_seats_room_id", "seats", ["room_id"])
