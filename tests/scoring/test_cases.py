import pytest

from calculator import Refusal, preset, score_call, score_match
from tests.helpers import CASES, REFUSALS, WORKED


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_match_has_its_result(case):
    assert score_match(case["match"]) == case["result"]


@pytest.mark.parametrize("case", REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_cause(case):
    with pytest.raises(Refusal) as caught:
        score_match(case["match"])
    for words in case["message_mentions"]:
        assert words.lower() in str(caught.value).lower()


@pytest.mark.parametrize(
    ("call", "tricks", "rules", "points"),
    [
        (4, 4, "standard", 4.0),
        (4, 6, "standard", 4.2),
        (4, 3, "standard", -4.0),
        (2, 8, "standard", 2.6),
        (13, 13, "standard", 13.0),
        (1, 11, "fixed-five", 2.0),
        (8, 9, "call-bridge", 13.0),
        (8, 10, "call-bridge", -8.0),
        (5, 3, {"miss": "shortfall"}, -2.0),
        (3, 5, {"miss": "shortfall", "too_many": "two_over"}, -3.0),
        (3, 5, {"overtrick": 0.5}, 4.0),
        (0, 0, {"nil": 5}, 5.0),
        (0, 1, {"nil": 2.5}, -2.5),
        (3, 4, {"exact_under": 100}, -3.0),
    ],
)
def test_one_call_scores_as_the_rules_say(call, tricks, rules, points):
    assert score_call(call, tricks, rules) == points


@pytest.mark.parametrize(("call", "tricks"), [(1, 3), (14, 3), (4, 14), (4, -1), (2.5, 3)])
def test_one_impossible_call_is_refused(call, tricks):
    with pytest.raises(Refusal):
        score_call(call, tricks)


def test_a_match_can_be_rescored_under_a_preset():
    assert preset("call-bridge")["max_call"] == 12
    assert score_match(WORKED, "call-bridge")["totals"] == [12.0, 0.0, -3.0, 8.0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": ["A", "B"]}, "three, four or five"),
        ({"players": ["A", "B", "C", "x" * 41]}, "40 characters"),
        ({"players": ["A", "B", "C", "\u200b "]}, "Player 4 needs a name"),
        ({"players": ["A", "B", "C", "\x1b[2J"]}, "control character"),
        ({"players": ["A", "B", "C", "\ud800"]}, "control character"),
        ({"players": ["A", "B", "STRASSE", "straße"]}, "Two players"),
        ({"players": ["A", "B", "C", 4]}, "text"),
        ({"title": "x" * 121}, "120 characters"),
        ({"titel": "x"}, "titel"),
        ({"played_on": "01/02/2026"}, "2026-01-02 or 2026-02-01"),
        ({"played_on": "2026-02-30"}, "not a date"),
        ({"stopped": 1}, "true or false"),
        ({"rounds": [{"calls": [2, 2, 2, 2]}] * 201}, "200 rounds"),
        ({"rounds": [{"calls": [2, 2, 2, 10**5000]}]}, "Deepa can call from 2 to 13"),
        ({"rounds": [{"calls": [2, 2, 2, 2], "score": 1}]}, "score"),
        ({"rounds": [{"calls": [2, 2, 2, 2], "note": "x" * 201}]}, "200 characters"),
        ({"rounds": [{"calls": [2] * 4, "adjustments": [0, 0.25, 0, 0]}]}, "Bikash's adjustment"),
        ({"rules": {"min_call": 5, "max_call": 4}}, "min_call"),
        ({"rules": {"min_call": 14}}, "min_call"),
        ({"rules": {"min_call": True}}, "min_call"),
        ({"rules": {"max_call": 3, "min_call_sum": 13}}, "min_call_sum"),
        ({"rules": {"big_call": 6, "big_call_reward": "match"}}, "big_call"),
        ({"rules": {"overtrick": 0.15}}, "overtrick"),
        ({"rules": {"rounds": 101}}, "1 to 100"),
        ({"rules": {"double_if_negative": 1}}, "false, true"),
        ({"rules": {"tie": "toss"}}, "play_on, share"),
    ],
)
def test_a_bad_match_file_gets_a_short_plain_message(change, words):
    with pytest.raises(Refusal) as caught:
        score_match(WORKED | change)
    message = str(caught.value)
    assert words in message
    assert message.isprintable()
    assert len(message) < 200


