import pytest
from playwright.sync_api import expect

from tests.browser.table import IN_VIEW, TAP_AT_ONCE, in_calling_order
from tests.helpers import TIE_BREAK, WORKED

FINAL = ("13.2", "8.2", "1.7", "8.0")


@pytest.mark.long
def test_the_worked_example_takes_forty_taps_with_no_scrolling_or_page_load(table):
    table.start().page.evaluate("window.samePage = true")
    assert table.page.evaluate("isSecureContext") is False
    for number in in_calling_order(WORKED["rounds"]):
        assert table.page.evaluate(IN_VIEW, [".asked", "tfoot td", "#keys", "thead th + th"])
        table.tap(number)
    table.expect_text("Asha wins with 13.2.")
    table.expect_totals(*FINAL)
    assert table.taps == 40
    assert table.page.evaluate("window.samePage")
    expect(table.page.locator("#spoken")).to_contain_text("Round 5: Asha 8.0, Bikash 2.0")


def test_taps_with_no_pause_at_all_are_kept_even_into_a_tie_break(table):
    table.open().page.evaluate(TAP_AT_ONCE, in_calling_order(TIE_BREAK["rounds"]))
    table.expect_text("Deepa wins with 22.3.")
    assert len(table.history()) == 15


@pytest.mark.long
def test_the_keys_come_from_the_rules(table):
    keys = table.page.locator("#keys").get_by_role("button")
    expect(keys).to_have_count(0)
    table.open()
    expect(keys).to_have_text([str(n) for n in range(14)])
    expect(table.page.locator("#keys .idle:visible")).to_have_text(["0", "1"])
    table.start(preset="Calls from 1").tap(1, 3, 2, 3)
    expect(keys).to_have_text([*map(str, range(14)), "?Missed"])


def test_the_last_count_is_offered_and_a_wrong_sum_can_be_mended(table):
    table.open().tap(4, 3, 2, 3, 4, 2, 3)
    table.expect_question("How many did Deepa win?")
    expect(table.page.locator(".offered")).to_have_text("4")
    table.expect_row(1, "4.0", "−3.0", "2.1", "?")
    table.tap(3)
    table.expect_text("The tricks add up to 12, not 13: 1 missing.")
    table.expect_row(1, "4.0", "−3.0", "2.1", "3.0")
    table.cell(1, "Bikash").click()
    table.tap(3)
    table.expect_totals("4.0", "3.0", "2.1", "3.0")
    table.expect_question("What does Bikash call?")


def test_corrections_are_quick_and_the_draft_waits(table):
    table.open().play(WORKED["rounds"][:2])
    table.tap(2, 2)
    table.taps = 0
    table.press(table.cell(2, "Bikash"))
    table.tap(3)
    table.expect_row(2, "2.0", "3.3", "−4.0", "2.0")
    assert table.taps == 2
    table.taps = 0
    table.move_trick(2, "Bikash", "Won 6", 5, "Chandra")
    table.tap(4)
    table.expect_totals("6.0", "6.2", "6.1", "5.0")
    assert table.taps == 5
    table.expect_question("What does Asha call?")
    table.expect_row(3, "?", "", "2", "2")
    table.expect_saved()
    assert table.history()[-3] == "Round 2: Bikash's call, 4 → 3"


def test_an_open_call_is_corrected_while_the_tricks_are_entered(table):
    table.open().tap(4, 3, 2, 3, 4)
    table.cell(1, "Deepa").click()
    table.expect_question("Change Deepa’s call")
    table.tap(2, 3, 3, 3)
    table.expect_totals("4.0", "3.0", "2.1", "2.1")


def test_a_correction_after_the_end_says_what_it_did(table):
    table.page.goto("/")
    table.button("Load the worked example").click()
    table.cell(5, "Asha").click()
    table.expect_text("called 8, won 8")
    table.button("Change it").click()
    table.tap(9)
    table.expect_saved()
    expect(table.page.locator("#notice")).to_have_text(
        "Round 5: Asha's call, 8 → 9 · That changes the winner. Bikash wins with 8.2."
    )
    table.button("Undo").click()
    table.expect_totals(*FINAL)


