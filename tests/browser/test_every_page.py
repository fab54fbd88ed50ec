import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from calculator.wording.language import LANGUAGES
from tests.helpers import NAMES, TIE_BREAK, WORKED, mostly_long

LONG_NAMES = [
    "W" * 40,
    "Bikash Bahadur Shrestha Pradhan of Patan",
    "चन्द्रकला" * 4,
    "محمد " * 7 + "علی",
]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
MATCH_PAGES = "more share print history figures rounds/2 details seats rules edit"
OTHER_PAGES = ["/", "/calculator", "/rules", "/blank", "/import", "/scorebooks", "/nothing"]
OTHER_PAGES += ["/open", "/keep", "/scorebooks/join"]
SIZE_FAULTS = """() => {
    const faults = [];
    for (const box of [document.documentElement, ...document.querySelectorAll("#sheet, #desk")]) {
        if (box.scrollWidth > box.clientWidth) faults.push(`${box.id || "page"} scrolls sideways`);
    }
    for (const control of document.querySelectorAll("a, button, input, select, summary")) {
        if (!control.checkVisibility({visibilityProperty: true})) continue;
        if (control.matches(".unseen")) continue;
        const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
        if (Math.min(width, height) < 43.99) faults.push(`${width}x${height} ${control.outerHTML}`);
    }
    return faults;
}"""


def check(table):
    table.page.wait_for_load_state()
    # The menu of languages opens over the page, and would hide what is to be checked.
    table.page.evaluate(
        "document.querySelectorAll('details:not(.languages)').forEach(d => d.open = true)"
    )
    found = Axe().run(table.page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert found.violations_count == 0, f"{table.page.url} {found.generate_report()}"
    assert table.page.evaluate(SIZE_FAULTS) == [], table.page.url


@pytest.mark.long
@pytest.mark.parametrize("scheme", mostly_long(["light", "dark"]))
def test_every_page_is_accessible_and_fits_320_pixels(new_phone, scheme):
    table = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 568})
    table.start(LONG_NAMES).play(TIE_BREAK["rounds"][:5])
    table.expect_text("play a tie-break")
    check(table)
    table.cell(2, LONG_NAMES[0]).click()
    table.button("Won 5").click()
    table.tap(4)
    table.expect_text("1 missing")
    check(table)
    table.cell(2, LONG_NAMES[1]).click()
    table.tap(5)
    table.expect_text("That removes the tie.")
    check(table)
    here = table.page.url
    pages = [
        table.shared_link("Link to watch"),
        *(f"{here}/{page}" for page in MATCH_PAGES.split()),
    ]
    for address in pages + OTHER_PAGES:
        table.page.goto(address)
        check(table)


@pytest.mark.long
@pytest.mark.parametrize("scheme", mostly_long(["light", "dark"]))
def test_so_does_every_page_of_a_scorebook(new_phone, server, scheme):
    table = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 568})
    here = table.make_scorebook("W" * 40)
    for match in (
        TIE_BREAK | {"players": LONG_NAMES, "title": "W" * 40},
        TIE_BREAK | {"players": LONG_NAMES, "title": "W" * 40, "rounds": TIE_BREAK["rounds"][:2]},
        TIE_BREAK,
    ):
        assert server.call("POST", f"/api/v1/matches?scorebook={here[-32:]}", match)[0] == 201
    for page in ("", "/leaderboard", f"/player?name={LONG_NAMES[0]}", "/share", "/more"):
        assert table.page.goto(here + page).ok
        check(table)
    table.page.goto("/")
    check(table)


@pytest.mark.long
def test_so_do_the_example_its_picture_and_a_sheet_with_a_mistake(new_phone, pango):
    table = new_phone(viewport={"width": 320, "height": 568})
    table.page.goto("/")
    table.button("Load the worked example").click()
    table.expect_text("4 + 2 × 0.1")
    check(table)
    table.link("More").click()
    table.link("Print options").click()
    table.link("The sheet as a picture").click()
    expect(table.page.locator("img")).not_to_have_js_property("naturalWidth", 0)
    check(table)
    table.page.goto("/calculator")
    table.button("Fill in the example").click()
    table.page.get_by_label("Round 2, Asha, won").fill("3")
    table.page.get_by_label("Scores only").check()
    table.expect_text("1 too many")
    check(table)


def test_the_plain_forms_fit_too(new_phone):
    table = new_phone(viewport={"width": 320, "height": 568})
    table.page.route("**/*.js", lambda route: route.abort())
    check(table.start(LONG_NAMES))
    table.button("Save the calls").click()
    table.expect_text("call.")
    check(table)


