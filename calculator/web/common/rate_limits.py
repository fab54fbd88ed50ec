"""Rate limits. They count by address, in this process, and leave room for a hall behind one."""

import ipaddress
import math
import time
from typing import Literal

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from calculator.scoring.errors import N_, Refusal

Act = Literal["creating", "importing", "printing", "playing", "reviewing", "unknown keys"]

PER_MINUTE: dict[Act, int] = {
    "creating": 600,
    "importing": 240,
    "printing": 600,
    "playing": 1200,
    "reviewing": 60,
    "unknown keys": 300,
}
_ONCE = RateLimitItemPerMinute(1)


class TooFast(Refusal):
    def __init__(self, seconds: int) -> None:
        problem = N_("Too many requests from this network. Try again in %(seconds)s s.")
        super().__init__("too_fast", problem, seconds=seconds)
        self.seconds = seconds


def client_of(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.exploded[:19])


class RateLimiter:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, act: Act, address: str, thing: str | None = None) -> None:
        """Acts on the same `thing` count once: phones go on polling a link that was replaced."""
        limit, client = RateLimitItemPerMinute(PER_MINUTE[act]), client_of(address)
        if thing and not self._limiter.test(_ONCE, client, thing):
            return
        if not self._limiter.hit(limit, client, act):
            reset = self._limiter.get_window_stats(limit, client, act).reset_time
            raise TooFast(max(1, math.ceil(reset - time.time())))
        if thing:
            self._limiter.hit(_ONCE, client, thing)
