"""Where the game meets its score sheet, another phone, and the coach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import (
    deal,
    hand,
    play_a_round,
    play_until,
    rounds_on_the_sheet,
    sent,
    set_speed,
    settled,
    tap,
)
from tests.cards.referee import Round
from tests.helpers import mostly_long


def key_of(table):
    return table.page.url.split("/")[4]


def stored(table):
    sent(table.page)
    return table.server.call("GET", f"/api/v1/matches/{key_of(table)}")[1]


def put(table, number, **round):
    body = round | {"base_revision": stored(table)["revision"]}
    assert (
        table.server.call("PUT", f"/api/v1/matches/{key_of(table)}/rounds/{number}", body)[0] == 200
    )


def to_the_menu(table, item):
    table.link("Sheet").click()
    table.page.click("#more")
    table.page.get_by_text(item, exact=True).click()


def own_cards(table):
    """In the last round whose cards are shown."""
    table.link("See the cards").click()
    cards = table.page.locator("h2:has(bdi:text-is('You')) + .fan .card")
    expect(cards).to_have_count(13)
    return [card.get_attribute("aria-label") for card in cards.all()]


@pytest.mark.long
def test_a_round_lands_as_its_cards_fell_also_after_the_seats_have_changed(table):
    page = deal(table, "Steady")
    tap(page, "#keys [value='7']")
    held = hand(page)
    to_the_menu(table, "Reorder the seats")
    page.get_by_label("Seat 1").select_option("Koel")
    table.button("Save").click()
    table.link("Back to the game").click()
    assert hand(page) == held
    play_a_round(page)
    match = stored(table)["match"]
    (dealt,) = table.server.call("GET", f"/m/{key_of(table)}/live/game")[1]["game"]["deals"]
    round = Round(dealt["hands"]).play_on(choose=lambda it: dealt["moves"][len(it.moves)])
    moved = [[numbers[seat] for seat in (2, 1, 0, 3)] for numbers in (round.calls, round.won)]
    assert (match["players"][2], round.calls[0]) == ("Player", 7)
    assert match["rounds"] == [{"calls": moved[0], "tricks": moved[1]}]


@pytest.mark.long
def test_removing_the_last_round_says_so_and_can_be_undone(table):
    play_a_round(page := deal(table))
    played, cards = rounds_on_the_sheet(page), own_cards(table)
    table.link("Back to the game").first.click()
    to_the_menu(table, "Remove the last round")
    expect(page.locator("#notice")).to_contain_text("Round 1")
    expect(page.locator("#keys")).to_have_count(0)
    page.click("#undo-correction")
    table.link("Back to the game").click()
    settled(page)
    assert (rounds_on_the_sheet(page), own_cards(table)) == (played, cards)


@pytest.mark.long
def test_after_an_earlier_round_is_removed_the_cards_are_those_of_the_kept_one(table):
    play_a_round(page := deal(table))
    play_a_round(page)
    second = own_cards(table)
    table.link("Back to the game").first.click()
    to_the_menu(table, "Edit the whole sheet")
    table.button("Remove round 1").click()
    table.button("Save").click()
    table.correct(1, "Player", 9)
    table.link("Back to the game").click()
    assert own_cards(table) == second
    expect(page.locator("h1")).to_have_text("The cards of round 1")
    page.evaluate("scrollTo(0, 9999)")
    page.locator("a.primary").click(trial=True)


@pytest.mark.long
@pytest.mark.parametrize("choice", ["Remove those calls", "Enter the tricks"])
def test_calls_that_were_typed_for_its_round_hold_a_deal_up(table, choice):
    tap(page := deal(table), "#keys [value='3']")
    held = hand(page)
    put(table, 1, calls=[9, 8, 7, 6])
    table.expect_text("Round 1 has calls that were typed on the sheet.")
    settled(page)
    page.get_by_text(choice, exact=True).click()
    if choice == "Enter the tricks":
        table.tap(4, 3, 3, 3)
        table.link("Back to the game").click()
    assert hand(page) == held
    play_a_round(page)
    calls = [round["calls"][0] for round in stored(table)["match"]["rounds"]]
    assert calls == ([9, 3] if choice == "Enter the tricks" else [3])


@pytest.mark.long
@pytest.mark.parametrize("button", ["One more round", "Undo"])
def test_a_finished_sheet_that_goes_on_leads_to_the_game_and_not_the_keypad(table, button):
    play_a_round(page := deal(table, "Easy", rounds=1, tie="share"))
    page.click("header a:has-text('Sheet')")
    page.wait_for_selector("#share")
    if button == "One more round":
        table.link("More").click()
    table.button(button).click()
    if button == "Undo":
        expect(page.locator("#keys")).to_have_count(0)
        table.link("Back to the game").click()
    play_a_round(page)
    assert len(stored(table)["match"]["rounds"]) == (1 if button == "Undo" else 2)


@pytest.mark.long
def test_new_rules_that_forbid_a_call_have_the_round_dealt_again(table):
    tap(page := deal(table), "#keys [value='9']")
    to_the_menu(table, "Change the rules")
    page.wait_for_selector("#max_call", state="attached")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    page.fill("#max_call", "8")
    table.button("See what it does").click()
    table.button("Use these rules").click()
    table.link("Back to the game").click()
    table.expect_text("no longer fit")
    table.button("Deal").press("Enter")
    expect(page.locator("#keys button:not(.absent)").last).to_have_text("8")


@pytest.mark.long
@pytest.mark.parametrize("level", mostly_long(["Strong", "Easy"]))
def test_another_phone_takes_over_and_the_round_lands_once(table, other, level):
    tap(page := deal(table, level), "#keys [value='3']")
    sent(page)
    assert hand(other.join(table).page) == hand(page)
    set_speed(other, "instant")
    play_until(other.page, "#hand > :first-child:nth-last-child(11)")
    expect(page.locator("#hand button")).to_have_count(11)
    table.expect_text("The game has moved on, on another phone.")
    with table.offline():
        play_until(page, "#hand > :first-child:nth-last-child(9)")
        play_a_round(other.page)
        sent(other.page)
    table.expect_text("Next round")
    assert len(stored(table)["match"]["rounds"]) == 1


@pytest.mark.long
def test_the_coach_names_a_wild_call_and_trying_again_changes_nothing(table):
    tap(page := deal(table), "#keys [value='12']")
    held = hand(page)
    play_a_round(page)
    before = stored(table)
    table.link("Ask the coach").click()
    table.expect_text("You called 12. Better: ")
    expect(page.locator(".mistake .hand").first.locator(".face")).to_have_count(13)
    better = page.inner_text(".mistake h2").split()[-1]
    table.link("Try it from here").first.click()
    expect(page.locator("#keys .offered")).to_have_text(better)
    tap(page, "#keys .offered")
    page.reload()
    assert (hand(page), page.locator("#keys").count()) == (held, 0)
    play_until(page, ".tried")
    expect(page.locator("tbody td:first-of-type")).to_have_text(["12", better])
    table.link("Back to the coach").press("Enter")
    table.link("Play it again").click()
    expect(page.locator("#keys [value='2']")).to_be_enabled()
    assert (hand(page), stored(table)) == (held, before)


@pytest.mark.long
def test_a_clean_round_is_told_so(table):
    table.page.route("**/review?*", lambda route: route.fulfill(json={"mistakes": []}))
    play_a_round(deal(table))
    table.link("Ask the coach").click()
    table.expect_text("A clean round: your call of 2 was sound, and so was every card.")


@pytest.mark.long
def test_the_coach_praises_admits_a_failure_and_calls_equal_costs_equal(table):
    call = {"turn": None, "made": 2, "better": 3, "cost": 1.9, "reason": ""}
    card = {"turn": 0, "made": "AS", "better": "2S", "cost": 1.9, "reason": ""}
    good = {"turn": 5, "made": "4H", "next_best": "KH", "gain": 0.62, "reason": "It keeps your K."}
    play_a_round(page := deal(table))
    play_a_round(page)
    page.route("**/review?*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    table.link("Ask the coach").click()
    table.expect_text("The coach did not answer.")
    expect(page.locator(".rounds [aria-current]")).to_have_text(["2"])
    review = {"mistakes": [call, card], "good": good}
    page.route("**/review?*", lambda route: route.fulfill(json=review))
    page.reload()
    table.expect_text(re.compile("Well played in trick 2: the 4♥.*about 0.6 better than the K♥"))
    table.expect_text("Calling and play cost you about the same. Calls cost you about 3.8")
