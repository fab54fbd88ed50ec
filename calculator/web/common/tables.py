"""Live tables, as a TV shows them."""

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
    return stored.key, stored.fingerprint, language()


@cached(LRUCache(4 * MEGABYTE, sys.getsizeof), key=_version, lock=threading.Lock())
def _table(stored: StoredMatch) -> Markup:
    """Of a hundred tables, only a few have changed since the TV last looked."""
    return _drawn("table", stored)


def live_tables(matches: Iterable[StoredMatch]) -> Markup:
    return _drawn("tables", list(map(_table, matches)))


def following(key: str, marker: str, stream: str) -> dict[str, str]:
    """For `pages/served/following.ts`, on a page whose area has the views `poll` and `state`."""
    return {
        "poll": url_for(".poll", key=key),
        "stream": url_for(f"api_streams.{stream}", key=key),
        "parts": url_for(".state", key=key),
        "marker": marker,
        "offline": _("No connection. This may be out of date."),
    }
