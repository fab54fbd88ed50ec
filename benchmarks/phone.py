"""An HTTP client that costs next to nothing, so that it does not flatter a ratio."""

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
    """As a browser does, it keeps its connection and its cookie, and accepts gzip."""

    def __init__(self, port: int) -> None:
        self._port, self._cookie, self._used = port, "", 0.0
        self._connection: socket.socket | None = None

    def abandon(self, path: str) -> socket.socket:
        """Ask, and give back the connection to close without reading the answer."""
        connection = socket.create_connection(("127.0.0.1", self._port))
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        return connection

    def ask(self, method: str, path: str, body: object = None, *, header: str = "") -> Answer:
        """A `body` that is text is a form's."""
        if not self._connection or time.monotonic() > self._used + IDLE_SECONDS:
            self._connection = socket.create_connection(("127.0.0.1", self._port), timeout=60)
            self._reader = self._connection.makefile("rb")
        content = body if isinstance(body, str) else "" if body is None else json.dumps(body)
        if content:
            kind = "x-www-form-urlencoded" if isinstance(body, str) else "json"
            header += f"Content-Type: application/{kind}\r\nContent-Length: {len(content)}\r\n"
        self._connection.sendall(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"Accept-Language: en-GB,en;q=0.9\r\n{self._cookie}{header}\r\n{content}".encode()
        )
        status, headers = int(self._reader.readline()[9:12]), {}
        while line := self._reader.readline().decode().strip():
            name, _, value = line.partition(": ")
            headers[name.title()] = value
        answer = Answer(status, headers, self._reader.read(int(headers.get("Content-Length", 0))))
        self._used = time.monotonic()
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
        body = {**parts, "base_revision": base, "request_id": new_key()}
        return self.ask("PUT", f"/api/v1/matches/{key}/rounds/{number}", body)

    def save_cells(
        self, key: str, number: int, field: str, old: Sequence[object], new: Sequence[object]
    ) -> Answer:
        """As the match page does."""
        cells = [
            {"round": number, "field": field, "player": player, "was": was, "to": to}
            for player, (was, to) in enumerate(zip(old, new, strict=True))
        ]
        body = {"cells": cells, "request_id": new_key()}
        return self.ask("POST", f"/m/{key}/live/match/cells", body)
