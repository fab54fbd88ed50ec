"""Behind a proxy, with the very configuration that the docs give."""

import http.client
import os
import re
import shutil
import ssl
import subprocess
import time
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import httpx
import pytest
from bs4 import BeautifulSoup

from tests.helpers import NAMES, ROOT, WORKED
from tests.phone import boxes
from tests.real_server import Server, free_port
from tests.server.listener import Listener, correct, new_match

DOCS = (ROOT / "docs/hosting-for-experts.md").read_text(encoding="utf-8")
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "club.test"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("proxy", "link"),
    [("", "http://127."), ("192.0.2.1", "http://127."), ("127.0.0.1", "https://club.test/m/")],
)
def test_forwarded_headers_count_only_from_the_trusted_proxy(tmp_path, monkeypatch, proxy, link):
    monkeypatch.setenv("CALLBREAK_TRUSTED_PROXY", proxy)
    with Server(tmp_path / "log") as server:
        _status, state = server.call("POST", "/api/v1/matches", WORKED, FORWARDED)
    assert state["links"]["watch"].startswith(link)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_secure_over_https_alone(app, scheme):
    for path in ("/", "/language/ne"):
        cookie = app.test_client().get(path, base_url=f"{scheme}://club.test").headers["Set-Cookie"]
        assert ("Secure" in cookie, "HttpOnly" in cookie) == (scheme == "https", True)


class Nginx:
    def __init__(self, folder, *behind):
        program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if not program or not shutil.which("openssl"):
            pytest.skip("Needs nginx and openssl: `sudo apt install nginx openssl`.")
        self.folder, self.port = folder, free_port()
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        certify += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        site = re.search(r"```nginx\n(.*?)```", DOCS, re.DOTALL)[1]
        for theirs, ours in {
            "/etc/letsencrypt/live/scores.example.org": folder,
            "/var/log/nginx": folder,
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "server 127.0.0.1:8000": ";".join(f"server 127.0.0.1:{each.port}" for each in behind),
        }.items():
            assert theirs in site
            site = site.replace(theirs, str(ours))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        own = "access_log access.log;" + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid pid; error_log error.log; events {}"
        (folder / "nginx.conf").write_text(f"{main} http {{ {own} {site} }}")
        self.process = subprocess.Popen([program, "-p", folder, "-e", "stderr", "-c", "nginx.conf"])
        while not (folder / "pid").exists():
            assert self.process.poll() is None
            time.sleep(0.02)

    def ask(self, path, body=None, **headers):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        with closing(http.client.HTTPSConnection("127.0.0.1", self.port, context=trust)) as link:
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            link.request("POST" if body else "GET", path, body, headers)
            answer = link.getresponse()
            return answer.status, answer.headers, answer.read().decode()

    def close(self):
        self.process.terminate()
        self.process.wait()


@pytest.mark.long
def test_the_docs_nginx_configuration(tmp_path, monkeypatch):
    monkeypatch.setenv(*re.search(r"^(CALLBREAK_TRUSTED_PROXY)=(.*)", DOCS, re.MULTILINE).groups())
    with Server(tmp_path / "server.log") as server, closing(Nginx(tmp_path, server)) as nginx:
        origin = f"https://127.0.0.1:{nginx.port}"
        _status, headers, home = nginx.ask("/", X_Forwarded_Proto="http", X_Forwarded_Host="a.test")
        assert "Secure" in headers["Set-Cookie"]
        token = BeautifulSoup(home, "html.parser").select_one("[name=csrf_token]")["value"]
        status, headers, _page = nginx.ask(
            "/",
            urlencode(boxes("players", NAMES) | {"csrf_token": token}),
            Cookie=headers["Set-Cookie"].partition(";")[0],
            Content_Type="application/x-www-form-urlencoded",
            Referer=f"{origin}/",
        )
        assert status == 303
        key = headers["Location"].removeprefix("/m/")
        assert f'"{origin}/m/{key}"' in nginx.ask(f"/api/v1/matches/{key}")[2]
        padded = '{"players": ["A", "B", "C"]}'.ljust(16 * 2**20)
        assert nginx.ask("/api/v1/score", padded)[0] == 200
        server.stop()
        assert nginx.ask(f"/m/{key}", Referer=f"{origin}/m/{key}")[0] == 502
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert " 502 " in logs
    assert key not in logs


@pytest.mark.long
def test_two_processes_behind_it_tell_eight_pages_on_one_http2_connection(server, tmp_path):
    """nginx gives the requests to the processes in turn."""
    key = new_match(server)["edit_key"]
    with ExitStack() as stack:
        second = stack.enter_context(Server(tmp_path / "second.log"))
        nginx = stack.enter_context(closing(Nginx(tmp_path, server, second)))
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        browser = httpx.Client(http2=True, verify=trust, trust_env=False, timeout=20)
        stack.enter_context(browser)
        url = f"https://127.0.0.1:{nginx.port}/api/v1/matches/{key}/stream"
        pages = [Listener(stack.enter_context(browser.stream("GET", url))) for _page in range(8)]
        assert {page.answer.http_version for page in pages} == {"HTTP/2"}
        assert [page.next() for page in pages] == [1] * 8
        for base, process in enumerate([server, second, server], 1):
            correct(process, key, base)
            assert [page.next() for page in pages] == [base + 1] * 8