@pytest.mark.parametrize("language", mostly_long(LANGUAGES, 2))
def test_the_match_page_loads_in_about_50_kb_and_then_in_8(new_phone, server, language):
    _status, state = server.call("POST", "/api/v1/matches", WORKED)
    fresh, sizes = new_phone(locale=language), []
    network = fresh.page.context.new_cdp_session(fresh.page)
    network.send("Network.enable")
    addresses = {}

    def count(event):
        if "/live/poll" not in addresses[event["requestId"]]:  # How many depends on the clock.
            sizes.append(event["encodedDataLength"])

    network.on(
        "Network.requestWillBeSent",
        lambda event: addresses.update({event["requestId"]: event["request"]["url"]}),
    )
    network.on("Network.loadingFinished", count)
    for most in (50_000 if language == "en" else 56_000, 8000):
        sizes.clear()
        fresh.page.goto(f"/m/{state['edit_key']}", wait_until="networkidle")
        print(f"{sum(sizes)} bytes in {len(sizes)} responses, headers included")
        assert most / 4 < sum(sizes) <= most
    assert fresh.page.locator("html").get_attribute("lang") == language
    assert fresh.page.evaluate(SIZE_FAULTS) == []


BROKEN_WORDS = """() => {
    const [broken, range] = [new Set(), document.createRange()];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; node = walker.nextNode();) {
        const parent = node.parentElement;
        if (!parent.checkVisibility() || parent.closest(".unseen, textarea, code")) continue;
        if (parent.closest(".with-matches .hero, .home:not(.with-matches) #new")) continue;
        for (const {0: word, index} of node.data.matchAll(/[\\p{L}\\p{M}\\u200d]{2,}/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const tops = [...range.getClientRects()].map(box => box.top);
            if (Math.max(...tops) - Math.min(...tops) > 8) broken.add(word);
        }
    }
    const {scrollWidth, clientWidth} = document.documentElement;
    return [...broken, ...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : [])];
}"""
LARGE_TEXT = """() => {
    document.documentElement.style.fontSize = "150%";
    document.querySelectorAll("details:not(.languages)").forEach(each => each.open = true);
}"""


@pytest.mark.long
@pytest.mark.parametrize("language", mostly_long(LANGUAGES))
def test_large_text_breaks_no_word_in_the_middle(new_phone, server, language):
    table, faults = new_phone(locale=language), {}
    book = new_phone().make_scorebook("Friday Club")[-32:]

    def made(what, body):
        return server.call("POST", f"/api/v1/{what}?scorebook={book}", body)[1]["edit_key"]

    played = made("matches", WORKED | {"rules": {"stake": 10}})
    playing = made("matches", WORKED | {"rounds": WORKED["rounds"][:2]})
    pages = [*OTHER_PAGES, f"/m/{playing}", f"/m/{played}", "/play", "/legal"]
    pages += [f"/m/{played}/{page}" for page in MATCH_PAGES.split()]
    pages += [f"/b/{book}{page}" for page in ("", "/leaderboard", "/player?name=Asha", "/share")]
    for kind in ("evening", "tournament", "league"):
        people = {"players": [*NAMES, "Esha", "Farid"], "rules": {"stake": 10}}
        key = made("events", {"kind": kind, "weeks": 2 if kind == "league" else None, **people})
        server.call("POST", f"/api/v1/events/{key}/next", {"base_revision": 1})
        pages += [f"/e/{key}{page}" for page in ("", "/results", "/people", "/share")]
        pages.append(f"/events/{kind}")
    for address in [*pages, "/"]:
        table.page.goto(address)
        table.page.evaluate(LARGE_TEXT)
        if broken := table.page.evaluate(BROKEN_WORDS):
            faults[re.sub("[0-9a-f]{32}", "KEY", address)] = broken
    assert not faults, str(faults)


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_match_and_an_evening_are_accessible_in_each_language_with_large_text(
    new_phone, server, language
):
    def made(what, body):
        return server.call("POST", f"/api/v1/{what}", body)[1]

    money = {"rules": {"stake": 10, "currency": "Rs"}}
    calling = WORKED["rounds"][:2]
    counting = [*calling, {"calls": WORKED["rounds"][2]["calls"]}]
    matches = [WORKED | money | {"rounds": each} for each in (calling, counting, WORKED["rounds"])]
    pages = ["/", *(f"/m/{made('matches', match)['edit_key']}" for match in matches)]
    evening = made("events", {"kind": "evening", "players": [*NAMES, "Esha"], **money})["edit_key"]
    state = server.call("POST", f"/api/v1/events/{evening}/next", {"base_revision": 1})[1]
    key = state["stages"][0]["tables"][0]["edit_key"]
    for number, round in enumerate(WORKED["rounds"], 1):
        body = round | {"base_revision": number}
        server.call("PUT", f"/api/v1/matches/{key}/rounds/{number}", body)
    pages += [f"/m/{key}{page}" for page in ("", "/more", "/share")]
    pages += [f"/e/{evening}{page}" for page in ("", "/people", "/share", "/rules", "/add")]
    table = new_phone(locale=language, reduced_motion="reduce")
    for address in pages:
        table.page.goto(address, wait_until="load")
        table.page.wait_for_selector("h1")
        table.page.evaluate(LARGE_TEXT)
        found = Axe().run(table.page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
        assert found.violations_count == 0, f"{address} {found.generate_report()}"
