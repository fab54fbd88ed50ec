"""A phone whose network and clock a test decides, and the numbers on its screen.

A player is known here by the first letter of their name. A place is (round, letter, field).
"""

import re
from dataclasses import dataclass

from calculator.web.phone.assets import release

# Nothing happens by the clock: the stream is silent, and the page asks, and sends again, only when
# it is woken. On a slow network each request, and then its answer, waits until it is let through.
BY_HAND = """(() => {
    const [send, later] = [fetch, setTimeout];
    window.asking = 0;
    window.delayed = [];
    window.EventSource = class extends EventTarget { close() {} };
    window.setTimeout = (work, delay) => (delay >= 1000 ? 0 : later(work, delay));
    const delay = () => localStorage.network === "slow" && new Promise(resume => {
        asking -= 1;
        delayed.push(() => resume(asking += 1));
    });
    window.fetch = async (address, options) => {
        if (address.includes("/static/")) return send(address);
        asking += 1;
        try {
            await delay();
            if (localStorage.network === "down") throw new TypeError();
            const answer = await send(address, options);
            const data = await answer.json();
            await delay();
            if (localStorage.network === "lossy" && options.method) throw new TypeError();
            return {ok: answer.ok, status: answer.status, json: async () => data};
        } finally {
            asking -= 1;
        }
    };
    window.settled = async () => {
        const tick = () => new Promise(resume => setTimeout(resume));
        do await tick(); while (asking);
        // The page fetches the script for a clash when it first needs it, and then draws again.
        await import(new URL(clashScript, document.querySelector("script[type=module]").src));
        do await tick(); while (asking);
    };
    window.look = () => {
        const text = id => document.getElementById(id)?.checkVisibility()
            ? document.getElementById(id).textContent : "";
        const all = selector => [...document.querySelectorAll(selector)];
        const kept = kind => Object.keys(localStorage).filter(key => key.includes(kind))
            .map(key => JSON.parse(localStorage[key]));
        return {
            names: all(".sheet thead bdi").map(name => name.textContent),
            cells: all(".cell").map(cell => [
                Number(cell.closest("tr").dataset.round), cell.parentElement.cellIndex - 1,
                cell.className, cell.querySelector("b").textContent,
                [...cell.querySelectorAll("small:not(.running)")].map(s => s.textContent).join(" "),
            ]),
            ...Object.fromEntries(
                ["question", "notice", "problem", "refused", "early"].map(id => [id, text(id)])),
            buttons: all("button[id]:enabled").filter(b => b.checkVisibility()).map(b => b.id),
            offered: Number(all(".offered")[0]?.textContent ?? -1),
            correcting: all(".correcting").length > 0,
            revision: kept(":match")[0].state.revision,
            waiting: kept(":change:"),
        };
    };
})()"""
PRESS = """async selector => {
    const isWaking = !selector || selector === "delayed";
    if (!isWaking) document.querySelector(selector).click();
    const atOnce = look();
    if (!selector) dispatchEvent(new Event("online"));
    if (selector === "delayed") delayed.splice(Math.floor(delayed.length / 2), 1)[0]?.();
    else if (localStorage.network !== "slow") for (const resume of delayed.splice(0)) resume();
    await settled();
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
    early: str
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
                asking = r"(?:Change|What does|How many did) (\w+)(?:’s)? (\w+)\??"
                name, verb = re.fullmatch(asking, self.question).groups()
                assert name == self.names[seat], "The question and the marked cell disagree."
                self.asked = round, player, "calls" if verb == "call" else "tricks"

    @property
    def words(self):
        return self.notice + self.problem + self.refused + self.early


class Handset:
    """`page` is the tab in use. `behind` is a second tab with the same match, once it has one."""

    def __init__(self, table, address):
        self.page, self.behind, self.address, self.network = table.page, None, address, "up"
        clash_script = release().needs["match/seldom"][0]
        self.page.context.add_init_script(f"window.clashScript = '{clash_script}'; {BY_HAND}")
        self.page.goto(address)
        _, self.screen = self.press(None)

    def press(self, selector, page=None):
        """The screen at once, and when the server has answered.

        With no selector it polls, and with "delayed" it lets one slow request or answer through.
        """
        return [Screen(**seen) for seen in (page or self.page).evaluate(PRESS, selector)]

    def set_network(self, network):
        self.network = network
        self.page.evaluate("network => localStorage.network = network", network)

    def follow(self, *selectors):
        """Press each, once its page is drawn."""
        for selector in selectors:
            self.page.locator(selector).first.evaluate("control => control.click()")
