"""One player's record over many matches."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from calculator.club.performances import Performance
from calculator.scoring.points import Tenths


def _quotient(over: int, under: int, unit: str) -> Decimal:
    rounded = (Decimal(over) / under).quantize(Decimal(unit), ROUND_HALF_UP)
    return rounded or abs(rounded)  # Never −0.00.


@dataclass(frozen=True)
class Calls:
    made: int
    missed: int

    @property
    def percent(self) -> int | None:
        """None if every call was awarded without play."""
        played = self.made + self.missed
        return int(_quotient(100 * self.made, played, "1")) if played else None


@dataclass
class Meetings:
    """In how many matches a player ranked above, below and level with one opponent."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def matches(self) -> int:
        return self.ahead + self.behind + self.level

    def add(self, rank: int, theirs: int) -> None:
        self.ahead += rank < theirs
        self.behind += rank > theirs
        self.level += rank == theirs


@dataclass
class Player:
    """`key` is what the spellings of the name have in common; `against` is by opponents' keys."""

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
        self.points += performance["total"]
        self.rounds += performance["rounds"]
        self.made.update(performance["made"])
        self.missed.update(performance["missed"])

    @property
    def name(self) -> str:
        """The commonest spelling, or of those the first."""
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
    def average_score(self) -> Decimal:
        """In points, for a round."""
        return _quotient(self.points, 10 * self.rounds, "0.01")

    @property
    def calls(self) -> Calls:
        return Calls(self.made.total(), self.missed.total())

    @property
    def each_call(self) -> dict[int, Calls]:
        calls = sorted(self.made | self.missed)
        return {call: Calls(self.made[call], self.missed[call]) for call in calls}
