"""Reading stored events: evenings, tournaments and leagues.

An event is stored as one JSON text, which names its matches by their ids. It has two keys, the
secrets in its links: the organiser's edit key, and the watch key.

A table is the people who play one of its matches, and `table.match` is that match's id. A `Report`
is an event together with its matches' results. `NEWEST` selects matches with their newest
revisions, and such a row `is_sound` unless its text is damaged.

A league can have thousands of matches, so those of its closed weeks are read only on request. Its
standings are whole without them.
"""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from cachetools import LRUCache, cached
from sqlalchemy import ColumnElement, Connection, func, select

from calculator.events.evenings.evening import Evening
from calculator.events.event import Event, Table
from calculator.events.kinds import report_of
from calculator.events.leagues.league import WEEKS, League
from calculator.events.leagues.standings import LeagueReport
from calculator.events.report import Played, Report, Results
from calculator.files.decoding import parse_stored_json
from calculator.files.event_file import event_data, event_from_data
from calculator.files.limits import MEGABYTE
from calculator.files.match_file import compact
from calculator.files.scorebook_file import EventRecord
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.scoring.result import score
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import KEY, events, matches, now
from calculator.storage.events import markers
from calculator.storage.events.closed_weeks import closed_weeks
from calculator.storage.matches.matches import NEWEST, StoredMatch, can_be_read, from_row, is_sound
from calculator.storage.scorebooks import Scorebook

EVERY_WEEK = range(len(WEEKS))  # The positions of all the weeks that a league can have.
# An event that is unused for this long counts as abandoned. It is longer than a league's week.
_LEFT_AFTER = timedelta(days=10)
_BYTES_PER_CHARACTER = 15  # A parsed event takes about this many times the bytes of its text.


@dataclass(frozen=True)
class StoredEvent:
    """An event to show, as one key opens it: through the watch key, `edit_key` is None.

    `matches` are by id, in the event's order, and lack any that is damaged. A league's are those of
    its open weeks, its last week, and the weeks that were asked for.
    """

    id: str
    file_id: str
    scorebook_id: str
    watch_key: str
    edit_key: str | None
    revision: int
    matches: Mapping[str, StoredMatch]
    report: Report

    @property
    def key(self) -> str:
        return self.edit_key or self.watch_key

    @property
    def event(self) -> Event:
        return self.report.event


@dataclass(frozen=True)
class Head:
    """An event as it is stored now, with what a change of it needs to know.

    `matches` and `results` are by the match's id. A league's are those that are not locked.
    """

    id: str
    scorebook_id: str
    revision: int
    event: Event
    matches: Mapping[str, StoredMatch]
    results: Results


def _bytes_held(parsed: tuple[Event, int]) -> int:
    _event, length = parsed
    return _BYTES_PER_CHARACTER * length


@cached(LRUCache(32 * MEGABYTE, _bytes_held), lock=threading.Lock())
def _parsed(content: str) -> tuple[Event, int]:
    """The event in a text, and the text's length. It is cached, as every watcher reads it."""
    return event_from_data(parse_stored_json(content)), len(content)


def parse(content: str) -> Event:
    """The event in a stored text. A damaged one is refused."""
    try:
        return _parsed(content)[0]
    except (ValueError, TypeError):
        problem = N_("This event is damaged in the database. The host can repair it from a backup.")
        raise Refusal("damaged", problem) from None


is_readable = partial(can_be_read, parse)


def text_to_store(event: Event) -> str:
    """An event's text. One that could not be read back is refused, with the reason."""
    content = compact(event_data(event))
    _parsed(content)
    return content


def _played(event: Event, table: Table, stored: StoredMatch | None) -> Played:
    """A table's result, with its people in the seats that they now have in the match."""
    if not stored:  # A match that is damaged or lost counts as stopped before it began.
        # The 0 is the first dealer's seat, which does not matter here.
        match = Match(event.names(table.people), 0, stopped=True)
        return Played(score(match), table.people, is_damaged=True)
    # `seating` has, for each seat, the seat that its player had at first. `table.people` is in the
    # order of those first seats.
    return Played(stored.result, tuple(table.people[player] for player in stored.seating))


def matches_of(
    connection: Connection, id: str, wanted: Collection[str], *, may_edit: bool
) -> dict[str, StoredMatch]:
    """Read the `wanted` matches of this event. A damaged one, or another event's, is left out."""
    rows = connection.execute(NEWEST.where(matches.c.id.in_(wanted))).all()
    own = {row.id: row for row in rows if row.event_id == id and is_sound(row)}
    return {match: from_row(own[match], may_edit=may_edit) for match in wanted if match in own}


