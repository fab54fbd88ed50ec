"""Reading stored matches by their keys."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from cachetools import LRUCache, cached
from sqlalchemy import Connection, Row, bindparam, or_, select

from calculator.events.event import Kind
from calculator.files.decoding import parse_stored_json
from calculator.files.limits import MEGABYTE
from calculator.files.match_file import match_from_data
from calculator.scoring.cells import Snapshot
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Match
from calculator.scoring.result import Result, score
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import KEY, matches, revisions
from calculator.storage.matches.summary import content_of
from calculator.storage.scorebooks import watch_only


@dataclass(frozen=True)
class StoredMatch(Snapshot):
    """A match as one key shows it: through the watch key, `edit_key` is None.

    Through the key of a tournament's table, `edit_key` is that key.
    """

    id: str
    file_id: str
    scorebook_id: str
    watch_key: str
    edit_key: str | None
    is_example: bool
    deleted: bool
    rematch_id: str | None
    created_at: datetime
    played_on: date
    fingerprint: str
    undo_to: int | None
    redo_to: int | None
    event_id: str | None
    table_key: str | None
    locked: bool | None
    set_aside_in: int | None

    @property
    def key(self) -> str:
        return self.edit_key or self.watch_key

    @property
    def is_real(self) -> bool:
        """Whether people played it, as against the example or bots."""
        return not self.is_example and not self.match.practice

    @property
    def numbers_only(self) -> bool:
        return self.edit_key is not None and self.edit_key == self.table_key

    @property
    def event_kind(self) -> Kind | None:
        """A league's table is run as a tournament's is."""
        return None if not self.event_id else "tournament" if self.table_key else "evening"

    @property
    def is_carried(self) -> bool:
        """Whether its money is settled with an evening's."""
        return self.event_kind == "evening"

    @property
    def is_reseated(self) -> bool:
        """Whether its event seated its players elsewhere before it began."""
        return bool(self.deleted and self.event_id and not self.match.rounds)

    @cached_property
    def result(self) -> Result:
        return score(self.match)


_COLUMNS = [field.name for field in fields(StoredMatch) if field.name != "match"]
_OF_A_REVISION = ("numbering", "planned_rounds", "undo_to", "redo_to")
_following = matches.alias("following")
# A deleted rematch is not offered, but is again once it is brought back.
REMATCH_ID = (
    select(_following.c.id)
    .where(_following.c.id == matches.c.rematch_id, ~_following.c.deleted)
    .scalar_subquery()
    .label("rematch_id")
)
_SOURCES = {**revisions.c, **matches.c, "rematch_id": REMATCH_ID}
NEWEST = select(
    *(_SOURCES[name] for name in _COLUMNS),
    revisions.c.content,
).join_from(
    matches,
    revisions,
    (revisions.c.match_id == matches.c.id) & (revisions.c.number == matches.c.revision),
)
_KEYS = ("edit_key", "watch_key", "table_key")
HAS_KEY = or_(*(matches.c[name] == bindparam("key") for name in _KEYS))
_BY_KEY = NEWEST.where(HAS_KEY)
_REVISION = select(revisions).where(
    revisions.c.match_id == bindparam("match"), revisions.c.number == bindparam("number")
)
_POLLED = (matches.c.revision, REMATCH_ID, matches.c.deleted, matches.c.locked)
_NEWEST_REVISION = select(*_POLLED).where(HAS_KEY)


# A TV reads every table each second. A match takes up to 20 times the bytes of its text.
@cached(LRUCache(32 * MEGABYTE, lambda parsed: 20 * parsed[1]), lock=threading.Lock())
def _parsed(content: str) -> tuple[Match, int]:
    return match_from_data(parse_stored_json(content)), len(content)


def _damaged() -> Refusal:
    problem = N_("This match is damaged in the database. The host can mend it from a backup.")
    return Refusal("damaged", problem)


def parse(content: str) -> Match:
    try:
        return _parsed(content)[0]
    except (ValueError, TypeError):
        raise _damaged() from None


def text_to_store(match: Match) -> str:
    """A revision's text. A match that could not be read back is refused, with the reason."""
    content = content_of(match)
    _parsed(content)
    return content


def can_be_read(read: Callable[[str], object], content: str) -> bool:
    """`read` is the `parse` of a match, an event or a game."""
    try:
        read(content)
    except Refusal:
        return False
    return True


def is_sound(row: Row[*tuple[Any, ...]]) -> bool:
    """Whether a match's newest text is still what was written."""
    return bool(digest(row.content) == row.fingerprint)


