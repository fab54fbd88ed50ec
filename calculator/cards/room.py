"""A room: people in different places who play one match, with cards that the server deals.

A `Room` holds every hand, so it must never be sent to anyone. `Room.seen_by` makes all that one
seat may know of it.

A deal is one round's hands and moves. Its moves are the four calls, and then the cards. A card is
one bit, and a set of cards is one number (see `deck`). A deal is *low* if its calls add up to too
little for it to be played. The *step* is the number of moves made in the match so far. A
*stand-in* is a bot that plays for a person who has gone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random, SystemRandom
from typing import Self

from calculator.cards.bots import Level
from calculator.cards.deck import DECK, SEATS, TRICKS, each
from calculator.cards.game import MOST_DEALS, Deal
from calculator.cards.tricks import PlayRules, is_thrown_in
from calculator.cards.view import CardTable, View
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import MOST_ROUNDS, Match, Round, same_name
from calculator.scoring.result import Result, score
from calculator.scoring.rules import Rules
from calculator.scoring.text import LONGEST_NAME, name_key, tidy

OWNER = 0  # The seat of whoever opened the room.
CHANCE: Random = SystemRandom()  # Nobody can work out a shuffle from the ones before it.


@dataclass(frozen=True)
class Player:
    name: str
    is_bot: bool = False  # Whether a bot has filled the seat, as nobody took it.
    has_a_stand_in: bool = False
    # How many of the seat's moves its person has made, and how many a bot has.
    own_moves: int = 0
    bot_moves: int = 0

    @property
    def is_played_by_a_bot(self) -> bool:
        return self.is_bot or self.has_a_stand_in

    @property
    def has_played_in_person(self) -> bool:
        """Whether a person has made most of the seat's moves, if it has made any."""
        return not self.is_bot and (self.own_moves > self.bot_moves or not self.bot_moves)


@dataclass(frozen=True)
class Seen:
    """All that one seat may know of a room."""

    seat: int
    players: tuple[Player, ...]
    rules: Rules
    play_rules: PlayRules
    level: Level
    step: int
    view: View | None  # The seat's own hand, and the table. It is None unless a deal is in play.
    was_thrown_in: bool  # Whether the deal in play replaced one with a hand too poor to play.
    past_deals: tuple[Deal, ...]

    @property
    def turn(self) -> int | None:
        return self.view.table.turn if self.view else None

    @property
    def legal(self) -> list[int]:
        """The moves that the seat may make now."""
        if not self.view or self.turn != self.seat:
            return []
        if self.view.must_call:
            return self.rules.playable_calls(TRICKS)
        return list(each(self.view.ruling.legal))


def new_deal(dealer: int, rules: PlayRules, *, thrown_in: bool = False) -> Deal:
    """Shuffle and deal, and do so again for as long as the rules throw a hand in as too poor."""
    cards = list(each(DECK))
    CHANCE.shuffle(cards)
    hands = tuple(sum(cards[seat::SEATS]) for seat in range(SEATS))
    if any(is_thrown_in(hand, rules) for hand in hands):
        return new_deal(dealer, rules, thrown_in=True)
    return Deal(dealer, hands, thrown_in=thrown_in)


def _is_dealt_again(deal: Deal, rules: Rules) -> bool:
    return deal.is_low and rules.low_round == "redeal"


@lru_cache(4096)
def _round_of(deal: Deal) -> Round:
    """The round that a deal with all its calls puts on the score sheet."""
    table = deal.table
    return Round(table.heard, table.won if deal.is_played_out else None)


@lru_cache(1024)
def _scored(names: tuple[str, ...], dealer: int, rules: Rules, rounds: tuple[Round, ...]) -> Result:
    """Score a sheet. It is cached, as the sheet stays the same through most moves."""
    return score(Match(names, dealer, rules, rounds))


