"""The installed site: what the phone keeps of it, and what it shows with no signal."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from calculator.wording.language import LANGUAGES
from tests.browser.network import network_to
from tests.browser.offline.helpers import expect_on_the_server, numbers
from tests.browser.table import Table
from tests.browser.test_every_page import LONG_NAMES, check
from tests.helpers import NAMES, ROOT, WORKED
from tests.real_server import Server

ROUNDS = WORKED["rounds"]
KEPT = """async () => {
    const all = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const each = await Promise.all(all.map(async cache => Promise.all((await cache.keys()).map(
        async request => [request.url, await (await cache.match(request)).text()]))));
    return each.flat();
}"""


def test_a_connection_that_hangs_counts_as_none(phone, network):
    phone.start().play(ROUNDS[:1])
    expect_on_the_server(phone)
    network.works.clear()
    phone.page.reload()
    phone.expect_totals("4.0", "3.0", "2.1", "3.0")
    phone.start(NAMES[::-1]).expect_question("Deepa calls")
    phone.link("Home").click()
    phone.link("Import and export").click()
    phone.expect_text("That needs the server, which is out of reach.")


def test_what_needs_the_server_says_so_and_what_was_typed_stays(phone, server):
    phone.page.goto("/scorebooks")
    phone.page.wait_for_load_state("networkidle")
    phone.page.get_by_label("Name").fill("Friday club")
    server.stop()
    phone.button("Make the scorebook").click()
    phone.expect_text("That needs the server, which is out of reach.")
    expect(phone.page.get_by_label("Name")).to_have_value("Friday club")
    phone.link("Rules").click()
    phone.expect_text("Forced trumping")
    phone.page.goto("/import")
    phone.expect_text("This page needs the server.")
    server.start()
    expect(phone.button("Preview")).to_be_visible()


def test_a_new_release_arrives_in_mid_match(new_phone, tmp_path, server, stored):
    for part in ("calculator", "templates", "migrations", "sample_matches"):
        shutil.copytree(ROOT / part, tmp_path / part)
    script = tmp_path / "calculator/web/scripts/match/page.js"
    script.write_text(script.read_text("utf-8") + 'window.release = "new";\n', "utf-8")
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_is_kept_is_under_150_kb_and_holds_no_key(new_phone, network, server, language):
    state = server.call("POST", "/api/v1/matches", WORKED)[1]
    table = new_phone(base_url=network.url, locale=language)
    table.page.goto(f"/m/{state['edit_key']}")
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    table.page.reload()
    table.page.goto("/")
    kept = dict(table.page.evaluate(KEPT))
    sizes = {network.url + path: size for _method, path, size in network.log}
    print(f"{sum(sizes[address] for address in kept)} bytes in {len(kept)} files")
    assert 50_000 < sum(sizes[address] for address in kept) <= 150_000
    secrets = (state["edit_key"], state["watch_key"], 'name="csrf_token"', "data-scorebook")
    assert not any(secret in json.dumps(kept, ensure_ascii=False) for secret in secrets)
    network.is_down = True
    table.page.reload()
    expect(table.page.locator("html[data-shell]")).to_have_attribute("lang", language)


def test_chromium_finds_it_fit_to_install(launch, server, tmp_path):
    with launch(tmp_path / "profile", base_url=server.url) as browser:
        Table(page := browser.pages[0], server).visit()
        session = browser.new_cdp_session(page)
        manifest = session.send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["start_url"]) == ([], "/")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_the_chosen_language_is_the_one_that_is_kept(phone, network):
    phone.button("नेपाली").click()
    phone.page.wait_for_function("() => /-ne/.test(navigator.serviceWorker.controller.scriptURL)")
    network.is_down = True
    phone.page.goto("/")
    phone.link("English").click()
    phone.expect_text("त्यसका लागि सर्भर चाहिन्छ")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_that_is_kept_is_accessible_and_fits(new_phone, network, scheme):
    narrow = {"width": 320, "height": 568}
    table = new_phone(base_url=network.url, color_scheme=scheme, viewport=narrow).visit()
    network.is_down = True
    table.start(LONG_NAMES).play(ROUNDS)
    check(table)
    here = table.page.url
    for page in ("more", "share", "figures", "edit"):
        table.page.goto(here.replace("match-", f"{page}-"))
        check(table)
    for address in ("/", "/calculator", "/import"):
        table.page.goto(address)
        check(table)


def test_on_a_slow_network_home_gains_its_scorebook_and_a_new_link_opens(phone, network, server):
    phone.make_scorebook("Friday club")
    network.delay = 0.7
    phone.page.goto("/")
    phone.expect_text("In the scorebook: Friday club")
    expect(phone.link("All matches and the leaderboard")).to_be_visible()
    opened = []
    phone.page.on("framenavigated", lambda frame: opened.append(frame.url))
    key = server.call("POST", "/api/v1/matches", WORKED)[1]["watch_key"]
    phone.page.goto(f"/m/{key}", wait_until="commit")
    phone.expect_text("Asha wins with 13.2.")
    phone.page.wait_for_url(f"**/m/{key}")
    assert not any("away" in address for address in opened)


def test_home_reloads_with_no_signal_after_a_choice_of_language(phone, network):
    phone.button("नेपाली").click()
    phone.page.wait_for_function("() => /-ne/.test(navigator.serviceWorker.controller.scriptURL)")
    network.is_down = True
    phone.page.reload()
    expect(phone.page.locator("html[data-shell=home]")).to_have_attribute("lang", "ne")
