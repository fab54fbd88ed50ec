"""The socket to listen on, and the addresses by which it is reached."""

import errno
import ipaddress
import socket
from contextlib import suppress

from calculator.scoring.errors import Refusal, quote

EVERYWHERE = "0.0.0.0"
BACKLOG = 4096
# A phone that loses its Wi-Fi does not close its connections. On a system that has these options,
# they are closed within a few minutes. The first two are in seconds, and the last in milliseconds.
_FOR_DEAD_PHONES = {"TCP_KEEPIDLE": 60, "TCP_KEEPINTVL": 20, "TCP_USER_TIMEOUT": 180_000}


def _set_options(listener: socket.socket) -> None:
    """Set the options that each accepted connection inherits."""
    # Nagle's algorithm would hold an answer's body back until its head is acknowledged, for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _FOR_DEAD_PHONES.items():
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket, or raise a `Refusal` that says why that cannot be done."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = "Port %(port)s is in use. Stop the other program, or choose one with --port."
        else:
            problem = "Cannot listen on %(host)s, port %(port)s: %(cause)s"
        cause = getattr(error, "strerror", error)
        raise Refusal("cannot_listen", problem, host=quote(host), port=port, cause=cause) from None
    _set_options(listener)
    return listener


def own_address(bound: str) -> str:
    """How this machine reaches a server that listens on `bound`."""
    return {EVERYWHERE: "127.0.0.1", "::": "::1"}.get(bound, bound)


def _outward_address() -> str | None:
    """This machine's address on its network, if one can be found."""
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
