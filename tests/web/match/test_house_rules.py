import re

import pytest

from calculator.scoring.rules import KINDS
from calculator.scoring.statistics import player_statistics
from calculator.storage.matches import matches
from calculator.wording.house_rules import WORDS
from calculator.wording.summaries import as_text
from tests.helpers import CASES, NAMES, WORKED, pdf_text
from tests.phone import boxes

PLAYABLE = {
    name: case
    for name, case in CASES.items()
    if not case.get("basic") and name not in {"an adjustment", "stopped early"}
}


def shown(points):
    return [f"{each:.1f}".replace("-", "−") for each in points]


def text_for_a_chat(database, page):
    """Return what Share offers. `tests/browser/test_scorer.py` holds the app's text equal to it."""
    return as_text(matches.find(database, page.key).result)


@pytest.mark.long
@pytest.mark.parametrize("case", PLAYABLE.values(), ids=PLAYABLE)
def test_a_case_with_house_rules_played_through_the_pages(phone, case):
    match = case["match"]
    rules = {k: "" if v is None else str(v).lower() for k, v in match.get("rules", {}).items()}
    size = len(match["players"])
    if "qualify" in rules:  # Only a match that has it already offers it.
        state = phone.client.post("/api/v1/matches", json=match | {"rounds": []}).json
        page = phone.get(state["links"]["edit"])
        assert page.follow("Print options").follow("A blank").value("qualify") == rules["qualify"]
    else:
        page = phone.start(match["players"], seats=size, first_dealer=size - 1, **rules)
    rounds = [
        {step: ["?" if n is None else n for n in numbers] for step, numbers in round.items()}
        for round in match["rounds"]
    ]
    assert page.play(rounds).totals == shown(case["result"]["totals"])


def test_every_rule_has_its_words_and_its_box(phone):
    assert list(WORDS) == list(KINDS)
    page = phone.get("/")
    first, rest = (
        [box["id"] for box in page.soup.select(f"#options > {path} > .rule [id]")]
        for path in ("details", "details > details")
    )
    assert first == ["min_call", "rounds", "min_call_sum", "big_call", "miss"]
    assert sorted(first + rest) == sorted(KINDS.keys() - {"stake", "currency", "qualify"})


def test_with_no_script_a_preset_and_a_changed_box_both_count(phone):
    text = phone.start(preset="call-bridge", rounds="7").text
    assert "Calls 2 to 12." in text
    assert "7 rounds." in text


def test_the_last_rules_are_offered_for_the_next_match(phone, database):
    first = phone.start(overtrick="0,5", big_call="8", big_call_reward="match")
    assert "As last time An overtrick scores: 0.5" in phone.get("/").text
    second = phone.start(NAMES[::-1])
    rules = [matches.find(database, page.key).match.rules for page in (first, second)]
    assert rules[0] == rules[1]
    assert (rules[1].overtrick, rules[1].big_call_reward) == (5, "match")


