"""The game against the bots, with no server."""

import re

import pytest
from playwright.sync_api import expect

from calculator.storage.matches import games
from tests.browser.cards import deal, hand, play_until, rounds_on_the_sheet, sent, settled, tap
from tests.helpers import pdf_text


@pytest.mark.long
def test_a_whole_match_is_played_and_printed_and_later_stored_once_and_reviewed(
    phone, network, stored, database
):
    network.is_down = True
    page = deal(phone)
    play_until(page, "#record")
    settled(page)
    rounds = rounds_on_the_sheet(page)
    assert (len(rounds) >= 5, {sum(won for _call, won in row) for row in rounds}) == (True, {13})
    by_seat = zip(*rounds, strict=True)
    tenths = [sum(9 * c + w if w >= c else -10 * c for c, w in own) for own in by_seat]
    totals = [f"{total / 10:.1f}".replace("-", "−") for total in tenths]
    phone.link("Print the score sheet").click()
    phone.button("Back").wait_for()
    assert re.search(r"Total " + r" .*?".join(map(re.escape, totals)), pdf_text(page.pdf()))
    page.go_back()
    phone.link("Ask the coach").click()
    phone.expect_text("The coach needs the server.")
    network.is_down = False
    reviewed = f"Rounds reviewed: {len(rounds)} of {len(rounds)}."
    expect(page.get_by_text(reviewed)).to_be_visible(timeout=120_000)
    phone.expect_text(re.compile("Calls cost you about .*, and cards about"))
    sent(page)
    (match,) = stored()
    assert list(match.result.totals) == tenths
    assert len(games.find(database, match.key).game.deals) == len(rounds)


@pytest.mark.long
def test_steady_stands_in_for_strong_and_the_table_says_so(phone, network):
    tap(page := deal(phone, "Strong"), "#keys [value='3']")
    assert any(path.startswith("/api/v1/bot-move") for _method, path, _size in network.log)
    expect(page.locator(".reminder")).to_be_empty()
    network.is_down = True
    tap(page, "#hand .legal")
    phone.expect_text("steady bots stand in for the strong ones")
    page.reload()
    assert len(hand(page)) == 12
    page.click("#hint")
    phone.expect_text("The steady bot would play the")


@pytest.mark.long
def test_a_lost_answer_does_not_bring_back_a_move_that_was_undone(phone, network, stored, database):
    tap(page := deal(phone), "#keys [value='3']")
    sent(page)
    (match,) = stored()
    network.loses_answers_of = f"/m/{match.key}/live/game"
    tap(page, "#hand .legal")
    phone.wait_until(lambda: len(games.find(database, match.key).game.deals[0].moves) > 4)
    page.click("#undo")
    network.loses_answers_of = None
    sent(page)
    assert (len(hand(page)), len(games.find(database, match.key).game.deals[0].moves)) == (13, 4)
