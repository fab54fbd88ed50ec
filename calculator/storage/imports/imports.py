"""Storing the matches of an imported file: all of them or none, and none twice.

`forecast` says what an import would do, for the preview, and `store` does it with the user's
`Answers`. A record is one match of the file. Its twin is a stored match that is another version of
it or very like it, and its fate is what becomes of it: "add", "known" if it is stored already,
"skip" or "replace". An `Imported` holds both.

A match has up to three ids. The row id is its id in this database. A record's `id`, stored as
`file_id`, names the match in every copy of it. A record's `ref` is what the file's events call it.

`details` is the rest of the file: the scorebook's name, events, deleted matches and merged names,
which are misspellings that stand for other names. An evening has `OtherTerms` if the file gives it
other rules, or differs on which of its matches count for money.
"""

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
from calculator.storage.club import members, names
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
# A function that is given the rows to write, and yields them, perhaps showing the progress.
Watch = Callable[[list[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Answers:
    """The user's choices for an import. By default, nothing that is stored is changed."""

    # What to do with a match, given its position in the file, and its twin if it has one.
    for_match: Callable[[int, StoredMatch | None], Choice] = lambda _place, twin: (
        "skip" if twin else "add"
    )
    # Whether to delete a stored match that the file's scorebook has deleted.
    deletes: Callable[[StoredMatch], bool] = lambda _stored: False
    # Whether an evening takes the `OtherTerms` that the file has for it, given its row id.
    takes_terms: Callable[[str], bool] = lambda _id: False


@dataclass(frozen=True)
class Forecast:
    """What storing a file would find, and which of its merged names it would apply.

    `deleted_there` are the stored matches that the file's scorebook has deleted.
    """

    matches: list[Imported]
    merged_names: Mapping[str, str]
    deleted_there: list[StoredMatch]
    other_terms: list[OtherTerms]


@dataclass(frozen=True)
class Done:
    """What an import did. A repeated request gets only `made`.

    `made.key` is the match's edit key if the file is one match, and otherwise the scorebook's.
    """

    made: Made
    matches: list[Imported] = field(default_factory=list)
    events: list[Merged] = field(default_factory=list)
    deleted_there: list[StoredMatch] = field(default_factory=list)
    other_terms: list[OtherTerms] = field(default_factory=list)

    @property
    def counts(self) -> Counter[str]:
        """How many matches had each fate, and three more counts.

        "deleted" counts the matches deleted as in the file, "events" the events that changed, and
        "left_out" the matches that their events now lack.
        """
        return Counter(self.made.outcome)


def forecast(
    database: Database, book: Scorebook | None, records: Sequence[MatchRecord], details: BookDetails
) -> Forecast:
    """Work out what importing a file would find, and store nothing."""
    with database.reading() as connection:
        found = compare(connection, book, records, details)
        return Forecast(
            found,
            names.to_import(connection, book, details.merged_names),
            deleted_in_the_file(connection, book, details),
            import_events.other_terms(connection, book, details.events, _kept(records, found)),
        )


def _kept(records: Sequence[MatchRecord], found: Sequence[Imported]) -> dict[str, str]:
    """The row id of each stored match that is not replaced by the file's, by the record's `ref`."""
    return {
        record.ref: each.twin.id if each.twin else each.id
        for record, each in zip(records, found, strict=True)
        if each.fate != "replace"
    }


def _as_in_the_file(record: MatchRecord) -> str:
    """The fingerprint by which the same file is known again, whatever the user corrected."""
    # `uncorrected` is the match as the file has it, if the user has corrected it in the preview.
    return digest(content_of(record.uncorrected or record.match))


def _new_rows(records: Sequence[MatchRecord]) -> list[Rows]:
    """The rows that each record would have as a new match, with no scorebook yet.

    They are made before any transaction, so that players' saves do not wait for this work.
    """
    start = now()
    rows = []
    # A match with no date is listed under the day on which it was made, which the file has as
    # `filed_on`. So all the matches of such a day count as made on it, which keeps them in the
    # file's order.
    filing_days = {record.filed_on for record in records if not record.match.played_on} - {None}
    for place, record in enumerate(records):
        at = start + timedelta(microseconds=place)
        day = record.match.played_on or record.filed_on
        made_at = datetime.combine(day, at.time()) if day and day in filing_days else at
        columns = {"is_example": record.is_example, "updated_at": at}
        row, first = new_rows(record.match, "", made_at, action="import", **columns)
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
    """What becomes of a file's match, once the user's choice is applied to what was `found`."""
    if found.fate != "add":
        return found
    choice = answers.for_match(place, found.twin)
    if choice == "add":
        row, _first_revision = rows
        return replace(found, id=str(row["id"]), edit_key=str(row["edit_key"]))
    if not found.twin:
        return Imported("skip")
    return replace(found, fate=choice, id=found.twin.id, edit_key=found.twin.key)


def _replace(
    connection: Connection, key: str, record: MatchRecord, merged: Mapping[str, str]
) -> None:
    """Save the file's version over a stored match, as a new revision that can be undone."""
    head = saves.locked(connection, key, even_deleted=True)
    match = record.match
    # `head` is the stored match. If it `is_carried`, it is in an evening, and must rejoin that.
    if head.deleted and head.is_carried:
        evenings.hide_or_bring_back(connection, key, deleted=False)
        head = saves.locked(connection, key)
    # Find each of the file's players in the stored match, once misspelt names are replaced.
    # `seating` has the id of the player in each seat, which stays the same when seats change.
    seats = places_among(as_meant(match, merged).players, as_meant(head.match, merged).players)
    seating = tuple(head.seating[seat] for seat in seats)
    match = replace(match, played_on=match.played_on or head.match.played_on)
    if head.event_id:  # Its names are the event's.
        match = replace(match, players=head.seated_as(seating).players)
    # `origins` has the stored round that each round comes from, and plain None keeps their numbers.
    # Unless the file only goes further, all its rounds count as new. A correction that still waits
    # on a phone then meets a conflict, and cannot land in what is now another round.
    origins = None if continues(match, head.match) else [None] * len(match.rounds)
    saves.append(connection, head, edit_sheet(head, match, origins, seating))
    set_columns(connection, head.id, deleted=False, imported_as=_as_in_the_file(record))


def _add_cards(connection: Connection, key: str, match: Match, game: Game) -> None:
    """Give a stored practice match the cards that the file has for it.

    If it has cards already, the two games are joined. Otherwise it must have the file's players, in
    the same seats.
    """
    head = saves.locked(connection, key, even_deleted=True)
    if known := games.if_sound(connection, head.id):
        joined = known.game.joined(game)
        if joined != known.game:
            games.put(connection, head.id, joined)
    elif head.match.practice and not head.is_of_a_room and head.match.players == match.players:
        # A file's game names its players by seat, and a stored game by their ids in `seating`.
        players = tuple(head.seating[seat] for seat in game.players)
        games.put(connection, head.id, replace(game, players=players))


def _finish(
    connection: Connection,
    book: Scorebook,
    details: BookDetails,
    outcomes: Sequence[tuple[MatchRecord, Imported]],
    answers: Answers,
) -> Done:
    """Do the rest of an import, once the new matches are in the scorebook.

    That is to replace and delete matches as chosen, and to store cards, events and names.
    """
    merged = names.merged(connection, book)
    for record, each in outcomes:
        if each.fate == "replace":
            _replace(connection, each.edit_key, record, merged)
        # A match that has been moved to another scorebook has no key here.
        if record.game and each.edit_key and each.fate != "skip":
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
    members.add_missing(connection, book.id, details.members)
    if details.name and not book.name:
        scorebooks.set_name(connection, book.id, details.name)

    # Merging an event may erase a match that never began. That match then counts as skipped.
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
    records = list(records)
    book_id = book.id if book else new_key()
    done: Done | None = None  # It stays None if `once` finds that the request is a repeat.
    rows = _new_rows(records)

    def make(connection: Connection) -> Made:
        nonlocal done
        into = book or scorebooks.add(connection, id=book_id)
        staged.hand_over(connection, book_id)
        outcomes = list(zip(records, fates, strict=True))
        done = _finish(connection, into, details, outcomes, answers)
        return done.made

    # The new matches are written to a hidden scorebook, and `make` then moves them in at once.
    # `staged_for` keeps other imports out, so none can add what is compared here meanwhile.
    with staging.staged_for(database, book_id) as staged:
        with database.reading() as connection:
            found = compare(connection, book, records, details)
            fates = [_decided(n, each, rows[n], answers) for n, each in enumerate(found)]
            added = [(records[n], rows[n]) for n, each in enumerate(fates) if each.fate == "add"]
            _keep_ids(connection, book_id, added)
        staged.add(watch([own_rows for _record, own_rows in added]))
        made = once(database, request_id, make)
    return done or Done(made)
