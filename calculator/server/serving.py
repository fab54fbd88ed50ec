"""Running the app under waitress."""

import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from calculator.files.limits import LARGEST_FILE, MEGABYTE
from calculator.storage.schema import KEY
from calculator.work.queue import MOST_WAITING

# A browser opens six connections, and goes on using one. The others must not linger, as every
# open one slows each turn of waitress's loop.
_CONNECTIONS = 500 if os.name == "nt" else 4000
IDLE_SECONDS = 6
_FEW, _PAUSE_FOR_EACH = 100, 10e-6  # Connections; seconds.
# Most of them only wait: for heavy work, or with a save from every table, for the database.
_THREADS = MOST_WAITING + 200


class _WithoutKeys(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return KEY.sub("[key]", super().format(record))


def _log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutKeys("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def allow_many_open_files() -> None:
    """macOS starts a process with 256, and Linux often with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = sys.maxsize if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, min(2 * _CONNECTIONS, most)), hard)
            )


def _trusting(proxy: str) -> dict[str, Any]:
    """From anyone else, waitress drops these headers."""
    headers = {"x-forwarded-for", "x-forwarded-proto", "x-forwarded-host"}
    return {"trusted_proxy": proxy, "trusted_proxy_headers": headers} if proxy else {}


def _loop(server: Any, channels: dict[int, Any]) -> None:
    """waitress's own loop looks at every connection for each event, and accepts one a turn. When a
    hall joins, that would take all the time. So accept all that wait, and let events gather."""
    while True:
        wasyncore.loop(timeout=1, use_poll=True, map=channels, count=1)
        if len(channels) > _FEW:
            before = 0
            while before < len(channels) and server.readable():
                before = len(channels)
                server.handle_accept()
            time.sleep(len(channels) * _PAUSE_FOR_EACH)


def run(
    app: WSGIApplication,
    listener: socket.socket,
    when_ready: Callable[[], None],
    when_stopping: Callable[[], None],
    *,
    trusted_proxy: str = "",
) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _log_to_standard_error()
    allow_many_open_files()
    channels: dict[int, Any] = {}
    server = create_server(
        app,
        channels,
        sockets=[listener],
        threads=_THREADS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        channel_request_lookahead=1,  # Or it would not notice that a browser has gone.
        connection_limit=_CONNECTIONS,
        # Well above the app's own limit, so that a file just past that gets the app's message.
        max_request_body_size=4 * LARGEST_FILE + MEGABYTE,
        ident="callbreak",
        **_trusting(trusted_proxy),
    )

    def stop(*_signal: object) -> None:
        when_stopping()  # waitress then waits for its threads.
        raise KeyboardInterrupt

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, stop)
    with suppress(KeyboardInterrupt):
        when_ready()
        _loop(server, channels)
    server.task_dispatcher.shutdown()
