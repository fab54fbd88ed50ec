"""Events played out with no storage."""

import random
from dataclasses import replace
from datetime import date
from itertools import count

from calculator.events.changes import new_match
from calculator.events.event import Event, Played
from calculator.events.leagues import fixtures
from calculator.events.report import Report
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
        self.event = Event(kind, "", names, DAY, STANDARD.but(rules), seed, fixtures=((),) * weeks)
        if weeks:
            self.redraw()
        self.results, self.chance, self._ids = {}, random.Random(seed), count()

    def redraw(self):
        self.event = replace(self.event, fixtures=fixtures.draw(self.event))
        return self

    @property
    def sizes(self):
        return [len(table.people) for table in self.tables]

    @property
    def report(self):
        return Report(self.event, self.results)

    @property
    def tables(self):
        return self.event.stages[-1].tables

    def do(self, change, *arguments):
        event = change(self.event, self.results, *arguments)
        for position, stage in enumerate(event.stages):
            tables = tuple(self._stored(event, position, table) for table in stage.tables)
            event = event.with_stage(position, replace(stage, tables=tables))
        self.event = event
        return self

    def _stored(self, event, position, table):
        if table.match:
            return table
        id = str(next(self._ids))
        self.results[id] = Played(score(new_match(event, position, table, "", DAY)), table.people)
        return replace(table, match=id)

    def enter(self, table, *rounds, **changes):
        match = replace(self.results[table.match].result.match, rounds=rounds, **changes)
        self.results[table.match] = Played(score(match), table.people)

    def play(self, tables=None):
        for table in tables or self.tables:
            while not (result := self.results[table.match].result).finished:
                self.enter(table, *result.match.rounds, random_round(self.chance, result.match))
        return self
