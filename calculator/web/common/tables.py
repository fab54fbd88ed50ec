"""Rendering the matches that are being played, for a page that a TV in the hall can show.

A *table* here is one such match as that page shows it.
"""

import sys
import threading
from collections.abc import Iterable

from cachetools import LRUCache, cached
from flask import get_template_attribute, url_for
from markupsafe import Markup

from calculator.files.limits import MEGABYTE
from calculator.storage.matches.matches import StoredMatch
from calculator.wording.language import _, language


def _drawn(macro: str, value: object) -> Markup:
    return Markup(get_template_attribute("common/tables.html", macro)(value))


def _version(stored: StoredMatch) -> tuple[str, str, str]:
    """Return all that a table's HTML depends on.

    `key` is the secret in the match's link, and `fingerprint` is a digest of its content.
    """
    return stored.key, stored.fingerprint, language()


@cached(LRUCache(4 * MEGABYTE, sys.getsizeof), key=_version, lock=threading.Lock())
def _table(stored: StoredMatch) -> Markup:
    """Render one table. It is cached, as few of a hall's tables change between two requests."""
    return _drawn("table", stored)


def live_tables(matches: Iterable[StoredMatch]) -> Markup:
    return _drawn("tables", list(map(_table, matches)))


def following(key: str, marker: str, stream: str) -> dict[str, str]:
    """Return the data for `frontend/src/pages/served/following.ts`, which keeps a page current.

    The calling blueprint must have the views `poll` and `state`. `marker` stands for what the page
    shows now, and `stream` names a view of `api/streams.py`.
    """
    return {
        "poll": url_for(".poll", key=key),
        "stream": url_for(f"api_streams.{stream}", key=key),
        "parts": url_for(".state", key=key),
        "marker": marker,
        "offline": _("No connection. This may be out of date."),
    }