@dataclass(frozen=True)
class Room:
    """A room has no deals until it starts. Its last deal is in play until the match is over."""

    rules: Rules
    play_rules: PlayRules
    players: tuple[Player, ...] = ()
    level: Level = "steady"
    deals: tuple[Deal, ...] = ()

    def __post_init__(self) -> None:
        if self.rules.stake:
            raise Refusal("room_stake", N_("A room is not played for a stake."), field="stake")
        if not self.rules.rounds and not self.rules.target_score:
            problem = N_("A room's match must end. Give it a number of rounds, or a target.")
            raise Refusal("no_end", problem, field="rounds")
        self.rules.check_playable(SEATS)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def step(self) -> int:
        return sum(len(deal.moves) for deal in self.deals)

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds of the score sheet. A round is there once all four have called."""
        called = (deal for deal in self.deals if len(deal.moves) >= SEATS)
        return tuple(_round_of(deal) for deal in called if not _is_dealt_again(deal, self.rules))

    @property
    def result(self) -> Result:
        """The score of a room that has started."""
        return _scored(self.names, self.deals[0].dealer, self.rules, self.rounds)

    @property
    def is_practice(self) -> bool:
        return not all(player.has_played_in_person for player in self.players)

    @cached_property
    def table(self) -> CardTable | None:
        """What everyone can see of the deal in play, if there is one."""
        return self.deals[-1].table if self.deals and not self.deals[-1].is_over else None

    def seen_by(self, seat: int, *, is_stopped: bool = False) -> Seen:
        """Make all that a seat may know. If the match `is_stopped`, no deal is in play."""
        view = None
        if self.table and not is_stopped:
            upcoming = self.result.next
            assert upcoming
            hand = self.deals[-1].hands[seat] & ~sum(self.table.played)
            terms = (self.rules, self.play_rules, self.result.totals, upcoming.round)
            view = View(seat, hand, self.table, *terms)
        past = (self._as_shown_to(seat, deal) for deal in self.deals if deal.is_over)
        return Seen(
            seat,
            self.players,
            self.rules,
            self.play_rules,
            self.level,
            self.step,
            view,
            was_thrown_in=bool(view) and self.deals[-1].thrown_in,
            past_deals=tuple(past),
        )

    def _as_shown_to(self, seat: int, deal: Deal) -> Deal:
        """A deal that is over. If its round was dealt again, the other hands stay hidden."""
        if not _is_dealt_again(deal, self.rules):
            return deal
        hands = (hand if owner == seat else 0 for owner, hand in enumerate(deal.hands))
        return replace(deal, hands=tuple(hands))

    def check_has_not_started(self) -> None:
        if self.deals:
            raise Refusal("room_started", N_("This room's match has started."))

    def with_person(self, typed_name: str) -> Self:
        """The room with one more person, in the next seat."""
        self.check_has_not_started()
        if len(self.players) == SEATS:
            raise Refusal("room_full", N_("All four seats of this room are taken."))
        name = tidy(typed_name, LONGEST_NAME, field="name")
        if not name:
            raise Refusal("no_name", N_("Type your name."), field="name")
        if name_key(name) in map(name_key, self.names):
            raise same_name(name, field="name")
        return replace(self, players=(*self.players, Player(name)))

    def without(self, seat: int) -> Self:
        """The room with a seat freed. Those who came later move up."""
        self.check_has_not_started()
        if seat == OWNER or seat >= len(self.players):
            raise Refusal("not_a_guest", N_("Only a friend's seat can be freed."), field="seat")
        return replace(self, players=self.players[:seat] + self.players[seat + 1 :])

    def started(self, level: Level, bot_names: Sequence[str]) -> Self:
        """The room with bots in its empty seats, and its first deal. The owner calls first."""
        taken = set(map(name_key, self.names))
        bots = (Player(name, is_bot=True) for name in bot_names if name_key(name) not in taken)
        players = (*self.players, *bots)[:SEATS]
        first_deal = new_deal(SEATS - 1, self.play_rules)
        return replace(self, players=players, level=level, deals=(first_deal,))

    def rematch(self, dealer: int) -> Self:
        """A room that has just started, with the same people, bots and rules."""
        players = tuple(Player(player.name, player.is_bot) for player in self.players)
        return replace(self, players=players, deals=(new_deal(dealer, self.play_rules),))

    def _with_player(self, seat: int, player: Player) -> Self:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_stand_in(self, seat: int, has_one: bool) -> Self:
        return self._with_player(seat, replace(self.players[seat], has_a_stand_in=has_one))

    def move_at(self, step: int) -> tuple[int, bool, int] | None:
        """The move that answered a step, if any has: its seat, whether it was a call, and it."""
        for deal in self.deals:
            if 0 <= step < len(deal.moves):
                before = replace(deal, moves=deal.moves[:step])
                return before.table.turn, step < SEATS, deal.moves[step]
            step -= len(deal.moves)
        return None

    def after(self, move: int, *, by_a_bot: bool) -> Self:
        """The room after a legal move. The last move of a round also deals the next."""
        assert self.table
        mover = self.players[self.table.turn]
        if by_a_bot:
            mover = replace(mover, bot_moves=mover.bot_moves + 1)
        else:  # Whoever moves is back at the table.
            mover = replace(mover, own_moves=mover.own_moves + 1, has_a_stand_in=False)
        moves = (*self.deals[-1].moves, move)
        is_low = len(moves) == SEATS and self.rules.is_low(moves)
        deal = replace(self.deals[-1], moves=moves, is_low=is_low)
        room = replace(self._with_player(self.table.turn, mover), deals=(*self.deals[:-1], deal))
        return room._dealt_again() if deal.is_over else room

    def _dealt_again(self) -> Self:
        """The room with a new deal, unless its match is over or as long as a match can be."""
        upcoming = self.result.next
        if not upcoming or upcoming.round > MOST_ROUNDS or len(self.deals) == MOST_DEALS:
            return self
        return replace(self, deals=(*self.deals, new_deal(upcoming.dealer, self.play_rules)))
