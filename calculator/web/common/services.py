"""What a running app is made of, and how a view gets at it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import current_app, request

from calculator.printing.sheet import Sheet
from calculator.settings import Settings
from calculator.storage.database import Database
from calculator.web.common.rate_limits import Act, RateLimiter


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    render: Callable[[Sheet], bytes]
    rate_limiter: RateLimiter = field(default_factory=RateLimiter)


def services() -> Services:
    found: Services = current_app.extensions["callbreak"]
    return found


def db() -> Database:
    return services().database


def limit_rate(act: Act, thing: str | None = None) -> None:
    if services().settings.rate_limit:
        services().rate_limiter.count(act, request.remote_addr or "", thing)
