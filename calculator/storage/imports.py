"""Storing the matches of a file: all of them or none, and none twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.club.twins import Twins, as_meant, players_of
from calculator.files.event_file import renamed_matches
from calculator.files.scorebook_file import MatchRecord
from calculator.game.changes import edit_sheet
from calculator.game.match import Match
from calculator.game.text import name_key
from calculator.storage import names, organising, saves, scorebooks, staging
from calculator.storage.creation import Rows, new_rows
from calculator.storage.database import Database
from calculator.storage.matches import NEWEST, StoredMatch, from_row, is_sound
from calculator.storage.schema import matches, new_key, now
from calculator.storage.scorebooks import Scorebook
from calculator.storage.summary import digest, players_in

Choice = Literal["add", "skip", "replace"]
Fate = Literal["add", "known", "skip", "replace"]
# Given a match's position and its likely twin, if it has one.
Choose = Callable[[int, StoredMatch | None], Choice]
# Is handed the rows to write, and may show the progress through them.
Watch = Callable[[list[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Imported:
    """`edit_key` is the match's, or else that of the stored one that stands for it."""

    edit_key: str
    fate: Fate
    twin: StoredMatch | None = None


def _prepared(records: Sequence[MatchRecord], request_id: str | None) -> list[Rows]:
    """Done before the transaction, so that other tables' saves do not wait for it."""
    start, prepared, request = now(), [], request_id or new_key()
    # A match with no date is filed under the day on which it was made. So all of that day's
    # matches are made then, in the file's order.
    days = {record.filed_on for record in records if not record.match.played_on} - {None}
    for place, record in enumerate(records):
        at, day = start + timedelta(microseconds=place), record.match.played_on or record.filed_on
        made = datetime.combine(day, at.time()) if day and day in days else at
        columns = {"id": digest(f"{request} {place}")[:32], "is_example": record.is_example}
        row, first = new_rows(record.match, "", made, action="import", updated_at=at, **columns)
        prepared.append((row | {"origin": row["fingerprint"]}, first | {"saved_at": at}))
    return prepared


def _twins_among(
    connection: Connection, ids: Sequence[str], merged: Mapping[str, str]
) -> Twins[StoredMatch]:
    twins = Twins[StoredMatch]()
    for start in range(0, len(ids), staging.AT_A_TIME):
        query = NEWEST.where(matches.c.id.in_(ids[start : start + staging.AT_A_TIME]))
        for row in filter(is_sound, connection.execute(query.order_by(matches.c.created_at))):
            twins.add(as_meant((stored := from_row(row, may_edit=True)).match, merged), stored)
    return twins


def _compared(
    connection: Connection, book: Scorebook, records: Sequence[MatchRecord], prepared: list[Rows]
) -> list[Imported]:
    """A match is there already if one is the same now, or was when it was imported.

    Each stored match answers for one of the file's, so a file's own doubles are both kept.
    """
    columns = ("id", "edit_key", "origin", "fingerprint", "deleted", "search_text", "is_example")
    query = select(*(matches.c[name] for name in columns)).filter_by(scorebook_id=book.id)
    left = {stored.id: stored for stored in connection.execute(query)}
    by_mark: defaultdict[object, list[str]] = defaultdict(list)
    for stored in left.values():
        for mark in set() if stored.deleted else {stored.origin, stored.fingerprint}:
            by_mark[mark].append(stored.id)
    outcomes = []
    for row, _first in prepared:
        same = by_mark[row["fingerprint"]]
        while same and same[-1] not in left:
            same.pop()
        known = left.pop(row["id"], None) or (left.pop(same[-1]) if same else None)
        key = known.edit_key if known else str(row["edit_key"])
        done_before: dict[object, Fate] = (
            {known.id: "add", known.origin: "replace"} if known else {}
        )
        outcomes.append(Imported(key, done_before.get(row["id"], "known") if known else "add"))
    new = [n for n, (row, _first) in enumerate(prepared) if outcomes[n].edit_key == row["edit_key"]]
    merged = names.merged(connection, book)
    meant = {place: as_meant(records[place].match, merged) for place in new}
    tables = set(map(players_of, meant.values()))

    def table(search_text: str) -> tuple[str, ...]:
        return tuple(sorted(name_key(merged.get(key, key)) for key in players_in(search_text)))

    played = (stored for stored in left.values() if not stored.is_example)
    others = [stored.id for stored in played if table(stored.search_text) in tables]
    twins = _twins_among(connection, others, merged)
    for place in new if others else []:
        outcomes[place] = replace(outcomes[place], twin=twins.take(meant[place]))
    return outcomes


