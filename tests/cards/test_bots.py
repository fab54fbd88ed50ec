import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator import Refusal, bot_move
from calculator.cards.bots.guessing import Guesser
from calculator.cards.deck import NAMES, each
from calculator.files.cards import read_view
from tests.cards.referee import PACK, Round, play_rules
from tests.strategies import house_rules

LEVELS = ["easy", "steady", "strong"]
packs = st.integers(0, 10**6).map(lambda seed: random.Random(seed).sample(PACK, 52))


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=25)
@given(packs, st.integers(0, 3), house_rules(4), play_rules, st.integers(1, 6))
def test_under_any_rules_a_bot_calls_and_plays_legally(
    hasty, level, pack, dealer, rules, play, number
):
    round = Round.of(
        pack, dealer, rules=rules, play_rules=play, round=number, totals=[9, 4.2, -3, 9]
    )
    while any(round.hands):
        round.make(bot_move(round.view, level, seed=1))
    allowed = {*range(rules["min_call"], min(rules["max_call"] or 13, 13) + 1)}
    assert set(round.calls) <= allowed | ({0} if rules["nil"] is not None else set())
    assert (sum(round.won), sorted(round.played)) == (13, sorted(PACK))


@pytest.mark.long
@settings(max_examples=40)
@given(packs, play_rules, st.integers(0, 47), st.randoms(use_true_random=False))
def test_every_guess_at_the_hidden_hands_allows_all_that_was_played(pack, play, cards, chance):
    round = Round.of(pack, play_rules=play)
    for call in (2, 3, 4, 9):
        round.make(call)
    spent = [[], [], [], []]
    for _ in range(cards):
        spent[round.seat].append(card := chance.choice(round.legal))
        round.make(card)
    guesser = Guesser(read_view(round.view), random.Random(1))
    for hands in islice(guesser.guesses(), 50):
        dealt = [
            [*map(NAMES.get, each(hand)), *own] for hand, own in zip(hands, spent, strict=True)
        ]
        assert sorted(dealt[round.seat]) == sorted(pack[round.seat :: 4])
        assert (sorted(c for hand in dealt for c in hand), {*map(len, dealt)}) == (
            sorted(PACK),
            {13},
        )
        again = Round(dealt, play_rules=play)
        for move in round.calls + round.played:
            again.make(move)


def view(hand, played="", calls=(3, 3, 3, 3), **more):
    """Of the first trick, with seat 0 leading."""
    seat = len(played.split())
    return {
        "seat": seat,
        "dealer": 3,
        "hand": hand.split(),
        "calls": list(calls),
        "played": played.split(),
        **more,
    }


FAIR = "AS 8S 6S 3S KH 9H 4H AC 10C 7C 2C QD 5D"
POOR = "3S 2S 5H 4H 3H 2H 6C 4C 3C 2C 4D 3D 2D"
UNCALLED = (None,) * 4


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_makes_the_obvious_moves(level):
    def move(*arguments, **more):
        return bot_move(view(*arguments, **more), level, seed=1)

    assert move(" ".join(PACK[:13]), calls=UNCALLED) >= 11
    assert move(POOR, calls=UNCALLED) == 2
    assert move(POOR, calls=UNCALLED, rules={"nil": 5}) == 0
    assert move("AS QS JS 10S QH JH 4H QC JC 3C QD 5D 2D", calls=UNCALLED, rules={"nil": 5}) > 0
    last = view(POOR, calls=(2, 3, 2, None), rules={"min_call_sum": 13}) | {"seat": 3}
    assert bot_move(last, level, seed="\ud800") == 2  # The cards are dealt again.
    assert move(FAIR, calls=UNCALLED) in {3, 4}
    assert move(FAIR, "2H 5H 7H") == "9H"  # The cheapest that wins.
    assert move(FAIR, "AD 2D 3D") == "5D"
    assert move(POOR.replace("5H", "9H"), "5H 6H 7H", (4, 4, 4, 0), rules={"nil": 5}) != "9H"


@pytest.mark.parametrize("level", LEVELS)
def test_bots_reach_the_sum_that_the_table_needs(level):
    round = Round.of(random.Random(1).sample(PACK, 52), rules={"min_call_sum": 30, "max_call": 8})
    for _ in range(4):
        round.make(bot_move(round.view, level, seed=1))
    assert sum(round.calls) >= 30


def test_in_the_last_round_the_strong_bot_calls_what_the_match_needs():
    """The leader will most likely end on 16.6 or a little more, which only a call of 6 beats."""
    hand = "AS KS 8S 6S 3S AH 9H 4H KC 7C 2C QD 5D"
    last = view(hand, calls=(2, 3, 2, None), round=5, totals=[14.6, 0, 0, 11]) | {"seat": 3}
    assert bot_move(last | {"round": 2}, seed=1) <= 5
    assert bot_move(last, seed=1) == 6


@pytest.mark.long
def test_the_same_view_and_seed_give_the_same_move_in_any_order_of_the_hand():
    first = view(FAIR)
    second = first | {"hand": first["hand"][::-1], "totals": [4.1 + 3.2, 0, 0, 0]}
    for level in LEVELS:
        assert [bot_move(first, level, n) for n in range(3)] == [
            bot_move(second, level, n) for n in range(3)
        ]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seat": 4}, "seat must be from 0 to 3"),
        ({"dealer": None}, "“dealer” is missing"),
        ({"hand": ["AS"]}, "has 1 cards, where it should have 13"),
        ({"calls": [3, 3, 3]}, "entries in calls must be 4"),
        ({"calls": [3, 3, 3, 1]}, "from 2 to 13, not 1"),
        ({"calls": [3, 3, 3, "3"]}, "whole number"),
        ({"calls": [3, None, None, None]}, "turn of seat 1"),
        ({"calls": [None, 3, 3, 3], "played": ["2H"]}, "until all four have called"),
        ({"played": ["AS"]}, "AS is there twice"),
        ({"played": ["5D"], "hand": FAIR.split()[:-1]}, "turn of seat 1"),
        ({"played": 0}, "played must be a list"),
        ({"rules": 0}, "rules must be an object"),
        ({"hands": []}, "“hands” is unknown"),
        ({"totals": [1, 2, 3, "x"]}, "must be a number"),
        ({"totals": [1, 2, 3, float("nan")]}, "must be a number"),
        ({"round": 0}, "round must be from 1"),
        ({"rules": "rummy"}, "no preset"),
        ({"rules": [1]}, "rules must be an object"),
        ({"rules": {"min_call": 14}}, "lowest call"),
        (
            {"dealer": 2, "hand": FAIR.split()[:-1], "played": ["AH", "5D", "2H", "3H", "2D"]},
            "Seat 0 had to play",
        ),
    ],
)
def test_a_view_that_cannot_be_is_refused_with_its_cause(change, words):
    with pytest.raises(Refusal, match=words):
        bot_move(view(FAIR) | change)


def test_three_players_cannot_all_lack_a_suit_that_is_still_out():
    hand = [card for card in FAIR.split() if card != "AC"]
    with pytest.raises(Refusal, match="not followed suit"):
        bot_move(view(FAIR) | {"hand": hand, "played": ["AC", "2S", "4S", "5S", "2H"]})


@pytest.mark.parametrize("arguments", [(None,), (view(FAIR), "expert"), (view(FAIR), "easy", [1])])
def test_so_is_any_other_bad_argument(arguments):
    with pytest.raises(Refusal):
        bot_move(*arguments)
