import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from calculator.settings import Settings
from tests.browser.table import HOST, PHONE, Table
from tests.real_server import Server

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Without these, the window around each new page costs more than the page.
_UNUSED = (
    "HttpsUpgrades,PaintHolding,SpareRendererForSitePerProcess,Translate,"
    "InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton"
)
_LIGHTER = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={_UNUSED}"]
# Only a failing test waits this long. On a busy machine a passing one can take many seconds.
_PATIENCE = int(os.environ.get("BROWSER_PATIENCE", 60)) * 1000
expect.set_options(timeout=_PATIENCE)
# A page has loaded only once its script has started, and takes no click before. A test would
# otherwise race the script for the plain link or form. An open frame holds back the load event.
_LOADED_WHEN_STARTED = """if (window === top) {
    const [sheet, frame] = [new CSSStyleSheet(), document.createElement("iframe")];
    sheet.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets.push(sheet);
    addEventListener("load", () => sheet.replaceSync(""));
    const release = () => (frame.contentDocument?.close(), frame.remove());
    addEventListener("error", release, true);
    const started = {subtree: true, attributeFilter: ["data-started"]};
    new MutationObserver(release).observe(document, started);
    document.addEventListener("readystatechange", () => {
        const isOurs = document.querySelector("script[src$='/built/main.js']");
        if (isOurs) document.head.appendChild(frame).contentDocument.open();
    }, {once: true});
}"""


def _patient(context, runs_scripts=True):
    context.set_default_timeout(_PATIENCE)
    if runs_scripts:
        context.add_init_script(_LOADED_WHEN_STARTED)
    return context


@pytest.fixture(scope="package")
def launch():
    """Starts a Chromium: with a `profile` folder, one that remembers what the last one stored."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        pytest.skip("Needs Chromium: `sudo apt install chromium`, or set CHROMIUM to its path.")
    # On localhost a browser allows more than it does to the phones on a home network.
    known = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1"
    names = f"--host-resolver-rules={known}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    how = {"args": [names, "--no-proxy-server", *_LIGHTER]}

    def start(profile=None, **options):
        if profile:
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=path, **how, **options
            )
            return _patient(context)
        # Where it is installed, the same engine without a window around it is a third quicker.
        shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
        return playwright.chromium.launch(executable_path=shell or path, **how)

    with sync_playwright() as playwright:
        yield start


@pytest.fixture(scope="package")
def chromium(launch):
    with launch() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One serves all these tests, as starting it takes longer than most of them do."""
    folder = tmp_path_factory.mktemp("server")
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CALLBREAK_")}
    environment["CALLBREAK_DATA_DIR"] = str(folder / "data")
    with Server(folder / "server.log", environment=environment) as running:
        yield running


@pytest.fixture
def settings(shared_server):
    return Settings.from_environment(shared_server.environment)


@pytest.fixture
def server(shared_server):
    """A test may stop it."""
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


@pytest.fixture
def new_phone(chromium, server):
    phones = []

    def open_one(**options):
        options = {"viewport": PHONE, "base_url": f"http://{HOST}:{server.port}"} | options
        context = _patient(
            chromium.new_context(**options), options.get("java_script_enabled", True)
        )
        phones.append(Table(context.new_page(), server))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def table(new_phone):
    return new_phone()


@pytest.fixture
def other(new_phone):
    return new_phone()
