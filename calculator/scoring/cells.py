"""The one way in which a match changes.

A save is a list of changes. Each names a place, the value that was seen there, and the new one.
`apply` lays the list over the newest match, so two saves to different places both land.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match, Round
from calculator.scoring.result import can_go_on, score, with_one_more_round

BLANK = ""  # What a place holds before anything is written there.
STEPS = ("calls", "tricks")
DETAILS = ("title", "played_on", "rules", "stopped", "practice")
CHANGED_MEANWHILE = N_("Someone else has changed this since you last saw it.")


class Place(NamedTuple):
    """`field` is a field of `Match` or of `Round`, and `player` an id: see `Snapshot`."""

    field: str
    round: int | None = None
    player: int | None = None


FIRST_DEALER = Place("first_dealer")  # It holds a player's id.
SEATS = Place("seating")
ROUNDS = Place("numbering")


class Renumbered(NamedTuple):
    """The new value of `ROUNDS` when a round is removed or inserted.

    `order` lists the rounds by the numbers that the other changes of the save call them. Any
    round that it does not name comes after those.
    """

    order: Sequence[int]


class Change(NamedTuple):
    """With `was` equal to `to`, it only makes sure that nobody else has changed the place."""

    place: Place
    was: Any
    to: Any


@dataclass(frozen=True)
class Snapshot:
    """A match in one revision, with what its seats and round numbers mean there."""

    match: Match
    revision: int
    # The id of the player in each seat. An id is the seat that they had in the first revision.
    seating: tuple[int, ...]
    # The revision in which a round was last removed or inserted, or else 1.
    numbering: int
    # The number of rounds before any "One more round". None if there was none.
    planned_rounds: int | None

    @cached_property
    def values(self) -> Mapping[Place, Any]:
        """What each place holds. The blank cells of rounds are left out."""
        match, seating = self.match, self.seating
        values = {Place(field): getattr(match, field) for field in DETAILS}
        values |= {SEATS: seating, ROUNDS: self.numbering}
        values[FIRST_DEALER] = seating[match.first_dealer]
        for player, name in zip(seating, match.players, strict=True):
            values[Place("players", None, player)] = name
        for number, round in enumerate(match.rounds, 1):
            cells = round_cells(seating, number, vars(round))
            values |= {place: value for place, value in cells.items() if value != BLANK}
        return values

    def at(self, place: Place) -> Any:
        return self.values.get(place, BLANK)

    def seated_as(self, seating: Sequence[int]) -> Match:
        """The same match, with its players in other seats."""
        if (seating := tuple(seating)) == self.seating:
            return self.match
        return apply(self, [Change(SEATS, self.seating, seating)]).match


S = TypeVar("S", bound=Snapshot)


def first_revision(match: Match) -> Snapshot:
    return Snapshot(match, 1, tuple(match.seats), 1, None)


def round_cells(seating: Sequence[int], number: int, fields: Mapping[str, Any]) -> dict[Place, Any]:
    """Some fields of a `Round`, cell by cell."""
    cells = {}
    for field, value in fields.items():
        if field == "note":
            cells[Place(field, number)] = value
            continue
        for player, each in zip(seating, value or [BLANK] * len(seating), strict=True):
            is_blank = field == "adjustments" and not each
            cells[Place(field, number, player)] = BLANK if is_blank else each
    return cells


def _no_calls(number: int) -> Refusal:
    return Refusal("no_calls", N_("The calls must be entered first."), round=number)


def _round(values: Mapping[Place, Any], number: int) -> Round | None:
    calls, tricks, adjustments = (
        tuple(values.get(Place(field, number, player), BLANK) for player in values[SEATS])
        for field in (*STEPS, "adjustments")
    )
    note = values.get(Place("note", number), BLANK)
    if any(BLANK in step and set(step) != {BLANK} for step in (calls, tricks)):
        raise Refusal("incomplete", N_("A number is missing."), round=number)
    if BLANK in calls:
        if BLANK not in tricks or any(adjustments) or note:
            raise _no_calls(number)
        return None
    points = tuple(each or 0 for each in adjustments) if any(adjustments) else ()
    return Round(calls, None if BLANK in tricks else tricks, points, note)


def _out_of_turn(number: int, first: int) -> Refusal:
    problem = N_("Round %(first)s must be played first.")
    return Refusal("out_of_turn", problem, round=number, first=first)


def _rounds(values: Mapping[Place, Any], before: Match) -> tuple[Round, ...]:
    numbers = sorted({place.round for place in values if place.round is not None})
    rounds = {number: round for number in numbers if (round := _round(values, number))}
    if isinstance(values[ROUNDS], Renumbered):
        order = dict.fromkeys([*values[ROUNDS].order, *rounds])
        return tuple(rounds[number] for number in order if number in rounds)
    for expected, number in enumerate(rounds, 1):
        if number > expected and before.round(expected):
            raise Refusal("not_last", N_("Only the last round can be removed."), round=expected)
        if number != expected:
            raise _out_of_turn(number, expected)
    return tuple(rounds.values())


def _match(values: Mapping[Place, Any], rounds: tuple[Round, ...]) -> Match:
    seating, dealer = values[SEATS], values[FIRST_DEALER]
    return Match(
        players=tuple(values[Place("players", None, player)] for player in seating),
        first_dealer=seating.index(dealer) if dealer in seating else dealer,
        rounds=rounds,
        **{field: values[Place(field)] for field in DETAILS},
    )


def _check_turn(newest: Snapshot, changes: Sequence[Change], values: Mapping[Place, Any]) -> None:
    """A save that only enters a new round must be of the round that the match waits for."""
    cells = [change for change in changes if change.place.round is not None]
    numbers = {cell.place.round or 0 for cell in cells}
    if len(numbers) != 1 or isinstance(values[ROUNDS], Renumbered):
        return
    if newest.match.round(number := numbers.pop()) or any(cell.was != BLANK for cell in cells):
        return
    if not (upcoming := score(_match(values, newest.match.rounds)).next):
        problem = N_("The match is finished, so no round can be added.")
        raise Refusal("finished", problem, round=number)
    if upcoming.round != number:
        raise _out_of_turn(number, upcoming.round)
    if not _round(values, number):
        raise _no_calls(number)


def _planned_rounds(before: Snapshot, after: Match) -> int | None:
    rounds = before.match.rules.rounds
    if after.rules.rounds == rounds:
        return before.planned_rounds
    is_extended = can_go_on(before.match) and after.rules == with_one_more_round(before.match)
    return before.planned_rounds or rounds if is_extended else None


def apply(newest: S, changes: Sequence[Change], *, insist: bool = False) -> S:
    """The next revision, or `newest` itself if the match is already as the changes would make it.

    A place that holds neither the value that was seen nor the new one is a conflict. To `insist`
    is to write over it.
    """
    for place, was, to in () if insist else changes:
        if newest.at(place) not in (was, to):
            raise Refusal("conflict", CHANGED_MEANWHILE, round=place.round)
    values = {**newest.values, **{change.place: change.to for change in changes}}
    _check_turn(newest, changes, values)
    match = _match(values, _rounds(values, newest.match))
    if match == newest.match:
        return newest
    revision, is_renumbered = newest.revision + 1, isinstance(values[ROUNDS], Renumbered)
    return replace(
        newest,
        match=match,
        revision=revision,
        seating=values[SEATS],
        numbering=revision if is_renumbered else newest.numbering,
        planned_rounds=_planned_rounds(newest, match),
    )
