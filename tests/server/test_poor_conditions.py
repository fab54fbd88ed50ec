"""Poor Wi-Fi, little memory, and a database that stops without a word."""

import http.client
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.helpers import WORKED
from tests.real_server import Server
from tests.server.listener import correct, new_match


@pytest.mark.long
def test_a_stall_of_nine_seconds_cuts_no_upload_and_no_download(server):
    body, path = json.dumps(WORKED).encode(), "/api/v1/openapi.json"
    with (
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as upload,
        socket.socket() as download,
    ):
        upload.request("POST", "/api/v1/score", body[:20], {"Content-Length": len(body)})
        download.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        download.connect(("127.0.0.1", server.port))
        download.sendall(f"GET {path} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        time.sleep(9)
        upload.send(body[20:])
        assert json.load(upload.getresponse())["status"] == "finished"
        with closing(http.client.HTTPResponse(download)) as answer:
            answer.begin()
            assert "/matches/{key}/stream" in json.load(answer)["paths"]


@pytest.mark.long
def test_it_serves_and_prints_under_a_limit_of_four_gigabytes(settings, tmp_path, pango):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the memory of another process.")
    server = Server(tmp_path / "log")
    server.launch()
    try:
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)
        server.wait_until_ready()
        key = server.call("POST", "/api/v1/matches", WORKED)[1]["edit_key"]
        paths = ["/rules", f"/m/{key}", f"/m/{key}/sheet.pdf", f"/m/{key}/match.csv"] * 20
        with ThreadPoolExecutor(len(paths)) as pool:
            assert set(pool.map(lambda path: server.call("GET", path)[0], paths)) == {200}
    finally:
        server.stop()
    assert server.log.read_text() == ""


@pytest.mark.postgresql
def test_a_suspended_database_gets_503_and_holds_up_no_page_that_does_without_it(server, cluster):
    key = new_match(server)["edit_key"]
    paths = [f"/m/{key}/live/poll"] * 12 + ["/healthz"]
    with ThreadPoolExecutor(len(paths)) as pool, cluster.suspended():
        stuck = [pool.submit(server.call, "GET", path) for path in paths]
        time.sleep(0.3)
        assert server.call("GET", "/rules")[0] == 200
        assert not any(each.done() for each in stuck)
        assert {each.result()[0] for each in stuck} == {503}
    correct(server, key, 1)


def test_a_request_past_the_limits_is_refused_before_it_has_all_come(server):
    heads = {
        b"POST /api/v1/score HTTP/1.1\r\nHost: a\r\nContent-Length: 999999999\r\n\r\n": b"413",
        b"GET / HTTP/1.1\r\nHost: a\r\nCookie: " + b"a" * 70_000: b"400",
    }
    for head, status in heads.items():
        with socket.create_connection(("127.0.0.1", server.port), 20) as phone:
            phone.sendall(head)
            assert phone.recv(12)[9:] == status
