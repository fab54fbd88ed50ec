"""Reading the JSON body of a request, from the phone's app or through the API.

A request id is a text that the client makes up for a request. The server remembers it, so that the
same request sent again changes nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from flask import abort, request

from calculator.files.decoding import decode, parse_json
from calculator.files.limits import LARGEST_FILE, too_large
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal

LONGEST_REQUEST_ID = 128
# A repeat of a request that creates something is answered with its secret links. So the id of such
# a request must be too long to guess.
SHORTEST_SECRET_ID = 32
_LARGEST_SMALL_BODY = 10_000  # Bytes. A deal with every rule takes about a tenth of that.


def only_json() -> None:
    """Refuse a POST that is not JSON. This protects the routes that take no CSRF token.

    Another site can send a form anywhere, but it can send JSON only after a CORS preflight.
    """
    if request.method == "POST" and not request.is_json:
        abort(400)


def json_body() -> object:
    if (request.content_length or 0) > LARGEST_FILE:
        raise too_large()
    # Another program may use any encoding. Our own app sends nothing but UTF-8.
    is_from_a_program = request.path.startswith("/api/")
    text = decode(request.get_data()) if is_from_a_program else request.get_data(as_text=True)
    return parse_json(text)


def small_body(*keys: str) -> dict[str, Any]:
    """Read a body about cards, which may have only these keys. A null counts as left out."""
    if (request.content_length or 0) > _LARGEST_SMALL_BODY:
        problem = N_("This request is too large: %(most)s bytes at most.")
        raise Refusal("too_large", problem, most=_LARGEST_SMALL_BODY)
    body = expect(dict, "body", json_body())
    check_keys(body, keys)
    return {key: value for key, value in body.items() if value is not None}


@dataclass(frozen=True)
class SaveBody:
    """The body of a request that changes something which has revisions."""

    base: int  # The revision that the client had seen.
    request_id: str | None
    rest: dict[str, Any]  # The body's other keys.


def checked_request_id(value: object, least: int = 1) -> str:
    request_id = expect(str, "request_id", value)
    if not (least <= len(request_id) <= LONGEST_REQUEST_ID and request_id.isprintable()):
        problem = N_("request_id must be %(least)s to %(most)s printable characters.")
        raise Refusal("bad_request_id", problem, least=least, most=LONGEST_REQUEST_ID)
    return request_id


def read_request_id(body: Mapping[str, Any]) -> str | None:
    return None if body.get("request_id") is None else checked_request_id(body["request_id"])


def save_body() -> SaveBody:
    body = expect(dict, "body", json_body())
    base = expect(int, "base_revision", required(body, "base_revision"))
    rest = {key: value for key, value in body.items() if key not in {"base_revision", "request_id"}}
    return SaveBody(base, read_request_id(body), rest)
