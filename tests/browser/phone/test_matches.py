"""A match that is kept with no signal loses nothing, and reaches the server once."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from calculator.storage import scorebooks
from calculator.storage.club import links
from calculator.storage.events import evenings
from tests.browser.phone.helpers import expect_on_the_server, numbers
from tests.browser.table import PHONE, Table
from tests.helpers import NAMES, ROOT, TIE_BREAK, WORKED

ROUNDS, TIED = WORKED["rounds"], TIE_BREAK["rounds"]


def mend(table, way, boxes):
    table.link("More").click()
    table.link(way).click()
    for label, text in boxes.items():
        table.page.get_by_label(label, exact=True).last.fill(text)
    table.page.get_by_role("button", name="Save").click()
    table.page.wait_for_selector("body.match")


@pytest.mark.long
def test_a_whole_match_with_the_server_stopped_is_stored_once(launch, server, stored, tmp_path):
    def open_the_browser(day):
        context = launch(tmp_path / "profile", viewport=PHONE, base_url=server.url)
        context.clock.set_system_time(datetime(2026, 3, day, 20))  # noqa: DTZ001
        return context, Table(context.pages[0], server)

    browser, table = open_the_browser(21)
    with browser:
        table.visit().expect_text("This phone can now keep the score with no signal.")
        server.stop()
        table.start().tap(*TIED[0]["calls"][:3])
        table.page.reload()
        table.expect_question("What does Deepa call?")
        table.tap(TIED[0]["calls"][3], *TIED[0]["tricks"])
        table.play(TIED[1:5], first=2)
        table.expect_text("play a tie-break")
    browser, table = open_the_browser(23)
    with browser:
        table.page.goto("/")
        table.expect_text("Only on this phone.")
        table.link("Round 6: tie-break").click()
        table.play(TIED[5:], first=6)
        table.expect_text("After 2 tie-break rounds.")
        server.start()
        expect_on_the_server(table)
        expect(table.link("Print the score sheet")).to_have_attribute("href", re.compile("pdf$"))
        table.link("Home").click()
        expect(table.link("21 March 2026")).to_have_count(1)
        expect(table.link("All matches and the leaderboard")).to_be_visible()
    (match,) = stored()
    assert (numbers(match), str(match.played_on), table.faults) == (TIED, "2026-03-21", [])


@pytest.mark.long
def test_lost_answers_and_several_tabs_store_each_match_once_in_one_scorebook(
    phone, network, stored
):
    network.loses_answers_of = "/offline/matches"
    phone.start().play(ROUNDS[:2])
    phone.wait_until(stored)
    assert len(stored()) == 1
    tabs = [Table(phone.page.context.new_page(), phone.server) for _tab in range(2)]
    tabs[0].start(NAMES[::-1]).play(ROUNDS[:1])
    tabs[1].page.goto("/")
    expect(tabs[1].page.get_by_text("Only on this phone.")).to_have_count(2)
    network.loses_answers_of = None
    expect(tabs[1].page.get_by_text("Now saved on the server.")).to_have_count(2)
    phone.play(ROUNDS[2:], first=3)
    phone.wait_until(lambda: stored()[0].result.finished)
    first, second = stored()
    assert (numbers(first), numbers(second)) == (ROUNDS, ROUNDS[:1])
    assert first.scorebook_id == second.scorebook_id


@pytest.mark.long
def test_a_stored_match_is_mended_with_no_server_and_merges_from_home(
    phone, network, new_phone, stored
):
    phone.start(stake=10).play(ROUNDS[:2])
    expect_on_the_server(phone)
    other = new_phone()
    other.page.goto(f"/m/{stored()[0].key}")
    network.is_down = True
    phone.page.reload()
    phone.play(ROUNDS[2:], first=3)
    mend(phone, "Penalty or bonus", {"Asha": "1.5"})
    phone.expect_text("Round 5: Asha's adjustment, 0.0 → −1.5")
    mend(phone, "Names, dealer", {"Player 2": "Bikas"})
    phone.button("Undo").click()
    phone.expect_text("Name: Bikas → Bikash")
    phone.button("Redo").click()
    phone.expect_text("pays 30")
    other.correct(1, "Chandra", 3)
    other.expect_saved()
    phone.button("Rematch").click()
    phone.expect_question("What does Bikas call?")
    phone.link("Home").click()
    phone.expect_text("Only on this phone: round 3 calls and 6 more.")
    network.is_down = False
    expect(phone.page.get_by_text("Now saved on the server.")).to_have_count(2)
    first, second = stored()
    assert (first.match.players[1], first.result.totals) == ("Bikas", (117, 82, 26, 80))
    assert (first.rematch_id, second.match.rules.stake) == (second.id, 10)


@pytest.mark.long
def test_two_names_for_one_player_are_shown_to_choose_from(phone, network, new_phone, stored):
    phone.open(ROUNDS[:1])
    other = new_phone()
    other.page.goto(f"/m/{stored()[0].key}")
    network.is_down = True
    mend(phone, "Edit the whole", {"Player 1": "Aasha", "Round 1, Deepa, penalty": "1"})
    mend(other, "Names, dealer", {"Player 1": "Asha K"})
    phone.tap(4, 4, 2, 2)
    network.is_down = False
    phone.expect_text("Theirs: Name: Asha → Asha K")
    other.expect_question("How many did Bikash win?")
    phone.button("Keep mine").click()
    other.expect_text("Name: Asha K → Aasha")
    other.expect_totals("4.0", "3.0", "2.1", "2.0")


@pytest.mark.long
def test_a_watcher_sees_the_last_that_it_heard(phone, network, server):
    state = server.call("POST", "/api/v1/matches", WORKED | {"rounds": ROUNDS[:1]})[1]
    phone.page.goto(f"/m/{state['watch_key']}")
    phone.expect_text("Asha leads")
    network.is_down = True
    phone.page.reload()
    phone.expect_text("No connection. This may be out of date.")
    phone.expect_totals("4.0", "3.0", "2.1", "3.0")
    expect(phone.page.locator("#keys button, .sheet a, #undo:visible")).to_have_count(0)


@pytest.mark.long
def test_after_a_scorebooks_link_is_replaced_the_user_chooses(phone, network, database, stored):
    phone.make_scorebook("Old club")
    club = scorebooks.find(database, phone.make_scorebook("Friday club")[-32:])
    network.is_down = True
    phone.start().play([ROUNDS[0], {"calls": ROUNDS[1]["calls"]}])
    phone.tap(6)
    links.replace_of_scorebook(database, club.key, "edit", spare_matches=True)
    network.is_down = False
    phone.link("Choose where it goes").click()
    assert not stored()
    phone.button("Put it in Old club").dblclick()
    phone.tap(3, 2, 2)
    expect_on_the_server(phone)
    (match,) = stored()
    assert (numbers(match), match.scorebook_id != club.id) == (ROUNDS[:2], True)


@pytest.mark.long
@pytest.mark.parametrize("told_by", ["the list on Home", "the refusal of its numbers"])
def test_after_a_match_is_deleted_its_numbers_stay_on_the_phone(
    phone, network, database, stored, told_by
):
    phone.open(ROUNDS[:1])
    network.is_down = True
    phone.play(ROUNDS[1:2], first=2)
    phone.link("Home").click()
    phone.page.wait_for_selector("body.home")
    key = stored()[0].key
    evenings.set_deleted(database, key, True)
    is_listed_first = told_by == "the list on Home"
    network.holds = f"/m/{key}/live/match/cells" if is_listed_first else "/offline/home"
    network.is_down = False
    phone.link("Choose where it goes").click()
    network.holds = None
    phone.expect_text("This match was deleted.")
    expect(phone.page.get_by_text("Bring it back", exact=True)).to_be_visible()
    phone.button("Put it in a new club").click()
    expect_on_the_server(phone)
    assert list(map(numbers, stored())) == [ROUNDS[:2]]


FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
    }
}"""

