import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.table import HOST, Table

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="package")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        pytest.skip("Needs Chromium: `sudo apt install chromium`, or set CHROMIUM to its path.")
    # On localhost a browser allows more than it does to the phones on a home network.
    names = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[names, "--no-proxy-server"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_phone(chromium, server):
    phones = []

    def open_one(**options):
        options = {"viewport": {"width": 360, "height": 640}} | options
        context = chromium.new_context(base_url=f"http://{HOST}:{server.port}", **options)
        context.set_default_timeout(10_000)
        phones.append(Table(context.new_page()))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def table(new_phone):
    return new_phone()
