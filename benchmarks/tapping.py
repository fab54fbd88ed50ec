"""The match page on a slow phone: what it loads, how soon it opens, and how soon a tap is drawn."""

import os
import random
import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.clubs import MEMBERS, random_round
from benchmarks.measure import report
from benchmarks.phone import Phone
from benchmarks.server import Server, serving
from calculator.wording.language import LANGUAGES

_SLOWED = 4
# There a browser asks for gzip alone. On localhost it would also ask for Brotli.
_AS_ON_A_HOME_NETWORK = [
    "--host-resolver-rules=MAP scores.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
_BARE = """<meta name=viewport content="width=device-width"><p id=shown>0</p>
<button style="width:70px;height:50px" onclick="shown.textContent++">+</button>"""
# From the finger's lifting to the end of the first frame after it.
_STOPWATCH = """addEventListener("click", ({timeStamp}) => window.drawn = new Promise(resolve =>
    requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
    })), true)"""

# From the start of the navigation until there are keys.
_UNTIL_THE_KEYS = """window.opened = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector("#keys button")) resolve(performance.now());
}).observe(document, {subtree: true, childList: true}))"""


@contextmanager
def _chromium() -> Iterator[tuple[Browser, Server]]:
    with serving(1) as server, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=_AS_ON_A_HOME_NETWORK), server


def _new_page(browser: Browser, locale: str = "en") -> Page:
    return browser.new_page(viewport={"width": 360, "height": 640}, locale=locale, has_touch=True)


def _match_address(server: Server, played: int) -> str:
    chance = random.Random(played)
    rounds = [random_round(chance) for _ in range(played)]
    match = {
        "players": MEMBERS[:4],
        "rules": {"rounds": None},
        "rounds": [{"calls": round.calls, "tricks": round.tricks} for round in rounds],
    }
    key = Phone(server.port).ask("POST", "/api/v1/matches", match).json()["edit_key"]
    return f"http://scores.test:{server.port}/m/{key}"


def _bytes_loaded(page: Page, address: str) -> int:
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(address, wait_until="networkidle")
    network.detach()
    return sum(sizes)


def loading() -> None:
    with _chromium() as (browser, server):
        address = _match_address(server, 5)
        for way, host in (("gzip", "scores.test"), ("Brotli", "127.0.0.1")):
            for code in LANGUAGES:
                page, there = _new_page(browser, code), address.replace("scores.test", host)
                first, second = (_bytes_loaded(page, there) / 1000 for _visit in range(2))
                verdict = "met" if first <= 50 else "MISSED"
                print(
                    f"The match page in {code}, with {way}: {first:.1f} kB; goal 50, {verdict}.",
                    end=" ",
                )
                print(f"Loaded again: {second:.1f} kB")
                page.close()


def _seconds_to_draw(page: Page, selector: str) -> float:
    page.bring_to_front()
    page.tap(selector)
    milliseconds: float = page.evaluate("drawn")
    page.wait_for_timeout(100)  # As between two taps of a quick thumb; a save ends in it.
    return milliseconds / 1000


def tapping() -> None:
    with _chromium() as (browser, server):
        for played in (5, 50):
            bare, ours = _new_page(browser), _new_page(browser)
            bare.set_content(_BARE)
            ours.goto(_match_address(server, played))
            for page in (bare, ours):
                page.evaluate(_STOPWATCH)
                slowly = {"rate": _SLOWED}
                page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", slowly)
            pairs = [
                (_seconds_to_draw(ours, f'[data-number="{n}"]'), _seconds_to_draw(bare, "button"))
                for n in [3, 4, 2, 3, 4, 3, 3, 3] * 5
            ]
            medians = (statistics.median(times) for times in zip(*pairs, strict=True))
            report(f"A tap after {played} rounds ÷ a bare button", next(medians), next(medians), 2)
            for page in (bare, ours):
                page.close()


def opening() -> None:
    with _chromium() as (browser, server):
        address, page = (
            _match_address(server, 5).replace("scores.test", "127.0.0.1"),
            _new_page(browser),
        )
        page.add_init_script(_UNTIL_THE_KEYS)
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})

        def seconds_to_open(delay: int) -> float:
            page.goto("about:blank")
            Phone(server.port).ask("GET", f"/bare?{delay}")
            page.goto(address)
            return float(page.evaluate("opened")) / 1000

        pairs = [(seconds_to_open(2), seconds_to_open(0)) for _ in range(15)]
        slow, quick = (statistics.median(times) for times in zip(*pairs, strict=True))
        report(
            "A kept match page's keys, with a server that takes 2 s ÷ a quick one", slow, quick, 1.2
        )


BENCHMARKS = (loading, opening, tapping)
