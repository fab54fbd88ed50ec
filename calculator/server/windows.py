"""The event loop for Windows, which keeps listening after an accept has failed.

asyncio's own closes the listening socket then, and a phone that drops out while it connects is
enough to cause that: https://github.com/python/cpython/issues/93821. Its other loop, the selector,
has no such fault, but holds only about 500 connections on Windows.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]  # A connection, and the address that it comes from.

_PAUSE = 0.01  # Seconds between two tries, so that a lasting fault does not occupy a whole core.


async def _next_connection(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """Try `accept` until it succeeds, or until the listener has been closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE)


def event_loop() -> asyncio.AbstractEventLoop:
    """Make asyncio's usual loop for Windows, with a proactor that hides failed accepts from it."""
    windows_asyncio: Any = asyncio  # On other systems, mypy does not know the two classes.
    proactor = windows_asyncio.IocpProactor()
    accept_once = proactor.accept

    def accept(listener: socket.socket) -> asyncio.Future[Accepted]:
        return asyncio.create_task(_next_connection(accept_once, listener))

    proactor.accept = accept
    loop: asyncio.AbstractEventLoop = windows_asyncio.ProactorEventLoop(proactor)
    return loop
