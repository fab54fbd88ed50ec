"""Sorting requests into lanes, and what the server tells the Flask app about a request.

A lane is a kind of request, with a few threads of its own. So a request never waits behind those of
another kind: not a save behind a hall's printing, nor the page of rules behind a database that has
stopped.

A stream is an answer that stays open to tell a phone of changes. A key is the secret in a link.
"""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from flask import Flask, request

from calculator.storage.club.versions import Version
from calculator.storage.database.connections import Changed, Database
from calculator.work.queue import busy

# "files" is for static files and other answers that need no database. "watching" is for the pages
# of events, which many phones ask for at once. "rooms" are the matches that people play online.
# "transfers" are imports and exports. "thinking" is a bot's move, and "reviews" find a player's
# mistakes in a deal. "organising" may wait for a league's draw, or for the API's description of a
# large event.
Lane = Literal[
    "files",
    "reading",
    "watching",
    "saving",
    "rooms",
    "printing",
    "transfers",
    "thinking",
    "reviews",
    "organising",
]
# A function of `storage.club.versions`, which reads the present version of what some keys open.
Look = Callable[[Database, Changed], dict[str, Version]]

# The requests in these lanes wait for a job in a worker process.
HEAVY: tuple[Lane, ...] = ("printing", "transfers", "thinking", "reviews", "organising")
_READING = {"GET", "HEAD"}
_BY_PATH: dict[Lane, re.Pattern[str]] = {
    "files": re.compile(r"^/(static/|rules$|offline/.*\.\w+$|phone/|live/progress$)"),
    "rooms": re.compile(r"^/api/v1/(rooms|seats)"),
    "printing": re.compile(r"([./]pdf|\.png|/picture)$"),
    "transfers": re.compile(r"/match(es)?\.\w+$"),
    "organising": re.compile(r"^/api/v1/events(?!.*/stream$)"),
}
_POSTED: dict[Lane, re.Pattern[str]] = {
    "transfers": re.compile(r"^/import"),
    "thinking": re.compile(r"^/api/v1/bot-move$"),
    "organising": re.compile(r"^/events/league|/(people|plan|table-size/\d+)$"),
    "reviews": re.compile(r"^/api/v1/review$"),
}


def lane_of(method: str, path: str) -> Lane:
    is_reading = method in _READING
    tables = [_BY_PATH] if is_reading else [_POSTED, _BY_PATH]
    for patterns in tables:
        for lane, pattern in patterns.items():
            if pattern.search(path):
                return lane
    if not is_reading:
        return "saving"
    return "watching" if path.startswith("/e/") else "reading"


@dataclass
class Visit:
    """One request, as the server and the app both see it."""

    lane: Lane = "files"
    came_at: float = field(default_factory=time.monotonic)
    is_gone: bool = False  # Whether its client has closed the connection.
    is_turned_away: bool = False  # Whether there is no room for it, in its lane or as a stream.
    # A stream's view sets this: how to look for changes, the key, and the version that it sent.
    stream: tuple[Look, str, Version] | None = None


def visit() -> Visit:
    """Return the present request's `Visit`.

    Another server than ours supplies none. A stream then ends after its first message.
    """
    found: Visit = request.environ.get("asgi.scope", {}).get("visit") or Visit()
    return found


def install(app: Flask) -> None:
    @app.before_request
    def refuse_what_would_only_wait() -> None:
        """Refuse heavy work if its lane is full, and anything that waited on a failed database."""
        own = visit()
        if own.lane in HEAVY and own.is_turned_away:
            raise busy()
        if own.lane in {"reading", "watching", "saving", "rooms", "organising"}:
            database = app.extensions["callbreak"].database
            database.check_no_failure_since(own.came_at, to_write=request.method not in _READING)
