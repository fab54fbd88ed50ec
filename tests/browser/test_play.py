"""The game against the bots, and the referee, as a thumb and a keyboard use them."""

import re

import pytest
from playwright.sync_api import expect
from sqlalchemy import func

from calculator.storage import games, schema
from tests.browser.table import IN_VIEW
from tests.browser.test_every_page import LONG_NAMES, check
from tests.helpers import mostly_long, pdf_text

DOUBLE_TAP = 360
# As fast as the page allows. A press by script counts as a key, which needs no guard against a
# double tap.
PLAY_UNTIL = """async selector => {
    while (!document.querySelector(selector)) {
        const choice = document.querySelector("#hand .legal, #keys :enabled, [value=deal]");
        choice.click();
        while (game.hasAttribute("aria-busy")) await new Promise(go => setTimeout(go, 5));
    }
}"""
WATCH = """() => {
    window.seen = [];
    new MutationObserver(() => {
        const count = document.querySelectorAll(".trick .card").length;
        if (count !== seen.at(-1)?.[0]) seen.push([count, performance.now()]);
    }).observe(game, {childList: true, subtree: true});
}"""


@pytest.fixture
def deal(database):
    """The same cards each time: the seed is replaced before the first call."""

    def with_known_cards(table, speed="At once"):
        table.page.goto("/")
        table.button("Play the bots").click()
        table.page.wait_for_selector("#hand")
        held = games.find(database, table.page.url.rpartition("/")[2])
        content = func.replace(schema.games.c.content, held.game.seed, "5eed" * 8)
        with database.writing() as connection:
            own = schema.games.update().filter_by(match_id=held.stored.id)
            connection.execute(own.values(content=content))
        table.page.reload()
        table.page.get_by_label("Speed").select_option(label=speed)
        return table.page

    return with_known_cards


def settled(page):
    expect(page.locator("#game")).not_to_have_attribute("aria-busy", "true")
    page.wait_for_timeout(DOUBLE_TAP)


def tap(page, selector):
    page.locator(selector).first.click()
    settled(page)


def held(page):
    return page.locator("#hand .card").count()


@pytest.mark.long
def test_a_whole_match_ends_with_its_totals_in_the_pdf(deal, table, pango):
    page = deal(table)
    assert page.evaluate(
        IN_VIEW, ["#hand > :first-child", "#hand > :last-child", "#keys [value='13']"]
    )
    suits = [
        label.split()[-1]
        for label in page.eval_on_selector_all("#hand .card", "all => all.map(c => c.ariaLabel)")
    ]
    assert (len(suits), suits) == (
        13,
        sorted(suits, key=["spades", "hearts", "clubs", "diamonds"].index),
    )
    page.evaluate(PLAY_UNTIL, "[name=like]")
    rows = page.locator(".sheet tbody tr[data-round]").all()
    cells = [
        [
            tuple(map(int, t.split("/")))
            for t in row.locator("small:not(.running)").all_inner_texts()
        ]
        for row in rows
    ]
    assert (len(rows) >= 5, {sum(won for _call, won in row) for row in cells}) == (True, {13})
    tenths = [
        sum(9 * c + w if w >= c else -10 * c for c, w in own) for own in zip(*cells, strict=True)
    ]
    totals = [f"{total / 10:.1f}".replace("-", "−") for total in tenths]
    table.expect_totals(*totals)
    pdf = table.server.call("GET", table.link("Print the score sheet").get_attribute("href"))[1]
    assert re.search(r"Total " + r" .*?".join(map(re.escape, totals)), pdf_text(pdf))
    table.button("Play again").click()
    expect(page.locator("#hand .card")).to_have_count(13)
    expect(page.get_by_label("Speed")).to_have_value("instant")


def test_a_barred_card_says_why_and_a_clumsy_thumb_plays_one_card(deal, table):
    page = deal(table)
    page.evaluate(PLAY_UNTIL, "#hand .barred")
    settled(page)
    count = held(page)
    tap(page, "#hand .barred")
    expect(page.locator("#said")).to_have_text(re.compile(r"Not the \w+[♠♥♣♦].*must be"))
    page.locator("#hand .legal").first.dblclick()
    settled(page)
    assert held(page) == count - 1
    assert page.evaluate(IN_VIEW, [f".player.at-{seat}" for seat in range(4)] + [".last .card"])
    shown = page.locator("#scene").inner_text()
    page.reload()
    assert page.locator("#scene").inner_text() == shown
    tap(page, "#undo")
    tap(page, "#hint")
    assert (held(page), page.locator(".hinted.legal").count()) == (count, 1)


def test_undo_works_while_the_bots_cards_appear_and_once_for_a_double_tap(deal, table):
    page = deal(table)
    tap(page, "#keys [value='3']")
    tap(page, "#hand .legal")
    page.get_by_label("Speed").select_option(label="Slow")
    page.locator("#hand .legal").first.click()
    page.locator("#undo").dblclick()
    settled(page)
    settled(page)
    assert held(page) == 12


