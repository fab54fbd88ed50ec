"""The one way in which a match changes.

A save is a list of changes. Each names a place, the value that was seen there, and the new one.
`apply` lays the list over the newest match, so two saves to different places both land.

A *place* is anything that can be changed by itself, such as a name, the title or the rules. A
*cell* is a place in a round: one player's call, tricks or adjustment, or the round's note. A *step*
is all the calls of a round, or all its tricks. Each save makes a new *revision* of the match.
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
# The fields of `Match` that are each one place.
DETAILS = ("title", "played_on", "rules", "stopped", "practice")
CHANGED_MEANWHILE = N_("Someone else has changed this since you last saw it.")


class Place(NamedTuple):
    """Where a value is in a match.

    `field` names a field of `Match` or of `Round`, or the `seating` or `numbering` of a `Snapshot`.
    `round` counts from 1. `player` is an id from the seating, and so outlasts a change of seats.
    """

    field: str
    round: int | None = None
    player: int | None = None


FIRST_DEALER = Place("first_dealer")  # It holds a player's id.
SEATS = Place("seating")  # It holds `Snapshot.seating`.
ROUNDS = Place("numbering")  # It holds `Snapshot.numbering`.


class Renumbered(NamedTuple):
    """The new value of `ROUNDS` when a round is removed or inserted.

    `order` lists the rounds in their new order, each by the number that the save's other changes
    use for it. Any round that it does not name comes after those.
    """

    order: Sequence[int]


class Change(NamedTuple):
    """A new value for a place, with the value that was seen there.

    With `was` equal to `to`, it only makes sure that nobody else has changed the place.
    """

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
    # The button "One more round" extends a finished match by raising `rules.rounds`. This is what
    # that rule was before, or None if the match has not been extended.
    planned_rounds: int | None

    @cached_property
    def values(self) -> Mapping[Place, Any]:
        """What each place holds. The blank cells of rounds are left out."""
        match = self.match
        seating = self.seating
        values = {Place(field): getattr(match, field) for field in DETAILS}
        values[SEATS] = seating
        values[ROUNDS] = self.numbering
        values[FIRST_DEALER] = seating[match.first_dealer]
        for player, name in zip(seating, match.players, strict=True):
            values[Place("players", None, player)] = name
        values |= total_cells(seating, match.final_totals)
        for number, round in enumerate(match.rounds, 1):
            cells = round_cells(seating, number, vars(round))
            values |= {place: value for place, value in cells.items() if value != BLANK}
        return values

    def at(self, place: Place) -> Any:
        return self.values.get(place, BLANK)

    def seated_as(self, seating: Sequence[int]) -> Match:
        """The same match, with its players in other seats."""
        seating = tuple(seating)
        if seating == self.seating:
            return self.match
        return apply(self, [Change(SEATS, self.seating, seating)]).match


S = TypeVar("S", bound=Snapshot)


def first_revision(match: Match) -> Snapshot:
    return Snapshot(match, revision=1, seating=tuple(match.seats), numbering=1, planned_rounds=None)


def round_cells(seating: Sequence[int], number: int, fields: Mapping[str, Any]) -> dict[Place, Any]:
    """Split some fields of a `Round` into cells, and give the value of each."""
    cells = {}
    for field, value in fields.items():
        if field == "note":
            cells[Place(field, number)] = value
            continue
        for player, each in zip(seating, value or [BLANK] * len(seating), strict=True):
            is_blank = field == "adjustments" and not each
            cells[Place(field, number, player)] = BLANK if is_blank else each
    return cells


def total_cells(seating: Sequence[int], totals: Sequence[int]) -> dict[Place, Any]:
    """The value of each player's final total. With no `totals`, they are all blank."""
    each: Sequence[Any] = totals or [BLANK] * len(seating)
    places = (Place("final_totals", None, player) for player in seating)
    return dict(zip(places, each, strict=True))


def _no_calls(number: int) -> Refusal:
    return Refusal("no_calls", N_("The calls must be entered first."), round=number)


def _round(values: Mapping[Place, Any], number: int) -> Round | None:
    """Put a round together from its cells. It is None if they are all blank."""

    def by_seat(field: str) -> tuple[Any, ...]:
        return tuple(values.get(Place(field, number, player), BLANK) for player in values[SEATS])

    calls = by_seat("calls")
    tricks = by_seat("tricks")
    adjustments = by_seat("adjustments")
    note = values.get(Place("note", number), BLANK)
    for step in (calls, tricks):
        if BLANK in step and set(step) != {BLANK}:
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
    """Put all the rounds together, in order. A gap is refused, unless the save renumbers them."""
    numbers = sorted({place.round for place in values if place.round is not None})
    rounds = {}
    for number in numbers:
        if round := _round(values, number):
            rounds[number] = round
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
    """Put a match together from its places and its rounds."""
    seating = values[SEATS]
    dealer = values[FIRST_DEALER]  # If it is no player's id, `Match` refuses it.
    totals = (values[Place("final_totals", None, player)] for player in seating)
    return Match(
        players=tuple(values[Place("players", None, player)] for player in seating),
        first_dealer=seating.index(dealer) if dealer in seating else dealer,
        rounds=rounds,
        final_totals=tuple(total for total in totals if total != BLANK),
        **{field: values[Place(field)] for field in DETAILS},
    )


def _check_turn(newest: Snapshot, changes: Sequence[Change], values: Mapping[Place, Any]) -> None:
    """Refuse a save that only enters a new round, unless the match waits for that round."""
    cells = [change for change in changes if change.place.round is not None]
    numbers = {cell.place.round or 0 for cell in cells}
    if len(numbers) != 1 or isinstance(values[ROUNDS], Renumbered):
        return
    number = numbers.pop()
    if newest.match.round(number) or any(cell.was != BLANK for cell in cells):
        return
    # `next` is the round that the match waits for, or None if the match is finished.
    upcoming = score(_match(values, newest.match.rounds)).next
    if not upcoming:
        problem = N_("The match is finished, so no round can be added.")
        raise Refusal("finished", problem, round=number)
    if upcoming.round != number:
        raise _out_of_turn(number, upcoming.round)
    if not _round(values, number):
        raise _no_calls(number)


def _planned_rounds(before: Snapshot, after: Match) -> int | None:
    """The next revision's `planned_rounds`. Only "One more round" keeps the earlier plan."""
    rounds = before.match.rules.rounds
    if after.rules.rounds == rounds:
        return before.planned_rounds
    is_extended = can_go_on(before.match) and after.rules == with_one_more_round(before.match)
    if not is_extended:
        return None
    return before.planned_rounds or rounds


def apply(newest: S, changes: Sequence[Change], *, insist: bool = False) -> S:
    """The next revision, or `newest` itself if the match is already as the changes would make it.

    A place that holds neither the value that was seen nor the new one is a conflict. To `insist`
    is to write over it.
    """
    if not insist:
        for place, was, to in changes:
            if newest.at(place) not in (was, to):
                raise Refusal("conflict", CHANGED_MEANWHILE, round=place.round)
    values = {**newest.values, **{change.place: change.to for change in changes}}
    _check_turn(newest, changes, values)
    match = _match(values, _rounds(values, newest.match))
    if match == newest.match:
        return newest
    revision = newest.revision + 1
    is_renumbered = isinstance(values[ROUNDS], Renumbered)
    return replace(
        newest,
        match=match,
        revision=revision,
        seating=values[SEATS],
        numbering=revision if is_renumbered else newest.numbering,
        planned_rounds=_planned_rounds(newest, match),
    )
