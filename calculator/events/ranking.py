"""Who goes through in a tournament, and where everyone stands."""

import hashlib
import math
from fractions import Fraction
from typing import Literal, NamedTuple

from calculator.events.event import Event, Results, competition_ranks
from calculator.scoring.points import Tenths
from calculator.scoring.statistics import player_statistics

Ground = Literal["place", "merit", "calls", "lot"]
_GROUNDS: tuple[Ground, ...] = ("place", "merit", "calls", "lot")


class Placing(NamedTuple):
    """A person's part in a stage. `table` is from 1. `place` is None until a round counts."""

    person: int
    table: int
    place: int | None
    total: Tenths
    merit: Fraction
    share_made: Fraction
    lot: bytes

    @property
    def order(self) -> tuple[float, Fraction, Fraction, bytes]:
        return self.place or math.inf, -self.merit, -self.share_made, self.lot


class Standing(NamedTuple):
    """`stage` is the last that they reached, from 1; and 0 if they never sat down."""

    person: int
    rank: int
    stage: int


def lot(event: Event, purpose: object, person: int) -> bytes:
    return hashlib.sha256(f"{event.seed} {purpose} {person}".encode()).digest()


def placings(event: Event, position: int, results: Results) -> list[Placing]:
    """Everyone in a stage, best first. In the final, nothing parts those who are level."""
    found = []
    for table in event.stages[position].tables:
        result, people, _is_damaged = results[table.match]
        tricks = result.match.tricks_per_round * len(result.counted)
        for seat, calls in enumerate(player_statistics(result)):
            person, place, total = (
                people[seat],
                result.ranks[seat] if tricks else None,
                result.totals[seat],
            )
            merit = Fraction(total * len(people), 10 * tricks or 1)
            share = Fraction(calls.made, calls.made + calls.missed or 1)
            drawn = lot(event, position, person)
            found.append(Placing(person, table.number, place, total, merit, share, drawn))
    is_final = event.is_final(event.stages[position])
    return sorted(found, key=lambda each: each.order[: 1 if is_final else None])


class Cut(NamedTuple):
    """A stage's ranking, and the line in it. Whoever has withdrawn is on neither side."""

    ranking: list[Placing]
    through: list[Placing]
    out: list[Placing]

    @property
    def withdrawn(self) -> list[Placing]:
        staying = {each.person for each in (*self.through, *self.out)}
        return [each for each in self.ranking if each.person not in staying]

    @property
    def is_drawn(self) -> bool:
        """Whether all above the line have played a round. Until then it says nothing."""
        return bool(self.through and self.through[-1].place)

    @property
    def ground(self) -> Ground | None:
        """What parts the last who goes through from the first who does not."""
        if not self.through or not self.out:
            return None
        pairs = zip(_GROUNDS, self.through[-1].order, self.out[0].order, strict=True)
        return next(ground for ground, one, other in pairs if one != other)


def cut(event: Event, position: int, results: Results) -> Cut:
    ranking, stage = placings(event, position, results), event.stages[position]
    played_on = {person for later in event.stages[position + 1 :] for person in later.people}
    gone = {*event.away, *stage.gave_up} - played_on if stage.through else set()
    staying = [each for each in ranking if each.person not in gone]
    return Cut(ranking, staying[: stage.through], staying[stage.through :])


class Mismatch(NamedTuple):
    missing: list[int]
    extra: list[int]


def mismatch(event: Event, position: int, line: Cut) -> Mismatch:
    """After a correction: who should have gone through and did not, and the reverse."""
    if position + 1 == len(event.stages):
        return Mismatch([], [])
    following, due = event.stages[position + 1], [each.person for each in line.through]
    seated = [*following.people, *following.waiting]
    return Mismatch([p for p in due if p not in seated], [p for p in seated if p not in due])


def standings(event: Event, cuts: list[Cut]) -> list[Standing]:
    """By the stage reached, and then as in it. A lot counts once its stage is closed."""
    merits: dict[int, tuple[int, object]] = {}
    for position, line in reversed(list(enumerate(cuts))):
        stage = event.stages[position]
        grounds = 1 if event.is_final(stage) else None if stage.closed else -1
        for each in line.ranking:
            merits.setdefault(each.person, (position + 1, each.order[:grounds]))
    for person in range(len(event.players)):
        merits.setdefault(person, (0, person in event.away))
    ranks = competition_ranks(list(merits.values()))
    return [
        Standing(person, rank, merits[person][0])
        for person, rank in zip(merits, ranks, strict=True)
    ]
