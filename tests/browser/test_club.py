import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.table import in_calling_order
from tests.helpers import NAMES, WORKED

GUESTS = ["asha", "Farid", "Gita", "Hari"]


@pytest.mark.long
def test_two_tables_play_into_one_scorebook_and_read_the_leaderboard(table, new_phone):
    table.make_scorebook("Friday Club")
    second, tv = new_phone(), new_phone(viewport={"width": 1920, "height": 1080})
    second.page.goto(table.shared_link("Link to keep score"))
    tv.page.goto(table.shared_link("Link to watch"))
    tv.expect_text("No table is playing now.")

    table.start().play(WORKED["rounds"][:2])
    second.start(GUESTS, rounds=1).tap(2, 3, 3, 4)
    playing = tv.page.locator(".tables li:not(.ended)")
    expect(playing).to_have_count(2)
    expect(playing.first).to_contain_text("Bikash 7.2")

    second.tap(2, 3, 2, 6)  # 2.0, 3.0, −3.0 and 4.2.
    expect(playing).to_have_count(1)
    tv.expect_text("Hari wins with 4.2")
    table.tap(*in_calling_order(WORKED["rounds"][2:], first=3))
    expect(tv.page.locator(".tables .ended")).to_have_count(2)

    tv.link("Leaderboard").click()
    rows = tv.page.locator(".leaderboard tbody tr")
    expect(rows).to_have_count(len(NAMES) + len(GUESTS) - 1)
    # Asha came first with 13.2 in five rounds, and third with 2.0 in one: 15.2 ÷ 6.
    figures = rows.filter(has_text="Asha").locator("td").all_inner_texts()
    assert figures[2:6] == ["2", "1", "2.00", "2.53"]
    tv.link("Asha").click()
    expect(tv.page.locator(".matches li")).to_have_count(2)


@pytest.mark.sqlite
@pytest.mark.long
def test_an_entry_waits_on_the_phone_while_the_database_is_locked(table, database):
    table.start().expect_question("What does Asha call?")
    with closing(sqlite3.connect(database.url.database, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        table.play(WORKED["rounds"][:1])
        table.page.wait_for_event("response", lambda response: response.status == 503)
        table.expect_text("Not saved yet: round 1 calls")
    expect(table.page.locator(".unsaved")).to_have_count(0)
    assert [line[:14] for line in table.history()[1:]] == ["Round 1: calls", "Round 1: trick"]


@pytest.mark.long
def test_long_work_shows_its_progress_in_the_page(table):
    progress = {"step": "Writing matches", "done": 300, "total": 900}
    table.page.goto(f"{table.make_scorebook('Friday Club')}/more")
    table.page.route("**/live/progress?ticket=*", lambda route: route.fulfill(json=progress))
    with table.page.expect_download():
        table.link("Excel").click()
    table.expect_text("Writing matches: 300/900")
    progress.clear()
    expect(table.page.locator("progress")).to_have_count(0)
