"""The main job in real WebKit and Firefox, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.network import network_to
from tests.browser.table import in_calling_order
from tests.helpers import NAMES, WORKED
from tests.work.jobs import until

ROUNDS = WORKED["rounds"]


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (driver and browser and shutil.which("Xvfb")):
        pytest.skip("Needs WebKit: `sudo apt install webkit2gtk-driver xvfb`.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as running:
            yield running


@contextmanager
def firefox(folder):
    driver, browser = (
        shutil.which("geckodriver"),
        shutil.which("firefox-esr") or shutil.which("firefox"),
    )
    if not (driver and browser):
        pytest.skip("Needs Firefox, and geckodriver on the PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    # It may reach this machine alone.
    for name, value in {"type": 0, "no_proxies_on": "127.0.0.1"}.items():
        options.set_preference(f"network.proxy.{name}", value)
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    service = webdriver.FirefoxService(driver, env=os.environ | {"HOME": str(folder)})
    with webdriver.Firefox(options, service) as running:
        yield running


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def wait_for(self, condition):
        waiting = WebDriverWait(self.driver, 60, 0.05, [WebDriverException])
        return waiting.until(lambda driver: driver.execute_script(f"return {condition}"), condition)

    def find(self, selector):
        self.wait_for(f"document.querySelector(`#app {selector}`) !== null")
        return self.driver.find_element(By.CSS_SELECTOR, f"#app {selector}")

    def tap(self, *numbers):
        for number in numbers:
            self.find(f'#keys [data-number="{number}"]').click()

    def expect_totals(self, totals):
        shown = "[...document.querySelectorAll('#app tfoot b')].map(b => b.textContent).join(' ')"
        self.wait_for(f"{shown} === '{totals}'")

    def reload(self):
        """The driver's own refresh goes round the service worker in Firefox."""
        self.driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        self.wait_for("!window.isOld && 'started' in document.documentElement.dataset")


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class.
@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_match_is_started_corrected_and_played_on_with_no_server(
    browser, server, tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with network_to(server) as network, browser(tmp_path) as driver:
        phone = Phone(driver)
        driver.get(network.url)
        phone.wait_for("navigator.serviceWorker.controller !== null")
        for seat, name in enumerate(NAMES):
            phone.find(f"#players-{seat}").send_keys(name)
        phone.find(".start > .primary").click()
        phone.tap(*in_calling_order(ROUNDS[:1]))
        phone.expect_totals("4.0 3.0 2.1 3.0")
        phone.find('[data-round="1"] .cell').click()
        phone.tap(3)
        phone.wait_for("location.pathname.startsWith('/m/') && !document.querySelector('.unsaved')")
        phone.reload()
        phone.expect_totals("3.1 3.0 2.1 3.0")

        network.is_down = True
        phone.reload()
        phone.tap(*in_calling_order(ROUNDS[1:3], first=2))
        phone.find("#more").click()
        phone.find("[href$='?penalty']").click()
        phone.find("#adjustments-1").send_keys("1")
        phone.find("form .primary").click()
        phone.expect_totals("1.1 8.2 0.7 3.0")
        phone.reload()
        phone.expect_totals("1.1 8.2 0.7 3.0")

        network.is_down = False
        phone.wait_for("!document.querySelector('.unsaved')")
        stored = server.call("GET", f"/api/v1/matches/{driver.current_url[-32:]}")[1]
    assert stored["result"]["totals"] == [1.1, 8.2, 0.7, 3.0]


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_round_is_played_against_the_bots_with_no_server(browser, server, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with network_to(server) as network, browser(tmp_path) as driver:
        phone = Phone(driver)
        driver.get(network.url)
        phone.wait_for("navigator.serviceWorker.controller !== null")
        network.is_down = True
        driver.execute_script("localStorage['callbreak:speed'] = JSON.stringify({name: 'instant'})")
        phone.find("#elsewhere button").send_keys(Keys.ENTER)
        phone.find(".answers button").send_keys(Keys.ENTER)
        phone.find("#keys [value='3']").send_keys(Keys.ENTER)
        for left in range(13, 1, -1):
            phone.wait_for(f"document.querySelectorAll('#hand button').length === {left}")
            phone.find("#hand .legal").send_keys(Keys.ENTER)
        assert phone.find("#round-end .hint").text.startswith("You: called 3, won ")


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_slow_form_is_dropped_only_if_its_page_is_closed(browser, server, tmp_path, monkeypatch):
    def send_the_form():
        phone.wait_for("tab.document.querySelector('[data-started] [name=name]') !== null")
        driver.execute_script("tab.document.querySelector('[name=name]').value = 'Friday club'")
        network.holds = "/scorebooks"
        driver.execute_script("tab.document.querySelector('[name=name]').form.submit()")

    monkeypatch.setenv("SE_OFFLINE", "true")
    with network_to(server) as network, browser(tmp_path) as driver:
        phone = Phone(driver)
        driver.get(network.url)
        phone.wait_for("navigator.serviceWorker.controller !== null")
        driver.execute_script("onclick = () => { window.tab = open('/scorebooks') }")
        phone.find("h1").click()
        send_the_form()
        # The worker asks for a sign of life only after it has looked for the page several times.
        network.log.clear()
        until(lambda: any(path == "/healthz" for _method, path, _size in network.log))
        network.holds = None
        phone.wait_for("tab.location.pathname.startsWith('/b/')")
        assert (len(network.held), network.dropped) == (1, [])

        driver.execute_script("tab.location = '/scorebooks'")
        phone.wait_for("tab.location.pathname === '/scorebooks'")
        send_the_form()
        until(lambda: len(network.held) == 2)
        driver.execute_script("tab.close()")
        until(lambda: network.dropped)
