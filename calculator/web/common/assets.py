"""Styles and scripts, minified once, under an address that changes when any of them does.

They are served from memory, so that a host needs no folder that can be written.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

from calculator.printing.sheet import STYLE

STATIC = Path(__file__).parent.with_name("static")
_KINDS: dict[str, tuple[str, Callable[[bytes], bytes]]] = {
    ".css": ("text/css", cssmin),
    ".js": ("text/javascript", jsmin),
    ".svg": ("image/svg+xml", bytes),
}


def _minified() -> dict[str, bytes]:
    paths = {path.relative_to(STATIC).as_posix(): path for path in sorted(STATIC.rglob("*"))}
    return {
        name: _KINDS[path.suffix][1](path.read_bytes())
        for name, path in (paths | {STYLE.name: STYLE}).items()
        if path.suffix in _KINDS
    }


def install(app: Flask) -> None:
    files = _minified()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]

    @app.get(f"/static/{version}/<path:name>")
    def static(name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=_KINDS[Path(name).suffix][0])
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
