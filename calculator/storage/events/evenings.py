"""Storing what happens to an evening's matches: adding, stopping and deleting them.

An evening is an event in which a few people play one match after another, and settle the money at
the end. `head` is always the evening as it is stored now, and the caller has locked it. Any other
match is stopped and deleted through here too, as it may turn out to be an evening's.

A key is the secret in a link. A `Who` is a person as a phone knows them, by name and id.
`organising.revise` stores a changed evening, and brings its matches into line with it.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection, select

from calculator.events.applying import apply, not_an_evening
from calculator.events.changes import AddMatch, Change, DeleteMatch, SetVoid
from calculator.events.evenings.evening import Evening, Who
from calculator.scoring.changes import set_details
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.storage.database.connections import ANYTHING, Database, changes_only
from calculator.storage.database.once import Made, once
from calculator.storage.database.schema import events
from calculator.storage.events import organising
from calculator.storage.events.events import Head, head_from_row
from calculator.storage.matches import creation, housekeeping, matches, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.wording.match_titles import match_title


@dataclass(frozen=True)
class JoinStoredMatch(Change):
    """Add the match of this edit key to an evening. It becomes an `AddMatch` once it is found.

    It must be in the evening's scorebook, or in one with an id in `books`, from which it is moved.
    Without `people`, the match's own names say who played.
    """

    key: str
    people: Sequence[Who] = ()
    books: Collection[str] = ()


@dataclass(frozen=True)
class JoinNewMatch(Change):
    """Add a match that a phone has begun to an evening. It becomes an `AddMatch` once it is stored.

    `save_played` is given the new match's edit key. It saves what has been played so far, so that
    no phone sees the match half played, and returns how many saves that took.
    """

    id: str
    match: Match
    people: Sequence[Who]
    save_played: Callable[[Connection, str], int]


def _apply(connection: Connection, head: Head, change: Change) -> None:
    organising.revise(connection, head, apply(head.event, head.results, change))


def _join(
    connection: Connection,
    head: Head,
    stored: StoredMatch,
    people: Sequence[Who] = (),
    *,
    was_begun_outside: bool = False,
) -> None:
    """Make a stored match part of the evening. Without `people`, its own names say who played."""
    if len(people) != len(stored.match.players):
        # The evening lists the players in the order of their first seats, before any were changed.
        people = list(map(Who, stored.seated_as(stored.match.seats).players))
    with_it = replace(head, matches={**head.matches, stored.id: stored})
    _apply(connection, with_it, AddMatch(stored.id, people, was_begun_outside))


def _why_it_cannot_join(head: Head, stored: StoredMatch, books: Collection[str]) -> str:
    """The message that refuses a match for this evening, or "" if it may join."""
    if stored.deleted:
        return N_("That match is deleted. Bring it back first.")
    if stored.event_id:
        return N_("That match is in another event. Take it out of that one first.")
    if not stored.is_real:
        return N_("A practice match or the example cannot join an evening.")
    if stored.is_of_a_room:  # An evening may rename its players, and set a stake.
        return N_("A match that was played online cannot join an evening.")
    if stored.scorebook_id not in {head.scorebook_id, *books}:
        return N_("That match is in another club. Move it to the evening’s first.")
    return ""


def join_stored(connection: Connection, head: Head, change: JoinStoredMatch) -> None:
    if not isinstance(head.event, Evening):
        raise not_an_evening()
    stored = saves.locked(connection, change.key, even_deleted=True)
    # The key may be that of a tournament's or league's table, which changes only numbers.
    if stored.numbers_only:
        raise matches.organiser_only()
    if stored.id in head.matches:
        return
    if problem := _why_it_cannot_join(head, stored, change.books):
        raise Refusal("cannot_join", problem, field="key")
    changes_only(connection, ANYTHING)  # Its scorebook and its rematches may change too.
    _join(connection, head, stored, change.people, was_begun_outside=True)
    housekeeping.put_in(connection, stored, head.scorebook_id)
    housekeeping.set_columns(connection, stored.id, rematch_id=None)


def join_new(connection: Connection, head: Head, change: JoinNewMatch) -> int:
    """Store a match that a phone has begun. Returns how many of its saves were stored with it."""
    if not isinstance(head.event, Evening):
        raise not_an_evening()
    match = change.match
    if match.practice:
        raise Refusal("cannot_join", N_("A practice match or the example cannot join an evening."))
    # The match may have come in an imported file, and then has this id as its `file_id`.
    if any(change.id in {stored.id, stored.file_id} for stored in head.matches.values()):
        return 0
    if not match.title:
        match = replace(match, title=match_title(head.event, len(head.event.matches)))
    stored = creation.add(connection, match, head.scorebook_id, id=change.id)
    _join(connection, head, stored, change.people)
    return change.save_played(connection, stored.key)


def _set_deleted_in(
    connection: Connection, head: Head, stored: StoredMatch, *, deleted: bool
) -> None:
    """Delete a match and take it out of its evening, or bring it back to both."""
    housekeeping.set_columns(connection, stored.id, deleted=deleted)
    if deleted:
        _apply(connection, head, DeleteMatch(stored.id))
    elif stored.deleted:
        _join(connection, head, stored)


def _with_its_evening(connection: Connection, key: str) -> tuple[StoredMatch, Head | None]:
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
    return stored, head_from_row(connection, row)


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
            _apply(connection, head, SetVoid(stored.id, void))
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
