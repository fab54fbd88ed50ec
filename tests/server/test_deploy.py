"""The server behind the Caddyfile of `deploy/`, with the settings of its compose file."""

import re
import time
from contextlib import closing

import httpx
import pytest

from tests.helpers import ROOT, WORKED
from tests.real_server import Server
from tests.server.caddy import Caddy
from tests.server.listener import Listener

pytestmark = pytest.mark.long

COMPOSE = (ROOT / "deploy/compose.yaml").read_text()


@pytest.fixture
def site(tmp_path, monkeypatch):
    caddy = Caddy(tmp_path)
    trusted = re.search(r'CALLBREAK_TRUSTED_PROXY: "(.*?)"', COMPOSE)[1]
    monkeypatch.setenv("CALLBREAK_TRUSTED_PROXY", trusted)
    monkeypatch.setenv("CALLBREAK_PUBLIC_URL", caddy.url)
    monkeypatch.setenv("CALLBREAK_RATE_LIMIT", "on")
    with Server(tmp_path / "server.log") as server, closing(caddy):
        caddy.start(server)
        caddy.server = server
        yield caddy


def test_a_change_reaches_a_watcher_at_once_and_cookies_are_secure(site):
    with site.client() as scorer, site.client() as watcher:
        assert "Secure" in scorer.get("/").headers["Set-Cookie"]
        match = scorer.post("/api/v1/matches", json=WORKED | {"rounds": []}).json()
        assert match["links"]["watch"] == f"{site.url}/m/{match['watch_key']}"
        with watcher.stream("GET", f"/api/v1/matches/{match['watch_key']}/stream") as stream:
            listener = Listener(stream)
            assert listener.next() == 1
            for number, round in enumerate(WORKED["rounds"], 1):
                address = f"/api/v1/matches/{match['edit_key']}/rounds/{number}"
                scorer.put(address, json=round | {"base_revision": number})
                # The stream stays open, so a proxy that held its messages back would fail here.
                assert listener.next() == number + 1
    assert site.server.log.read_text() == ""


def test_http_leads_to_https(site):
    answer = httpx.get(f"http://localhost:{site.plain_port}/rules", trust_env=False)
    assert re.fullmatch(r"https://localhost(:\d+)?/rules", answer.headers["Location"])


def test_each_visitor_has_a_rate_limit_of_their_own_whatever_they_claim(site):
    with site.client("127.0.0.2") as guesser, site.client("127.0.0.3") as other:
        statuses = [
            guesser.get(
                f"/api/v1/matches/{number:032}",
                headers={"X-Forwarded-For": f"192.0.2.{number % 250}"},
            ).status_code
            for number in range(302)
        ]
        assert (statuses[0], statuses[-1]) == (404, 429)
        assert other.get(f"/api/v1/matches/{999:032}").status_code == 404


def test_no_key_reaches_caddys_log_even_when_the_server_dies(site):
    with site.client() as client:
        key = client.post("/api/v1/matches", json=WORKED).json()["edit_key"]
        client.headers["Referer"] = f"{site.url}/m/{key}"
        with client.stream("GET", f"/api/v1/matches/{key}/stream") as stream:
            assert Listener(stream).next() == 1
            site.server.stop(kill=True)
        assert client.get(f"/m/{key}").status_code == 502
    site.close()
    assert "connection refused" in site.log.read_text()
    assert key not in site.log.read_text()


@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_server_takes_a_backup_soon_after_it_starts(tmp_path, monkeypatch, workers):
    folder = tmp_path / "backups"
    monkeypatch.setenv("CALLBREAK_BACKUP_DIR", str(folder))
    with Server(tmp_path / "log", "--workers", workers) as server:
        give_up = time.monotonic() + 90
        while not list(folder.glob("*.backup")) and time.monotonic() < give_up:
            time.sleep(0.1)
    assert len(list(folder.glob("callbreak-*"))) == 1
    assert server.log.read_text() == ""
