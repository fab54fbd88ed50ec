import random

import pytest

from calculator import Refusal, bot_move, review_deal
from calculator.cards.coach import Fault, Mistake, Outlook, fault_of
from calculator.cards.deck import BY_NAME
from calculator.files.cards import good_choice_data, read_review, read_view
from calculator.wording.advice import explained
from tests.cards import referee
from tests.cards.referee import PACK, Round
from tests.helpers import mostly_long

# Two sure tricks, and little else.
TWO_ACES = "2S 4S AH 3H 4H 5H AC 3C 5C 7C 2D 4D 6D"


def dealt_around(own, seat, also=""):
    """The seat before it also holds these cards."""
    own, also = own.split(), also.split()
    rest = random.Random(1).sample(others := [c for c in PACK if c not in own + also], len(others))
    hands = [rest[:13], rest[13:26], rest[26:] + also, own]
    return Round([hands[(n - seat + 3) % 4] for n in range(4)])


def test_six_called_on_a_hand_worth_two_is_the_costliest_mistake():
    round = dealt_around(TWO_ACES, 0)
    round.make(6)
    first, *_rest = mistakes = review_deal(round.play_on().for_the_coach, 0)
    assert list(first) == ["turn", "made", "better", "cost", "reason"]
    assert (first["turn"], first["made"], first["better"]) == (None, 6, 2)
    assert 6 < first["cost"] < 8.5  # From −6 to about 2.
    assert "a call of 6 about 0 times in 100" in first["reason"]
    assert mistakes == review_deal(round.for_the_coach, 0)


def ducking_a_king():
    """Seat 1 has called 2, and lets the first trick go to the king of hearts."""
    round = dealt_around(TWO_ACES, 1, also="KH").play_on(4)
    for card in ("KH", "3H"):
        round.make(card)
    return round


def test_ducking_a_king_while_holding_the_ace_is_named():
    mistakes = review_deal(ducking_a_king().play_on().for_the_coach, 1)
    (found,) = (each for each in mistakes if each["turn"] == 1)
    assert (found["made"], found["better"]) == ("3H", "AH")
    assert found["reason"].replace("\ufe0e", "").startswith("The 3♥ leaves the trick to the K♥")


@pytest.mark.long
def test_the_hidden_cards_change_no_judgement():
    chance, one = random.Random(2), ducking_a_king()
    hidden = chance.sample(one.hands[2] + one.hands[3], 26)
    other = Round([*one.dealt[:2], hidden[:13], hidden[13:]])
    for move in one.moves:
        other.make(move)
    early = [
        [each for each in review_deal(round.play_on().for_the_coach, 1) if (each["turn"] or 0) < 2]
        for round in (one, other)
    ]
    assert early[0] == early[1] != []


@pytest.mark.long
@pytest.mark.parametrize("seed", mostly_long(range(4)))
def test_a_deal_that_the_strong_bot_played_has_no_mistake(seed):
    def choose(round):
        return bot_move(round.view, "strong" if round.seat == seed else "steady", 1)

    assert review_deal(Round.shuffled(seed).play_on(choose=choose).for_the_coach, seed) == []


@pytest.mark.long
@pytest.mark.parametrize("seed", mostly_long(range(4)))
def test_a_mistake_is_the_seats_own_choice_and_the_better_card_was_legal(seed):
    chance, choices = random.Random(seed), {}
    round = Round.shuffled(seed, seed, play_rules={"must_beat": seed % 2 == 1}).play_on(4)

    def choose(round):
        choices[len(round.played)] = round.seat, list(round.legal)
        return chance.choice(round.legal)

    deal = round.play_on(choose=choose).for_the_coach
    reviews = {seat: review_deal(deal, seat) for seat in range(4)}
    assert sum(map(len, reviews.values())) > 1
    for seat, mistakes in reviews.items():
        assert mistakes == sorted(mistakes, key=lambda each: -each["cost"])
        for turn, made, better, cost, _reason in (each.values() for each in mistakes):
            if turn is not None:
                assert (choices[turn][0], round.played[turn], cost > 0) == (seat, made, True)
                assert better in set(choices[turn][1]) - {made}


