"""The events of a file that is being imported: finding them in the scorebook, and storing them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection, select

from calculator.club.twins import as_meant
from calculator.events.event import Event, Table
from calculator.events.merging import goes_further
from calculator.files.event_file import with_marks_renamed, with_tables
from calculator.files.scorebook_file import MatchRecord
from calculator.game.text import name_key
from calculator.storage import event_merging, names, organising
from calculator.storage.event_merging import Merged
from calculator.storage.events import is_readable, parse
from calculator.storage.matches import NEWEST, from_row, is_sound
from calculator.storage.schema import events, matches
from calculator.storage.scorebooks import Scorebook


def _identity(event: Event) -> object:
    """A file holds no id. These never change, and the seed is drawn for each event."""
    return event.kind, event.name, event.day, event.seed


def _stored(connection: Connection, book: Scorebook) -> dict[object, dict[str, Event]]:
    """By identity, and then by id."""
    found: dict[object, dict[str, Event]] = defaultdict(dict)
    query = select(events).filter_by(scorebook_id=book.id).order_by(events.c.created_at)
    for row in connection.execute(query).all():
        if is_readable(row.content):
            event = parse(row.content)
            found[_identity(event)][row.id] = event
    return found


def counterparts(
    connection: Connection, book: Scorebook, records: Collection[MatchRecord]
) -> Mapping[str, list[str]]:
    """For the id of each record, those of the stored matches at the same table of its event."""
    found = defaultdict[str, list[str]](list)
    in_the_file = next((record.book.events for record in records), ())
    stored = _stored(connection, book) if in_the_file else {}
    for theirs in in_the_file:
        for ours in stored[_identity(theirs)].values():
            for one, other in zip(theirs.tables, ours.tables, strict=False):
                found[one.match].append(other.match)
    return found


def _as_stored(
    connection: Connection, table: Table, record: MatchRecord, id: str, merged: Mapping[str, str]
) -> Table:
    """A file lists a table's people by their present seats, and storage by the players' ids."""
    row = connection.execute(NEWEST.where(matches.c.id == id)).first()
    if not row or len(table.people) != len(record.match.players):
        return replace(table, match="")
    if is_sound(row):
        stored = from_row(row, may_edit=False)
        by_id = stored.seated_as(stored.match.seats)
        theirs, ours = (
            [*map(name_key, as_meant(m, merged).players)] for m in (record.match, by_id)
        )
        if sorted(theirs) == sorted(ours):
            return Table(tuple(table.people[theirs.index(name)] for name in ours), id, table.number)
    return replace(table, match=id)


def _same_as(theirs: Event, candidates: Mapping[str, Event]) -> str | None:
    """Of the stored events with its identity, the one that shares most matches, or else people."""
    own = {table.match for table in theirs.tables}

    def likeness(id: str) -> tuple[int, int]:
        shared = sum(table.match in own for table in candidates[id].tables)
        return shared, len(set(candidates[id].players) & set(theirs.players))

    return max((id for id in candidates if any(likeness(id))), key=likeness, default=None)


def store(
    connection: Connection, book: Scorebook, records: Sequence[MatchRecord], ids: Iterable[str]
) -> list[Merged]:
    """`ids` has that of the stored match for each record, or nothing if it was skipped."""
    if not (in_the_file := records[0].book.events if records else ()):
        return []
    stored, merged = _stored(connection, book), names.merged(connection, book)
    left = {record.id: (record, id) for record, id in zip(records, ids, strict=True)}
    stored_ids = {position: id for position, (_record, id) in left.items()}

    def as_stored(table: Table) -> Table:
        if not (found := left.pop(table.match, None)):  # No match is at two tables.
            return replace(table, match="")
        return _as_stored(connection, table, *found, merged)

    outcomes = []
    for theirs in (with_marks_renamed(with_tables(e, as_stored), stored_ids) for e in in_the_file):
        row, candidates, is_later = organising.new_row(book.id), stored[_identity(theirs)], False
        if id := _same_as(theirs, candidates):
            organising.lock(connection, id)
            row["id"], is_later = id, goes_further(theirs, candidates.pop(id))
        outcomes.append(event_merging.store(connection, row, theirs, is_later=is_later))
    return outcomes
