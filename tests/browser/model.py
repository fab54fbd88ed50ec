"""A phone whose network and clock a test decides, and the numbers on its screen.

A player is known here by the first letter of their name. A place is (round, letter, field).
"""

import re
from dataclasses import dataclass

# Nothing happens by the clock: the page polls, and sends again, only when it is woken.
BY_HAND = """(() => {
    const [send, later] = [fetch, setTimeout];
    window.asking = 0;
    window.setTimeout = (work, delay) => (delay === 1000 ? 0 : later(work, delay));
    window.fetch = async (...request) => {
        const network = sessionStorage.network ?? "up";
        asking += 1;
        try {
            if (network === "down") throw new TypeError();
            const answer = await send(...request);
            const data = await answer.json();
            if (network === "lossy" && request[1].method) throw new TypeError();
            return {ok: answer.ok, status: answer.status, json: async () => data};
        } finally {
            asking -= 1;
        }
    };
    window.look = () => {
        const text = id => document.getElementById(id).checkVisibility()
            ? document.getElementById(id).textContent : "";
        const all = selector => [...document.querySelectorAll(selector)];
        const id = JSON.parse(document.getElementById("start").textContent).id;
        return {
            names: all(".sheet thead bdi").map(name => name.textContent),
            cells: all(".cell").map(cell => [
                Number(cell.closest("tr").dataset.round), cell.parentElement.cellIndex - 1,
                cell.className, ...["b", "small"].map(tag => cell.querySelector(tag).textContent),
            ]),
            ...Object.fromEntries(
                ["question", "notice", "problem", "refused", "held"].map(id => [id, text(id)])),
            buttons: all("button[id]:enabled").filter(b => b.checkVisibility()).map(b => b.id),
            offered: Number(all(".offered")[0]?.textContent ?? -1),
            correcting: all(".correcting").length > 0,
            revision: Number(document.getElementById("actions").base_revision.value),
            waiting: JSON.parse(localStorage[`callbreak:${id}:own`] ?? "{}").changes ?? [],
        };
    };
})()"""
PRESS = """async selector => {
    if (selector) document.querySelector(selector).click();
    const atOnce = look();
    if (!selector) dispatchEvent(new Event("online"));
    do await new Promise(resume => setTimeout(resume)); while (asking);
    return [atOnce, look()];
}"""


@dataclass
class Screen:
    names: list
    cells: list
    question: str
    notice: str
    problem: str
    refused: str
    held: str
    buttons: list
    offered: int
    correcting: bool
    revision: int
    waiting: list

    def __post_init__(self):
        self.numbers, self.unsaved, self.asked, self.rounds = {}, set(), None, set()
        for round, seat, marks, big, small in self.cells:
            player = self.names[seat][0]
            self.rounds.add(round)
            texts = [big] if small == "call" else re.findall(r"\d+", small)
            for field, text in zip(("calls", "tricks"), texts, strict=False):
                self.numbers[round, player, field] = int(text)
            if "unsaved" in marks or "entering" in marks:
                self.unsaved.add((round, player))
            if "asked" in marks:
                name, verb = self.question.split()
                assert name == self.names[seat], "The question and the marked cell disagree."
                self.asked = round, player, {"calls": "calls", "won": "tricks"}[verb]

    @property
    def words(self):
        return self.notice + self.problem + self.refused + self.held


class Handset:
    def __init__(self, table, address):
        self.page, self.address, self.network = table.page, address, "up"
        self.page.add_init_script(BY_HAND)
        self.page.goto(address)
        _, self.screen = self.press(None)

    def press(self, selector):
        """The screen at once, and when the server has answered. With no selector, it polls."""
        self.page.wait_for_function("!document.getElementById('step')")
        return [Screen(**seen) for seen in self.page.evaluate(PRESS, selector)]

    def set_network(self, network):
        self.network = network
        self.page.evaluate("network => sessionStorage.network = network", network)
