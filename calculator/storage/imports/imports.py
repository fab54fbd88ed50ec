"""Storing the matches of a file: all of them or none, and none twice."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.cards.game import Game
from calculator.club.twins import as_meant, continues, places_among
from calculator.files.scorebook_file import NO_DETAILS, BookDetails, MatchRecord
from calculator.scoring.changes import edit_sheet
from calculator.scoring.match import Match
from calculator.storage import scorebooks
from calculator.storage.club import names
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.database.once import Made, earlier, once
from calculator.storage.database.schema import matches, new_key, now
from calculator.storage.events import evenings
from calculator.storage.events.event_merging import Merged
from calculator.storage.imports import import_events, staging
from calculator.storage.imports.import_comparison import Imported, compare, deleted_in_the_file
from calculator.storage.imports.import_events import OtherTerms
from calculator.storage.matches import games, saves
from calculator.storage.matches.creation import Rows, new_rows
from calculator.storage.matches.housekeeping import set_columns
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.summary import content_of
from calculator.storage.scorebooks import Scorebook

Choice = Literal["add", "skip", "replace"]
# Is handed the rows to write, and may show the progress through them.
Watch = Callable[[list[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Answers:
    """The user's choices for an import. By default, nothing that is stored is changed."""

    # It is given a match's position in the file, and its twin if it has one.
    for_match: Callable[[int, StoredMatch | None], Choice] = lambda _place, twin: (
        "skip" if twin else "add"
    )
    # It is given a stored match that the file's scorebook has deleted.
    deletes: Callable[[StoredMatch], bool] = lambda _stored: False
    # It is given the row id of an evening that has `OtherTerms` in the file.
    takes_terms: Callable[[str], bool] = lambda _id: False


@dataclass(frozen=True)
class Forecast:
    """What storing a file would find, and which of its merged names it would apply."""

    matches: list[Imported]
    merged_names: Mapping[str, str]
    deleted_there: list[StoredMatch]
    other_terms: list[OtherTerms]


@dataclass(frozen=True)
class Done:
    """`made.key` is the match's if the file is one match, and else the scorebook's.

    A repeated request gets only `made`.
    """

    made: Made
    matches: list[Imported] = field(default_factory=list)
    events: list[Merged] = field(default_factory=list)
    deleted_there: list[StoredMatch] = field(default_factory=list)
    other_terms: list[OtherTerms] = field(default_factory=list)

    @property
    def counts(self) -> Counter[str]:
        """Of matches by fate, `deleted` or `left_out` of events, and of `events` that changed."""
        return Counter(self.made.outcome)


def forecast(
    database: Database, book: Scorebook | None, records: Sequence[MatchRecord], details: BookDetails
) -> Forecast:
    with database.reading() as connection:
        found = compare(connection, book, records, details)
        return Forecast(
            found,
            names.to_import(connection, book, details.merged_names),
            deleted_in_the_file(connection, book, details),
            import_events.other_terms(connection, book, details.events, _kept(records, found)),
        )


def _kept(records: Sequence[MatchRecord], found: Sequence[Imported]) -> dict[str, str]:
    """By the file's `ref`, the row id of each stored match that does not become the file's."""
    return {
        record.ref: each.twin.id if each.twin else each.id
        for record, each in zip(records, found, strict=True)
        if each.fate != "replace"
    }


def _as_in_the_file(record: MatchRecord) -> str:
    """The fingerprint by which the same file is known again, whatever the user corrected."""
    return digest(content_of(record.uncorrected or record.match))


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
        row["imported_as"] = _as_in_the_file(record) if record.uncorrected else row["fingerprint"]
        rows.append((row, first | {"saved_at": at}))
    return rows


def _keep_ids(
    connection: Connection, book_id: str, added: Sequence[tuple[MatchRecord, Rows]]
) -> None:
    """Give each new match the id that its file has for it, unless the scorebook has that id."""
    taken = set(connection.scalars(select(matches.c.file_id).filter_by(scorebook_id=book_id)))
    for record, (row, _first) in added:
        if record.id and record.id not in taken:
            row["file_id"] = record.id
            taken.add(record.id)


def _decided(place: int, found: Imported, rows: Rows, answers: Answers) -> Imported:
    if found.fate != "add":
        return found
    if (choice := answers.for_match(place, found.twin)) == "add":
        return replace(found, id=str(rows[0]["id"]), edit_key=str(rows[0]["edit_key"]))
    if not found.twin:
        return Imported("skip")
    return replace(found, fate=choice, id=found.twin.id, edit_key=found.twin.key)


