"""Two phones do random things to one evening, on links that drop requests and answers."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.phone.evenings import balances, begin, expect_all_sent, finish, play, state_of
from tests.web.events.running import ROUND, SIX

STEPS = 14


def pytest_generate_tests(metafunc):
    runs = metafunc.config.getoption("model_runs") or (
        3 if metafunc.config.getoption("long") else 1
    )
    metafunc.parametrize("seed", range(runs))


class Player:
    """What one phone does is also written down, apart from the program."""

    def __init__(self, table, chance, notebook):
        self.table, self.chance, self.notebook, self.link = table, chance, notebook, "good"
        table.page.route("**/*", self.carry)

    def carry(self, route):
        if "/static/" in route.request.url or self.link == "good":
            return route.continue_()
        if self.link == "sends no scores" and "/live/" not in route.request.url:
            return route.continue_()
        if self.link == "loses answers" and route.request.method == "POST":
            route.fetch()
        return route.abort()

    def change_link(self):
        self.link = self.chance.choice(["good", "down", "loses answers", "sends no scores"])

    def reload(self):
        self.table.page.reload()

    def play(self):
        self.notebook["matches"].append(play(self.table))

    def start_and_wander_off(self):
        """The other phone may see this match with no numbers, or with only its calls."""
        self.table.button("Start").click()
        self.table.page.wait_for_selector("body.match #keys button")
        self.table.tap(*ROUND[4]["calls"][: self.chance.choice([0, 2])])
        self.change_link()
        self.notebook["waiting"][self] = True

    def finish_the_started_match(self):
        while self.table.page.locator(".entering").count():
            self.table.button("Undo").click()
        self.notebook["matches"].append(finish(self.table))
        self.table.link("Next match").click()

    def act(self):
        if self.notebook["waiting"].pop(self, False):
            self.finish_the_started_match()
            return
        self.table.page.wait_for_selector("#board")
        ways = [self.play, self.start_and_wander_off, self.pay, self.welcome, self.reload]
        self.chance.choice(ways)()

    def pay(self):
        page, (payer, payee) = self.table.page, self.chance.sample(SIX, 2)
        amount = len(self.notebook["paid"]) + 0.25
        page.get_by_text("Record a payment").click()
        page.get_by_label("Who paid").select_option(label=payer)
        page.get_by_label("To whom").select_option(label=payee)
        page.get_by_label("Amount").fill(str(amount))
        self.table.button("Record the payment").click()
        self.notebook["paid"].append((payer, payee, amount))

    def welcome(self):
        self.table.link("People").click()
        self.table.page.get_by_label("Someone arrives").fill(
            name := self.chance.choice(["Gita", "Hari"])
        )
        self.table.button("Add").click()
        self.table.link("Matches").click()
        self.notebook["people"].add(name)


@pytest.mark.long
def test_two_phones_end_with_one_evening_that_has_everything_once(phone, new_phone, network, seed):
    chance, notebook = (
        random.Random(seed),
        {"matches": [], "paid": [], "people": set(SIX), "waiting": {}},
    )
    play(begin(phone, SIX))
    notebook["matches"].append(SIX[:4])
    state_of(phone)
    second = new_phone(base_url=network.url).visit().join(phone)
    players = [Player(table, chance, notebook) for table in (phone, second)]
    for player in players:
        expect(player.table.page.locator("#payments li")).to_have_count(3)
    for player in players:
        player.link = "down"
    for player in players:
        player.table.button("Mark as paid").first.click()  # Both record the same proposed payment.
    notebook["paid"].append(("Deepa", "Asha", 30))
    for _step in range(STEPS):
        player = chance.choice(players)
        player.act()
        if chance.random() < 0.4:
            player.change_link()
    for player in players:
        if player in notebook["waiting"]:
            player.act()
        player.link = "good"
    expect_all_sent(second)
    state, by_hand = state_of(phone), Counter(dict.fromkeys(notebook["people"], 0))
    for names in notebook["matches"]:
        by_hand.update(dict(zip(names, [60, -10, -20, -30], strict=True)))
    stored = [stage["tables"][0]["match"] for stage in state["stages"]]
    assert sorted(m["players"] for m in stored) == sorted(notebook["matches"])
    assert sorted(tuple(each.values())[1:] for each in state["paid"]) == sorted(notebook["paid"])
    assert {own["name"]: own["balance"] for own in state["standings"]} == by_hand
    for table in (phone, second):
        table.wait_until(lambda table=table: balances(table) == by_hand)
        expect(table.page.locator("#paid li")).to_have_count(len(notebook["paid"]))
