"""Starting, changing and removing stored events: evenings, tournaments and leagues.

Each change, with the matches that it makes or alters, is one transaction. `head` is always the
event as it is stored now. A repeated request is recognised by its id, and changes nothing.

A key is the secret in a link. `once` runs `make` in a transaction, and gives a repeat the same
`Made` answer, which may hold the event's edit key and its scorebook's. A `file_id` names an event
in every copy of it. A tombstone is a note that something was removed, which a restore honours.
"""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select

from calculator.events.evenings import changing as evening_changes
from calculator.events.evenings.changing import Who
from calculator.events.event import Event, Results, playing_day
from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.connections import Database, advisory_lock, changes_only
from calculator.storage.database.once import Made, earlier, links_replaced, once
from calculator.storage.database.schema import events, matches, new_key, now
from calculator.storage.events import event_tables
from calculator.storage.events.event_tables import Slips
from calculator.storage.events.events import (
    StoredEvent,
    by_key,
    is_readable,
    parse,
    row_of,
    text_to_store,
)
from calculator.storage.matches import housekeeping, saves
from calculator.storage.matches.matches import organiser_only
from calculator.storage.scorebooks import Scorebook

Change = Callable[[Event, Results], Event]

_TIES = (
    "event_id",
    "table_key",
    "locked",
    "deleted",
)  # The columns of a match that its event sets.


def tie_matches(connection: Connection, id: str, event: Event | None) -> None:
    """Make the matches' rows agree with the event: which are its own, and which are locked.

    In a tournament or a league, each match gets a table key, which changes only numbers, and is
    locked while its stage is closed. A deleted match stays tied to the event, as numbers for it may
    still wait on a phone. If `event` is None, all its matches are freed.
    """
    is_strict = bool(event and event.kind != "evening")
    stages = event.stages if event else ()
    locks = {table.match: is_strict and stage.closed for stage in stages for table in stage.tables}
    ours = (matches.c.event_id == id) | matches.c.id.in_(locks)
    state = select(matches.c.id, *(matches.c[name] for name in _TIES))
    changes = []
    for match, *before in connection.execute(state.where(ours)).all():
        _id, key, _locked, is_deleted = before
        # `before` and `after` have the values of the `_TIES`, in that order.
        if match in locks:
            table_key = (key or new_key()) if is_strict else None
            after = [id, table_key, locks[match] or None, False]
        elif event and is_deleted:
            after = before
        else:
            after = [None, None, None, is_deleted]
        if after != before:
            ties = dict(zip(_TIES, after, strict=True))
            changes.append({"match": match, "set_aside_in": None, **ties})
    if changes:
        connection.execute(matches.update().where(matches.c.id == bindparam("match")), changes)


def new_row(book_id: str, id: str | None = None) -> dict[str, Any]:
    """All of a new event's row but its content."""
    id = id or new_key()
    return {
        "id": id,
        "file_id": id,
        "scorebook_id": book_id,
        "edit_key": new_key(),
        "watch_key": new_key(),
        "created_at": now(),
        "changed_at": now(),
        "revision": 1,
    }


def insert(connection: Connection, row: Mapping[str, Any], event: Event) -> None:
    """Insert a new event, and tie its matches to it."""
    file_id = file_ids.free_in(connection, events, row["scorebook_id"], row["file_id"])
    content = text_to_store(event)
    connection.execute(events.insert(), {**row, "file_id": file_id, "content": content})
    tie_matches(connection, row["id"], event)


def update(
    connection: Connection, id: str, event: Event, revision: int, at: datetime | None
) -> None:
    """Write an event's new content, changed `at` this time, and tie its matches to it."""
    new = {"revision": revision, "changed_at": at, "content": text_to_store(event)}
    connection.execute(events.update().filter_by(id=id), new)
    tie_matches(connection, id, event)


def _scoped(request_id: str | None) -> str | None:
    """The request id with a prefix, as a program may use one id for a match and for an event."""
    return request_id and f"event {request_id}"


def started_earlier(database: Database, request_id: str | None) -> Made | None:
    """The answer that this request got from `start` or `start_from`, or None if it is new."""
    return earlier(database, _scoped(request_id))


def _new_row(connection: Connection, book_id: str, id: str | None) -> dict[str, Any]:
    """A new event's row. A phone chooses the `id` of its evening, and a used one is refused."""
    is_stored = connection.scalar(select(events.c.id).filter_by(id=id))
    if id and (is_stored or tombstones.time_of(connection, "event", id)):
        raise links_replaced()
    return new_row(book_id, id)


def start(
    database: Database,
    event: Event,
    book: Scorebook | None,
    request_id: str | None,
    id: str | None = None,
) -> Made:
    """Store a new event, in a new scorebook if none is given."""

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection)
        # The scorebook may just have been joined to another, which then gets the event.
        book_id = scorebooks.present_id(connection, into.id)
        row = _new_row(connection, book_id, id)
        # An evening that a phone began may have come in a file before the phone could send it.
        imported = select(events.c.edit_key).filter_by(scorebook_id=book_id, file_id=row["id"])
        if key := connection.scalar(imported):
            return Made(key, into.key)
        insert(connection, row, event)
        return Made(row["edit_key"], into.key)

    return once(database, _scoped(request_id), make)


