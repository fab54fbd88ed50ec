"""Reading stored matches by their keys.

A key is the secret in a link. A match's edit key allows any change, and its watch key none. In a
tournament or a league it also has a table key, which changes only numbers.

Each save of a match is a numbered revision, whose text is the whole match. `schema.py` in
`storage/database` describes the columns.

A scorebook is one group's collection of matches.
An event is an evening, a tournament or a league. A row is sound if its text still has the digest
that was stored with it, its `fingerprint`. Otherwise the match is damaged.
"""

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
from calculator.storage.database.schema import KEY, matches, revisions, rooms
from calculator.storage.matches.summary import content_of
from calculator.storage.scorebooks import watch_only


@dataclass(frozen=True)
class StoredMatch(Snapshot):
    """One revision of a match, with its row's columns, as one key shows it.

    Through the watch key, `edit_key` is None. Through the table key, `edit_key` is that key.

    `Snapshot` supplies `match`, `revision`, `seating`, `numbering` and `planned_rounds`. `seating`
    has the id of the player in each seat, and a player's id is the seat that they had in revision
    1. `numbering` changes whenever a round is removed or inserted. `planned_rounds` is the length
    that the match had before anyone chose "One more round".
    """

    id: str
    # This names the match in exported files, and is the same in every copy of it.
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
    # These are the numbers of the revisions that an undo and a redo would restore.
    undo_to: int | None
    redo_to: int | None
    event_id: str | None
    table_key: str | None
    # A match is locked while its stage of a tournament, or its week of a league, is closed.
    locked: bool | None
    # If its players were seated elsewhere, this is the index of the event's stage that it was in.
    set_aside_in: int | None
    # A room's match is played online, and only its cards may change its rounds.
    is_of_a_room: bool

    @property
    def key(self) -> str:
        """The key with the most access that the holder has."""
        return self.edit_key or self.watch_key

    @property
    def is_real(self) -> bool:
        """Whether people played it, as against the example or bots."""
        return not self.is_example and not self.match.practice

    @property
    def numbers_only(self) -> bool:
        """Whether the match was opened by its table key, which changes only numbers."""
        return self.edit_key is not None and self.edit_key == self.table_key

    @property
    def event_kind(self) -> Kind | None:
        """The kind of event that the match is in, if any. A league counts as a tournament here."""
        if not self.event_id:
            return None
        return "tournament" if self.table_key else "evening"

    @property
    def is_carried(self) -> bool:
        """Whether the match is in an evening, so that its money is settled with the evening's."""
        return self.event_kind == "evening"

    @property
    def is_reseated(self) -> bool:
        """Whether its event seated its players elsewhere before it began."""
        return bool(self.deleted and self.event_id and not self.match.has_numbers)

    @cached_property
    def result(self) -> Result:
        return score(self.match)


_COLUMNS = [field.name for field in fields(StoredMatch) if field.name != "match"]
_OF_A_REVISION = ("numbering", "planned_rounds", "undo_to", "redo_to")
_following = matches.alias("following")
# The id of a match's rematch. It is null while that is deleted, and returns if it is brought back.
REMATCH_ID = (
    select(_following.c.id)
    .where(_following.c.id == matches.c.rematch_id, ~_following.c.deleted)
    .scalar_subquery()
    .label("rematch_id")
)
_IS_OF_A_ROOM = select(rooms.c.id).where(rooms.c.id == matches.c.id).exists().label("is_of_a_room")
# Where both tables have a column of the same name, the one of `matches` is used.
_SOURCES = {**revisions.c, **matches.c, "rematch_id": REMATCH_ID, "is_of_a_room": _IS_OF_A_ROOM}
# Matches with their newest revisions, for `from_row`. The columns are in the order of `_COLUMNS`.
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


_BYTES_PER_CHARACTER = 20  # A parsed match takes up to this many times the bytes of its text.


def _bytes_held(parsed: tuple[Match, int]) -> int:
    _match, length = parsed
    return _BYTES_PER_CHARACTER * length


@cached(LRUCache(32 * MEGABYTE, _bytes_held), lock=threading.Lock())
def _parsed(content: str) -> tuple[Match, int]:
    """The match in a text, and the text's length.

    It is cached, as a screen that shows all of a hall's tables reads each of them often.
    """
    return match_from_data(parse_stored_json(content)), len(content)


def _damaged() -> Refusal:
    problem = N_("This match is damaged in the database. The host can repair it from a backup.")
    return Refusal("damaged", problem)


def parse(content: str) -> Match:
    """The match in a revision's text. A damaged one is refused."""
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
    """Whether a stored text can be parsed. `read` is the `parse` of a match, an event or a game."""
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
    columns = {name: getattr(row, name) for name in _OF_A_REVISION}
    # The column has a digit for each seat, or is null if nobody has moved. `seats` is 0, 1, 2…
    seating = tuple(map(int, row.seating or match.seats))
    return columns | {"match": match, "seating": seating}