def _snapshot_of(row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    """The fields of a stored match that come from the row of a revision."""
    match = parse(row.content)
    fields = {name: getattr(row, name) for name in _OF_A_REVISION}
    return fields | {"match": match, "seating": tuple(map(int, row.seating or match.seats))}


def revision_columns(stored: StoredMatch) -> dict[str, Any]:
    """The reverse of `_snapshot_of`, but for the match itself."""
    has_moved = stored.seating != tuple(stored.match.seats)
    seating = "".join(map(str, stored.seating)) if has_moved else None
    return {name: getattr(stored, name) for name in _OF_A_REVISION} | {"seating": seating}


def from_row(row: Row[*tuple[Any, ...]], *, may_edit: bool) -> StoredMatch:
    if not is_sound(row):
        raise _damaged()
    values = dict(zip(_COLUMNS, row, strict=False))
    if not may_edit:
        values["edit_key"] = None
    return StoredMatch(**values | _snapshot_of(row))


def _through(row: Row[*tuple[Any, ...]], key: str) -> StoredMatch:
    stored = from_row(row, may_edit=key == row.edit_key)
    return replace(stored, edit_key=key) if key == row.table_key else stored


def organiser_only() -> Refusal:
    problem = N_("This link enters and corrects numbers. Ask the organiser for anything else.")
    return Refusal("organiser_only", problem)


def _deleted(stored: StoredMatch) -> Refusal:
    if stored.is_reseated:
        return Refusal("reseated", N_("The players of this table have been seated again."))
    return Refusal("deleted", N_("This match was deleted. Its scorekeeper can bring it back."))


def unknown_key() -> Refusal:
    problem = N_("No match has this link. It may be cut short or replaced, or its match erased.")
    return Refusal("unknown_key", problem)


def by_key(connection: Connection, key: str) -> StoredMatch:
    row = connection.execute(_BY_KEY, {"key": key}).first() if KEY.fullmatch(key) else None
    if row is None:
        raise unknown_key()
    return _through(row, key)


def in_revision(stored: StoredMatch, row: Row[*tuple[Any, ...]]) -> StoredMatch:
    return replace(stored, revision=row.number, **_snapshot_of(row))


def as_it_was(connection: Connection, stored: StoredMatch, number: int) -> StoredMatch:
    if number == stored.revision:
        return stored
    if not 1 <= number <= stored.revision:
        problem = N_("This match has no revision %(number)s. Reload the page.")
        raise Refusal("unknown_revision", problem, number=quote(number))
    row = connection.execute(_REVISION, {"match": stored.id, "number": number}).one()
    return in_revision(stored, row)


def check_access(stored: StoredMatch, *, to_edit: bool, even_deleted: bool = False) -> StoredMatch:
    if stored.deleted and not (even_deleted and (stored.edit_key or stored.is_reseated)):
        raise _deleted(stored)
    if to_edit and not stored.edit_key:
        raise watch_only()
    return stored


def find(
    database: Database, key: str, *, to_edit: bool = False, even_deleted: bool = False
) -> StoredMatch:
    with database.reading() as connection:
        return check_access(by_key(connection, key), to_edit=to_edit, even_deleted=even_deleted)


def has_key(database: Database, key: str) -> bool:
    """Also if the match is deleted."""
    with database.reading() as connection:
        return connection.execute(_NEWEST_REVISION, {"key": key}).first() is not None


def newest_revision(database: Database, key: str) -> tuple[int, bool, bool]:
    """For a poll: the newest revision's number, whether it has a rematch, whether it is locked."""
    with database.reading() as connection:
        row = (
            connection.execute(_NEWEST_REVISION, {"key": key}).first()
            if KEY.fullmatch(key)
            else None
        )
        if row is None or row.deleted:
            raise _deleted(by_key(connection, key)) if row else unknown_key()
    return row.revision, row.rematch_id is not None, bool(row.locked)


def rematch_of(connection: Connection, stored: StoredMatch) -> StoredMatch | None:
    """The match that follows this one, with the same access."""
    row = connection.execute(NEWEST.where(matches.c.id == stored.rematch_id)).first()
    return from_row(row, may_edit=bool(stored.edit_key)) if row else None


def find_rematch(database: Database, key: str) -> StoredMatch:
    """The match that follows the key's own, or else that one."""
    with database.reading() as connection:
        stored = check_access(by_key(connection, key), to_edit=False)
        return rematch_of(connection, stored) or stored


def find_all(
    database: Database, keys: Sequence[str], *, even_deleted: bool = False
) -> list[StoredMatch]:
    """The matches that these keys still open, in the keys' order."""
    if not keys:
        return []
    wanted = or_(*(matches.c[name].in_(keys) for name in _KEYS))
    with database.reading() as connection:
        rows = connection.execute(NEWEST.where(wanted)).all()
    rows = [row for row in rows if (even_deleted or not row.deleted) and is_sound(row)]
    known = {key: row for row in rows for key in (row.edit_key, row.watch_key, row.table_key)}
    return [_through(known[key], key) for key in keys if key in known]


def find_in(database: Database, id: str, scorebook_ids: Sequence[str]) -> StoredMatch | None:
    """The match with this id, with its edit key, if it is in one of these scorebooks."""
    if not KEY.fullmatch(id):
        return None
    query = NEWEST.where(matches.c.id == id, matches.c.scorebook_id.in_(scorebook_ids))
    with database.reading() as connection:
        row = connection.execute(query).first()
    return from_row(row, may_edit=True) if row else None


def find_revision(database: Database, stored: StoredMatch, number: int) -> StoredMatch:
    """The match as it stood in that revision."""
    with database.reading() as connection:
        return as_it_was(connection, stored, number)
