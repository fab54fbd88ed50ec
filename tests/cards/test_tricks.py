import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator import Refusal, legal_cards, trick_winner
from tests.cards import referee
from tests.helpers import ROOT

CASES = json.loads((ROOT / "tests/cases/tricks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases(case):
    if "winner" in case:
        assert trick_winner(case["trick"]) == case["winner"]
    else:
        assert legal_cards(case["hand"], case["trick"], case["play_rules"]) == case["legal"]


@pytest.mark.long
@settings(max_examples=500)
@given(st.permutations(referee.PACK), st.integers(1, 13), st.integers(0, 3), referee.play_rules)
def test_any_trick_goes_by_the_rule_book(pack, held, lying, rules):
    hand, trick = pack[:held], pack[13 : 13 + lying]
    assert legal_cards(hand, trick, rules) == referee.legal(hand, trick, rules)
    assert trick_winner(pack[: lying + 1]) == referee.winner(pack[: lying + 1])


def test_cards_come_back_as_they_were_given():
    assert legal_cards(("ah", "2S", "10h"), ("KH",)) == ["ah", "10h"]


@pytest.mark.parametrize(
    ("hand", "trick", "rules", "words"),
    [
        (["1S"], [], None, "“1S” is no card"),
        ([14], [], None, "“14” is no card"),
        ("AS", [], None, "hand must be a list"),
        ([], ["AS"], None, "entries in hand must be 1–13, not 0"),
        (referee.PACK[:14], [], None, "not 14"),
        (["AS"], ["2H", "3H", "4H", "5H"], None, "entries in trick must be 0–3"),
        (["AS", "as"], [], None, "AS is there twice"),
        (["AS"], ["AS"], None, "AS is there twice"),
        (["AS"], [], {"trump": "free"}, "no rule called “trump”"),
        (["AS"], [], {"trumping": "never"}, "winning, always, free"),
        (["AS"], [], {"must_beat": 1}, "false, true"),
        (["AS"], [], {"must_beat": 1.0}, "false, true"),
        (["AS"], [], "free", "play_rules must be an object"),
    ],
)
def test_bad_input_is_refused_with_its_cause(hand, trick, rules, words):
    with pytest.raises(Refusal, match=words):
        legal_cards(hand, trick, rules)


@pytest.mark.parametrize("trick", [[], ["AS", "AS"], referee.PACK[:5], None])
def test_what_is_no_trick_has_no_winner(trick):
    with pytest.raises(Refusal):
        trick_winner(trick)
