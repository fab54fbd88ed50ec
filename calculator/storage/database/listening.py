"""Hearing of the changes that other processes make to the database.

`tell` is called with the ids of the matches, events and scorebooks that changed. `ANYTHING` in
place of an id means that it is not known what changed.
"""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import exc

from calculator.storage.database.connections import (
    ANYTHING,
    CHANNEL,
    Changed,
    Database,
    Unavailable,
)

_LOOK_EVERY = 1  # Seconds.
_PROBE_EVERY = 5  # Seconds between checks that the connection to PostgreSQL is alive.


def _on_sqlite(database: Database, tell: Callable[[Changed], None]) -> None:
    """Poll for other programs' writes. SQLite cannot say what they changed."""
    # `others_writes` is a number that changes whenever another program has written.
    known = database.others_writes()
    tell([ANYTHING])
    # `closed` is a `threading.Event`, so this sleeps, and ends when the database is closed.
    while not database.closed.wait(_LOOK_EVERY):
        newest = database.others_writes()
        if newest != known:
            known = newest
            tell([ANYTHING])


def _on_postgresql(database: Database, tell: Callable[[Changed], None]) -> None:
    """Wait for the notifications that `Database.writing` sends.

    Each holds the sender's `Database.name`, which is random, and then the changed ids.

    This blocks a plain thread, as asynchronous psycopg does not run on Windows' default loop.
    """
    import psycopg

    with database.reading() as connection:
        listener = connection.connection.driver_connection
        connection.detach()  # So that the pool never lends it out.
        assert listener
        with suppress(psycopg.Error):
            listener.execute(f"LISTEN {CHANNEL}")
            tell([ANYTHING])  # Whatever happened while nobody listened.
            while not database.closed.is_set():
                for notification in listener.notifies(timeout=_PROBE_EVERY):
                    sender, *changed = notification.payload.split() or [""]
                    if sender != database.name:
                        tell(changed)
                listener.execute("SELECT 1")  # A connection can die without a word.
        connection.invalidate()


def listen(database: Database, tell: Callable[[Changed], None]) -> None:
    """Call `tell` with the ids of what other processes change, until the database is closed.

    If the connection is lost, this connects again.
    """
    while True:
        with suppress(Unavailable, exc.SQLAlchemyError):
            if database.is_sqlite:
                _on_sqlite(database, tell)
            else:
                _on_postgresql(database, tell)
        if database.closed.wait(_LOOK_EVERY):
            return
