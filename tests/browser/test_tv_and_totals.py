"""The page for a TV, and typing a match's totals."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import evenings
from tests.browser.test_every_page import check
from tests.helpers import NAMES, WORKED
from tests.web.events.running import entrants

SHOWING = """selector => [...document.querySelectorAll(selector)]
    .filter(name => name.checkVisibility())
    .map(name => {
        const {bottom} = name.getBoundingClientRect();
        const list = name.closest("ul, ol").getBoundingClientRect();
        return bottom <= Math.min(list.bottom, innerHeight) + 1 ? name.textContent : "cut off";
    })"""


def league_of(server, count):
    body = {"kind": "league", "players": entrants(count), "weeks": 2}
    key = server.call("POST", "/api/v1/events", body)[1]["edit_key"]
    return server.call("POST", f"/api/v1/events/{key}/next", {"base_revision": 1})[1]


def type_totals(table, *totals):
    for seat, total in enumerate(totals):
        table.page.fill(f"#total-{seat}", total)


def test_a_tv_turns_its_pages_until_everyone_was_shown_and_follows_the_play(new_phone, server):
    league = league_of(server, 40)
    page = new_phone(viewport={"width": 1920, "height": 1080}).page
    page.clock.install()
    page.goto(f"/e/{league['edit_key']}/tv")
    expect(page.locator("#standings .page-number")).to_have_text("1/4")
    seen = {"#play bdi": set(), "#standings bdi": set()}
    for _turn in range(4):
        for selector, names in seen.items():
            names.update(page.evaluate(SHOWING, selector))
        page.clock.run_for(10_000)
    assert list(seen.values()) == [set(entrants(40))] * 2
    size = page.evaluate("parseFloat(getComputedStyle(document.querySelector('bdi')).fontSize)")
    assert size >= 40
    table = league["stages"][0]["tables"][-1]
    body = {"totals": [9, 3, 2, 1], "base_revision": 1}
    server.call("PUT", f"/api/v1/matches/{table['edit_key']}/totals", body)
    expect(page.locator("#standings bdi").first).to_have_text(table["match"]["players"][0])
    assert "cut off" not in page.evaluate(SHOWING, "bdi")


def test_totals_are_typed_corrected_undone_and_replaced_by_the_rounds(table):
    table.page.goto("/calculator")
    table.link("Type only the totals").click()
    for number, name in enumerate(NAMES, 1):
        table.page.get_by_label(f"Player {number}", exact=True).fill(name)
    type_totals(table, "१३.२", "8,2", "1.7", "")
    table.button("Plus or minus for Chandra").click()
    table.button("Save as a match").click()
    table.expect_text("Enter Deepa's total.")
    table.page.fill("#total-3", "8")
    table.button("Save as a match").dblclick()
    table.expect_totals("13.2", "8.2", "−1.7", "8.0")

    table.link("Correct the totals").click()
    table.page.fill("#total-3", "18")
    table.button("Save").click()
    table.expect_text("Deepa wins with 18.0.")
    table.page.click("#undo")
    table.expect_totals("13.2", "8.2", "−1.7", "8.0")

    table.link("Correct the totals").click()
    table.link("Type the rounds instead").click()
    for name, call, won in zip(NAMES, *WORKED["rounds"][0].values(), strict=True):
        table.page.get_by_label(f"Round 1, {name}, call").fill(str(call))
        table.page.get_by_label(f"Round 1, {name}, won").fill(str(won))
    table.button("Save").click()
    table.expect_totals("4.0", "3.0", "2.1", "3.0")
    table.expect_stored(WORKED["rounds"][:1])


def test_totals_that_meet_another_phones_calls_are_a_clash_and_lose_nothing(table, other):
    table.open()
    other.page.goto(table.page.url)
    table.link("More").click()
    table.link("Type only the totals").click()
    type_totals(table, "1", "2", "3", "4")
    with table.offline():
        table.button("Save").click()
        table.expect_text("Deepa wins with 4.0.")
        other.tap(4, 3, 3, 3)
        other.expect_saved()
    table.expect_text("Mine: Total: 1.0, 2.0, 3.0, 4.0")
    table.expect_question("How many did Asha win?")


@pytest.mark.long
def test_the_organiser_types_a_slip_and_every_new_page_is_accessible(table, server):
    book = table.make_scorebook("Friday Club")
    check(table)
    league = f"/e/{league_of(server, 13)['edit_key']}"
    table.page.goto(league)
    table.link("Type the totals").first.click()
    type_totals(table, "9", "3", "2", "1")
    check(table)
    table.button("Save").click()
    table.expect_saved()
    table.page.goto(league)
    table.page.click("#postpone summary")
    table.button("Close week 1, and postpone the rest").click()
    table.expect_text("Table 2 · Week 1 is postponed.")
    pages = [f"{league}{page}" for page in ("", "/people", "/fixtures", "/plan", "/tv")]
    pages += [f"{book}{page}" for page in ("/members", "/tonight", "/tv", "/leaderboard/share")]
    for address in [*pages, "/calculator/totals"]:
        table.page.goto(address)
        table.page.wait_for_selector("h1")
        check(table)
    table.page.goto(league)
    tops = table.page.locator(".tabs a").evaluate_all("tabs => tabs.map(tab => tab.offsetTop)")
    assert len(set(tops)) == 1


@pytest.mark.long
@pytest.mark.parametrize("last", ["Deepa", "Dipa"])
def test_an_evening_takes_typed_totals_at_once_unless_a_name_is_new(table, last):
    page = table.page
    page.goto("/")
    evenings.begin(table, NAMES)
    page.get_by_text("Add a match that was played").click()
    table.link("Type only the totals").click()
    for seat, name in enumerate([*NAMES[:3], last]):
        page.fill(f"#players-{seat}", name)
    type_totals(table, "9", "3", "2", "1")
    table.button("Add it to the evening").click()
    if last == "Dipa":
        page.get_by_label("Who is Dipa?").select_option(label="Deepa")
        table.button("Add it to the evening").press("Enter")
    table.expect_text("Deepa owes Asha 30")
    assert len(evenings.state_of(table)["stages"]) == 1
