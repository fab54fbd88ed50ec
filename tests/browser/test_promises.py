"""Ways in which a number could reach the wrong place, or be lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import TAP_AT_ONCE, in_calling_order
from tests.helpers import TIED, WORKED

ROUNDS = WORKED["rounds"]
FIRST = ROUNDS[0]


def whole_round(table, number, **boxes):
    table.cell(number, "Asha").click()
    table.link("Whole round").click()
    for box, value in boxes.items():
        table.page.fill(f"#{box.replace('_', '-')}", str(value))
    table.button("Save the round").click()


def test_after_the_whole_round_form_the_next_tap_goes_to_the_round_in_play(table):
    whole_round(table.open(ROUNDS[:3]), 1)
    table.expect_question("What does Deepa call?")
    table.tap(7)
    table.expect_row(4, "?", "", "", "7")
    table.expect_stored(ROUNDS[:3])


@pytest.mark.long
def test_what_the_form_saved_is_shown_named_and_undone_by_this_phone(table):
    table.open(ROUNDS[:2]).tap(2)
    whole_round(table, 1, calls_0=5)
    table.expect_text("Round 1: Asha's call, 4 → 5")
    table.page.reload()
    table.expect_row(1, "−5.0", "3.0", "2.1", "3.0")
    table.button("Undo").click()
    table.expect_stored(ROUNDS[:2])
    table.expect_row(3, "", "", "2", "?")


@pytest.mark.long
def test_a_wrong_sum_that_is_mended_in_the_form_leaves_no_trace(table):
    table.open([FIRST]).move_trick(1, "Asha", "Won 4", 5, "Bikash")
    table.expect_text("1 too many")
    whole_round(table, 1, tricks_0=5, tricks_2=2)
    table.expect_row(1, "4.1", "3.0", "2.0", "3.0")
    expect(table.page.locator("#problem, #refused").locator("visible=true")).to_have_count(0)
    expect(table.page.locator("#notice")).not_to_contain_text("not saved")


@pytest.mark.long
def test_the_open_rounds_wrong_sum_can_be_mended_in_the_form_too(table):
    table.open([{"calls": FIRST["calls"]}]).tap(4, 3, 3, 4)
    whole_round(table, 1, tricks_0=4, tricks_1=3, tricks_2=3, tricks_3=3)
    table.expect_question("What does Bikash call?")
    table.expect_row(1, "4.0", "3.0", "2.1", "3.0")
    expect(table.page.locator("#problem, #refused").locator("visible=true")).to_have_count(0)


@pytest.mark.long
def test_a_half_made_correction_ends_with_the_page_and_is_named(table):
    table.open([FIRST]).move_trick(1, "Asha", "Won 4", 5, "Bikash")
    table.page.reload()
    table.expect_text("not finished, and is not saved: Round 1: Asha's tricks, 4 → 5.")
    table.expect_question("What does Bikash call?")


@pytest.mark.long
def test_a_half_made_correction_is_named_if_the_form_changes_something_else(table):
    table.open([FIRST]).move_trick(1, "Asha", "Won 4", 5, "Bikash")
    table.page.goto(f"{table.page.url}/rounds/1")
    table.page.fill("#calls-3", "2")
    table.page.locator("form .primary").click()
    table.expect_text("not finished, and is not saved: Round 1: Asha's tricks, 4 → 5.")


@pytest.mark.long
@pytest.mark.parametrize("renamed_first", [False, True])
@pytest.mark.parametrize("elsewhere", [False, True], ids=["one at a time", "both at once"])
def test_calls_stay_with_their_players_through_new_seats_and_a_new_name(
    table, other, renamed_first, elsewhere
):
    table.open([FIRST]).tap(4, 5)
    here = table.page.url
    table.page.goto(f"{here}/more")
    mender = other if elsewhere else table

    def swap():
        mender.page.goto(f"{here}/seats")
        mender.page.select_option("#order-1", index=2)

    def rename():
        mender.page.goto(f"{here}/details")
        boxes = mender.page.locator(".seat [name^=players]").all()
        next(box for box in boxes if box.input_value() == "Chandra").fill("Chandni")

    for repair in (rename, swap) if renamed_first else (swap, rename):
        repair()
        mender.button("Save").click()
        mender.page.wait_for_url(here)
    table.page.goto(here)
    table.expect_question("What does Deepa call?")
    table.tap(2, 3)
    reseated = {"calls": [4, 2, 3, 3], "tricks": [4, 3, 3, 3]}
    table.expect_stored([reseated, {"calls": [3, 5, 4, 2]}])


@pytest.mark.long
def test_two_phones_correct_different_players_in_one_round(table, other):
    other.join(table.open([FIRST]))
    with table.offline():
        table.correct(1, "Asha", 3)
        other.correct(1, "Bikash", 2)
        other.expect_saved()
    table.expect_stored([FIRST | {"calls": [3, 2, 2, 3]}])
    table.expect_text("Round 1: Bikash's call, 3 → 2")
    other.expect_text("Round 1: Asha's call, 4 → 3")


@pytest.mark.long
def test_keep_mine_keeps_what_mine_showed(table, other):
    other.join(table.open())
    with table.offline():
        table.tap(4, 3, 2, 3)
        other.tap(5, 5, 2, 2)
        other.expect_saved()
    mine = table.page.locator("#refused tr", has_text="Mine")
    expect(mine).to_have_text("Mine4323")
    table.cell(1, "Asha").click()
    table.button("Call 5").click()
    table.tap(6)
    expect(mine).to_have_text("Mine6323")
    table.button("Keep mine").click()
    table.expect_stored([{"calls": [6, 3, 2, 3]}])


@pytest.mark.long
def test_later_rounds_wait_for_tricks_that_were_undone_and_then_are_saved(table, other):
    table.open(ROUNDS[:1]).tap(*in_calling_order(ROUNDS[1:2], first=2))
    table.expect_saved()
    other.join(table)
    with table.offline():
        table.tap(*in_calling_order(ROUNDS[2:4], first=3))
        other.button("Undo").click()
        other.expect_text("Undo. Round 2: tricks removed (Asha 2, Bikash 6, Chandra 3, Deepa 2)")
    table.expect_text("Kept on this phone until the match gets there: round 3 calls and 3 more.")
    table.expect_question("How many did Bikash win?")
    table.tap(6, 3, 2, 2)
    table.expect_stored(ROUNDS[:4])


@pytest.mark.long
def test_three_calls_outlast_another_phones_undo_and_redo(table, other):
    table.open().play([FIRST])
    table.tap(4, 4, 2)
    table.expect_saved()
    other.join(table).button("Undo").click()
    table.expect_text("Round 2: calls Bikash 4, Chandra 4, Deepa 2")
    other.button("Redo").click()
    table.expect_row(2, "?", "4", "4", "2")


def test_they_also_outlast_a_correction_that_ends_the_match_and_its_undo(table):
    table.open(TIED["rounds"]).tap(3, 4, 5)
    table.correct(5, "Asha", 2)
    table.expect_text("Kept on this phone")
    table.button("Undo this correction").click()
    table.expect_row(6, "?", "3", "4", "5")
    table.expect_stored(TIED["rounds"])


def test_undo_takes_the_correction_before_the_taps_that_came_before_it(table):
    table.open([*ROUNDS[:2], {"calls": ROUNDS[2]["calls"]}]).tap(8, 1)
    table.correct(2, "Bikash", 3)
    table.expect_saved()
    table.button("Undo").click()
    table.expect_text("Undo. Round 2: Bikash's call, 3 → 4")
    table.expect_row(3, "?", "2", "2.6", "−2.0")
    table.button("Redo").click()
    table.expect_row(2, "2.0", "3.3", "−4.0", "2.0")


@pytest.mark.long
def test_undo_takes_this_phones_correction_though_another_has_entered_since(table, other):
    other.join(table.open([FIRST]))
    table.correct(1, "Asha", 3)
    other.expect_text("Asha's call, 4 → 3")
    expect(other.button("Undo this correction")).to_be_hidden()
    other.tap(4, 4, 2, 2)
    table.expect_question("How many did Bikash win?")
    table.button("Undo").click()
    table.expect_stored([FIRST, {"calls": [2, 4, 4, 2]}])


@pytest.mark.long
def test_after_its_own_taps_undo_goes_on_back_through_the_match(table, other):
    other.open().play([FIRST])
    other.expect_saved()
    table.join(other).tap(4, 4, 2, 2)
    table.expect_saved()
    for _ in range(5):
        table.button("Undo").click()
    table.expect_text("Undo. Round 1: tricks removed")
    table.expect_stored([{"calls": FIRST["calls"]}])
    table.button("Redo").click()
    table.expect_text("Redo. Round 1: tricks")
    for _ in range(4):
        table.button("Redo").click()
    table.expect_stored([FIRST, {"calls": [2, 4, 4, 2]}])


@pytest.mark.long
def test_the_slower_of_two_scorekeepers_is_told_that_the_calls_are_in(table, other):
    other.join(table.open()).tap(4)
    table.tap(4, 3, 3, 3)
    other.expect_text("The calls of round 1 are already in, from another phone")
    other.expect_question("What does Bikash call?")
    other.tap(3, 3, 3)
    other.expect_question("How many did Asha win?")
    other.expect_stored([{"calls": [4, 3, 3, 3]}])


@pytest.mark.long
def test_calls_that_are_tapped_only_after_that_are_still_not_scored_as_tricks(table, other):
    other.join(table.open())
    table.tap(4, 3, 3, 3)
    other.expect_text("The calls of round 1 are already in")
    other.tap(4, 3, 3, 3)
    other.expect_text("Another phone has just entered numbers like these.")
    other.expect_stored([{"calls": [4, 3, 3, 3]}])
    other.button("Keep mine").click()
    other.expect_stored([{"calls": [4, 3, 3, 3], "tricks": [4, 3, 3, 3]}])


def test_the_tricks_can_be_entered_in_any_order(table):
    table.open([{"calls": FIRST["calls"]}]).cell(1, "Chandra").click()
    table.button("Won").click()
    table.tap(5, 3, 3, 2)
    table.expect_stored([{"calls": FIRST["calls"], "tricks": [3, 3, 5, 2]}])


@pytest.mark.parametrize(("keys", "choice"), [("12010", "1, 2, 0, 10"), ("1 2\n0 10\n", None)])
def test_keys_with_two_readings_are_asked_about(table, keys, choice):
    table.open([{"calls": FIRST["calls"]}]).page.keyboard.type(keys)
    if choice:
        expect(table.page.locator("#choices button")).to_have_text([choice, "12, 0, 1, 0"])
        table.page.keyboard.type("\n\n")
    table.expect_stored([{"calls": FIRST["calls"], "tricks": [1, 2, 0, 10]}])


@pytest.mark.parametrize(
    ("match", "words"), [(WORKED, "Asha wins with 13.2."), (TIED, "play a tie-break")]
)
def test_a_match_ends_with_the_server_away(table, match, words):
    table.open()
    with table.offline():
        table.page.evaluate(TAP_AT_ONCE, in_calling_order(match["rounds"]))
        table.expect_text(words)
        table.expect_text("Not saved yet: round 1 calls and 9 more.")
    table.expect_stored(match["rounds"])


@pytest.mark.long
def test_a_change_that_new_rules_refuse_blocks_no_other(table, other):
    other.join(table.open([FIRST]))
    with table.offline():
        table.correct(1, "Asha", 9)
        table.tap(4, 4, 2, 2)
        other.page.goto(f"{table.page.url}/rules")
        other.page.get_by_text("More rules", exact=True).click()
        other.page.fill("#max_call", "8")
        other.button("See what it does").click()
        other.button("Use these rules").click()
    table.expect_text("Round 1: Asha can call from 2 to 8, not 9.")
    table.expect_stored([FIRST, {"calls": [2, 4, 4, 2]}])


def test_a_quick_double_undo_takes_a_new_name_and_then_a_tap(table):
    table.open([FIRST]).tap(4, 4)
    table.page.goto(f"{table.page.url}/details")
    table.page.fill("#players-0", "Aasha")
    table.button("Save").click()
    table.expect_text("Name: Asha → Aasha")
    table.page.evaluate("[1, 2].forEach(() => document.querySelector('#undo').click())")
    table.expect_row(2, "", "4", "?", "")
    expect(table.page.locator(".sheet thead bdi").first).to_have_text("Asha")


@pytest.mark.long
def test_a_second_undo_does_not_put_back_what_the_first_took(table, other):
    other.join(table.open([FIRST]))
    table.correct(1, "Asha", 5)
    table.expect_saved()
    other.correct(1, "Bikash", 2)
    table.expect_text("Bikash's call, 3 → 2")
    for _ in range(2):
        table.button("Undo").click()
    table.expect_text("There is nothing to undo.")
    table.expect_stored([FIRST | {"calls": [4, 2, 2, 3]}])


def test_digits_that_wait_are_named_after_a_reload(table):
    table.open([{"calls": FIRST["calls"]}]).page.keyboard.type("12010")
    table.page.reload()
    table.expect_text("What was typed, 12010, is not entered.")
