"""Measures the match page in Chromium: its size, how soon it opens, and how soon a tap is drawn."""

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

_SLOWED = 4  # Chromium's processor is made this many times slower, to be like a cheap phone's.
# 400 kbit/s each way, in bytes a second, with 400 ms of latency.
_SLOW_LINK = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 50_000,
    "uploadThroughput": 50_000,
}
# These options give the server the made-up name scores.test. Over plain http, a browser asks such
# a host for gzip alone. On localhost it would also ask for Brotli.
_AS_ON_A_HOME_NETWORK = [
    "--host-resolver-rules=MAP scores.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
# The baseline for a tap: a page with one button, which counts.
_BARE = """<meta name=viewport content="width=device-width"><p id=shown>0</p>
<button style="width:70px;height:50px" onclick="shown.textContent++">+</button>"""
# This script sets `drawn` to the milliseconds from a click to the end of the next frame.
_STOPWATCH = """addEventListener("click", ({timeStamp}) => window.drawn = new Promise(resolve =>
    requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
    })), true)"""

# This script sets `opened` to the milliseconds from the start of loading until the keypad is there.
_UNTIL_THE_KEYS = """window.opened = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector("#keys button")) resolve(performance.now());
}).observe(document, {subtree: true, childList: true}))"""

# This script taps Start in the first frame that has the given element. It notes the milliseconds
# until a frame has the keys, and the bytes fetched until then. Start may load another page.
_TAP_AND_WAIT = """tapAt => {
    sessionStorage.start ??= performance.timeOrigin;
    function countBytes() {
        const sizes = performance.getEntries().map(entry => entry.transferSize ?? 0);
        const earlier = Number(sessionStorage.bytes ?? 0);
        sessionStorage.bytes = sizes.reduce((sum, size) => sum + size, earlier);
    }
    addEventListener("pagehide", countBytes);
    function look() {
        if (!sessionStorage.isTapped && document.querySelector(tapAt)) {
            sessionStorage.isTapped = true;
            document.querySelector("form.start .primary").click();
        }
        if (!document.querySelector("#keys button")) return requestAnimationFrame(look);
        countBytes();
        sessionStorage.keysAfter = Date.now() - sessionStorage.start;
    }
    requestAnimationFrame(look);
}"""


@contextmanager
def chromium() -> Iterator[tuple[Browser, Server]]:
    with serving(1) as server, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=_AS_ON_A_HOME_NETWORK), server


def _new_page(browser: Browser, locale: str = "en") -> Page:
    return browser.new_page(viewport={"width": 360, "height": 640}, locale=locale, has_touch=True)


def _match_address(server: Server, played: int) -> str:
    """Store a match that has no scheduled end and `played` rounds, and return its address."""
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
    """Open the address, and return the bytes that crossed the network, headers included."""
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(address, wait_until="networkidle")
    network.detach()
    return sum(sizes)


def loading() -> None:
    """Print the size of the match page's first and second load, in each language."""
    with chromium() as (browser, server):
        address = _match_address(server, 5)
        for way, host in (("gzip", "scores.test"), ("Brotli", "127.0.0.1")):
            for code in LANGUAGES:
                page = _new_page(browser, code)
                there = address.replace("scores.test", host)
                first = _bytes_loaded(page, there) / 1000
                second = _bytes_loaded(page, there) / 1000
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
    page.wait_for_timeout(100)  # A quick thumb pauses this long, which is enough for a save.
    return milliseconds / 1000


def tapping() -> None:
    """Compare a tap on the keypad with a tap on a bare button, over five rounds."""
    with chromium() as (browser, server):
        for played in (5, 50):
            bare = _new_page(browser)
            ours = _new_page(browser)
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
            key, button = (statistics.median(times) for times in zip(*pairs, strict=True))
            report(f"A tap after {played} rounds ÷ a bare button", key, button, 2)
            for page in (bare, ours):
                page.close()


def opening() -> None:
    """Check that a slow server does not delay a match page that the service worker has kept."""
    with chromium() as (browser, server):
        # Over plain http, a browser allows a service worker only on localhost.
        address = _match_address(server, 5).replace("scores.test", "127.0.0.1")
        page = _new_page(browser)
        page.add_init_script(_UNTIL_THE_KEYS)
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})

        def seconds_to_open(delay: int) -> float:
            page.goto("about:blank")
            Phone(server.port).ask("GET", f"/bare?{delay}")  # This delays the server's answers.
            page.goto(address)
            return float(page.evaluate("opened")) / 1000

        pairs = [(seconds_to_open(2), seconds_to_open(0)) for _ in range(15)]
        slow, quick = (statistics.median(times) for times in zip(*pairs, strict=True))
        report(
            "A kept match page's keys, with a server that takes 2 s ÷ a quick one", slow, quick, 1.2
        )


def _on_a_cheap_phone(browser: Browser) -> Page:
    """Open a page with an empty cache, a slow link and a slow processor."""
    page = _new_page(browser)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _SLOW_LINK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
    return page


def _first_visit(browser: Browser, site: str, tap_at: str) -> tuple[float, float]:
    """Time a first visit until the keys, and a bare page of as many bytes.

    Start is tapped as soon as the page has an element that matches the selector `tap_at`.
    """
    page = _on_a_cheap_phone(browser)
    page.add_init_script(f"({_TAP_AND_WAIT})({tap_at!r})")
    page.goto(site, wait_until="commit")
    page.wait_for_function("() => sessionStorage.keysAfter", polling=500)
    ours = float(page.evaluate("sessionStorage.keysAfter")) / 1000
    size = int(page.evaluate("sessionStorage.bytes"))
    page.close()
    page = _on_a_cheap_phone(browser)
    page.goto(f"{site}/bare/{size}")
    bare = float(page.evaluate("performance.getEntriesByType('navigation')[0].duration")) / 1000
    page.close()
    return ours, bare


def first_visit() -> None:
    """Time a first visit on a cheap phone, from asking for Home until the keys of a new match."""
    with chromium() as (browser, server):
        site = f"http://scores.test:{server.port}"
        moments = {"is drawn": "form.start .primary", "has its scripts": "[data-started]"}
        for moment, selector in moments.items():
            pairs = [_first_visit(browser, site, selector) for _run in range(3)]
            ours, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
            what = f"A first visit, with Start tapped once Home {moment} ÷ a bare page of its size"
            report(what, ours, bare, 1.5)


BENCHMARKS = (first_visit, loading, opening, tapping)
