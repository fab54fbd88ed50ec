"""The real server's streams. The tests' own `database` writes as another process would."""

import asyncio
import socket
from contextlib import ExitStack
from functools import partial

import pytest

from calculator.scoring.changes import set_details
from calculator.server.proxies import Arrivals
from calculator.server.requests import Requests
from calculator.server.streams import Streams
from calculator.storage import scorebooks
from calculator.storage.club import links
from calculator.storage.events import evenings
from calculator.storage.matches import saves
from tests.helpers import NAMES, WORKED, store
from tests.real_server import Server
from tests.server.listener import correct, listening, new_match


@pytest.mark.long
def test_both_keys_hear_each_revision_of_their_own_match_alone(server):
    ours, other = new_match(server), new_match(server)
    with (
        listening(server.url, f"matches/{ours['edit_key']}") as keeper,
        listening(server.url, f"matches/{ours['watch_key']}") as watcher,
    ):
        headers = keeper.answer.headers
        assert headers["Content-Type"].startswith("text/event-stream")
        assert (headers["X-Accel-Buffering"], "Content-Encoding" in headers) == ("no", False)
        for revision in (1, 2, 3):
            assert (keeper.next(), watcher.next()) == (revision, revision)
            correct(server, other["edit_key"], revision)
            correct(server, ours["edit_key"], revision)
        assert keeper.next() == 4
        assert server.stop() == 0
        assert keeper.rest() == []
    assert server.log.read_text() == ""


@pytest.mark.long
def test_an_event_and_its_scorebook_hear_of_a_table(server, database):
    book = scorebooks.create(database, "Club")
    body = {"kind": "evening", "players": NAMES[:3]}
    event = server.call("POST", f"/api/v1/events?scorebook={book.edit_key}", body)[1]
    with listening(server.url, f"events/{event['watch_key']}") as tv:
        assert tv.next() == 1
        path = f"/api/v1/events/{event['edit_key']}/next"
        (table,) = server.call("POST", path, {"base_revision": 1})[1]["stages"][0]["tables"]
        assert tv.next() == 2
    with (
        listening(server.url, f"events/{event['watch_key']}") as tv,
        listening(server.url, f"scorebooks/{book.watch_key}") as club,
    ):
        assert (tv.next(), club.next()) == (2, 0)
        correct(server, table["edit_key"], 1)
        assert (tv.next(), club.next()) == (2, 0)


@pytest.mark.long
def test_what_another_program_writes_is_heard(server, database):
    stored = store(database, WORKED)
    with listening(server.url, f"matches/{stored.key}") as phone:
        assert phone.next() == 1
        saves.save(database, stored.key, partial(set_details, title="Changed"))
        assert phone.next() == 2


@pytest.mark.long
@pytest.mark.parametrize(
    "end", [links.replace_of_match, partial(evenings.set_deleted, deleted=True)]
)
def test_a_replaced_link_or_a_deleted_match_ends_its_streams(server, database, end):
    match = new_match(server)
    with listening(server.url, path := f"matches/{match['watch_key']}") as phone:
        assert phone.next() == 1
        end(database, match["edit_key"])
        assert phone.rest() == []
    assert server.call("GET", f"/api/v1/{path}/stream")[0] == 404


@pytest.mark.long
@pytest.mark.parametrize("kind", ["matches", "events", "scorebooks"])
def test_an_unknown_key_gets_the_usual_error(server, kind):
    for key in ("0" * 32, "%00"):
        status, answer = server.call("GET", f"/api/v1/{kind}/{key}/stream")
        assert (status, answer["error"]["code"]) == (404, "unknown_key")


def test_an_address_and_the_process_each_have_a_limit_and_a_place_comes_free(app, database):
    path = f"/api/v1/matches/{store(database, WORKED).key}/stream"

    async def play():
        streams = Streams(database, 3, 2)
        arrivals = Arrivals(app.extensions["callbreak"].settings)
        requests, leaving = Requests(app, streams, arrivals), []

        async def ask(address):
            sent, received = asyncio.Queue(), asyncio.Queue()
            scope = {"type": "http", "method": "GET", "path": path, "query_string": b""}
            scope |= {"http_version": "1.1", "headers": [], "client": (address, 1)}
            leaving.append((received, asyncio.create_task(requests(scope, received.get, sent.put))))
            if (status := (await sent.get())["status"]) != 200:
                await leaving.pop()[1]
            return status

        async def leave():
            received, task = leaving.pop(0)
            await received.put({"type": "http.disconnect"})
            await task

        answers = [await ask(f"192.0.2.{last}") for last in (1, 1, 1, 2, 3)]
        await leave()
        answers.append(await ask("192.0.2.1"))
        while leaving:
            await leave()
        await streams.close()
        return answers

    assert asyncio.run(play()) == [200, 200, 429, 200, 429, 200]


@pytest.mark.long
def test_hundreds_of_listeners_hold_up_no_save(server):
    key = new_match(server)["edit_key"]
    with ExitStack() as stack:
        phones = []
        for _phone in range(200):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            phone.sendall(f"GET /api/v1/matches/{key}/stream HTTP/1.1\r\nHost: a\r\n\r\n".encode())
            phones.append(stack.enter_context(phone.makefile("rb")))
        assert all(b"data: 1\n" in phone for phone in phones)
        correct(server, key, 1)
        assert all(b"data: 2\n" in phone for phone in phones)


@pytest.mark.long
def test_workers_hear_each_other_and_stop_together(settings, tmp_path):
    with Server(tmp_path / "log", "--workers", "2") as server, ExitStack() as stack:
        key = new_match(server)["edit_key"]
        phones = [stack.enter_context(listening(server.url, f"matches/{key}")) for _ in range(8)]
        for revision in (1, 2, 3):
            assert [phone.next() for phone in phones] == [revision] * 8
            correct(server, key, revision)
    assert server.log.read_text() == ""
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))


@pytest.mark.postgresql
def test_a_process_catches_up_after_losing_its_connection(server, database, cluster):
    stored = store(database, WORKED)
    with listening(server.url, f"matches/{stored.key}") as phone:
        assert phone.next() == 1
        cluster.stop()
        cluster.start()
        for revision in (2, 3):
            saves.save(database, stored.key, partial(set_details, title=str(revision)))
            assert phone.next() == revision