def test_three_winners_split_the_pot_with_the_remainder_to_the_earliest_seat():
    match = {
        "players": ["A", "B", "C", "D", "E"],
        "rules": {"rounds": 1, "tie": "share", "stake": 1},
        "rounds": [{"calls": [4, 3, 3, 3, 2], "tricks": [0, 3, 3, 3, 1]}],
    }
    assert score_match(match)["settlement"] == [-4.0, 2.34, 2.33, 2.33, -3.0]


def test_a_match_stopped_before_any_round_has_no_winner_and_no_payments():
    result = score_match(WORKED | {"rounds": [], "stopped": True, "rules": {"stake": 5}})
    assert (result["status"], result["winners"], result["settlement"]) == ("finished", [], None)


def test_a_match_stays_due_when_the_leaders_fall_back_under_the_target():
    rounds = [
        {"calls": [5, 5, 2, 2], "tricks": [5, 5, 2, 1]},
        {"calls": [5, 5, 2, 2], "tricks": [4, 4, 3, 2]},
    ]
    result = score_match(WORKED | {"rounds": rounds, "rules": {"target_score": 5}})
    assert (result["winners"], result["totals"]) == ([2], [0.0, 0.0, 4.1, 0.0])


@pytest.mark.parametrize(
    ("rules", "calls", "tricks", "words"),
    [
        ({}, [4, 4, 3, 3], ["made"] * 4, "14 at least"),
        ({"too_many": "two_over"}, [2, 2, 2, 2], ["made"] * 4, "The nearest is 12"),
        ({"too_many": "two_over"}, [3, 3, 3, 3], [None, 4, 3, 3], "The nearest is 12"),
        ({"exact_under": 13}, [3, 3, 3, 3], ["made"] * 4, "The nearest is 12"),
    ],
)
def test_unknown_counts_must_be_able_to_make_thirteen(rules, calls, tricks, words):
    rounds = [{"calls": calls, "tricks": tricks}]
    with pytest.raises(Refusal, match=words):
        score_match(WORKED | {"rules": rules | {"overtrick": 0}, "rounds": rounds})


EXACT, AWARDED = {"exact_under": 13}, {"min_call_sum": 11, "low_round": "award"}


@pytest.mark.parametrize(
    ("won", "rules", "calls", "points"),
    [
        (5, EXACT, [4, 3, 2, 3], -4.0),
        (5, EXACT, (4, 3, 3, 3), 4.1),
        (4, EXACT, None, 4.0),
        (3, EXACT, None, -4.0),
        (5, {"exact_under": 100}, None, -4.0),
        (5, {"exact_under": 10}, None, 4.1),
        (5, {"exact_under": 11, "min_call_sum": 11}, None, 4.1),
        (1, AWARDED, [4, 2, 2, 2], 4.0),
    ],
)
def test_a_call_of_four_is_scored_as_its_round_would_score_it(won, rules, calls, points):
    assert score_call(4, won, rules, calls=calls) == points


@pytest.mark.parametrize(
    ("rules", "calls", "code"),
    [
        (EXACT, None, "calls_needed"),
        (AWARDED, None, "calls_needed"),
        (EXACT, [3, 3, 3, 3], "not_among_calls"),
        (EXACT, [4, 3, 3], "wrong_length"),
        (EXACT, [4, 3, 3, 1], "calls_out_of_range"),
        (EXACT, "4333", "wrong_type"),
        ({"min_call_sum": 11}, [4, 2, 2, 2], "low_round"),
    ],
)
def test_a_score_that_depends_on_the_other_calls_is_not_guessed(rules, calls, code):
    with pytest.raises(Refusal) as refused:
        score_call(4, 5, rules, calls=calls)
    assert refused.value.code == code
