"""Running the app under waitress."""

import errno
import ipaddress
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
from calculator.game.errors import Refusal, quote
from calculator.storage.tables import KEY
from calculator.web.threads import Threads

EVERYWHERE = "0.0.0.0"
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


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = "Port %(port)s is in use. Stop the other program, or choose one with --port."
        else:
            problem = "Cannot listen on %(host)s, port %(port)s: %(cause)s"
        cause = getattr(error, "strerror", error)
        raise Refusal("cannot_listen", problem, host=quote(host), port=port, cause=cause) from None


def own_address(bound: str) -> str:
    """How this machine reaches a server that listens on `bound`."""
    return {EVERYWHERE: "127.0.0.1", "::": "::1"}.get(bound, bound)


def _outward_address() -> str | None:
    # Connecting a datagram socket only looks up the route; nothing is sent. The address is one
    # that is reserved for documentation.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # A hotspot with no way out has no route to look up.
        return socket.gethostbyname(socket.gethostname())
    return None


def network_address(bound: str) -> str | None:
    """How other machines reach a server that listens on `bound`, if they can."""
    address = _outward_address() if ipaddress.ip_address(bound).is_unspecified else bound
    return address if address and not ipaddress.ip_address(address).is_loopback else None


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
