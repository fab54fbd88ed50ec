"""Starting and changing events. Each change, with the matches that it seats, is one transaction."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, select

from calculator.events.changes import new_match
from calculator.events.event import Event, Results, Stage, Table
from calculator.events.plan import steps
from calculator.events.tournament import seated_anew
from calculator.files.event_file import event_data, with_tables
from calculator.files.match_file import compact
from calculator.game.changes import set_details
from calculator.game.errors import N_, Refusal
from calculator.game.match import Match
from calculator.storage import creation, housekeeping, saves, scorebooks, tombstones
from calculator.storage.database import Database, advisory_lock
from calculator.storage.events import StoredEvent, by_key, row_of
from calculator.storage.matches import organiser_only
from calculator.storage.once import Made, earlier, once
from calculator.storage.schema import events, matches, new_key, now
from calculator.storage.scorebooks import Scorebook
from calculator.wording.events import match_title

Change = Callable[[Event, Results], Event]


def tie_matches(connection: Connection, id: str, event: Event | None) -> None:
    """Make the matches' rows agree with the event: which are its own, and which are locked."""
    is_strict = bool(event and event.kind == "tournament")
    stages = event.stages if event else ()
    locks = {table.match: is_strict and stage.closed for stage in stages for table in stage.tables}
    ours = (matches.c.event_id == id) | matches.c.id.in_(locks)
    state = select(matches.c.id, matches.c.event_id, matches.c.table_key, matches.c.locked)
    changes = []
    for match, *before in connection.execute(state.where(ours)).all():
        key = before[1] or new_key() if is_strict else None
        after = [id, key, locks[match] or None] if match in locks else [None] * 3
        if after != before:
            columns = dict(zip(("event_id", "table_key", "locked"), after, strict=True))
            changes.append({"match": match, **columns})
    if changes:
        connection.execute(matches.update().where(matches.c.id == bindparam("match")), changes)


def new_row(book_id: str) -> dict[str, Any]:
    """All of a new event's row but its content."""
    keys = {name: new_key() for name in ("id", "edit_key", "watch_key")}
    return keys | {"scorebook_id": book_id, "created_at": now(), "changed_at": now(), "revision": 1}


def insert(connection: Connection, row: Mapping[str, Any], event: Event) -> None:
    connection.execute(events.insert(), {**row, "content": compact(event_data(event))})
    tie_matches(connection, row["id"], event)


def update(
    connection: Connection, id: str, event: Event, revision: int, at: datetime | None
) -> None:
    new = {"revision": revision, "changed_at": at, "content": compact(event_data(event))}
    connection.execute(events.update().filter_by(id=id), new)
    tie_matches(connection, id, event)


def _scoped(request_id: str | None) -> str | None:
    """A program may use one id for a match and for an event."""
    return request_id and f"event {request_id}"


def started_earlier(database: Database, request_id: str | None) -> Made | None:
    return earlier(database, _scoped(request_id))


def start(database: Database, event: Event, book: Scorebook | None, request_id: str | None) -> Made:
    """In a new scorebook if none is given."""

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection)
        insert(connection, row := new_row(scorebooks.present_id(connection, into.id)), event)
        return Made(row["edit_key"], into.key)

    return once(database, _scoped(request_id), make)


def start_from(database: Database, match_key: str, event: Event, request_id: str | None) -> Made:
    """An evening whose roster begins with the match's players. Two phones get the same one."""

    def make(connection: Connection) -> Made:
        first = saves.locked(connection, match_key)
        if first.numbers_only:
            raise organiser_only()
        if key := connection.scalar(select(events.c.edit_key).filter_by(id=first.event_id)):
            return Made(key)
        stage = Stage((Table(tuple(map(first.seating.index, first.match.seats)), first.id),))
        housekeeping.set_columns(connection, first.id, rematch_id=None)
        insert(connection, row := new_row(first.scorebook_id), replace(event, stages=(stage,)))
        return Made(row["edit_key"])

    return once(database, _scoped(request_id), make)


def lock(connection: Connection, id: str) -> None:
    """No table can begin, or finish, until the transaction ends."""
    advisory_lock(connection, id)
    connection.execute(select(matches.c.id).filter_by(event_id=id).with_for_update()).all()


def locked(connection: Connection, key: str) -> StoredEvent:
    lock(connection, row_of(connection, key).id)
    return by_key(connection, key, to_edit=True)


def _with_rules_of(before: Match, match: Match) -> Match:
    """The organiser may have changed them for this table, but they may not suit its new size."""
    try:
        return replace(match, rules=replace(before.rules, qualify=match.rules.qualify))
    except Refusal:
        return match


def _with_new_matches(
    connection: Connection, head: StoredEvent, event: Event, today: date
) -> Event:
    rows, start, before = [], now(), seated_anew(head.event, event)
    for position, stage in enumerate(event.stages):
        for number, table in enumerate(stage.tables, 1):
            if not table.match:
                title = match_title(event, position, number)
                match = new_match(event, position, table, title, today)
                if (old := before.get(number)) and old.match in head.matches:
                    match = _with_rules_of(head.matches[old.match].match, match)
                at = start + timedelta(microseconds=number)
                rows.append(creation.new_rows(match, head.scorebook_id, at))
    creation.insert(connection, rows)
    ids = (str(row["id"]) for row, _first in rows)
    return with_tables(event, lambda table: replace(table, match=table.match or next(ids)))


def _follow(connection: Connection, head: StoredEvent, event: Event) -> None:
    """A table that is seated anew loses its match and links: calls for it may wait on a phone."""
    dropped = list(head.report.results.keys() - {table.match for table in event.tables})
    housekeeping.erase_all(connection, dropped)
    has_new_names = event.players != head.event.players
    for position, stage in enumerate(event.stages):
        for table in (table for table in stage.tables if table.match in head.matches):
            own = head.matches[table.match]
            names = tuple(event.players[table.people[player]] for player in own.seating)
            if has_new_names and names != own.match.players:
                saves.append_for_its_event(connection, own, set_details(own, players=names))
            elif stage.through != head.event.stages[position].through and not own.result.finished:
                qualify = steps(event)[position].rules_at(len(table.people)).qualify
                rules = replace(own.match.rules, qualify=qualify)
                saves.append_for_its_event(connection, own, set_details(own, rules=rules))


def change(
    database: Database, key: str, change_to: Change, base: int, request_id: str | None, today: date
) -> list[int]:
    """Made while looking at revision `base`. Returns the numbers of the tables seated anew."""

    def make(connection: Connection) -> Made:
        head = locked(connection, key)
        if base != head.revision:
            raise Refusal("conflict", N_("Someone else has changed this event. Look again."))
        event = change_to(head.event, head.report.results)
        _follow(connection, head, event)
        event = _with_new_matches(connection, head, event, today)
        update(connection, head.id, event, head.revision + 1, now())
        return Made(outcome=list(seated_anew(head.event, event)))

    with database.reading() as connection:
        id = row_of(connection, key, to_edit=True).id
    return once(database, request_id and f"{id} {request_id}", make).outcome or []


def delete(connection: Connection, id: str) -> None:
    tie_matches(connection, id, None)
    connection.execute(events.delete().filter_by(id=id))


def remove(database: Database, key: str, request_id: str | None = None) -> None:
    """Its matches that have begun stay in the scorebook."""

    def make(connection: Connection) -> Made:
        head = locked(connection, key)
        for id, stored in head.matches.items():
            if not stored.match.rounds:
                housekeeping.set_columns(connection, id, deleted=True)
        delete(connection, head.id)
        tombstones.add(connection, "event", [head.id])
        return Made()

    once(database, request_id, make)
