"""A practice game as it is stored: each deal's hands and moves. A phone deals and plays it.

The match is not here but on the score sheet, which a player may edit like any other.

A card is one bit, and a set of cards is one number (see `deck`). So `hand ^ card` takes a card out
of a hand.
"""

from dataclasses import dataclass, replace
from typing import Self

from calculator.cards.bots import Level
from calculator.cards.deck import NAMES, SEATS, TRICKS, Cards
from calculator.cards.tricks import PlayRules, ruling
from calculator.cards.view import CardTable
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import MOST_ROUNDS

# There is room for two phones' deals, and for some that put no round on the score sheet.
MOST_DEALS = 3 * MOST_ROUNDS


@dataclass(frozen=True)
class Deal:
    """One round's cards.

    `hands` are as they were dealt, by seat. `moves` are the four calls and then the cards, in
    order.
    """

    dealer: int
    hands: tuple[Cards, ...]
    moves: tuple[int, ...] = ()
    # Whether the cards were shuffled again for this deal, as a hand had been too poor to play.
    thrown_in: bool = False
    is_low: bool = False  # Whether it went unplayed, as its calls added up to too little.

    @property
    def table(self) -> CardTable:
        """What everyone can see of the deal after its moves so far."""
        callers = CardTable(self.dealer).calling_order
        call_by_seat = dict(zip(callers, self.moves, strict=False))
        calls = tuple(call_by_seat.get(seat) for seat in range(SEATS))
        return CardTable(self.dealer, calls, played=self.moves[SEATS:])

    @property
    def is_played_out(self) -> bool:
        return len(self.moves) == SEATS + SEATS * TRICKS

    @property
    def is_over(self) -> bool:
        return self.is_low or self.is_played_out

    def check(self, rules: PlayRules) -> None:
        """Refuse a card that its seat did not hold, or was not allowed to play."""
        hands = list(self.hands)
        for number, trick in enumerate(self.table.tricks, 1):
            # `before` is the cards that already lay in the trick.
            for seat, card, before in trick.plays():
                if not card & ruling(hands[seat], before, rules).legal:
                    raise Refusal(
                        "illegal_card",
                        N_("In trick %(trick)s, seat %(number)s may not play the %(card)s."),
                        seat=seat,
                        field="played",
                        trick=number,
                        number=seat,
                        card=NAMES[card],
                    )
                hands[seat] ^= card


@dataclass(frozen=True)
class Game:
    """One person's game against three bots of one `level`. Seat 0 is the person's.

    `players` has the id that each seat's player has on the score sheet, where seats can move.
    """

    level: Level
    play_rules: PlayRules
    players: tuple[int, ...] = tuple(range(SEATS))
    deals: tuple[Deal, ...] = ()

    def joined(self, other: Self) -> Self:
        """Join two copies of a game that were played on apart, on two phones.

        Every deal that either has finished is kept. Of the deals in play, the one that has got
        further goes on.
        """
        both = list(dict.fromkeys([*self.deals, *other.deals]))
        kept = [deal for deal in both if deal.is_over]
        finished_hands = {deal.hands for deal in kept}
        in_play = [deal for deal in both if deal.hands not in finished_hands]
        if in_play:
            kept.append(max(in_play, key=lambda deal: len(deal.moves)))
        return replace(self, deals=tuple(kept))