def start_from(
    database: Database, match_key: str, event: Event, request_id: str | None, id: str | None = None
) -> Made:
    """Store a new evening that has a stored match as its first.

    If the match was begun in an evening, that one is returned. So two phones get the same evening.
    """

    def make(connection: Connection) -> Made:
        first = saves.locked(connection, match_key)
        # The key may be that of a tournament's or league's table, which changes only numbers.
        if first.numbers_only:
            raise organiser_only()
        begun = connection.execute(select(events).filter_by(id=first.event_id)).first()
        # An evening's `added` matches were begun outside it. An evening's match has no `table_key`.
        if begun and first.id not in parse(begun.content).added and not first.table_key:
            return Made(begun.edit_key)
        # This refuses a match that is in any other event.
        housekeeping.on_its_own(connection, match_key)
        # The evening lists the players in the order of their first seats, before any were changed.
        by_id = first.seated_as(first.match.seats).players
        evening = evening_changes.add_match(event, first.id, list(map(Who, by_id)))
        housekeeping.set_columns(connection, first.id, rematch_id=None)
        row = _new_row(connection, first.scorebook_id, id)
        insert(connection, row, evening)
        return Made(row["edit_key"])

    return once(database, _scoped(request_id), make)


def lock(connection: Connection, id: str) -> None:
    """Lock an event and its matches, so that no table begins or ends during the transaction."""
    advisory_lock(connection, id)
    connection.execute(select(matches.c.id).filter_by(event_id=id).with_for_update()).all()


def locked(connection: Connection, key: str) -> StoredEvent:
    """Lock the event of an edit key, and return it."""
    lock(connection, row_of(connection, key).id)
    return by_key(connection, key, to_edit=True)


def revise(
    connection: Connection, head: StoredEvent, event: Event, today: date | None = None
) -> Slips:
    """Store a changed version of an event that is `locked`. Its matches follow.

    A slip is the paper that gives a table its link. The result has the numbers of the tables that
    need new slips, and of those whose old slips work again.
    """
    if event == head.event:
        return Slips([], [])
    # This is the date for new matches. `playing_day` is yesterday until six in the morning.
    day = today if today and event.kind == "tournament" else playing_day()
    event, slips = event_tables.follow(connection, head, event, day)
    update(connection, head.id, event, head.revision + 1, now())
    return slips


def once_in(
    database: Database,
    key: str,
    request_id: str | None,
    work: Callable[[Connection, StoredEvent], Any],
) -> Any:
    """Do `work` to the locked event, unless this request has done it before.

    `work` returns any JSON. That is the result, and is kept to answer a repeat.
    """
    with database.reading() as connection:
        id = row_of(connection, key, to_edit=True).id

    def make(connection: Connection) -> Made:
        head = locked(connection, key)
        # Only those who watch the event, its scorebook or its matches need to hear of the change.
        changes_only(connection, id, head.scorebook_id, *head.matches)
        return Made(outcome=work(connection, head))

    return once(database, request_id and f"{id} {request_id}", make).outcome


def change(
    database: Database,
    key: str,
    change_to: Change,
    base: int | None,
    request_id: str | None,
    today: date | None = None,
) -> Slips:
    """Apply `change_to` to the event of an edit key. Returns which tables' printed links changed.

    `base` is the revision that the organiser was looking at. If it is given, it must be the newest.
    """

    def work(connection: Connection, head: StoredEvent) -> dict[str, list[int]]:
        if base not in {None, head.revision}:
            raise Refusal("conflict", N_("Someone else has changed this event. Look again."))
        changed = change_to(head.event, head.report.results)
        return revise(connection, head, changed, today)._asdict()

    outcome = once_in(database, key, request_id, work)
    if isinstance(outcome, dict):
        return Slips(**outcome)
    return Slips(outcome or [], [])  # An older record holds only the list of new slips.


def delete(connection: Connection, id: str) -> None:
    """Remove an event's row, and free its matches.

    Unlike `remove`, this leaves no tombstone, so a backup can restore the event.
    """
    tie_matches(connection, id, None)
    connection.execute(events.delete().filter_by(id=id))


def remove(database: Database, key: str, request_id: str | None = None) -> None:
    """Remove an event, even a damaged one. Its matches that have begun stay in the scorebook."""

    def make(connection: Connection) -> Made:
        lock(connection, row_of(connection, key).id)
        row = row_of(connection, key, to_edit=True)
        its_matches = by_key(connection, key).matches if is_readable(row.content) else {}
        for id, stored in its_matches.items():
            if not stored.match.rounds:
                housekeeping.set_columns(connection, id, deleted=True)
        delete(connection, row.id)
        tombstones.add(connection, "event", [row.id])
        return Made()

    once(database, request_id, make)
