"""Changing a stored match. Every change appends a revision; none is ever rewritten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection, bindparam, literal, select, union_all

from calculator.events.event import playing_day
from calculator.scoring import cells
from calculator.scoring.cells import CHANGED_MEANWHILE, Change, Snapshot
from calculator.scoring.changes import changed_fields, differ_in_numbers_alone, with_lost_rounds
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database import once
from calculator.storage.database.connections import Database, changes_only
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import KEY, creations, matches, now, revisions
from calculator.storage.matches.matches import (
    HAS_KEY,
    StoredMatch,
    as_it_was,
    by_key,
    check_access,
    organiser_only,
    revision_columns,
    text_to_store,
)
from calculator.storage.matches.summary import summary

Direction = Literal["undo", "redo"]
ChangesFor = Callable[[Snapshot], Sequence[Change]]

_LOCK = select(matches.c.id).where(HAS_KEY).with_for_update()
_NO_REVISION = 0
_REQUEST = union_all(
    select(revisions.c.number).filter_by(match_id=bindparam("match"), request_id=bindparam("id")),
    select(literal(_NO_REVISION)).where(creations.c.request == bindparam("idle")),
)
_ADD_REVISION = revisions.insert()
_UPDATE_MATCH = matches.update().where(matches.c.id == bindparam("match"))
_NOTHING_TO = {"undo": N_("There is nothing to undo."), "redo": N_("There is nothing to redo.")}


@dataclass(frozen=True)
class Saved:
    """`before` and `after` are the same if the request was a repeat, or `was_so_already`.

    For a repeat, `first_made` is the revision that the request made when it first came.
    """

    before: StoredMatch
    after: StoredMatch
    is_repeat: bool = False
    was_so_already: bool = False
    first_made: StoredMatch | None = None


def locked(connection: Connection, key: str, *, even_deleted: bool = False) -> StoredMatch:
    """The match of an edit key, which nobody else can change until the transaction ends."""
    if connection.dialect.name != "sqlite" and KEY.fullmatch(key):
        # On its own: a joined query that had to wait would miss the newest revision.
        connection.execute(_LOCK, {"key": key})
    return check_access(by_key(connection, key), to_edit=True, even_deleted=even_deleted)


def _to_save(connection: Connection, key: str) -> StoredMatch:
    head = locked(connection, key)
    changes_only(connection, head.id, head.event_id, head.scorebook_id)
    return head


def _idle_request(head: StoredMatch, request_id: str) -> str:
    """What `once` calls a save that changed nothing, and so has no revision to be known by."""
    return f"save {head.id} {request_id}"


def _repeat(connection: Connection, head: StoredMatch, request_id: str | None) -> Saved | None:
    if not request_id:
        return None
    idle = digest(_idle_request(head, request_id))
    number = connection.scalar(_REQUEST, {"match": head.id, "id": request_id, "idle": idle})
    if number is None:
        return None
    if number == _NO_REVISION:
        return Saved(head, head, is_repeat=True, was_so_already=True)
    return Saved(head, head, is_repeat=True, first_made=as_it_was(connection, head, number))


def _dated_as(new: StoredMatch, head: StoredMatch) -> StoredMatch:
    """Undoing a league match's first calls also takes back the date that they gave it."""
    is_undated = not (new.match.rounds or new.match.played_on)
    return replace(head, match=replace(head.match, played_on=None)) if is_undated else head


def _check_is_allowed(head: StoredMatch, new: StoredMatch) -> None:
    if head.locked:
        raise Refusal("stage_closed", N_("This stage is closed. The organiser can reopen it."))
    if head.numbers_only and not differ_in_numbers_alone(_dated_as(new, head), new):
        raise organiser_only()
    if head.event_id and "players" in changed_fields(head, new):
        problem = N_("Correct a name, or change who plays, on the event’s page.")
        raise Refusal("in_an_event", problem)


