"""One player's record over many matches.

A `Performance` is the player's part in one match, and their *rank* is their place in it, from 1.
Points and ratings are in tenths.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from calculator.club.performances import Performance
from calculator.scoring.points import Tenths


def _quotient(over: int, under: int, unit: str) -> Decimal:
    """Divide, and round to a `unit` such as "0.01". A half is rounded away from zero."""
    rounded = (Decimal(over) / under).quantize(Decimal(unit), ROUND_HALF_UP)
    return abs(rounded) if rounded == 0 else rounded  # Never −0.00.


@dataclass(frozen=True)
class Calls:
    """How many calls were made, and how many missed."""

    made: int
    missed: int

    @property
    def percent(self) -> int | None:
        """The share of calls that were made, or None if there is no made or missed call.

        That happens under a house rule by which low calls score without play.
        """
        played = self.made + self.missed
        return int(_quotient(100 * self.made, played, "1")) if played else None


@dataclass
class Meetings:
    """Counts the matches in which a player ranked above, below and level with one opponent."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def matches(self) -> int:
        return self.ahead + self.behind + self.level

    def add(self, rank: int, theirs: int) -> None:
        if rank < theirs:
            self.ahead += 1
        elif rank > theirs:
            self.behind += 1
        else:
            self.level += 1


@dataclass
class Player:
    """One player's record, which grows match by match.

    `key` is what the spellings of the name have in common. `ranks` and `ratings` have an entry for
    each match. `made` and `missed` count the calls of each size, and `against` goes by opponents'
    keys.
    """

    key: str
    spellings: Counter[str] = field(default_factory=Counter)
    ranks: list[int] = field(default_factory=list)
    ratings: list[Tenths] = field(default_factory=list)
    points: Tenths = 0
    rounds: int = 0
    made: Counter[int] = field(default_factory=Counter)
    missed: Counter[int] = field(default_factory=Counter)
    against: defaultdict[str, Meetings] = field(default_factory=lambda: defaultdict(Meetings))

    def add(self, performance: Performance, spelling: str, rating: Tenths) -> None:
        self.spellings[spelling] += 1
        self.ranks.append(performance["rank"])
        self.ratings.append(rating)
        # A match that is known only by its totals has no rounds to share its points among.
        if performance["rounds"]:
            self.points += performance["total"]
        self.rounds += performance["rounds"]
        self.made.update(performance["made"])
        self.missed.update(performance["missed"])

    @property
    def name(self) -> str:
        """The commonest spelling of the name, or the earliest of several equally common ones."""
        return self.spellings.most_common(1)[0][0]

    @property
    def rating(self) -> Tenths:
        return self.ratings[-1]

    @property
    def matches(self) -> int:
        return len(self.ranks)

    @property
    def wins(self) -> int:
        return self.ranks.count(1)

    @property
    def average_rank(self) -> Decimal:
        return _quotient(sum(self.ranks), self.matches, "0.01")

    @property
    def average_score(self) -> Decimal | None:
        """The mean score of a round, in points. It is None if none of their rounds is known."""
        return _quotient(self.points, 10 * self.rounds, "0.01") if self.rounds else None

    @property
    def calls(self) -> Calls:
        return Calls(self.made.total(), self.missed.total())

    @property
    def each_call(self) -> dict[int, Calls]:
        """How the calls of each size came out, from the lowest."""
        calls = sorted(self.made | self.missed)
        return {call: Calls(self.made[call], self.missed[call]) for call in calls}
