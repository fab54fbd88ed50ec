"""The events of a file that is being imported: finding them in the scorebook, and storing them.

`theirs` is always the file's version of an event, and `ours` the stored one. In a file, an event's
tables name their matches by a `ref`. In the database they name them by row id. A table's `match` is
"" if it has none. An `EventRecord` is an event with its file id, which is the same in every copy of
it, and is "" in a file that has no ids.

An evening's terms are its rules, and which of its matches are void: left out of the money if they
are stopped early.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from calculator.club.twins import as_meant, places_among
from calculator.events.evenings.evening import Evening
from calculator.events.evenings.merging import voided_differently, with_players_of, with_terms_of
from calculator.events.event import Event, Table
from calculator.events.versions import goes_further
from calculator.files.event_file import with_marks_renamed
from calculator.files.scorebook_file import EventRecord, MatchRecord
from calculator.storage.club import names
from calculator.storage.database.schema import events, matches
from calculator.storage.events import event_merging, organising
from calculator.storage.events.event_merging import Merged
from calculator.storage.events.events import head_from_row, is_readable, parse
from calculator.storage.matches.matches import NEWEST, from_row, is_sound
from calculator.storage.scorebooks import Scorebook


class _StoredEvents:
    """A scorebook's events, among which to find those of a file. Each is found once.

    `left` has the events by row id. A caller removes each from it once it is found.
    """

    def __init__(self, connection: Connection, book: Scorebook) -> None:
        query = select(events).filter_by(scorebook_id=book.id).order_by(events.c.created_at)
        rows = [row for row in connection.execute(query).all() if is_readable(row.content)]
        self.left = {row.id: parse(row.content) for row in rows}
        self._by_file_id = {row.file_id: row.id for row in rows}
        self._by_details: defaultdict[object, list[str]] = defaultdict(list)
        for id, event in self.left.items():
            self._by_details[_lasting_details(event)].append(id)

    def with_the_id_of(self, theirs: EventRecord) -> str | None:
        """The row id of the stored event that has the same file id and kind, if there is one."""
        id = self._by_file_id.get(theirs.id)
        return id if id in self.left and self.left[id].kind == theirs.event.kind else None

    def candidates(self, theirs: EventRecord) -> list[str]:
        """The row id of the stored event with this one's id, or else of all that it may be."""
        if id := self.with_the_id_of(theirs):
            return [id]
        return [id for id in self._by_details[_lasting_details(theirs.event)] if id in self.left]

    def find(self, theirs: EventRecord) -> str | None:
        """The row id of the same event. The tables of `theirs` name stored matches.

        An event that was imported before files had ids is known by a match that both have. If the
        file has no id either, the people are enough.
        """
        if id := self.with_the_id_of(theirs):
            return id
        own_matches = {table.match for table in theirs.event.tables}
        own_people = set() if theirs.id else set(theirs.event.players)

        def likeness(id: str) -> tuple[int, int]:
            ours = self.left[id]
            shared_matches = sum(table.match in own_matches for table in ours.tables)
            return shared_matches, len(own_people.intersection(ours.players))

        alike = [id for id in self.candidates(theirs) if any(likeness(id))]
        return max(alike, key=likeness, default=None)


def _lasting_details(event: Event) -> object:
    """The details of an event that never change. The random seed is drawn anew for each event."""
    return event.kind, event.name, event.day, event.seed


def counterparts(
    connection: Connection, book: Scorebook, in_the_file: Collection[EventRecord]
) -> Mapping[str, list[str]]:
    """The row ids of the stored matches at the same table of the same event, by a match's `ref`."""
    found = defaultdict[str, list[str]](list)
    if not in_the_file:
        return found
    stored = _StoredEvents(connection, book)
    for theirs in in_the_file:
        for id in stored.candidates(theirs):
            for one, other in zip(theirs.event.tables, stored.left[id].tables, strict=False):
                found[one.match].append(other.match)
    return found


@dataclass(frozen=True)
class OtherTerms:
    """A stored evening whose rules, or whose matches that count for money, differ in the file."""

    id: str
    ours: Evening
    has_other_rules: bool
    # For each match on which the file says the opposite, by position: whether it is void here,
    # which means left out of the money.
    void_here: dict[int, bool]


