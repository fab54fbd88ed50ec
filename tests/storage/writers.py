"""Clients that save over HTTP, retry as the page does, and remember what was acknowledged."""

import http.client
import itertools
import threading
import time

from calculator.storage.matches import matches
from calculator.storage.matches.history import history
from tests.helpers import WORKED

EIGHT_ROUNDS = WORKED | {"rounds": (WORKED["rounds"] * 2)[:8], "rules": {"rounds": 8}}


class Writers:
    """Eight on one match, each changing its own round over and over.

    Four write its note through the API, and four its first call as the match page does.
    """

    def __init__(self, *servers):
        self.servers = servers
        _status, state = servers[0].call("POST", "/api/v1/matches", EIGHT_ROUNDS)
        self.key = state["edit_key"]
        self.acknowledged, self.failures = [], []
        self._stop = threading.Event()
        self._threads = [threading.Thread(target=self._write, args=[n]) for n in range(1, 9)]

    def _until_answered(self, round, request):
        for _attempt in range(1500):
            server = self.servers[round % len(self.servers)]
            try:
                status, answer = server.call(*request)
                if status != 503:
                    return status, answer
            except (OSError, http.client.HTTPException):
                pass
            time.sleep(0.05)
        return None, "never answered"

    def _request(self, round, count, state):
        """What it writes, and how."""
        body = {"request_id": f"{round}:{count}"}
        if round > 4:
            body |= {"note": str(count), "base_revision": state["revision"]}
            return str(count), ("PUT", f"/api/v1/matches/{self.key}/rounds/{round}", body)
        was, call = state["match"]["rounds"][round - 1]["calls"][0], 5 + count % 9
        body["cells"] = [{"round": round, "field": "calls", "player": 0, "was": was, "to": call}]
        return call, ("POST", f"/m/{self.key}/live/match/cells", body)

    def _write(self, round):
        state = {"revision": 1, "match": EIGHT_ROUNDS}
        for count in itertools.takewhile(lambda _: not self._stop.is_set(), range(5000)):
            value, request = self._request(round, count, state)
            status, state = self._until_answered(round, request)
            if status != 200:
                self.failures.append(state)
                return
            self.acknowledged.append(f"{round}:{value}")

    def wait_for(self, more):
        goal, deadline = len(self.acknowledged) + more, time.monotonic() + 60
        while len(self.acknowledged) < goal:
            assert not self.failures
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self._stop.set()
        for thread in self._threads:
            thread.join()
        assert self.failures == []


def stored_saves(database, key):
    """What each revision wrote. One that changed anything but one round would break the count."""
    stored = matches.find(database, key)
    saves = []
    for revision in history(database, stored, stored.revision, stored.revision - 1):
        pairs = enumerate(
            zip(revision.before.match.rounds, revision.after.match.rounds, strict=True), 1
        )
        (save,) = [f"{n}:{new.note or new.calls[0]}" for n, (old, new) in pairs if old != new]
        saves.append(save)
    return saves
