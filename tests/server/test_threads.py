import threading
from functools import partial
from types import SimpleNamespace

from calculator.server.threads import Threads


def test_requests_that_wait_for_their_sheets_hold_up_no_other():
    threads, printed, answered = Threads(), threading.Event(), threading.Event()
    waiting = threading.Semaphore(0)

    def render(_sheet):
        waiting.release()
        printed.wait()

    for _ in range(100):
        threads.add_task(SimpleNamespace(service=partial(threads.standing_in_for(render), None)))
    try:
        assert all(waiting.acquire(timeout=10) for _ in range(100))
        threads.add_task(SimpleNamespace(service=answered.set))
        assert answered.wait(10)
    finally:
        printed.set()
        threads.shutdown()
    assert not threads.threads
