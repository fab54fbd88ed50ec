"""A browser with no script: it reads pages, follows links, fills in forms and presses buttons."""

import io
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
        is_html = response.mimetype == "text/html"
        self.soup = BeautifulSoup(response.text if is_html else "", "html.parser")
        for unseen in self.soup.select("template, script[type='application/json']"):
            unseen.extract()
        self.text = words(self.soup)
        response.close()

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
        if plays := form.select("[name=plays][checked]"):
            data["plays"] = [box["value"] for box in plays]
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


class Phone:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path, **options):
        return Page(self, self.client.get(path, follow_redirects=True, **options))

    def post(self, path, **options):
        return Page(self, self.client.post(path, follow_redirects=True, **options))

    def start(self, names=NAMES, **fields):
        return self.get("/").press("Start", boxes("players", names) | fields)

    def example(self):
        return self.get("/").press("Load the worked example")
