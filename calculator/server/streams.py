"""Telling the phones that listen to a match, an event, a scorebook or a room that it has changed.

Each of those is a *subject*. An event is an evening, a tournament or a league, and a scorebook is a
collection of matches and events. A phone names its subject by the secret key in its link.

A *stream* is an answer of server-sent events that stays open. Each message holds only a number, and
the phone then fetches what is new. A *look* is a query that gives the present `Version` for each of
some keys, and there is one for each kind of subject. A `Version` has the subject's `id`, its
revision `number`, and `rest`, which stands for whatever can change without a new revision.
"""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, MutableMapping
from dataclasses import dataclass
from typing import Any

from calculator.storage.club import versions
from calculator.storage.club.versions import Version
from calculator.storage.database.connections import ANYTHING, Changed, Database, Unavailable
from calculator.web.common.lanes import Look

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

MOST_STREAMS = 20_000
MOST_FROM_ONE_ADDRESS = 4000
HEARTBEAT = 25  # Seconds. nginx gives up on an answer that is silent for 60.
# By default a heartbeat is sent as a comment. A script cannot see one, so our pages ask for
# "beats" instead: empty server-sent events.
_COMMENT = b":\n\n"
_BEAT = b"event: beat\ndata\n\n"
_AT_A_TIME = 200  # Keys in a query, or streams written to, before others get a turn.
_TRY_AGAIN_AFTER = 1  # Seconds after a look that failed.
# The fewest seconds between two looks. When a hall full of tables plays, its event and its
# scorebook change many times a second.
_PAUSES: dict[Look, float] = {
    versions.of_matches: 0,
    versions.of_seats: 0,
    versions.of_events: 0.25,
    versions.of_scorebooks: 0.5,
}


@dataclass(eq=False, slots=True)
class Listener:
    """One open stream, with the version that its phone was last told of."""

    send: Send
    key: str
    version: Version
    wants_beats: bool
    has_ended: bool = False

    async def write(self, data: bytes, *, is_last: bool = False) -> None:
        if not self.has_ended:
            self.has_ended = is_last
            await self.send({"type": "http.response.body", "body": data, "more_body": not is_last})

    async def tell(self, version: Version | None) -> None:
        """Tell the phone of a new version, or end the stream if its key has stopped working.

        A change of `number` sends one message, and a change of `rest` sends another just like it.
        So a phone that has the number already can tell whether it needs anything.
        """
        if not version or version.id != self.version.id:
            await self.write(b"", is_last=True)
        elif version != self.version:
            message = b"data: %d\n\n" % version.number
            messages = b""
            if version.number != self.version.number:
                messages += message
            if version.rest != self.version.rest:
                messages += message
            self.version = version
            await self.write(messages)


class _Subjects:
    """All the subjects of one kind, such as matches, that someone listens to."""

    def __init__(self, database: Database, look: Look) -> None:
        self._database = database
        self._look = look
        self.listeners: dict[str, set[Listener]] = defaultdict(set)  # By id.
        self._due: set[str] = set()  # The ids that wait for a look.
        self._is_due = asyncio.Event()

    def look_at(self, ids: Changed) -> None:
        """Ask for a look at those of the ids that someone listens to. `ANYTHING` means all."""
        self._due |= self.listeners.keys() if ANYTHING in ids else self.listeners.keys() & ids
        if self._due:
            self._is_due.set()

    async def _tell(self, ids: Collection[str]) -> None:
        # List the listeners before the look. One who joins during it may have seen a later version
        # than the look finds, and must not be told of an older one.
        listeners = [each for id in ids for each in self.listeners.get(id, ())]
        keys = {each.key for each in listeners}
        found = await asyncio.to_thread(self._look, self._database, keys)
        for each in listeners:
            await each.tell(found.get(each.key))

    async def keep_telling(self) -> None:
        """Look at whatever is due and tell its listeners, until this task is cancelled."""
        while await self._is_due.wait():
            ids = [self._due.pop() for _id in range(min(len(self._due), _AT_A_TIME))]
            began = time.monotonic()
            pause = _PAUSES[self._look]
            if not self._due:
                self._is_due.clear()
            try:
                await self._tell(ids)
            except Exception as error:
                if not isinstance(error, Unavailable):
                    logging.getLogger(__name__).exception("Could not look for changes")
                self.look_at(ids)
                pause = _TRY_AGAIN_AFTER
            # Resting four times as long as a look took keeps these looks to a fifth of the time.
            if pause:
                await asyncio.sleep(max(pause, 4 * (time.monotonic() - began)))


class Streams:
    """All the open streams of one process.

    It allows `most` streams in all, and `most_from_one` from one client's address. Only `changed`
    may be called from outside its event loop.
    """

    def __init__(self, database: Database, most: int, most_from_one: int) -> None:
        self._most = most
        self._most_from_one = most_from_one
        self._kinds = {look: _Subjects(database, look) for look in _PAUSES}
        self._count = 0
        self._from = Counter[str]()  # The count for each client's address.
        self._loop = asyncio.get_running_loop()
        work = [self._keep_beating(), *(kind.keep_telling() for kind in self._kinds.values())]
        self._tasks = list(map(asyncio.create_task, work))
        self._is_closed = False

    def changed(self, ids: Changed) -> None:
        """Note that the subjects with these ids may have changed. Any thread may call this."""
        if self._count and not self._is_closed:
            self._loop.call_soon_threadsafe(self._look_at, ids)

    def _look_at(self, ids: Changed) -> None:
        for kind in self._kinds.values():
            kind.look_at(ids)

    def take_a_place(self, client: str) -> bool:
        """Count a new stream, and return whether there was room for it.

        Either way the place must be given up again.
        """
        self._from[client] += 1
        self._count += 1
        return self._count <= self._most and self._from[client] <= self._most_from_one

    def give_up_a_place(self, client: str) -> None:
        self._count -= 1
        self._from[client] -= 1
        if not self._from[client]:
            del self._from[client]

    async def hold(self, look: Look, listener: Listener, receive: Receive) -> None:
        """Keep a stream open until the phone goes, or the stream is ended."""
        if self._is_closed:
            await listener.write(b"", is_last=True)
        kind = self._kinds[look]
        id = listener.version.id
        kind.listeners[id].add(listener)
        kind.look_at([id])  # It may have changed since the stream's first message was made.
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            listener.has_ended = True
            kind.listeners[id].remove(listener)
            if not kind.listeners[id]:
                del kind.listeners[id]

    def _everyone(self) -> list[Listener]:
        groups = (group for kind in self._kinds.values() for group in kind.listeners.values())
        return [listener for group in groups for listener in group]

    async def _keep_beating(self) -> None:
        """Send each stream a heartbeat now and then, so that nothing on its way gives up on it."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            # A scorebook's page stops showing a match as being played some time after its last
            # change. No write announces that, so the scorebooks are looked at now.
            self._kinds[versions.of_scorebooks].look_at([ANYTHING])
            for number, listener in enumerate(self._everyone(), 1):
                await listener.write(_BEAT if listener.wants_beats else _COMMENT)
                if number % _AT_A_TIME == 0:
                    await asyncio.sleep(0)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        for listener in self._everyone():
            await listener.write(b"", is_last=True)