def compare(
    database: Database, book: Scorebook | None, records: Sequence[MatchRecord]
) -> list[Imported]:
    """What storing them would find."""
    if not book:
        return [Imported("", "add")] * len(records)
    prepared = _prepared(records, None)
    with database.reading() as connection:
        return _compared(connection, book, records, prepared)


def _decided(
    outcomes: list[Imported], prepared: list[Rows], choose: Choose
) -> tuple[list[Rows], list[int]]:
    """Settle the outcomes. Returns the rows to add, and the positions of those that replace."""
    new, replacing = [], []
    for place, (outcome, rows) in enumerate(zip(outcomes, prepared, strict=True)):
        if outcome.edit_key != rows[0]["edit_key"]:
            continue
        if (choice := choose(place, outcome.twin)) == "add":
            new.append(rows)
        elif outcome.twin:
            outcomes[place] = Imported(outcome.twin.key, choice, outcome.twin)
            replacing += [place] * (choice == "replace")
        else:
            outcomes[place] = replace(outcome, fate="skip")
    return new, replacing


def _add_events(
    connection: Connection, book: Scorebook, added: list[tuple[MatchRecord, str]]
) -> None:
    """Those whose matches are all new. Each record is paired with its stored match's id."""
    files = {id(record.book): record.book for record, _id in added if record.book.events}
    for details in files.values():
        own = {record.id: (record, id) for record, id in added if record.book is details}
        for event in details.events:
            sizes = (len(own[t.match][0].match.players) == len(t.people) for t in event.tables)
            if (whole := renamed_matches(event, {n: own[n][1] for n in own})) and all(sizes):
                organising.add(connection, book.id, whole)
                for table in event.tables:  # No match is in two.
                    own.pop(table.match, None)


def _replace(
    connection: Connection, key: str, match: Match, origin: str, merged: Mapping[str, str]
) -> None:
    """Put another version, of the same players, in a match's place. It can be undone."""
    head = saves.locked(connection, key, even_deleted=True)
    seats = [name_key(name) for name in as_meant(head.match, merged).players]
    names = as_meant(match, merged).players
    seating = tuple(head.seating[seats.index(name_key(name))] for name in names)
    saves.append(connection, head, edit_sheet(head, match, [None] * len(match.rounds), seating))
    connection.execute(matches.update().filter_by(id=head.id), {"deleted": False, "origin": origin})


def store(
    database: Database,
    book: Scorebook | None,
    records: Iterable[MatchRecord],
    choose: Choose = lambda _place, _twin: "add",
    request_id: str | None = None,
    watch: Watch = iter,
) -> tuple[Scorebook, list[Imported]]:
    """A repeated request stores nothing, and has the first one's outcome."""
    records = list(records)
    prepared = _prepared(records, request_id)
    if not book:
        with database.writing() as connection:
            book = scorebooks.add_once(connection, "", request_id)
    # The stage keeps other imports out, so nothing that is compared here can be added meanwhile.
    with staging.stage(database, book.id) as stage:
        with database.reading() as connection:
            outcomes = _compared(connection, book, records, prepared)
        new, replacing = _decided(outcomes, prepared, choose)
        stage.add(watch(new))
        with database.writing() as connection:
            stage.hand_over(connection)
            for place in replacing:
                key, origin = outcomes[place].edit_key, str(prepared[place][0]["id"])
                merged = names.merged(connection, book)
                _replace(connection, key, records[place].match, origin, merged)
            fresh = {row["id"] for row, _first in new}
            pairs = zip(records, (str(row["id"]) for row, _first in prepared), strict=True)
            _add_events(connection, book, [pair for pair in pairs if pair[1] in fresh])
            if new or replacing:
                names.add_missing(connection, book, records[0].book.merged_names)
                book = scorebooks.name_if_unnamed(connection, book, records[0].book.name)
    return book, outcomes
