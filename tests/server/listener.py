"""A program that listens to a stream."""

from contextlib import contextmanager

import httpx


class Listener:
    def __init__(self, answer):
        self.answer, self._lines = answer, answer.iter_lines()

    def next(self):
        """The next message's number, or None once the stream has ended."""
        return next((int(line[5:]) for line in self._lines if line.startswith("data:")), None)

    def rest(self):
        return list(iter(self.next, None))


@contextmanager
def listening(url, path, **options):
    with (
        httpx.Client(timeout=20, trust_env=False, **options) as client,
        client.stream("GET", f"{url}/api/v1/{path}/stream") as answer,
    ):
        yield Listener(answer)


def new_match(server):
    return server.call("POST", "/api/v1/matches", {"players": ["Asha", "Bikash", "Chandra"]})[1]


def correct(server, key, base):
    body = {"calls": [2 + base % 2, 3, 3], "base_revision": base}
    assert server.call("PUT", f"/api/v1/matches/{key}/rounds/1", body)[0] == 200
