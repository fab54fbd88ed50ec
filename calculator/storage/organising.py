"""Starting and changing events. Each change, with the matches that it seats, is one transaction."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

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
from calculator.storage import repeats, saves, scorebooks
from calculator.storage.creation import insert, new_rows
from calculator.storage.database import Database, advisory_lock
from calculator.storage.events import StoredEvent, by_key, row_of
from calculator.storage.matches import organiser_only
from calculator.storage.schema import creations, events, matches, new_key, now, revisions
from calculator.storage.scorebooks import Scorebook
from calculator.storage.summary import digest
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


def add(connection: Connection, book_id: str, event: Event) -> StoredEvent:
    keys = {name: new_key() for name in ("id", "edit_key", "watch_key")}
    about = {"scorebook_id": book_id, "created_at": now(), "revision": 1}
    connection.execute(events.insert(), keys | about | {"content": compact(event_data(event))})
    tie_matches(connection, keys["id"], event)
    return by_key(connection, keys["edit_key"])


def _links(stored: StoredEvent) -> str:
    return digest(f"{stored.edit_key} {stored.watch_key}")


def _earlier(connection: Connection, secret: str) -> tuple[StoredEvent, Scorebook | None] | None:
    """With its scorebook, unless that one's link has been replaced since."""
    query = select(creations).filter_by(request=digest(f"event {secret}"))
    if not (made := connection.execute(query).first()):
        return None
    key = connection.scalar(select(events.c.edit_key).filter_by(id=made.made_id))
    if not key or _links(stored := by_key(connection, key)) != made.links:
        raise Refusal("links_replaced", N_("This event has been removed, or its links replaced."))
    book = scorebooks.by_id(connection, stored.scorebook_id)
    return stored, book if digest(book.key) == made.scorebook_link else None


def earlier(database: Database, secret: str) -> StoredEvent | None:
    """What a request with this id has made, if it has come before."""
    with database.reading() as connection:
        return repeat[0] if (repeat := _earlier(connection, secret)) else None


def start(
    database: Database, event: Event, book: Scorebook | None, secret: str | None
) -> tuple[StoredEvent, Scorebook | None]:
    """In a new scorebook if none is given. A repeated request stores nothing."""
    with database.writing() as connection:
        if secret:
            advisory_lock(connection, secret)
            if repeat := _earlier(connection, secret):
                return repeat
        stored = add(connection, (book := book or scorebooks.add(connection)).id, event)
        if secret:
            made = {"request": digest(f"event {secret}"), "made_id": stored.id}
            links = {"links": _links(stored), "scorebook_link": digest(book.key)}
            connection.execute(creations.insert(), made | links)
        return stored, book


def start_from(database: Database, match_key: str, event: Event) -> StoredEvent:
    """An evening whose roster begins with the match's players. Asking twice gives the same one."""
    with database.writing() as connection:
        first = saves.locked(connection, match_key)
        if first.numbers_only:
            raise organiser_only()
        if key := connection.scalar(select(events.c.edit_key).filter_by(id=first.event_id)):
            return by_key(connection, key)
        table = Table(tuple(map(first.seating.index, first.match.seats)), first.id)
        connection.execute(matches.update().filter_by(id=first.id).values(rematch_id=None))
        return add(connection, first.scorebook_id, replace(event, stages=(Stage((table,)),)))


def _locked(connection: Connection, key: str) -> StoredEvent:
    """No table can begin, or finish, until the transaction ends."""
    advisory_lock(connection, id := row_of(connection, key).id)
    connection.execute(select(matches.c.id).filter_by(event_id=id).with_for_update()).all()
    return by_key(connection, key, to_edit=True)


def _origin(stored: StoredEvent, request_id: str) -> str:
    return digest(f"{stored.id} {request_id}")


def reseated_by(database: Database, stored: StoredEvent, request_id: str) -> list[int]:
    """The numbers of the tables that this request has seated anew, now or when it first came."""
    query = select(matches.c.id).filter_by(origin=_origin(stored, request_id))
    with database.reading() as connection:
        made = set(connection.scalars(query))
    numbered = (pair for stage in stored.event.stages for pair in enumerate(stage.tables, 1))
    return [number for number, table in numbered if table.match in made]


def _with_rules_of(earlier: Match, match: Match) -> Match:
    """The organiser may have changed them for this table, but they may not suit its new size."""
    try:
        return replace(match, rules=replace(earlier.rules, qualify=match.rules.qualify))
    except Refusal:
        return match


def _with_new_matches(
    connection: Connection, head: StoredEvent, event: Event, request_id: str | None, today: date
) -> Event:
    rows, start, before = [], now(), seated_anew(head.event, event)
    for position, stage in enumerate(event.stages):
        for number, table in enumerate(stage.tables, 1):
            if not table.match:
                title = match_title(event, position, number)
                match = new_match(event, position, table, title, today)
                if (old := before.get(number)) and old.match in head.matches:
                    match = _with_rules_of(head.matches[old.match].match, match)
                origin = _origin(head, request_id) if old and request_id else None
                at = start + timedelta(microseconds=number)
                rows.append(new_rows(match, head.scorebook_id, at, origin=origin))
    insert(connection, rows)
    ids = (str(row["id"]) for row, _first in rows)
    return with_tables(event, lambda table: replace(table, match=table.match or next(ids)))


def _follow(connection: Connection, head: StoredEvent, event: Event) -> None:
    """A table that is seated anew loses its match and links: calls for it may wait on a phone."""
    dropped = list(head.report.results.keys() - {table.match for table in event.tables})
    connection.execute(revisions.delete().where(revisions.c.match_id.in_(dropped)))
    connection.execute(matches.delete().where(matches.c.id.in_(dropped)))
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
) -> StoredEvent:
    """Made while looking at revision `base`. A repeated request changes nothing."""
    with database.writing() as connection:
        head = _locked(connection, key)
        if request_id and not repeats.note(connection, f"{head.id} {request_id}"):
            return head
        if base != head.revision:
            raise Refusal("conflict", N_("Someone else has changed this event. Look again."))
        event = change_to(head.event, head.report.results)
        _follow(connection, head, event)
        event = _with_new_matches(connection, head, event, request_id, today)
        new = {"revision": head.revision + 1, "content": compact(event_data(event))}
        connection.execute(events.update().filter_by(id=head.id), new)
        tie_matches(connection, head.id, event)
        return by_key(connection, key)


def replace_links(database: Database, key: str, edit_key: str) -> None:
    """Also those of its matches, which the old links showed. If `edit_key` is in use, a repeat."""
    with database.writing() as connection:
        advisory_lock(connection, edit_key)
        if connection.scalar(select(events.c.id).filter_by(edit_key=edit_key)):
            return
        head = _locked(connection, key)
        keys = {"edit_key": edit_key, "watch_key": new_key()}
        connection.execute(events.update().filter_by(id=head.id), keys)
        for stored in head.matches.values():
            own = {name: getattr(stored, name) and new_key() for name in (*keys, "table_key")}
            connection.execute(
                matches.update().filter_by(id=stored.id), own | {"updated_at": now()}
            )


def dissolve(database: Database, key: str, request_id: str | None) -> None:
    """Its matches that have begun stay in the scorebook."""
    with database.writing() as connection:
        if request_id and not repeats.note(connection, request_id):
            return
        head = _locked(connection, key)
        unbegun = [id for id, played in head.report.results.items() if not played.has_begun]
        connection.execute(matches.update().where(matches.c.id.in_(unbegun)), {"deleted": True})
        tie_matches(connection, head.id, None)
        connection.execute(events.delete().filter_by(id=head.id))
