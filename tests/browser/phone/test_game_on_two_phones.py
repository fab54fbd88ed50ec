"""A practice game that two phones play apart, or that the server will not take."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.cards import deal, play_a_round, sent, set_speed, settled, tap


def play_with_the_call(table, call):
    if not table.page.locator("#keys").count():
        tap(table.page, "button.primary")
    tap(table.page, f"#keys [value='{call}']")
    play_a_round(table.page)


@pytest.fixture
def pair(phone, new_phone, network):
    """Two phones at the start of one game."""
    sent(deal(phone))
    phone.page.wait_for_url("**/play/*")
    second = new_phone(base_url=network.url).visit()
    set_speed(second, "instant")
    settled(second.join(phone).page)
    return phone, second


@pytest.mark.long
@pytest.mark.parametrize(("theirs", "mine"), [(1, 1), (2, 1), (2, 2)])
def test_every_round_has_its_cards_after_keep_mine(stored, pair, theirs, mine):
    first, second = pair
    game = second.page.url
    with second.offline():
        for _round in range(theirs):
            play_with_the_call(first, 2)
        sent(first.page)
        for _round in range(mine):
            play_with_the_call(second, 8)
    second.link("Sheet").click()
    expect(second.page.locator("#refused")).to_contain_text("Player 8")
    second.button("Keep mine").click()
    second.wait_until(lambda: stored()[0].match.rounds[0].calls[0] == 8)
    if second.page.locator("#yield").count():
        second.page.click("#yield")
    sent(second.page)
    for table in pair:
        for number, round in enumerate(stored()[0].match.rounds, 1):
            table.page.goto(f"{game}/deals/{number}")
            own = table.page.locator("h2:has(bdi:text-is('You'))")
            expect(own).to_contain_text(str(round.calls[0]))


@pytest.mark.long
def test_the_table_stops_saying_deleted_once_the_match_is_brought_back(pair):
    first, second = pair
    first.link("Sheet").click()
    first.page.click("#more")
    first.button("Delete the match").click()
    second.expect_text("This match was deleted")
    first.button("Bring it back").click()
    expect(second.page.get_by_text("This match was deleted")).to_have_count(0)
    tap(second.page, "#keys [value='3']")
    sent(second.page)


@pytest.mark.long
def test_a_refused_game_is_explained_and_not_sent_again_and_its_sheet_is_still_saved(
    phone, network, stored
):
    page = deal(phone)
    sent(page)
    with phone.offline():
        play_with_the_call(phone, 3)
        # The server takes this for another phone's game, under other rules.
        key = f"callbreak:{stored()[0].id}"
        kept = json.loads(page.evaluate("key => localStorage[key]", f"{key}:game"))
        kept["revision"] = 0
        kept["game"]["play_rules"]["redeal"] = True
        writes = {f"{key}:game": json.dumps(kept), f"{key}:move": "{}"}
        page.evaluate("writes => Object.assign(localStorage, writes)", writes)
    phone.expect_text("These cards are only on this phone. Another phone has played this game")
    phone.wait_until(lambda: stored()[0].match.rounds)
    network.log.clear()
    page.wait_for_timeout(2500)
    assert [path for method, path, _size in network.log if method == "POST"] == []
    phone.link("More").click()
    phone.button("Use the other phone’s cards").click()
    sent(page)
    expect(page.get_by_text("only on this phone")).to_have_count(0)
