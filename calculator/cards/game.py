"""A practice game: a seed for the deals and the moves so far. The rest is derived.

The match is not here but on the score sheet, which a player may edit like any other. Each deal
takes its dealer from the sheet as it begins, and lands in the sheet's next round as it ends.
"""

from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Self

from calculator.cards import bots
from calculator.cards.deck import SEATS, TRICKS, Cards, dealt
from calculator.cards.tricks import PlayRules
from calculator.cards.view import Table, View
from calculator.game.errors import N_, Refusal
from calculator.game.match import Round, check_round_count
from calculator.game.points import Tenths
from calculator.game.result import Result
from calculator.game.rules import Rules

PLAYER = 0  # The seat of the one who is no bot.


@dataclass(frozen=True)
class SheetState:
    """What a game needs to know of its score sheet, by the game's own seats."""

    rules: Rules
    round: int  # The next one.
    dealer: int
    totals: tuple[Tenths, ...]

    @classmethod
    def of(cls, result: Result) -> Self:
        number = result.next.round if result.next else len(result.rounds)
        return cls(result.match.rules, number, result.match.dealer(number), result.totals)


@dataclass(frozen=True)
class Deal:
    """`moves` are the four calls and then the cards, in order. `shuffle` says which cards."""

    round: int
    dealer: int
    shuffle: int
    moves: tuple[int, ...] = ()
    thrown_in: int = 0  # Shuffles before this one, under the play rule `redeal`.
    is_low: bool = False  # Its calls added up to too little, so it was not played.

    @property
    def table(self) -> Table:
        calls = dict(zip(Table(self.dealer).calling_order, self.moves, strict=False))
        return Table(self.dealer, tuple(map(calls.get, range(SEATS))), self.moves[SEATS:])

    @property
    def is_played_out(self) -> bool:
        return len(self.moves) == SEATS + SEATS * TRICKS

    @property
    def is_over(self) -> bool:
        return self.is_low or self.is_played_out

    def as_a_round(self, rules: Rules) -> Round | None:
        """What it puts on the sheet, if anything."""
        calls = self.table.heard
        if self.is_played_out:
            return Round(calls, self.table.won)
        return Round(calls) if self.is_low and rules.low_round == "award" else None

    def fits(self, rules: Rules) -> bool:
        """Whether its calls still stand, as the sheet's rules may have been changed since."""
        calls = self.moves[:SEATS]
        is_low = len(calls) == SEATS and rules.is_low(calls)
        return set(calls) <= set(rules.playable_calls(TRICKS)) and is_low == self.is_low

    def up_to(self, moves: int) -> Self:
        return replace(self, moves=self.moves[:moves], is_low=False)

    @property
    def own_moves(self) -> list[int]:
        """The positions of the player's."""
        table = self.table
        seats = table.calling_order + [s for trick in table.tricks for s, _, _ in trick.plays()]
        return [n for n, seat in enumerate(seats[: len(self.moves)]) if seat == PLAYER]


def not_now() -> Refusal:
    return Refusal("out_of_turn", N_("That is not the move to make now."))


@dataclass(frozen=True)
class Game:
    """It rests when it is the player's turn, or when the last deal is over."""

    seed: str
    level: bots.Level
    play_rules: PlayRules
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def shown(self) -> list[Deal]:
        """The deals whose cards may all be seen."""
        return [deal for deal in self.deals if deal.is_over]

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        """As they were dealt."""
        return dealt(f"{self.seed} {deal.shuffle}")

    def view(self, seat: int, sheet: SheetState) -> View:
        table = self.deal.table
        hand = self.hands(self.deal)[seat] & ~table.spent[seat]
        return View(seat, hand, table, sheet.rules, self.play_rules, sheet.totals, sheet.round)

    def chance(self) -> Random:
        """For a bot or a hint. After a move is taken back, the same choice gets the same answer."""
        return Random(f"{self.seed} bots {self.deal.shuffle} {len(self.deal.moves)}")

    def waits_for_a_move(self, sheet: SheetState) -> bool:
        return bool(self.deals) and not self.deal.is_over and self.deal.fits(sheet.rules)

    def afresh(self, seed: str) -> Self:
        return replace(self, seed=seed, deals=())

    def _with(self, deal: Deal) -> Self:
        return replace(self, deals=(*self.deals[:-1], deal))

    def _after(self, move: int, sheet: SheetState) -> Self:
        moves = (*self.deal.moves, move)
        is_low = len(moves) == SEATS and sheet.rules.is_low(moves)
        return self._with(replace(self.deal, round=sheet.round, moves=moves, is_low=is_low))

    def dealt_again(self, sheet: SheetState) -> Self:
        if self.waits_for_a_move(sheet):
            raise not_now()
        check_round_count(sheet.round)
        first = self.deal.shuffle + 1 if self.deals else 0
        deals = (Deal(sheet.round, sheet.dealer, first + n, thrown_in=n) for n in count())
        good = next(d for d in deals if not any(map(self.play_rules.throws_in, self.hands(d))))
        # A round that has been taken off the sheet is played again, and its cards go.
        kept = (deal for deal in self.deals if deal.is_played_out and deal.round < sheet.round)
        return replace(self, deals=(*kept, good))

    def called(self, call: int, sheet: SheetState) -> Self:
        if not self.waits_for_a_move(sheet) or not self.deal.table.is_calling:
            raise not_now()
        if call not in (calls := sheet.rules.playable_calls(TRICKS)):
            problem = N_("That call is not allowed here. The calls are: %(calls)s.")
            raise Refusal("calls_out_of_range", problem, calls=", ".join(map(str, calls)))
        return self._after(call, sheet)

    def played(self, card: int, sheet: SheetState) -> Self:
        if not self.waits_for_a_move(sheet) or self.deal.table.is_calling:
            raise not_now()
        if not card & self.view(PLAYER, sheet).ruling.legal:
            raise Refusal("illegal_card", N_("That card cannot be played now."))
        return self._after(card, sheet)

    def taken_back(self) -> Self:
        """The player's last move, with the bots' answers. A deal that is over has been shown."""
        if not self.deals or self.deal.is_over or not (own := self.deal.own_moves):
            raise Refusal("nothing_to_undo", N_("There is nothing to undo."))
        return self._with(self.deal.up_to(own[-1]))

    @property
    def waits_for_a_bot(self) -> bool:
        return not self.deal.is_over and self.deal.table.turn != PLAYER

    def with_a_bots_move(self, sheet: SheetState) -> Self:
        view = self.view(self.deal.table.turn, sheet)
        return self._after(bots.move(view, self.level, self.chance()), sheet)

    def answered(self, sheet: SheetState) -> Self:
        """With the bots' moves, up to the player's next."""
        game = self
        while game.waits_for_a_bot:
            game = game.with_a_bots_move(sheet)
        return game
