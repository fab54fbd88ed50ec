"""Starting, revising and removing stored events: evenings, tournaments and leagues.

Each change, with the matches that it makes or alters, is one transaction. `head` is always the
event as it is stored now. A repeated request is recognised by its id, and changes nothing.

A key is the secret in a link. `once` runs `make` in a transaction, and gives a repeat the same
`Made` answer, which may hold the event's edit key and its scorebook's. A `file_id` names an event
in every copy of it. A tombstone is a note that something was removed, which a restore honours.
"""

from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from calculator.events.applying import apply
from calculator.events.changes import AddMatch
from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Who
from calculator.events.event import Event, playing_day
from calculator.events.following import touched_matches
from calculator.events.tournaments.tournament import Tournament
from calculator.storage import scorebooks
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.once import Made, earlier, links_replaced, once
from calculator.storage.database.schema import events, matches, new_key, now
from calculator.storage.events import event_tables
from calculator.storage.events.event_tables import Slips
from calculator.storage.events.events import (
    Head,
    head_from_row,
    is_readable,
    matches_of,
    parse,
    row_of,
    runs_its_event,
    text_to_store,
)
from calculator.storage.matches import housekeeping, saves
from calculator.storage.matches.matches import organiser_only
from calculator.storage.scorebooks import Scorebook

# The columns of a match that its event sets.
_TIES = ("event_id", "table_key", "locked", "deleted")


def tie_matches(
    connection: Connection, id: str, event: Event | None, only: Collection[str] | None = None
) -> None:
    """Make the matches' rows agree with the event: which are its own, and which are locked.

    In a tournament or a league, each match gets a table key, which changes only numbers, and is
    locked while its stage is closed, unless it is postponed. A deleted match stays tied to the
    event, as numbers for it may still wait on a phone. If `event` is None, all its matches are
    freed. `only` has the ids of the matches to look at, and is by default all.
    """
    places = event.places if event else {}
    all_of_them = (matches.c.event_id == id) | matches.c.id.in_(places)
    ours = all_of_them if only is None else matches.c.id.in_(only)
    state = select(matches.c.id, *(matches.c[name] for name in _TIES))
    changes = []
    for match, *before in connection.execute(state.where(ours)).all():
        event_id, key, _locked, is_deleted = before
        # `before` and `after` have the values of the `_TIES`, in that order.
        if match in places and isinstance(event, Competition):
            position, table = places[match]
            is_locked = event.stages[position].is_locked(table)
            after = [id, key or new_key(), is_locked or None, False]
        elif match in places:
            after = [id, None, None, False]
        elif event_id != id or (event and is_deleted):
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
    """Write an event's new content, changed `at` this time. The caller ties its matches to it."""
    new = {"revision": revision, "changed_at": at, "content": text_to_store(event)}
    connection.execute(events.update().filter_by(id=id), new)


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
        if begun and is_readable(begun.content) and runs_its_event(begun.content, first.id):
            return Made(begun.edit_key)
        # This refuses a match that is in any other event.
        housekeeping.on_its_own(connection, match_key)
        # The evening lists the players in the order of their first seats, before any were changed.
        by_id = first.seated_as(first.match.seats).players
        evening = apply(event, {}, AddMatch(first.id, list(map(Who, by_id))))
        housekeeping.set_columns(connection, first.id, rematch_id=None)
        row = _new_row(connection, first.scorebook_id, id)
        insert(connection, row, evening)
        return Made(row["edit_key"])

    return once(database, _scoped(request_id), make)


def lock(connection: Connection, id: str) -> None:
    """Lock an event and its open matches, so that no table begins or ends during the transaction.

    SQLite needs no lock, as it has only one writer at a time.
    """
    advisory_lock(connection, id)
    if connection.dialect.name != "sqlite":
        open_matches = select(matches.c.id).filter_by(event_id=id, locked=None)
        connection.execute(open_matches.with_for_update()).all()


def locked(connection: Connection, key: str) -> Head:
    """Lock the event of an edit key, and return it."""
    lock(connection, row_of(connection, key).id)
    return head_from_row(connection, row_of(connection, key, to_edit=True))


class Revised(NamedTuple):
    """An event as it was stored after a change, with a match at every table.

    A slip is the paper that gives a table its link. `touched` has the ids of the matches that the
    change may have altered.
    """

    event: Event
    slips: Slips
    touched: Collection[str]


def revise(connection: Connection, head: Head, event: Event, today: date | None = None) -> Revised:
    """Store a changed version of an event that is `locked`. Its matches follow."""
    if event == head.event:
        return Revised(event, Slips([], []), ())
    # This is the date for new matches. `playing_day` is yesterday until six in the morning.
    day = today if today and isinstance(event, Tournament) else playing_day()
    event, slips = event_tables.follow(connection, head, event, day)
    touched = touched_matches(head.event, event)
    update(connection, head.id, event, head.revision + 1, now())
    tie_matches(connection, head.id, event, only=touched)
    return Revised(event, slips, touched)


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
        its_matches = parse(row.content).places if is_readable(row.content) else {}
        for id, stored in matches_of(connection, row.id, its_matches, may_edit=False).items():
            if not stored.match.has_numbers:
                housekeeping.set_columns(connection, id, deleted=True)
        delete(connection, row.id)
        tombstones.add(connection, "event", [row.id])
        return Made()

    once(database, request_id, make)