def _results(event: Event, tables: Iterable[Table], own: Mapping[str, StoredMatch]) -> Results:
    return {table.match: _played(event, table, own.get(table.match)) for table in tables}


def _tables_in_play(event: Event, weeks: Collection[int] = ()) -> Sequence[Table]:
    """All of an event's tables, but for a league's locked ones in weeks other than `weeks`."""
    if not isinstance(event, League):
        return event.tables
    stages = [each for n, each in enumerate(event.stages) if not each.closed or n in weeks]
    postponed = [table for _position, table in event.postponed]
    return [*postponed, *(table for stage in stages for table in stage.tables)]


def head_from_row(connection: Connection, row: Any) -> Head:
    """The event in a row of `events`, to be changed."""
    event = parse(row.content)
    tables = _tables_in_play(event)
    own = matches_of(connection, row.id, [table.match for table in tables], may_edit=True)
    return Head(row.id, row.scorebook_id, row.revision, event, own, _results(event, tables, own))


def _from_row(
    connection: Connection, row: Any, *, may_edit: bool, weeks: Collection[int] = ()
) -> StoredEvent:
    """The event in a row of `events`, with its matches. All have their edit keys if `may_edit`."""
    event = parse(row.content)
    last = len(event.tables_by_stage) - 1
    tables = _tables_in_play(event, {*weeks, last})
    closed = None
    if isinstance(event, League) and weeks is not EVERY_WEEK:
        closed = closed_weeks(connection, row.id, event)
        tables = [*(event.places[match].table for match in closed.unsettled), *tables]
    own = matches_of(connection, row.id, [table.match for table in tables], may_edit=may_edit)
    results = _results(event, tables, own)
    if isinstance(event, League) and closed:
        report: Report = LeagueReport(event, results, closed.settled)
    else:
        report = report_of(event, results)
    return StoredEvent(
        id=row.id,
        file_id=row.file_id,
        scorebook_id=row.scorebook_id,
        watch_key=row.watch_key,
        edit_key=row.edit_key if may_edit else None,
        revision=row.revision,
        matches=own,
        report=report,
    )


def _unknown_key() -> Refusal:
    problem = N_("No event has this link. It may be cut short, or have been replaced.")
    return Refusal("unknown_key", problem)


def row_of(connection: Connection, key: str, *, to_edit: bool = False) -> Any:
    """The row of the event that a key opens. With `to_edit`, a watch key is refused."""
    has_key = (events.c.edit_key == key) | (events.c.watch_key == key)
    row = connection.execute(select(events).where(has_key)).first() if KEY.fullmatch(key) else None
    if not row:
        raise _unknown_key()
    if to_edit and key != row.edit_key:
        problem = N_("This link is for watching. Only the organiser can do that.")
        raise Refusal("watch_only", problem)
    return row


def find(
    database: Database, key: str, *, to_edit: bool = False, weeks: Collection[int] = ()
) -> StoredEvent:
    """The event that a key opens. A league also gets the matches of `weeks`, by their positions."""
    with database.reading() as connection:
        row = row_of(connection, key, to_edit=to_edit)
        return _from_row(connection, row, may_edit=key == row.edit_key, weeks=weeks)


def find_alone(database: Database, key: str, *, to_edit: bool = False) -> Event:
    """The event that a key opens, without any of its matches."""
    with database.reading() as connection:
        return parse(row_of(connection, key, to_edit=to_edit).content)


def find_head(database: Database, key: str) -> Head:
    """The event of an edit key, to try a change on. It is not locked."""
    with database.reading() as connection:
        return head_from_row(connection, row_of(connection, key, to_edit=True))


def set_aside(
    connection: Connection, id: str, *which: ColumnElement[bool], may_edit: bool = True
) -> list[StoredMatch]:
    """The deleted matches of the event with this id, and its tables that were seated again.

    They keep their links, as numbers for them may still wait on a phone. `which` narrows them down.
    """
    is_set_aside = (matches.c.event_id == id) & matches.c.locked.is_(None) & matches.c.deleted
    query = NEWEST.where(is_set_aside, *which).order_by(matches.c.created_at)
    return [from_row(row, may_edit=may_edit) for row in connection.execute(query) if is_sound(row)]


def find_set_aside(database: Database, stored: StoredEvent) -> list[StoredMatch]:
    with database.reading() as connection:
        return set_aside(connection, stored.id, may_edit=bool(stored.edit_key))


def change_marker(database: Database, key: str) -> str:
    """A short text that changes whenever the event or one of its matches does."""
    with database.reading() as connection:
        found = markers.of_keys(connection, [key]) if KEY.fullmatch(key) else {}
    if key not in found:
        raise _unknown_key()
    return found[key].text


