"""Jobs for a worker process. They say through files what they do, and wait for files."""

import os
import time
from functools import partial

from calculator.scoring.errors import Refusal
from calculator.work.jobs import Job, Progress


def until(is_so):
    end = time.monotonic() + 60
    while not (found := is_so()):
        assert time.monotonic() < end
        time.sleep(0.01)
    return found


def _work(folder, name, waits, desk):
    desk.report(Progress(name, 1, 2))
    with (folder / "begun").open("a") as begun:
        begun.write(f"{name} ")
    if name == "refuses":
        raise Refusal("odd", "Not %(what)s.", what="this")
    if name == "dies" and (folder / "begun").read_text().count(name) == 1:
        os._exit(1)
    until(lambda: not waits or (folder / "go").exists())
    return name.upper()


class Jobs:
    def __init__(self, folder):
        self._folder = folder
        (folder / "begun").touch()

    def make(self, name, seconds=0.1, *, waits=False, must_finish=False):
        return Job(partial(_work, self._folder, name, waits), name, seconds, must_finish)

    def begun(self):
        return (self._folder / "begun").read_text().split()

    def let_go(self):
        (self._folder / "go").touch()
