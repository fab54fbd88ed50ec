"""What is typed on a match's editable sheet is saved once, or offered, and never mixed in."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.helpers import numbers
from tests.helpers import WORKED

ROUNDS = WORKED["rounds"]


def edit(table):
    table.link("More").click()
    table.link("Edit the whole sheet").click()
    return table.page.get_by_label


@pytest.fixture
def both(phone, other, stored):
    phone.open(ROUNDS[:3])
    other.page.goto(f"/m/{stored()[0].key}")


@pytest.mark.long
def test_a_save_with_no_network_lands_after_another_phones(both, phone, other, network):
    network.is_down = True
    edit(phone)("Round 1, Asha, penalty").fill("2")
    phone.button("Save").click()
    other.play(ROUNDS[3:4], first=4)
    other.expect_saved()
    phone.page.goto(f"{phone.page.url}/edit")
    expect(phone.page.get_by_label("Round 1, Asha, penalty")).to_have_value("-2")
    network.is_down = False
    other.expect_totals("3.2", "6.2", "3.7", "6.0")


@pytest.mark.long
def test_an_edit_that_was_undone_does_not_come_back(phone):
    edit(phone.open(ROUNDS[:3]))
    phone.button("Remove round 2").click()
    phone.button("Undo").click()
    phone.link("Back to the match").click()
    phone.play(ROUNDS[3:4], first=4)
    expect(edit(phone)("Round 4, Asha, won")).to_have_value("5")
    expect(phone.page.locator("#left, #notice:visible")).to_have_count(0)


@pytest.mark.long
def test_an_abandoned_edit_is_offered_and_not_saved_with_the_next(phone, network, stored):
    phone.open(ROUNDS[:1])
    network.is_down = True
    edit(phone)("Round 1, Asha, call").fill("2")
    phone.link("Back to the match").click()
    phone.play(ROUNDS[1:3], first=2)
    edit(phone)("Round 3, Deepa, penalty").fill("1")
    phone.expect_text("You left edits unsaved.")
    phone.button("Save").click()
    phone.expect_totals("2.0", "9.2", "0.7", "2.0")
    edit(phone)
    phone.button("Discard").click()
    phone.page.reload()
    expect(phone.page.locator("#left")).to_have_count(0)


@pytest.mark.long
def test_edits_from_before_a_change_of_seats_are_saved_for_their_players(both, phone, other):
    edit(phone)("Round 1, Asha, penalty").fill("2")
    other.page.goto(f"{other.page.url}/seats")
    other.page.select_option("#order-0", "Deepa")
    other.button("Save").click()
    other.expect_totals("3.0", "9.2", "0.7", "2.0")
    other.expect_saved()
    phone.page.reload()
    phone.button("Open those edits").click()
    phone.button("Save").click()
    other.expect_totals("3.0", "9.2", "0.7", "0.0")


@pytest.mark.long
def test_a_round_is_removed_with_no_signal_and_play_goes_on_after_it(phone, network, stored):
    phone.open([ROUNDS[0], ROUNDS[0], ROUNDS[1]])
    network.loses_answers_of = f"/m/{stored()[0].key}/live/match/cells"
    edit(phone)
    phone.button("Remove round 1").click()
    phone.button("Save").click()
    phone.play(ROUNDS[2:4], first=3)
    phone.wait_until(lambda: len(stored()[0].match.rounds) == 2)
    phone.page.reload()
    network.loses_answers_of = None
    phone.expect_saved()
    assert list(map(numbers, stored())) == [ROUNDS[:4]]
    expect(phone.page.locator("#refused")).to_have_count(0)


@pytest.mark.long
def test_a_penalty_follows_its_round_when_another_phone_removes_one(both, phone, other, network):
    network.is_down = True
    edit(phone)("Round 3, Asha, penalty").fill("2")
    phone.button("Save").click()
    edit(other)
    other.button("Remove round 1").click()
    other.button("Save").click()
    other.expect_totals("−2.0", "6.2", "−1.4", "0.0")
    other.expect_saved()
    network.is_down = False
    phone.button("Keep mine").click()
    other.expect_text("Round 2: Asha's adjustment, 0.0 → −2.0")


@pytest.mark.long
@pytest.mark.parametrize(
    "rules", [{}, {"max_call": 12, "overtrick": 0, "too_many": "two_over", "big_call": 8}]
)
def test_scores_only_keeps_every_count_and_every_call(table, rules):
    rounds = [*ROUNDS[:3], {"calls": [3, 3, 3, 3]}]
    box = edit(table.open(rounds, rules=rules))
    box("Scores only").check()
    for label, text in {
        "Round 2, Chandra": "-4",
        "Round 3, Asha": "-5",
        "Round 4, Deepa": "2",
    }.items():
        box(f"{label}, call").fill("")
        box(f"{label}, call").press_sequentially(text)
    table.button("Save").click()
    table.page.wait_for_selector("body.match")
    table.expect_stored([*ROUNDS[:2], ROUNDS[2] | {"calls": [5, 2, 2, 2]}, {"calls": [3, 3, 3, 2]}])


def test_a_hidden_count_that_no_longer_adds_up_gives_way(table):
    box = edit(table.open(ROUNDS[1:2]))
    box("Scores only").check()
    box("Round 1, Bikash, call").fill("4.3")
    table.button("Save").click()
    table.page.wait_for_selector("body.match")
    table.expect_stored([{"calls": [2, 4, 4, 2], "tricks": [2, 7, None, 2]}])


@pytest.mark.long
def test_an_edit_that_the_server_refuses_can_be_opened_again(phone, stored):
    refusal = {"error": {"code": "stage_closed", "message": "This stage is closed."}}
    phone.open(ROUNDS[:2]).page.route(
        "**/match/cells", lambda route: route.fulfill(status=403, json=refusal), times=1
    )
    edit(phone)("Round 2, Asha, penalty").fill("2")
    phone.button("Remove round 1").click()
    phone.button("Save").click()
    expect(phone.page.locator("#refused button")).to_have_text(["Discard"])
    expect(phone.page.locator("#notice:visible")).to_have_count(0)
    phone.link("Open those edits").click()
    expect(phone.page.get_by_label("Round 1, Asha, penalty")).to_have_value("-2")
    phone.page.reload()
    phone.button("Save").click()
    phone.wait_until(lambda: len(stored()[0].match.rounds) == 1)
    assert numbers(stored()[0])[0]["calls"] == ROUNDS[1]["calls"]
    assert stored()[0].match.rounds[0].adjustments[0] < 0
    expect(phone.page.locator("#refused")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("day", ["20266-12-30", "0026-12-30"])
def test_a_mistyped_year_is_refused_in_the_form(phone, day):
    phone.open().link("More").click()
    phone.link("Names, dealer, title and date").click()
    phone.page.get_by_label("Date", exact=True).fill(day)
    phone.button("Save").press("Enter")
    phone.expect_text("Write the year in four digits.")


@pytest.mark.long
def test_a_form_keeps_its_numbers_over_a_reload_but_not_when_opened_anew(phone):
    penalty = phone.open(ROUNDS[:1]).page.locator("#adjustments-0")
    phone.link("More").click()
    phone.link("Penalty or bonus").click()
    penalty.fill("2")
    phone.page.reload()
    expect(penalty).to_have_value("2")
    phone.link("Back to the match").click()
    phone.link("More").click()
    phone.link("Penalty or bonus").click()
    expect(penalty).to_have_value("")


@pytest.mark.long
def test_two_phones_change_a_rule_each(both, phone, other, stored):
    for table in (phone, other):
        table.link("More").click()
        table.link("Change the rules").click()
    other.page.locator("#rounds").fill("7")
    phone.page.locator("#stake").fill("10")
    for table in (phone, other):
        expect(table.page.locator("#stake")).to_have_value("10")
        table.button("See what it does").click()
        table.button("Use these rules").click()
    other.expect_text("of 7")
    other.wait_until(lambda: stored()[0].match.rules.rounds == 7)
    assert stored()[0].match.rules.stake == 10
