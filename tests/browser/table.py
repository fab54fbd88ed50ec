"""A phone at the table, in Chromium."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.helpers import NAMES
from tests.work.jobs import until

HOST = "scores.test"
PHONE = {"width": 360, "height": 640}
TAP_AT_ONCE = """numbers => numbers.forEach(
    n => document.querySelector(`#keys [data-number="${n}"]:not(.absent)`).click())"""
IN_VIEW = """selectors => selectors.every(selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.top >= 0 && box.bottom <= innerHeight && top.closest(selector);
}) && document.documentElement.scrollHeight <= innerHeight"""


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.faults = []
        self.taps = 0
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def start(self, names=NAMES, preset="Standard", **rules):
        self.page.goto("./")
        self.page.click("#options > summary")
        self.page.get_by_label("How many play").select_option(str(len(names)))
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {number}", exact=True).fill(name)
        self.page.get_by_role("radio", name=preset).check()
        if rules:
            self.page.get_by_text("House rules", exact=True).click()
            self.page.get_by_text("More rules", exact=True).click()
        for key, value in rules.items():
            box = self.page.locator(f"#{key}")
            (box.fill if isinstance(value, int) else box.select_option)(str(value))
        self.button("Start").click()
        self.page.wait_for_selector("body.match")
        self.page.wait_for_load_state()
        return self

    def visit(self):
        """The one visit after which no connection is needed."""
        self.page.goto("./")
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def open(self, rounds=(), **details):
        """A match that has these rounds already."""
        match = {"players": NAMES, "rounds": list(rounds)} | details
        path = f"/m/{self.server.call('POST', '/api/v1/matches', match)[1]['edit_key']}"
        self.page.goto(path)
        self.page.wait_for_selector("body.match")
        return self

    @contextmanager
    def offline(self):
        self.page.context.set_offline(True)
        yield
        self.page.context.set_offline(False)

    def expect_stored(self, rounds):
        self.expect_saved()
        path = f"/api/v1/matches/{self.page.url.rpartition('/')[2]}"
        assert self.server.call("GET", path)[1]["match"]["rounds"] == rounds

    def correct(self, number, name, call):
        self.press(self.cell(number, name))
        self.tap(call)

    def make_scorebook(self, name):
        self.page.goto("/scorebooks")
        self.page.get_by_label("Name").fill(name)
        self.button("Create the club").click()
        self.page.wait_for_url("**/b/*")
        return self.page.url

    def expect_totals(self, *totals):
        expect(self.page.locator(".sheet tfoot b")).to_have_text(list(totals))

    def expect_text(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def tap(self, *numbers):
        for number in numbers:
            self.taps += 1
            self.page.click(f'#keys [data-number="{number}"]:visible', force=True)

    def press(self, control):
        self.taps += 1
        control.click()

    def one_more_round(self):
        self.link("More").click()
        self.button("One more round").click()

    def cell(self, number, name):
        return self.link(f"Edit round {number}, {name}:")

    def move_trick(self, number, giver, tab, won, taker):
        """All but the last tap."""
        self.press(self.cell(number, giver))
        self.press(self.button(tab))
        self.tap(won)
        self.press(self.cell(number, taker))

    def play(self, rounds, first=1):
        self.page.wait_for_selector("#keys button", state="attached")
        self.page.evaluate(TAP_AT_ONCE, in_calling_order(rounds, first))

    def expect_question(self, text):
        expect(self.page.locator("#question")).to_have_text(text)

    def expect_row(self, number, *shown):
        expect(self.page.locator(f"[data-round='{number}'] b")).to_have_text(list(shown))

    def expect_saved(self):
        expect(self.page.locator(".unsaved")).to_have_count(0)

    def wait_until(self, is_so):
        """For what is known outside the page. Meanwhile its routes and events are served."""
        until(lambda: self.page.wait_for_timeout(1) or is_so())

    def join(self, other):
        self.page.goto(other.page.url)
        return self

    def shared_link(self, label):
        """Read from the Share page, in a tab of its own."""
        with self.page.context.new_page() as share:
            share.goto(f"{self.page.url}/share")
            return share.locator(f"input[aria-label='{label}']").input_value()

    def history(self):
        self.expect_saved()
        with self.page.context.new_page() as page:
            page.goto(f"{self.page.url}/history")
            return page.locator(".history p").all_inner_texts()[::-1]


def in_calling_order(rounds, first=1):
    """The numbers as they are tapped, when the last seat dealt round 1."""
    numbers = []
    for number, round in enumerate(rounds, first):
        shift = (number - 1) % len(round["calls"])
        for step in ("calls", "tricks"):
            numbers += round.get(step, [])[shift:] + round.get(step, [])[:shift]
    return numbers
