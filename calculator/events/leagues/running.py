"""Running a league week by week, and working out its table of points.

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
from fractions import Fraction
from typing import NamedTuple

from calculator.events.competitions import seating, stages
from calculator.events.event import (
    Event,
    Results,
    Seating,
    Stage,
    Table,
    competition_ranks,
    too_few,
)
from calculator.events.table_sizes import usual_sizes
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Tenths
from calculator.scoring.result import Result


class Week(NamedTuple):
    """What one person earned in week `number`: their league points, and their match's total."""

    points: Fraction
    total: Tenths
    number: int


class Standing(NamedTuple):
    """One person's line in the league's table.

    `points` and `total` are summed over the weeks that count. `weeks` are all that they played, and
    `dropped` has the numbers of the weeks that do not count.
    """

    person: int
    rank: int
    points: Fraction
    total: Tenths
    weeks: list[Week]
    dropped: set[int]


def league_points(result: Result, seat: int) -> Fraction:
    """A seat's league points: 3 × (opponents beaten + half of those level) ÷ opponents."""
    own = result.ranks[seat]
    opponents = len(result.ranks) - 1
    # The best rank is 1, so `above` counts the opponents that this seat has beaten.
    above = sum(rank > own for rank in result.ranks)
    level = result.ranks.count(own) - 1
    return 3 * (above + Fraction(level, 2)) / opponents


def standings(event: Event, results: Results) -> list[Standing]:
    """The league's table, by league points and then total score. Guests are not in it."""
    weeks = {p: list[Week]() for p in range(len(event.players)) if p not in event.guests}
    for number, stage in enumerate(event.stages, 1):
        for result, people, _is_damaged in (results[table.match] for table in stage.tables):
            if not result.winners:
                continue
            for seat, person in enumerate(people):
                week = Week(league_points(result, seat), result.totals[seat], number)
                weeks.get(person, []).append(week)
    found = []
    for person, own in weeks.items():
        # Only a person's `best_weeks` best weeks count. If that is None, all do.
        best = sorted(own, key=lambda week: (-week.points, -week.total))[: event.best_weeks]
        points = sum((week.points for week in best), Fraction())
        total = sum(week.total for week in best)
        dropped = {week.number for week in own} - {week.number for week in best}
        # The rank is 0 until it is set below.
        found.append(Standing(person, 0, points, total, own, dropped))
    found.sort(key=lambda own: (-own.points, -own.total))
    ranks = competition_ranks([(own.points, own.total) for own in found])
    return [own._replace(rank=rank) for own, rank in zip(found, ranks, strict=True)]


def season(event: Event) -> list[Seating]:
    """The tables of every week: as they were seated so far, and then as the fixtures have them."""
    seated = [tuple(table.people for table in stage.tables) for stage in event.stages]
    return [*seated, *event.fixtures[len(seated) :]]


def _seat_next(event: Event) -> Event:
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


def advance(event: Event, results: Results) -> Event:
    """Close the open week, and seat the next unless that was the last."""
    if event.finished:
        raise _over()
    position = event.open_stage
    if position is not None:
        event = stages.close(event, results, position)
    return event if event.finished or event.open_stage is not None else _seat_next(event)


def absent(event: Event) -> list[int]:
    """The members who have no seat in the week being played, and are not waiting for one."""
    if not event.stages or event.stages[-1].closed:
        return []
    here = {*event.stages[-1].people, *event.stages[-1].waiting}
    return [person for person in event.present if person not in here]


def excuse(event: Event, results: Results, person: int, guest: str = "") -> Event:
    """Excuse someone from this week.

    The `guest` with that name takes their seat. Without one, the others are seated again.
    """
    event.check_person(person)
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


def admit(event: Event, results: Results, people: Sequence[int]) -> Event:
    """Seat people who have joined the league, or who are here after all.

    If a guest is standing in for one of them at a table that has not begun, they get that seat
    back.
    """
    if event.finished and not set(people) <= {p for table in event.tables for p in table.people}:
        raise _over()
    coming = []
    for person in people:
        if person not in absent(event):
            continue
        guests = seating.stand_ins_for(event, results, person)
        if guests:
            event = seating.exchanged(event, seating.unbegun(event, results), {guests[0]: person})
        else:
            coming.append(person)
    return seating.reseat(event, results, coming=coming) if coming else event


def withdraw(event: Event, results: Results, person: int) -> Event:
    """Free the seat of someone who is now `away`, unless their table has begun."""
    is_movable = person in seating.movable(event, results)
    return seating.reseat(event, results, going=[person]) if is_movable else event
