"""The changes that an organiser can make to any kind of event, and the match for a new table.

Each change returns a new `Event`. A `person` is an index into the event's `players`. A stage is one
set of tables that play at the same time, and `position` is its index. `results` has the result of
each table's match, by the match's id.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from calculator.events.evenings import standings as evening
from calculator.events.event import Event, Results, Table, check_room
from calculator.events.leagues import running as league
from calculator.events.table_sizes import USUAL_TABLE, usual_sizes
from calculator.events.tournaments import plan
from calculator.events.tournaments import running as tournament
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.scoring.rules import Rules

_ADVANCE = {"tournament": tournament.advance, "league": league.advance}
_ADMIT = {"tournament": tournament.admit, "league": league.admit}
_WITHDRAW = {
    "evening": evening.unseat,
    "tournament": tournament.withdraw,
    "league": league.withdraw,
}


def checked(event: Event) -> Event:
    """Check a newly made event: return it if its size, plan and rules can be played."""
    check_room(event)
    if event.kind == "tournament":
        plan.check(event)
    elif event.kind == "league":
        # Every week has the same rules, so it is enough to check the first, at position 0.
        for size in set(usual_sizes(len(event.players))):
            rules_at(event, 0, size).check_playable(size)
    else:
        event.rules.check_playable(min(len(event.players), USUAL_TABLE))
    return event


def advance(event: Event, results: Results) -> Event:
    """Go on to an evening's next match, a tournament's next stage, or a league's next week."""
    return _ADVANCE.get(event.kind, evening.seat)(event, results)


def _admitted(event: Event, results: Results, people: Sequence[int]) -> Event:
    """Seat people who have just come. In an evening they simply wait for their turn."""
    return _ADMIT[event.kind](event, results, people) if event.kind in _ADMIT else event


def add(event: Event, results: Results, names: Sequence[str]) -> Event:
    """Add people to the list, and seat them if play has begun."""
    # A guest is someone who has only stood in for a league's absent member.
    guests = [name for name in names if event.person_called(name) in event.guests]
    if guests:
        problem = N_("%(name)s has played as a guest. Add an initial, or first correct that name.")
        raise Refusal("same_name", problem, field="players", name=guests[0])
    first_new = len(event.players)
    event = replace(event, players=(*event.players, *names))
    if names:
        check_room(event)
    return _admitted(event, results, range(first_new, len(event.players)))


def set_away(event: Event, results: Results, person: int, is_away: bool) -> Event:
    """Let someone leave, or bring them back. Seats change as the kind of event requires."""
    event.check_person(person)
    if not is_away:
        return _admitted(replace(event, away=event.away - {person}), results, [person])
    return _WITHDRAW[event.kind](replace(event, away=event.away | {person}), results, person)


def set_present(event: Event, results: Results, name: str, is_present: bool) -> Event:
    """Add the person with this name, let them leave, or bring them back."""
    person = event.person_called(name)
    if is_present and (person is None or person in event.guests):
        return add(event, results, [name])
    if person is None:
        person = -1  # This is nobody's number, so `set_away` refuses it.
    return set_away(event, results, person, not is_present)


def may_be_struck_off(event: Event) -> list[int]:
    """The people who can be removed from the list: those who have had no seat and no payment.

    Once a tournament or a league has been seated, nobody can.
    """
    if event.kind != "evening" and event.stages:
        return []
    used = {person for table in event.tables for person in table.people}
    used |= {person for each in event.paid for person in (each.payer, each.payee)}
    return [person for person in range(len(event.players)) if person not in used]


def strike_off(event: Event, person: int) -> Event:
    """Remove a name that was entered by mistake. The people after it move up the list."""
    event.check_person(person)
    if person not in may_be_struck_off(event):
        raise Refusal("has_begun", N_("Someone who has been seated stays on the list."))

    def moved(people: Iterable[int]) -> tuple[int, ...]:
        """The numbers that these people have on the shorter list."""
        staying = (other for other in people if other != person)
        return tuple(other - 1 if other > person else other for other in staying)

    stages = tuple(
        replace(stage, tables=tuple(replace(t, people=moved(t.people)) for t in stage.tables))
        for stage in event.stages
    )
    paid = (replace(p, payer=moved([p.payer])[0], payee=moved([p.payee])[0]) for p in event.paid)
    return replace(
        event,
        players=(*event.players[:person], *event.players[person + 1 :]),
        # In an evening, `ids[person]` has the ids by which phones name that person.
        ids=(*event.ids[:person], *event.ids[person + 1 :]),
        away=frozenset(moved(event.away)),
        guests=frozenset(moved(event.guests)),
        stages=stages,
        paid=tuple(paid),
        # A league's fixtures list the people at each table of each week.
        fixtures=tuple(tuple(map(moved, week)) for week in event.fixtures),
    )


def rename(event: Event, person: int, name: str) -> Event:
    event.check_person(person)
    return replace(event, players=(*event.players[:person], name, *event.players[person + 1 :]))


def rules_at(event: Event, position: int, size: int) -> Rules:
    """The rules for a table of this size in this stage."""
    if event.kind == "tournament":
        # A step is a stage as the tournament's plan has it.
        return plan.steps(event)[position].rules_at(size)
    if event.kind == "league":
        # In a league a tie is not played off, and nobody qualifies for a later stage.
        return replace(event.rules, tie="share", qualify=None)
    return event.rules


def new_match(event: Event, position: int, table: Table, title: str, today: date) -> Match:
    """The empty match that a table is to play.

    In an evening, the first deal moves round the table from match to match. A league's week is
    seated ahead, so its matches get their date only with their first calls.
    """
    names = event.names(table.people)
    size = len(table.people)
    # This is the first dealer's seat. By default it is the last, so that seat 0 calls first.
    dealer = (position - 1) % size if event.kind == "evening" else size - 1
    day = None if event.kind == "league" else today
    return Match(names, dealer, rules_at(event, position, size), title=title, played_on=day)
