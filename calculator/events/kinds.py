"""What differs between the kinds of event, for code that deals with any of them.

A stage is one set of tables that play at the same time, and `position` is its index.
"""

from dataclasses import replace
from datetime import date

from calculator.events.evenings.evening import Evening
from calculator.events.evenings.standings import EveningReport
from calculator.events.event import Event, Table
from calculator.events.leagues.league import League
from calculator.events.leagues.standings import LeagueReport
from calculator.events.report import Report, Results
from calculator.events.table_sizes import sizes_for
from calculator.events.tournaments import plan
from calculator.events.tournaments.standings import TournamentReport
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.match import Match
from calculator.scoring.rules import Rules


def report_of(event: Event, results: Results) -> Report:
    """The report for this kind of event. `results` has the result of every one of its matches."""
    if isinstance(event, Evening):
        return EveningReport(event, results)
    if isinstance(event, Tournament):
        return TournamentReport(event, results)
    assert isinstance(event, League)
    return LeagueReport(event, results)


def check_can_start(event: Event) -> None:
    """Refuse a new event whose size, plan or rules cannot be played."""
    event.check_room()
    if isinstance(event, Evening):
        event.with_rules(event.rules)
    elif isinstance(event, Tournament):
        plan.check(event)
    elif isinstance(event, League):
        # Every week has the same rules, so it is enough to check the first, at position 0.
        for size in set(sizes_for(len(event.present), event.table_size)):
            rules_at(event, 0, size).check_playable(size)


def rules_at(event: Event, position: int, size: int) -> Rules:
    """The rules for a table of this size in this stage."""
    if isinstance(event, Tournament):
        # A step is a stage as the tournament's plan has it.
        return plan.steps(event)[position].rules_at(size)
    if isinstance(event, League):
        # In a league a tie is not played off, and nobody qualifies for a later stage.
        return replace(event.rules, tie="share", qualify=None)
    return event.rules


def new_match(event: Event, position: int, table: Table, today: date) -> Match:
    """The empty match that a table is to play. It has no title yet.

    In an evening, the first deal moves round the table from match to match. A league's week is
    seated ahead. If it has no date, its matches get theirs only with their first calls.
    """
    names = event.names(table.people)
    size = len(table.people)
    # This is the first dealer's seat. By default it is the last, so that seat 0 calls first.
    dealer = (position - 1) % size if isinstance(event, Evening) else size - 1
    day = event.date_of(position) if isinstance(event, League) else today
    return Match(names, dealer, rules_at(event, position, size), played_on=day)
