"""A phone that has release 1.1, with its service worker, moves to this one and loses nothing."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from calculator.files.match_file import match_data
from tests.browser.phone.helpers import expect_on_the_server, numbers
from tests.helpers import NAMES, ROOT, WORKED

ROUNDS = WORKED["rounds"]
RELEASED = ROOT / "tests/released/2"


@pytest.fixture
def old_phone(new_phone, network):
    """`kept.zip` is all that release 1.1 had a phone keep, in English."""
    with ZipFile(RELEASED / "kept.zip") as kept:
        network.files = {f"/{name}": kept.read(name) for name in kept.namelist()}
    phone = new_phone(base_url=network.url)
    phone.page.goto("/offline/home-en.html")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    network.files, network.is_down = {}, True
    return phone


@pytest.mark.long
def test_what_was_played_with_no_signal_arrives_through_the_new_release(old_phone, network, stored):
    phone = old_phone
    phone.page.goto("./")
    for number, name in enumerate(NAMES, 1):
        phone.page.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.button("Start").click()
    phone.play([ROUNDS[1], *ROUNDS[:2]])
    phone.link("More").click()
    phone.link("Edit the whole sheet").click()
    phone.button("Remove round 1").click()
    phone.button("Save").click()
    phone.play(ROUNDS[2:3], first=3)
    phone.tap(3, 3)
    address = phone.page.url
    phone.page.goto("about:blank")

    # The old worker alone learns of the new release, and the signal goes again.
    network.is_down = False
    phone.page.goto("/healthz")
    phone.page.evaluate("""async () => {
        const changed = new Promise(done => navigator.serviceWorker.oncontrollerchange = done);
        (await navigator.serviceWorker.ready).update();
        await changed;
    }""")
    network.is_down = True
    phone.page.goto(address)
    expect(phone.page.locator("#app")).to_be_attached()
    phone.expect_row(4, "3", "?", "", "3")
    phone.button("Undo").click()
    phone.tap(3, 3, 3, *[ROUNDS[3]["tricks"][seat] for seat in (3, 0, 1, 2)])
    network.is_down = False
    expect_on_the_server(phone)
    assert list(map(numbers, stored())) == [ROUNDS[:4]]


@pytest.mark.long
def test_a_sheet_that_was_typed_for_a_stored_match_is_still_there(phone, stored):
    phone.open(ROUNDS)
    draft = json.loads((RELEASED / "phone.json").read_bytes())["callbreak:calculator:sheet"]
    draft["controls"] |= {"base_revision": "1", "tools=y": True}
    draft["seen"] = match_data(stored()[0].match)
    draft["controls"]["played_on"] = draft["seen"].get("played_on", "")
    for number, row in enumerate(draft["rows"], 1):
        row["origin"] = str(number)
    draft["rows"][0]["boxes"][0]["penalty"] = "2"
    kept = {f"callbreak:{stored()[0].id}:sheet": json.dumps(draft), "callbreak:speed": "fast"}
    phone.page.evaluate("items => Object.assign(localStorage, items)", kept)
    phone.page.goto(f"{phone.page.url}/edit")
    phone.expect_text("These are your edits from earlier.")
    phone.button("Save").click()
    phone.expect_totals("11.2", "8.2", "1.7", "8.0")
    phone.page.goto("/")
    phone.button("Play the bots").click()
    phone.page.get_by_role("button", name="Yes, I am new").press("Enter")
    phone.link("More").click()
    expect(phone.page.get_by_label("Speed")).to_have_value("fast")
