"""Running the app under uvicorn, in one process or several."""

import logging
import signal
import socket
import sys

import uvicorn
from uvicorn.supervisors import Multiprocess

from calculator.server.network import BACKLOG
from calculator.server.process import Process
from calculator.settings import Settings
from calculator.storage.database.schema import KEY

IDLE_SECONDS = 75  # Between two requests on one connection. It never cuts a request short.
_LONGEST_HEAD = 64_000  # Bytes of a request's address and headers.
_LOOP = "calculator.server.windows:event_loop" if sys.platform == "win32" else "auto"


class _WithoutKeys(logging.Formatter):
    """Keeps the secret keys in links out of the log, as whoever has a key has the access."""

    def format(self, record: logging.LogRecord) -> str:
        return KEY.sub("[key]", super().format(record))


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Whether to log a record. uvicorn's warnings are dropped: any stranger can cause them."""
    return record.levelno >= logging.ERROR or not record.name.startswith("uvicorn")


_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "keyless": {"()": _WithoutKeys, "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {
        "all": {
            "class": "logging.StreamHandler",
            "formatter": "keyless",
            "filters": [_is_worth_logging],
        }
    },
    "root": {"handlers": ["all"], "level": "WARNING"},
}


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    config = uvicorn.Config(
        Process(settings),
        loop=_LOOP,
        http="h11",  # The quicker httptools puts no limit on a request's head.
        h11_max_incomplete_event_size=_LONGEST_HEAD,
        ws="none",
        lifespan="on",
        log_config=_LOGGING,
        access_log=False,
        proxy_headers=False,  # We read them ourselves, as uvicorn knows no X-Forwarded-Host.
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=30,
        workers=workers,
    )
    if workers > 1:
        Multiprocess(config, [listener]).run()
        return
    server = uvicorn.Server(config)

    def stop(*_signal: object) -> None:
        server.should_exit = True

    # uvicorn raises the signal again when it is done, which would end in a traceback.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    server.run([listener])
