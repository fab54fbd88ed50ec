"""Running a tournament: the draw, who goes on to the next stage, and who comes or goes.

A stage is one set of tables that play at the same time, and `position` is its index. The best of a
stage go through to the next. A `person` is an index into the event's `players`. `results` has the
result of each table's match, by the match's id.

`ranking.cut` divides a stage's people, best first, into those who go `through` and those who are
`out`. `stage.through` is how many go through, and is 0 in the final. Seats can change only at the
last stage's tables that have not begun. `seating.movable` lists the people at those, and the people
who are `waiting` because they are too few for a table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from calculator.events.competitions import seating, stages
from calculator.events.competitions.competition import Stage
from calculator.events.event import Table, too_few
from calculator.events.report import Results
from calculator.events.table_sizes import SMALLEST_TABLE
from calculator.events.tournaments import plan, ranking
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.errors import N_, Refusal


def _spread(
    best_first: Sequence[int], sizes: Sequence[int], met_at: Mapping[int, int]
) -> list[list[int]]:
    """Spread people over tables of these sizes, so that the tables are equally strong.

    They are dealt out one to each table, in passes that run to and fro. The people of one pass then
    swap tables wherever that parts two who have just met. `met_at` has each one's table in the
    stage before, and is empty for the first stage.
    """
    tables: list[list[int]] = [[] for _size in sizes]

    def meetings(table: list[int], person: int) -> int:
        return sum(met_at[other] == met_at[person] for other in table) if met_at else 0

    for row in range(max(sizes)):
        free = [table for table, size in zip(tables, sizes, strict=True) if size > row]
        if row % 2:
            free.reverse()
        start = row * len(sizes)
        people = list(best_first[start : start + len(free)])
        is_better = bool(met_at)
        while is_better:
            is_better = False
            for a in (a for a in range(len(free)) if meetings(free[a], people[a])):
                for _distance, b in sorted((abs(a - b), b) for b in range(len(free))):
                    before = meetings(free[a], people[a]) + meetings(free[b], people[b])
                    if meetings(free[a], people[b]) + meetings(free[b], people[a]) < before:
                        people[a], people[b] = people[b], people[a]
                        is_better = True
                        break
        for table, person in zip(free, people, strict=True):
            table.append(person)
    return tables


def _seat_next(event: Tournament, results: Results) -> Tournament:
    """Seat the first stage by lot, or a later one with the people who have gone through."""
    position = len(event.stages)
    if position:
        met_at = {
            each.person: each.table for each in ranking.cut(event, position - 1, results).through
        }
        people = list(met_at)
    else:
        met_at = {}
        people = sorted(event.present, key=lambda person: ranking.lot(event, "draw", person))
    if len(people) < SMALLEST_TABLE:
        raise too_few()
    # A step is a stage as it is planned: its tables' sizes, and how many go through.
    step = plan.steps(event)[position]
    tables = tuple(Table(tuple(table)) for table in _spread(people, step.sizes, met_at))
    return event.with_stage(position, Stage(tables, step.through))


def advance(event: Tournament, results: Results) -> Tournament:
    """Close the open stage, and seat the next unless that was the final."""
    if event.finished:
        raise Refusal("finished", N_("The tournament is over."))
    position = event.open_stage
    if position is None:
        return _seat_next(event, results)
    event = stages.close(event, results, position)
    if position + 1 == len(event.stages):
        return event if event.finished else _seat_next(event, results)
    return _put_right(event, results, position)  # The stage had been reopened for a correction.


def mending(event: Tournament, results: Results, position: int) -> dict[int, int]:
    """Who should give their seat in the next stage to whom, after this stage was corrected.

    Only people who went through wrongly, and whose table has not begun, give up a seat.
    """
    missing, extra = ranking.mismatch(event, position, ranking.cut(event, position, results))
    # Seats can change only if the next stage is also the last one that is seated.
    movable = seating.movable(event, results) if position + 2 == len(event.stages) else []
    # The `extra` people are in the next stage but should not be, and the `missing` should be.
    return dict(zip((person for person in extra if person in movable), missing, strict=False))


def _put_right(event: Tournament, results: Results, position: int) -> Tournament:
    """Make the changes of seats that `mending` finds."""
    free = seating.unbegun(event, results)
    return seating.exchanged(event, free, mending(event, results, position), for_good=True)


def _reseated(
    event: Tournament, results: Results, coming: Sequence[int] = (), going: Sequence[int] = ()
) -> Tournament:
    """Seat the last stage again as people come or go, and adjust how many go through from it.

    If all who are left fit one table, that becomes the final.
    """
    event = seating.reseat(event, results, coming=coming, going=going)
    position = len(event.stages) - 1
    stage = event.stages[-1]
    if len(stage.tables) == 1 and stages.can_undraw(event, results):
        return event.with_stage(position, replace(stage, through=0))
    if 0 < stage.through < len(stage.people) or event.is_final(stage):
        return event
    through = plan.through_of(len(stage.people), event.wish(position))
    return event.with_stage(position, replace(stage, through=through))


def _back(event: Tournament, results: Results, person: int) -> Tournament:
    """Give someone who had withdrawn the seat that they had earned, unless play has gone on.

    If it has, they are noted in `gave_up`, so that they no longer count as going through.
    """
    position = max(n for n, stage in enumerate(event.stages) if person in stage.people)
    if position + 1 == len(event.stages):
        return event
    missing, extra = ranking.mismatch(event, position, ranking.cut(event, position, results))
    if person not in missing:
        return event
    # Seats can change only if the stage after theirs is the last one that is seated.
    if position + 2 == len(event.stages):
        at_their_table = seating.stand_ins_for(event, results, person)
        if at_their_table:
            giving_back = {at_their_table[0]: person}
            event = seating.exchanged(event, seating.unbegun(event, results), giving_back)
            # Whoever gave up the seat may be better placed than a stand-in at another table.
            better = mending(event, results, position)
            return seating.exchanged(event, seating.unbegun(event, results), better)
        if stand_in := [each for each in extra if each in seating.movable(event, results)]:
            return seating.exchanged(event, seating.unbegun(event, results), {stand_in[-1]: person})
        if not extra and seating.unbegun(event, results):
            return _reseated(event, results, coming=[person])
    stage = event.stages[position]
    return event.with_stage(position, replace(stage, gave_up=(*stage.gave_up, person)))


def _admit(event: Tournament, results: Results, people: Sequence[int]) -> Tournament:
    """Seat latecomers, and people who are back. They must be on the list already."""
    if not event.stages:
        return event
    known = {person for stage in event.stages for person in (*stage.people, *stage.waiting)}
    for person in (p for p in people if p in known and p not in event.stages[-1].waiting):
        event = _back(event, results, person)
    late = [person for person in people if person not in known]
    if not late:
        return event
    is_in_the_final = event.is_final(event.stages[0]) and not seating.unbegun(event, results)
    if event.stages[1:] or event.stages[0].closed or is_in_the_final:
        raise Refusal("no_seat", N_("It is too late to join: the first stage is over."))
    return _reseated(event, results, coming=late)


def add(event: Tournament, results: Results, names: Sequence[str]) -> Tournament:
    event, people = event.with_people(names)
    return _admit(event, results, people)


def arrive(event: Tournament, results: Results, name: str) -> Tournament:
    """Bring back the person with this name, or add them if they are new."""
    person = event.person_called(name)
    if person is None:
        return add(event, results, [name])
    return _admit(replace(event, away=event.away - {person}), results, [person])


def withdraw(event: Tournament, results: Results, person: int) -> Tournament:
    """Let someone leave, and free their seat unless their table has begun.

    The next best of the stage before takes the seat. If there is nobody, the rest are seated again.
    """
    event = replace(event, away=event.away | {person})
    if person not in seating.movable(event, results):
        return event
    last = event.stages[-1]
    if len(event.stages) > 1:
        before = ranking.cut(event, len(event.stages) - 2, results)
        for each in (*before.through, *before.out):
            if each.person not in {*event.away, *last.people, *last.waiting}:
                free = seating.unbegun(event, results)
                return seating.exchanged(event, free, {person: each.person})
    return _reseated(event, results, going=[person])
