"""What a running app is made of, and how a view gets at it."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app

from calculator.printing.sheet import Sheet
from calculator.settings import Settings
from calculator.storage.database import Database


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    render: Callable[[Sheet], bytes]


def services() -> Services:
    found: Services = current_app.extensions["callbreak"]
    return found


def db() -> Database:
    return services().database
