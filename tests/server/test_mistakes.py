"""What the log says when the settings do not fit the requests."""

import pytest

from calculator.server.proxies import Arrivals
from calculator.settings import Settings

SITE = "https://scores.example.org"
PROXIED = {"x-forwarded-for": "192.0.2.7", "x-forwarded-proto": "https"}


@pytest.mark.parametrize(
    ("public_url", "trusted", "host", "headers", "advice"),
    [
        (SITE, "127.0.0.1", "scores.example.org", PROXIED, None),
        (SITE, "*", "Scores.Example.org:443", PROXIED, None),
        (SITE, "*", "app:8000", PROXIED | {"x-forwarded-host": "scores.example.org"}, None),
        ("", "", "192.168.1.5:8000", {}, None),
        ("http://192.168.1.5:8000", "", "127.0.0.1:8000", {}, None),
        (SITE, "", "scores.example.org", PROXIED, "set CALLBREAK_TRUSTED_PROXY=127.0.0.1."),
        ("", "10.0.0.1", "scores.example.org", PROXIED, "set CALLBREAK_TRUSTED_PROXY=127.0.0.1."),
        (SITE, "*", "www.example.org", PROXIED, "https://www.example.org, but shared links"),
        (SITE, "*", "scores.example.org", {}, "have the proxy send X-Forwarded-Proto"),
        (SITE, "", "127.0.0.1:8000", {}, "have that proxy send X-Forwarded-For"),
        (SITE, "*", "a\x1b[2J.test", PROXIED, "https://a?[2j.test, but"),
    ],
)
def test_a_mistake_is_logged_once_with_the_setting_to_change(
    tmp_path, caplog, public_url, trusted, host, headers, advice
):
    arrivals = Arrivals(Settings(tmp_path, public_url=public_url, trusted_proxy=trusted))
    sent = [(name.encode(), value.encode()) for name, value in (headers | {"host": host}).items()]
    for _request in range(3):
        scope = {"client": ("127.0.0.1", 5), "scheme": "http", "path": "/", "headers": sent}
        arrivals.take_in(scope)
    assert len(caplog.messages) == (1 if advice else 0)
    for message in caplog.messages:
        assert advice in message
        assert "CALLBREAK_" in message
