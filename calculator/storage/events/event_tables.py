"""Keeping an event's stored matches in step with a change of the event.

`events/following.py` decides what the change means for them, and this file stores that. `head` is
the stored event before the change, and `event` is the changed one. A stage is one set of tables
that play at the same time, and `position` is its index.

A slip is the paper that gives a table its link. When a table's players are seated elsewhere, its
match is set aside: deleted, but kept with the event, as calls and tricks for it may still wait on a
phone.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from calculator.events import following
from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event, Table
from calculator.scoring.changes import set_details
from calculator.scoring.errors import Refusal
from calculator.scoring.text import name_key
from calculator.storage.database.schema import matches, now
from calculator.storage.events.events import Head, matches_of, set_aside
from calculator.storage.matches import creation, housekeeping, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.summary import seated
from calculator.wording.match_titles import match_title, title_after


class Slips(NamedTuple):
    """The numbers of the tables that need new slips, and of those that got their old link back."""

    new: list[int]
    as_before: list[int]


def _amend(connection: Connection, stored: StoredMatch, **details: Any) -> None:
    """Change a match's details, even if its stage is closed."""
    saves.append_for_its_event(connection, stored, set_details(stored, **details))


def _follow(connection: Connection, head: Head, event: Event, stored: StoredMatch) -> None:
    """Bring a match's names, title and rules up to date, or set it aside if it is dropped."""
    before = head.event
    title = title_after(before, event, stored.id, stored.match.title)
    if stored.id in event.places:
        details = following.details_after(before, event, stored.id, stored)
        _amend(connection, stored, title=title, **details)
    elif isinstance(event, Evening) and stored.id in event.taken_out:
        _amend(connection, stored, title=title)  # It lives on outside the evening.
    else:
        position = before.position_of(stored.id)
        housekeeping.set_columns(connection, stored.id, deleted=True, set_aside_in=position)


def _rename_in_the_set_aside(connection: Connection, id: str, new_names: Mapping[str, str]) -> None:
    """Correct names in the matches that are set aside, as those are found again by their names."""
    for old, new in new_names.items():
        has_the_name = matches.c.search_text.contains(seated(name_key(old)), autoescape=True)
        for stored in set_aside(connection, id, has_the_name):
            names = tuple(new if name == old else name for name in stored.match.players)
            with suppress(Refusal):  # Another player of that match has the new name.
                _amend(connection, stored, players=names)


def _may_be_printed(head: Head, event: Event, spare: Collection[str]) -> bool:
    """Whether the last stage has been seated before, so that there may be slips for it already."""
    if not isinstance(event, Competition):
        return False
    return len(head.event.tables_by_stage) >= len(event.stages) or bool(spare)


def _make_new_tables(
    connection: Connection, head: Head, event: Event, today: date
) -> tuple[Event, Slips]:
    """Give each table of the last stage that has no match a new one, or its old one back."""
    position = len(event.tables_by_stage) - 1
    spare = {}
    if isinstance(event, Competition):
        # An old slip works again only in its own stage.
        of_this_stage = set_aside(connection, head.id, matches.c.set_aside_in == position)
        spare = {stored.id: stored for stored in of_this_stage}
    slips = Slips([], [])
    with_a_match: dict[Table, Table] = {}
    rows: list[creation.Rows] = []
    start = now()
    for new in following.new_tables(head.event, event, head.matches, spare, today):
        match = replace(new.match, title=match_title(event, position, new.table.number))
        if new.seated.match:
            details = {"title": match.title, "rules": match.rules, "played_on": match.played_on}
            _amend(connection, spare[new.seated.match], **details)
            with_a_match[new.table] = new.seated
            slips.as_before.append(new.table.number)
            continue
        made_at = start + timedelta(microseconds=len(rows))  # So that lists keep the tables' order.
        row, first_revision = creation.new_rows(match, head.scorebook_id, made_at)
        rows.append((row, first_revision))
        with_a_match[new.table] = replace(new.table, match=str(row["id"]))
        if _may_be_printed(head, event, spare):
            slips.new.append(new.table.number)
    creation.insert(connection, rows)
    return event.with_tables(lambda table: with_a_match.get(table, table)), slips


def follow(connection: Connection, head: Head, event: Event, today: date) -> tuple[Event, Slips]:
    """Update, set aside and make matches, so that they fit the changed event.

    Returns the event with a match at every table, and which slips have changed.
    """
    touched = following.touched_matches(head.event, event)
    # `head` lacks the matches of a league's closed weeks, of which a new name touches a few.
    others = matches_of(connection, head.id, touched - head.matches.keys(), may_edit=True)
    for stored in (*head.matches.values(), *others.values()):
        if stored.id in touched:
            _follow(connection, head, event, stored)
    _rename_in_the_set_aside(connection, head.id, event.new_names(head.event))
    if "" not in event.places:
        return event, Slips([], [])
    return _make_new_tables(connection, head, event, today)