def _append(
    connection: Connection,
    head: StoredMatch,
    new: StoredMatch,
    request_id: str | None = None,
    label: str = "save",
) -> Saved:
    if new is head:
        if request_id:  # Sent again after later changes, it must still change nothing.
            once.record(connection, _idle_request(head, request_id), once.Made())
        return Saved(head, head, was_so_already=True)
    _check_is_allowed(head, new)
    if head.table_key and new.match.rounds and not (head.match.rounds or new.match.played_on):
        new = replace(new, match=replace(new.match, played_on=playing_day()))  # A league's.
    content, at = text_to_store(new.match), now()
    row = {"match_id": new.id, "number": new.revision, "saved_at": at, "content": content}
    connection.execute(
        _ADD_REVISION, row | revision_columns(new) | {"action": label, "request_id": request_id}
    )
    connection.execute(
        _UPDATE_MATCH,
        {"match": new.id, "revision": new.revision, "updated_at": at}
        | summary(new.result, content, head.created_at.date()),
    )
    return Saved(head, replace(new, fingerprint=digest(content)))


def _changed(head: StoredMatch, changes: Sequence[Change], *, insist: bool = False) -> StoredMatch:
    new = cells.apply(head, changes, insist=insist)
    return head if new is head else replace(new, undo_to=head.revision, redo_to=None)


def _restored(
    connection: Connection, head: StoredMatch, direction: Direction
) -> StoredMatch | None:
    """The next revision, were it an undo or a redo. None if there is nothing to go to."""
    if (number := head.undo_to if direction == "undo" else head.redo_to) is None:
        return None
    target = as_it_was(connection, head, number)
    redo_to = head.revision if direction == "undo" else target.redo_to
    return replace(target, revision=head.revision + 1, redo_to=redo_to)


def append(connection: Connection, head: StoredMatch, changes: Sequence[Change]) -> StoredMatch:
    """Change a match that is `locked`, as part of a larger transaction."""
    return _append(connection, head, _changed(head, changes)).after


def append_for_its_event(
    connection: Connection, head: StoredMatch, changes: Sequence[Change]
) -> None:
    """What follows from a change of the event itself, also in a stage that is closed."""
    append(connection, replace(head, locked=False, event_id=None), changes)


def save_in(
    connection: Connection,
    key: str,
    changes_for: ChangesFor,
    base: int | None = None,
    request_id: str | None = None,
    *,
    insist_on: int | None = None,
    direction: Direction | None = None,
) -> Saved:
    """Apply someone's changes to the newest revision. A repeated request changes nothing.

    `changes_for` is given revision `base`, which they saw. Changes that already say what they
    replace need none, and it is then given the newest.

    `insist_on` is the revision that they were shown after a conflict. While that is the newest,
    their values win.

    With a `direction`, this is a phone's own undo or redo. If that leaves the match where the
    server's would, it counts as the server's, so that the next one goes on from there.
    """
    head = _to_save(connection, key)
    if repeat := _repeat(connection, head, request_id):
        return repeat
    seen = head if base is None else as_it_was(connection, head, base)
    changes = changes_for(seen)
    if seen is not head:
        changes = with_lost_rounds(changes, seen, head)
    new = _changed(head, changes, insist=insist_on == head.revision)
    restored = direction and new is not head and _restored(connection, head, direction)
    if restored and restored.match == new.match:
        new = restored
    return _append(connection, head, new, request_id, direction or "save")


def save(
    database: Database,
    key: str,
    changes_for: ChangesFor,
    base: int | None = None,
    request_id: str | None = None,
    *,
    insist_on: int | None = None,
) -> Saved:
    """`save_in`, in a transaction of its own."""
    with database.writing() as connection:
        return save_in(connection, key, changes_for, base, request_id, insist_on=insist_on)


def undo_or_redo(
    database: Database,
    key: str,
    direction: Direction,
    base: int,
    request_id: str | None = None,
) -> Saved:
    """Undo or redo, by appending a revision that restores an earlier one."""
    with database.writing() as connection:
        head = _to_save(connection, key)
        if repeat := _repeat(connection, head, request_id):
            return repeat
        if as_it_was(connection, head, base) is not head:  # They have not seen what would go.
            raise Refusal("conflict", CHANGED_MEANWHILE)
        if not (restored := _restored(connection, head, direction)):
            raise Refusal(f"nothing_to_{direction}", _NOTHING_TO[direction])
        return _append(connection, head, restored, request_id, direction)
