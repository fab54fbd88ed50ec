"""The card table, as a thumb and a keyboard use it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.cards import (
    KNOWN_CARDS,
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
from tests.browser.table import IN_VIEW
from tests.browser.test_every_page import LONG_NAMES, check
from tests.cards.referee import high_first
from tests.helpers import mostly_long

PLAYERS = [f".player.at-{seat}" for seat in range(4)]
WATCH = """() => {
    window.seen = [];
    new MutationObserver(() => {
        const count = document.querySelectorAll(".trick .face").length;
        if (count !== seen.at(-1)?.[0]) seen.push([count, performance.now()]);
    }).observe(game, {childList: true, subtree: true});
}"""
# How many pixels of each card a thumb can hit, along a line across the fan.
WIDTHS = """() => {
    const y = hand.getBoundingClientRect().top + 55;
    const hits = [...Array(innerWidth).keys()].map(x => document.elementFromPoint(x, y));
    return [...hand.children].map(card => hits.filter(hit => hit === card).length);
}"""


@pytest.mark.long
def test_the_deal_is_a_sorted_fan_in_which_each_card_can_be_hit_and_that_closes_up(table):
    page = deal(table)
    assert re.fullmatch(r".*/play/\w{32}", page.url)
    assert (len(hand(page)), hand(page)) == (13, sorted(hand(page), key=high_first))
    assert page.evaluate(IN_VIEW, ["#hand", "#keys [value='13']", *PLAYERS])
    expect(page.locator(".at-3 .tally")).to_have_text("dealer")
    tap(page, "#keys [value='3']")
    assert min(page.evaluate(WIDTHS)) >= 24
    play_until(page, "#hand > :first-child:nth-last-child(4)")
    settled(page)
    boxes = [card.bounding_box() for card in page.locator("#hand button").all()]
    assert all(b["x"] < a["x"] + a["width"] + 5 for a, b in pairwise(boxes))
    assert [page.locator(f"{seat} .backs i").count() in {3, 4} for seat in PLAYERS[1:]] == [
        True
    ] * 3


@pytest.mark.long
def test_a_barred_card_says_why_and_a_clumsy_thumb_plays_one_card(table):
    page = deal(table)
    play_until(page, "#hand .barred")
    settled(page)
    held = hand(page)
    tap(page, "#hand .barred")
    expect(page.locator("#said")).to_have_text(re.compile(r"Not the \w+[♠♥♣♦].*must be"))
    page.locator("#hand .legal").first.dblclick(position={"x": 10, "y": 25}, delay=60)
    settled(page)
    assert len(hand(page)) == len(held) - 1
    assert page.evaluate(IN_VIEW, [*PLAYERS, ".last .card"])
    shown = page.locator("#scene").inner_text()
    page.reload()
    expect(page.locator("#scene")).to_have_text(shown, use_inner_text=True)
    page.click("#undo")
    page.click("#hint")
    expect(page.locator(".hinted.legal")).to_have_count(1)
    assert hand(page) == held


@pytest.mark.long
def test_the_cards_that_are_gone_are_shown_on_request(table):
    page = deal(table)
    play_until(page, "#hand > :first-child:nth-last-child(10)")
    table.button("Cards gone").press("Enter")
    expect(page.locator("#gone .card")).to_have_count(12 + page.locator(".trick .face").count())


@pytest.mark.long
def test_four_quick_taps_on_undo_take_back_four_moves_even_while_the_bots_cards_appear(table):
    page = deal(table)
    play_until(page, "#hand > :first-child:nth-last-child(9)")
    set_speed(table, "slow")
    page.locator("#hand .legal").first.press("Enter")
    page.click("#undo", click_count=4)
    settled(page)
    assert len(hand(page)) == 12


@pytest.mark.long
def test_a_phone_on_its_side_shows_the_whole_table(new_phone):
    page = deal(new_phone(viewport={"width": 640, "height": 360}))
    assert page.evaluate(IN_VIEW, ["#hand", "#keys [value='13']", "#said", *PLAYERS])
    play_until(page, ".trick .at-3")
    settled(page)
    assert page.evaluate(IN_VIEW, ["#hand", ".last .card", ".trick .at-3", *PLAYERS])
    assert page.locator(".felt").bounding_box()["width"] == 640


@pytest.mark.long
@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "laid")])
def test_the_bots_cards_come_one_by_one_and_move_only_if_that_is_wanted(
    new_phone, motion, animation
):
    page = deal(new_phone(reduced_motion=motion), speed="fast")
    tap(page, "#keys [value='3']")
    page.evaluate(WATCH)
    play = """() => (hand.firstChild.click(),
        getComputedStyle(document.querySelector(".trick .at-0 .face")).animationName)"""
    assert page.evaluate(play) == animation
    settled(page)
    counts, times = zip(*page.evaluate("seen")[:4], strict=True)
    assert (counts, times[3] - times[1] > 400) == ((1, 2, 3, 4), True)
    spoken = page.get_by_role("log").text_content()
    assert re.search(r"Myna: \w+ of \w+\.Koel: .*Bulbul: .* the trick\..*Your turn", spoken)


@pytest.mark.long
def test_a_round_is_played_from_the_keyboard_and_its_last_card_by_itself(table):
    page = deal(table)
    for key in ("1", "0", "u", "h", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        settled(page)
        assert key != "0" or "call 10" in page.locator(".player.at-0").inner_text()
        if key == "h":
            expect(page.locator(".offered")).to_be_focused()
    for left in range(13, 1, -1):
        expect(page.locator("#hand button")).to_have_count(left)
        expect(page.locator("#hand .legal:focus")).to_have_count(1)
        page.keyboard.press("Enter")
    expect(table.button("Next round")).to_be_focused()


@pytest.mark.long
def test_sounds_are_off_until_they_are_wanted_and_the_rules_lead_back(table):
    table.page.add_init_script("""window.sounds = 0;
        AudioBufferSourceNode.prototype.start = () => void sounds++""")
    page = deal(table)
    table.link("How to play").click()
    table.link("Back to the game").last.click()
    play_until(page, "#hand .legal")
    assert page.evaluate("sounds") == 0
    table.link("More").click()
    page.get_by_label("Sounds").check()
    table.link("Back to the game").click()
    play_until(page, ".last .card")
    assert page.evaluate("sounds") > 4


@pytest.mark.long
def test_the_next_game_is_like_the_last_and_beating_the_trick_is_one_choice(table):
    page = table.page
    page.goto("/play")
    page.get_by_role("radio", name="Beat the trick").check()
    table.button("Deal").click()
    play_until(page, "#hand")
    sent(page)
    first = page.url
    table.link("Home").click()
    table.button("Play the bots").click()
    expect(page).to_have_url(first)
    deal(table, "Steady", rounds=1, tie="share")
    play_a_round(page)
    table.button("Play again").click()
    expect(page.locator("h1")).to_have_text("Round 1 of 1 Steady bots")
    table.link("More").click()
    table.expect_text("When following suit: beat the best card if you can")


@pytest.mark.long
def test_the_first_game_asks_once_and_an_old_hand_must_beat_the_trick(table):
    page = table.page
    page.goto("./")
    table.button("Play the bots").click()
    page.get_by_label("Your name").fill("Asha")
    page.get_by_role("button", name="No, I know the game").click()
    expect(page.locator("h1")).to_have_text("Round 1 of 5 Strong bots")
    table.link("More").click()
    table.expect_text("When following suit: beat the best card if you can")
    table.link("Print, rename, stop or delete").click()
    table.button("Delete the match").click()
    table.button("Bring it back").wait_for()
    page.goto("./")
    table.button("Play the bots").click()
    expect(page.locator("h1")).to_have_text("Round 1 of 5 Strong bots")


@pytest.mark.long
def test_a_round_ends_at_the_table_and_a_finished_match_enters_the_record(table):
    page = deal(table, "Easy", rounds=2, tie="share")
    play_a_round(page)
    assert page.evaluate(IN_VIEW, [*PLAYERS, ".scores", "button.primary"])
    assert "Player" not in page.inner_text("#game")
    expect(page.locator(".scores .own th")).to_have_text("You")
    play_a_round(page)
    rounds = rounds_on_the_sheet(page)
    made = sum(won >= call for (call, won), *_bots in rounds)
    totals = [
        sum(9 * c + w if w >= c else -10 * c for c, w in own) for own in zip(*rounds, strict=True)
    ]
    record = ["Easy bots", "1", str(int(totals[0] == max(totals))), f"{made} of 2"]
    expect(page.locator("#record tbody :is(th, td)")).to_have_text(record)
    page.goto("/play")
    expect(page.locator("#record tbody :is(th, td)")).to_have_text(record)


@pytest.mark.long
def test_a_card_is_played_by_dragging_it_up_and_not_by_a_drag_that_is_given_up(table):
    page = deal(table)
    tap(page, "#keys [value='3']")
    held = hand(page)

    def drag(*heights):
        box = page.locator("#hand .legal").nth(6).bounding_box()
        page.mouse.move(box["x"] + 10, box["y"] + 25)
        page.mouse.down()
        for height in heights:
            page.mouse.move(box["x"] + 10, box["y"] + 25 - height, steps=3)
        page.mouse.up()
        settled(page)

    drag(150, 0)
    assert hand(page) == held
    drag(150)
    assert hand(page) == held[:6] + held[7:]


@pytest.mark.long
@pytest.mark.parametrize(("low_round", "title"), [("redeal", "Round 1"), ("award", "Round 2")])
def test_low_calls_are_dealt_again_or_awarded(table, low_round, title):
    page = deal(table, "Easy", max_call=3, min_call=1, min_call_sum=12, low_round=low_round)
    table.expect_text("Calls so far: 0. A round needs 12.")
    tap(page, "#keys [value='1']")
    assert ("dealt again" in page.inner_text("#said")) == (low_round == "redeal")
    table.link("See the cards").click()
    expect(page.locator(".fan .card")).to_have_count(52)
    table.link("Back to the game").first.click()
    page.click("button.primary")
    expect(page.locator("h1")).to_have_text(f"{title} of 5 Easy bots")


@pytest.mark.long
def test_two_awarded_rounds_with_the_same_calls_both_count(table):
    page = deal(table, "Easy", max_call=2, min_call_sum=8, low_round="award", nil=1)
    for title in ("Round 2", "Round 3"):
        page.locator("#keys [value='0']").press("Enter")
        table.button("Next round").press("Enter")
        expect(page.locator("h1")).to_contain_text(title)


@pytest.mark.long
def test_a_slow_hint_says_so_and_is_asked_for_once(table):
    page, held = deal(table), []
    page.route("**/bot-move?*", lambda route: held.append(route))
    page.click("#hint", click_count=3)
    table.expect_text("Thinking…")
    table.wait_until(lambda: held)
    held[0].continue_()
    expect(page.locator("#keys .offered")).to_have_count(1)
    assert len(held) == 1


@pytest.mark.long
def test_with_text_twice_as_large_the_whole_table_is_still_in_view(table):
    page = deal(table)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.wait_for_timeout(50)
    seen = IN_VIEW.partition(" && document.documentElement")[0]
    assert page.evaluate(seen, ["#keys [value='13']", *PLAYERS])
    play_until(page, ".trick .at-3")
    settled(page)
    assert page.evaluate(seen, ["#hand", ".trick .at-3", *PLAYERS])


def test_someone_who_keeps_score_loads_none_of_it(new_phone):
    table, texts = new_phone(locale="ne"), []
    table.page.on("response", lambda got: "/static/" in got.url and texts.append(got))
    table.page.goto("/")
    table.page.click("button.primary")
    table.page.wait_for_selector("#keys")
    assert not [got.url for got in texts if re.search("/(play|table|referee)[-.]", got.url)]
    assert not any("undertrump" in got.text() for got in texts if got.url.endswith(".js"))


@pytest.mark.long
@pytest.mark.parametrize("scheme", mostly_long(["light", "dark"]))
def test_these_pages_are_accessible_and_fit_320_pixels(new_phone, scheme):
    table = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 568})
    page = table.page
    page.add_init_script(KNOWN_CARDS)
    page.goto("/play")
    set_speed(table, "instant")
    check(table)
    page.get_by_label("Your name").fill(LONG_NAMES[0])
    table.button("Deal").click()
    play_until(page, "#keys")
    page.set_viewport_size({"width": 360, "height": 640})  # Less is too little for 13 targets.
    settled(page)
    check(table)
    page.click("#keys [value='12']")
    play_until(page, "#hand > :first-child:nth-last-child(8)")
    page.set_viewport_size({"width": 320, "height": 568})
    for until in ("#hand .barred", "#round-end"):
        play_until(page, until)
        settled(page)
        check(table)
    game = page.url
    for path, drawn in (
        ("/deals/1", ".tricks"),
        ("/deals/1/coach", ".mistake"),
        ("/more", "select"),
    ):
        page.goto(game + path)
        page.wait_for_selector(drawn)
        check(table)
