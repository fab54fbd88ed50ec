"""The rules of a trick once more, on text and straight from the rule book, to test against."""

import random

from hypothesis import strategies as st

from calculator import bot_move

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PACK = [rank + suit for suit in "SHCD" for rank in RANKS]

play_rules = st.fixed_dictionaries(
    {
        "must_beat": st.booleans(),
        "trumping": st.sampled_from(["winning", "always", "free"]),
        "redeal": st.booleans(),
    }
)


def rank(card):
    return RANKS.index(card[:-1])


def high_first(card):
    return "SHCD".index(card[-1]), -rank(card)


def winner(trick):
    suit = "S" if any(card[-1] == "S" for card in trick) else trick[0][-1]
    return trick.index(max((card for card in trick if card[-1] == suit), key=rank))


def takes(card, trick):
    return winner([*trick, card]) == len(trick)


def legal(hand, trick, rules):
    if not trick:
        return hand
    if following := [card for card in hand if card[-1] == trick[0][-1]]:
        better = [card for card in following if takes(card, trick)]
        return better if rules.get("must_beat") and better else following
    trumping, spades = rules.get("trumping", "winning"), [c for c in hand if c[-1] == "S"]
    if trumping != "free" and (better := [card for card in spades if takes(card, trick)]):
        return better
    return spades if trumping == "always" and spades else hand


class Round:
    """It lets nobody play out of turn, or a card that is not legal."""

    def __init__(self, hands, dealer=3, **more):
        self.hands, self.dealer, self.more = [list(hand) for hand in hands], dealer, more
        self.dealt = [sorted(hand, key=high_first) for hand in hands]
        self.calls, self.played, self.trick, self.won = [None] * 4, [], [], [0] * 4
        self.seat = (dealer + 1) % 4

    @classmethod
    def of(cls, pack, dealer=3, **more):
        return cls([pack[seat::4] for seat in range(4)], dealer, **more)

    @classmethod
    def shuffled(cls, seed, dealer=3, **more):
        return cls.of(random.Random(seed).sample(PACK, len(PACK)), dealer, **more)

    def play_on(self, moves=56, choose=lambda round: bot_move(round.view, "steady")):
        while len(self.moves) < moves:
            self.make(choose(self))
        return self

    @property
    def moves(self):
        calls = (self.calls[(self.dealer + 1 + step) % 4] for step in range(4))
        return [call for call in calls if call is not None] + self.played

    @property
    def for_the_coach(self):
        return {"dealer": self.dealer, "calls": self.calls, "played": self.played, **self.more}

    @property
    def in_a_game(self):
        deal = {"dealer": self.dealer, "hands": self.dealt, "moves": self.moves}
        return deal | {"thrown_in": False, "is_low": False}

    @property
    def view(self):
        seen = {"hand": list(self.hands[self.seat]), "calls": list(self.calls)}
        return {
            "seat": self.seat,
            "dealer": self.dealer,
            "played": list(self.played),
            **seen,
            **self.more,
        }

    @property
    def legal(self):
        return legal(self.hands[self.seat], self.trick, self.more.get("play_rules", {}))

    def make(self, move):
        if None in self.calls:
            self.calls[self.seat] = move
        else:
            assert move in self.legal
            self.hands[self.seat].remove(move)
            self.trick.append(move)
            self.played.append(move)
        self.seat = (self.seat + 1) % 4
        if len(self.trick) == 4:
            self.seat, self.trick = (self.seat + winner(self.trick)) % 4, []
            self.won[self.seat] += 1
