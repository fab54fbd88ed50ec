"""Storing what happens to an evening's matches: starting, adding, stopping and deleting them.

An evening is an event in which a few people play one match after another, and settle the money at
the end. `head` is always the evening as it is stored now, and the caller has locked it. Any other
match is stopped and deleted through here too, as it may turn out to be an evening's.

A key is the secret in a link. A `Who` is a person as a phone knows them, by name and id.
`organising.revise` stores a changed evening, and brings its matches into line with it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, select

from calculator.events.evenings import changing as evening_changes
from calculator.events.evenings import standings as evening
from calculator.events.evenings.changing import Who
from calculator.events.event import check_room
from calculator.events.table_sizes import USUAL_TABLE
from calculator.scoring.changes import set_details
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.storage.database.connections import ANYTHING, Database, changes_only
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import events
from calculator.storage.events import organising
from calculator.storage.events.events import StoredEvent, by_key, from_its_row
from calculator.storage.matches import creation, housekeeping, matches, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.wording.events import match_title


def check_is_an_evening(head: StoredEvent) -> None:
    if not head.report.is_evening:
        raise Refusal("not_an_evening", N_("That is only for an evening."))


def _join(
    connection: Connection,
    head: StoredEvent,
    stored: StoredMatch,
    named: Sequence[Who] = (),
    *,
    added: bool = False,
) -> None:
    """Make a stored match part of the evening.

    `named` are the people who played it. Without them, the match's own names say who played.
    `added` marks a match that was begun outside the evening.
    """
    is_by_name = len(named) != len(stored.match.players)
    if is_by_name:
        # The evening lists the players in the order of their first seats, before any were changed.
        named = list(map(Who, stored.seated_as(stored.match.seats).players))
    event = evening_changes.add_match(head.event, stored.id, named, added=added)
    if is_by_name and added and event.players != head.event.players:
        # New names were added to the evening's list, so refuse it if that is now too long.
        check_room(event)
    organising.revise(connection, replace(head, matches={**head.matches, stored.id: stored}), event)


def _why_it_cannot_join(head: StoredEvent, stored: StoredMatch, books: Collection[str]) -> str:
    """The message that refuses a match for this evening, or "" if it may join."""
    if stored.deleted:
        return N_("That match is deleted. Bring it back first.")
    if stored.event_id:
        return N_("That match is in another event. Take it out of that one first.")
    if not stored.is_real:
        return N_("A practice match or the example cannot join an evening.")
    if stored.scorebook_id not in {head.scorebook_id, *books}:
        return N_("That match is in another scorebook. Move it to the evening’s first.")
    return ""


def add_stored(
    connection: Connection,
    head: StoredEvent,
    key: str,
    named: Sequence[Who] = (),
    books: Collection[str] = (),
) -> None:
    """Add the match of an edit key to the evening.

    It must be in the evening's scorebook, or in one with an id in `books`, from which it is moved.
    """
    check_is_an_evening(head)
    stored = saves.locked(connection, key, even_deleted=True)
    # The key may be that of a tournament's or league's table, which changes only numbers.
    if stored.numbers_only:
        raise matches.organiser_only()
    if stored.id in head.matches:
        return
    if problem := _why_it_cannot_join(head, stored, books):
        raise Refusal("cannot_join", problem, field="key")
    changes_only(connection, ANYTHING)  # Its scorebook and its rematches may change too.
    _join(connection, head, stored, named, added=True)
    housekeeping.put_in(connection, stored, head.scorebook_id)
    housekeeping.set_columns(connection, stored.id, rematch_id=None)


def add_new(
    connection: Connection, head: StoredEvent, id: str, match: Match, named: Sequence[Who]
) -> StoredMatch | None:
    """Store a match that a phone has begun. Returns it, or None if the evening has it already."""
    if match.practice:
        raise Refusal("cannot_join", N_("A practice match or the example cannot join an evening."))
    # The match may have come in an imported file, and then has this id as its `file_id`.
    if any(id in {stored.id, stored.file_id} for stored in head.matches.values()):
        return None
    if not match.title:
        match = replace(match, title=match_title(head.event, len(head.event.stages)))
    stored = creation.add(connection, match, head.scorebook_id, id=id)
    _join(connection, head, stored, named)
    return stored


def start_match(
    database: Database, key: str, chosen: Collection[int | None], request_id: str | None
) -> str:
    """Start a new match for the chosen people, or else those in turn. Returns its row id.

    `key` is the evening's edit key. `chosen` has indexes into the evening's `players`.
    """

    def work(connection: Connection, head: StoredEvent) -> str:
        in_turn = evening.queue(head.event, head.report.results)
        people = [person for person in in_turn if person in chosen]
        started = evening.start(head.event, people if chosen else in_turn[:USUAL_TABLE])
        organising.revise(connection, head, started)
        return by_key(connection, key).event.tables[-1].match

    return str(organising.once_in(database, key, request_id, work))


def _set_deleted_in(
    connection: Connection, head: StoredEvent, stored: StoredMatch, *, deleted: bool
) -> None:
    """Delete a match and take it out of its evening, or bring it back to both."""
    housekeeping.set_columns(connection, stored.id, deleted=deleted)
    if deleted:
        organising.revise(connection, head, evening_changes.delete(head.event, stored.id))
    elif stored.deleted:
        _join(connection, head, stored)


def _with_its_evening(connection: Connection, key: str) -> tuple[StoredMatch, StoredEvent | None]:
    """Lock and return the match of an edit key, and its evening if it is in one.

    The evening is locked first, as in every change of an event.
    """
    seen = matches.by_key(connection, key)
    # `is_carried` says that the match is in an evening. It is read again once it is locked.
    if seen.is_carried:
        organising.lock(connection, seen.event_id or "")
    stored = saves.locked(connection, key, even_deleted=True)
    if not stored.is_carried:
        return stored, None
    row = connection.execute(select(events).filter_by(id=stored.event_id)).one()
    return stored, from_its_row(connection, row, may_edit=True)


def stop(
    database: Database, key: str, base: int, request_id: str | None, *, void: bool
) -> saves.Saved:
    """Stop a match early. If it is an evening's and `void`, it is left out of the money.

    `key` is the match's edit key, and `base` the number of the revision that the user saw.
    """
    with database.writing() as connection:
        stored, head = _with_its_evening(connection, key)
        stopping = partial(set_details, stopped=True)
        saved = saves.save_in(connection, key, stopping, base, request_id)
        if head and not saved.is_repeat:
            event = evening_changes.set_void(head.event, stored.id, void=void)
            organising.revise(connection, head, event)
        return saved


def hide_or_bring_back(connection: Connection, key: str, *, deleted: bool) -> None:
    """Delete a match, which only hides it, or bring it back.

    While an evening's match is deleted, it does not count in that evening.
    """
    stored, head = _with_its_evening(connection, key)
    if head:
        _set_deleted_in(connection, head, stored, deleted=deleted)
    else:
        # This refuses a match of a tournament or a league.
        housekeeping.on_its_own(connection, key, even_deleted=True)
        housekeeping.set_columns(connection, stored.id, deleted=deleted)


def set_deleted(database: Database, key: str, deleted: bool, request_id: str | None = None) -> None:
    """Do what `hide_or_bring_back` does, once for each request, in a transaction of its own."""

    def make(connection: Connection) -> Made:
        hide_or_bring_back(connection, key, deleted=deleted)
        return Made()

    once(database, request_id, make)