def test_a_phone_on_its_side_shows_the_hand_the_keys_and_the_verdict(deal, new_phone):
    page = deal(new_phone(viewport={"width": 640, "height": 360}))
    players = [f".player.at-{seat}" for seat in range(4)]
    assert page.evaluate(IN_VIEW, ["#hand > :last-child", "#keys [value='13']", "#said", *players])
    page.evaluate(PLAY_UNTIL, ".last .card")
    assert page.evaluate(IN_VIEW, ["#hand .legal", ".last .card", *players])
    page.goto("/legal?trick=KH,AH,5S&hand=9S,2C")
    assert page.evaluate(IN_VIEW, ["#held .card", "#verdict", "#deck [value='2D']"])


def test_with_no_connection_the_card_comes_back_and_a_second_tab_is_told(deal, table):
    page = deal(table)
    tap(page, "#keys [value='3']")
    with table.offline():
        tap(page, "#hand .legal")
        table.expect_text("No answer from the server.")
    expect(page.locator("#hand .card:visible")).to_have_count(13)
    expect(page.locator(".trick .card")).to_have_count(0)
    with page.context.new_page() as tab:
        tab.goto(page.url)
        tap(tab, "#hand .legal:last-of-type")
    tap(page, "#hand .legal")
    table.expect_text("The game had moved on")
    assert held(page) == 12


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "laid")])
def test_the_bots_cards_come_one_by_one_and_move_only_if_that_is_wanted(
    deal, new_phone, motion, animation
):
    page = deal(new_phone(reduced_motion=motion), "Fast")
    tap(page, "#keys [value='3']")
    page.evaluate(WATCH)
    page.locator("#hand .legal").first.click()
    expect(page.locator(".trick .card").first).to_have_css("animation-name", animation)
    settled(page)
    counts, times = zip(*page.evaluate("seen")[:4], strict=True)
    assert (counts, times[3] - times[1] > 400) == ((1, 2, 3, 4), True)
    spoken = page.get_by_role("log").text_content()
    assert re.search(
        r"Myna: \w+ of \w+\.Koel: \w+ of \w+\.Bulbul: .* the trick\..*Your turn", spoken
    )


def test_a_round_is_played_from_the_keyboard(deal, table):
    page = deal(table)
    page.get_by_label("Speed").blur()
    for key in ("1", "0", "u", "h", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        settled(page)
        assert key != "0" or "call 10" in page.locator(".player.at-0").inner_text()
    expect(page.locator(".player.at-0")).to_contain_text("won 0")
    for _trick in range(13):
        expect(page.locator("#hand .legal:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(page.locator("#game")).not_to_have_attribute("aria-busy", "true")
    expect(table.button("Next round")).to_be_focused()


def test_an_installed_home_page_deals_too(new_phone, server):
    table = new_phone(base_url=server.url).visit()
    table.page.reload()
    table.page.get_by_text("Play the bots").click()
    expect(table.page.locator("#hand, [name=level]").first).to_be_visible()


def test_a_quick_thumb_loses_no_card_at_the_referee(table, other):
    table.start().link("More").click()
    table.link("Was that card legal?").click()
    page = table.page
    page.wait_for_selector("#apply[hidden]", state="attached")
    press = "cards => cards.forEach(c => document.querySelector(`[value='${c}']`).click())"
    page.evaluate(press, ["KH", "AH", "5S", "hand", "3S", "9S", "2C"])
    said = "No hearts, and the 9♠\ufe0e beats the 5♠\ufe0e, so it must be played."
    expect(page.locator("#held .card")).to_have_count(3)
    table.expect_text(said)
    assert page.evaluate(IN_VIEW, ["#trick .card", "#held .card", "#verdict", "#deck [value='2D']"])
    other.join(table).expect_text(said)
    page.get_by_label("With none of the suit led").select_option("free")
    expect(page.locator("#held .legal")).to_have_count(3)
    table.link("Match").click()
    table.expect_question("Asha calls")


@pytest.mark.parametrize("scheme", mostly_long(["light", "dark"]))
def test_these_pages_are_accessible_and_fit_320_pixels(new_phone, scheme):
    table = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 568})
    page = table.page
    page.goto("/play")
    page.get_by_label("Your name").fill(LONG_NAMES[0])
    check(table)
    table.button("Deal").click()
    page.get_by_label("Speed").select_option("instant")
    for until in ("#keys", "#hand .barred", "#sheet"):
        page.evaluate(PLAY_UNTIL, until)
        settled(page)
        check(table)
    game, thirteen = page.url, "AS,10S,2S,10H,9H,3H,AC,10C,4C,3C,QD,10D,2D"
    for address in (
        f"{game}/deals/1",
        f"{game}/more",
        game.replace("/play/", "/m/"),
        f"/legal?trick=KD&hand={thirteen}",
    ):
        page.goto(address)
        check(table)
