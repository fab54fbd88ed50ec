"""Changing a stored match: saving, undoing and redoing.

A match is stored as numbered revisions, each of which holds the whole match. Every change appends a
revision, even an undo, and none is ever rewritten. Here `head` is always the newest revision, and
`new` is the one that would follow it.

A key is the secret in a match's link. In a tournament or a league, a match also has a `table_key`,
which changes only calls and tricks, and `numbers_only` says that it was opened by that key. A match
is `locked` while its stage of the event is closed. That is unrelated to the function `locked`,
which takes a lock in the database.

A save takes these steps, in one transaction:

1. Lock the match.
2. If the request has been carried out before, answer as then, and stop.
3. Lay the changes over `head` with `scoring.cells.apply`, which refuses a conflict.
4. Check that the key, and the match's event if it has one, allow the change.
5. Append the revision, and update the summary in the match's own row.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection, Executable, bindparam, literal, select, union_all

from calculator.events.event import playing_day
from calculator.scoring import cells
from calculator.scoring.cells import CHANGED_MEANWHILE, Change, Snapshot
from calculator.scoring.changes import changed_fields, differ_in_numbers_alone, with_lost_rounds
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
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
    filled_by_its_cards,
    organiser_only,
    revision_columns,
    text_to_store,
)
from calculator.storage.matches.summary import summary

Direction = Literal["undo", "redo"]
# A function that is given the match as someone saw it, and returns the changes that they made.
ChangesFor = Callable[[Snapshot], Sequence[Change]]

_LOCK = select(matches.c.id).where(HAS_KEY).with_for_update()
_NO_REVISION = 0
# The number of the revision that a request made, or `_NO_REVISION` if it changed nothing. There is
# no row if the request is new. `creations` is where `once` records requests, by their ids' digests.
_EARLIER_SAVE = union_all(
    select(revisions.c.number).filter_by(match_id=bindparam("match"), request_id=bindparam("id")),
    select(literal(_NO_REVISION)).where(creations.c.request == bindparam("empty_save")),
)
_ADD_REVISION = revisions.insert()
_UPDATE_MATCH = matches.update().where(matches.c.id == bindparam("match"))
_FREE_IN_A_ROOM = {"stopped", "title", "played_on"}  # A room's cards decide all else of its match.
_NOTHING_TO = {"undo": N_("There is nothing to undo."), "redo": N_("There is nothing to redo.")}


@dataclass(frozen=True)
class Saved:
    """The outcome of a save. `before` and `after` are the same if it made no revision."""

    before: StoredMatch
    after: StoredMatch
    # Whether the same request had been carried out before.
    is_repeat: bool = False
    # Whether the match was already as the request wanted it, when the request first came.
    was_so_already: bool = False
    # For a repeat, the revision that the request made when it first came, if it made one.
    first_made: StoredMatch | None = None


def lock_by_key(connection: Connection, lock: Executable, key: str) -> None:
    """Run a query that locks the row of a `key` until the transaction ends.

    SQLite needs no lock on the row, as it has only one writer at a time.
    """
    if connection.dialect.name != "sqlite" and KEY.fullmatch(key):
        connection.execute(lock, {"key": key})


def locked(connection: Connection, key: str, *, even_deleted: bool = False) -> StoredMatch:
    """Lock the match of an edit key until the transaction ends, and return its newest revision."""
    # The lock has a statement of its own. A query that also read the revision, and that had to wait
    # for the lock, would miss the revision that was added meanwhile.
    lock_by_key(connection, _LOCK, key)
    return check_access(by_key(connection, key), to_edit=True, even_deleted=even_deleted)


def _lock_for_saving(connection: Connection, key: str) -> StoredMatch:
    """Lock the match. Whoever watches it, its event or its scorebook will hear of the commit."""
    head = locked(connection, key)
    changes_only(connection, head.id, head.event_id, head.scorebook_id)
    return head


def _id_of_empty_save(head: StoredMatch, request_id: str) -> str:
    """The id under which `once` records a save that changed nothing.

    Any other save is recognised by the request id on its revision, but this one has no revision.
    """
    return f"save {head.id} {request_id}"


def _answer_if_repeat(
    connection: Connection, head: StoredMatch, request_id: str | None
) -> Saved | None:
    """The answer to a request that has been carried out before, or None if it is new."""
    if not request_id:
        return None
    parameters = {
        "match": head.id,
        "id": request_id,
        "empty_save": digest(_id_of_empty_save(head, request_id)),
    }
    number = connection.scalar(_EARLIER_SAVE, parameters)
    if number is None:
        return None
    if number == _NO_REVISION:
        return Saved(head, head, is_repeat=True, was_so_already=True)
    return Saved(head, head, is_repeat=True, first_made=as_it_was(connection, head, number))


def _dated_by_first_calls(head: StoredMatch, new: StoredMatch) -> StoredMatch:
    """`new`, with today's date if it brings the first calls to an undated table of an event.

    A league's tables are seated ahead, so their matches have no date until play begins.
    """
    has_first_calls = new.match.has_numbers and not head.match.has_numbers
    if head.table_key and has_first_calls and not new.match.played_on:
        # `playing_day` is today, or yesterday until six in the morning.
        return replace(new, match=replace(new.match, played_on=playing_day()))
    return new


def _changes_only_numbers(head: StoredMatch, new: StoredMatch) -> bool:
    """Whether `new` differs from `head` in nothing but calls, tricks and totals."""
    if not new.match.has_numbers and not new.match.played_on:
        # Undoing a league match's first calls also takes back the date that they gave it.
        head = replace(head, match=replace(head.match, played_on=None))
    return differ_in_numbers_alone(head, new)


def _check_is_allowed(head: StoredMatch, new: StoredMatch) -> None:
    """Refuse a change that the match's event or room, or a table's key, does not allow."""
    if head.is_of_a_room and changed_fields(head, new) - _FREE_IN_A_ROOM:
        raise filled_by_its_cards()
    if head.locked:
        raise Refusal("stage_closed", N_("This stage is closed. The organiser can reopen it."))
    if head.numbers_only and not _changes_only_numbers(head, new):
        raise organiser_only()
    if head.event_id and "players" in changed_fields(head, new):
        problem = N_("Correct a name, or change who plays, on the event’s page.")
        raise Refusal("in_an_event", problem)


def _write_revision(
    connection: Connection, new: StoredMatch, request_id: str | None, action: str
) -> StoredMatch:
    """Insert the revision and update the match's row. Returns `new` with its fingerprint."""
    content = text_to_store(new.match)
    saved_at = now()
    revision_row = {
        "match_id": new.id,
        "number": new.revision,
        "saved_at": saved_at,
        "content": content,
        "action": action,
        "request_id": request_id,
    }
    connection.execute(_ADD_REVISION, revision_row | revision_columns(new))
    match_row = {"match": new.id, "revision": new.revision, "updated_at": saved_at}
    # A match with no date of its own is listed under the day on which it was made.
    match_row |= summary(new.result, content, new.created_at.date())
    connection.execute(_UPDATE_MATCH, match_row)
    return replace(new, fingerprint=digest(content))


