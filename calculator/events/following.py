"""What a change of an event means for its matches: their names and rules, and its new tables.

`before` and `after` are the event on each side of the change. A stage is one set of tables that
play at the same time, and `position` is its index. In a tournament, `stage.through` is how many
people go on from it. `table.match` is the id of a table's match, or "" if it has none yet.

A `Snapshot` is a stored match. Its players may have changed seats since it was made.
`table.people` stays in the order of their first seats, and the snapshot's `seating` has the first
seat of whoever is in each seat now.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from typing import Any, NamedTuple

from calculator.events.competitions.competition import Competition
from calculator.events.event import Event, Table
from calculator.events.kinds import new_match, rules_at
from calculator.events.leagues.league import League
from calculator.scoring.cells import Snapshot
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Match
from calculator.scoring.result import score


def touched_matches(before: Event, after: Event) -> set[str]:
    """The ids of the matches that the change may alter, add or remove. No other needs a look."""
    if not isinstance(before, Competition) or not isinstance(after, Competition):
        return {*before.places, *after.places} - {""}
    touched = set()
    for was, stage in zip_longest(before.stages, after.stages):
        if was == stage:
            continue
        old = set(was.tables if was else ())
        new = set(stage.tables if stage else ())
        only_seats_differ = was and stage and was.terms == stage.terms
        touched |= {table.match for table in (old ^ new if only_seats_differ else old | new)}
    if isinstance(before, League) and isinstance(after, League) and before.dates != after.dates:
        for position, stage in enumerate(after.stages):
            if before.date_of(position) != after.date_of(position):
                touched |= {table.match for table in stage.tables}
    renamed = {after.must_be_listed(name) for name in after.new_names(before).values()}
    if renamed:
        touched |= {table.match for table in after.tables if renamed.intersection(table.people)}
    return touched - {""}


def _date_after(before: League, after: League, id: str, match: Match) -> date | None:
    """A match's date once its league has changed: its week's, unless it was postponed.

    A postponed match that has not begun is dated by its first calls. A date that was typed stays,
    and so does that of a match which began before its week had one.
    """
    position, table = after.places[id]
    if table.number in after.stages[position].postponed:
        return match.played_on if match.has_numbers else None
    has_its_weeks_date = match.played_on in {None, before.date_of(position)}
    return after.date_of(position) if has_its_weeks_date else match.played_on


def details_after(before: Event, after: Event, id: str, stored: Snapshot) -> dict[str, Any]:
    """The fields to change in a match that the event keeps or takes in, with their new values."""
    position, table = after.places[id]
    names = after.names(table.people)
    details: dict[str, Any] = {}
    if id not in before.places or names != before.names(before.places[id].table.people):
        details["players"] = tuple(names[player] for player in stored.seating)
    if not isinstance(before, Competition) or not isinstance(after, Competition):
        return details
    if id in before.places and isinstance(before, League) and isinstance(after, League):
        details["played_on"] = _date_after(before, after, id, stored.match)
    if id not in before.places or score(stored.match).finished:
        return details
    was = before.stages[before.places[id].position]
    stage = after.stages[position]
    if stage.is_locked(table) and not was.closed:
        details["stopped"] = True  # A correction has tied it, too late for a tie-break.
    elif (was.through, len(was.tables)) != (stage.through, len(stage.tables)):
        due = rules_at(after, position, len(names))
        # `qualify` is how many go through from this table, and `tie` whether a tie is played off.
        details["rules"] = replace(stored.match.rules, qualify=due.qualify, tie=due.tie)
    return details


class NewTable(NamedTuple):
    """A table that has no match yet, and the `match` that it is to play.

    If the same people had a table in this stage before, `seated` names that table's match, so that
    its printed link works again. Otherwise `seated` is the same as `table`.
    """

    table: Table
    seated: Table
    match: Match


def _earlier_tables(before: Event, after: Event) -> dict[int, str]:
    """The matches that the last stage's tables had, by number, if only its seats have changed."""
    if not isinstance(before, Competition) or not isinstance(after, Competition):
        return {}
    if len(before.stages) != len(after.stages):
        return {}
    if before.is_final(before.stages[-1]) != after.is_final(after.stages[-1]):
        return {}
    return {table.number: table.match for table in before.stages[-1].tables}


def _with_rules_of(earlier: Match, match: Match) -> Match:
    """A table's new match, with the rules of its earlier one if they suit its new size.

    The organiser may have changed the rules for this one table.
    """
    try:
        return replace(match, rules=replace(earlier.rules, qualify=match.rules.qualify))
    except Refusal:
        return match


def new_tables(
    before: Event,
    after: Event,
    matches: Mapping[str, Snapshot],
    spare: Mapping[str, Snapshot],
    today: date,
) -> list[NewTable]:
    """The tables of the last stage that need a match.

    `matches` are the stored matches of that stage before the change, by id. `spare` are those that
    were once in this stage, and whose players were then seated elsewhere.
    """
    position = len(after.tables_by_stage) - 1
    earlier = _earlier_tables(before, after)
    spare_by_names = {frozenset(stored.match.players): id for id, stored in spare.items()}
    found = []
    for table in after.tables_by_stage[position]:
        if table.match:
            continue
        match = new_match(after, position, table, today)
        if earlier.get(table.number) in matches:
            match = _with_rules_of(matches[earlier[table.number]].match, match)
        seated = table
        id = spare_by_names.get(frozenset(match.players))
        if id:
            person_by_name = dict(zip(match.players, table.people, strict=True))
            first_seats = spare[id].seated_as(spare[id].match.seats).players
            people = tuple(person_by_name[name] for name in first_seats)
            seated = replace(table, people=people, match=id)
        found.append(NewTable(table, seated, match))
    return found
