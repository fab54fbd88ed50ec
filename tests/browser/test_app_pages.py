"""What a match's menu and an evening's pages say. Only the app draws them."""

import pytest
from playwright.sync_api import expect

from tests.helpers import NAMES, WORKED
from tests.storage.test_damage import damage
from tests.web.events.running import ROUND

TIED = {"calls": [5, 5, 2, 3], "tricks": [5, 5, 2, 1]}


def test_on_a_slow_link_a_page_does_not_say_that_it_needs_scripts(table):
    held = []
    table.page.route("**/built/main.js", lambda route: held.append(route))
    table.page.goto("/calculator", wait_until="commit")
    expect(table.page.locator("h1")).to_be_visible()
    assert table.page.locator("#blank").is_hidden()
    table.wait_until(lambda: held)
    held[0].continue_()
    expect(table.page.locator("#paper")).to_be_visible()


@pytest.mark.long
def test_the_figures_and_a_refused_name(table):
    here = table.open(WORKED["rounds"], rules={"double_at": 20}).page.url
    table.link("More").click()
    expect(table.page.locator("main .notice", has_text="never")).to_be_visible()
    table.link("Chart and statistics").click()
    chandra = table.page.locator(".statistics tbody tr").nth(2).locator("th, td")
    expect(chandra).to_have_text(["Chandra", "3", "2", "7", "3.0 Round 4"])
    expect(table.page.locator(".chart polyline")).to_have_count(4)

    table.page.goto(f"{here}/details")
    table.page.fill("#players-1", "ASHA")
    table.page.fill("#title", "Tihar")
    table.button("Save").click()
    table.expect_text("Two players are called")
    expect(table.page.locator("#players-1")).to_have_attribute("aria-invalid", "true")
    expect(table.page.locator("#title")).to_have_value("Tihar")


@pytest.mark.long
def test_new_rules_are_seen_before_they_count(table, server):
    here = table.open(WORKED["rounds"][:3]).page.url
    table.page.goto(f"{here}/rules")
    table.page.fill("#min_call_sum", "11")
    table.button("See what it does").click()
    table.expect_text("Round 3: The calls add up to 10")

    table.page.get_by_role("radio", name="Call bridge").check()
    table.button("See what it does").click()
    preview = table.page.locator("#preview b")
    expect(preview).to_have_text(["2.0", "1.0", "−4.0", "3.0", "Deepa leads with 3.0."])
    table.page.fill("#rounds", "3")
    expect(table.button("Use these rules")).to_have_count(0)
    table.button("See what it does").click()
    expect(preview.last).to_have_text("Deepa wins with 3.0.")
    assert server.call("GET", f"/api/v1/matches/{here[-32:]}")[1]["revision"] == 1
    table.button("Use these rules").click()
    table.expect_totals("2.0", "1.0", "−4.0", "3.0")


def evening_with(server, rounds, **rules):
    """Make an evening with a match for each of these rounds. Return its key and theirs."""
    body = {"kind": "evening", "players": NAMES, "rules": {"rounds": 1, **rules}}
    state = server.call("POST", "/api/v1/events", body)[1]
    key = state["edit_key"]
    match_keys = []
    for _round in rounds:
        seen = {"base_revision": server.call("GET", f"/api/v1/events/{key}")[1]["revision"]}
        state = server.call("POST", f"/api/v1/events/{key}/next", seen)[1]
        match_keys.append(state["stages"][-1]["tables"][0]["edit_key"])
        put_round(server, match_keys[-1], ROUND[4], base_revision=1)
    # A new match is seated only after a finished one, so each is first played to its end.
    for match_key, round in zip(match_keys, rounds, strict=True):
        put_round(server, match_key, round, base_revision=2)
    return key, match_keys


def put_round(server, key, round, base_revision):
    body = round | {"base_revision": base_revision}
    assert server.call("PUT", f"/api/v1/matches/{key}/rounds/1", body)[0] == 200


def shared_text(table):
    table.page.get_by_role("link", name="Share", exact=True).click()
    return table.page.locator("#result-text").input_value()


def test_an_evening_without_a_stake_never_mentions_money(table, server):
    key, _match_keys = evening_with(server, [ROUND[4]])
    table.page.goto(f"/e/{key}")
    expect(table.page.locator("#board")).to_be_visible()
    said = table.page.inner_text("main") + shared_text(table)
    assert not any(word in said.lower() for word in ("balance", "pays", "settl"))


@pytest.mark.long
def test_an_evening_names_the_matches_that_are_not_counted(table, server, database):
    unfinished = ROUND[4] | {"tricks": None}
    key, match_keys = evening_with(server, [TIED, ROUND[4], ROUND[4], unfinished], stake=10)
    damage(database, match_keys[1], 2)
    reasons = [
        "Match 1 is not counted, as it is tied for first place. Play on, or share",
        "Match 2 is not counted, as it is damaged",
    ]
    table.page.goto(f"/e/{key}")
    for reason in reasons:
        table.expect_text(reason)
    text = shared_text(table)
    assert all(words in text for words in reasons)
    assert "Match 4 is not counted yet" in text
    assert "Deepa pays 30 to Asha." in text

    table.link("Matches").click()
    expect(table.link("Play on").first).to_have_attribute("href", f"/m/{match_keys[0]}")
    table.button("Share the win").click()
    expect(table.page.get_by_text("Match 1 is not counted")).to_have_count(0)

    table.page.goto(f"/m/{match_keys[2]}")
    text = shared_text(table)
    assert ("carried to the evening" in text, " pays " in text) == (True, False)
