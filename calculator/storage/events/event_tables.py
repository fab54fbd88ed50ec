"""Keeping an event's matches in step with a change of the event: new tables, names and rules.

`head` is the stored event before the change, and `event` is the changed one. A stage is one set of
tables that play at the same time, and `position` is its index. `stage.through` is how many people
go on from it in a tournament. `table.match` is the id of a table's match, or "" if it has none yet.

A match's players may have changed seats since it was made. `table.people` stays in the order of
their first seats, and `stored.seating` has the first seat of whoever is in each seat now.

A slip is the paper that gives a table its link. When a table's players are seated elsewhere, its
match is set aside: deleted, but kept with the event, as calls and tricks for it may still wait on a
phone.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from calculator.events.changes import new_match, rules_at
from calculator.events.event import Event, Table
from calculator.scoring.changes import set_details
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Match
from calculator.storage.database.schema import now
from calculator.storage.events.events import StoredEvent
from calculator.storage.matches import creation, housekeeping, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.wording.events import match_title
from calculator.wording.language import LANGUAGES, in_language


class Slips(NamedTuple):
    """The numbers of the tables that need new slips, and of those that got their old link back."""

    new: list[int]
    as_before: list[int]


def _amend(connection: Connection, stored: StoredMatch, **details: Any) -> None:
    """Change a match's details, even if its stage is closed."""
    saves.append_for_its_event(connection, stored, set_details(stored, **details))


def _title_in(event: Event, id: str) -> str:
    """The title that an event gives the match with this id, in the present language."""
    position = event.position_of(id) or 0
    number = next(table.number for table in event.stages[position].tables if table.match == id)
    return match_title(event, position, number)


def _language_of_title(event: Event, stored: StoredMatch) -> str | None:
    """The language in which the event titled this match, or None if someone typed its title."""
    for code in LANGUAGES:
        with in_language(code):
            if _title_in(event, stored.id) == stored.match.title:
                return code
    return None


def _title_after(before: Event, after: Event, stored: StoredMatch) -> str:
    """A match's title once its place in the event has changed.

    A title that we made is made again, in the language that it had. One that was typed stays.
    """
    code = _language_of_title(before, stored)
    if code is None:
        return stored.match.title
    with in_language(code):
        return _title_in(after, stored.id)


def _details_after(
    before: Event, after: Event, position: int, table: Table, stored: StoredMatch
) -> dict[str, Any]:
    """The details to change in a match that the event keeps or takes in, for `_amend`."""
    names = after.names(table.people)
    stage = after.stages[position]
    details: dict[str, Any] = {"players": tuple(names[player] for player in stored.seating)}
    was_at = before.position_of(stored.id)
    if was_at is None:
        return details
    # `was` is the match's stage before the change.
    was = before.stages[was_at]
    if names == before.names(next(t.people for t in was.tables if t.match == stored.id)):
        del details["players"]
    if (was_at, was.through) != (position, stage.through):
        details["title"] = _title_after(before, after, stored)
    if after.kind == "evening" or stored.result.finished:
        return details
    if stage.closed and not was.closed:
        details["stopped"] = True  # A correction has tied it, too late for a tie-break.
    elif (was.through, len(was.tables)) != (stage.through, len(stage.tables)):
        due = rules_at(after, position, len(names))
        # `qualify` is how many go through from this table, and `tie` whether a tie is played off.
        details["rules"] = replace(stored.match.rules, qualify=due.qualify, tie=due.tie)
    return details


def _follow_the_kept(connection: Connection, head: StoredEvent, event: Event) -> None:
    """Bring the names, titles and rules of the matches that stay in the event up to date."""
    before = head.event
    for position, stage in enumerate(event.stages):
        is_same = (
            stage in before.stages[position : position + 1] and event.players == before.players
        )
        if is_same:
            continue
        for table in stage.tables:
            if table.match in head.matches:
                stored = head.matches[table.match]
                details = _details_after(before, event, position, table, stored)
                _amend(connection, stored, **details)


def _untitle_those_taken_out(connection: Connection, head: StoredEvent, event: Event) -> None:
    """Take the title that an evening gave a match off it, as another match now has that number.

    A deleted match keeps its title, as it gets its place again if it is brought back.
    """
    deleted = {mark.match for mark in event.deleted}
    for id in (event.taken_out - deleted) & head.matches.keys():
        if _language_of_title(head.event, head.matches[id]):
            _amend(connection, head.matches[id], title="")


