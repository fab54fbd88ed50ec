"""One serving process: all that it starts, and stops again.

A *stream* is an answer that stays open to tell a phone of changes. The *queue* hands heavy work,
such as printing a score sheet, to worker processes.
"""

import asyncio
import gc
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from calculator.files.limits import MEGABYTE
from calculator.files.samples import worked_example
from calculator.printing.sheet import Scored, for_renderer
from calculator.scoring.result import score
from calculator.server.proxies import Arrivals, Scope
from calculator.server.requests import Requests
from calculator.server.streams import MOST_FROM_ONE_ADDRESS, MOST_STREAMS, Receive, Send, Streams
from calculator.settings import Settings
from calculator.storage.database.connections import Database, Unavailable
from calculator.storage.database.listening import listen
from calculator.storage.database.upgrade import database_url
from calculator.storage.imports.staging import clear_abandoned
from calculator.storage.rooms.rooms import clear_unstarted
from calculator.web import app as apps
from calculator.work.pool import leave_with_the_parent
from calculator.work.queue import Queue

_TIDY_EVERY = 60  # Seconds.
_WARM_UP_AFTER = 5  # Seconds from the start. The wait lets the first page be served first.
# Each stream holds an open file. This many files are kept back for saves, pages and the database.
_SPARE_FILES = 600
_MOST_FILES_ON_MACOS = 10_240
# Each thread's stack, in bytes. Before 3.14, Python counts calls and does not look at the stack, so
# on a smaller one a runaway recursion crashes the process before it can raise RecursionError.
_STACK = 8 * MEGABYTE


def allow_many_open_files() -> int:
    """Raise the limit on open files, and return the new one.

    macOS starts a process with 256, and Linux often with 1,024.
    """
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # The first limit that the system accepts is used. Three times `MOST_STREAMS` leaves room for
    # other connections beside the streams.
    for wanted in (3 * MOST_STREAMS, hard, _MOST_FILES_ON_MACOS):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft


def _keep_tidy(database: Database, warm_up: Callable[[], None]) -> None:
    """Clear up after whatever was killed, until the database is closed.

    That may be an earlier server, a worker, or a command beside this one. It may have left erased
    data in SQLite's log, or half of an import. This thread also clears the rooms that never
    started, and calls `warm_up` once, soon after the start.
    """
    database.truncate_log()
    if not database.closed.wait(_WARM_UP_AFTER):
        warm_up()
    while not database.closed.wait(_TIDY_EVERY):
        clear_abandoned(database)
        with suppress(Unavailable):  # They are cleared the next time.
            clear_unstarted(database)


class Process:
    """The ASGI app that uvicorn runs. Until it is started, it can be sent to another process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._requests(scope, receive, send)
            return
        # The only other scope is ASGI's lifespan, which has a message for the start and the stop.
        await receive()
        self._start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._queue.close()
        self._database.close()
        await send({"type": "lifespan.shutdown.complete"})

    def _start(self) -> None:
        settings = self._settings
        files = allow_many_open_files()
        threading.stack_size(_STACK)
        leave_with_the_parent()
        database = Database(database_url(settings), is_serving=True)
        self._database = database
        self._stopping = threading.Event()
        self._queue = Queue(database)
        app = apps.create_app(settings, database, runner=self._queue)
        # Under a low limit on open files, the streams still get a quarter of them.
        files_for_streams = max(files - _SPARE_FILES, files // 4)
        most = min(MOST_STREAMS, files_for_streams)
        most_from_one = MOST_FROM_ONE_ADDRESS if settings.rate_limit else most
        streams = Streams(database, most, most_from_one)
        self._requests = Requests(app, streams, Arrivals(settings))
        database.after_writing = streams.changed

        def print_the_example() -> None:
            """Print a sample match, so that a worker is ready for the first real sheet."""
            sheet = for_renderer(Scored(score(worked_example())))
            app.extensions["callbreak"].sheets.print_ahead("example", lambda: sheet)

        # `listen` tells of what other processes write.
        threading.Thread(target=listen, args=(database, streams.changed), daemon=True).start()
        threading.Thread(target=_keep_tidy, args=(database, print_the_example), daemon=True).start()
        backups = app.extensions["callbreak"].backups
        threading.Thread(target=backups.keep_up, args=(self._stopping,), daemon=True).start()
        self._end_streams_on_a_signal(streams)
        # Make the garbage collector skip what is loaded by now, and run less often. It would
        # otherwise walk all of that, and every stream, again and again.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)

    def _end_streams_on_a_signal(self, streams: Streams) -> None:
        """End the streams and the queue as soon as the server is told to stop.

        uvicorn waits for every answer to end before it tells the app that it is stopping, and a
        stream is an answer that never ends.
        """
        loop = asyncio.get_running_loop()

        async def stop() -> None:
            self._stopping.set()
            await streams.close()
            self._queue.close()

        def before(handler: Callable[..., object]) -> Callable[..., object]:
            def handle(*arguments: object) -> None:
                asyncio.run_coroutine_threadsafe(stop(), loop)
                handler(*arguments)

            return handle

        for number in (signal.SIGINT, signal.SIGTERM):
            handler = signal.getsignal(number)
            if callable(handler):
                signal.signal(number, before(handler))