def _replace(
    connection: Connection, key: str, record: MatchRecord, merged: Mapping[str, str]
) -> None:
    """Put another version in a match's place. It can be undone."""
    head, match = saves.locked(connection, key, even_deleted=True), record.match
    if head.deleted and head.is_carried:
        evenings.hide_or_bring_back(connection, key, deleted=False)
        head = saves.locked(connection, key)
    seats = places_among(as_meant(match, merged).players, as_meant(head.match, merged).players)
    seating = tuple(head.seating[seat] for seat in seats)
    match = replace(match, played_on=match.played_on or head.match.played_on)
    if head.event_id:  # Its names are the event's.
        match = replace(match, players=head.seated_as(seating).players)
    # Unless it only goes further, a correction that waits on a phone may be for another round.
    origins = None if continues(match, head.match) else [None] * len(match.rounds)
    saves.append(connection, head, edit_sheet(head, match, origins, seating))
    set_columns(connection, head.id, deleted=False, imported_as=_as_in_the_file(record))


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
    connection: Connection,
    book: Scorebook,
    details: BookDetails,
    outcomes: Sequence[tuple[MatchRecord, Imported]],
    answers: Answers,
) -> Done:
    """All that follows once the new matches are in the scorebook."""
    merged = names.merged(connection, book)
    for record, each in outcomes:
        if each.fate == "replace":
            _replace(connection, each.edit_key, record, merged)
        if record.game and each.fate != "skip":
            _add_cards(connection, each.edit_key, record.match, record.game)
    deleted_there = deleted_in_the_file(connection, book, details)
    to_delete = list(filter(answers.deletes, deleted_there))
    for stored in to_delete:
        evenings.hide_or_bring_back(connection, stored.key, deleted=True)
    stored_as = [(record, each.id) for record, each in outcomes]
    kept = {record.ref: each.id for record, each in outcomes if each.fate != "replace"}
    other_terms = import_events.other_terms(connection, book, details.events, kept)
    replaced = {each.id for _record, each in outcomes if each.fate == "replace"}
    events = import_events.store(
        connection, book, details.events, stored_as, replaced, answers.takes_terms
    )
    names.add_missing(connection, book, details.merged_names)
    if details.name and not book.name:
        scorebooks.set_name(connection, book.id, details.name)

    erased = {id for event in events for id in event.erased}
    fates = [Imported("skip") if each.id in erased else each for _record, each in outcomes]
    counts = Counter[str](each.fate for each in fates)
    counts["deleted"] = len(to_delete)
    counts["events"] = sum(event.is_changed for event in events)
    counts["left_out"] = sum(event.left_out for event in events)
    is_one_match = len(fates) == 1 and fates[0].edit_key and not counts["skip"] and not events
    made = Made(fates[0].edit_key if is_one_match else book.key, book.key, counts)
    return Done(made, fates, events, deleted_there, other_terms)


def store(
    database: Database,
    book: Scorebook | None,
    records: Iterable[MatchRecord],
    details: BookDetails = NO_DETAILS,
    answers: Answers = Answers(),
    *,
    request_id: str | None = None,
    watch: Watch = iter,
) -> Done:
    """Store a file, in a new scorebook if none is given. A repeated request stores nothing."""
    if repeat := earlier(database, request_id):
        return Done(repeat)
    records, book_id, done = list(records), book.id if book else new_key(), list[Done]()
    rows = _rows(records)

    def make(connection: Connection) -> Made:
        into = book or scorebooks.add(connection, id=book_id)
        staged.hand_over(connection, book_id)
        outcomes = list(zip(records, fates, strict=True))
        done.append(_finish(connection, into, details, outcomes, answers))
        return done[0].made

    # Staging keeps other imports out, so nothing that is compared here can be added meanwhile.
    with staging.staged_for(database, book_id) as staged:
        with database.reading() as connection:
            found = compare(connection, book, records, details)
            fates = [_decided(n, each, rows[n], answers) for n, each in enumerate(found)]
            added = [(records[n], rows[n]) for n, each in enumerate(fates) if each.fate == "add"]
            _keep_ids(connection, book_id, added)
        staged.add(watch([own_rows for _record, own_rows in added]))
        made = once(database, request_id, make)
    return done[0] if done else Done(made)
