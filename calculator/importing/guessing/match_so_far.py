"""What the guesses know of a match from the rows above the present one.

The match's `Outline` says where it stands in the sheet, and goes into the layout. The rest serves
only the guesses about later rows. A `Role` is the meaning of a column, such as call or score.
"""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from calculator.importing.cells import number
from calculator.importing.draft import seat_of
from calculator.importing.headings import Role
from calculator.importing.layout import Outline
from calculator.scoring.match import check_round_count
from calculator.scoring.rules import STANDARD, TRICKS_BY_PLAYERS

WHOLE_MATCH = STANDARD.rounds or 0  # The number of rounds in a usual match.
FEWEST_PLAYERS = min(TRICKS_BY_PLAYERS)
MOST_PLAYERS = max(TRICKS_BY_PLAYERS)


@dataclass(eq=False)
class MatchSoFar:
    outline: Outline
    players: list[str] = field(default_factory=list)
    rounds: dict[int, set[int]] = field(default_factory=dict)  # The seats that each round has.
    rows_of_play: list[int] = field(default_factory=list)  # By their numbers in the sheet.
    sums: dict[tuple[int, Role], Decimal] = field(default_factory=dict)  # By seat and role.
    first_tricks: Counter[int] = field(default_factory=Counter)  # Those of round 1, by seat.
    totals: list[tuple[int, Decimal]] = field(default_factory=list)  # After which round, how much.
    has_a_subtotal: bool = False  # Whether a row of totals is labelled as a subtotal.
    numbered_from: int = 1  # The label of round 1, as numbers may run on from the match before.

    @property
    def last_row(self) -> int:
        return self.outline.rows[-1].row.number

    def find(self, name: str) -> int | None:
        """The seat of the player with this name, in upper or lower case, or None."""
        return seat_of(name, self.players)

    def has_played(self, name: str, round: int) -> bool:
        return self.find(name) in self.rounds.get(round, ())

    def sum_of(self, seat: int, role: Role) -> Decimal:
        return self.sums.get((seat, role), Decimal(0))

    def add(self, name: str, round: int, texts: dict[Role, str]) -> None:
        """Note one player's cells for a round. Reading will refuse any that make no sense."""
        check_round_count(round)
        seat = self.find(name)
        if seat is None:
            if len(self.players) > MOST_PLAYERS:  # One too many is enough to know of.
                return
            seat = len(self.players)
            self.players.append(name)
        self.rounds.setdefault(round, set()).add(seat)
        for role, text in texts.items():
            if value := number(text):
                self.sums[seat, role] = self.sums.get((seat, role), 0) + value
                if round == 1 and role is Role.TRICKS:
                    self.first_tricks[seat] = int(value)

    @property
    def is_seated(self) -> bool:
        """Whether the first round has every trick, so that nobody else can have played in it."""
        # A round's tricks depend on the number of players: 17 for three, 13 for four, 10 for five.
        return self.first_tricks.total() == TRICKS_BY_PLAYERS.get(len(self.rounds.get(1, ())))

    @property
    def has_ended(self) -> bool:
        """Whether its only totals stand after a usual number of rounds, and show one winner."""
        totals = sorted(total for _after, total in self.totals)
        is_last = all(after == len(self.rounds) for after, _total in self.totals)
        is_whole = len(self.rounds) >= WHOLE_MATCH and len(totals) == len(self.players) > 1
        return is_whole and is_last and not self.has_a_subtotal and totals[-1] != totals[-2]

    @property
    def may_be_over(self) -> bool:
        """Whether a line of words below it may be the next match's title, and not a comment."""
        return self.outline.is_numbered or len(self.rounds) >= WHOLE_MATCH