def _set_aside(connection: Connection, head: StoredEvent, event: Event) -> list[StoredMatch]:
    """Set aside the matches that the event has dropped, and return all that are now set aside.

    A corrected name is corrected in them too, as `follow` finds them again by their names.
    """
    staying = {table.match for table in event.tables}
    # A match that was `taken_out` of an evening is not dropped: it lives on outside it.
    dropped = [
        replace(stored, set_aside_in=head.event.position_of(id))
        for id, stored in head.matches.items()
        if id not in staying and id not in event.taken_out
    ]
    for stored in dropped:
        columns = {"deleted": True, "set_aside_in": stored.set_aside_in}
        housekeeping.set_columns(connection, stored.id, **columns)
    found = [*dropped, *(stored for stored in head.set_aside if stored.id not in staying)]
    # A list of the same length with other names means that a name was corrected.
    if len(event.players) == len(head.event.players) and event.players != head.event.players:
        corrected = dict(zip(head.event.players, event.players, strict=True))
        for stored in found:
            names = tuple(corrected.get(name, name) for name in stored.match.players)
            with suppress(Refusal):  # Someone who was struck off had that name.
                _amend(connection, stored, players=names)
    return found


def _with_rules_of(before: Match, match: Match) -> Match:
    """A table's new match, with the rules of its match `before`, if they suit its new size.

    The organiser may have changed the rules for this one table.
    """
    try:
        return replace(match, rules=replace(before.rules, qualify=match.rules.qualify))
    except Refusal:
        return match


def _rules_to_keep(head: StoredEvent, event: Event, position: int) -> dict[int, Match]:
    """The matches that a stage's tables had, by number, if only its seats have changed."""
    if event.kind == "evening" or len(head.event.stages) != len(event.stages):
        return {}
    was, stage = head.event.stages[position], event.stages[position]
    tables = was.tables if event.is_final(was) == event.is_final(stage) else ()
    return {t.number: head.matches[t.match].match for t in tables if t.match in head.matches}


def _revived(
    connection: Connection, stored: StoredMatch, match: Match, event: Event, table: Table
) -> Table:
    """Give people who sit together again their old match back, so that their slip works again."""
    _amend(connection, stored, title=match.title, rules=match.rules, played_on=match.played_on)
    person = {event.players[each]: each for each in table.people}
    # These are the match's names in the order of their first seats.
    by_id = stored.seated_as(stored.match.seats).players
    return replace(table, people=tuple(person[name] for name in by_id), match=stored.id)


def _seated_at(head: StoredEvent) -> datetime:
    """When the newest of the event's present matches was made."""
    return max((stored.created_at for stored in head.matches.values()), default=datetime.min)  # noqa: DTZ901


def follow(
    connection: Connection, head: StoredEvent, event: Event, today: date
) -> tuple[Event, Slips]:
    """Update, set aside and make matches, so that they fit the changed event.

    Returns the event with a match at every table, and which slips have changed.
    """
    _follow_the_kept(connection, head, event)
    _untitle_those_taken_out(connection, head, event)
    set_aside = _set_aside(connection, head, event)
    if not event.stages:
        return event, Slips([], [])
    position = len(event.stages) - 1
    stage = event.stages[-1]
    # An old slip works again only in its own stage. Only the matches of a tournament or a league
    # have a `table_key`, the secret in the link on a slip.
    of_this_stage = [m for m in set_aside if m.table_key and m.set_aside_in == position]
    spare = {frozenset(stored.match.players): stored for stored in of_this_stage}
    earlier = _rules_to_keep(head, event, position)
    tables = list(stage.tables)
    rows = []
    slips = Slips([], [])
    start = now()
    # Slips may be printed already if this stage has been seated before. That includes a seating
    # that was taken back, whose set-aside matches are newer than all that the event has now.
    was_undone = any(stored.created_at > _seated_at(head) for stored in spare.values())
    is_again = event.kind != "evening" and (len(head.event.stages) > position or was_undone)
    for n, table in enumerate(stage.tables):
        if table.match:
            continue
        match = new_match(event, position, table, match_title(event, position, table.number), today)
        if table.number in earlier:
            match = _with_rules_of(earlier[table.number], match)
        if stored := spare.get(frozenset(match.players)):
            tables[n] = _revived(connection, stored, match, event, table)
            slips.as_before.append(table.number)
            continue
        made_at = start + timedelta(microseconds=n)  # So that lists keep the tables in order.
        row, first_revision = creation.new_rows(match, head.scorebook_id, made_at)
        rows.append((row, first_revision))
        tables[n] = replace(table, match=str(row["id"]))
        if is_again:
            slips.new.append(table.number)
    creation.insert(connection, rows)
    return event.with_stage(position, replace(stage, tables=tuple(tables))), slips
