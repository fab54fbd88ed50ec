"""Changing seats in a tournament or a league.

A person is a number, their index in the event's `players`. Seats change only in the event's last
stage, the set of tables now playing, and only at tables that have not begun. A stage's `waiting`
people have no seat, as they are too few for a table.

A table's `match` is the id of its match, by which `results` has its result. A table that has new
people gets "" there, and a new match is made for it when the event is stored.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from calculator.events.competitions.competition import AnyCompetition, Competition, Stage
from calculator.events.competitions.reseating import Floor
from calculator.events.event import Table, too_few
from calculator.events.report import Results
from calculator.scoring.errors import N_, Refusal


def regrouped(
    tables: Sequence[Sequence[int]], people: Sequence[int], sizes: Sequence[int]
) -> list[list[int]]:
    """Seat `people` at tables of these sizes, moving as few as can be.

    The answer has a list for each of `tables`, which is empty if that is no longer needed, and
    then any new tables.
    """
    wanted = set(people)
    groups = [[person for person in table if person in wanted] for table in tables]
    groups += [[] for _size in sizes[len(tables) :]]
    # Decide each table's size. The fullest tables get the largest, and those left over get 0.
    is_whole = [n < len(tables) and len(tables[n]) == len(g) for n, g in enumerate(groups)]
    fullest = sorted(range(len(groups)), key=lambda n: -len(groups[n]))
    pairs = zip_longest(fullest, sorted(sizes, reverse=True), fillvalue=0)
    size_of: dict[int, int] = {}
    for staying, alike in groupby(pairs, lambda pair: len(groups[pair[0]])):
        # Among equally full tables, one that has lost nobody is the first to stay as it is.
        numbers, own_sizes = zip(*alike, strict=True)
        by_claim = sorted(numbers, key=lambda n: not is_whole[n])
        by_change = [size for _gap, size in sorted((abs(s - staying), s) for s in own_sizes)]
        size_of |= dict(zip(by_claim, by_change, strict=True))
    # Whoever no longer fits at their table, or has none, fills the empty seats.
    groups = [group[: size_of[n]] for n, group in enumerate(groups)]
    seated = {person for group in groups for person in group}
    moving = (person for person in people if person not in seated)
    return [
        g + [next(moving) for _seat in range(size_of[n] - len(g))] for n, g in enumerate(groups)
    ]


def unbegun(event: Competition, results: Results) -> list[Table]:
    """The tables whose seats can still change.

    They are those of an open last stage whose matches have no calls yet, and were not stopped.
    """
    last = event.stages[-1].tables if event.stages and not event.stages[-1].closed else ()
    return [table for table in last if not table.match or results[table.match].is_untouched]


def has_begun() -> Refusal:
    """The refusal of a change of seats that comes too late."""
    return Refusal("has_begun", N_("Seats can change only at tables that have not begun."))


def _with_people(table: Table, people: Sequence[int]) -> Table:
    """The table with these people. Only if they are the same does it keep its match and link."""
    return table if set(people) == set(table.people) else Table(tuple(people), "", table.number)


def own_tables(stage: Stage) -> dict[int, int]:
    """The number of each person's own table: the one that they were drawn to, or came late to."""
    as_drawn = {person: table.number for table in stage.tables for person in table.people}
    return dict(stage.own_tables) or as_drawn


def stand_ins_for(event: Competition, results: Results, person: int) -> list[int]:
    """The guests or reserves who stand in at this person's own table, if it has not begun.

    The one in this person's own seat comes first.
    """
    owners = own_tables(event.stages[-1])
    for table in unbegun(event, results):
        if table.number == owners.get(person):
            seat = [other for other in owners if owners[other] == table.number].index(person)
            found = [other for other in table.people if other not in owners]
            return sorted(found, key=lambda other: table.people.index(other) != seat)
    return []


def exchanged(
    event: AnyCompetition,
    free: Sequence[Table],
    for_whom: Mapping[int, int],
    *,
    for_good: bool = False,
) -> AnyCompetition:
    """The event with other people in some seats of the `free` tables, and among those waiting.

    `for_whom` maps each person who gives up a place to the person who takes it. That person
    only stands in, unless the place is theirs `for_good`.
    """
    stage = event.stages[-1]
    tables = tuple(
        _with_people(t, [for_whom.get(p, p) for p in t.people]) if t in free else t
        for t in stage.tables
    )
    waiting = tuple(for_whom.get(person, person) for person in stage.waiting)
    owners = own_tables(stage)
    if for_good:
        owners = {person: number for person, number in owners.items() if person not in for_whom}
        owners |= {
            p: table.number for table in tables for p in table.people if p in for_whom.values()
        }
    stage = replace(stage, tables=tables, waiting=waiting, own_tables=tuple(owners.items()))
    return event.with_stage(len(event.stages) - 1, stage)


def movable(event: Competition, results: Results) -> list[int]:
    """The people who sit at a table that has not begun, or who wait for one."""
    is_open = event.stages and not event.stages[-1].closed
    waiting = event.stages[-1].waiting if is_open else ()
    return [*(person for table in unbegun(event, results) for person in table.people), *waiting]


def swap(event: AnyCompetition, results: Results, one: int, other: int) -> AnyCompetition:
    if not {one, other} <= set(movable(event, results)):
        raise has_begun()
    return exchanged(event, unbegun(event, results), {one: other, other: one}, for_good=True)


def reseat(
    event: AnyCompetition,
    results: Results,
    *,
    coming: Sequence[int] = (),
    going: Collection[int] = (),
) -> AnyCompetition:
    """Seat those `coming` and free the seats of those `going`, as `reseating.py` describes."""
    stage = event.stages[-1]
    free = {table.number: table for table in unbegun(event, results)}
    begun = {table.number: table for table in stage.tables if table.number not in free}
    owners = own_tables(stage)
    stand_ins = set(stage.people) - owners.keys()
    floor = Floor(
        {number: table.people for number, table in free.items()},
        stage.waiting,
        owners,
        begun,
        stage.came_back,
    )
    floor.remove(going)
    floor.add(coming)
    floor.settle()
    tables = list(begun.values())
    for number, people in floor.tables.items():
        tables.append(_with_people(free.get(number, Table((), "", number)), people))
    if not tables:
        raise too_few()
    stage = replace(
        stage,
        tables=tuple(sorted(tables, key=lambda table: table.number)),
        waiting=tuple(floor.unseated),
        came_back=tuple(floor.came_back),
        own_tables=tuple(pair for pair in floor.own_tables.items() if pair[0] not in stand_ins),
    )
    return event.with_stage(len(event.stages) - 1, stage)
