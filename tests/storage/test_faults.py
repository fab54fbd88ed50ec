"""What may go wrong around a real server, and what must survive it."""

import random
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from calculator.scoring.changes import set_details
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import evenings
from calculator.storage.matches import housekeeping, saves
from tests.helpers import NAMES, WORKED, store
from tests.real_server import Server
from tests.storage.writers import Writers, stored_saves
from tests.work.jobs import until

CALLS = {
    "cells": [
        {"round": 1, "field": "calls", "player": player, "was": "", "to": call}
        for player, call in enumerate([4, 3, 2, 3])
    ],
    "request_id": "the same every time",
}


class Table:
    def __init__(self, server):
        self.server = server
        self.key = server.call("POST", "/api/v1/matches", {"players": NAMES})[1]["edit_key"]

    def save(self):
        return self.server.call("POST", f"/m/{self.key}/live/match/cells", CALLS)

    def poll(self):
        return self.server.call("GET", f"/m/{self.key}/live/poll")

    def expect_refusal(self, words):
        status, answer = self.save()
        assert (status, answer["error"]["code"]) == (503, "unavailable")
        assert words in answer["error"]["message"]

    def expect_recovery(self):
        assert self.poll()[1]["revision"] == 1
        assert [self.save()[1]["revision"] for _ in range(2)] == [2, 2]
        assert self.key not in self.server.log.read_text()


@pytest.fixture
def table(server):
    return Table(server)


def expect_each_once(database, writers):
    assert sorted(stored_saves(database, writers.key)) == sorted(writers.acknowledged)


@pytest.mark.long
def test_eight_writers_on_one_match_lose_and_double_nothing(server, database):
    with Writers(server) as writers:
        writers.wait_for(200)
    expect_each_once(database, writers)


@pytest.mark.long
def test_eight_writers_across_two_processes(server, database, tmp_path):
    with Server(tmp_path / "second.log") as second, Writers(server, second) as writers:
        writers.wait_for(200)
    expect_each_once(database, writers)


@pytest.mark.long
def test_kills_during_saves(server, database, is_long):
    chance = random.Random(20)
    with Writers(server) as writers:
        for _kill in range(20 if is_long else 3):
            writers.wait_for(chance.randint(1, 12))
            server.stop(kill=True)
            server.start()
    expect_each_once(database, writers)


@pytest.mark.long
def test_servers_that_start_together_migrate_once_and_share_a_secret(settings, tmp_path):
    servers = [Server(tmp_path / f"{number}.log") for number in range(4)]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.stop)
        for server in servers:
            server.wait_until_ready()
        key = Table(servers[0]).key
        assert [server.call("GET", f"/m/{key}")[0] for server in servers] == [200] * 4
    assert [server.log.read_text() for server in servers] == [""] * 4


@pytest.mark.long
def test_openings_at_the_same_instant_migrate_once(settings):
    def open_one(_number):
        with closing(open_database(settings)) as database:
            database.check()
        return settings.secret()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(open_one, range(6)))) == 1


@contextmanager
def disk_that_takes_no_more(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of another process.")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.long
@pytest.mark.sqlite
def test_a_full_disk(server, table):
    with disk_that_takes_no_more(server):
        table.expect_refusal("full")
        assert table.poll()[0] == 200
    table.expect_recovery()


@pytest.mark.sqlite
def test_a_form_keeps_its_numbers_while_the_database_is_full(phone, database):
    def allow(pages):
        with database.reading() as connection:  # The pool holds this one alone.
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}").all()

    page = phone.start()
    allow(1)
    for calls in ([4, 3, 2, 3], [4, 3, 2, 4]) * 50:
        page = (
            page.correct(1, calls=calls)
            if "Tricks won" in page.text
            else page.enter("calls", calls)
        )
        if page.status != 200:
            break
    assert (page.status, "the disk is full" in page.text) == (503, True)
    assert [page.value(f"calls-{seat}") for seat in range(4)] == [str(call) for call in calls]
    allow(100_000)
    assert page.press("Save the round").status == 200


@pytest.mark.postgresql
def test_a_database_server_whose_disk_is_full(table, database):
    """A trigger raises PostgreSQL's own error, half-way through the save."""
    with database.writing() as connection:
        connection.exec_driver_sql("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE UPDATE ON matches EXECUTE FUNCTION no_room()""")
    table.expect_refusal("the disk is full")
    with database.writing() as connection:
        connection.exec_driver_sql("DROP TRIGGER no_room ON matches")
    table.expect_recovery()


