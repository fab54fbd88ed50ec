"""All that one player may know of a round."""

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
    leader: int
    cards: tuple[Card, ...]

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == SEATS

    @property
    def taker(self) -> int:
        """The seat that takes it, or holds it so far."""
        return (self.leader + taker(self.cards)) % SEATS

    def plays(self) -> Iterator[tuple[int, Card, tuple[Card, ...]]]:
        """Each seat with its card, and the cards that lay there before."""
        for place, card in enumerate(self.cards):
            yield (self.leader + place) % SEATS, card, self.cards[:place]


@dataclass(frozen=True)
class CardTable:
    """What everyone can see of a round: its calls by seat, and its cards in the order played."""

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
        """The last is the one being played, and may be empty."""
        tricks, leader = [], self.calling_order[0]
        for start in range(0, len(self.played) + 1, SEATS):
            tricks.append(trick := Trick(leader, self.played[start : start + SEATS]))
            leader = trick.taker if trick.is_whole else leader
        return tuple(tricks)

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def turn(self) -> int:
        if self.is_calling:
            return next(seat for seat in self.calling_order if self.calls[seat] is None)
        return (self.trick.leader + len(self.trick.cards)) % SEATS

    @cached_property
    def won(self) -> tuple[int, ...]:
        takers = [trick.taker for trick in self.tricks[:-1]]
        return tuple(map(takers.count, range(SEATS)))

    @cached_property
    def spent(self) -> tuple[Cards, ...]:
        """The cards that each seat has played."""
        plays = [play for trick in self.tricks for play in trick.plays()]
        return tuple(sum(card for by, card, _ in plays if by == seat) for seat in range(SEATS))


@dataclass(frozen=True)
class View:
    """`totals` are those before this `round`. It is all that a bot is given."""

    seat: int
    hand: Cards
    table: CardTable
    rules: Rules = STANDARD
    play_rules: PlayRules = PlayRules()  # noqa: RUF009
    totals: tuple[Tenths, ...] | None = None
    round: int | None = None

    @property
    def others(self) -> list[int]:
        return [(self.seat + step) % SEATS for step in range(1, SEATS)]

    @property
    def unseen(self) -> Cards:
        return DECK & ~self.hand & ~sum(self.table.played)

    @property
    def must_call(self) -> bool:
        return self.table.calls[self.seat] is None

    @cached_property
    def ruling(self) -> Ruling:
        return ruling(self.hand, self.table.trick.cards, self.play_rules)

    def held_by(self, seat: int) -> int:
        return TRICKS - self.table.spent[seat].bit_count()

    @cached_property
    def lacking(self) -> tuple[Cards, ...]:
        """What each seat has shown that it does not hold, by not following or not trumping."""
        lacking = [0] * SEATS
        for trick in self.table.tricks:
            for seat, card, before in trick.plays():
                if card & lacking[seat]:
                    raise _against_the_rules(seat, card)
                lacking[seat] |= ruled_out(card, before, self.play_rules)
        return tuple(lacking)

    def can_be_dealt(self, cards: Cards, room: list[int]) -> bool:
        """Whether the others, each with so much room, can hold these cards (Hall's theorem)."""
        groups = (group for size in (1, 2, 3) for group in combinations(self.others, size))
        return all(self._fits(group, cards, room) for group in groups)

    def _fits(self, group: tuple[int, ...], cards: Cards, room: list[int]) -> bool:
        barred = DECK
        for seat in group:
            barred &= self.lacking[seat]
        return (cards & ~barred).bit_count() >= sum(room[seat] for seat in group)

    def check(self) -> None:
        """Refuse a view that no round can lead to, or in which this seat has no move."""
        table = self.table
        if table.played and table.is_calling:
            raise Refusal("no_calls", N_("No card is played until all four have called."))
        if not self.hand or self.hand.bit_count() != self.held_by(self.seat):
            problem = N_("The hand has %(count)s cards, where it should have %(right)s to play.")
            count, right = self.hand.bit_count(), self.held_by(self.seat)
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
