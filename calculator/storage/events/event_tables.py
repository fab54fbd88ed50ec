"""The matches of an event follow a change of it: new tables, new names, and those that go."""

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
    saves.append_for_its_event(connection, stored, set_details(stored, **details))


def _title_after(before: Event, after: Event, stored: StoredMatch) -> str:
    """It names the match's place in the event, in the language that it had, unless it was typed."""

    def title(event: Event) -> str:
        position = event.position_of(stored.id) or 0
        number = next(t.number for t in event.stages[position].tables if t.match == stored.id)
        return match_title(event, position, number)

    for code in LANGUAGES:
        with in_language(code):
            if title(before) == stored.match.title:
                return title(after)
    return stored.match.title


def _details_after(
    before: Event, after: Event, position: int, table: Table, stored: StoredMatch
) -> dict[str, Any]:
    """What changes in a match that the event keeps, or takes in."""
    names, stage = after.names(table.people), after.stages[position]
    details: dict[str, Any] = {"players": tuple(names[player] for player in stored.seating)}
    if (was_at := before.position_of(stored.id)) is None:
        return details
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
        details["rules"] = replace(stored.match.rules, qualify=due.qualify, tie=due.tie)
    return details


def _follow_the_kept(connection: Connection, head: StoredEvent, event: Event) -> None:
    before = head.event
    for position, stage in enumerate(event.stages):
        is_same = (
            stage in before.stages[position : position + 1] and event.players == before.players
        )
        for table in (t for t in stage.tables if t.match in head.matches and not is_same):
            stored = head.matches[table.match]
            _amend(connection, stored, **_details_after(before, event, position, table, stored))


def _set_aside(connection: Connection, head: StoredEvent, event: Event) -> list[StoredMatch]:
    """All that it now has set aside. They keep up with a corrected name, to be found by it."""
    staying = {table.match for table in event.tables}
    dropped = [
        replace(stored, set_aside_in=head.event.position_of(id))
        for id, stored in head.matches.items()
        if id not in staying and id not in event.taken_out
    ]
    for stored in dropped:
        columns = {"deleted": True, "set_aside_in": stored.set_aside_in}
        housekeeping.set_columns(connection, stored.id, **columns)
    found = [*dropped, *(stored for stored in head.set_aside if stored.id not in staying)]
    if len(event.players) == len(head.event.players) and event.players != head.event.players:
        corrected = dict(zip(head.event.players, event.players, strict=True))
        for stored in found:
            names = tuple(corrected.get(name, name) for name in stored.match.players)
            with suppress(Refusal):  # Someone who was struck off had that name.
                _amend(connection, stored, players=names)
    return found


def _with_rules_of(before: Match, match: Match) -> Match:
    """The organiser may have changed them for this table, but they may not suit its new size."""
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
    """The same people get their old match back, so that their slip works again."""
    _amend(connection, stored, title=match.title, rules=match.rules, played_on=match.played_on)
    person = {event.players[each]: each for each in table.people}
    by_id = stored.seated_as(stored.match.seats).players
    return replace(table, people=tuple(person[name] for name in by_id), match=stored.id)


def _seated_at(head: StoredEvent) -> datetime:
    return max((stored.created_at for stored in head.matches.values()), default=datetime.min)  # noqa: DTZ901


def follow(
    connection: Connection, head: StoredEvent, event: Event, today: date
) -> tuple[Event, Slips]:
    """Returns the event with a match at every table."""
    _follow_the_kept(connection, head, event)
    set_aside = _set_aside(connection, head, event)
    if not event.stages:
        return event, Slips([], [])
    position, stage = len(event.stages) - 1, event.stages[-1]
    # An old slip works again only in its own stage.
    of_this_stage = [m for m in set_aside if m.table_key and m.set_aside_in == position]
    spare = {frozenset(stored.match.players): stored for stored in of_this_stage}
    earlier, tables, rows = _rules_to_keep(head, event, position), list(stage.tables), []
    slips, start = Slips([], []), now()
    # Slips may be printed already if this stage has been seated before.
    was_undone = any(stored.created_at > _seated_at(head) for stored in spare.values())
    is_again = event.kind != "evening" and (len(head.event.stages) > position or was_undone)
    for n, table in ((n, table) for n, table in enumerate(stage.tables) if not table.match):
        match = new_match(event, position, table, match_title(event, position, table.number), today)
        match = _with_rules_of(earlier[table.number], match) if table.number in earlier else match
        if stored := spare.get(frozenset(match.players)):
            tables[n] = _revived(connection, stored, match, event, table)
            slips.as_before.append(table.number)
            continue
        rows.append(creation.new_rows(match, head.scorebook_id, start + timedelta(microseconds=n)))
        tables[n] = replace(table, match=str(rows[-1][0]["id"]))
        slips.new.extend([table.number] * is_again)
    creation.insert(connection, rows)
    return event.with_stage(position, replace(stage, tables=tuple(tables))), slips
