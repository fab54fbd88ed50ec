"""The database's tables, and the form of their keys and times.

A test checks that these tables are the same as those that the migrations build.

A scorebook is a collection of matches and events. An event is an evening, a tournament or a league,
and is played in stages. A key is the secret in a link: an edit key allows changes, and a watch key
only shows. The host is whoever runs the program.
"""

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
    text,
)

KEY = re.compile("[0-9a-f]{32}")


def new_key() -> str:
    """A new key or id: 128 random bits.

    In hex they survive chat apps, and never look like a command's option.
    """
    return secrets.token_hex(16)


def now() -> datetime:
    """The present time as it is stored: in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def is_later(one: datetime | None, other: datetime | None) -> bool:
    """Whether `one` is after `other`. None, a time that was never noted, is before all others."""
    return one is not None and (other is None or one > other)


STAGING = "staging-"  # The id of an import's hidden scorebook begins with this.


def is_staging(scorebook_id: ColumnElement[str]) -> ColumnElement[bool]:
    """The condition that a scorebook is a hidden one, which holds an unfinished import."""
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
    # A scorebook that is joined to another is empty, and its keys open that other one.
    Column("joined_to", String(32), index=True),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("scorebook_id", ForeignKey("scorebooks.id"), nullable=False),
    Column("edit_key", String(32), nullable=False, unique=True),
    Column("watch_key", String(32), nullable=False, unique=True),
    Column("is_example", Boolean, nullable=False),
    # If the match was imported, this is the `fingerprint` that it had in its file.
    Column("imported_as", String(64)),
    Column("rematch_id", String(32), index=True),  # The match that follows this one.
    Column("created_at", DateTime, nullable=False),
    # This is a flag and not a time, as PostgreSQL cannot read an index in order behind "is null".
    Column("deleted", Boolean, nullable=False),
    # These three are set for a match of an event. `table_key` is a third key, for the players in a
    # tournament or a league, which changes only numbers. A match is `locked` in a closed stage.
    Column("event_id", String(32)),
    Column("table_key", String(32), index=True, unique=True),
    Column("locked", Boolean),
    # The rest sums up the newest revision, and is written with it: see `matches/summary.py`. The
    # exceptions are `moved_from`, `file_id` and `set_aside_in`.
    Column("revision", Integer, nullable=False),
    Column("updated_at", DateTime, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("played_on", Date, nullable=False),
    Column("moved_from", String(32)),  # The scorebook that it was in before.
    # Without a date of its own, a match is filed under the day on which it was made.
    Column("has_date", Boolean, nullable=False, server_default="1"),
    Column("fingerprint", String(64), nullable=False),  # The digest of the newest revision's text.
    Column("search_text", Text, nullable=False),
    Column("standing", Text),  # Each player's result as JSON, for leaderboards.
    Column("file_id", String(100), nullable=False, server_default=""),
    # If an event seated this table's players elsewhere, the position of the stage that it was in.
    Column("set_aside_in", Integer),
    # This index alone tells whether any match of an event has changed: see `events/markers.py`.
    Index(
        "ix_matches_of_events",
        *("event_id", "locked", "revision", "updated_at"),
        sqlite_where=text("event_id IS NOT NULL"),
        postgresql_where=text("event_id IS NOT NULL"),
    ),
    Index("ix_matches_file_id", "file_id", "scorebook_id", unique=True),
    Index(
        "ix_matches_shelf", "scorebook_id", "deleted", "finished", "played_on", "created_at", "id"
    ),
)

# Every version of each match, numbered from 1. A save appends one.
revisions = Table(
    "revisions",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("request_id", String(128)),
    Column("action", String(32), nullable=False),  # A label for the history page, and no more.
    # The numbers of the revisions that an undo and a redo from this one would restore.
    Column("undo_to", Integer),
    Column("redo_to", Integer),
    # `seating` has a digit for each seat: the seat that its player had in revision 1. It is null if
    # nobody has moved. `numbering` is the revision in which a round was last removed or inserted,
    # or else 1. `planned_rounds` is the number of rounds before any "One more round" was added.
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

# The names that were added to a scorebook's members. Whoever has played needs no row to be one.
members = Table(
    "members",
    metadata,
    Column("scorebook_id", ForeignKey("scorebooks.id"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("added_at", DateTime, nullable=False),
)

# The answer to each request that has been carried out: see `once.py`. A row stays even when what it
# made is gone, so that a repeat does not make another. `request` is a digest of the request's id.
# `made_id` is the match, event or scorebook that the answer led to, if any. `links` is a digest of
# that thing's keys, and `scorebook_link` of its scorebook's edit key if the answer gave it.
# `outcome` is the rest of the answer, as JSON.
creations = Table(
    "creations",
    metadata,
    Column("request", String(64), primary_key=True),
    Column("made_id", String(32), nullable=False),
    Column("links", String(64), nullable=False),
    Column("scorebook_link", String(64), nullable=False),
    Column("outcome", Text),
)

# What was removed for good, and when, so that no restore brings it back: see `tombstones.py`.
tombstones = Table(
    "tombstones",
    metadata,
    Column("kind", String(8), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("at", DateTime, nullable=False),
)

# Evenings, tournaments and leagues. `content` is the whole event as JSON, and has no history.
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

# The cards of a practice match. `request_id` is the id of the request that last saved them.
games = Table(
    "games",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("request_id", String(128)),
    Column("content", Text, nullable=False),
)

# Matches that people in different places play, with cards that the server deals. `content` is the
# whole room as JSON, with every hand. Once a room has `started`, its match has the same id.
rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("invite_key", String(32), nullable=False, unique=True),
    Column("scorebook_id", String(32)),  # Where its match is to go. Null is a new scorebook.
    Column("started", Boolean, nullable=False),
    Column("rematch_id", String(32)),  # The room that follows this one.
    Column("revision", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("moved_at", DateTime, nullable=False),  # When the wait for the present move began.
    Column("content", Text, nullable=False),
    Index("ix_rooms_started", "started", "created_at"),
)

# The people's seats in rooms, numbered from 0. A bot's seat has no row.
seats = Table(
    "seats",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key", String(32), nullable=False, unique=True),
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
)
