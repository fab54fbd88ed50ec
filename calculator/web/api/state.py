"""What the API's routes for matches and for events share: parts of answers, and of requests.

A key is the secret in a link: an edit key allows changes, and a watch key only reading. A scorebook
is a collection of matches and events.
"""

from datetime import date
from typing import Any, NamedTuple, Self

from flask import Response, request, url_for

from calculator.files.match_file import match_data
from calculator.files.result_data import result_data
from calculator.storage import scorebooks
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.bodies import SHORTEST_SECRET_ID, checked_request_id
from calculator.web.common.links import public_base
from calculator.web.common.services import db

_KEY = "KEY"


class Addresses(NamedTuple):
    """The whole links to the page and the PDF of a match or an event, with "KEY" for its key."""

    page: str
    pdf: str

    @classmethod
    def of(cls, page: str, pdf: str) -> Self:
        """Make them from two endpoints, for the server as this request has reached it."""
        base = public_base()
        return cls(base + url_for(page, key=_KEY), base + url_for(pdf, key=_KEY))

    def access(self, watch_key: str, edit_key: str | None) -> dict[str, Any]:
        """Return the keys and the links. Without `edit_key`, only those to watch."""
        links = {"watch": _with_key(self.page, watch_key), "pdf": _with_key(self.pdf, watch_key)}
        if not edit_key:
            return {"watch_key": watch_key, "links": links}
        links["edit"] = _with_key(self.page, edit_key)
        return {"watch_key": watch_key, "links": links, "edit_key": edit_key}


def _with_key(link: str, key: str) -> str:
    before, _placeholder, after = link.rpartition(_KEY)
    return before + key + after


def match_addresses() -> Addresses:
    return Addresses.of("match.show", "api.sheet")


def match_state(stored: StoredMatch, edit_key: str | None, addresses: Addresses) -> dict[str, Any]:
    """Describe a match as "State" in `schemas.py` does. Its `file_id` names it in every copy."""
    return {
        "revision": stored.revision,
        "match": match_data(stored.match, stored.file_id),
        "result": result_data(stored.result),
        **addresses.access(stored.watch_key, edit_key),
    }


def tagged(response: Response, tag: object) -> Response:
    """Give a response an ETag, with which a client can later ask whether anything changed."""
    response.set_etag(str(tag))
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def named_scorebook() -> Scorebook | None:
    """Return the scorebook whose edit key is in `?scorebook=`, or None if that is not given."""
    key = request.args.get("scorebook")
    return None if key is None else scorebooks.find(db(), key, to_edit=True)


def secret_request_id() -> str | None:
    """Return the `?request_id=` of a request that creates something, if it has one.

    It must be too long to guess, because a repeat of the request is answered with the keys.
    """
    given = request.args.get("request_id")
    return None if given is None else checked_request_id(given, SHORTEST_SECRET_ID)


def today() -> date:
    """The server's own date. A request to the API does not say what the client's is."""
    return date.today()  # noqa: DTZ011
