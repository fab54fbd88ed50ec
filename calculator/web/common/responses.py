"""What every response gets: protective headers and compression. Also how a file is sent."""

import io
import unicodedata
from typing import Any

from flask import Flask, Request, Response, request, send_file
from flask.json.provider import DefaultJSONProvider
from flask_compress import Compress

from calculator.events.event import Event
from calculator.scoring.match import Match

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    # Our addresses hold secret keys, so no other site may be told them. The stricter "no-referrer"
    # would also blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex, nofollow",
    "X-Content-Type-Options": "nosniff",
}
_TO_BE_FOUND = {"/", "/rules", "/calculator", "/blank", "/legal"}  # A search engine may list these.
_WORTH_COMPRESSING = 1000  # Bytes.
_LONGEST_STEM = 70
_ASKED_BY_THE_APP = ("/record", "/changes")  # The ends of a match's or an evening's paths.


def needs_no_cookie(asked: Request) -> bool:
    """Whether the key in the address is all that counts, as for the API and the /live/ routes."""
    return "/live/" in asked.path or asked.path.startswith("/api/")


def wants_json(asked: Request) -> bool:
    """Whether a script is asking. We tell by the path, so an unknown route gets JSON too."""
    is_of_the_app = asked.path.startswith("/offline/") or asked.path.endswith(_ASKED_BY_THE_APP)
    return is_of_the_app or needs_no_cookie(asked)


class Json(DefaultJSONProvider):
    """JSON in UTF-8, which is half the size of escapes in our other languages."""

    ensure_ascii = False
    sort_keys = False

    def dumps(self, obj: Any, **options: Any) -> str:
        """Write JSON. A lone surrogate that a user sent has no UTF-8, so it is escaped."""
        return super().dumps(obj, **options).encode(errors="backslashreplace").decode()


def _protected(response: Response) -> Response:
    """Add the protective headers to a response."""
    # Static files hold no secrets, and a page would load the headers again with each of them.
    if request.endpoint == "static":
        return response
    response.headers.extend(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.path in _TO_BE_FOUND:
        del response.headers["X-Robots-Tag"]
    if response.mimetype == "application/pdf":  # The policy would stop a browser's PDF viewer.
        del response.headers["Content-Security-Policy"]
    return response


def install(app: Flask) -> None:
    """Add compression and the protective headers to the app."""
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_STREAMS=False,  # This leaves files to download alone.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    compress = Compress(app)

    @app.after_request
    def compressed(response: Response) -> Response:
        """Compress a response, but keep its ETag.

        The API's ETag is the bare revision, and Flask-Compress would add the encoding to it.
        """
        if (response.content_length or 0) < _WORTH_COMPRESSING:
            return response
        tag, _is_weak = response.get_etag()
        response = compress.after_request(response)
        if tag:
            response.set_etag(tag)
        return response

    app.after_request(_protected)


def file_stem(*parts: object) -> str:
    """Make a file's name, without an extension, from the words in these parts.

    Only letters, their marks and digits are kept, in any script.
    """
    text = " ".join(str(part) for part in ("callbreak", *parts) if part)
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    return "-".join(words)[:_LONGEST_STEM].rstrip("-")


def match_stem(match: Match) -> str:
    return file_stem(match.played_on, match.title or " ".join(match.players))


def event_stem(event: Event) -> str:
    return file_stem(event.day, event.name or event.kind)


def download(data: bytes, name: str, mimetype: str, *, inline: bool = False) -> Response:
    """Answer with a file. With `inline`, the browser shows it and does not save it."""
    response = send_file(
        io.BytesIO(data), mimetype, as_attachment=not inline, download_name=name, conditional=False
    )
    response.headers["Cache-Control"] = "no-store"
    return response
