"""Running a league, and its table of points."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from calculator.events import seating, stages
from calculator.events.event import (
    Event,
    Results,
    Seating,
    Stage,
    Table,
    competition_ranks,
    too_few,
)
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Tenths
from calculator.scoring.result import Result


class Week(NamedTuple):
    """What one person earned in one week."""

    points: Fraction
    total: Tenths
    number: int


class Standing(NamedTuple):
    """`points` and `total` are those of the weeks that count. `dropped` are the others' numbers."""

    person: int
    rank: int
    points: Fraction
    total: Tenths
    weeks: list[Week]
    dropped: set[int]


def league_points(result: Result, seat: int) -> Fraction:
    """3 × (the opponents finished above + half of those level) ÷ the opponents."""
    own, opponents = result.ranks[seat], len(result.ranks) - 1
    above, level = sum(rank > own for rank in result.ranks), result.ranks.count(own) - 1
    return 3 * (above + Fraction(level, 2)) / opponents


def standings(event: Event, results: Results) -> list[Standing]:
    """By league points, and then total score. A guest is not in them."""
    weeks = {p: list[Week]() for p in range(len(event.players)) if p not in event.guests}
    for number, stage in enumerate(event.stages, 1):
        for result, people, _is_damaged in (results[table.match] for table in stage.tables):
            for seat, person in enumerate(people) if result.winners else ():
                week = Week(league_points(result, seat), result.totals[seat], number)
                weeks.get(person, []).append(week)
    found = []
    for person, own in weeks.items():
        best = sorted(own, key=lambda week: (-week.points, -week.total))[: event.best_weeks]
        points, total = sum((w.points for w in best), Fraction()), sum(w.total for w in best)
        dropped = {week.number for week in own} - {week.number for week in best}
        found.append(Standing(person, 0, points, total, own, dropped))
    found.sort(key=lambda own: (-own.points, -own.total))
    ranks = competition_ranks([(own.points, own.total) for own in found])
    return [own._replace(rank=rank) for own, rank in zip(found, ranks, strict=True)]


def season(event: Event) -> list[Seating]:
    """The weeks that are seated, as they are; then the fixtures of the rest."""
    seated = [tuple(table.people for table in stage.tables) for stage in event.stages]
    return [*seated, *event.fixtures[len(seated) :]]


def _seat_next(event: Event) -> Event:
    people, position = event.present, len(event.stages)
    if not (sizes := seating.usual_sizes(len(people))):
        raise too_few()
    groups = filter(None, seating.regrouped(event.fixtures[position], people, sizes))
    return event.with_stage(position, Stage(tuple(Table(tuple(group)) for group in groups)))


def _over() -> Refusal:
    return Refusal("finished", N_("The league is over."))


def advance(event: Event, results: Results) -> Event:
    """Close the open week, and seat the next unless that was the last."""
    if event.finished:
        raise _over()
    if (position := event.open_stage) is not None:
        event = stages.close(event, results, position)
    return event if event.finished or event.open_stage is not None else _seat_next(event)


def absent(event: Event) -> list[int]:
    """Who is in the league, and has no seat in the week being played."""
    if not event.stages or event.stages[-1].closed:
        return []
    here = {*event.stages[-1].people, *event.stages[-1].waiting}
    return [person for person in event.present if person not in here]


def excuse(event: Event, results: Results, person: int, guest: str = "") -> Event:
    """Absent this week. A guest takes their seat, or else the others are seated again."""
    event.check_person(person)
    if person not in seating.movable(event, results):
        raise seating.has_begun()
    if not guest.strip():
        return seating.reseat(event, results, going=[person])
    known, stage = event.person_called(guest), event.stages[-1]
    if known is None or known not in event.guests or known in {*stage.people, *stage.waiting}:
        known = len(event.players)  # A name that is in use is refused here.
        event = replace(event, players=(*event.players, guest), guests=event.guests | {known})
    return seating.exchanged(event, seating.unbegun(event, results), {person: known})


def admit(event: Event, results: Results, people: Sequence[int]) -> Event:
    """Those who join, or are here after all. A guest gives back the seat, if it has not begun."""
    if event.finished and not set(people) <= {p for table in event.tables for p in table.people}:
        raise _over()
    coming = [person for person in people if person in absent(event)]
    fixtures = event.fixtures[len(event.stages) - 1]
    for person in list(coming):
        own = next((table for table in fixtures if person in table), ())
        for table in seating.unbegun(event, results):
            guests = event.guests.intersection(table.people)
            if guests and own and set(table.people) - guests <= set(own):
                in_their_seat = guests.intersection(table.people[own.index(person) :][:1])
                event = seating.exchanged(event, [table], {min(in_their_seat or guests): person})
                coming.remove(person)
                break
    return seating.reseat(event, results, coming=coming, meant=fixtures) if coming else event


def withdraw(event: Event, results: Results, person: int) -> Event:
    """They are `away` already."""
    is_movable = person in seating.movable(event, results)
    return seating.reseat(event, results, going=[person]) if is_movable else event
