"""An event on paper: its results, and a tournament's seating list and slips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from calculator.events.event import Event
from calculator.events.report import Report
from calculator.game.match import Match
from calculator.game.text import name_key
from calculator.printing.sheet import ROUNDS_ON_ONE_PAGE


@dataclass(frozen=True)
class PrintedEvent:
    report: Report
    template = "printing/event.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        return {"report": self.report, "event": self.report.event}


class Slip(NamedTuple):
    number: int
    match: Match
    link: str
    qr_code: Markup

    @property
    def rounds(self) -> range:
        """With room for a tie-break."""
        return range(1, max((self.match.rules.rounds or 0) + 1, ROUNDS_ON_ONE_PAGE) + 1)


@dataclass(frozen=True)
class Slips:
    event: Event
    slips: Sequence[Slip]
    template = "printing/slips.html"
    one_page = False

    @property
    def values(self) -> Mapping[str, object]:
        seats = [(name, slip.number) for slip in self.slips for name in slip.match.players]
        return vars(self) | {"seats": sorted(seats, key=lambda seat: name_key(seat[0]))}