def runs_its_event(content: str, match_id: str) -> bool:
    """Whether a match's edit link leads to the edit link of the event that has this text.

    It does for the matches that were begun in an evening, as whoever keeps the score there also
    starts the next match.
    """
    if not is_readable(content):
        return True  # It may have done so before the event was damaged.
    event = parse(content)
    # `added` has the matches that were begun outside the evening.
    return isinstance(event, Evening) and match_id not in event.added


def key_through(database: Database, stored: StoredMatch) -> str | None:
    """The key to a match's event that the holder of the match's key may have.

    It is None if the match is in no event, or the event is damaged.
    """
    with database.reading() as connection:
        row = connection.execute(select(events).filter_by(id=stored.event_id)).first()
    if not row or not is_readable(row.content):
        return None
    may_run_it = stored.edit_key and runs_its_event(row.content, stored.id)
    return str(row.edit_key if may_run_it else row.watch_key)


def edit_key_in(database: Database, id: str, scorebook_ids: Sequence[str]) -> str | None:
    """The edit key of the event with this id, if it is in one of these scorebooks."""
    query = (
        select(events.c.edit_key).filter_by(id=id).where(events.c.scorebook_id.in_(scorebook_ids))
    )
    with database.reading() as connection:
        return connection.scalar(query) if KEY.fullmatch(id) else None


def find_by_id(database: Database, id: str, *, may_edit: bool) -> StoredEvent | None:
    with database.reading() as connection:
        row = connection.execute(select(events).filter_by(id=id)).first()
        return _from_row(connection, row, may_edit=may_edit) if row else None


def _of(book: Scorebook) -> ColumnElement[bool]:
    return events.c.scorebook_id == book.id


@dataclass(frozen=True)
class ListedEvent:
    """An event without its matches. `used_at` is when it, or one of those, last changed."""

    id: str
    key: str
    edit_key: str | None
    event: Event
    used_at: datetime

    @property
    def is_going_on(self) -> bool:
        event = self.event
        if event.finished:
            return False
        # A league with dates may rest for weeks, as over a festival.
        has_days_to_come = isinstance(event, League) and any(d >= now().date() for d in event.dates)
        return has_days_to_come or now() - self.used_at < _LEFT_AFTER


_PLAYED_AT = select(func.max(matches.c.updated_at)).where(matches.c.event_id == events.c.id)
_LISTED = select(events, _PLAYED_AT.scalar_subquery().label("played_at"))


def _listed(row: Any, key: str) -> ListedEvent:
    used_at = max(filter(None, (row.created_at, row.changed_at, row.played_at)))
    return ListedEvent(
        row.id, key, key if key == row.edit_key else None, parse(row.content), used_at
    )


def newest(database: Database, book: Scorebook, most: int, skip: int = 0) -> list[ListedEvent]:
    """Up to `most` of a scorebook's events, newest first, after the first `skip`."""
    query = _LISTED.where(_of(book)).order_by(events.c.created_at.desc(), events.c.id)
    query = query.offset(skip).limit(most)
    with database.reading() as connection:
        rows = [row for row in connection.execute(query) if is_readable(row.content)]
    return [_listed(row, row.edit_key if book.edit_key else row.watch_key) for row in rows]


def find_all(database: Database, keys: Sequence[str]) -> list[ListedEvent]:
    """The events that these keys still open, in the keys' order."""
    if not keys:
        return []
    query = _LISTED.where(events.c.edit_key.in_(keys) | events.c.watch_key.in_(keys))
    with database.reading() as connection:
        rows = [row for row in connection.execute(query) if is_readable(row.content)]
    known = {key: row for row in rows for key in (row.edit_key, row.watch_key)}
    return [_listed(known[key], key) for key in keys if key in known]


def count(database: Database, book: Scorebook) -> int:
    with database.reading() as connection:
        return connection.execute(select(func.count()).where(_of(book))).scalar_one()


def to_export(connection: Connection, book: Scorebook) -> tuple[EventRecord, ...]:
    """A scorebook's readable events, as a file holds them.

    A file has no history, so each table lists its people in their present seats. A damaged match is
    not exported, so its table names no match. An import then says what is missing.
    """

    def as_seated(report: Report) -> Event:
        def table(stored: Table) -> Table:
            played = report.results[stored.match]
            return Table(played.people, "" if played.is_damaged else stored.match, stored.number)

        return report.event.with_tables(table)

    records = []
    query = select(events).where(_of(book)).order_by(events.c.created_at)
    for row in connection.execute(query).all():
        if is_readable(row.content):
            stored = _from_row(connection, row, may_edit=False, weeks=EVERY_WEEK)
            records.append(EventRecord(as_seated(stored.report), row.file_id))
    return tuple(records)