def revision_columns(stored: StoredMatch) -> dict[str, Any]:
    """The columns in which a revision's row holds its seating, numbering, undo and redo."""
    has_moved = stored.seating != tuple(stored.match.seats)
    seating = "".join(map(str, stored.seating)) if has_moved else None
    return {name: getattr(stored, name) for name in _OF_A_REVISION} | {"seating": seating}


def from_row(row: Row[*tuple[Any, ...]], *, may_edit: bool) -> StoredMatch:
    """The match in a row of `NEWEST`, with its edit key if `may_edit`. A damaged one is refused."""
    if not is_sound(row):
        raise _damaged()
    values = dict(zip(_COLUMNS, row, strict=False))
    if not may_edit:
        values["edit_key"] = None
    return StoredMatch(**values | _snapshot_of(row))


def _as_opened_by(row: Row[*tuple[Any, ...]], key: str) -> StoredMatch:
    """The match in a row of `NEWEST`, with the access that this key of it gives."""
    stored = from_row(row, may_edit=key == row.edit_key)
    return replace(stored, edit_key=key) if key == row.table_key else stored


def organiser_only() -> Refusal:
    """The refusal of anything that a table key does not allow."""
    problem = N_("This link enters and corrects numbers. Ask the organiser for anything else.")
    return Refusal("organiser_only", problem)


def filled_by_its_cards() -> Refusal:
    """The refusal of a change to the match of a room."""
    problem = N_("This match was played online. Nobody can change its rounds, seats or rules.")
    return Refusal("of_a_room", problem)


def was_deleted() -> Refusal:
    return Refusal("deleted", N_("This match was deleted. Its scorekeeper can bring it back."))


def _deleted(stored: StoredMatch) -> Refusal:
    if stored.is_reseated:
        return Refusal("reseated", N_("The players of this table have been seated again."))
    return was_deleted()


def unknown_key() -> Refusal:
    problem = N_("No match has this link. It may be cut short or replaced, or its match erased.")
    return Refusal("unknown_key", problem)


def by_key(connection: Connection, key: str) -> StoredMatch:
    """The match that any of its keys opens, even if it is deleted. See also `check_access`."""
    row = connection.execute(_BY_KEY, {"key": key}).first() if KEY.fullmatch(key) else None
    if row is None:
        raise unknown_key()
    return _as_opened_by(row, key)


def in_revision(stored: StoredMatch, row: Row[*tuple[Any, ...]]) -> StoredMatch:
    """The match as it stood in the revision that has this row."""
    return replace(stored, revision=row.number, **_snapshot_of(row))


def as_it_was(connection: Connection, stored: StoredMatch, number: int) -> StoredMatch:
    """The match as it stood in revision `number`. For its own revision, this is `stored` itself."""
    if number == stored.revision:
        return stored
    if not 1 <= number <= stored.revision:
        problem = N_("This match has no revision %(number)s. Reload the page.")
        raise Refusal("unknown_revision", problem, number=quote(number))
    row = connection.execute(_REVISION, {"match": stored.id, "number": number}).one()
    return in_revision(stored, row)


def check_access(stored: StoredMatch, *, to_edit: bool, even_deleted: bool = False) -> StoredMatch:
    """Return the match, unless it is deleted, or is wanted `to_edit` through its watch key.

    `even_deleted` lets a deleted match through, but with a watch key only if it `is_reseated`.
    """
    may_see_deleted = even_deleted and (stored.edit_key or stored.is_reseated)
    if stored.deleted and not may_see_deleted:
        raise _deleted(stored)
    if to_edit and not stored.edit_key:
        raise watch_only()
    return stored


def find(
    database: Database, key: str, *, to_edit: bool = False, even_deleted: bool = False
) -> StoredMatch:
    """The match that a key opens, once `check_access` has allowed it."""
    with database.reading() as connection:
        return check_access(by_key(connection, key), to_edit=to_edit, even_deleted=even_deleted)


def has_key(database: Database, key: str) -> bool:
    """Whether any match has this key, even a deleted one."""
    with database.reading() as connection:
        return connection.execute(_NEWEST_REVISION, {"key": key}).first() is not None


def newest_revision(database: Database, key: str) -> tuple[int, bool, bool]:
    """A match's newest revision number, whether it has a rematch, and whether it is locked.

    Phones poll for this, so it does not read the match's text.
    """
    with database.reading() as connection:
        row = None
        if KEY.fullmatch(key):
            row = connection.execute(_NEWEST_REVISION, {"key": key}).first()
        if row is None:
            raise unknown_key()
        if row.deleted:
            raise _deleted(by_key(connection, key))
    return row.revision, row.rematch_id is not None, bool(row.locked)


def rematch_of(connection: Connection, stored: StoredMatch) -> StoredMatch | None:
    """The match that follows this one, with the same access."""
    row = connection.execute(NEWEST.where(matches.c.id == stored.rematch_id)).first()
    return from_row(row, may_edit=bool(stored.edit_key)) if row else None


def find_rematch(database: Database, key: str) -> StoredMatch:
    """The rematch of the key's match, or that match itself if it has none."""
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
    return [_as_opened_by(known[key], key) for key in keys if key in known]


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