@pytest.mark.long
def test_a_database_locked_by_another_program(table, database):
    with database.writing() as connection:
        saves.locked(connection, table.key)
        table.expect_refusal("busy")
        assert table.poll()[0] == 200
    table.expect_recovery()


@pytest.mark.long
def test_reads_do_not_wait_for_24_saves_that_wait_for_a_lock(server, table, database):
    with ThreadPoolExecutor(24) as pool:
        with database.writing() as connection:
            saves.locked(connection, table.key)
            waiting = [pool.submit(table.save) for _ in range(24)]
            time.sleep(0.3)
            for path in ("/healthz", f"/m/{table.key}", f"/m/{table.key}/live/poll"):
                assert server.call("GET", path)[0] == 200
            assert not any(save.done() for save in waiting)
        assert {save.result()[1]["revision"] for save in waiting} == {2}


@pytest.mark.postgresql
def test_a_database_that_restarts(server, table, cluster):
    cluster.stop()
    try:
        table.expect_refusal("does not answer")
        assert [server.call("GET", path)[0] for path in ("/healthz", f"/m/{table.key}")] == [
            503
        ] * 2
    finally:
        cluster.start()
    table.expect_recovery()
    cluster.stop()
    cluster.start()
    assert table.poll()[0] == 200


@pytest.mark.postgresql
def test_a_database_that_crashes_under_eight_writers(server, database, cluster):
    with Writers(server) as writers:
        for _crash in range(3):
            writers.wait_for(30)
            cluster.stop()
            time.sleep(0.2)
            cluster.start()
        writers.wait_for(30)
    expect_each_once(database, writers)


@pytest.mark.long
def test_half_sent_requests_do_not_stall_other_tables(server, table):
    start = f"POST /m/{table.key}/live/match/cells HTTP/1.1\r\nHost: here\r\n".encode()
    with ExitStack() as stack:
        for number in range(200):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(start + b'Content-Length: 99\r\n\r\n{"calls"' * (number % 2))
        table.expect_recovery()


@pytest.mark.long
def test_tables_play_on_while_sheets_are_printed(server, table, pango):
    keys = [
        server.call("POST", "/api/v1/matches", WORKED | {"title": f"Table {n}"})[1]["watch_key"]
        for n in range(24)
    ]
    with ThreadPoolExecutor(len(keys)) as pool:
        sheets = [pool.submit(server.call, "GET", f"/m/{key}/sheet.pdf") for key in keys]
        sheets[0].result()
        table.expect_recovery()
        assert not all(sheet.done() for sheet in sheets)
    assert len({sheet.result()[1] for sheet in sheets if sheet.result()[0] == 200}) == len(keys)


@pytest.mark.long
def test_a_fault_of_our_own_is_logged_without_the_key(server, table, database):
    with database.writing() as connection:
        connection.exec_driver_sql("DROP TABLE revisions")
    assert table.save()[1]["error"]["code"] == "server_error"
    log = server.log.read_text()
    assert "/m/[key]/live/match/cells" in log
    assert table.key not in log + server.greeting


@pytest.mark.sqlite
def test_erasing_during_a_backup_holds_up_no_save_and_leaves_no_trace_after_it(database):
    erased, other = (store(database, WORKED | {"title": title}) for title in ("A secret", "Other"))
    evenings.set_deleted(database, erased.key, True)
    files = [Path(database.place), Path(f"{database.place}-wal")]
    with closing(sqlite3.connect(database.place)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM matches").fetchall()
        housekeeping.erase(database, erased.key)
        saves.save(database, other.key, partial(set_details, title="Saved"))
        assert b"A secret" in files[1].read_bytes()
    until(lambda: not files[1].stat().st_size)
    assert not any(b"secret" in file.read_bytes().lower() for file in files)


@pytest.mark.sqlite
def test_a_confirmed_save_is_past_the_drives_cache_on_macos_too(database):
    with database.reading() as connection:
        asked = (connection.exec_driver_sql(f"PRAGMA {p}") for p in ("synchronous", "fullfsync"))
        assert [answer.scalar() for answer in asked] == [2, 1]
