"""Storing the matches of a file: all of them or none, and none twice."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection

from calculator.cards.game import Game
from calculator.club.twins import as_meant, continues, places_among
from calculator.files.scorebook_file import NO_DETAILS, MatchRecord
from calculator.game.changes import edit_sheet
from calculator.game.match import Match
from calculator.storage import games, import_events, names, saves, scorebooks, staging
from calculator.storage.creation import Rows, new_rows
from calculator.storage.database import Database
from calculator.storage.event_merging import Merged
from calculator.storage.housekeeping import set_columns
from calculator.storage.import_comparison import Imported, compare
from calculator.storage.matches import StoredMatch
from calculator.storage.once import Made, earlier, once
from calculator.storage.schema import new_key, now
from calculator.storage.scorebooks import Scorebook
from calculator.storage.summary import content_of, digest

Choice = Literal["add", "skip", "replace"]
# Given a match's position and its likely twin, if it has one.
Choose = Callable[[int, StoredMatch | None], Choice]
# Is handed the rows to write, and may show the progress through them.
Watch = Callable[[list[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Forecast:
    """What storing a file would find, and which of its merged names it would apply."""

    matches: list[Imported]
    merged_names: Mapping[str, str]


@dataclass(frozen=True)
class Done:
    """`made.key` is the match's if the file is one match, and else the scorebook's.

    A repeated request gets only `made`.
    """

    made: Made
    matches: list[Imported] = field(default_factory=list)
    events: list[Merged] = field(default_factory=list)

    @property
    def counts(self) -> Counter[str]:
        """Of matches by fate, of `events` that changed, and of matches `left_out` of events."""
        return Counter(self.made.outcome)


def forecast(
    database: Database, book: Scorebook | None, records: Sequence[MatchRecord]
) -> Forecast:
    with database.reading() as connection:
        merged_names = names.to_import(connection, book, records[0].book.merged_names)
        return Forecast(compare(connection, book, records), merged_names)


def _rows(records: Sequence[MatchRecord]) -> list[Rows]:
    """Made before the transaction, so that other tables' saves do not wait for it."""
    start, rows = now(), []
    # A match with no date is filed under the day on which it was made. So all of that day's
    # matches are made then, in the file's order.
    days = {record.filed_on for record in records if not record.match.played_on} - {None}
    for place, record in enumerate(records):
        at, day = start + timedelta(microseconds=place), record.match.played_on or record.filed_on
        made = datetime.combine(day, at.time()) if day and day in days else at
        columns = {"is_example": record.is_example, "updated_at": at}
        row, first = new_rows(record.match, "", made, action="import", **columns)
        rows.append((row | {"imported_as": row["fingerprint"]}, first | {"saved_at": at}))
    return rows


def _decided(place: int, found: Imported, rows: Rows, choose: Choose) -> Imported:
    if found.fate != "add":
        return found
    if (choice := choose(place, found.twin)) == "add":
        return replace(found, id=str(rows[0]["id"]), edit_key=str(rows[0]["edit_key"]))
    if not found.twin:
        return Imported("skip")
    return Imported(choice, found.twin.id, found.twin.key, found.twin)


def _replace(connection: Connection, key: str, match: Match, merged: Mapping[str, str]) -> None:
    """Put another version, of the same players, in a match's place. It can be undone."""
    head = saves.locked(connection, key, even_deleted=True)
    seats = places_among(as_meant(match, merged).players, as_meant(head.match, merged).players)
    seating, imported_as = tuple(head.seating[seat] for seat in seats), digest(content_of(match))
    match = replace(match, played_on=match.played_on or head.match.played_on)
    if head.event_id:  # Its names are the event's.
        match = replace(match, players=head.seated_as(seating).players)
    # Unless it only goes further, a correction that waits on a phone may be for another round.
    origins = None if continues(match, head.match) else [None] * len(match.rounds)
    saves.append(connection, head, edit_sheet(head, match, origins, seating))
    set_columns(connection, head.id, deleted=False, imported_as=imported_as)


def _add_cards(connection: Connection, key: str, match: Match, game: Game) -> None:
    """To a match that may have some already, and its seats in another order."""
    head = saves.locked(connection, key, even_deleted=True)
    if known := games.if_sound(connection, head.id):
        if (joined := known.game.joined(game)) != known.game:
            games.put(connection, head.id, joined)
    elif head.match.practice and head.match.players == match.players:
        players = tuple(head.seating[seat] for seat in game.players)
        games.put(connection, head.id, replace(game, players=players))


def _finish(
    connection: Connection, book: Scorebook, records: Sequence[MatchRecord], fates: list[Imported]
) -> Done:
    """All that follows once the new matches are in the scorebook."""
    details, merged = records[0].book if records else NO_DETAILS, names.merged(connection, book)
    for record, each in zip(records, fates, strict=True):
        if each.fate == "replace":
            _replace(connection, each.edit_key, record.match, merged)
        if record.game and each.fate != "skip":
            _add_cards(connection, each.edit_key, record.match, record.game)
    events = import_events.store(connection, book, records, (each.id for each in fates))
    names.add_missing(connection, book, details.merged_names)
    if details.name and not book.name:
        scorebooks.set_name(connection, book.id, details.name)
    erased = {id for event in events for id in event.erased}
    fates = [Imported("skip") if each.id in erased else each for each in fates]
    counts = Counter[str](each.fate for each in fates)
    counts["events"] = sum(event.is_changed for event in events)
    counts["left_out"] = sum(event.left_out for event in events)
    is_one_match = len(fates) == 1 and fates[0].edit_key and not counts["skip"] and not events
    made = Made(fates[0].edit_key if is_one_match else book.key, book.key, counts)
    return Done(made, fates, events)


def store(
    database: Database,
    book: Scorebook | None,
    records: Iterable[MatchRecord],
    choose: Choose = lambda _place, twin: "skip" if twin else "add",
    request_id: str | None = None,
    watch: Watch = iter,
) -> Done:
    """Into a new scorebook if none is given. A repeated request stores nothing."""
    if repeat := earlier(database, request_id):
        return Done(repeat)
    records, book_id, done = list(records), book.id if book else new_key(), list[Done]()
    rows = _rows(records)

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection, id=book_id)
        staged.hand_over(connection, book_id)
        done.append(_finish(connection, into, records, fates))
        return done[0].made

    # Staging keeps other imports out, so nothing that is compared here can be added meanwhile.
    with staging.staged_for(database, book_id) as staged:
        with database.reading() as connection:
            found = compare(connection, book, records)
        fates = [_decided(place, each, rows[place], choose) for place, each in enumerate(found)]
        staged.add(watch([rows[place] for place, each in enumerate(fates) if each.fate == "add"]))
        made = once(database, request_id, make)
    return done[0] if done else Done(made)
