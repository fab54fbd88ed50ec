import socket

import pytest

from calculator.server import network


@pytest.mark.parametrize(
    ("bound", "outward", "shared"),
    [
        ("0.0.0.0", "192.0.2.7", "192.0.2.7"),
        ("0.0.0.0", "127.0.1.1", None),
        ("0.0.0.0", None, None),
        ("127.0.0.1", "192.0.2.7", None),
        ("192.0.2.9", "192.0.2.7", "192.0.2.9"),
    ],
)
def test_the_networks_address_is_never_loopback(monkeypatch, bound, outward, shared):
    monkeypatch.setattr(network, "_outward_address", lambda: outward)
    assert network.network_address(bound) == shared


def test_a_connection_sends_at_once_whichever_event_loop_accepts_it():
    with (
        network.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        connection, _address = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
