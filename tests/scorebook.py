"""A scorebook to test with, filled through the API."""

from tests.helpers import NAMES, WORKED


def one_round(names=NAMES, calls=(4, 3, 2, 3), tricks=(4, 3, 3, 3), **details):
    """A finished match. By default it scores 4.0, 3.0, 2.1, 3.0, and ranks 1, 2, 4, 2."""
    rounds = [{"calls": list(calls), "tricks": list(tricks)}]
    rules = {"rounds": 1, "tie": "share"}
    return {"players": list(names), "rules": rules, "rounds": rounds} | details


class Club:
    def __init__(self, phone, name="Friday Club"):
        self.phone = phone
        made = phone.get("/scorebooks").press("Create the club", {"name": name})
        self.key = made.key

    def add(self, match=WORKED):
        answer = self.phone.client.post(f"/api/v1/matches?scorebook={self.key}", json=match)
        assert answer.status_code == 201, answer.json
        return answer.json

    def page(self, path="", **query):
        return self.phone.get(f"/b/{self.key}{path}", query_string=query)

    def board(self, **dates):
        """Each player's matches, wins, average rank, average score and share of calls made."""
        rows = self.page("/leaderboard", **dates).soup.select(".leaderboard tbody tr")
        return {row.th.text: " ".join(cell.text for cell in row.select("td")[2:]) for row in rows}

    def player(self, name):
        return self.page("/player", name=name)
