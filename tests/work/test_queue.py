import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from calculator.scoring.errors import Refusal
from calculator.work.jobs import Asker, Job, Progress
from calculator.work.queue import Queue
from tests.work.jobs import Jobs, until


class Desk:
    """Asks from other threads, one after another."""

    def __init__(self, queue, threads):
        self.queue, self._threads, self._tickets = queue, threads, 0

    def ask(self, job, is_gone=lambda: False):
        self._tickets += 1
        asked = self._threads.submit(self.queue.run, job, Asker(is_gone, str(self._tickets)))
        until(lambda: asked.done() or self.queue.progress(str(self._tickets)))
        return asked


@pytest.fixture
def jobs(tmp_path):
    return Jobs(tmp_path)


@pytest.fixture
def desk(database):
    with ThreadPoolExecutor(8) as threads, closing(Queue(database, most_waiting=5)) as queue:
        yield Desk(queue, threads)


def expect_busy(asked):
    with pytest.raises(Refusal, match="much to do"):
        asked.result()


def test_the_shortest_goes_first_the_same_is_done_once_and_a_full_queue_refuses(desk, jobs):
    asked = [desk.ask(jobs.make("first", waits=True))]
    until(jobs.begun)
    assert until(lambda: desk.queue.progress("1") == Progress("first", 1, 2))
    for name, seconds in [("slow", 0.9), ("quick", 0.1), ("middling", 0.5), ("quick", 0.1)]:
        asked.append(desk.ask(jobs.make(name, seconds)))
    assert desk.queue.progress("2").step == "Waiting for its turn"
    expect_busy(desk.ask(jobs.make("sixth")))
    jobs.let_go()
    assert [each.result() for each in asked] == ["FIRST", "SLOW", "QUICK", "MIDDLING", "QUICK"]
    assert jobs.begun() == ["first", "quick", "middling", "slow"]


@pytest.mark.long
def test_short_work_passes_long_work_and_abandoned_work_is_dropped(desk, jobs):
    gone = threading.Event()
    abandoned = [desk.ask(jobs.make(f"long{n}", 30, waits=True), gone.is_set) for n in range(4)]
    until(jobs.begun)
    assert desk.ask(jobs.make("sheet")).result() == "SHEET"
    wanted = desk.ask(jobs.make("wanted", 60))
    gone.set()
    for asked in abandoned:
        expect_busy(asked)
    jobs.let_go()
    assert wanted.result() == "WANTED"
    assert sum(name.startswith("long") for name in jobs.begun()) == 1


@pytest.mark.long
def test_a_bots_move_passes_a_row_of_sheets(desk, jobs):
    sheets = [desk.ask(jobs.make(name, 0.01, waits=True)) for name in ("first", "second")]
    until(jobs.begun)
    assert desk.ask(replace(jobs.make("move"), is_urgent=True)).result() == "MOVE"
    jobs.let_go()
    assert [each.result() for each in sheets] == ["FIRST", "SECOND"]


@pytest.mark.long
def test_nothing_that_play_waits_for_is_held_up_by_a_long_print(desk, jobs):
    printing = desk.ask(jobs.make("print", 100, waits=True))
    until(jobs.begun)
    for name, seconds in (("move", 0.1), ("review", 1.5), ("draw", 5)):
        assert desk.ask(replace(jobs.make(name, seconds), is_urgent=True)).result() == name.upper()
    assert not printing.done()
    jobs.let_go()


def _process_id(_desk):
    return os.getpid()


@pytest.mark.long
def test_a_large_job_ends_its_process_so_that_its_memory_is_given_back(desk, monkeypatch):
    def process_for_a_long_job():
        return desk.queue.run(Job(_process_id, "long", 30), Asker())

    monkeypatch.setattr("calculator.work.queue._LARGE", 1000)
    assert process_for_a_long_job() == process_for_a_long_job()
    monkeypatch.setattr("calculator.work.queue._LARGE", 0)
    assert process_for_a_long_job() != process_for_a_long_job()


def test_an_import_that_has_begun_is_finished_for_a_browser_that_left(desk, jobs):
    gone, job = threading.Event(), jobs.make("import", 30, waits=True, must_finish=True)
    first = desk.ask(job, gone.is_set)
    until(jobs.begun)
    gone.set()
    expect_busy(first)
    again = desk.ask(job)
    jobs.let_go()
    assert (again.result(), jobs.begun()) == ("IMPORT", ["import"])


def test_closing_does_not_wait_for_work(desk, jobs):
    asked = [desk.ask(jobs.make(name, waits=True)) for name in ("a", "b")]
    until(jobs.begun)
    desk.queue.close()
    for each in asked:
        expect_busy(each)


@pytest.mark.long
def test_a_refusal_comes_back_whole_and_a_worker_that_dies_is_replaced(desk, jobs):
    with pytest.raises(Refusal, match=r"Not this\.") as refused:
        desk.ask(jobs.make("refuses")).result()
    assert refused.value.code == "odd"
    assert desk.ask(jobs.make("dies")).result() == "DIES"


def test_work_done_ahead_waits_for_all_that_is_asked_for_and_only_its_last_version_is_done(
    desk, jobs
):
    desk.ask(jobs.make("first", waits=True))
    done = []
    for name in ("wrong", "corrected"):
        ahead = jobs.make(name, 0.01)
        desk.queue.run_when_idle("match", lambda job=ahead: job, lambda *pair: done.append(pair))
    desk.ask(jobs.make("asked", 0.9))
    jobs.let_go()
    assert until(lambda: done) == [("corrected", "CORRECTED")]
    assert jobs.begun() == ["first", "asked", "corrected"]


@pytest.mark.long
def test_a_rooms_bot_does_without_a_worker_that_is_busy(desk, jobs):
    sheet = desk.ask(jobs.make("sheet", waits=True))
    until(jobs.begun)
    assert desk.queue.run_if_free(jobs.make("early")) is None
    jobs.let_go()
    sheet.result()
    assert until(lambda: desk.queue.run_if_free(jobs.make("late"))) == "LATE"
    assert "early" not in jobs.begun()
