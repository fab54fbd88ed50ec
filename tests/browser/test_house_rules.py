import pytest
from hypothesis import given, settings
from playwright.sync_api import expect

from calculator import score_match
from calculator.files.match_file import match_from_data
from tests.browser.table import IN_VIEW, TAP_AT_ONCE, in_calling_order
from tests.helpers import NAMES, WORKED, store
from tests.strategies import match_files


@pytest.mark.long
def test_a_call_bridge_match(table):
    table.start(preset="Call bridge").play(WORKED["rounds"][:4])
    expect(table.button("13")).to_have_class("idle")
    table.tap(8)
    table.expect_text("Big call: it scores 13.0 if made.")
    table.tap(2, 2, 2, 8, 2, 1, 2)
    table.expect_text("Asha made a big call and scores 13.0.")
    table.expect_totals("12.0", "0.0", "−3.0", "8.0")


@pytest.mark.long
def test_a_nil_is_played_and_a_call_is_made_with_no_count(table):
    table.start(nil=5, overtrick=0).tap(0, 4, 0, 4, 0, 6, 1, 6)
    table.expect_totals("5.0", "4.0", "−5.0", "4.0")
    table.tap(3, 3, 3, 3, "made", 4, "null", 3)
    table.expect_stored(
        [
            {"calls": [0, 4, 0, 4], "tricks": [0, 6, 1, 6]},
            {"calls": [3, 3, 3, 3], "tricks": [3, "made", 4, None]},
        ]
    )


@pytest.mark.long
def test_a_preset_leaves_the_stake_and_the_seats_are_drawn(table):
    table.page.goto("/")
    table.page.click("#options > summary")
    table.page.get_by_label("Stake").fill("10")
    table.page.get_by_role("radio", name="Call bridge").check()
    expect(table.page.get_by_label("Stake")).to_have_value("10")
    boxes = [table.page.get_by_label(f"Player {seat}", exact=True) for seat in range(1, 5)]
    for box, name in zip(boxes, NAMES, strict=True):
        box.fill(name)
    draws = set()
    for _ in range(10):
        table.button("Shuffle the seats").click()
        draws.add(tuple(box.input_value() for box in boxes))
    assert len(draws) > 1
    assert all(sorted(draw) == NAMES for draw in draws)


def test_every_payment_of_five_players_is_in_view(table):
    rounds = [{"calls": [2] * 5, "tricks": [2, 2, 2, 3, 1]}] * 5
    table.open(rounds, players=[*NAMES, "Esha"], rules={"stake": 10})
    for payment in ("+100", "−40"):
        expect(table.page.get_by_text(payment, exact=True)).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_five_players_take_two_taps_each_a_round_with_no_scrolling(table):
    table.start([*NAMES, "Esha"], "Calls from 1")
    table.expect_question("What does Asha call?")
    for number in in_calling_order([{"calls": [2, 2, 1, 3, 2], "tricks": [3, 2, 1, 2, 2]}] * 5):
        assert table.page.evaluate(IN_VIEW, [".asked", "tfoot td", "#keys"])
        table.tap(number)
    table.expect_totals("10.5", "10.0", "5.0", "−15.0", "10.0")
    assert table.taps == 5 * 2 * 5


@pytest.mark.long
def test_seats_and_rules_repaired_in_round_three(table):
    table.open().play(WORKED["rounds"][:2])
    table.tap(2)
    table.expect_saved()
    table.link("More").click()
    table.link("Reorder the seats").click()
    table.page.get_by_label("Seat 1").select_option("Chandra")
    table.button("Save").click()
    table.expect_totals("−1.9", "7.2", "6.0", "5.0")
    table.expect_row(3, "2", "", "?", "")
    table.link("More").click()
    table.link("Change the rules").click()
    table.page.get_by_label("A miss loses").select_option("the shortfall")
    table.button("See what it does").click()
    table.button("Use these rules").click()
    table.tap(4, 2, 2, 2, 1, 8, 2)
    table.expect_totals("3.7", "9.2", "4.0", "4.0")


@pytest.mark.long
def test_a_low_round_is_dealt_again(table):
    table.start(min_call_sum=9).tap(2, 2, 2, 2)
    table.expect_text("The calls add up to 8, and this table needs 9. Deepa deals again.")
    table.expect_question("What does Asha call?")
    table.tap(3, 2, 2, 2)
    table.expect_question("How many did Asha win?")


@pytest.mark.long
def test_an_awarded_round_skips_the_tricks_until_a_correction_lifts_it(table):
    table.start(min_call_sum=9, low_round="award").tap(2, 2, 2, 2)
    table.expect_text("Awarded without play")
    table.tap(3, 3, 3, 3)
    table.cell(1, "Asha").click()
    table.tap(3)
    table.expect_question("How many did Asha win?")
    table.tap(4, 4, 4, 1)
    table.expect_totals("3.1", "2.2", "2.2", "−2.0")
    table.expect_saved()


@pytest.mark.long
@settings(max_examples=12)
@given(match_files())
def test_the_keypads_preview_equals_the_scored_result(table, database, file):
    rounds = [{step: r[step] for step in ("calls", "tricks") if step in r} for r in file["rounds"]]
    endless = file["rules"] | {"rounds": None, "target_score": None}
    file |= {"rules": endless, "stopped": False, "first_dealer": len(file["players"]) - 1}
    stored = store(database, match_from_data(file | {"rounds": []}), None)
    table.page.goto(f"/m/{stored.key}")
    table.page.route("**/live/match/cells", lambda route: route.abort())
    table.expect_question(f"What does {file['players'][0]} call?")
    taps = in_calling_order(rounds)
    table.page.evaluate(TAP_AT_ONCE, ["null" if number is None else number for number in taps])
    for round in score_match(file | {"rounds": rounds})["rounds"]:
        if round["scores"]:
            shown = (f"{points:.1f}".replace("-", "−") for points in round["scores"])
            table.expect_row(round["number"], *shown)
    table.page.unroute_all()
