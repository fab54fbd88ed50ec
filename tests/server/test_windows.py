"""Windows' event loop, on any system: asyncio's own proactor loop, with a stand-in for Windows."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest

from calculator.server import network, windows

DROPPED_OUT = OSError(22, "The specified network name is no longer available")


@pytest.fixture
def system(monkeypatch):
    """The stand-in for the proactor, which is the part of the loop that calls Windows."""
    proactor = Mock()
    monkeypatch.setattr(asyncio, "IocpProactor", lambda: proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    proactor.recv_into.side_effect = lambda *_: asyncio.Future()  # No phone sends anything.
    return proactor


def run(coroutine):
    with asyncio.Runner(loop_factory=windows.event_loop) as runner:
        runner.run(asyncio.wait_for(coroutine, 20))


def test_a_phone_that_drops_out_while_connecting_does_not_shut_out_the_next(system):
    accept = system.accept

    async def serve(listener):
        failed, accepted, pending = asyncio.Future(), asyncio.Future(), asyncio.Future()
        failed.set_exception(DROPPED_OUT)
        accepted.set_result(listener.accept())
        # An accept can fail later, or in the call itself.
        accept.side_effect = [failed, DROPPED_OUT, accepted, pending]
        connections = asyncio.Queue()
        server = await asyncio.start_server(
            lambda _reader, writer: connections.put_nowait(writer), sock=listener
        )
        async with server:
            writer = await connections.get()
            writer.close()
            await writer.wait_closed()
            assert listener.fileno() != -1
        assert pending.cancelled()  # Stopping the server ends the accept that was waiting.

    with (
        network.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        run(serve(listener))


def test_a_closed_listener_is_not_tried_again(system):
    system.accept.side_effect = OSError("Not a socket")
    listener = socket.socket()
    listener.close()

    async def accept():
        await asyncio.get_running_loop().sock_accept(listener)

    with pytest.raises(OSError, match="Not a socket"):
        run(accept())
