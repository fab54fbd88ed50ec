"""All that one player may know of a round: their own hand, and what lies on the table.

A card is one bit, and a set of cards is one number (see `deck`). So the sum of some cards is their
set. Seats count from 0.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from calculator.cards.deck import DECK, NAMES, SEATS, TRICKS, Card, Cards, highest
from calculator.cards.tricks import PlayRules, Ruling, ruled_out, ruling, taker
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import calling_order
from calculator.scoring.points import Tenths
from calculator.scoring.rules import STANDARD, Rules


class Trick(NamedTuple):
    """A trick's cards so far, in the order played, and the seat that led it."""

    leader: int
    cards: tuple[Card, ...]

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == SEATS

    @property
    def taker(self) -> int:
        """The seat that takes the trick, or holds it so far."""
        return (self.leader + taker(self.cards)) % SEATS

    def plays(self) -> Iterator[tuple[int, Card, tuple[Card, ...]]]:
        """Each seat with its card, and the cards that lay there before."""
        for place, card in enumerate(self.cards):
            yield (self.leader + place) % SEATS, card, self.cards[:place]


@dataclass(frozen=True)
class CardTable:
    """What everyone can see of a round: its calls by seat, and its cards in the order played.

    A call is None until that seat has called.
    """

    dealer: int
    calls: tuple[int | None, ...] = (None,) * SEATS
    played: tuple[Card, ...] = ()

    @property
    def calling_order(self) -> list[int]:
        return calling_order(self.dealer, SEATS)

    @property
    def heard(self) -> tuple[int, ...]:
        """The calls, with 0 for those still to come."""
        return tuple(call or 0 for call in self.calls)

    @property
    def is_calling(self) -> bool:
        return None in self.calls

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks so far. The last is the one being played, and may be empty."""
        tricks = []
        leader = self.calling_order[0]
        for start in range(0, len(self.played) + 1, SEATS):
            trick = Trick(leader, self.played[start : start + SEATS])
            tricks.append(trick)
            if trick.is_whole:
                leader = trick.taker
        return tuple(tricks)

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def turn(self) -> int:
        """The seat that is to call or to play."""
        if self.is_calling:
            return next(seat for seat in self.calling_order if self.calls[seat] is None)
        return (self.trick.leader + len(self.trick.cards)) % SEATS

    @cached_property
    def won(self) -> tuple[int, ...]:
        """How many tricks each seat has taken."""
        takers = [trick.taker for trick in self.tricks[:-1]]
        return tuple(map(takers.count, range(SEATS)))

    @cached_property
    def spent(self) -> tuple[Cards, ...]:
        """The cards that each seat has played."""
        spent = [0] * SEATS
        for trick in self.tricks:
            for seat, card, _before in trick.plays():
                spent[seat] += card
        return tuple(spent)


@dataclass(frozen=True)
class View:
    """What one seat knows. It is all that a bot is given.

    `hand` has the cards that the seat still holds. `round` is this round's number in the match, and
    `totals` are those before it. Both are optional, and tell a bot whether the match hangs on this
    round.
    """

    seat: int
    hand: Cards
    table: CardTable
    # `rules` are the house rules for scoring, and `play_rules` say which cards may be played.
    rules: Rules = STANDARD
    play_rules: PlayRules = PlayRules()  # noqa: RUF009
    totals: tuple[Tenths, ...] | None = None
    round: int | None = None

    @property
    def others(self) -> list[int]:
        """The other three seats, in the order in which they play after this one."""
        return [(self.seat + step) % SEATS for step in range(1, SEATS)]

    @property
    def unseen(self) -> Cards:
        """The cards that the other three still hold between them."""
        return DECK & ~self.hand & ~sum(self.table.played)

    @property
    def must_call(self) -> bool:
        return self.table.calls[self.seat] is None

    @cached_property
    def ruling(self) -> Ruling:
        """Which cards this seat may play now (`legal`), and why."""
        return ruling(self.hand, self.table.trick.cards, self.play_rules)

    def held_by(self, seat: int) -> int:
        """How many cards a seat still holds."""
        return TRICKS - self.table.spent[seat].bit_count()

    @cached_property
    def lacking(self) -> tuple[Cards, ...]:
        """The cards that each seat has shown that it does not hold.

        They are those that the play rules would have made it play in place of a card that it chose.
        """
        lacking = [0] * SEATS
        for trick in self.table.tricks:
            for seat, card, before in trick.plays():
                if card & lacking[seat]:
                    raise _against_the_rules(seat, card)
                lacking[seat] |= ruled_out(card, before, self.play_rules)
        return tuple(lacking)

    def can_be_dealt(self, cards: Cards, room: list[int]) -> bool:
        """Whether these cards can be shared among the others, with none given a card that it lacks.

        `room` is how many cards each seat takes. By Hall's theorem they can, if every group of
        seats has enough cards to choose from.
        """
        groups = (group for size in (1, 2, 3) for group in combinations(self.others, size))
        return all(self._fits(group, cards, room) for group in groups)

    def _fits(self, group: tuple[int, ...], cards: Cards, room: list[int]) -> bool:
        """Whether the cards that someone in the group may hold are enough to fill all its room."""
        barred = DECK
        for seat in group:
            barred &= self.lacking[seat]
        return (cards & ~barred).bit_count() >= sum(room[seat] for seat in group)

    def check(self) -> None:
        """Refuse a view that no round can lead to, or in which this seat has no move."""
        table = self.table
        if table.played and table.is_calling:
            raise Refusal("no_calls", N_("No card is played until all four have called."))
        count = self.hand.bit_count()
        right = self.held_by(self.seat)
        if not self.hand or count != right:
            problem = N_("The hand has %(count)s cards, where it should have %(right)s to play.")
            raise Refusal("hand_size", problem, field="hand", count=count, right=right)
        if not self.must_call and (table.is_calling or table.turn != self.seat):
            problem = N_("It is the turn of seat %(turn)s, not of seat %(own)s.")
            raise Refusal("out_of_turn", problem, field="seat", turn=table.turn, own=self.seat)
        if withheld := self.hand & self.lacking[self.seat]:
            raise _against_the_rules(self.seat, highest(withheld))
        if not self.can_be_dealt(self.unseen, [self.held_by(seat) for seat in range(SEATS)]):
            problem = N_("Someone has not followed suit or trumped when they had to.")
            raise Refusal("illegal_card", problem, field="played")


def _against_the_rules(seat: int, card: Card) -> Refusal:
    problem = N_("Seat %(number)s had to play the %(card)s earlier, under these play rules.")
    return Refusal(
        "illegal_card", problem, seat=seat, field="played", number=seat, card=NAMES[card]
    )
