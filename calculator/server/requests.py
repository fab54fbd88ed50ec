"""Taking a request from uvicorn to a thread of the Flask app, and its answer back.

The threads are divided into *lanes* by the kind of request, so that no save waits behind the
printing of a score sheet. The *heavy* lanes wait for the queue of heavy work. A *stream* is an
answer that stays open to tell a phone of changes. A `Visit` is what the server and the app tell
each other about one request.
"""

import asyncio
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from wsgiref.types import StartResponse, WSGIApplication

from a2wsgi.wsgi import build_environ

from calculator.files.limits import LARGEST_FILE, MEGABYTE
from calculator.server.proxies import Arrivals, Scope, client_address
from calculator.server.streams import Listener, Receive, Send, Streams
from calculator.web.common.lanes import HEAVY, Lane, Visit, lane_of
from calculator.web.common.rate_limits import client_of
from calculator.work.queue import MOST_WAITING

# How many threads each lane has. Python runs one thread at a time, so more would only starve the
# one that holds a lock. The last five lanes are heavy, and do little but wait for the queue.
THREADS: dict[Lane, int] = {
    "files": 2,  # Static files, and other answers that need no database.
    "reading": 4,
    "watching": 2,  # The pages of events.
    "saving": 4,
    "rooms": 3,  # The matches that people play online. One thread may wait for a strong bot.
    "printing": 10,
    "transfers": 6,  # Imports and exports.
    "thinking": 4,  # A bot's move.
    "reviews": 2,  # Finding a player's mistakes in a deal.
    "organising": 8,  # A league's draw, and the API's events.
}
_LARGEST_BODY = LARGEST_FILE + MEGABYTE  # The app refuses more.
_LARGEST_IN_MEMORY = MEGABYTE // 4  # A larger body goes to a temporary file.
_STALLS_FOR = 120  # Seconds for which poor Wi-Fi may hold up an upload.


async def _read_body(headers: dict[bytes, bytes], receive: Receive, body: IO[bytes]) -> int | None:
    """Read a request's body into a file, and return its length, or None if it never all comes.

    This runs on the event loop, so a half-sent request holds no thread. A body that is too large is
    not read to its end, as the app refuses it by its length.
    """
    length = int(headers.get(b"content-length", 0))
    if length > _LARGEST_BODY:
        return length
    with suppress(TimeoutError):
        while body.tell() <= _LARGEST_BODY:
            async with asyncio.timeout(_STALLS_FOR):
                message = await receive()
            if message["type"] == "http.disconnect":
                break
            body.write(message["body"])
            if not message["more_body"] or body.tell() > _LARGEST_BODY:
                return body.tell()
    return None


def _answered(app: WSGIApplication, scope: Any) -> tuple[int, list[tuple[bytes, bytes]], bytes]:
    """Run the Flask app on one request, and return its answer's status, headers and content.

    The body is there already, and the answer goes in one piece, so no thread waits for a phone.
    a2wsgi's own middleware would cross to the event loop three more times for each answer.
    """
    body: Any
    body, length = scope.get("body") or (io.BytesIO(), None)
    environ: Any = build_environ(scope, body)
    if length is not None:
        environ["CONTENT_LENGTH"] = length
        environ.pop("HTTP_TRANSFER_ENCODING", None)
    heads: list[Any] = []  # The app may start its response again after an error.
    start_response = cast(StartResponse, lambda *head: heads.append(head))
    answer = app(environ, start_response)
    try:
        content = b"".join(answer)
    finally:
        if hasattr(answer, "close"):
            answer.close()
    status, headers, *_error = heads[-1]
    encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
    return int(status[:3]), encoded, content


async def _note_when_gone(visit: Visit, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    visit.is_gone = True


class Requests:
    """The ASGI app for HTTP: it reads each request's body, and has it answered in its lane."""

    def __init__(self, app: WSGIApplication, streams: Streams, arrivals: Arrivals) -> None:
        self._app = app
        self._streams = streams
        self._arrivals = arrivals
        self._lanes = {lane: ThreadPoolExecutor(threads, lane) for lane, threads in THREADS.items()}
        self._waiting = Counter[Lane]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._arrivals.take_in(scope)
        headers = dict(scope["headers"])
        if headers.keys().isdisjoint((b"content-length", b"transfer-encoding")):
            await self._answer(scope, receive, send)
            return
        with SpooledTemporaryFile(_LARGEST_IN_MEMORY) as body:
            length = await _read_body(headers, receive, body)
            if length is None:
                closing = [(b"connection", b"close")]
                await send({"type": "http.response.start", "status": 408, "headers": closing})
                await send({"type": "http.response.body"})
            else:
                body.seek(0)
                await self._answer(scope | {"body": (body, str(length))}, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit = Visit(lane_of(scope["method"], scope["path"]))
        scope["visit"] = visit
        if visit.lane in HEAVY:
            await self._heavy(visit, scope, receive, send)
        elif scope["method"] == "GET" and scope["path"].endswith("/stream"):
            await self._stream(visit, scope, receive, send)
        else:
            await self._in_lane(visit.lane, scope, send)

    async def _in_lane(self, lane: Lane, scope: Scope, send: Send) -> None:
        """Have a thread of the lane answer, and send that. A stream's answer is left open."""
        loop = asyncio.get_running_loop()
        answer = loop.run_in_executor(self._lanes[lane], _answered, self._app, scope)
        status, headers, content = await answer
        # A stream's view sets the visit's `stream` once it has accepted the request.
        goes_on = bool(scope["visit"].stream)
        if goes_on:
            headers = [header for header in headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content, "more_body": goes_on})

    async def _heavy(self, visit: Visit, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a request that waits for heavy work, and let the app know if its client leaves.

        If its lane is full, it goes to the quick lane of files, where the app refuses it at once.
        """
        visit.is_turned_away = self._waiting[visit.lane] >= MOST_WAITING
        watching = asyncio.create_task(_note_when_gone(visit, receive))
        self._waiting[visit.lane] += 1
        try:
            await self._in_lane("files" if visit.is_turned_away else visit.lane, scope, send)
        finally:
            self._waiting[visit.lane] -= 1
            watching.cancel()

    async def _stream(self, visit: Visit, scope: Scope, receive: Receive, send: Send) -> None:
        """Have the app check a stream's link and give its first message, and then hold it open."""
        client = client_of(client_address(scope))
        # A stream that is turned away is counted too, so its place is always given up below.
        visit.is_turned_away = not self._streams.take_a_place(client)
        try:
            await self._in_lane(visit.lane, scope, send)
            if visit.stream:
                # `key` is the secret in the link of a match, an event or a scorebook. `version` is
                # the version of it that the first message told of, and `look` is the query that
                # reads the present one.
                look, key, version = visit.stream
                # `?beats` asks for heartbeats as events, which a page's script can see.
                wants_beats = scope["query_string"] == b"beats"
                listener = Listener(send, key, version, wants_beats)
                await self._streams.hold(look, listener, receive)
        finally:
            self._streams.give_up_a_place(client)
