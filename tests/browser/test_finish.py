"""The screen at the end of a match, and an evening's money on it."""

from playwright.sync_api import expect

from tests.browser.phone import evenings
from tests.helpers import NAMES, WORKED


def test_all_five_rounds_stay_in_view_above_three_actions(table):
    table.open(WORKED["rounds"], rules={"stake": 10})
    table.expect_text("Asha wins with 13.2.")
    for number in range(1, 6):
        expect(table.cell(number, "Asha")).to_be_in_viewport(ratio=1)
    actions = table.page.locator("#desk").locator("a, button").locator("visible=true")
    expect(actions).to_have_text(["Share the result", "Rematch", "Print the score sheet"])


def test_a_match_of_an_evening_shows_its_money_and_where_each_now_stands(table):
    table.page.goto("/")
    evenings.begin(table, NAMES, stake="Rs 10")
    first = evenings.play(table)
    table.button("Start").click()
    second = evenings.finish(table)
    won = [60, -10, -20, -30]
    for seat, name in enumerate(second):
        standing = won[seat] + won[first.index(name)]
        cell = table.page.locator(".sheet tfoot td").nth(seat)
        for amount in (won[seat], standing):
            expect(cell).to_contain_text(f"{'+' if amount > 0 else '−'}Rs {abs(amount)}")
    expect(table.link("Next match")).to_contain_class("primary")


def test_a_sheet_from_paper_has_the_evenings_rules(table):
    table.page.goto("/")
    evenings.begin(table, NAMES, stake="Rs 10")
    table.page.get_by_text("Add a match that was played").click()
    table.link("Type a sheet from paper").click()
    expect(table.page.get_by_label("Stake")).to_have_value("10")
    expect(table.page.locator("#rounds")).to_have_value("1")


def test_a_payment_in_other_money_is_refused(table):
    table.page.goto("/")
    evenings.begin(table, NAMES, stake="Rs 10")
    evenings.play(table)
    table.page.get_by_text("Record a payment").click()
    table.page.get_by_label("Who paid").select_option(label="Asha")
    table.page.get_by_label("To whom").select_option(label="Deepa")
    table.page.get_by_label("Amount").fill("$5")
    table.button("Record the payment").click()
    table.expect_text("This evening’s money is in Rs.")