# That browser ignores `preventDefault`, and asks before closing only if `returnValue` was set.
ASKS_IN_CHROME_118 = """() => {
    const event = new Event("beforeunload", {cancelable: true});
    Object.defineProperty(event, "returnValue", {value: "", writable: true});
    dispatchEvent(event);
    return Boolean(event.returnValue);
}"""


@pytest.mark.long
def test_with_storage_full_and_no_signal_home_loses_nothing_and_closing_asks(
    phone, network, stored
):
    phone.open(ROUNDS[:1]).page.evaluate(FILL_THE_STORAGE)
    network.is_down = True
    phone.play(ROUNDS[1:2], first=2)
    phone.expect_text("storage is full or turned off, so do not close or reload the page")
    phone.link("Home").click()
    phone.link("Only on this phone: round 2 calls, round 2 tricks.").click()
    phone.expect_totals("6.0", "7.2", "−1.9", "5.0")
    with phone.page.expect_event("dialog") as asked:
        phone.page.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    assert phone.page.evaluate(ASKS_IN_CHROME_118)
    network.is_down = False
    phone.expect_saved()
    assert list(map(numbers, stored())) == [ROUNDS[:2]]


def test_on_plain_http_no_link_strands_the_match(table):
    table.open(ROUNDS[:1]).link("More").click()
    table.link("Back to the match").click()
    with table.offline():
        table.link("More").click()
        table.link("Was that card legal?").click()
        table.expect_text("That needs the server, which is out of reach.")
        table.link("Back to the match").click()
        table.tap(4)
        expect(table.page.locator("#alert")).to_have_count(0)
        table.link("Home").click()
        table.expect_text("That needs the server, which is out of reach.")
    expect(table.page.locator(".dimmed")).to_have_count(0)
    table.link("More").click()
    table.expect_text("Corrections")