def other_terms(
    connection: Connection,
    book: Scorebook | None,
    in_the_file: Sequence[EventRecord],
    row_ids: Mapping[str, str],
) -> list[OtherTerms]:
    """The stored evenings that have `OtherTerms` in the file, and so need the user's choice.

    `row_ids` has the row ids of stored matches, by the file's `ref`.
    """
    if not book or not in_the_file:
        return []
    stored = _StoredEvents(connection, book)
    found = []
    for event, file_id in in_the_file:
        theirs = event.with_tables(lambda table: replace(table, match=row_ids.get(table.match, "")))
        id = stored.find(EventRecord(theirs, file_id))
        ours = stored.left.pop(id) if id else None
        if not id or not isinstance(ours, Evening) or not isinstance(theirs, Evening):
            continue
        positions = [ours.position_of(match) or 0 for match in voided_differently(ours, theirs)]
        if positions or ours.rules != theirs.rules:
            void_here = {position: ours.matches[position].void for position in positions}
            found.append(OtherTerms(id, ours, ours.rules != theirs.rules, void_here))
    return found


def _as_stored(
    connection: Connection, table: Table, record: MatchRecord, id: str, merged: Mapping[str, str]
) -> Table:
    """A file's table as it is stored, naming the match with row id `id`, or none if that cannot be.

    A file lists a table's people by their present seats. The database lists them by the players'
    ids, which are their seats in the match's first revision. `merged` has the name that each
    misspelt name stands for, and `as_meant` applies that to a match.
    """
    row = connection.execute(NEWEST.where(matches.c.id == id)).first()
    if not row or len(table.people) != len(record.match.players):
        return replace(table, match="")
    if not is_sound(row):
        return replace(table, match=id)
    stored = from_row(row, may_edit=False)
    # Here `ours` are the stored match's names, in the order of the players' ids.
    ours = as_meant(stored.seated_as(stored.match.seats), merged).players
    seats = places_among(ours, as_meant(record.match, merged).players)
    return Table(tuple(table.people[seat] for seat in seats), id, table.number)


def _settle_differences(
    connection: Connection, id: str, theirs: Evening, terms: Evening, replaced: Collection[str]
) -> None:
    """Give a merged evening the `terms` of the version that the user chose.

    For a match that was `replaced` with the file's, the file also says who played it, and whether
    it counts for the money.
    """
    row = connection.execute(select(events).filter_by(id=id)).one()
    head = head_from_row(connection, row)
    assert isinstance(head.event, Evening)
    event = with_players_of(with_terms_of(head.event, terms), theirs, replaced)
    organising.revise(connection, head, event)


def store(
    connection: Connection,
    book: Scorebook,
    in_the_file: Sequence[EventRecord],
    stored_as: Sequence[tuple[MatchRecord, str]],
    replaced: Collection[str],
    takes_terms: Callable[[str], bool],
) -> list[Merged]:
    """Store a file's events, once its matches are stored.

    `stored_as` has each match of the file with the row id that stands for it, or "" if it was
    skipped. `replaced` are the row ids of the matches that now have the file's version.
    `takes_terms` says, for an evening's row id, whether the user chose the file's `OtherTerms`.
    """
    if not in_the_file:
        return []
    stored = _StoredEvents(connection, book)
    merged = names.merged(connection, book)
    left = {record.ref: (record, id) for record, id in stored_as}
    row_ids = {record.ref: id for record, id in stored_as}

    def as_stored(table: Table) -> Table:
        found = left.pop(table.match, None)  # It is taken out, so that no match is at two tables.
        if not found:
            return replace(table, match="")
        return _as_stored(connection, table, *found, merged)

    outcomes = []
    for event, file_id in in_the_file:
        # The marks are an evening's lists of added, taken out and deleted matches. They too go from
        # refs to row ids.
        theirs = with_marks_renamed(event.with_tables(as_stored), row_ids)
        id = stored.find(EventRecord(theirs, file_id))
        row = organising.new_row(book.id, id)
        row["file_id"] = file_id or row["id"]
        ours = stored.left.pop(id) if id else None
        if id:
            organising.lock(connection, id)
        is_later = bool(ours and goes_further(theirs, ours))
        outcomes.append(event_merging.store(connection, row, theirs, is_later=is_later))
        if id and isinstance(ours, Evening) and isinstance(theirs, Evening):
            terms = theirs if takes_terms(id) else ours
            _settle_differences(connection, id, theirs, terms, replaced)
    return outcomes
