"""Rendering the matches that are being played, for the pages that follow the play.

A *table* here is one such match as that page shows it.
"""

import sys
import threading
from collections.abc import Iterable, Mapping
from typing import Literal

from cachetools import LRUCache, cached
from flask import get_template_attribute, url_for
from markupsafe import Markup

from calculator.events.competitions.competition import Stage
from calculator.files.limits import MEGABYTE
from calculator.storage.matches.matches import StoredMatch
from calculator.wording.language import _, language

# A table leads to its match, or for an organiser also to typing its totals, or on a TV to nothing.
Use = Literal["to_open", "to_organise", "to_show"]


def _drawn(macro: str, *values: object) -> Markup:
    return Markup(get_template_attribute("common/tables.html", macro)(*values))


def _version(stored: StoredMatch, label: str, use: Use) -> tuple[str, ...]:
    """Return all that a table's HTML depends on.

    `key` is the secret in the match's link, and `fingerprint` is a digest of its content.
    """
    return stored.key, stored.fingerprint, label, use, language()


@cached(LRUCache(4 * MEGABYTE, sys.getsizeof), key=_version, lock=threading.Lock())
def _table(stored: StoredMatch, label: str, use: Use) -> Markup:
    """Render one table. It is cached, as few of a hall's tables change between two requests."""
    return _drawn("table", stored, label, use)


def live_tables(matches: Iterable[StoredMatch], use: Use = "to_open") -> Markup:
    """Render some matches, each under its title."""
    return _drawn("tables", [_table(stored, stored.match.title, use) for stored in matches])


def tables_of_a_stage(stage: Stage, matches: Mapping[str, StoredMatch], use: Use) -> Markup:
    """Render the tables of an event's stage, each under its number. `matches` are by id."""
    drawn = [
        _table(matches[table.match], _("Table %(number)s", number=table.number), use)
        for table in stage.tables
        if table.match in matches
    ]
    return _drawn("tables", drawn)


def following(key: str, marker: str, stream: str, blueprint: str = "") -> dict[str, str]:
    """Return the data for `frontend/src/pages/served/following.ts`, which keeps a page current.

    The calling blueprint must have the view `state`, and it or `blueprint` the view `poll`.
    `marker` stands for what the page shows now, and `stream` names a view of `api/streams.py`.
    """
    return {
        "poll": url_for(f"{blueprint}.poll", key=key),
        "stream": url_for(f"api_streams.{stream}", key=key),
        "parts": url_for(".state", key=key),
        "marker": marker,
        "offline": _("No connection. This may be out of date."),
    }
