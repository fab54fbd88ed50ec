"""A phone at the table, in Chromium."""

from playwright.sync_api import expect

from tests.helpers import NAMES

HOST = "scores.test"


class Table:
    def __init__(self, page):
        self.page = page
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def start(self, names=NAMES, preset="Standard"):
        self.page.goto("/")
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {number}", exact=True).fill(name)
        self.page.get_by_role("radio", name=preset).check()
        self.button("Start").click()
        self.page.wait_for_url("**/m/*")
        return self

    def expect_totals(self, *totals):
        expect(self.page.locator(".sheet tfoot b")).to_have_text(list(totals))

    def expect_text(self, text, **options):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible(**options)
