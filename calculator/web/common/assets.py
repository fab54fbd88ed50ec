"""Styles and scripts, compressed once, under an address that changes when any of them does."""

import gzip
import hashlib
import re
from pathlib import Path

from flask import Flask, Response, abort, request

from calculator.printing.sheet import STYLE

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COMMENT_LINES = re.compile(rb"^ *(//[^\n]*|/\*.*?\*/)\r?\n", re.MULTILINE | re.DOTALL)


def _lean(source: bytes) -> bytes:
    """Without indentation and whole-line comments, which are a third of what a phone would load."""
    return re.sub(rb"(?m)^ +", b"", _COMMENT_LINES.sub(b"", source))


def install(app: Flask) -> None:
    paths = sorted([*Path(__file__).with_name("static").iterdir(), STYLE])
    files = {path.name: _lean(path.read_bytes()) for path in paths if path.suffix in _TYPES}
    packed = {name: gzip.compress(data) for name, data in files.items()}
    folder = f"/static/{hashlib.sha256(b''.join(files.values())).hexdigest()[:8]}"

    @app.get(f"{folder}/<name>")
    def static(name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=_TYPES[Path(name).suffix])
        if request.accept_encodings["gzip"]:
            response.data, response.content_encoding = packed[name], "gzip"
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        response.vary.add("Accept-Encoding")
        return response
