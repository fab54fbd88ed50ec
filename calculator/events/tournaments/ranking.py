"""Ranking a tournament: who goes through from each stage, and where everyone stands overall.

People from different tables are compared on four grounds, in this order: their place at the table,
their merit, the share of their calls that they made, and a drawn lot. A `person` is an index into
the event's `players`, and `position` is a stage's index. A stage is one set of tables that play at
the same time, and `stage.through` is how many people go on from it, which is 0 in the final.
"""

import hashlib
import math
from fractions import Fraction
from typing import Literal, NamedTuple

from calculator.events.report import Results, competition_ranks
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.points import Tenths
from calculator.scoring.result import Result
from calculator.scoring.statistics import player_statistics

Ground = Literal["place", "merit", "calls", "lot"]
_USUAL_ROUNDS = 5
_GROUNDS: tuple[Ground, ...] = ("place", "merit", "calls", "lot")


class Placing(NamedTuple):
    """How one person did in a stage.

    `table` is the table's number. `place` is their rank there, and is None until a round counts.
    `merit` is total × players ÷ tricks played, which makes tables of any size comparable.
    """

    person: int
    table: int
    place: int | None
    total: Tenths
    merit: Fraction
    share_made: Fraction
    lot: bytes

    @property
    def order(self) -> tuple[float, Fraction, Fraction, bytes]:
        """The four grounds, as a key that sorts the best first."""
        return self.place or math.inf, -self.merit, -self.share_made, self.lot


class Standing(NamedTuple):
    """A person's overall rank. `stage` is the last that they reached, from 1, or 0 if none."""

    person: int
    rank: int
    stage: int


def lot(event: Tournament, purpose: object, person: int) -> bytes:
    """A person's random lot, which is always the same for one event and purpose."""
    return hashlib.sha256(f"{event.seed} {purpose} {person}".encode()).digest()


def _rounds_played(result: Result) -> int:
    """A match that is known only by its totals is taken to have had its usual number of rounds."""
    if result.match.final_totals:
        return result.match.rules.rounds or _USUAL_ROUNDS
    # `counted` are the complete rounds that make up the totals.
    return len(result.counted)


def placings(event: Tournament, position: int, results: Results) -> list[Placing]:
    """The placing of everyone in a stage, best first. In the final, only the place counts."""
    found = []
    without_calls = set()  # The places and merits of those whose match has only its totals.
    for table in event.stages[position].tables:
        result, people, _is_damaged = results[table.match]
        tricks = result.match.tricks_per_round * _rounds_played(result)
        for seat, calls in enumerate(player_statistics(result)):
            person = people[seat]
            place = result.ranks[seat] if tricks else None
            total = result.totals[seat]
            merit = Fraction(total * len(people), 10 * tricks or 1)  # The total is in tenths.
            share = Fraction(calls.made, calls.made + calls.missed or 1)
            drawn = lot(event, position, person)
            found.append(Placing(person, table.number, place, total, merit, share, drawn))
            if result.match.final_totals:
                without_calls.add((place, merit))
    # Calls cannot part people who are level with someone whose calls are unknown. The lot does.
    found = [
        each._replace(share_made=Fraction()) if (each.place, each.merit) in without_calls else each
        for each in found
    ]
    is_final = event.is_final(event.stages[position])
    # `Placing.order` begins with the place, so `[:1]` is the place alone.
    return sorted(found, key=lambda each: each.order[: 1 if is_final else None])


class Cut(NamedTuple):
    """A stage's ranking, and the line between those who go through and those who are out.

    Whoever has withdrawn is on neither side.
    """

    ranking: list[Placing]
    through: list[Placing]
    out: list[Placing]

    @property
    def withdrawn(self) -> list[Placing]:
        staying = {each.person for each in (*self.through, *self.out)}
        return [each for each in self.ranking if each.person not in staying]

    @property
    def is_drawn(self) -> bool:
        """Whether all above the line have played a round. Until then the line means nothing."""
        return bool(self.through and self.through[-1].place)

    @property
    def ground(self) -> Ground | None:
        """The ground that parts the last who goes through from the first who does not."""
        if not self.through or not self.out:
            return None
        pairs = zip(_GROUNDS, self.through[-1].order, self.out[0].order, strict=True)
        return next(ground for ground, one, other in pairs if one != other)


def cut(event: Tournament, position: int, results: Results) -> Cut:
    """Who goes through from a stage, by its results as they are now."""
    ranking = placings(event, position, results)
    stage = event.stages[position]
    played_on = {person for later in event.stages[position + 1 :] for person in later.people}
    # `away` are those who have withdrawn, and `gave_up` those who came back too late to go through.
    # Someone who withdrew only after being seated in a later stage did go through from this one.
    gone = {*event.away, *stage.gave_up} - played_on if stage.through else set()
    staying = [each for each in ranking if each.person not in gone]
    return Cut(ranking, staying[: stage.through], staying[stage.through :])


class Mismatch(NamedTuple):
    """Who should be in the next stage and is not, and who is in it but should not be."""

    missing: list[int]
    extra: list[int]


def mismatch(event: Tournament, position: int, line: Cut) -> Mismatch:
    """How the next stage differs from this stage's cut, as it may after a score is corrected."""
    if position + 1 == len(event.stages):
        return Mismatch([], [])
    following = event.stages[position + 1]
    due = [each.person for each in line.through]
    # Those `waiting` are in the stage, but too few for a table of their own.
    seated = [*following.people, *following.waiting]
    return Mismatch([p for p in due if p not in seated], [p for p in seated if p not in due])


def standings(event: Tournament, cuts: list[Cut]) -> list[Standing]:
    """Everyone's overall rank: by the stage that they reached, and then by their placing in it.

    `cuts` has the cut of each stage that is seated, in order.
    """
    # This has each person's last stage and their grounds in it. It is filled best first, and the
    # ranks rely on that order. It is not the same as `Placing.merit`.
    merits: dict[int, tuple[int, object]] = {}
    for position, line in reversed(list(enumerate(cuts))):
        stage = event.stages[position]
        grounds: int | None  # Where `Placing.order` is cut off.
        if event.is_final(stage):
            grounds = 1  # Only the place counts.
        elif stage.closed:
            grounds = None  # All the grounds count.
        else:
            grounds = -1  # The lot does not count yet.
        for each in line.ranking:
            merits.setdefault(each.person, (position + 1, each.order[:grounds]))
    for person in range(len(event.players)):
        # Whoever has had no seat comes last, with stage 0.
        merits.setdefault(person, (0, person in event.away))
    ranks = competition_ranks(list(merits.values()))
    return [
        Standing(person, rank, merits[person][0])
        for person, rank in zip(merits, ranks, strict=True)
    ]
