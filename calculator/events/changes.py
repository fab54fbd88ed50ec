"""What the organiser of either kind can do, and the match that a table then plays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from calculator.events import evening, plan, tournament
from calculator.events.event import Event, Results, Table
from calculator.game.errors import N_, Refusal
from calculator.game.match import Match


def checked(event: Event) -> Event:
    """A new one, if it can be played."""
    if event.kind == "tournament":
        plan.check(event)
    else:
        event.rules.check_playable(min(len(event.players), evening.USUAL_TABLE))
    return event


def advance(event: Event, results: Results) -> Event:
    return (evening.seat if event.kind == "evening" else tournament.advance)(event, results)


def _admitted(event: Event, results: Results, person: int) -> Event:
    return tournament.admit(event, results, person) if event.kind == "tournament" else event


def add(event: Event, results: Results, names: Sequence[str]) -> Event:
    first = len(event.players)
    event = replace(event, players=(*event.players, *names))
    for person in range(first, len(event.players)):
        event = _admitted(event, results, person)
    return event


def set_away(event: Event, results: Results, person: int, is_away: bool) -> Event:
    event.check_person(person)
    if not is_away:
        return _admitted(replace(event, away=event.away - {person}), results, person)
    event = replace(event, away=event.away | {person})
    return tournament.withdraw(event, results, person) if event.kind == "tournament" else event


def may_be_struck_off(event: Event) -> list[int]:
    """Who has had no seat. Once a tournament is drawn nobody, as its lots go by the list."""
    if event.kind == "tournament" and event.stages:
        return []
    seated = {person for table in event.tables for person in table.people}
    return [person for person in range(len(event.players)) if person not in seated]


def strike_off(event: Event, person: int) -> Event:
    """A name that was entered by mistake. Those after it move up the list."""
    event.check_person(person)
    if person not in may_be_struck_off(event):
        raise Refusal("has_begun", N_("Someone who has been seated stays on the list."))

    def moved(people: Iterable[int]) -> tuple[int, ...]:
        return tuple(other - (other > person) for other in people if other != person)

    stages = tuple(
        replace(stage, tables=tuple(replace(t, people=moved(t.people)) for t in stage.tables))
        for stage in event.stages
    )
    players = (*event.players[:person], *event.players[person + 1 :])
    return replace(event, players=players, away=frozenset(moved(event.away)), stages=stages)


def rename(event: Event, person: int, name: str) -> Event:
    event.check_person(person)
    return replace(event, players=(*event.players[:person], name, *event.players[person + 1 :]))


def new_match(event: Event, position: int, table: Table, title: str, today: date) -> Match:
    """An evening's matches all have its date, and its first deal moves round the table."""
    names, size = tuple(event.players[person] for person in table.people), len(table.people)
    if event.kind == "evening":
        return Match(names, (position - 1) % size, event.rules, title=title, played_on=event.day)
    rules = plan.steps(event)[position].rules_at(size)
    return Match(names, size - 1, rules, title=title, played_on=today)
