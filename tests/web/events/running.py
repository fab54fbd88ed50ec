"""An event to test with, through the API."""

from calculator.storage.database.schema import new_key
from tests.helpers import NAMES

SIX = [*NAMES, "Esha", "Farid"]
# By the size of the table. The seats finish in their order.
ROUND = {
    3: {"calls": [8, 5, 4], "tricks": [8, 5, 4]},
    4: {"calls": [5, 4, 2, 3], "tricks": [6, 4, 2, 1]},
    5: {"calls": [4, 3, 2, 2, 3], "tricks": [4, 3, 2, 1, 0]},
}


def entrants(count):
    return [f"Entrant {number}" for number in range(1, count + 1)]


class Running:
    def __init__(self, phone, kind, players, book=None, weeks=None, **rules):
        self.phone, self.api = phone, phone.client
        body = {"kind": kind, "name": "Cup", "players": players, "seed": 1, "weeks": weeks}
        body["rules"] = {"rounds": 1} | rules
        made = self.api.post("/api/v1/events", json=body, query_string={"scorebook": book})
        assert made.status_code == 201, made.json
        self.key = made.json["edit_key"]

    @classmethod
    def at(cls, phone, key):
        """One that exists already."""
        running = cls.__new__(cls)
        running.phone, running.api, running.key = phone, phone.client, key
        return running

    @classmethod
    def from_a_match(cls, phone, key, others=(), secret=None):
        """Start an evening with a match that has been played, as the app does."""
        match = phone.editor(key).match
        event = {
            "players": [*match["players"], *others],
            "day": match.get("played_on") or "2026-01-17",
            "rules": match["rules"],
        }
        secret = secret or new_key()
        body = {"id": secret, "request_id": secret, "first": key, "event": event}
        made = phone.client.post("/offline/evenings", json=body)
        assert made.status_code == 200, made.json
        return cls.at(phone, made.json["address"].removeprefix("/e/"))

    @property
    def state(self):
        return self.api.get(f"/api/v1/events/{self.key}").json

    @property
    def tables(self):
        return self.state["stages"][-1]["tables"]

    def ask_next(self, **body):
        body = {"base_revision": self.state["revision"]} | body
        return self.api.post(f"/api/v1/events/{self.key}/next", json=body)

    def next(self):
        assert (answer := self.ask_next()).status_code == 200, answer.json
        return self

    def ask(self, path, method="POST", **body):
        return self.api.open(f"/api/v1/events/{self.key}/{path}", method=method, json=body or None)

    def change_person(self, do, called, **more):
        """Send the app's change of this kind to the person of an evening who is so called."""
        event = self.api.get(f"/e/{self.key}/record").json["event"]
        who = {"name": called, "id": event["ids"][event["players"].index(called)][0]}
        body = {"id": new_key(), "do": do, "who": who, **more}
        return self.api.post(f"/e/{self.key}/changes", json=body)

    def pay(self, payer, payee, amount, **body):
        return self.ask("payments", **{"from": payer, "to": payee, "amount": amount}, **body)

    def figures(self, name):
        return {own["name"]: own[name] for own in self.state["standings"]}

    def put(self, table, **parts):
        key = table["edit_key"]
        return self.put_at(key, self.api.get(f"/api/v1/matches/{key}").json["revision"], **parts)

    def put_at(self, key, base, **parts):
        return self.api.put(f"/api/v1/matches/{key}/rounds/1", json={"base_revision": base} | parts)

    def play(self):
        for table in self.tables:
            assert self.put(table, **ROUND[len(table["match"]["players"])]).status_code == 200
        return self

    def submit(self, path, **fields):
        return self.phone.submit(f"/e/{self.key}{path}", **fields)

    def page(self, path=""):
        return self.phone.get(f"/e/{self.key}{path}")
