"""A picture for a chat, and its text, say when a result is not the whole story."""

import pytest

from tests.browser.test_events import made
from tests.browser.test_front_door import SHARE_SHEET
from tests.helpers import NAMES, TIED, WORKED, pdf_text
from tests.web.events.running import ROUND, SIX

ROUNDS = WORKED["rounds"]
# Asha and Bikash are level after each of these rounds.
TIED_TWICE = [
    {"calls": [4, 4, 2, 3], "tricks": [4, 4, 2, 3]},
    {"calls": [3, 3, 3, 3], "tricks": [3, 3, 3, 4]},
]


def picture_and_text(table, address):
    """The texts that are drawn on the picture of a Share page, and the text that goes with it."""
    table.page.add_init_script(SHARE_SHEET)
    table.page.goto(f"{address}/share")
    text = table.page.locator("img.poster").get_attribute("alt")
    return table.page.evaluate("drawn"), text


def play(server, tables):
    for each in tables:
        body = ROUND[len(each["match"]["players"])] | {"base_revision": 1}
        server.call("PUT", f"/api/v1/matches/{each['edit_key']}/rounds/1", body)


def close_stage(server, key):
    seen = {"base_revision": server.call("GET", f"/api/v1/events/{key}")[1]["revision"]}
    return server.call("POST", f"/api/v1/events/{key}/next", seen)[1]


@pytest.mark.long
@pytest.mark.parametrize(
    ("match", "said"),
    [
        ({"rounds": []}, ["Not finished · Round 1 of 5", "No round is complete yet."]),
        (
            {"rounds": ROUNDS[:2]},
            ["Not finished · Round 3 of 5", "Bikash leads with 7.2.", "After 2 rounds."],
        ),
        ({"rounds": TIED["rounds"]}, ["Not finished · Round 6: tie-break"]),
        ({"rounds": ROUNDS[:2], "stopped": True}, ["Stopped after 2 rounds."]),
        ({"rounds": [], "stopped": True}, ["Stopped before a round was complete: no winner."]),
        (
            {"rounds": TIED_TWICE, "rules": {"rounds": 1}, "stopped": True},
            ["Stopped after 2 rounds."],
        ),
    ],
)
def test_a_match_that_was_not_played_out_says_so(table, match, said):
    drawn, text = picture_and_text(table, table.open(**match).page.url)
    for line in said:
        assert line in drawn
        assert line in text


def test_a_match_that_was_played_out_has_no_such_remark(table):
    drawn, text = picture_and_text(table, table.open(ROUNDS).page.url)
    assert "wins with 13.2" in drawn
    assert not any(word in " ".join([*drawn, text]) for word in ("Stopped", "finished", "After"))


def test_the_sheet_of_a_match_that_was_stopped_in_a_tie_break_says_so(table, server, pango):
    key = table.open(TIED_TWICE, rules={"rounds": 1}, stopped=True).page.url[-32:]
    printed = pdf_text(server.call("GET", f"/m/{key}/sheet.pdf")[1])
    assert "Asha and Bikash share the win with 7.0. Stopped after 2 rounds." in printed


def test_an_evenings_picture_has_the_cash_that_was_paid(table, server):
    def pay(name, amount):
        payment = {"from": name, "to": "Asha", "amount": amount}
        assert server.call("POST", f"/api/v1/events/{key}/payments", payment)[0] == 200

    key, state = made(server, "evening", players=NAMES, rules={"rounds": 1, "stake": 10})
    play(server, state["stages"][0]["tables"])
    pay("Deepa", 30)
    drawn, _text = picture_and_text(table, f"/e/{key}")
    assert "Deepa has paid 30 to Asha." in drawn
    assert "Chandra pays 20 to Asha." in drawn

    for hundredths in range(1, 11):
        pay("Chandra", hundredths / 100)
    table.page.evaluate("drawn.length = 0")
    table.page.wait_for_function("() => drawn.includes('Already paid: 30.55 in all.')")
    assert "Chandra has paid 0.07 to Asha." in table.page.input_value("#result-text")


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "plan", "stage"),
    [("league", {"weeks": 2}, "Week 1"), ("tournament", {}, "Stage 1")],
)
def test_standings_are_not_called_final_until_they_are(table, server, pango, kind, plan, stage):
    key, state = made(server, kind, players=SIX, rules={"rounds": 1}, **plan)
    first, second = state["stages"][0]["tables"]
    play(server, [first])
    drawn, text = picture_and_text(table, f"/e/{key}")
    for line in (f"Not finished · {stage}", "Tables finished: 1 of 2"):
        assert line in drawn
        assert line in text
    assert f"Not finished · {stage}" in pdf_text(server.call("GET", f"/e/{key}/sheet.pdf")[1])

    play(server, [second])
    play(server, close_stage(server, key)["stages"][1]["tables"])
    close_stage(server, key)
    drawn, text = picture_and_text(table, f"/e/{key}")
    assert "Final standings" in drawn
    assert "Final standings" in text
    assert "finished" not in " ".join([*drawn, text])
