"""A newcomer's first match, its picture, and keeping it."""

import base64
import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from calculator.wording.language import LANGUAGES
from tests.helpers import NAMES, WORKED, mostly_long

ROUNDS = WORKED["rounds"]
# A phone's share sheet. With `refuses`, the first tap is too long ago for it to open.
SHARE_SHEET = """(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({files = [], text}) => {
        if (window.refuses-- > 0) throw new DOMException("", "NotAllowedError");
        const read = async file => [file.name, [...new Uint8Array(await file.arrayBuffer())]];
        shared.push({text, files: await Promise.all(files.map(read))});
    };
    const fill = CanvasRenderingContext2D.prototype.fillText;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        drawn.push(text);
        fill.call(this, text, ...rest);
    };
})()"""


def shared(table):
    table.page.wait_for_function("() => shared.length")
    (one,) = table.page.evaluate("shared")
    return one["text"], [(name, bytes(data)) for name, data in one["files"]]


@pytest.mark.parametrize("language", mostly_long(LANGUAGES, 2))
def test_a_first_visit_shows_all_that_matters_with_no_scrolling(new_phone, language):
    page = new_phone(locale=language).page
    page.goto("/")
    parts = page.locator("h1, .names input:visible, .start .primary, #example, .tiles > div")
    expect(parts).to_have_count(11)
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("main :is(input, select):visible")).to_have_count(4)


def test_the_first_call_is_the_second_tap_and_the_names_can_follow(table):
    table.page.goto("/")
    table.press(table.button("Start"))
    table.tap(4)
    table.expect_question("What does Player 2 call?")
    assert table.taps == 2
    table.page.get_by_role("columnheader", name="Player 2").click()
    table.page.get_by_label("Player 2", exact=True).fill("Bikash")
    table.button("Save").click()
    table.expect_question("What does Bikash call?")
    table.tap(3, 2, 3)
    table.expect_stored([{"calls": [4, 3, 2, 3]}])


def test_a_tap_on_the_dimmed_1_offers_to_allow_it(table):
    table.open().tap(1)
    table.button("Allow calls of 1").click()
    table.tap(1, 2, 3)
    table.expect_stored([{"calls": [1, 1, 2, 3]}])


@pytest.mark.long
def test_the_last_players_are_offered_again_and_fewer_can_play(table):
    table.start(stake=10).link("Home").click()
    expect(table.page.get_by_label("Player 4", exact=True)).to_have_value("Deepa")
    table.page.get_by_text("4 players · Standard · Stake 10").click()
    table.page.get_by_label("How many play").select_option("3")
    table.button("Other players").click()
    for name in ("Deepa", "Asha"):
        table.button(name).click()
    table.button("Start").click()
    expect(table.page.locator(".sheet thead bdi")).to_have_text(["Deepa", "Asha", "Player 3"])


def check_picture(data):
    picture = Image.open(BytesIO(data)).convert("RGB")
    assert picture.width >= 1000
    assert picture.height <= 1.5 * picture.width
    red, green, _blue = picture.getpixel((picture.width // 2, 5))
    assert green > 2 * red


@pytest.mark.long
def test_one_tap_hands_the_share_sheet_one_picture_and_the_text(table):
    table.page.add_init_script(SHARE_SHEET)
    table.open(ROUNDS, rules={"stake": 10}, title="दशैं 🪁", played_on="2026-03-21")
    table.link("Share the result").dblclick()
    text, [(name, picture)] = shared(table)
    check_picture(picture)
    assert (name, "1. Asha 13.2\n" in text) == ("callbreak-दशैं-21-March-2026.png", True)
    drawn = " | ".join(table.page.evaluate("drawn"))
    assert drawn.startswith("दशैं 🪁 · 21 March 2026 | Asha | wins with 13.2")
    assert "1 | Asha | 13.2 | 4.0 | 2.0 | −4.0 | 3.2 | 8.0 | 2 | Bikash | 8.2" in drawn
    assert "Chandra pays 30 to Asha." in drawn
    assert not re.search("[0-9a-f]{32}", text + drawn)


@pytest.mark.long
def test_with_no_share_sheet_the_longest_match_has_its_picture_to_save(table):
    rounds = [{"calls": [2] * 5, "tricks": [2, 2, 2, 3, 1]}] * 200
    names = [f"{name} {'W' * 30}" for name in (*NAMES, "Esha")]
    table.open(rounds, players=names, rules={"stake": 10, "rounds": None}, stopped=True)
    table.link("Share the result").click()
    source = table.link("Save the picture").get_attribute("href")
    check_picture(base64.b64decode(source.partition(",")[2]))
    expect(table.page.locator("img")).to_have_js_property("naturalWidth", 1080)


@pytest.mark.long
def test_whoever_follows_the_advice_has_every_match_in_a_cleared_browser(table, other):
    table.page.add_init_script(SHARE_SHEET)
    table.start().play(ROUNDS)
    table.button("Rematch").click()
    table.expect_text("Round 1 of 5")
    table.play(ROUNDS, first=2)
    table.expect_text("wins with")
    table.link("Home").click()
    table.link("Keep your matches").click()
    table.link("Send the link to yourself").click()
    message, _files = shared(table)
    table.link("Home").click()
    table.expect_text("All matches and the leaderboard")
    expect(table.link("Keep your matches")).to_have_count(0)
    other.page.goto("/")
    other.link("Open a link").click()
    other.page.get_by_label("link").fill(message)
    other.button("Open").click()
    other.link("Callbreak").click()
    expect(other.page.locator(".matches li")).to_have_count(2)


@pytest.mark.long
def test_the_offer_can_be_declined_for_good(table):
    table.start().play(ROUNDS)
    table.link("Home").click()
    table.button("No thanks").click()
    table.page.reload()
    table.expect_text("All matches and the leaderboard")
    expect(table.page.locator("#keep")).to_have_count(0)


@pytest.mark.long
def test_a_qr_code_is_scanned_where_the_browser_can(table, other):
    link = other.open(ROUNDS).page.url
    table.page.add_init_script(
        """window.BarcodeDetector = class { detect = async () => [{rawValue: %s}] };
        const canvas = document.createElement("canvas"), paint = canvas.getContext("2d");
        setInterval(() => paint.fillRect(0, 0, 9, 9), 50);
        navigator.mediaDevices = {getUserMedia: async () => canvas.captureStream()};""".replace(
            "%s", json.dumps(link)
        )
    )
    table.page.goto("/open")
    table.button("Scan a QR code").click()
    table.expect_totals("13.2", "8.2", "1.7", "8.0")


@pytest.mark.long
@pytest.mark.parametrize("where", ["the match", "a blank sheet", "the editable sheet"])
def test_an_installed_iphone_app_hands_a_pdf_to_the_share_sheet(table, pango, where):
    table.page.add_init_script(f"navigator.standalone = true; refuses = 1; {SHARE_SHEET}")
    if where == "the match":
        table.open(ROUNDS).link("Print the score sheet").click()
    elif where == "a blank sheet":
        table.page.goto("/blank")
        table.button("Print a blank sheet").click()
    else:
        table.page.goto("/calculator")
        table.button("Fill in the example").click()
        table.button("Print the score sheet").click()
    table.button("Print or share the file").click(timeout=60_000)
    _text, [(name, data)] = shared(table)
    assert (name[-4:], data[:4], "pdf" in table.page.url) == (".pdf", b"%PDF", False)
