import pytest
from playwright.sync_api import expect

from calculator.storage.database.schema import new_key
from tests.browser.test_every_page import check
from tests.helpers import pdf_text
from tests.web.events.running import ROUND, entrants

TIED = {"calls": [4, 4, 2, 3], "tricks": [4, 4, 2, 3]}


def start(table, kind, names, **boxes):
    page = table.page
    page.goto("/scorebooks")
    table.link(f"Start {kind.lower()}").click()
    page.get_by_label("Names, one a line").fill("\n".join(names))
    page.locator("summary", has_text="Rules").first.click()
    page.get_by_text("House rules").click()
    for id, value in ({"rounds": "1"} | boxes).items():
        page.locator(f"#{id}").fill(value)
    check(table)
    table.button("Start").click()
    page.wait_for_url("**/e/*")
    return page.url[-32:]


def printed(table, key):
    return pdf_text(table.server.call("GET", f"/e/{key}/sheet.pdf")[1])


@pytest.mark.long
def test_a_tournament_of_22_with_a_play_off_and_a_withdrawal(new_phone, server, pango):
    desk, scorer = new_phone(color_scheme="dark"), new_phone()
    tv = new_phone(viewport={"width": 1920, "height": 1080})
    key = start(desk, "A tournament", entrants(22))

    def state():
        return server.call("GET", f"/api/v1/events/{key}")[1]

    def play(tables):
        for table in tables:
            body = ROUND[len(table["match"]["players"])] | {"base_revision": 1}
            assert (
                server.call("PUT", f"/api/v1/matches/{table['edit_key']}/rounds/1", body)[0] == 200
            )

    desk.expect_text("22 → 8 → 4")
    tv.page.goto(f"/e/{state()['watch_key']}")
    desk.button("Draw the tables").click()
    expect(tv.page.locator(".tables li")).to_have_count(6)
    first, *others = state()["stages"][0]["tables"]
    play(others)
    scorer.page.goto(f"/m/{first['edit_key']}")
    scorer.page.wait_for_selector("body.match")
    scorer.page.keyboard.type("1 ")
    expect(scorer.page.locator("#problem")).to_be_visible()
    expect(scorer.button("Allow calls of 1")).to_have_count(0)
    scorer.play([TIED])
    scorer.expect_text("play a tie-break")
    desk.expect_text("Tables that are behind: 1")
    desk.button("Close stage 1").click()
    desk.expect_text("These tables have not finished: 1.")
    scorer.play([ROUND[4]], first=2)
    tv.expect_text("Tables finished: 6 of 6")
    expect(tv.page.locator(".through")).to_have_count(8)
    assert (
        tv.page.evaluate("document.querySelector('#board').getBoundingClientRect().bottom") < 1080
    )
    check(tv)
    desk.button("Close stage 1").click()
    desk.expect_text("Stage 2")

    scorer.expect_text("This stage is closed.")
    expect(scorer.page.get_by_text("Tap a score")).to_have_count(0)
    expect(scorer.cell(1, first["match"]["players"][0])).to_have_count(0)
    leaving = state()["stages"][1]["tables"][0]["match"]["players"][0]
    desk.link("People").click()
    check(desk)
    row = desk.page.locator(".roster details", has=desk.page.get_by_text(leaving, exact=True))
    row.get_by_role("button", name="Withdraw").click()
    desk.expect_text("These tables have new links, and need new slips: 1")
    seated = [table["match"]["players"] for table in state()["stages"][1]["tables"]]
    assert [(len(names), leaving in names) for names in seated] == [(4, False)] * 2
    scorer.link("Standings").click()
    scorer.page.get_by_label("Find your table by name").fill(seated[1][0].lower())
    scorer.button("Search").click()
    expect(scorer.page.locator("#found li").first).to_contain_text("Table 2 · Stage 2")
    check(scorer)

    desk.page.goto(f"/e/{key}")
    for label in ("Close stage 2", "Close the final"):
        expect(desk.button(label)).to_be_visible()
        play(state()["stages"][-1]["tables"])
        desk.button(label).click()
    expect(desk.link("Print the results")).to_be_visible()
    winner = state()["stages"][-1]["tables"][0]["match"]["players"][0]
    expect(tv.page.locator(".podium li").first).to_contain_text(winner)
    assert f"1st {winner}" in printed(desk, key)
    for path in ("", "/results", "/plan"):
        desk.page.goto(f"/e/{key}{path}")
        check(desk)


def made(server, kind, **body):
    key = server.call("POST", "/api/v1/events", {"kind": kind, **body})[1]["edit_key"]
    return key, server.call("POST", f"/api/v1/events/{key}/next", {"base_revision": 1})[1]


@pytest.mark.long
def test_a_table_that_is_seated_again_while_it_has_no_signal_loses_no_number(table, server):
    key, state = made(server, "tournament", players=entrants(8))
    old = state["stages"][0]["tables"][0]
    gone, staying, *_others = old["match"]["players"]
    table.page.goto(f"/m/{old['edit_key']}")
    with table.offline():
        table.play([ROUND[4]])
        server.call("POST", f"/api/v1/events/{key}/people", {"name": gone, "present": False})
    table.expect_text("This table was seated again")
    table.expect_text("Only on this phone")
    expect(table.link(f"{staying}: Table 1")).to_be_visible()
    check(table)
    server.call("POST", f"/api/v1/events/{key}/people", {"name": gone, "present": True})
    table.expect_totals("5.1", "4.0", "2.0", "−3.0")
    table.expect_stored([ROUND[4]])


@pytest.mark.long
def test_a_leagues_pages_and_its_picture(new_phone, server):
    table = new_phone(viewport={"width": 320, "height": 568})
    key, state = made(server, "league", players=entrants(14), weeks=3, rules={"rounds": 1})
    for each in state["stages"][0]["tables"]:
        body = ROUND[len(each["match"]["players"])] | {"base_revision": 1}
        server.call("PUT", f"/api/v1/matches/{each['edit_key']}/rounds/1", body)
    for path in ("", "/results", "/fixtures", "/people", "/plan", "/share"):
        table.page.goto(f"/e/{key}{path}")
        check(table)
    expect(table.page.locator("img.poster")).to_have_js_property("naturalWidth", 1080)


def test_an_evening_says_that_its_links_were_replaced(table):
    body = {"kind": "evening", "players": ["Asha", "Bikash", "Chandra"]}
    table.page.goto(f"/e/{table.server.call('POST', '/api/v1/events', body)[1]['edit_key']}/share")
    table.page.get_by_text("More options").click()
    table.button("Replace the links").click()
    table.page.wait_for_selector("#app")
    table.expect_text("The old links no longer work.")


def test_an_evening_that_was_ended_says_when_another_phone_goes_on_with_it(table):
    body = {"kind": "evening", "players": ["Asha", "Bikash", "Chandra"]}
    key = table.server.call("POST", "/api/v1/events", body)[1]["edit_key"]
    table.server.call("POST", f"/e/{key}/changes", {"id": "end", "do": "end", "ended": True})
    table.page.goto(f"/e/{key}")
    table.expect_text("This evening has ended.")
    match = {"do": "match", "match": new_key(), "people": [], "file": {"players": body["players"]}}
    assert table.server.call("POST", f"/e/{key}/changes", {"id": "match"} | match)[0] == 200
    table.expect_text("This evening had ended, but goes on from another phone.")
