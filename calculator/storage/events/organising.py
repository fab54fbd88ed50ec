"""Starting and changing events. Each change, with the matches that it seats, is one transaction."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select

from calculator.events import evening_changes
from calculator.events.evening_changes import Who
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

_TIES = ("event_id", "table_key", "locked", "deleted")


def tie_matches(connection: Connection, id: str, event: Event | None) -> None:
    """Make the matches' rows agree with the event: which are its own, and which are locked.

    One that it has set aside stays tied to it.
    """
    is_strict = bool(event and event.kind != "evening")
    stages = event.stages if event else ()
    locks = {table.match: is_strict and stage.closed for stage in stages for table in stage.tables}
    ours = (matches.c.event_id == id) | matches.c.id.in_(locks)
    state, changes = select(matches.c.id, *(matches.c[name] for name in _TIES)), []
    for match, *before in connection.execute(state.where(ours)).all():
        _id, key, _locked, is_deleted = before
        if match in locks:
            after = [id, key or new_key() if is_strict else None, locks[match] or None, False]
        else:
            after = before if event and is_deleted else [None, None, None, is_deleted]
        if after != before:
            changes.append({"match": match, **dict(zip(_TIES, after, strict=True))})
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
    file_id = file_ids.free_in(connection, events, row["scorebook_id"], row["file_id"])
    content = text_to_store(event)
    connection.execute(events.insert(), {**row, "file_id": file_id, "content": content})
    tie_matches(connection, row["id"], event)


def update(
    connection: Connection, id: str, event: Event, revision: int, at: datetime | None
) -> None:
    new = {"revision": revision, "changed_at": at, "content": text_to_store(event)}
    connection.execute(events.update().filter_by(id=id), new)
    tie_matches(connection, id, event)


def _scoped(request_id: str | None) -> str | None:
    """A program may use one id for a match and for an event."""
    return request_id and f"event {request_id}"


def started_earlier(database: Database, request_id: str | None) -> Made | None:
    return earlier(database, _scoped(request_id))


def _new_row(connection: Connection, book_id: str, id: str | None) -> dict[str, Any]:
    """A phone chooses the `id` of an evening that it begins, which must never have been used."""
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
    """In a new scorebook if none is given."""

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection)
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
    """An evening whose roster begins with the match's players. Two phones get the same one."""

    def make(connection: Connection) -> Made:
        first = saves.locked(connection, match_key)
        if first.numbers_only:
            raise organiser_only()
        begun = connection.execute(select(events).filter_by(id=first.event_id)).first()
        if begun and first.id not in parse(begun.content).added and not first.table_key:
            return Made(begun.edit_key)
        housekeeping.on_its_own(connection, match_key)
        by_id = first.seated_as(first.match.seats).players
        evening = evening_changes.add_match(event, first.id, list(map(Who, by_id)))
        housekeeping.set_columns(connection, first.id, rematch_id=None)
        insert(connection, row := _new_row(connection, first.scorebook_id, id), evening)
        return Made(row["edit_key"])

    return once(database, _scoped(request_id), make)


def lock(connection: Connection, id: str) -> None:
    """No table can begin, or finish, until the transaction ends."""
    advisory_lock(connection, id)
    connection.execute(select(matches.c.id).filter_by(event_id=id).with_for_update()).all()


def locked(connection: Connection, key: str) -> StoredEvent:
    lock(connection, row_of(connection, key).id)
    return by_key(connection, key, to_edit=True)


def revise(
    connection: Connection, head: StoredEvent, event: Event, today: date | None = None
) -> Slips:
    """Store a changed version of an event that is `locked`. Its matches follow."""
    if event == head.event:
        return Slips([], [])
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
    """Do `work` to the locked event, unless this request has. It returns any JSON."""
    with database.reading() as connection:
        id = row_of(connection, key, to_edit=True).id

    def make(connection: Connection) -> Made:
        head = locked(connection, key)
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
    """With a `base`, it was made while looking at that revision, and needs it to be the newest."""

    def work(connection: Connection, head: StoredEvent) -> dict[str, list[int]]:
        if base not in {None, head.revision}:
            raise Refusal("conflict", N_("Someone else has changed this event. Look again."))
        return revise(connection, head, change_to(head.event, head.report.results), today)._asdict()

    outcome = once_in(database, key, request_id, work)
    return Slips(**outcome) if isinstance(outcome, dict) else Slips(outcome or [], [])


def delete(connection: Connection, id: str) -> None:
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
