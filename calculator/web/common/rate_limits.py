"""Limits on how often one network address may do something.

Each process counts for itself. The limits leave room for a whole hall of phones behind one address.
"""

import ipaddress
import math
import time
from typing import Literal

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from calculator.scoring.errors import N_, Refusal

Act = Literal["creating", "importing", "printing", "playing", "reviewing", "rooms", "unknown keys"]

PER_MINUTE: dict[Act, int] = {
    "creating": 600,
    "importing": 240,
    "printing": 600,
    "playing": 1200,  # Asking a bot for a move.
    "reviewing": 60,  # Asking for the mistakes in a deal.
    "rooms": 120,  # Opening a room, or asking for its rematch.
    "unknown keys": 300,  # Trying a link whose secret key opens nothing.
}
_ONCE = RateLimitItemPerMinute(1)


class TooFast(Refusal):
    def __init__(self, seconds: int) -> None:
        problem = N_("Too many requests from this network. Try again in %(seconds)s s.")
        super().__init__("too_fast", problem, seconds=seconds)
        self.seconds = seconds


def client_of(address: str) -> str:
    """Return the name under which an address is counted.

    One IPv6 customer has a whole /64 network, so only the first half of such an address counts.
    """
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    if parsed.ipv4_mapped:
        return str(parsed.ipv4_mapped)
    return ":".join(parsed.exploded.split(":")[:4])


class RateLimiter:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, act: Act, address: str, thing: str | None = None) -> None:
        """Count one act, and raise `TooFast` if it is over the limit.

        Acts on the same `thing` count once a minute, as phones go on polling a link that was
        replaced.
        """
        limit = RateLimitItemPerMinute(PER_MINUTE[act])
        client = client_of(address)
        # `test` is false if this thing has been counted in the last minute. Only `hit` counts.
        if thing and not self._limiter.test(_ONCE, client, thing):
            return
        if not self._limiter.hit(limit, client, act):
            reset = self._limiter.get_window_stats(limit, client, act).reset_time
            raise TooFast(max(1, math.ceil(reset - time.time())))
        if thing:
            self._limiter.hit(_ONCE, client, thing)
