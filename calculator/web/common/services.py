"""What a running app is made of, and how a view gets at it."""

from dataclasses import dataclass, field

from flask import current_app, request

from calculator.settings import Settings
from calculator.storage.database.connections import Database
from calculator.web.common.lanes import visit
from calculator.web.common.rate_limits import Act, RateLimiter
from calculator.work.backups import DailyBackups
from calculator.work.jobs import Asker, Runner
from calculator.work.sheets import Sheets


@dataclass(frozen=True)
class Services:
    """The objects that all requests of one app share."""

    settings: Settings
    database: Database
    runner: Runner  # It does heavy work, such as an import.
    sheets: Sheets  # It prints PDFs and pictures, and keeps the most recently used.
    backups: DailyBackups
    rate_limiter: RateLimiter = field(default_factory=RateLimiter)


def services() -> Services:
    found: Services = current_app.extensions["callbreak"]
    return found


def db() -> Database:
    return services().database


def limit_rate(act: Act, thing: str | None = None) -> None:
    """Count an act of this request's address, and refuse it if that is over the limit.

    Acts on the same `thing`, such as one dead link, count only once a minute.
    """
    if services().settings.rate_limit:
        services().rate_limiter.count(act, request.remote_addr or "", thing)


def asker() -> Asker:
    """Describe this request to the queue of heavy work.

    The queue can then tell when the client has gone, and report progress under its `?ticket=`.
    """
    own = visit()  # What the server knows about this request.
    return Asker(lambda: own.is_gone, request.args.get("ticket", ""))
