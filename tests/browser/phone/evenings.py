"""A phone that runs an evening."""

from playwright.sync_api import expect

from tests.web.events.running import ROUND


def begin(table, names, stake="10"):
    """Its matches have one round."""
    table.link("An evening").click()
    table.page.get_by_label("Names, one a line").fill("\n".join(names))
    table.page.get_by_label("Stake").fill(stake)
    table.page.locator("summary", has_text="Rules").first.click()
    table.page.get_by_text("House rules", exact=True).click()
    table.page.fill("#rounds", "1")
    table.button("Start").click()
    table.page.wait_for_selector(".proposal")
    return table


def proposed(table):
    return table.page.locator(".plays button")


def finish(table):
    """The seats finish in their order, so with a stake of 10 they get +60, −10, −20 and −30."""
    table.page.wait_for_selector("body.match #keys button")
    names = table.page.locator(".sheet thead bdi").all_inner_texts()
    for step in ROUND[len(names)].values():
        for _seat in names:
            asked = table.page.inner_text("#question")
            table.tap(next(n for name, n in zip(names, step, strict=True) if name in asked))
    table.expect_text("wins with")
    table.page.wait_for_selector(".shield", state="detached")
    return names


def play(table):
    # Start can lie where "Next match" was, and a click so soon would pass for a double tap.
    table.button("Start").press("Enter")
    names = finish(table)
    table.link("Next match").click()
    table.page.wait_for_selector(".proposal")
    return names


def balances(table):
    rows = table.page.locator("#board tbody tr").all()
    return {
        r.locator("bdi").inner_text(): float(r.locator("td b").inner_text().replace("−", "-"))
        for r in rows
    }


def expect_all_sent(table):
    table.page.wait_for_function(
        """() => !Object.entries(localStorage).some(
            ([key, value]) => key.includes(":change:") || /"(secret|deletion)"/.test(value))"""
    )


def state_of(table):
    expect_all_sent(table)
    expect(table.page.locator(".tabs")).to_be_visible()
    table.page.wait_for_url("**/e/**")
    key = table.page.url.split("/e/")[1][:32]
    return table.server.call("GET", f"/api/v1/events/{key}")[1]
