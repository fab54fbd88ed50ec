"""Changing single numbers of a round. Each says what it replaces, so that a clash can be seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from calculator.game.changes import Change, remove_round, set_round
from calculator.game.errors import N_, Refusal
from calculator.game.match import Match
from calculator.game.scoring import Count

Field: TypeAlias = Literal["calls", "tricks"]
Value: TypeAlias = Count | Literal[""]

FIELDS: tuple[Field, ...] = ("calls", "tricks")
BLANK: Value = ""
CHANGED_MEANWHILE = N_("Someone else has changed this since you last saw it.")


@dataclass(frozen=True)
class Cell:
    round: int
    seat: int
    field: Field
    was: Value
    to: Value


def _values(match: Match, number: int, field: Field) -> list[Value]:
    return list(getattr(match.round(number), field, None) or [BLANK] * len(match.players))


def set_cells(match: Match, cells: Sequence[Cell]) -> Change:
    """The cells are of one round. A step is entered whole, and withdrawn by blanking all of it."""
    number = cells[0].round
    steps = {field: _values(match, number, field) for field in FIELDS}
    news = [cell for cell in cells if steps[cell.field][cell.seat] != cell.to]
    if not news:
        return Change("round")
    for cell in news:
        if steps[cell.field][cell.seat] != cell.was:
            raise Refusal("conflict", CHANGED_MEANWHILE, round=number, seat=cell.seat)
        steps[cell.field][cell.seat] = cell.to
    calls, tricks = (None if set(steps[f]) == {BLANK} else tuple(steps[f]) for f in FIELDS)
    if BLANK in (*(calls or ()), *(tricks or ())):
        raise Refusal("incomplete", N_("A number is missing."), round=number)
    if calls:
        return set_round(number, calls=calls, tricks=tricks)
    round = match.round(number)
    if tricks or (round and (round.adjustments or round.note)):
        raise Refusal("no_calls", N_("The calls must be entered first."), round=number)
    return remove_round(number)
