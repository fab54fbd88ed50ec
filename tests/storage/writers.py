"""Clients that save over HTTP, retry as the page does, and remember what was acknowledged."""

import http.client
import itertools
import threading
import time

from calculator.storage import matches
from calculator.storage.history import history
from tests.helpers import WORKED

EIGHT_ROUNDS = WORKED | {"rounds": (WORKED["rounds"] * 2)[:8], "rules": {"rounds": 8}}


class Writers:
    """Eight on one match, each writing the note of its own round, over and over."""

    def __init__(self, *servers):
        self.servers = servers
        _status, state = servers[0].call("POST", "/api/v1/matches", EIGHT_ROUNDS)
        self.key = state["edit_key"]
        self.acknowledged, self.failures = [], []
        self._stop = threading.Event()
        self._threads = [threading.Thread(target=self._write, args=[n]) for n in range(1, 9)]

    def _until_answered(self, round, body):
        for _attempt in range(1500):
            server = self.servers[round % len(self.servers)]
            try:
                status, answer = server.call(
                    "PUT", f"/api/v1/matches/{self.key}/rounds/{round}", body
                )
                if status != 503:
                    return status, answer
            except (OSError, http.client.HTTPException):
                pass
            time.sleep(0.05)
        return None, "never answered"

    def _write(self, round):
        base = 1
        for count in itertools.takewhile(lambda _: not self._stop.is_set(), range(5000)):
            note = f"{round}:{count}"
            status, answer = self._until_answered(
                round, {"note": note, "base_revision": base, "request_id": note}
            )
            if status != 200:
                self.failures.append(answer)
                return
            base = answer["revision"]
            self.acknowledged.append(note)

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


def stored_notes(database, key):
    """What each revision wrote. One that changed anything but one note would break the count."""
    stored = matches.find(database, key)
    notes = []
    for revision in history(database, stored, stored.revision, stored.revision - 1):
        pairs = zip(revision.before.rounds, revision.after.rounds, strict=True)
        (note,) = [new.note for old, new in pairs if old != new]
        notes.append(note)
    return notes
