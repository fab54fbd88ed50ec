"""The schema. A test holds it equal to what the migrations build."""

import re
import secrets
from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

KEY = re.compile("[0-9a-f]{32}")


def new_key() -> str:
    """128 random bits. In hex they survive chat apps, and never look like a command's option."""
    return secrets.token_hex(16)


def now() -> datetime:
    """Times are stored in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def is_later(one: datetime | None, other: datetime | None) -> bool:
    """A time that was never noted is before all others."""
    return one is not None and (other is None or one > other)


STAGING = "staging-"


def is_staging(scorebook_id: ColumnElement[str]) -> ColumnElement[bool]:
    """Whether this scorebook only holds a large import until all of that is written."""
    return scorebook_id.startswith(STAGING)


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

# An id is permanent and grants nothing. A key grants access and can be replaced.
# A `file_id` names a match or an event in every copy of it: see `storage/database/file_ids.py`.
scorebooks = Table(
    "scorebooks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("edit_key", String(32), nullable=False, unique=True),
    Column("watch_key", String(32), nullable=False, unique=True),
    Column("is_host", Boolean, unique=True),  # True or null, so that there is only one.
    Column("created_at", DateTime, nullable=False),
    Column("renamed_at", DateTime),
    Column("joined_to", String(32), index=True),  # Then it is empty, and its keys open that one.
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("scorebook_id", ForeignKey("scorebooks.id"), nullable=False),
    Column("edit_key", String(32), nullable=False, unique=True),
    Column("watch_key", String(32), nullable=False, unique=True),
    Column("is_example", Boolean, nullable=False),
    Column("imported_as", String(64)),  # The fingerprint that it had in its file.
    Column("rematch_id", String(32), index=True),
    Column("created_at", DateTime, nullable=False),
    # A flag, not a time: PostgreSQL cannot read an index in order behind "is null".
    Column("deleted", Boolean, nullable=False),
    # Of a match of an event. Through a tournament's `table_key`, only numbers can be changed.
    Column("event_id", String(32), index=True),
    Column("table_key", String(32), index=True, unique=True),
    Column("locked", Boolean),
    # The rest sums up the newest revision, and is written with it.
    Column("revision", Integer, nullable=False),
    Column("updated_at", DateTime, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("played_on", Date, nullable=False),
    Column("moved_from", String(32)),  # The scorebook that it was in before.
    Column("has_date", Boolean, nullable=False, server_default="1"),  # Else it is only filed there.
    Column("fingerprint", String(64), nullable=False),
    Column("search_text", Text, nullable=False),
    Column("standing", Text),
    Column("file_id", String(100), nullable=False, server_default=""),
    Column("set_aside_in", Integer),  # The position of its stage, if its table was seated again.
    Index("ix_matches_file_id", "file_id", "scorebook_id", unique=True),
    Index(
        "ix_matches_shelf", "scorebook_id", "deleted", "finished", "played_on", "created_at", "id"
    ),
)

revisions = Table(
    "revisions",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("request_id", String(128)),
    Column("action", String(32), nullable=False),  # A label for the history page, and no more.
    Column("undo_to", Integer),
    Column("redo_to", Integer),
    # As in `scoring.cells.Snapshot`. `seating` has a digit a seat, or is null if nobody has moved.
    Column("seating", String(5)),
    Column("numbering", Integer, nullable=False),
    Column("planned_rounds", Integer),
    Column("saved_at", DateTime, nullable=False),
    Column("content", Text, nullable=False),  # The whole match file.
    UniqueConstraint("match_id", "request_id"),
)

# Within one scorebook, a misspelt name that stands for another.
merged_names = Table(
    "merged_names",
    metadata,
    Column("scorebook_id", ForeignKey("scorebooks.id"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("merged_into", Text, nullable=False),
    Column("merged_at", DateTime),
)

# What each request has made: see `once`. The row outlasts that, so that a repeat makes no other.
# `request` and the links are digests: of the request's id, and of the keys that its answer gave.
creations = Table(
    "creations",
    metadata,
    Column("request", String(64), primary_key=True),
    Column("made_id", String(32), nullable=False),
    Column("links", String(64), nullable=False),
    Column("scorebook_link", String(64), nullable=False),
    Column("outcome", Text),
)

tombstones = Table(
    "tombstones",
    metadata,
    Column("kind", String(8), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("at", DateTime, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("scorebook_id", ForeignKey("scorebooks.id"), nullable=False, index=True),
    Column("edit_key", String(32), nullable=False, unique=True),
    Column("watch_key", String(32), nullable=False, unique=True),
    Column("created_at", DateTime, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("content", Text, nullable=False),
    Column("changed_at", DateTime),
    Column("file_id", String(100), nullable=False, server_default=""),
    Index("ix_events_file_id", "file_id", "scorebook_id", unique=True),
)

# The cards of a practice match. `request_id` is that of the last move.
games = Table(
    "games",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("request_id", String(128)),
    Column("content", Text, nullable=False),
)