@pytest.mark.parametrize(
    ("rules", "box", "words"),
    [
        ({"min_call": "5", "max_call": "4"}, "min_call", "above the highest"),
        ({"max_call": "3", "min_call_sum": "13"}, "min_call_sum", "reach 12 at most"),
        ({"big_call": "6", "big_call_reward": "match"}, "big_call", "7 or more"),
        ({"overtrick": "0.25"}, "overtrick", "one decimal"),
        ({"min_call": ""}, "min_call", "whole number"),
        ({"stake": "9" * 400}, "stake", "whole number"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(phone, rules, box, words):
    page = phone.start(**rules)
    assert words in page.error_beside(box)
    assert "_" not in page.error_beside(box)
    assert page.value(box) == rules[box]
    assert box == "stake" or page.soup.select_one(f"details[open] #{box}")


@pytest.mark.parametrize("thousand", ["1,000", "1 000", "१,०००", "1000"])
def test_a_thousand_is_never_read_as_one(phone, database, thousand):
    page = phone.start(stake=thousand).play(WORKED["rounds"])
    assert "Asha receives 6,000." in text_for_a_chat(database, page).replace("6000", "6,000")
    form = page.follow("Edit round 2,")
    assert form.press("Save the round", {"adjustments-0": thousand}).totals[0] == "−986.8"


def test_a_thousand_that_may_be_a_one_is_refused(phone):
    assert "whole number" in phone.start(stake="1.000").error_beside("stake")
    page = phone.example().follow("Edit round 2,")
    assert page.press("Save the round", {"adjustments-0": "1.000"}).status == 422


def test_a_preset_leaves_the_stake(phone, database):
    page = phone.start(preset="call-bridge", stake="10")
    assert matches.find(database, page.key).match.rules.stake == 10


@pytest.mark.parametrize("rules", [{"double_at": "20"}, {"big_call": "9", "max_call": "8"}])
def test_a_rule_that_can_never_apply_is_remarked_on_and_kept(phone, rules):
    assert "never" in " ".join(phone.menu(phone.start(**rules).key)["remarks"])
    assert phone.menu(phone.start(preset="standard").key)["remarks"] == []


def test_a_blank_sheet_carries_the_rules_of_a_match(phone, pango):
    page = phone.start(nil="5", overtrick="0.5")
    text = pdf_text(
        page.follow("Print options").follow("A blank sheet").press("Print a blank sheet").data
    )
    assert "plus 0.5 an overtrick" in text
    assert all(field in text for field in ("Table:", "Date:", "Signature"))


def test_a_low_round_is_dealt_again_or_awarded_and_the_page_says_which(phone):
    page = phone.start(min_call_sum="9").enter("calls", [2, 2, 2, 2])
    assert "The calls add up to 8, and this table needs 9. Deepa deals again." in page.text
    page = phone.start(low_round="award").enter("calls", [2, 2, 2, 2])
    assert "Awarded without play: the calls add up to 8, under 9." in page.text


def test_lifting_an_earlier_awarded_round_needs_its_tricks(phone):
    page = phone.start(min_call_sum="9", low_round="award").play([{"calls": [2] * 4}] * 2)
    assert "The tricks are missing." in page.correct(1, calls=[3, 2, 2, 2]).text
    assert page.correct(1, calls=[3, 2, 2, 2], tricks=[2, 4, 4, 3]).totals[0] == "−1.0"


def test_a_big_call_is_pointed_out_when_called_and_when_paid(phone):
    page = phone.start(preset="call-bridge").enter("calls", [8, 2, 2, 2])
    assert "Asha calls 8. Big call: it scores 13.0 if made." in page.text
    page = page.enter("tricks", [8, 4, 1, 0])
    assert "Asha made a big call and scores 13.0." in page.text
    assert "called 2, won 4: too many, loses the call" in page.follow("Edit round 1,").text


def test_a_penalty_and_a_bonus_count_everywhere(phone, database):
    fields = boxes("adjustments", ["", "1.5", "10", ""]) | {
        "direction-2": "bonus",
        "note": "Revoke",
    }
    page = phone.example().follow("Edit round 2,").press("Save the round", fields)
    assert page.totals == ["13.2", "6.7", "11.7", "8.0"]
    assert "Bikash: penalty −1.5. Chandra: bonus +10.0. Note: Revoke" in page.text
    chandra = player_statistics(matches.find(database, page.key).result)[2]
    assert (chandra.made, chandra.missed, chandra.best, chandra.best_round) == (3, 2, 60, 2)
    assert page.correct(2, calls=[2, 4, 4, 3]).totals == ["13.2", "6.7", "11.7", "3.0"]


def test_an_unknown_count_is_never_shown_as_a_number(phone):
    form = phone.start().enter("calls", [4, 3, 2, 4]).follow("Edit round 1,")
    page = form.press(
        "Save the round", boxes("tricks", [4, 5]) | {"unknown-2": "y", "unknown-3": "y"}
    )
    assert page.totals == ["4.0", "3.2", "−2.0", "−4.0"]
    assert "−2.0 call 2 won ? total −2.0" in " ".join(page.all(".cell"))
    assert page.follow("Edit round 1,").value("tricks-3") == "?"


@pytest.mark.long
def test_settling_up_is_on_the_page_in_the_text_and_on_the_sheet(phone, database, pango):
    page = phone.start(stake="10").play(WORKED["rounds"])
    for text in (
        page.text,
        text_for_a_chat(database, page),
        pdf_text(page.follow("Print the score sheet").data),
    ):
        assert "Chandra pays 30 to Asha (30 for 4th place)." in text
        assert "Asha receives 60." in text


def test_without_a_stake_money_is_never_mentioned(phone, database, pango):
    page = phone.start(double_if_negative="true", double_at="5").play(WORKED["rounds"])
    for text in (
        page.text,
        text_for_a_chat(database, page),
        pdf_text(page.follow("Print the score sheet").data),
    ):
        assert not re.search("pay|stake|double|settl", text, re.IGNORECASE)