def _append(
    connection: Connection,
    head: StoredMatch,
    new: StoredMatch,
    request_id: str | None = None,
    action: str = "save",
) -> Saved:
    """Store `new` as the next revision, if it is a change. `action` labels it in the history."""
    if new is head:
        if request_id:
            # If the request is sent again after later changes, it must still change nothing.
            once.record(connection, _id_of_empty_save(head, request_id), once.Made())
        return Saved(head, head, was_so_already=True)
    _check_is_allowed(head, new)
    new = _dated_by_first_calls(head, new)
    return Saved(head, _write_revision(connection, new, request_id, action))


def _with_changes(
    head: StoredMatch, changes: Sequence[Change], *, insist: bool = False
) -> StoredMatch:
    """The revision that these changes would make, or `head` itself if they change nothing.

    With `insist`, the changes write over what someone else has changed, instead of being refused.
    """
    new = cells.apply(head, changes, insist=insist)
    if new is head:
        return head
    return replace(new, undo_to=head.revision, redo_to=None)


def _undone_or_redone(
    connection: Connection, head: StoredMatch, direction: Direction
) -> StoredMatch | None:
    """The revision that an undo or a redo would append, or None if there is nothing to go to.

    Each revision names the earlier ones that its undo and its redo lead to. The new revision is a
    copy of one of those.
    """
    number = head.undo_to if direction == "undo" else head.redo_to
    if number is None:
        return None
    target = as_it_was(connection, head, number)
    if head.event_id:
        # The names are the event's, so they stay as they are now, whatever else is taken back.
        names = head.seated_as(target.seating).players
        target = replace(target, match=replace(target.match, players=names))
    # The copy keeps the target's `undo_to`, so the next undo goes further back.
    redo_to = head.revision if direction == "undo" else target.redo_to
    return replace(target, revision=head.revision + 1, redo_to=redo_to)


