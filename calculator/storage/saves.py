"""Changing a stored match. Every change appends a revision; none is ever rewritten."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection, bindparam, select

from calculator.club.twins import as_meant
from calculator.game.cells import CHANGED_MEANWHILE
from calculator.game.changes import (
    Change,
    Part,
    differ_in_numbers_alone,
    reorder_seats,
    seats_before,
)
from calculator.game.editing import RENUMBER, Edit
from calculator.game.errors import N_, Refusal
from calculator.game.match import Match
from calculator.game.text import name_key
from calculator.storage import layouts
from calculator.storage.database import Database
from calculator.storage.layouts import Layout
from calculator.storage.matches import (
    HAS_KEY,
    StoredMatch,
    as_it_was,
    by_key,
    check_access,
    organiser_only,
    parse,
    revision_of,
)
from calculator.storage.schema import KEY, matches, now, revisions
from calculator.storage.summary import content_of, digest, summary

Direction = Literal["undo", "redo"]

_OF_MATCH = revisions.c.match_id == bindparam("match")
_LOCK = select(matches.c.id).where(HAS_KEY).with_for_update()
_REQUEST = select(revisions.c.number).where(_OF_MATCH, revisions.c.request_id == bindparam("id"))
_LAYOUTS = (
    select(revisions.c.layout).distinct().where(_OF_MATCH, revisions.c.number >= bindparam("since"))
)
_ADD_REVISION = revisions.insert()
_UPDATE_MATCH = matches.update().where(matches.c.id == bindparam("match"))


class Conflict(Refusal):
    """Someone else has changed the same `parts` since; `newest` is the match as it stands.

    The refused `change` was made when its players had the seats in `order`.
    """

    def __init__(
        self,
        newest: StoredMatch,
        parts: Sequence[Part] = (),
        change: Change | None = None,
        order: Sequence[int] = (),
    ) -> None:
        super().__init__("conflict", CHANGED_MEANWHILE, round=parts[0].round if parts else None)
        self.newest, self.change, self.order = newest, change, order or newest.match.seats


@dataclass(frozen=True)
class Saved:
    """`revision` holds what was asked for. After a repeated request, `after` may be newer."""

    before: StoredMatch
    after: StoredMatch
    revision: int
    was_so_already: bool = False


def locked(connection: Connection, key: str, *, even_deleted: bool = False) -> StoredMatch:
    """The match of an edit key, which nobody else can change until the transaction ends."""
    if connection.dialect.name != "sqlite" and KEY.fullmatch(key):
        # On its own: a joined query that had to wait would miss the newest revision.
        connection.execute(_LOCK, {"key": key})
    return check_access(by_key(connection, key), to_edit=True, even_deleted=even_deleted)


def _repeated(connection: Connection, head: StoredMatch, request_id: str | None) -> Saved | None:
    number = request_id and connection.scalar(_REQUEST, {"match": head.id, "id": request_id})
    return Saved(head, head, number) if number else None


def _check_is_allowed(head: StoredMatch, new: StoredMatch) -> None:
    if head.locked:
        raise Refusal("stage_closed", N_("This stage is closed. The organiser can reopen it."))
    if head.numbers_only and not differ_in_numbers_alone(head.match, new.match):
        raise organiser_only()
    before, after = head.match.players, new.match.players
    is_reordered = new.layout != head.layout and set(before) == set(after)
    if head.event_id and before != after and not is_reordered:  # A seat stands for a person there.
        problem = N_("Correct a name, or change who plays, on the event’s page.")
        raise Refusal("in_an_event", problem)


def _append(connection: Connection, head: StoredMatch, new: StoredMatch, **about: object) -> Saved:
    _check_is_allowed(head, new)
    content, at = content_of(new.match), now()
    connection.execute(
        _ADD_REVISION,
        {
            "match_id": new.id,
            "number": new.revision,
            "undo_to": new.undo_to,
            "redo_to": new.redo_to,
            "layout": new.layout,
            "saved_at": at,
            "content": content,
            **about,
        },
    )
    connection.execute(
        _UPDATE_MATCH,
        {"match": new.id, "revision": new.revision, "updated_at": at}
        | summary(new.result, content, head.created_at.date()),
    )
    return Saved(head, replace(new, fingerprint=digest(content)), new.revision)


def append_change(
    connection: Connection, head: StoredMatch, change: Change, request_id: str | None
) -> Saved:
    match = change.apply(head.match)
    if match == head.match:
        return Saved(head, head, head.revision, was_so_already=True)
    number = head.revision + 1
    layout = number if change.reshape else head.layout
    new = replace(
        head, match=match, revision=number, undo_to=head.revision, redo_to=None, layout=layout
    )
    return _append(connection, head, new, action=change.action, request_id=request_id)


def _restored(
    connection: Connection, head: StoredMatch, direction: Direction
) -> StoredMatch | None:
    """The next revision, were it an undo or a redo. None if there is nothing to go to."""
    if (number := head.undo_to if direction == "undo" else head.redo_to) is None:
        return None
    target = as_it_was(connection, head, number)
    redo_to = head.revision if direction == "undo" else target.redo_to
    return replace(target, revision=head.revision + 1, redo_to=redo_to)


def _check_against_others(
    connection: Connection, head: StoredMatch, base: int, seen: Match, change: Change
) -> None:
    since = connection.scalars(_LAYOUTS, {"match": head.id, "since": base}).all()
    if len(since) > 1 or (change.reshape and seen != head.match):
        raise Conflict(head, list(change.values), change, seats_before(seen, head.match))
    if parts := change.clashes(seen, head.match):
        raise Conflict(head, parts, change)


def save(
    database: Database,
    key: str,
    change_to: Callable[[Match], Change],
    base: int,
    request_id: str | None = None,
) -> Saved:
    """Apply a change that someone made while looking at revision `base`.

    `change_to` is given the match as they saw it. If others have saved since, the change is
    applied to the newest revision and checked there, unless it clashes with theirs.
    """
    with database.writing() as connection:
        head = locked(connection, key)
        if repeat := _repeated(connection, head, request_id):
            return repeat
        stale = base != head.revision
        seen = parse(revision_of(connection, head, base).content) if stale else head.match
        change = change_to(seen)
        if stale:
            _check_against_others(connection, head, base, seen, change)
        return append_change(connection, head, change, request_id)


def save_from_phone(
    database: Database,
    key: str,
    change_to: Callable[[Match, Layout], Change],
    request_id: str | None = None,
    direction: Direction | None = None,
) -> Saved:
    """Apply a change that names what it replaces, and so needs no revision to start from.

    With a `direction`, this is a phone's own undo or redo. If that leaves the match where the
    server's would, it counts as the server's, so that the next one goes on from there.
    """
    with database.writing() as connection:
        head = locked(connection, key)
        if repeat := _repeated(connection, head, request_id):
            return repeat
        change = change_to(head.match, layouts.of(connection, head))
        restored = direction and _restored(connection, head, direction)
        if direction and restored and restored.match == change.apply(head.match) != head.match:
            return _append(connection, head, restored, action=direction, request_id=request_id)
        change = replace(change, action=direction or change.action)
        return append_change(connection, head, change, request_id)


def save_edit(
    database: Database, key: str, edit: Edit, base: int, request_id: str | None = None
) -> Saved:
    """Save a whole sheet, edited from revision `base`, as one change."""
    with database.writing() as connection:
        head = locked(connection, key)
        if repeat := _repeated(connection, head, request_id):
            return repeat
        seen = as_it_was(connection, head, base)
        if layouts.of(connection, seen) != layouts.of(connection, head):
            problem = N_("Someone else has moved seats or rounds since this sheet was opened.")
            raise Refusal("rearranged", problem)
        return append_change(connection, head, edit.change(seen.match, head.match), request_id)


def replace_match(
    connection: Connection, key: str, match: Match, origin: str, merged: Mapping[str, str]
) -> None:
    """Put another version, of the same players, in a match's place. It can be undone."""
    head = locked(connection, key, even_deleted=True)
    seats = [name_key(name) for name in as_meant(head.match, merged).players]
    order = [seats.index(name_key(name)) for name in as_meant(match, merged).players]
    head = append_change(connection, head, reorder_seats(order), None).after
    append_change(connection, head, Change(RENUMBER, reshape=lambda _old: match), None)
    connection.execute(_UPDATE_MATCH, {"match": head.id, "deleted": False, "origin": origin})


def for_its_event(connection: Connection, head: StoredMatch, change: Change) -> None:
    """What follows from a change of the event itself, also in a stage that is closed."""
    append_change(connection, replace(head, locked=False, event_id=None), change, None)


def undo_or_redo(
    database: Database,
    key: str,
    direction: Direction,
    base: int,
    request_id: str | None = None,
) -> Saved:
    """Undo or redo, by appending a revision that restores an earlier one."""
    with database.writing() as connection:
        head = locked(connection, key)
        if repeat := _repeated(connection, head, request_id):
            return repeat
        if base != head.revision:  # It would take back something that they have not seen.
            revision_of(connection, head, base)
            raise Conflict(head)
        if not (restored := _restored(connection, head, direction)):
            nothing = {
                "undo": N_("There is nothing to undo."),
                "redo": N_("There is nothing to redo."),
            }
            raise Refusal(f"nothing_to_{direction}", nothing[direction])
        return _append(connection, head, restored, action=direction, request_id=request_id)
