"""What someone does to the match that they see, as the list of changes that `cells.apply` takes.

`seen` is the `Snapshot` that they see: one stored version of the match. `seen.values` maps each
*place* (such as one call, a name or the title) to what it holds, and `seen.at` reads one place. A
*cell* is a place in a round.

A change names a place, the value that was seen there, and the new one. If someone else has changed
a named place meanwhile, the save is a conflict. So naming a place guards it, even where its value
stays.

A *seating* has a lasting id for the player in each seat, and is held in the place `SEATS`. A
*numbering* changes whenever a round is removed or inserted, and is held in the place `ROUNDS`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from calculator.scoring.cells import (
    BLANK,
    FIRST_DEALER,
    ROUNDS,
    SEATS,
    STEPS,
    Change,
    Place,
    Renumbered,
    Snapshot,
    round_cells,
    total_cells,
)
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match, Round
from calculator.scoring.result import can_go_on, score, with_one_more_round
from calculator.scoring.rules import Rules

_NO_ROUND = vars(Round(calls=()))  # The fields of a round whose cells are all blank.


def _naming(seen: Snapshot, values: Mapping[Place, Any]) -> list[Change]:
    """The changes that put these values in their places.

    A change to a round also names the numbering, as a round's number means the same only while no
    round is removed or inserted.
    """
    if any(place.round is not None for place in values):
        values = {ROUNDS: seen.numbering, **values}
    return [Change(place, seen.at(place), to) for place, to in values.items()]


def _differing(seen: Snapshot, values: Mapping[Place, Any]) -> dict[Place, Any]:
    return {place: to for place, to in values.items() if to != seen.at(place)}


def set_round(seen: Snapshot, number: int, **fields: Any) -> list[Change]:
    """Enter or correct any of `calls`, `tricks`, `adjustments` and `note`, in seat order.

    Cells that keep their value are not named, so whatever others put there stays.
    """
    return _naming(seen, _differing(seen, round_cells(seen.seating, number, fields)))


def put_round(seen: Snapshot, number: int, **fields: Any) -> list[Change]:
    """Replace some fields of a round whole. They are the fields that `set_round` takes.

    Any change by others to these fields, or to the seats, is a conflict. The adjustments and their
    note count as one field.
    """
    extras = {"adjustments", "note"}
    round = seen.match.round(number)
    if round and extras & fields.keys():
        fields = {field: getattr(round, field) for field in extras} | fields
    return _naming(seen, round_cells(seen.seating, number, fields) | {SEATS: seen.seating})


def put_totals(seen: Snapshot, totals: Sequence[int]) -> list[Change]:
    """Give a match its final totals, in seat order, or with none clear them.

    Any change by others to the totals, or to the seats, is a conflict.
    """
    return _naming(seen, total_cells(seen.seating, totals) | {SEATS: seen.seating})


def remove_round(seen: Snapshot, number: int) -> list[Change]:
    """Remove the last round. The round after it is named too, as it must still be blank."""
    if not seen.match.rounds or number != len(seen.match.rounds):
        raise Refusal("not_last", N_("Only the last round can be removed."), round=number)
    this = round_cells(seen.seating, number, _NO_ROUND)
    following = round_cells(seen.seating, number + 1, _NO_ROUND)
    return _naming(seen, this | following)


def set_details(seen: Snapshot, **fields: Any) -> list[Change]:
    """Change any field of `Match` but its rounds. `players` and `first_dealer` go by seat."""
    names = fields.pop("players", ())
    values = {Place(field): value for field, value in fields.items()}
    # A name's place has no round. It and the first dealer go by a player's id, not by seat.
    values |= {Place("players", None, seen.seating[seat]): name for seat, name in enumerate(names)}
    if values.get(FIRST_DEALER) in seen.match.seats:
        values[FIRST_DEALER] = seen.seating[values[FIRST_DEALER]]
    return _naming(seen, _differing(seen, values))


def allow_calls_of_one(seen: Snapshot) -> list[Change]:
    return set_details(seen, rules=replace(seen.match.rules, min_call=1))


def one_more_round(seen: Snapshot) -> list[Change]:
    """Extend a match that has ended on its number of rounds, by raising that number."""
    if not can_go_on(seen.match):
        raise Refusal("cannot_go_on", N_("This match did not end on its number of rounds."))
    return set_details(seen, rules=with_one_more_round(seen.match))


def reorder_seats(seen: Snapshot, order: Sequence[int]) -> list[Change]:
    """Seat the players anew; `order` lists their present seats. Numbers and the deal go along."""
    if sorted(order) != list(seen.match.seats):
        raise Refusal("bad_order", N_("Give each player one seat."), field="order")
    return _naming(seen, {SEATS: tuple(seen.seating[seat] for seat in order)})


def _round_numbers(origins: Sequence[int | None], count: int) -> list[int]:
    """The number by which the changes refer to each round of an edited copy of a match.

    The match had `count` rounds, and `origins` is as in `edit_sheet`. An old round keeps its
    number. New rounds at the end follow on from `count`, so that they meet those that others have
    played meanwhile. An inserted round gets a number below zero, which no other round has.
    """
    unclaimed = set(range(1, count + 1))
    numbers = []
    last_old_position = 0
    for position, origin in enumerate(origins, 1):
        if origin and origin in unclaimed:
            unclaimed.remove(origin)
            numbers.append(origin)
            last_old_position = position
        else:
            numbers.append(-position)
    added_at_the_end = len(numbers) - last_old_position
    return [*numbers[:last_old_position], *range(count + 1, count + 1 + added_at_the_end)]


def edit_sheet(
    seen: Snapshot,
    edited: Match,
    origins: Sequence[int | None] | None = None,
    seating: tuple[int, ...] | None = None,
) -> list[Change]:
    """The changes that turn the match that was seen into an edited copy of it.

    `origins` has the number that each round of the copy had, or None for a new round. Without it,
    each round has kept its number. `seating` is the copy's, if its seats have changed.
    """
    seating = seating or seen.seating
    without_rounds = replace(seen, match=replace(edited, rounds=()), seating=seating)
    values = _differing(seen, without_rounds.values)
    before = range(1, len(seen.match.rounds) + 1)
    numbers: Sequence[int] = range(1, len(edited.rounds) + 1)
    if origins is not None:
        numbers = _round_numbers(origins, len(before))
        if numbers[: len(before)] != list(before):
            values[ROUNDS] = Renumbered(numbers)
    for number in sorted(set(before) - set(numbers)):
        values |= round_cells(seating, number, _NO_ROUND)
    for number, round in zip(numbers, edited.rounds, strict=True):
        values |= _differing(seen, round_cells(seating, number, vars(round)))
    return _naming(seen, values)


def with_lost_rounds(changes: Sequence[Change], seen: Snapshot, newest: Snapshot) -> list[Change]:
    """The changes, and the cells of any round that they build on and that has gone since.

    The added cells make the save a conflict. If the user then saves anyway, they bring that round
    back, so that no later round moves up into its number.
    """
    # An inserted round's number is its position, negated.
    written = [abs(place.round) for place, _was, to in changes if place.round and to != BLANK]
    lost = range(len(newest.match.rounds) + 1, max(written, default=0) + 1)
    named = {change.place for change in changes}
    cells = (place for place in seen.values if place.round in lost and place not in named)
    return [*changes, *(Change(place, seen.at(place), seen.at(place)) for place in cells)]


def changed_fields(before: Snapshot, after: Snapshot) -> set[str]:
    places = before.values.keys() | after.values.keys()
    return {place.field for place in places if before.at(place) != after.at(place)}


def differ_in_numbers_alone(before: Snapshot, after: Snapshot) -> bool:
    """Whether nothing has changed but calls, tricks, totals, and which rounds there are."""
    return changed_fields(before, after) <= {*STEPS, "final_totals", ROUNDS.field}


def planned_rules(played: Snapshot) -> Rules:
    """A match's rules, with the number of rounds that it had before any "One more round"."""
    return replace(played.match.rules, rounds=played.planned_rounds or played.match.rules.rounds)


def rematch(played: Snapshot, today: date) -> Match:
    """A new match with the same names and planned rules, dealt first by whoever is next."""
    match = played.match
    # This is the dealer of the round after the last that counted, or of round 2 if none did.
    dealer = match.dealer(max(len(score(match).counted), 1) + 1)
    rules = planned_rules(played)
    return Match(match.players, dealer, rules, played_on=today, practice=match.practice)
