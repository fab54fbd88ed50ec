"""A small asyncio HTTP client, so that one thread can stand in for thousands of phones."""

import asyncio
import gzip
import json
import time
from collections.abc import AsyncIterator
from typing import Any

from benchmarks.phone import IDLE_SECONDS


class Phone:
    """One connection to the server on 127.0.0.1. It is opened again after an idle time."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._last_used = 0.0
        self._writers: list[asyncio.StreamWriter] = []  # The open connection, if there is one.

    async def _send(self, method: str, path: str, body: object = None) -> dict[str, str]:
        """Send a request, and return the answer's headers in lower case. The body stays unread."""
        if time.monotonic() > self._last_used + IDLE_SECONDS:
            self.close()
            self._reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.append(writer)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
        content = "" if body is None else json.dumps(body)
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._writers[-1].write(f"{head}\r\n{content}".encode())
        answer_head = await self._reader.readuntil(b"\r\n\r\n")
        status_line, *lines = answer_head.decode().lower().splitlines()
        if int(status_line.split()[1]) >= 300:
            raise OSError(status_line)
        return dict(line.split(": ", 1) for line in lines if line)

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        """Send a request, and return the answer's body: parsed if it is JSON, or else as bytes."""
        headers = await self._send(method, path, body)
        content = await self._reader.readexactly(int(headers["content-length"]))
        self._last_used = time.monotonic()
        if "content-encoding" in headers:
            content = gzip.decompress(content)
        return json.loads(content) if "json" in headers["content-type"] else content

    async def listen(self, path: str) -> AsyncIterator[int]:
        """Open a stream of server-sent events, and yield the number in each message."""
        await self._send("GET", f"/api/v1/{path}/stream?beats")
        async for line in self._reader:
            if line.startswith(b"data:"):
                yield int(line.removeprefix(b"data:"))

    def close(self) -> None:
        while self._writers:
            self._writers.pop().close()
