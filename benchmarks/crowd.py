"""Phones by the thousand, in one thread. Each asks what the pages ask."""

import asyncio
import gzip
import json
import time
from collections.abc import AsyncIterator
from typing import Any

from benchmarks.phone import IDLE_SECONDS


class Phone:
    def __init__(self, port: int) -> None:
        self._port, self._used = port, 0.0
        self._writers: list[asyncio.StreamWriter] = []

    async def _send(self, method: str, path: str, body: object = None) -> dict[str, str]:
        if time.monotonic() > self._used + IDLE_SECONDS:
            self.close()
            self._reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.append(writer)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
        if content := "" if body is None else json.dumps(body):
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._writers[-1].write(f"{head}\r\n{content}".encode())
        first, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
        if int(first[9:12]) >= 300:
            raise OSError(first)
        return dict(line.split(": ", 1) for line in lines if line)

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        headers = await self._send(method, path, body)
        content = await self._reader.readexactly(int(headers["content-length"]))
        self._used = time.monotonic()
        content = gzip.decompress(content) if "content-encoding" in headers else content
        return json.loads(content) if "json" in headers["content-type"] else content

    async def listen(self, path: str) -> AsyncIterator[int]:
        """The number of each message."""
        await self._send("GET", f"/api/v1/{path}/stream?beats")
        async for line in self._reader:
            if line.startswith(b"data:"):
                yield int(line[5:])

    def close(self) -> None:
        while self._writers:
            self._writers.pop().close()
