"""Was that card legal?"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import deal
from tests.browser.table import IN_VIEW
from tests.browser.test_every_page import check

# An address, how many cards of its hand are legal, and how the verdict begins.
CASES = [
    (
        "trick=KH,AH,5S&hand=3S,9S,2C",
        1,
        "No hearts, and the 9♠ beats the 5♠, so it must be played.",
    ),
    ("trick=KH&hand=3H,AH,2S", 2, "The suit led is hearts, and it must be followed. Would hold"),
    ("trick=KH&hand=3H,AH&must_beat=true", 1, "The suit led is hearts, and the A♥ beats the K♥"),
    ("trick=KH,5S&hand=3S,2C&trumping=always", 1, "No hearts, so at this table a spade must be"),
    ("hand=2H+as", 2, "Any card may be led."),
    ("trick=4D,AC,10D,KH", 0, "The 10♦ takes the trick: it is the highest of the suit led"),
    ("trick=KH,AH,5S,2C&hand=9S", 1, "The 2♣ was not legal. No hearts, and the 9♠ beats the 5♠"),
    ("trick=KH,2C&hand=5H,9S&of=last", 1, "The 2♣ was not legal. The suit led is hearts"),
    ("trick=KH,AH,5S,2C&hand=3S", 1, "The 2♣ was legal."),
    ("trick=<b>", 0, "“<B>” is no card"),
    ("trick=KH&hand=KH", 0, "The card KH is there twice"),
    ("trick=2H,3H,4H,5H,6H", 0, "A trick has four cards at most"),
    ("trumping=maybe", 0, "The rule trumping takes one of: winning, always, free"),
    ("trick=2S,3S,4S,5S&hand=2H,3H,4H,5H,6H,7H,8H,9H,10H,JH,QH,KH,AH", 0, "A hand has 13 cards"),
]


def expect_verdict(page, start):
    pattern = re.sub("([♠♥♣♦])", "\\1\ufe0e", re.escape(start))
    expect(page.locator("#verdict")).to_have_text(re.compile(rf"^\s*{pattern}"))


def tap(page, *values):
    press = "all => all.forEach(it => document.querySelector(`[value='${it}']`).click())"
    page.wait_for_selector("#deck")
    page.evaluate(press, values)


@pytest.mark.long
def test_an_address_gives_its_verdict_or_says_what_is_wrong(table):
    for query, legal, said in CASES:
        table.page.goto(f"/legal?{query}")
        expect_verdict(table.page, said)
        expect(table.page.locator("#held .legal")).to_have_count(legal)


@pytest.mark.long
def test_it_is_in_a_matchs_menu_and_its_address_shares_the_case_and_no_key(table, other):
    page, key = table.start().page, table.page.url[-32:]
    table.link("More").click()
    table.link("Was that card legal?").click()
    tap(page, "KH", "AH", "5S", "hand", "3S", "9S", "2C")
    page.get_by_label("With none of the suit led").select_option("free")
    expect(page.locator("#held .legal")).to_have_count(3)
    expect_verdict(other.join(table).page, "No hearts, and this table forces no trump")
    assert key not in page.url == page.input_value("#link")
    page.reload()
    table.link("Match").click()
    table.expect_question("What does Asha call?")


@pytest.mark.long
def test_after_back_the_page_and_its_address_agree(table, other):
    page = table.page
    page.goto("/legal?trick=KH,5S,2C&hand=9S&of=last")
    expect_verdict(page, "The 2♣ was not legal.")
    page.get_by_label("With none of the suit led").select_option("free")
    table.link("How Callbreak is played").click()
    table.expect_text("The game in a minute")
    page.go_back()
    expect_verdict(page, "The 2♣ was legal.")
    expect_verdict(other.join(table).page, "The 2♣ was legal.")


def test_any_card_of_the_trick_can_be_judged(table):
    page = table.page
    page.goto("/legal")
    tap(page, "KH", "2C", "5S", "AH", "3H")
    table.expect_text("To judge another card, tap it.")
    expect_verdict(page, "The A♥ was legal.")
    page.locator("#trick").get_by_label("2 of clubs").click()
    expect_verdict(page, "The 2♣ was not legal. The suit led is hearts")
    table.expect_text("The hand must be that of whoever played the 2♣")
    page.locator("#trick").get_by_label("5 of spades").click()
    tap(page, "2C", "hand")
    expect_verdict(page, "The 5♠ was not legal.")


@pytest.mark.parametrize(("wrong", "trick"), [("KD", "KH,AH,5S"), ("5S", "KD,AH,KH")])
def test_the_right_card_takes_the_place_of_a_wrong_one(table, wrong, trick):
    page = table.page
    page.goto("/legal")
    tap(page, "KD", "AH", "5S", "hand", "9S", wrong, "KH", "2C")
    assert f"?trick={trick}&hand=9S,2C&" in page.url


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_the_verdict_and_the_rule_behind_it_are_above_the_deck(new_phone, width, height):
    table = new_phone(viewport={"width": width, "height": height})
    table.page.goto("/legal?trick=KH,5S&hand=3S,2C&trumping=always&must_beat=true")
    table.expect_text("always trump, even with a lower spade.")
    assert table.page.evaluate(IN_VIEW, ["#held .card", "#verdict", "#deck [value='2D']"])
    verdict, deck = (table.page.locator(id).bounding_box() for id in ("#verdict", "#deck"))
    assert verdict["y"] + verdict["height"] <= deck["y"]


@pytest.mark.long
def test_a_practice_game_brings_its_own_play_rules_and_the_page_is_accessible(new_phone):
    table = new_phone(viewport={"width": 320, "height": 568})
    page = deal(table, "Easy", trumping="free")
    game = page.url
    table.link("More").click()
    table.link("Was that card legal?").click()
    expect(page.locator("#trumping")).to_have_value("free")
    tap(page, "KD", "2D", "hand", "AS", "10S", "2S", "10H", "9H", "3H", "AC", "10C", "4C", "QD")
    check(table)
    table.link("Match").click()
    expect(page).to_have_url(game)
