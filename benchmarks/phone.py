"""A minimal HTTP client that stands in for one phone.

A slower client would add its own time to both sides of a ratio, and so make it look better.
"""

import gzip
import json
import socket
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from calculator.storage.database.schema import new_key

IDLE_SECONDS = 5  # A connection that has been idle for longer is not used again.


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    body: bytes

    def text(self) -> str:
        packed = self.headers.get("Content-Encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()

    def json(self) -> Any:
        return json.loads(self.text())


class Phone:
    """A client that keeps its connection and its cookie, and accepts gzip, as a browser does."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._cookie = ""  # A whole header line, once the server has set a cookie.
        self._last_used = 0.0
        self._connection: socket.socket | None = None

    def abandon(self, path: str) -> socket.socket:
        """Send a GET and never read its answer. The caller closes the returned connection."""
        connection = socket.create_connection(("127.0.0.1", self._port))
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        return connection

    def ask(self, method: str, path: str, body: object = None) -> Answer:
        """Send a request, with any `body` as JSON. A status of 400 or more raises OSError."""
        if not self._connection or time.monotonic() > self._last_used + IDLE_SECONDS:
            self._connection = socket.create_connection(("127.0.0.1", self._port), timeout=60)
            self._reader = self._connection.makefile("rb")
        content = ""
        header = ""
        if body is not None:
            content = json.dumps(body)
            header = f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._connection.sendall(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"Accept-Language: en-GB,en;q=0.9\r\n{self._cookie}{header}\r\n{content}".encode()
        )
        status = int(self._reader.readline()[9:12])  # The line is like "HTTP/1.1 200 OK".
        headers = {}
        while line := self._reader.readline().decode().strip():
            name, _, value = line.partition(": ")
            headers[name.title()] = value
        answer = Answer(status, headers, self._reader.read(int(headers.get("Content-Length", 0))))
        self._last_used = time.monotonic()
        if cookie := headers.get("Set-Cookie"):
            self._cookie = f"Cookie: {cookie.partition(';')[0]}\r\n"
        if headers.get("Connection") == "close":
            self._reader.close()
            self._connection.close()
            self._connection = None
        if status >= 400:
            raise OSError(f"Answered {status}")
        return answer

    def put_round(self, key: str, number: int, base: int, parts: Mapping[str, object]) -> Answer:
        """Save parts of a round through the API. `base` is the revision that was last seen."""
        body = {**parts, "base_revision": base, "request_id": new_key()}
        return self.ask("PUT", f"/api/v1/matches/{key}/rounds/{number}", body)

    def save_cells(
        self, key: str, number: int, field: str, old: Sequence[object], new: Sequence[object]
    ) -> Answer:
        """Save a round's calls or tricks as the match page does, with old and new values."""
        cells = [
            {"round": number, "field": field, "player": player, "was": was, "to": to}
            for player, (was, to) in enumerate(zip(old, new, strict=True))
        ]
        body = {"cells": cells, "request_id": new_key()}
        return self.ask("POST", f"/m/{key}/live/match/cells", body)
