"""An event on paper: its results, a league's fixtures, and the tables' slips.

An event is an evening, a tournament or a league, and a `Report` is an event with all that follows
from its results. A *slip* is the paper that one table is handed, with its match's link and an empty
score sheet.

Each class here but `Slip` is a `sheet.Content`: a Jinja `template`, its `values`, and whether to
shrink it to `one_page`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.leagues.league import League
from calculator.events.report import Report
from calculator.printing.sheet import ROUNDS_ON_ONE_PAGE
from calculator.scoring.match import Match
from calculator.scoring.text import name_key

_MATCHES_ON_ONE_PAGE = 8


@dataclass(frozen=True)
class PrintedEvent:
    """An event's results. A league's are its standings alone, as its weeks may fill a book."""

    report: Report

    @property
    def template(self) -> str:
        return f"printing/{self.report.event.kind}.html"

    @property
    def one_page(self) -> bool:
        event = self.report.event
        return isinstance(event, Evening) and len(event.matches) <= _MATCHES_ON_ONE_PAGE

    @property
    def values(self) -> Mapping[str, object]:
        return {"report": self.report, "event": self.report.event}


@dataclass(frozen=True)
class PrintedWeek:
    """The results of the week of a league that has this index."""

    report: Report
    position: int
    template = "printing/week.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self) | {"event": self.report.event}


@dataclass(frozen=True)
class PrintedFixtures:
    """Who sits at which table in some weeks of a league, which are given by their indexes."""

    event: League
    weeks: range
    template = "printing/fixtures.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)


class Slip(NamedTuple):
    """The paper for the table of this `number`: its link, and empty rounds for a pen."""

    number: int
    match: Match
    link: str
    qr_code: Markup

    @property
    def rounds(self) -> range:
        """The numbers of the empty rounds, with room for a tie-break."""
        # `rules.rounds` is None if the match has no fixed number of rounds.
        return range(1, max((self.match.rules.rounds or 0) + 1, ROUNDS_ON_ONE_PAGE) + 1)


@dataclass(frozen=True)
class Slips:
    """The slips of some tables, and a list by name of who sits where."""

    event: Competition
    slips: Sequence[Slip]
    template = "printing/slips.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        seats = [(name, slip.number) for slip in self.slips for name in slip.match.players]
        return vars(self) | {"seats": sorted(seats, key=lambda seat: name_key(seat[0]))}