@pytest.mark.long
def test_undo_takes_back_one_tap_at_a_time_saved_or_not(table):
    table.open().play(WORKED["rounds"][:1])
    table.tap(4, 4)
    table.button("Undo").click()
    table.expect_question("What does Chandra call?")
    table.button("Redo").click()
    table.expect_row(2, "", "4", "4", "?")
    for _ in range(10):
        table.button("Undo").click()
    table.expect_row(1, "?", "", "", "")
    expect(table.button("Undo")).to_be_disabled()
    for _ in range(8):
        table.button("Redo").click()
    table.expect_totals("4.0", "3.0", "2.1", "3.0")


def test_taps_right_after_an_undo_land_on_the_match_as_it_then_is(table):
    table.open().play(WORKED["rounds"][:1])
    table.page.evaluate("() => [1, 2, 3, 4].forEach(() => document.querySelector('#undo').click())")
    table.page.evaluate(TAP_AT_ONCE, [5, 3, 2, 3])
    table.expect_row(1, "4.1", "3.0", "2.0", "3.0")


def test_a_half_entered_step_survives_a_reload(table):
    table.open().tap(4, 3, 2, 3, 4, 3)
    table.page.reload()
    table.expect_question("How many did Chandra win?")
    table.button("Undo").click()
    table.expect_question("How many did Bikash win?")
    table.tap(3, 3, 3)
    table.expect_totals("4.0", "3.0", "2.1", "3.0")


@pytest.mark.long
def test_a_laptops_keys_do_the_same(new_phone):
    table = new_phone(viewport={"width": 1280, "height": 800}).start()
    table.expect_question("What does Asha call?")
    keys = table.page.keyboard
    keys.type("1029")
    keys.press("Backspace")
    keys.type("22")
    keys.type("10 120")
    table.expect_totals("10.0", "−2.0", "2.0", "−2.0")
    for key in ("ArrowUp", "ArrowRight", "3"):
        keys.press(key)
    table.expect_totals("10.0", "−2.0", "−3.0", "−2.0")
    keys.press("Control+z")
    table.expect_totals("10.0", "−2.0", "2.0", "−2.0")
    keys.type("1 ")
    table.expect_text("Bikash can call from 2 to 13, not 1.")
    table.button("Allow calls of 1").click()
    table.expect_row(2, "", "1", "?", "")
    expect(table.page.locator("#aside .chart")).to_be_visible()


def test_a_typed_one_and_three_are_two_counts_if_thirteen_does_not_fit(table):
    table.open().expect_question("What does Asha call?")
    table.page.keyboard.type("2345" + "1345")
    table.expect_totals("−2.0", "3.0", "4.0", "5.0")


def test_the_next_rounds_calls_cannot_overwrite_a_wrong_count(table):
    table.open().page.evaluate(TAP_AT_ONCE, [4, 3, 2, 3, 4, 4, 3, 3, 5, 4])
    table.expect_text("1 too many. 4 was not entered.")
    expect(table.cell(1, "Deepa")).to_contain_text("call 3 won 3")


def test_a_half_moved_trick_is_not_dropped_by_a_stray_tap(table):
    table.open().play(WORKED["rounds"][:2])
    table.move_trick(1, "Asha", "Won 4", 3, "Bikash")
    table.cell(2, "Asha").click()
    table.expect_text("Finish or cancel this correction first.")
    table.tap(4)
    table.expect_row(1, "−4.0", "3.1", "2.1", "3.0")


def test_a_tie_break_half_called_gives_way_when_a_correction_removes_the_tie(table):
    table.open().play(TIE_BREAK["rounds"][:5])
    table.tap(3, 3)
    table.cell(5, "Asha").click()
    table.tap(2)
    expect(table.link("Print the score sheet")).to_be_visible()
