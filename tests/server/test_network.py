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
