import pytest
from playwright.sync_api import expect

from tests.browser.table import TAP_AT_ONCE, in_calling_order
from tests.helpers import WORKED

SLEEP = """asleep => {
    Object.defineProperty(document, "hidden", {value: asleep, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.long
def test_a_second_phone_follows_and_is_offered_the_rematch(table, new_phone):
    table.start()
    watcher = new_phone()
    watcher.page.goto(table.shared_link("Link to watch"))
    expect(watcher.page.locator("#keys, a.cell")).to_have_count(0)
    table.play(WORKED["rounds"])
    watcher.expect_text("Asha wins with 13.2.")
    table.button("Rematch").click()
    watcher.link("Go to the rematch").click()
    watcher.expect_text("Round 1 of 5")
    expect(watcher.page.locator("#keys")).to_have_count(0)


@pytest.mark.long
def test_a_sleeping_phone_does_not_poll_and_catches_up_when_woken(table, new_phone):
    sleeper = new_phone().join(table.open())
    sleeper.page.evaluate(SLEEP, True)
    table.play(WORKED["rounds"][:1])
    sleeper.page.wait_for_timeout(1500)
    sleeper.expect_totals("0.0", "0.0", "0.0", "0.0")
    sleeper.page.evaluate(SLEEP, False)
    sleeper.expect_totals("4.0", "3.0", "2.1", "3.0")


def test_changes_to_different_parts_both_land_and_a_draft_is_not_disturbed(table, new_phone):
    table.open().play(WORKED["rounds"][:1])
    table.tap(4, 4)
    table.expect_saved()
    other = new_phone().join(table)
    other.cell(1, "Asha").click()
    other.tap(3)
    table.expect_totals("3.1", "3.0", "2.1", "3.0")
    table.expect_question("What does Deepa call?")
    table.tap(2, 2)
    other.expect_row(2, "2", "?", "4", "2")


@pytest.mark.long
def test_a_clash_shows_both_versions_and_lets_them_choose(table, new_phone):
    other = new_phone().join(table.open())
    table.tap(4, 3)
    other.tap(5, 5, 2, 2)
    table.expect_text("The calls of round 1 are already in")
    table.tap(2, 3)
    rows = table.page.locator("#refused tr")
    expect(rows).to_have_text(["CallsAshaBikashChandraDeepa", "Mine4323", "Theirs5522"])
    table.button("Keep mine").click()
    other.expect_row(1, "?", "3", "2", "3")
    other.tap(4)
    table.tap(4, 3, 3, 3)
    other.expect_text("The tricks of round 1 are already in")
    other.tap(4, 2, 3)
    other.button("Keep theirs").click()
    other.expect_totals("4.0", "3.0", "2.1", "3.0")


@pytest.mark.long
def test_two_rounds_entered_with_the_server_stopped_are_stored_exactly_once(table, server):
    table.open().expect_question("What does Asha call?")
    server.stop()
    table.play(WORKED["rounds"][:2])
    table.expect_text("Not saved yet: round 1 calls and 3 more.")
    table.expect_totals("6.0", "7.2", "−1.9", "5.0")
    table.button("Undo").click()
    table.expect_question("How many did Asha win?")
    table.tap(2)
    table.cell(1, "Asha").click()
    table.tap(3)
    server.start()
    table.expect_saved()
    table.expect_totals("5.1", "7.2", "−1.9", "5.0")
    assert [line[:14] for line in table.history()] == [
        "Match started",
        "Round 1: calls",
        "Round 1: trick",
        "Round 2: calls",
        "Round 2: trick",
        "Round 1: Asha'",
    ]


@pytest.mark.long
def test_a_save_whose_answer_is_lost_is_not_doubled(table):
    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace("scores.test", "127.0.0.1"))
        route.abort()

    table.open().page.route("**/live/match/cells", lose_the_answer, times=2)
    table.play(WORKED["rounds"][:1])
    table.expect_stored(WORKED["rounds"][:1])
    assert len(table.history()) == 3


@pytest.mark.long
def test_a_queued_save_cannot_overwrite_what_others_did_and_survives_a_reload(table, new_phone):
    other = new_phone().join(table.open())
    table.page.context.set_offline(True)
    table.play(WORKED["rounds"][:1])
    other.tap(4, 3, 2, 3, 5, 3, 2, 3)
    other.expect_saved()
    table.page.context.set_offline(False)
    rows = table.page.locator("#refused tr:has(td)")
    expect(rows).to_have_text(["Mine4333", "Theirs5323"])
    table.page.reload()
    expect(rows).to_have_text(["Mine4333", "Theirs5323"])


@pytest.mark.long
def test_a_queued_save_that_is_refused_keeps_its_numbers(table, new_phone):
    other = new_phone().join(table.open())
    table.page.context.set_offline(True)
    table.tap(*in_calling_order([{"calls": [4, 3, 2, 3]}]))
    other.link("More").click()
    other.button("Delete the match").click()
    expect(other.button("Bring it back")).to_be_visible()
    table.page.context.set_offline(False)
    table.expect_text("can bring it back. Not saved: round 1 calls. It is kept on this phone")
    table.expect_row(1, "?", "3", "2", "3")
    other.button("Bring it back").click()
    other.expect_row(1, "?", "3", "2", "3")


@pytest.mark.long
def test_a_second_tab_does_not_disturb_the_first(table):
    second = table.open().page.context.new_page()
    second.goto(table.page.url)
    second.evaluate(SLEEP, True)
    for number in in_calling_order(WORKED["rounds"]):
        table.page.evaluate(TAP_AT_ONCE, [number])
    table.expect_totals("13.2", "8.2", "1.7", "8.0")
    table.expect_text("Asha wins")
    assert len(table.history()) == 11


@pytest.mark.long
def test_two_phones_move_tricks_in_one_round(table, new_phone):
    table.open().play(WORKED["rounds"][:1])
    table.expect_saved()
    other = new_phone().join(table)
    table.page.context.set_offline(True)
    table.move_trick(1, "Asha", "Won 4", 3, "Bikash")
    table.tap(4)
    table.move_trick(1, "Bikash", "Won 4", 5, "Deepa")
    table.tap(2)
    other.move_trick(1, "Chandra", "Won 3", 2, "Deepa")
    other.tap(4)
    other.expect_saved()
    table.page.context.set_offline(False)
    other.expect_totals("−4.0", "3.1", "2.0", "3.1")
    expect(table.page.locator("#refused tr:has(td)")).to_have_text(["Mine3522", "Theirs3424"])


@pytest.mark.long
def test_keep_theirs_leaves_their_numbers(table, new_phone):
    other = new_phone().join(table.open())
    table.tap(4)
    other.tap(3, 5, 3, 3)
    other.expect_saved()
    table.tap(3, 3, 3)
    table.expect_text("Someone else has changed this")
    table.button("Keep theirs").click()
    table.expect_question("How many did Asha win?")
    table.expect_row(1, "?", "5", "3", "3")


@pytest.mark.long
def test_numbers_that_wait_on_a_phone_follow_their_players_to_new_seats(table, new_phone):
    other = new_phone().join(table.open())
    table.expect_question("What does Asha call?")
    table.page.context.set_offline(True)
    table.tap(5, 3, 2, 3)
    other.page.goto(f"{table.page.url}/seats")
    other.page.select_option("#order-0", "Bikash")
    other.button("Save").click()
    other.expect_question("What does Bikash call?")
    table.page.context.set_offline(False)
    other.expect_row(1, "?", "5", "2", "3")


@pytest.mark.long
def test_a_rename_does_not_disturb_numbers_that_wait_on_a_phone(table, new_phone):
    other = new_phone().join(table.open())
    table.expect_question("What does Asha call?")
    table.page.context.set_offline(True)
    table.play(WORKED["rounds"][:1])
    other.page.goto(f"{table.page.url}/details")
    other.page.fill("#players-1", "Bikas")
    other.button("Save").click()
    other.expect_question("What does Asha call?")
    table.page.context.set_offline(False)
    table.expect_saved()
    table.page.reload()
    table.expect_question("What does Bikas call?")
    table.expect_totals("4.0", "3.0", "2.1", "3.0")