@pytest.mark.long
def test_on_plain_http_a_table_that_has_begun_can_add_a_penalty_with_no_wi_fi(table):
    coming = set()
    table.page.on("request", lambda asked: "/static/" in asked.url and coming.add(asked.url))
    table.page.on("requestfinished", lambda asked: coming.discard(asked.url))
    with table.page.expect_request("**/sheet.css"):
        table.open().play(ROUNDS[:1])
    for _step in range(
        4
    ):  # A script's imports, and then its texts, are asked for once it has come.
        table.page.wait_for_timeout(250)
        table.wait_until(lambda: not coming)
    with table.offline():
        mend(table, "Penalty or bonus", {"Asha": "1.5"})
        table.expect_totals("2.5", "3.0", "2.1", "3.0")


@pytest.mark.long
def test_what_a_phone_stored_in_the_second_format_opens_whole(phone, network, stored):
    """A match of 21 March: two rounds, a penalty, a mended name and two calls. And a sheet."""
    left = json.loads((ROOT / "tests/released/2/phone.json").read_bytes())
    network.is_down = True
    items = {key: json.dumps(value) for key, value in left.items()}
    phone.page.evaluate("items => Object.assign(localStorage, items)", items)
    phone.page.goto("/calculator")
    phone.expect_text("Asha wins with 13.2.")
    phone.page.goto("/")
    phone.link("21 March 2026").click()
    phone.expect_row(3, "?", "", "2", "2")
    network.is_down = False
    expect_on_the_server(phone)
    (match,) = stored()
    assert (match.match.players[1], match.result.totals) == ("Bikas", (45, 72, -19, 50))


@pytest.mark.long
def test_a_round_is_removed_under_a_second_tab_and_undone_and_sent(phone, network, stored):
    network.is_down = True
    phone.start().play([ROUNDS[1], *ROUNDS[:2]])
    phone.tap(4)
    tab = Table(phone.page.context.new_page(), phone.server).join(phone)
    phone.link("More").click()
    phone.link("Edit the whole sheet").click()
    phone.button("Remove round 1").click()
    phone.button("Save").click()
    phone.expect_text("What was begun of the next step is dropped.")
    tab.expect_totals("6.0", "7.2", "−1.9", "5.0")
    phone.button("Undo").click()
    phone.expect_row(4, "?", "", "", "4")
    phone.button("Redo").click()
    phone.play(ROUNDS[2:3], first=3)
    tab.page.close()
    network.is_down = False
    expect_on_the_server(phone)
    assert list(map(numbers, stored())) == [ROUNDS[:3]]


@pytest.mark.long
def test_a_rematch_that_the_server_began_is_not_begun_again(phone, network, stored):
    first = phone.open(ROUNDS).page.url
    phone.page.wait_for_load_state("networkidle")
    phone.button("Rematch").click()
    phone.expect_question("What does Bikash call?")
    phone.tap(3)
    phone.page.wait_for_load_state("networkidle")
    network.is_down = True
    phone.page.goto(first)
    # A last poll may have told the first match's page of the rematch.
    phone.button("Rematch").or_(phone.link("Go to the rematch")).click()
    phone.expect_question("What does Chandra call?")
