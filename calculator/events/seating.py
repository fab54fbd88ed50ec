"""The sizes of tables, and changing seats in a tournament or a league.

A person is a number, their index in the event's `players`. Seats change only in the event's last
stage, the set of tables now playing, and only at tables that have not begun. A stage's `waiting`
people have no seat, as they are too few for a table.

A table's `match` is the id of its match, by which `results` has its result. A table that has new
people gets "" there, and a new match is made for it when the event is stored.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby, zip_longest

from calculator.events.event import Event, Results, Seating, Table, too_few
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.rules import TRICKS_BY_PLAYERS

# The keys of `TRICKS_BY_PLAYERS` are the numbers of players that a match can have: 3 to 5.
SMALLEST_TABLE = min(TRICKS_BY_PLAYERS)
LARGEST_TABLE = max(TRICKS_BY_PLAYERS)


def even_sizes(people: int, tables: int) -> list[int]:
    """The sizes of this many tables, as equal as can be, with the larger ones first."""
    each, more = divmod(people, tables)
    return [each + 1 if table < more else each for table in range(tables)]


def usual_sizes(people: int) -> list[int]:
    """The sizes of the fewest tables of at most four.

    Five people are the exception, and share one table. Fewer than three people get none.
    """
    tables = min(math.ceil(people / 4), people // SMALLEST_TABLE)
    return even_sizes(people, tables) if tables else []


def _sizes_after_a_change(people: int) -> list[int]:
    """The sizes of tables when people are seated again.

    If one person is left over, a table of five moves fewer people than three tables of three.
    """
    if people > 1 and people % 4 == 1:
        return even_sizes(people, people // 4)
    return usual_sizes(people)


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


def unbegun(event: Event, results: Results) -> list[Table]:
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


def exchanged(event: Event, free: Sequence[Table], for_whom: Mapping[int, int]) -> Event:
    """The event with other people in some seats of the `free` tables, and among those waiting.

    `for_whom` maps each person who gives up a place to the person who takes it.
    """
    stage = event.stages[-1]
    tables = tuple(
        _with_people(t, [for_whom.get(p, p) for p in t.people]) if t in free else t
        for t in stage.tables
    )
    waiting = tuple(for_whom.get(person, person) for person in stage.waiting)
    return event.with_stage(len(event.stages) - 1, replace(stage, tables=tables, waiting=waiting))


def movable(event: Event, results: Results) -> list[int]:
    """The people who sit at a table that has not begun, or who wait for one."""
    is_open = event.stages and not event.stages[-1].closed
    waiting = event.stages[-1].waiting if is_open else ()
    return [*(person for table in unbegun(event, results) for person in table.people), *waiting]


def swap(event: Event, results: Results, one: int, other: int) -> Event:
    if not {one, other} <= set(movable(event, results)):
        raise has_begun()
    return exchanged(event, unbegun(event, results), {one: other, other: one})


def reseat(
    event: Event,
    results: Results,
    *,
    coming: Sequence[int] = (),
    going: Collection[int] = (),
    meant: Seating = (),
) -> Event:
    """Seat again everyone whose table has not begun, with those `coming` and without those `going`.

    If that makes only one or two people, they wait. Where there is a choice, those who come join
    the people that they sit with in `meant`, which is a league's planned tables for the week.
    """
    stage = event.stages[-1]
    free = unbegun(event, results)
    people = [person for person in (*movable(event, results), *coming) if person not in going]
    sizes = _sizes_after_a_change(len(people))
    wished = [list(table.people) for table in free]
    for person in coming:
        mates = {mate for table in meant if person in table for mate in table}
        if theirs := [group for group in wished if mates.intersection(group)]:
            max(theirs, key=lambda group: len(mates.intersection(group))).append(person)
    groups = regrouped(wished, people, sizes)
    taken = {table.number for table in stage.tables}
    spare = (Table((), "", number) for number in count(1) if number not in taken)
    tables = [table for table in stage.tables if table not in free]
    for n, group in enumerate(groups):
        table = free[n] if n < len(free) else next(spare)
        if group:
            tables.append(_with_people(table, group))
    if not tables:
        raise too_few()
    tables.sort(key=lambda table: table.number)
    stage = replace(stage, tables=tuple(tables), waiting=() if sizes else tuple(people))
    return event.with_stage(len(event.stages) - 1, stage)
