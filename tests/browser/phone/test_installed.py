"""The installed site: what the phone keeps of it, and what it shows with no signal."""

import gzip
import json
import shutil

import brotli
import pytest
from playwright.sync_api import expect

from calculator.wording.language import LANGUAGES
from tests.browser.network import network_to
from tests.browser.phone.helpers import expect_on_the_server, numbers
from tests.browser.table import Table
from tests.browser.test_every_page import LONG_NAMES, check
from tests.helpers import NAMES, ROOT, WORKED, mostly_long
from tests.real_server import Server

ROUNDS = WORKED["rounds"]
KEPT = """async () => {
    const all = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const each = await Promise.all(all.map(async cache => Promise.all((await cache.keys()).map(
        async request => [request.url, await (await cache.match(request)).text()]))));
    return each.flat();
}"""


@pytest.mark.long
def test_a_connection_that_hangs_counts_as_none(phone, network):
    phone.start().play(ROUNDS[:1])
    expect_on_the_server(phone)
    network.works.clear()
    phone.page.reload()
    phone.expect_totals("4.0", "3.0", "2.1", "3.0")
    phone.start(NAMES[::-1]).expect_question("What does Deepa call?")
    phone.link("Home").click()
    phone.expect_text("What is dimmed needs the server, which is out of reach.")
    phone.link("A club").click()
    phone.expect_text("That needs the server, which is out of reach.")


@pytest.mark.long
def test_what_needs_the_server_says_so_and_what_was_typed_stays(phone, server):
    phone.page.goto("/scorebooks")
    phone.page.get_by_label("Name").fill("Friday club")
    server.stop()
    phone.button("Create the club").click()
    phone.expect_text("That needs the server, which is out of reach.")
    phone.expect_text("the change may have been made")
    expect(phone.page.get_by_label("Name")).to_have_value("Friday club")
    phone.link("Rules").click()
    phone.expect_text("Forced trumping")
    phone.page.goto("/import")
    phone.expect_text("This page needs the server.")
    server.start()
    expect(phone.button("Preview")).to_be_visible()


@pytest.mark.long
def test_a_new_release_arrives_in_mid_match(new_phone, tmp_path, server, stored):
    for part in ("calculator", "templates", "migrations", "sample_matches"):
        shutil.copytree(ROOT / part, tmp_path / part)
    script = tmp_path / "calculator/web/static/built/main.js"
    changed = script.read_bytes() + b'\nwindow.release = "new";\n'
    for suffix, encode in (("", bytes), (".gz", gzip.compress), (".br", brotli.compress)):
        script.with_name(script.name + suffix).write_bytes(encode(changed))
    elsewhere = server.environment | {"PYTHONPATH": str(tmp_path), "PYTHONSAFEPATH": "1"}
    scripts = "[...document.scripts].filter(s => s.src).map(s => s.src.split('/')[4])"
    with network_to(server) as network, Server(tmp_path / "log", environment=elsewhere) as new:
        table = new_phone(base_url=network.url).visit()
        network.is_down = True
        table.start().play(ROUNDS[:2])
        table.tap(2, 2)
        (old,) = set(table.page.evaluate(scripts))
        table.page.evaluate(
            "navigator.serviceWorker.oncontrollerchange = () => { window.isUpdated = true }; 0"
        )
        network.behind, network.is_down = new, False
        with table.page.context.new_page() as tab:
            tab.goto("/rules")
            table.page.wait_for_function("() => window.isUpdated")
        expect_on_the_server(table)
        assert table.page.evaluate("window.release") is None
        table.button("Undo").click()
        table.button("Undo").click()
        table.play(ROUNDS[2:4], first=3)
        network.is_down = True
        table.page.reload()
        table.play(ROUNDS[4:], first=5)
        (newer,) = set(table.page.evaluate(scripts))
        assert (table.page.evaluate("window.release"), newer != old) == ("new", True)
        network.is_down = False
        table.expect_saved()
    assert list(map(numbers, stored())) == [ROUNDS]


@pytest.mark.long
def test_all_that_is_kept_is_under_230_kb_and_holds_no_key(new_phone, network, server):
    state = server.call("POST", "/api/v1/matches", WORKED)[1]
    table = new_phone(base_url=network.url)
    table.page.goto(f"/m/{state['edit_key']}")
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    kept = dict(table.page.evaluate(KEPT))
    sizes = {network.url + path: size for _method, path, size in network.log}
    print(f"{sum(sizes[address] for address in kept)} bytes in {len(kept)} files")
    assert 50_000 < sum(sizes[address] for address in kept) <= 230_000
    secrets = (state["edit_key"], state["watch_key"], 'name="csrf_token"', "data-scorebook")
    assert not any(secret in json.dumps(kept, ensure_ascii=False) for secret in secrets)