def append(connection: Connection, head: StoredMatch, changes: Sequence[Change]) -> StoredMatch:
    """Change a match as part of a larger transaction. The caller got `head` from `locked`."""
    return _append(connection, head, _with_changes(head, changes)).after


def append_for_its_event(
    connection: Connection, head: StoredMatch, changes: Sequence[Change]
) -> None:
    """Change a match to follow a change of its event, such as a corrected name.

    The event's own limits do not apply: names may change, and the stage may be closed.
    """
    free = replace(head, locked=False, event_id=None)
    new = _with_changes(free, changes)
    if new is not free and set(changed_fields(free, new)) == {"players"}:
        # A new name is no step for Undo, which goes on to the change before it.
        new = replace(new, undo_to=head.undo_to, redo_to=head.redo_to)
    _append(connection, free, new)


def append_for_its_room(connection: Connection, head: StoredMatch, match: Match) -> None:
    """Store the match as the cards of its room have made it. That is no step for Undo."""
    new = replace(head, match=match, revision=head.revision + 1, undo_to=None, redo_to=None)
    _write_revision(connection, new, None, "save")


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

    `base` is the number of the revision that they saw, and `changes_for` is given that revision.
    Changes that already say what they replace need no `base`, and it is then given the newest.

    `insist_on` is the revision that they were shown after a conflict. While that is still the
    newest, their values win.

    `direction` marks the changes as a phone's own undo or redo. If they leave the match where the
    server's undo or redo would, they count as that, so that the next one goes on from there.
    """
    head = _lock_for_saving(connection, key)
    if repeat := _answer_if_repeat(connection, head, request_id):
        return repeat
    seen = head if base is None else as_it_was(connection, head, base)
    changes = changes_for(seen)
    if seen is not head:
        # A change that builds on a round which has been removed since must meet a conflict.
        changes = with_lost_rounds(changes, seen, head)
    is_insisting = insist_on == head.revision
    new = _with_changes(head, changes, insist=is_insisting)
    if direction and new is not head:
        servers_own = _undone_or_redone(connection, head, direction)
        if servers_own and servers_own.match == new.match:
            new = servers_own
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
    """Do what `save_in` does, in a transaction of its own."""
    with database.writing() as connection:
        return save_in(connection, key, changes_for, base, request_id, insist_on=insist_on)


def undo_or_redo(
    database: Database,
    key: str,
    direction: Direction,
    base: int,
    request_id: str | None = None,
) -> Saved:
    """Undo or redo, by appending a revision that restores an earlier one.

    `base` is the number of the revision that the user saw, which must still be the newest.
    """
    with database.writing() as connection:
        head = _lock_for_saving(connection, key)
        if repeat := _answer_if_repeat(connection, head, request_id):
            return repeat
        seen = as_it_was(connection, head, base)
        if seen is not head:  # They have not seen the change that would be taken back.
            raise Refusal("conflict", CHANGED_MEANWHILE)
        restored = _undone_or_redone(connection, head, direction)
        if restored is None:
            raise Refusal(f"nothing_to_{direction}", _NOTHING_TO[direction])
        return _append(connection, head, restored, request_id, direction)
