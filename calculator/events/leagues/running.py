"""Running a league week by week: seating a week, and who comes, goes or is absent.

Its fixtures say who is to sit with whom in each week. A week becomes a stage of the event when it
is seated. A `person` is an index into the event's `players`, and a guest is someone who stands in
for an absent member. `event.present` are the members who have not left the league, whether or not
they play this week.

`results` has the result of each table's match, by the match's id. Seats can change only at a table
that has not begun. `seating.movable` lists the people at such tables, and those who are `waiting`
because they are too few for a table.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.competitions import seating, stages
from calculator.events.competitions.competition import Stage
from calculator.events.event import Table, too_few
from calculator.events.leagues.league import League
from calculator.events.report import Results
from calculator.events.table_sizes import usual_sizes
from calculator.scoring.errors import N_, Refusal


def _seat_next(event: League) -> League:
    """Seat the next week, as near to its fixtures as the people who are now present allow."""
    people = event.present
    position = len(event.stages)
    sizes = usual_sizes(len(people))
    if not sizes:
        raise too_few()
    groups = filter(None, seating.regrouped(event.fixtures[position], people, sizes))
    return event.with_stage(position, Stage(tuple(Table(tuple(group)) for group in groups)))


def _over() -> Refusal:
    return Refusal("finished", N_("The league is over."))


def advance(event: League, results: Results) -> League:
    """Close the open week, and seat the next unless that was the last."""
    if event.finished:
        raise _over()
    position = event.open_stage
    if position is not None:
        event = stages.close(event, results, position)
    return event if event.finished or event.open_stage is not None else _seat_next(event)


def excuse(event: League, results: Results, person: int, guest: str = "") -> League:
    """Excuse someone from this week.

    The `guest` with that name takes their seat. Without one, the others are seated again.
    """
    if person not in seating.movable(event, results):
        raise seating.has_begun()
    if not guest.strip():
        return seating.reseat(event, results, going=[person])
    known = event.person_called(guest)
    stage = event.stages[-1]
    if known is None or known not in event.guests or known in {*stage.people, *stage.waiting}:
        known = len(event.players)  # A name that is in use is refused here.
        event = replace(event, players=(*event.players, guest), guests=event.guests | {known})
    # The guest, `known`, takes the place of `person`.
    return seating.exchanged(event, seating.unbegun(event, results), {person: known})


def _admit(event: League, results: Results, people: Sequence[int]) -> League:
    """Seat people who have joined the league, or who are here after all.

    If a guest is standing in for one of them at a table that has not begun, they get that seat
    back.
    """
    if event.finished and not set(people) <= {p for table in event.tables for p in table.people}:
        raise _over()
    coming = []
    for person in people:
        if person not in event.absent:
            continue
        guests = seating.stand_ins_for(event, results, person)
        if guests:
            event = seating.exchanged(event, seating.unbegun(event, results), {guests[0]: person})
        else:
            coming.append(person)
    return seating.reseat(event, results, coming=coming) if coming else event


def add(event: League, results: Results, names: Sequence[str]) -> League:
    guests = [name for name in names if event.person_called(name) in event.guests]
    if guests:
        problem = N_("%(name)s has played as a guest. Add an initial, or first correct that name.")
        raise Refusal("same_name", problem, field="players", name=guests[0])
    event, people = event.with_people(names)
    return _admit(event, results, people)


def arrive(event: League, results: Results, name: str) -> League:
    """Bring back the member with this name, or add them if they are new."""
    person = event.person_called(name)
    if person is None or person in event.guests:
        return add(event, results, [name])
    return _admit(replace(event, away=event.away - {person}), results, [person])


def withdraw(event: League, results: Results, person: int) -> League:
    """Let someone leave the league, and free their seat unless their table has begun."""
    event = replace(event, away=event.away | {person})
    is_movable = person in seating.movable(event, results)
    return seating.reseat(event, results, going=[person]) if is_movable else event
