"""Events played out with no storage."""

import random
from dataclasses import replace
from datetime import date
from itertools import count

from calculator.events.applying import apply
from calculator.events.changes import Arrive, Leave
from calculator.events.evenings.evening import Evening, Who
from calculator.events.kinds import new_match, report_of
from calculator.events.leagues import fixtures
from calculator.events.leagues.league import League
from calculator.events.report import Played
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.match import Round
from calculator.scoring.result import score
from calculator.scoring.rules import STANDARD

DAY = date(2026, 1, 17)


def random_round(chance, match):
    takers = chance.choices(match.seats, k=match.tricks_per_round)
    calls = tuple(chance.choices(range(2, 5), k=len(match.players)))
    return Round(calls, tuple(map(takers.count, match.seats)))


class Hall:
    def __init__(self, kind, people, seed=1, weeks=0, **rules):
        names = tuple(f"P{number}" for number in range(people))
        shared = ("", names, DAY, STANDARD.but(rules), seed)
        if kind == "league":
            self.event = League(*shared, fixtures=((),) * weeks)
            self.redraw()
        else:
            self.event = (Evening if kind == "evening" else Tournament)(*shared)
        self.results, self.chance, self._ids = {}, random.Random(seed), count()

    def redraw(self):
        self.event = replace(self.event, fixtures=fixtures.draw(self.event))
        return self

    @property
    def sizes(self):
        return [len(table.people) for table in self.tables]

    @property
    def report(self):
        return report_of(self.event, self.results)

    @property
    def tables(self):
        return self.event.tables_by_stage[-1]

    def who(self, person):
        return Who(self.event.players[person])

    def do(self, change):
        self.event = apply(self.event, self.results, change)
        self.event = self.event.with_tables(self._stored)
        return self

    def set_away(self, person, is_away):
        return self.do((Leave if is_away else Arrive)(self.who(person)))

    def _stored(self, table):
        if table.match:
            return table
        id = str(next(self._ids))
        match = new_match(self.event, len(self.event.tables_by_stage) - 1, table, DAY)
        self.results[id] = Played(score(match), table.people)
        return replace(table, match=id)

    def enter(self, table, *rounds, **changes):
        match = replace(self.results[table.match].result.match, rounds=rounds, **changes)
        self.results[table.match] = Played(score(match), table.people)

    def play(self, tables=None):
        for table in tables or self.tables:
            while not (result := self.results[table.match].result).finished:
                self.enter(table, *result.match.rounds, random_round(self.chance, result.match))
        return self