@pytest.mark.long
def test_chromium_finds_it_fit_to_install(launch, server, tmp_path):
    with launch(tmp_path / "profile", base_url=server.url) as browser:
        Table(page := browser.pages[0], server).visit()
        session = browser.new_cdp_session(page)
        manifest = session.send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["start_url"]) == ([], "/")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.mark.long
def test_every_language_can_be_chosen_with_no_signal_and_the_server_hears_of_it(phone, network):
    phone.page.get_by_label("Player 1", exact=True).fill("Asha")
    network.is_down = True
    for code, name in [*LANGUAGES.items()][::-1][:-1]:
        phone.page.click(".languages summary")
        phone.button(name).click()
        expect(phone.page.locator("html")).to_have_attribute("lang", code)
    phone.page.reload()
    expect(phone.page.get_by_label("खेलाडी 1", exact=True)).to_have_value("Asha")
    network.is_down = False
    expect(phone.page.locator(".dimmed")).to_have_count(0)
    phone.page.goto("/import")
    phone.page.click(".languages summary")
    phone.link("English").or_(phone.button("English")).click()
    expect(phone.button("Preview")).to_be_visible()
    assert ("GET", "/healthz?language=ne") in [request[:2] for request in network.log]
    phone.page.goto("/")
    phone.expect_text("Keep the score")


@pytest.mark.long
@pytest.mark.parametrize("scheme", mostly_long(["light", "dark"]))
def test_every_page_that_is_kept_is_accessible_and_fits(new_phone, network, scheme):
    narrow = {"width": 320, "height": 568}
    table = new_phone(base_url=network.url, color_scheme=scheme, viewport=narrow).visit()
    network.is_down = True
    table.start(LONG_NAMES).play(ROUNDS)
    check(table)
    here = table.page.url
    for page in ("more", "share", "figures", "edit", "rounds/5"):
        table.page.goto(f"{here}/{page}")
        check(table)
    for address in ("/", "/calculator", "/import"):
        table.page.goto(address)
        check(table)


@pytest.mark.long
def test_on_a_slow_network_home_gains_its_scorebook_and_a_new_link_opens(phone, network, server):
    phone.make_scorebook("Friday club")
    network.delay = 0.7
    phone.page.goto("/")
    phone.expect_text("In the club: Friday club")
    expect(phone.link("All matches and the leaderboard")).to_be_visible()
    key = server.call("POST", "/api/v1/matches", WORKED)[1]["watch_key"]
    phone.page.goto(f"/m/{key}")
    phone.expect_text("Opening the match…")
    phone.expect_text("Asha wins with 13.2.")


# As in Chrome, only an installed site gets lasting storage.
CHROMES_STORAGE = """{
    StorageManager.prototype.persisted = async () => Boolean(localStorage.isGranted);
    StorageManager.prototype.persist = async () => {
        localStorage.asked = Number(localStorage.asked ?? 0) + 1;
        if (localStorage.isInstalled) localStorage.isGranted = true;
        return Boolean(localStorage.isGranted);
    };
}"""
FROM_THE_HOME_SCREEN = """{
    const real = matchMedia;
    window.matchMedia = query => query.includes("standalone") ? {matches: true} : real(query);
}"""
AT_RISK = "A browser may clear what is only on the phone."
READY = "This phone can now keep the score with no signal."


@pytest.fixture
def refused(phone, network):
    """The phone has a match that the server lacks, and was refused lasting storage."""
    phone.page.add_init_script(CHROMES_STORAGE)
    network.is_down = True
    phone.start().link("Home").click()
    phone.expect_text(AT_RISK)
    phone.page.wait_for_function("() => localStorage.asked === '1'")
    return phone


@pytest.mark.long
def test_lasting_storage_is_asked_for_again_when_the_site_is_installed(refused):
    refused.page.evaluate("localStorage.isInstalled = true")
    refused.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(refused.page.get_by_text(AT_RISK)).to_have_count(0)


@pytest.mark.long
def test_the_installed_app_asks_again_and_takes_no_for_an_answer(refused):
    refused.page.add_init_script(FROM_THE_HOME_SCREEN)
    for _start in range(3):
        refused.page.reload()
        refused.expect_text(READY)
    assert refused.page.evaluate("localStorage.asked") == "2"


@pytest.mark.long
def test_the_installed_app_gets_lasting_storage_before_anything_waits(phone):
    phone.page.add_init_script(CHROMES_STORAGE + FROM_THE_HOME_SCREEN)
    phone.page.evaluate("localStorage.isInstalled = true")
    phone.page.reload()
    phone.page.wait_for_function("() => localStorage.isGranted")


def test_safari_says_to_open_the_installed_site_once_with_a_signal(phone):
    advice = phone.page.get_by_text("starts empty, so open it once while you have a signal.")
    phone.page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple'})")
    phone.page.reload()
    expect(advice).to_be_visible()
    phone.page.add_init_script(FROM_THE_HOME_SCREEN)
    phone.page.reload()
    phone.expect_text(READY)
    expect(advice).to_have_count(0)
