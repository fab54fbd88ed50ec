"""Running the app under waitress."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress.server import create_server

from calculator.files.limits import LARGEST_FILE, MEGABYTE
from calculator.server.threads import Threads
from calculator.storage.schema import KEY

# Every phone holds a connection or two, and a Wi-Fi drop leaves more behind.
_CONNECTIONS = 500 if os.name == "nt" else 1000


class _WithoutKeys(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return KEY.sub("[key]", super().format(record))


def _log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutKeys("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def _allow_many_open_files() -> None:
    """macOS starts a process with 256, and Linux often with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * _CONNECTIONS), hard))


def _trusting(proxy: str) -> dict[str, Any]:
    """From anyone else, waitress drops these headers."""
    headers = {"x-forwarded-for", "x-forwarded-proto", "x-forwarded-host"}
    return {"trusted_proxy": proxy, "trusted_proxy_headers": headers} if proxy else {}


def run(
    app: Flask,
    listener: socket.socket,
    threads: Threads,
    when_ready: Callable[[], None],
    *,
    trusted_proxy: str = "",
) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _log_to_standard_error()
    _allow_many_open_files()
    server = create_server(
        app,
        sockets=[listener],
        _dispatcher=threads,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        # Well above the app's own limit, so that a file just past that gets the app's message.
        max_request_body_size=4 * LARGEST_FILE + MEGABYTE,
        ident="callbreak",
        **_trusting(trusted_proxy),
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        when_ready()
        server.run()
