"""Running a tournament: the draw, closing and reopening stages, and changes of seats."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median_high

from calculator.events import plan, ranking
from calculator.events.event import Event, Results, Stage, Table, check_finished
from calculator.game.errors import N_, Refusal


def _spread(
    best_first: Sequence[int], sizes: Sequence[int], met_at: Mapping[int, int]
) -> list[list[int]]:
    """Deal them out to and fro. Those of one pass then change tables, to part who have met."""
    tables: list[list[int]] = [[] for _size in sizes]

    def meetings(table: list[int], person: int) -> int:
        return sum(met_at[other] == met_at[person] for other in table) if met_at else 0

    for row in range(max(sizes)):
        free = [table for table, size in zip(tables, sizes, strict=True) if size > row]
        free, start = free[::-1] if row % 2 else free, row * len(sizes)
        people = list(best_first[start : start + len(free)])
        is_better = bool(met_at)
        while is_better:
            is_better = False
            for a in (a for a in range(len(free)) if meetings(free[a], people[a])):
                for _distance, b in sorted((abs(a - b), b) for b in range(len(free))):
                    before = meetings(free[a], people[a]) + meetings(free[b], people[b])
                    if meetings(free[a], people[b]) + meetings(free[b], people[a]) < before:
                        people[a], people[b], is_better = people[b], people[a], True
                        break
        for table, person in zip(free, people, strict=True):
            table.append(person)
    return tables


def _too_few() -> Refusal:
    return Refusal("too_few", N_("Too few would be left for a table."))


def _seat_next(event: Event, results: Results) -> Event:
    position = len(event.stages)
    if position:
        met_at = {
            each.person: each.table for each in ranking.cut(event, position - 1, results).through
        }
        people = list(met_at)
    else:
        met_at, people = {}, sorted(event.present, key=lambda p: ranking.lot(event, "draw", p))
    if len(people) < plan.SMALLEST_TABLE:
        raise _too_few()
    step = plan.steps(event)[position]
    tables = tuple(Table(tuple(table)) for table in _spread(people, step.sizes, met_at))
    return event.with_stage(position, Stage(tables, step.through))


def _unbegun(event: Event, results: Results) -> list[Table]:
    """The tables whose seats can still change."""
    last = event.stages[-1].tables if event.stages and not event.stages[-1].closed else ()
    return [table for table in last if not table.match or results[table.match].is_untouched]


def _reseated(event: Event, changes: Mapping[Table, Sequence[int]]) -> Event:
    stage = event.stages[-1]
    tables = tuple(Table(tuple(changes[t])) if t in changes else t for t in stage.tables)
    return event.with_stage(len(event.stages) - 1, replace(stage, tables=tables))


def seated_anew(before: Event, after: Event) -> dict[int, Table]:
    """The tables of the last stage whose people have changed, by number and as they were."""
    if after.kind != "tournament" or not 0 < len(after.stages) == len(before.stages):
        return {}
    pairs = zip(before.stages[-1].tables, after.stages[-1].tables, strict=False)
    return {number: old for number, (old, new) in enumerate(pairs, 1) if old.match != new.match}


def _exchanged(event: Event, tables: Sequence[Table], for_whom: Mapping[int, int]) -> Event:
    touched = (table for table in tables if for_whom.keys() & set(table.people))
    return _reseated(event, {t: [for_whom.get(p, p) for p in t.people] for t in touched})


def advance(event: Event, results: Results) -> Event:
    """Close the open stage, and seat the next unless that was the final."""
    if event.finished:
        raise Refusal("finished", N_("The tournament is over."))
    if (position := event.open_stage) is None:
        return _seat_next(event, results)
    check_finished(stage := event.stages[position], results)
    event = event.with_stage(position, replace(stage, closed=True))
    if position + 1 == len(event.stages):
        return event if event.is_final(stage) else _seat_next(event, results)
    return _put_right(event, results, position)  # It was reopened.


def _put_right(event: Event, results: Results, position: int) -> Event:
    """Seat those who should have gone through from this stage, at tables that have not begun."""
    missing, extra = ranking.mismatch(event, position, ranking.cut(event, position, results))
    free = _unbegun(event, results) if position + 2 == len(event.stages) else []
    movable = [person for person in extra if any(person in table.people for table in free)]
    return _exchanged(event, free, dict(zip(movable, missing, strict=False)))


def reopen(event: Event, position: int) -> Event:
    return event.with_stage(position, replace(event.stages[position], closed=False))


def can_undraw(event: Event, results: Results) -> bool:
    return bool(event.stages) and len(_unbegun(event, results)) == len(event.stages[-1].tables)


def _has_begun() -> Refusal:
    return Refusal("has_begun", N_("Seats can change only at tables that have not begun."))


def undraw(event: Event, results: Results) -> Event:
    """Take back the newest seating, and reopen the stage before it."""
    if not can_undraw(event, results):
        raise _has_begun()
    event = replace(event, stages=event.stages[:-1])
    return reopen(event, len(event.stages) - 1) if event.stages else event


def swap(event: Event, results: Results, one: int, other: int) -> Event:
    free = _unbegun(event, results)
    if not {one, other} <= {person for table in free for person in table.people}:
        raise _has_begun()
    return event if one == other else _exchanged(event, free, {one: other, other: one})


def admit(event: Event, results: Results, person: int) -> Event:
    """A latecomer joins the smallest table of the first stage that has not begun."""
    if event.stages[1:] and person in event.stages[-2].people:  # Back after withdrawing.
        return _put_right(event, results, len(event.stages) - 2)
    if not event.stages or any(person in stage.people for stage in event.stages):
        return event
    free = _unbegun(event, results) if len(event.stages) == 1 else []
    table = min(free, key=lambda table: len(table.people), default=None)
    if not table or len(table.people) == plan.LARGEST_TABLE:
        raise Refusal("no_seat", N_("No table of the first stage still has a free seat."))
    return _reseated(event, {table: [*table.people, person]})


def withdraw(event: Event, results: Results, person: int) -> Event:
    """They are `away` already. If their table has not begun, the next best takes the seat."""
    free = _unbegun(event, results)
    if not (table := next((table for table in free if person in table.people), None)):
        return event
    rest, seated = [p for p in table.people if p != person], event.stages[-1].people
    before = ranking.placings(event, len(event.stages) - 2, results) if event.stages[1:] else []
    for each in before:
        if each.person not in event.away and each.person not in seated:
            return _exchanged(event, free, {person: each.person})
    if len(rest) >= plan.SMALLEST_TABLE:
        return _reseated(event, {table: rest})
    largest = max(free, key=lambda table: len(table.people))
    if len(largest.people) == plan.SMALLEST_TABLE:
        if not can_undraw(event, results):
            raise _too_few()
        return advance(undraw(event, results), results)
    return _reseated(event, {table: [*rest, largest.people[-1]], largest: largest.people[:-1]})


def behind(stage: Stage, results: Results) -> list[int]:
    """The numbers of the tables that have played less than most, or play on when most are done."""
    each = (results[table.match].result for table in stage.tables)
    progress = [(result.finished, 0 if result.finished else len(result.counted)) for result in each]
    usual = median_high(progress)
    return [number for number, own in enumerate(progress, 1) if own < usual]
