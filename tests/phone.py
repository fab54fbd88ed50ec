"""A browser with no script: it reads pages, follows links, fills in forms and presses buttons.

For the pages that only the app draws, it sends the requests that the app would.
"""

import io
import json
import re
import secrets
from functools import cached_property
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup

from tests.helpers import NAMES


def words(element):
    return " ".join(element.get_text().split())


class Page:
    def __init__(self, phone, response):
        self.phone, self.response = phone, response
        self.status, self.path = response.status_code, response.request.path
        self.address = response.request.full_path.rstrip("?")
        self.data = response.data
        self.html = response.text if response.mimetype == "text/html" else ""
        response.close()

    @cached_property
    def soup(self):
        """Parsing takes longer than serving, and many pages are never looked at."""
        soup = BeautifulSoup(self.html, "html.parser")
        for unseen in soup.select("template, script[type='application/json']"):
            unseen.extract()
        return soup

    @cached_property
    def text(self):
        return words(self.soup)

    @property
    def start_data(self):
        found = re.search(r'<script type="application/json" id="start">(.*?)</script>', self.html)
        return json.loads(found[1]) if found else {}

    @property
    def key(self):
        return self.path.split("/")[2]

    def all(self, selector):
        return [words(element) for element in self.soup.select(selector)]

    @property
    def totals(self):
        return self.all(".sheet tfoot b")

    def value(self, name):
        return self.soup.find(attrs={"name": name}).get("value", "")

    def error_beside(self, name):
        described_by = self.soup.find(attrs={"name": name})["aria-describedby"]
        return words(self.soup.find(id=described_by))

    def follow(self, text):
        link = next(a for a in self.soup.select("a") if text in words(a))
        return self.phone.get(urljoin(self.path, link["href"]).partition("#")[0])

    def press(self, text, fields=()):
        button = next(b for b in self.soup.select("button") if words(b) == text)
        assert not button.has_attr("disabled")
        form = (
            self.soup.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        data = {}
        for box in form.select("input[name]"):
            if box.get("type") not in {"radio", "checkbox", "file"} or box.has_attr("checked"):
                data[box["name"]] = box.get("value", "")
        for box in form.select("textarea[name]"):
            data[box["name"]] = box.text.strip()
        for menu in form.select("select"):
            data[menu["name"]] = (menu.select_one("[selected]") or menu.option)["value"]
        if button.get("name"):
            data[button["name"]] = button["value"]
        for name, value in dict(fields).items():
            assert form.find(attrs={"name": name}), f"The form has no {name}"
            is_file = isinstance(value, tuple)
            data[name] = (io.BytesIO(value[1]), value[0]) if is_file else value
        action = button.get("formaction") or form.get("action") or self.address
        if form.get("method", "get") == "get":
            return self.phone.get(urlsplit(action).path, query_string=data)
        return self.phone.post(action, data=data)

    def enter(self, step, numbers):
        return self.press(f"Save the {step}", boxes(step, numbers))

    def play(self, rounds):
        page = self
        for round in rounds:
            page = page.enter("calls", round["calls"])
            if "tricks" in round:
                page = page.enter("tricks", round["tricks"])
            assert page.status == 200, page.text
        return page

    def correct(self, number, **parts):
        fields = {}
        for step, numbers in parts.items():
            fields |= boxes(step, numbers)
        return self.follow(f"Edit round {number},").press("Save the round", fields)

    def reload(self):
        return self.phone.get(self.address)


def boxes(name, values):
    return {f"{name}-{seat}": str(value) for seat, value in enumerate(values)}


class Button:
    """A button that posts to one of the server's routes. Each press sends the same request."""

    def __init__(self, phone, address, fields):
        self.phone = phone
        self.address = address
        self.fields = {
            "csrf_token": phone.client.get("/offline/token").json["token"],
            "request_id": secrets.token_hex(16),
            "base_revision": self._revision(),
            **fields,
        }

    def _revision(self):
        """Return the revision of the match or event that the button belongs to, if there is one."""
        kind, key = self.address.split("/")[1:3]
        where = {"m": f"/m/{key}/live/poll", "e": f"/api/v1/events/{key}"}
        if kind not in where:
            return ""
        return self.phone.client.get(where[kind]).json.get("revision", "")

    def press(self):
        return self.phone.post(self.address, data=self.fields)


class Editor:
    """One of the app's forms, opened on a match. It saves what differs from the match it saw."""

    def __init__(self, phone, key):
        self.phone = phone
        self.key = key
        self.state = phone.client.get(f"/m/{key}/live/match").json
        self.match = self.state["match"]

    def save(self, *, origins=None, seats=None, request_id=None, **parts):
        """Save the match with these parts of its file replaced, and return the JSON response.

        `origins` gives the number that each round had, or None for a new one. `seats` gives the
        id of the player in each seat.
        """
        seating = self.state["seating"]
        edit = {
            "seen": self.match,
            "mine": self.match | parts,
            "seating": seating,
            "seats": seats or seating,
            "origins": origins,
        }
        body = {"edit": edit, "numbering": self.state["numbering"], "request_id": request_id}
        return self.phone.client.post(f"/m/{self.key}/live/match/cells", json=body)

    def save_round(self, number, **parts):
        rounds = list(self.match["rounds"])
        rounds[number - 1] = rounds[number - 1] | parts
        return self.save(rounds=rounds)

    def save_rules(self, **rules):
        return self.save(rules=self.match["rules"] | rules)

    def reseat(self, names):
        """Seat the players in this order. Their numbers and the first deal move with them."""
        order = [self.match["players"].index(name) for name in names]

        def moved(part):
            return [part[seat] for seat in order] if isinstance(part, list) else part

        answer = self.save(
            players=list(names),
            first_dealer=order.index(self.match["first_dealer"]),
            rounds=[{key: moved(part) for key, part in r.items()} for r in self.match["rounds"]],
            seats=moved(self.state["seating"]),
        )
        assert answer.status_code == 200, answer.json


class Phone:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path, **options):
        return Page(self, self.client.get(path, follow_redirects=True, **options))

    def post(self, path, **options):
        return Page(self, self.client.post(path, follow_redirects=True, **options))

    def button(self, address, **fields):
        return Button(self, address, fields)

    def submit(self, address, **fields):
        """Post to a route with the tokens of a form, as `submit` in the app does."""
        return self.button(address, **fields).press()

    def editor(self, key):
        return Editor(self, key)

    def menu(self, key):
        """Return what the server tells the app to offer under a match's More."""
        return self.client.get(f"/m/{key}/record").json["menu"]

    def move_button(self, key):
        """Return the button that moves a match to the first other scorebook that More offers."""
        return self.button(f"/m/{key}/move", into=self.menu(key)["otherBooks"][0]["id"])

    def start(self, names=NAMES, **fields):
        return self.get("/").press("Start", boxes("players", names) | fields)

    def example(self):
        return self.get("/").press("Load the worked example")