def is_true(fault, card, better, round):
    """Checked with all four hands in sight."""
    trick, suit, own = round.trick, card[-1], round.hands[round.seat]
    holds, would_hold = referee.takes(card, trick), referee.takes(better, trick)
    behind = [round.hands[(round.seat + n) % 4] for n in range(1, 4 - len(trick))]
    out = [c for hand in round.hands if hand is not own for c in hand if c[-1] == suit]
    return {
        Fault.ONE_TOO_MANY: holds and round.won[round.seat] == round.calls[round.seat] + 1,
        Fault.PASSED_UP: not holds and would_hold,
        Fault.THROWN_AWAY: not holds,
        Fault.OVERPAID: would_hold and referee.rank(better) < referee.rank(card),
        Fault.TRUMPABLE: any(all(c[-1] != suit for c in hand) for hand in behind),
        Fault.EXPOSED: behind and any(referee.rank(c) > referee.rank(card) for c in out),
        Fault.SPENT_A_SPADE: not trick and suit == "S",
    }[fault]


@pytest.mark.long
def test_whatever_is_said_against_a_card_is_true():
    seen = set()
    for seed in range(15):
        round = Round.shuffled(seed, rules={"too_many": "two_over"})
        for done in range(4, 56):
            view = read_view(round.play_on(done).view)
            for card, better in ((a, b) for a in round.legal for b in round.legal if a != b):
                if fault := fault_of(BY_NAME[card], BY_NAME[better], view):
                    seen.add(fault)
                    assert is_true(fault, card, better, round), (fault, card, better, round.view)
    assert seen == set(Fault)


WHOLE = ducking_a_king().play_on().for_the_coach


@pytest.mark.parametrize(
    ("wrong", "seat", "code"),
    [
        ({"played": WHOLE["played"][:51]}, 0, "wrong_length"),
        ({"played": ["AS", "AS", *WHOLE["played"][2:]]}, 0, "same_card"),
        ({"calls": [1, 2, 3, 4]}, 0, "calls_out_of_range"),
        ({"calls": [None, 2, 3, 4]}, 0, "no_calls"),
        ({"calls": [2] * 4, "rules": {"min_call_sum": 10}}, 0, "low_round"),
        ({"play_rules": {"must_beat": True}}, 0, "illegal_card"),
        ({}, 4, "out_of_range"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_reason(wrong, seat, code):
    with pytest.raises(Refusal) as refused:
        review_deal(WHOLE | wrong, seat)
    assert refused.value.code == code


def test_the_reason_for_a_better_card_is_not_true_of_the_played_one_too():
    """Leading either spade makes the others spend one, so that is no reason to prefer the 5."""
    hand = "10S 5S AH 3H 4H 5H AC 3C 5C 7C 2D 4D 6D"
    view = read_view(dealt_around(hand, 0).play_on(4).view)
    mistake = Mistake(0, view, Outlook(BY_NAME["10S"], 0.5, 1), Outlook(BY_NAME["5S"], 0.5, 1), 0.4)
    said = explained(mistake).replace("\ufe0e", "")
    assert said == "Play the 5♠. It keeps your 10♠ for a later trick."


def test_taking_a_king_with_the_ace_can_be_praised_and_ducking_it_is_not():
    def praised(card):
        round = dealt_around("2S 3S AH 3H 4H 5H AC 3C 5C 7C 2D 4D 6D", 1, also="KH").play_on(4)
        for move in ("KH", card):
            round.make(move)
        _mistakes, good = read_review(round.play_on().for_the_coach, 1, 0).findings()
        return good and good_choice_data(good)

    taken = praised("AH")
    assert (taken["turn"], taken["made"], taken["next_best"][-1]) == (1, "AH", "H")
    assert taken["gain"] > 0.25
    assert (praised("3H") or {}).get("turn") != 1
